import json
from itertools import count

import pytest
from pydantic_core import to_json

from energy_table.api.requests import COMMAND, read
from energy_table.rules.table import seats
from energy_table.views.previews import preview
from tests.rules.staging import Fight, hero, npc


def sent(fight):
    return to_json([fight.view("player"), fight.told_players]).decode()


@pytest.mark.parametrize(
    ("visibility", "numbers"), [("masked", (None, None, None)), ("energy", (4, 0, None)), ("revealed", (4, 0, 6))]
)
def test_what_each_visibility_shows(visibility, numbers):
    fight = Fight(boss=npc(4, 3, 6, seen=visibility, doomray="off_d"))
    boss = fight.view("player")["encounter"]["combatants"][fight.ids["boss"]]
    assert (boss["reserve"], boss["defence"], boss["vigour"]) == numbers
    assert "doomray" not in sent(fight)


def test_attacking_brings_a_hidden_npc_into_view_with_that_power_alone():
    fight = Fight(sniper=npc(9, 3, 6, seen="hidden", rifle="off_d", knife="off_c"), ace=hero(5, 4, 5))
    fight.do("attack", "sniper", target="ace", power="rifle", tokens=3)
    assert fight("sniper", "visibility") == "masked"
    assert "rifle" in sent(fight)
    assert "knife" not in sent(fight)


def test_an_attacker_kept_unseen_is_null():
    fight = Fight(sniper=npc(9, 3, 6, seen="hidden", rifle="off_c"), ace=hero(5, 4, 5))
    fight.do("adjust", combatant="sniper", unseen=True)
    fight.do("attack", "sniper", target="ace", power="rifle", tokens=3)
    (prompt,) = fight.view("player")["prompts"]
    assert (prompt["about"]["attacker"], prompt["about"]["strength"]) == (None, 3)
    during = sent(fight)
    fight.all_pass()
    assert not [word for word in ("sniper", "rifle", f'"{fight.ids["sniper"]}"') if word in during + sent(fight)]


def test_an_area_catches_someone_hidden_without_a_word_of_them():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), ray="off_d"), lurker=npc(1, 1, 9, at=(20, 0), seen="hidden"))
    area = {"power": "ray", "tokens": 4, "centre": (20, 0), "diameter": 4}
    asked = read(COMMAND, json.dumps({"type": "area_attack", "actor": fight.ids["ace"]} | area))
    assert preview(fight.state, fight.state.seats["player"], asked)["targets"] == []
    fight.do("area_attack", "ace", by="player", **area)
    assert fight.view("player")["encounter"]["awaiting"] == []
    assert (fight("lurker", "vigour"), [event["type"] for event in fight.told_players]) == (7, ["action_declared"])


def test_a_guess_at_an_unseen_power_is_answered_like_a_wrong_one():
    fight = Fight(ace=hero(9, 4, 5, snatch="sup"), foe=npc(3, 3, 3, rifle="off_d"))
    disarm = {"by": "player", "target": "foe", "power": "snatch", "tokens": 2, "effect": "disarm"}
    assert fight.send("attack", "ace", steal="rifle", **disarm) == fight.send("attack", "ace", steal="sword", **disarm)
    shoot = {"by": "player", "target": "ace", "tokens": 1}
    assert fight.send("attack", "foe", power="rifle", **shoot) == fight.send("attack", "foe", power="sword", **shoot)


def test_a_masked_protectors_defence_stays_secret():
    fight = Fight(
        dome=npc(99, 4, 4, seen="masked", field={"is": "def", "extends": True}), ace=hero(5, 4, 5), ward=npc(1, 1, 5)
    )
    fight.do("extend_defence", "dome", power="field", allies=["ward"], tokens=77)
    fight.do("end_turn", "dome")
    fight.do("attack", "ace", target="ward", tokens=4)
    fight.do("pass", "ward")
    assert '"blocked"' in sent(fight)
    assert ":77" not in sent(fight)


def test_a_hidden_waiter_looks_like_any_turn_of_the_gms():
    fight = Fight(lurker=npc(9, 3, 6, seen="hidden"), ace=hero(5, 4, 5))
    plain_turn = fight.view("player")["encounter"]["stack"]
    fight.do("wait", "lurker")
    fight.do("end_turn", "ace")
    assert (fight.view("player")["encounter"]["last_call"], fight.view("player")["encounter"]["stack"]) == (
        False,
        plain_turn,
    )
    fight.do("interrupt", "lurker")
    assert fight.view("player")["encounter"]["stack"] == plain_turn


