"""The book's worked examples, played over the protocol."""

from pathlib import Path

import pytest
import yaml

from tests.scenarios.player import play

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
SCENARIOS = [scenario for path in FILES for scenario in yaml.safe_load(path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(server, scenario):
    play(server.url, scenario)
