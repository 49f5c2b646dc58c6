"""A draft is priced against the table as it stands, follows the fight, and is seen only by its side."""

import pytest

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Refused
from energy_table.api.requests import COMMAND, read
from energy_table.rules.table import seats
from energy_table.teamwork.walk import Walk
from tests.rules.staging import hero, npc
from tests.teamwork.staging import TeamFight, attack


def bridge(settings=None, seen="revealed"):
    return TeamFight(
        settings,
        scoria=npc(7, 3, 8, at=(0, 0), seen=seen, fist="off_c", skin="def"),
        alize=hero(6, 3, 4, at=(30, 0), fist="off_c", wind="mov"),
        menhir=hero(5, 3, 9, at=(3, 0), fist="off_c +1", skin="def"),
        stoker=npc(2, 1, 2, at=(6, 0), fist="off_c"),
    )


def prices(fight, actor):
    return [step.get("price") or step["refusal"]["code"] for step in fight.draft(actor)["steps"]]


def test_each_step_is_priced_after_those_before_it_and_the_fight_is_untouched():
    fight = bridge()
    before = fight.state
    fight.intend("menhir", attack("scoria", 2), attack("stoker", 2), ("guard", {"tokens": 2}))
    assert prices(fight, "menhir") == [{"paid": 2, "strength": 3}, {"paid": 2, "strength": 2}, "not_enough_energy"]
    assert fight.state is before
    fight.intend("menhir")
    assert fight.drafters("menhir") == set()


def test_a_step_that_closes_in_shows_its_whole_way_and_price():
    fight = bridge()
    fight.intend("alize", attack("scoria", 4, charge=True, approach=True))
    (step,) = fight.draft("alize")["steps"]
    assert step["path"][0] == (30, 0) and step["path"][-1] == pytest.approx((5, 0), abs=0.1) and len(step["path"]) == 3
    assert step["price"] == {"paid": 5, "strength": 4}


def test_a_draft_says_what_events_have_changed_or_made_impossible():
    fight = bridge()
    fight.intend("menhir", attack("stoker", 2), attack("scoria", 3))
    fight.do("add_effect", target="menhir", effect="jinxed")
    fight.do("adjust", combatant="menhir", reserve=4)
    first, second = fight.draft("menhir")["steps"]
    assert (first["was"], first["price"]) == ({"paid": 2, "strength": 3}, {"paid": 2, "strength": 1})
    assert second["refusal"]["code"] == "not_enough_energy"


def test_drafts_are_not_played_again_while_the_fight_is_the_same_as_far_as_they_know(monkeypatch):
    fight, played, play = bridge(seen="masked"), [], Walk.play
    fight.intend("menhir", attack("stoker", 1))
    monkeypatch.setattr(Walk, "play", lambda walk, step: played.append(step) or play(walk, step))
    fight.do("adjust", combatant="scoria", vigour=7)
    fight.do("call", "alize", by="alize", kind="cover_me")
    assert played == [] and fight.losses() == {"stoker": 1}
    fight.do("adjust", combatant="stoker", reserve=0)
    assert played and fight.losses() == {"stoker": 2}


def test_a_step_leaves_when_it_is_played_and_the_rest_when_the_turn_ends():
    fight = bridge()
    fight.intend("menhir", attack("scoria", 2), attack("stoker", 2))
    fight.do("end_turn", "scoria")
    fight.do("end_turn", "alize")
    assert fight.active == "menhir" and fight("menhir", "reserve") == 5
    fight.hit("menhir", "scoria", "fist", 3)
    assert prices(fight, "menhir") == [{"paid": 2, "strength": 2}]
    fight.do("end_turn", "menhir")
    assert fight.drafters("menhir") == set()


def test_the_steps_after_a_wait_are_kept_for_the_delayed_turn_even_in_the_next_round():
    fight = bridge()
    fight.intend("alize", ("wait", {}), ("guard", {"tokens": 5}))
    assert prices(fight, "alize") == [{"paid": 1}, {"paid": 5, "strength": 5}]
    fight.do("end_turn", "scoria")
    fight.do("wait", "alize")
    fight.do("end_turn", "menhir")
    fight.do("end_turn", "stoker")
    fight.do("pass", "alize")
    fight.do("sustain", "alize", tokens=1)
    fight.do("interrupt", "alize")
    assert fight.fight["round"] == 2 and prices(fight, "alize") == [{"paid": 5, "strength": 5}]


def test_whoever_has_played_drafts_the_next_round_with_its_recovery():
    fight = bridge()
    fight.do("end_turn", "scoria")
    fight.do("guard", "alize", tokens=5)
    fight.do("end_turn", "alize")
    fight.intend("alize", ("guard", {"tokens": 4}))
    assert fight.draft("alize")["next_round"] and fight.draft("alize")["steps"][0]["reserve"] == 0
    fight.next_round()
    assert "next_round" not in fight.draft("alize") and "was" not in fight.draft("alize")["steps"][0]


def test_what_is_being_chosen_stands_for_the_draft_until_the_actor_acts():
    fight = bridge()
    fight.intend("menhir", attack("stoker", 1), choosing=attack("scoria", 4))
    assert "choosing" not in fight.draft("menhir")
    fight.do("end_turn", "scoria")
    fight.do("end_turn", "alize")
    fight.intend("menhir", attack("stoker", 1), choosing=attack("scoria", 4))
    assert fight.draft("menhir", "alize")["choosing"]["step"]["price"] == {"paid": 4, "strength": 5}
    assert fight.losses().keys() == {"scoria"}
    fight.do("guard", "menhir", tokens=1)
    assert "choosing" not in fight.draft("menhir") and fight.losses().keys() == {"stoker"}


