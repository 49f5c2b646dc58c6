"""What a turn's prices leave out, so that no command makes the server plan at length unasked."""

from energy_table.views.table import Views
from tests.prices import expanded
from tests.rules.staging import Fight, hero, npc


def closings_in(fight):
    prices = Views(fight.state).prices_for("player")
    return [fight.name(command.target) for command, price in expanded(prices) if command.approach and price["quotes"]]


def test_a_charge_and_a_short_approach_are_priced_and_a_long_one_is_left_to_a_preview():
    foes = {name: npc(3, 3, 3, at=[metres, 0]) for name, metres in (("near", 20), ("further", 40), ("far", 120))}
    fight = Fight(brawler=hero(9, 4, 5, at=[0, 0], fist="off_c", dash="mov"), **foes)
    assert closings_in(fight) == ["near", "further"]
    asked = fight.preview("attack", "brawler", target="far", power="fist", tokens=0, charge=True, approach=True)
    assert asked["quotes"]


def test_a_stroke_on_the_map_keeps_the_prices_and_a_correction_does_not():
    fight = Fight(brawler=hero(9, 4, 5, at=[0, 0], fist="off_c"), robot=npc(3, 3, 3, at=[20, 0]))
    views = Views(fight.state)
    prices = views.prices_for("player")
    fight.do("draw", points=[[0, 0], [5, 5]])
    views = views.then(fight.state)
    assert views.prices_for("player") is prices
    fight.do("adjust", combatant="brawler", reserve=2)
    assert views.then(fight.state).prices_for("player") != prices
