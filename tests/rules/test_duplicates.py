import pytest

from energy_table.api.requests import COMMAND
from energy_table.views.previews import preview
from tests.rules.staging import Fight, hero, npc


@pytest.fixture
def fight():
    return Fight(
        legion=hero(12, 4, 6, at=(0, 0), mob="off_c +1", wall="def", twin="sup", run="mov"),
        foe=npc(9, 9, 12, at=(5, 0), gun="off_d", vest="def"),
        ally=hero(1, 1, 5, at=(0, 1)),
    )


def powers_of(fight, name):
    return [power["id"] for power in fight.offer(name)["powers"]]


def test_offensive_copies_make_one_attack_that_wears_the_defence_once(fight):
    fight.duplicate("legion", "mob", 2, "one")
    fight.duplicate("legion", "mob", 3, "two")
    fight.do("adjust", combatant="two", at=(-10, 0))
    fight.do("adjust", combatant="foe", defence=2)
    assert (powers_of(fight, "one"), fight.offer("one")["joiners"]) == (["mob"], [fight.ids["two"]])
    fight.hit("one", "foe", "mob", 5, joined_by=["two"], by="player")
    assert fight("foe", "vigour", "defence") == (9, 1)
    assert (fight("one", "reserve"), fight("two", "reserve", "at")) == (0, (1, (0, 0)))
    assert fight.refusal("attack", "two", target="foe", power="mob", tokens=1) == "already_targeted"
    fight.hit("legion", "foe", "mob", 2)
    assert fight("foe", "vigour") == 8


@pytest.mark.parametrize(("vigour", "left"), [(6, 2), (2, 0)])
def test_the_answers_of_a_duplicate_say_what_its_original_is_left_with(fight, vigour, left):
    fight.duplicate("legion", "mob", 3, "one")
    fight.do("adjust", combatant="legion", vigour=vigour)
    fight.do("end_turn", "legion")
    fight.do("attack", "foe", target="one", power="gun", tokens=5)
    (prompt,) = (each for each in fight.view("player")["prompts"] if each["kind"] == "defend")
    assert [each["original_vigour"] for each in prompt["choices"] if each.get("label") == "take"] == [left]
    fight.all_pass()
    assert fight("legion", "vigour") == left


def test_a_pooled_attack_is_priced_up_to_all_their_reserves(fight):
    fight.duplicate("legion", "mob", 1, "one")
    fight.duplicate("legion", "mob", 3, "two")
    ids = fight.ids
    command = {"type": "attack", "actor": ids["one"], "target": ids["foe"], "power": "mob", "tokens": 0}
    priced = preview(
        fight.state, fight.state.seats["player"], COMMAND.validate_python(command | {"joined_by": (ids["two"],)})
    )
    assert [quote["tokens"] for quote in priced["quotes"]] == [1, 2, 3, 4, 5]


def test_only_fellow_offensive_copies_join(fight):
    fight.duplicate("legion", "mob", 1, "one")
    fight.duplicate("legion", "wall", 3, "shield")
    for joiner in ("shield", "legion", "foe"):
        assert fight.refusal("attack", "one", target="foe", power="mob", tokens=3, joined_by=[joiner]) == "invalid"


def test_a_defensive_copy_interposes_in_full_and_never_attacks(fight):
    fight.duplicate("legion", "wall", 4, "shield")
    assert "attack" not in fight.offer("shield")["verbs"]
    assert fight.refusal("attack", "shield", target="foe", tokens=2) == "prevented"
    fight.do("end_turn", "legion")
    fight.do("attack", "foe", target="ally", power="gun", tokens=5)
    fight.do("interpose", "shield", tokens=4, by="player")
    assert [fight(name, "vigour") for name in ("ally", "shield", "legion")] == [5, 3, 5]


def test_a_support_copy_attacks_moves_and_defends_at_half(fight):
    fight.duplicate("legion", "twin", 10, "twin")
    fight.hit("twin", "foe", "mob", 3)
    fight.do("move", "twin", power="run", to=(-9, 0))
    assert (fight("foe", "vigour"), fight("twin", "reserve")) == (10, 5)
    assert fight.offer("legion")["powers"][0]["bonus"] == 0
    assert fight.refusal("duplicate", "twin", power="twin", tokens=1) == "prevented"
    fight.do("end_turn", "legion")
    assert fight.refusal("move", "twin", to=(0, 0)) == "not_your_turn"
    fight.do("attack", "foe", target="twin", power="gun", tokens=7)
    fight.do("defend", "twin", tokens=4)
    assert fight("twin", "vigour") == 5