@pytest.mark.parametrize(
    ("settings", "private", "readers"),
    [
        ({}, False, {"menhir", "alize", "player", "gm", "screen", None}),
        ({}, True, {"menhir"}),
        ({"intentions_for_gm": False}, False, {"menhir", "alize", "player"}),
        ({"intentions": False}, False, {"menhir"}),
    ],
)
def test_who_sees_a_draft_and_counts_it(settings, private, readers):
    fight = bridge(settings)
    fight.run(None, seats.SitDown(seat="screen", name="Screen", key="screen"))
    fight.do("set_role", seat="screen", role="spectator")
    fight.intend("menhir", attack("scoria", 2), private=private)
    assert {seat for seat in (None, *fight.state.seats) if fight.drafters(seat)} == readers
    assert {seat for seat in (None, *fight.state.seats) if "forecast" in fight.team(seat)} == readers


def test_the_gms_drafts_and_the_other_sides_are_not_shown():
    fight = bridge()
    fight.intend("scoria", attack("menhir", 5), by="gm")
    fight.do("lend_character", character="stoker", seat="player")
    fight.intend("stoker", attack("menhir", 2), by="player")
    fight.intend("menhir", attack("scoria", 2))
    assert fight.drafters("alize") == {"menhir"}
    assert fight.drafters("player") == {"stoker"}
    assert fight.drafters("gm") == {"scoria", "stoker", "menhir"}


def test_a_draft_does_not_pass_to_the_heros_next_player():
    fight = bridge()
    fight.intend("menhir", attack("scoria", 2), private=True)
    fight.do("give_hero", character="menhir", seat="alize")
    assert fight.drafters("alize") == fight.drafters("menhir") == set()


def test_a_target_that_is_hidden_reads_like_one_that_has_left():
    hidden, gone = bridge(), bridge()
    for fight in (hidden, gone):
        fight.intend("menhir", attack("stoker", 2), attack("scoria", 2))
    hidden.do("reveal", combatants=["stoker"], visibility="hidden")
    gone.do("remove_combatant", combatant="stoker")
    assert hidden.team("alize") == gone.team("alize")
    assert hidden.draft("menhir")["dropped"] == 1 and hidden.ids["stoker"] not in repr(hidden.team("alize"))


@pytest.mark.parametrize(
    ("actor", "steps", "reason"),
    [
        ("alize", [attack("scoria", 1)], "not_yours"),
        ("menhir", [attack("scoria", 1, actor="alize")], "not_in_its_turn"),
        ("menhir", [attack("scoria", 1, modifier=2)], "gm_only"),
        ("menhir", [("move", {"to": (1, 1), "crossing": ["x" * 60] * 100})], "draft_too_long"),
    ],
)
def test_a_draft_is_refused_with_its_cause(actor, steps, reason):
    with pytest.raises(Refused) as refused:
        bridge().intend(actor, *steps, by="menhir")
    assert refused.value.refusal["details"]["reason"] == reason


def test_a_step_is_offered_and_priced_after_the_steps_before_it():
    fight = bridge()
    drafting = fight.drafting("alize", ("move", {"to": (12, 0)}))
    ahead, alize = drafting.ahead(), fight.ids["alize"]
    assert ahead["offers"][alize]["act"] and (ahead["reserves"], ahead["at"]) == ({alize: 5}, {alize: (12, 0)})
    charge = fight.command("attack", "alize", target="scoria", power="fist", tokens=0, charge=True)
    assert [quote["tokens"] for quote in drafting.price(charge)["quotes"]] == [1, 2, 3, 4, 5]
    assert fight.drafting("alize").price(charge)["refusal"]["code"] == "out_of_range"


def test_going_first_is_offered_only_behind_a_tie_whose_turn_has_not_begun():
    fight = TeamFight(a=hero(5, 3, 4), b=hero(5, 3, 4), slow=hero(4, 3, 4), foe=npc(4, 3, 8, seen="masked"))

    def offered():
        return [name for name in ("a", "b", "slow") if fight.drafting(name).ahead().get("may_go_first")]

    assert offered() == ["b"]
    fight.do("guard", "a", tokens=1)
    assert offered() == []
    fight.do("end_turn", "a")
    fight.do("end_turn", "b")
    assert offered() == ["b"], "they are tied again in the next round"


def test_an_interrupter_can_show_that_it_is_choosing_a_counter():
    fight = TeamFight(alize=hero(6, 3, 4, fist="off_c"), scoria=npc(5, 3, 8, fist="off_c"))
    fight.do("wait", "alize")
    fight.do("attack", "scoria", target="alize", power="fist", tokens=3)
    fight.do("interrupt", "alize")
    fight.intend("alize", choosing=("counter", {"power": "fist", "tokens": 3}))
    assert fight.draft("alize")["choosing"]["step"]["price"] == {"paid": 3, "strength": 3}


def test_a_wall_that_the_gm_plays_from_a_draft_has_the_nature_of_its_power():
    fight = TeamFight(witch=npc(9, 3, 9, flame={"is": "sup", "nature": "magic"}), menhir=hero(3, 3, 9))
    fight.intend(
        "witch", ("raise_terrain", {"power": "flame", "tokens": 3, "name": "Fire", "kind": "harmful"}), by="gm"
    )
    (step,) = fight.draft("witch", "gm")["commands"]
    fight.run("gm", read(COMMAND, to_json(step)))
    fight.wait(0)
    assert [each.nature for each in fight.state.terrain.values()] == ["magic"]
