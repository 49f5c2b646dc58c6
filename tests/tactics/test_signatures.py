import pytest

from energy_content import load
from tests.tactics.signatures import is_found


@pytest.mark.parametrize("archetype", load().archetypes, ids=lambda each: each.name)
def test_the_computer_finds_each_archetypes_signature_move(archetype):
    assert is_found(archetype, seed=1000)
