"""The book's worked examples, played over the protocol."""

from pathlib import Path

import pytest
import yaml

from tests.process import UPGRADE, Nginx, free_port
from tests.scenarios.player import play

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
SCENARIOS = [scenario for path in FILES for scenario in yaml.safe_load(path.read_text(encoding="utf-8"))]


@pytest.fixture(scope="module")
def two_on_postgres(pair, tmp_path_factory):
    """Each request and each socket goes to the other server than the last."""
    location = f"location / {{ proxy_pass http://tables; {UPGRADE} }}"
    with Nginx(tmp_path_factory.mktemp("nginx"), free_port(), pair, location) as proxy:
        yield proxy


@pytest.mark.parametrize("host", ["server", "two_on_postgres"])
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(request, host, scenario):
    play(request.getfixturevalue(host).url, scenario)