def test_the_hidden_leave_no_gap_in_numbers_or_places():
    fight = Fight(guard=npc(2, 2, 2))
    fight.do("end_encounter")
    cast = [{"character": fight.characters["guard"], "visibility": seen} for seen in ("hidden", "hidden", "masked")]
    fight.do("start_encounter", combatants=cast, map=True)
    assert [(c["name"], c["at"]) for c in fight.view("player")["encounter"]["combatants"].values()] == [
        ("guard 1", (12, 0))
    ]


@pytest.mark.parametrize(("orders", "left"), [("ask", (9, 1)), ("never", (7, 3))])
def test_someone_hidden_in_an_area_defends_without_holding_the_table(orders, left):
    lurker = npc(3, 1, 9, at=(20, 0), seen="hidden", plate="def")
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), ray="off_d"), lurker=lurker)
    fight.do("set_orders", characters=["lurker"], orders={"defence": orders})
    fight.do("area_attack", "ace", by="player", power="ray", tokens=4, centre=(20, 0), diameter=4)
    assert fight("lurker", "vigour", "reserve") == left


def test_the_gm_can_answer_for_someone_hidden_while_the_table_waits_for_another():
    cast = {"lurker": npc(3, 1, 9, at=(20, 0), seen="hidden", plate="def"), "guard": npc(3, 1, 9, at=(21, 0))}
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), ray="off_d"), **cast)
    fight.do("area_attack", "ace", by="player", power="ray", tokens=4, centre=(20, 0), diameter=4, effect="blinded")
    fight.do("pass", "lurker")
    fight.do("defend", "guard", tokens=3)
    assert fight("lurker", "conditions") == ["blinded"]
    fight.next_round()
    assert [prompt["about"]["target"] for prompt in fight.view("player")["prompts"]] == [fight.ids["guard"]]
    fight.do("pass", "ace")
    assert fight.view("player")["prompts"] == []


def test_a_counter_does_not_tell_the_size_of_a_masked_duplicate():
    def heard(size):
        echo = {"is": "sup", "abilities": ["duplicate"]}
        fight = Fight(
            {"reaction_grace_seconds": 4}, ace=hero(9, 4, 5, ray="off_d"), foe=npc(8, 3, 6, seen="masked", echo=echo)
        )
        fight.do("wait", "ace")
        fight.do("duplicate", "foe", power="echo", tokens=size)
        fight.do("interrupt", "ace", by="player")
        fight.do("counter", "ace", by="player", power="ray", tokens=2)
        return sent(fight)

    assert heard(4) == heard(7)


@pytest.mark.parametrize("deed", [{"verb": "move"}, {"verb": "heal", "power": "mend", "target": "guard", "tokens": 2}])
def test_an_interrupt_does_not_find_what_someone_hidden_is_doing(deed):
    def seen(*, is_acting):
        cast = {"guard": npc(8, 1, 9, seen="masked"), "lurker": npc(7, 3, 6, seen="hidden", mend="sup")}
        fight = Fight({"reaction_grace_seconds": 4}, ace=hero(9, 4, 5, ray="off_d"), **cast)
        fight.do("adjust", combatant="lurker", unseen=True)
        fight.do("wait", "ace")
        fight.do("wait", "guard")
        if is_acting:
            fight.do(deed["verb"], "lurker", **{name: value for name, value in deed.items() if name != "verb"})
        before, fight.serial = fight.view("player"), count(1000)
        fight.do("interrupt", "ace", by="player")
        return before, fight.view("player"), fight.send("counter", "ace", by="player", power="ray", tokens=2)

    assert seen(is_acting=True) == seen(is_acting=False)


def test_a_group_is_numbered_in_the_order_in_which_it_is_met():
    fight = Fight(ace=hero(1, 1, 9), guard=npc(2, 2, 2))
    fight.do("end_encounter")
    cast = [{"character": fight.characters[name], "visibility": "hidden"} for name in ("ace", *["guard"] * 4)]
    fight.ids = dict(zip(("ace", *"abcd"), fight.do("start_encounter", combatants=cast)["combatants"], strict=True))

    def newest():
        return next(event["subject"]["name"] for event in fight.told_players if event.get("subject"))

    fight.do("reveal", combatants=["c"], visibility="masked")
    assert newest() == "guard 1"
    fight.do("remove_combatant", combatant="b")
    fight.do("add_combatant", character="guard")
    assert newest() == "guard 2"
    fight.do("reveal", combatants=["c"], visibility="hidden")
    fight.do("attack", "d", target="ace", tokens=2)
    assert newest() == "guard 3"
    assert [fight(name, "name") for name in "cda"] == ["guard 1", "guard 3", "guard 4"]