def test_a_copy_has_no_turn_of_its_own_and_does_not_recover(fight):
    fight.duplicate("legion", "twin", 3, "twin")
    fight.do("move", "twin", to=(-9, 0))
    assert [fight.refusal(verb, "twin") for verb in ("end_turn", "wait")] == ["not_your_turn"] * 2
    fight.next_round()
    assert fight("twin", "reserve", "name") == (2, "legion (2)")
    assert fight.ids["twin"] not in fight.fight["order"]


def test_shared_damage_stops_at_the_copys_vigour(fight):
    fight.duplicate("legion", "twin", 2, "twin")
    fight.do("end_turn", "legion")
    fight.hit("foe", "twin", "gun", 9)
    assert (fight.present("twin"), fight("legion", "vigour")) == (False, 4)


def test_an_area_over_the_original_and_its_copies_adds_up(fight):
    fight.duplicate("legion", "twin", 5, "one")
    fight.duplicate("legion", "twin", 5, "two")
    fight.do("end_turn", "legion")
    fight.do("area_attack", "foe", power="gun", tokens=4, centre=(-1, 0), diameter=10)
    fight.all_pass()
    assert (fight("legion", "out"), fight.present("one"), fight.present("two")) == (True, False, False)


def test_copies_and_their_action_go_when_the_original_falls():
    fight = Fight(foe=npc(9, 9, 9, gun="off_d"), legion=hero(6, 4, 3, mob="off_d"))
    fight.do("wait", "foe")
    fight.duplicate("legion", "mob", 6, "copy")
    fight.do("attack", "copy", target="foe", power="mob", tokens=6)
    fight.do("interrupt", "foe")
    fight.hit("foe", "legion", "gun", 8)
    fight.do("end_turn", "foe")
    assert (fight.present("copy"), fight("foe", "vigour"), fight.fight["round"]) == (False, 9, 2)


def test_copies_can_be_dismissed_and_leave_nothing_after_the_fight(fight):
    fight.duplicate("legion", "twin", 2, "one")
    fight.duplicate("legion", "twin", 1, "two")
    fight.do("dismiss", "one", by="player")
    assert (fight.present("one"), fight.refusal("dismiss", "legion")) == (False, "invalid")
    fight.do("end_encounter", danger_remains=True)
    assert fight("legion", "carried_vigour") == [6]


def test_dismissing_a_copy_does_not_free_its_target(fight):
    fight.duplicate("legion", "mob", 1, "one")
    fight.hit("one", "foe", "mob", 1)
    fight.do("dismiss", "one")
    fight.duplicate("legion", "mob", 1, "two")
    assert fight.refusal("attack", "two", target="foe", power="mob", tokens=1) == "already_targeted"


def test_a_joiner_pays_off_its_own_jinx(fight):
    fight.duplicate("legion", "mob", 0, "one")
    fight.duplicate("legion", "mob", 5, "two")
    fight.do("add_effect", target="two", effect="jinxed")
    assert fight.refusal("attack", "one", target="foe", power="mob", tokens=5, joined_by=["two"]) == "not_enough_energy"
    fight.hit("one", "foe", "mob", 4, joined_by=["two"])
    assert fight("two", "reserve", "conditions") == (0, [])


def test_a_copy_loses_a_power_with_its_original_and_keeps_no_gift(fight):
    fight.duplicate("legion", "twin", 1, "twin")
    fight.do("add_effect", target="legion", effect="disarmed", power="mob")
    fight.do("give_energy", "legion", target="twin", power="twin", tokens=6)
    fight.next_round()
    assert (powers_of(fight, "twin"), fight("twin", "reserve")) == (["wall", "twin", "run"], 1)


def test_the_size_of_a_masked_npcs_copy_is_secret():
    fight = Fight(foe=npc(9, 9, 9, seen="masked", twin="sup"), ace=hero(1, 1, 5))
    fight.duplicate("foe", "twin", 7, "twin")
    assert fight.told_players[0].keys() == {"type", "subject", "deed", "targets", "power"}


@pytest.mark.parametrize(
    ("wall", "place"),
    [({"start": (1, -9), "end": (1, 9)}, (-1.2, 2.2)), ({"centre": (0, 0), "diameter": 4}, (0, 0))],
    ids=["a wall", "a cage"],
)
def test_a_duplicate_appears_on_its_originals_side_of(wall, place):
    fight = Fight(legion=hero(12, 4, 6, at=(0, 0), mob="off_c"))
    fight.do("add_terrain", name="Wall", kind="solid", rank=3, shape=wall)
    fight.duplicate("legion", "mob", 2, "one")
    assert fight("one", "at") == place