VAULT = {"centre": [9, 0], "diameter": 8}
LASER = {"name": "Vault laser", "strength": 2, "area": {"centre": [9, 0], "diameter": 2}, "each_round": True}


@pytest.mark.parametrize("crowd", [None, "everyone"])
def test_a_repeating_attack_under_fog_is_known_once_it_has_caught_someone_in_sight(crowd):
    fight = Fight(ace=hero(9, 4, 9, at=(0, 0)), foe=npc(3, 2, 4, at=(3, 0)))
    fight.do("paint_fog", covers=True, shape=VAULT)
    cue = fight.do("scenery_attack", **LASER, crowd=crowd)["cue"]
    assert "Vault laser" not in sent(fight)
    fight.do("cancel_cue", cue=cue)
    assert "Vault laser" not in sent(fight)

    fight.do("scenery_attack", **LASER, crowd=crowd)
    fight.do("place", "ace", to=[9, 0])
    assert "Vault laser" not in sent(fight)
    fight.next_round()
    fight.all_pass()
    fight.do("move", "ace", to=[12, 0])
    fight.next_round()
    assert [each["name"] for each in fight.view("player")["encounter"]["hazards"]] == ["Vault laser"]


@pytest.mark.parametrize("where", ["in a fight", "under fog", "yet to enter"])
def test_an_opposed_challenge_does_not_name_a_hidden_opponent(where):
    fight = Fight(ace=hero(9, 4, 4), sniper=npc(3, 2, 4, seen="hidden"))
    if where != "in a fight":
        fight.do("end_encounter")
    if where == "under fog":
        fight.do("explore", covered=True)
        fight.do("add_pawn", character="sniper", at=[5, 0])
    if where == "yet to enter":
        fight.do("edit_character", character="sniper", visibility="hidden")
    asked = fight.do("ask_challenge", characters=["ace", "sniper"])["challenge"]
    assert [each["name"] for each in fight.view()["campaign"]["challenges"][asked]["contenders"]] == ["ace", "sniper"]
    for name in ("sniper", "ace"):
        assert "sniper" not in sent(fight)
        fight.do("answer_challenge", challenge=asked, character=name, skill="art")
    assert fight.told_players[-1]["opponent"] == "?"


@pytest.mark.parametrize(("role", "seen"), [("player", "masked"), ("player", "hidden"), ("co_gm", "masked")])
def test_a_lent_npcs_challenge_shows_at_most_its_total(role, seen):
    fight = Fight(ace=hero(9, 4, 4), mole=npc(3, 2, 4, seen=seen, mindwipe="def +2"))
    fight.run(None, seats.SitDown(seat="bob", name="Bob", key="b"))
    fight.do("lend_character", character="mole", seat="bob")
    fight.do("set_role", seat="bob", role=role)
    is_public = (role, seen) == ("player", "masked")
    asked = fight.do("ask_challenge", name="Sabotage", characters=["mole"], difficulty=4)["challenge"]
    assert ("Sabotage" in sent(fight)) == is_public
    fight.do("answer_challenge", challenge=asked, character="mole", power="mindwipe")
    assert [each["score"] for each in fight.told_players if "score" in each] == [{"terms": [], "total": 7}] * is_public
    assert len(fight.told_gm[-1]["score"]["terms"]) == 2


def test_editing_a_plan_shows_nothing_new_on_its_map_until_it_is_laid_out_again():
    fight = Fight(ace=hero(9, 4, 4))
    fight.do("end_encounter")
    door = {"key": "door", "name": "Door", "needed": 4, "at": [1, 0]}
    plan = fight.do("save_plan", content={"name": "Vault", "map": True, "objectives": [door]})["plan"]
    fight.do("explore", plan=plan)
    assert "Door" in sent(fight)
    objectives = [door | {"secret": True}, {"name": "Bomb", "needed": 4, "at": [20, 0]}]
    edits = {"objectives": objectives, "extras": [{"kind": "bystander", "name": "Mayor", "at": [20, 1]}]}
    fight.do("save_plan", plan=plan, content={"name": "Vault", "map": True} | edits)
    assert [name for name in ("Door", "Bomb", "Mayor") if name in sent(fight)] == []
    fight.do("explore", plan=plan)
    assert [name for name in ("Door", "Bomb", "Mayor") if name in sent(fight)] == ["Bomb", "Mayor"]
