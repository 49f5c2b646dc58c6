"""What the table says of a promise of cover, or of an extended defence, stays true."""

from tests.rules.staging import hero, npc
from tests.teamwork.staging import TeamFight

EXTENDING = {"answering": True, "power": "dome", "allies": ["volta"]}


def promised():
    fight = TeamFight(
        None,
        scoria=npc(7, 3, 8, at=(0, 0), fist="off_c"),
        volta=hero(6, 3, 5, at=(3, 0), bolt="off_d"),
        menhir=hero(5, 3, 9, at=(6, 0), dome={"is": "def", "extends": True}),
    )
    fight.do("call", "volta", by="volta", kind="cover_me")
    fight.do("call", "menhir", by="menhir", kind="promise", target="volta")
    return fight


def unable(fight):
    (call,) = fight.team("volta")["calls"].values()
    return call.get("unable", {}).get(fight.ids["menhir"])


def strike_both(fight):
    fight.do("scenery_attack", name="Pipe", strength=4, targets=["volta", "menhir"])


def extend(fight):
    strike_both(fight)
    fight.do("extend_defence", "menhir", tokens=4, **EXTENDING)
    assert unable(fight) is None
    fight.all_pass()


def test_a_protector_who_is_struck_too_is_told_that_extending_saves_both():
    fight = promised()
    strike_both(fight)
    quotes = fight.preview("extend_defence", "menhir", by="menhir", tokens=0, **EXTENDING)["quotes"]
    (enough,) = (each for each in quotes if each.get("enough"))
    assert {fight.name(each["target"]): each["blocked"] for each in enough["sheltered"]} == {
        "volta": True,
        "menhir": True,
    }
    fight.do("extend_defence", "menhir", tokens=enough["tokens"], **EXTENDING)
    fight.all_pass()
    assert (fight("volta", "vigour"), fight("menhir", "vigour")) == (5, 9)


def test_the_ward_is_told_that_its_protector_has_answered_for_itself_alone():
    fight = promised()
    strike_both(fight)
    assert unable(fight) is None
    fight.do("defend", "menhir", tokens=4)
    assert unable(fight) == "answered"


def test_a_standing_order_does_not_answer_for_a_protector_who_could_keep_a_promise():
    fight = promised()
    fight.do("set_orders", characters=["menhir"], orders={"defence": "block", "tokens": 5})
    strike_both(fight)
    fight.wait(600)
    assert fight.prompt("menhir")["kind"] == "defend"
    fight.do("call", "menhir", by="menhir", kind="promise", target="volta", withdraw=True)
    fight.wait(600)
    assert fight.asked("defend") == ["volta"]


def test_a_protector_s_order_answers_once_the_ward_has_blocked_for_itself():
    fight = promised()
    fight.do("set_orders", characters=["menhir"], orders={"defence": "block", "tokens": 5})
    fight.do("scenery_attack", name="Pipe", strength=2, targets=["volta", "menhir"])
    fight.do("defend", "volta", tokens=4)
    fight.wait(600)
    assert not fight.asked("defend")
    assert (fight("volta", "vigour"), fight("menhir", "vigour")) == (5, 9)


def test_no_promise_is_broken_where_the_ward_s_standing_defence_blocks():
    fight = promised()
    fight.do("adjust", combatant="volta", defence=6)
    fight.do("scenery_attack", name="Pipe", strength=2, targets=["volta", "menhir", "scoria"])
    fight.do("defend", "menhir", tokens=2)
    assert fight.asked("defend") and unable(fight) is None


def test_a_standing_extended_defence_keeps_the_promise_with_no_token_left():
    fight = promised()
    extend(fight)
    assert fight("menhir", "reserve") == 0 and unable(fight) is None
    strike_both(fight)
    assert unable(fight) is None


def test_a_ward_is_warned_before_it_leaves_and_is_then_no_longer_said_to_be_covered():
    fight = promised()
    volta, menhir = fight.ids["volta"], fight.ids["menhir"]
    valve = fight.do("add_objective", name="Valve", needed=4, at=(-9, 0))["objective"]

    def leaves(verb, **fields):
        found = fight.drafting("volta").price(fight.command(verb, "volta", **fields))
        assert found["quotes"]
        return found.get("leaves")

    def check():
        assert leaves("move", to=(6, 4)) is None
        assert leaves("move", to=(0, 4)) == [menhir]
        assert leaves("work_on", objective=valve, tokens=1, approach=True) == [menhir]

    check()
    fight.do("end_turn", "scoria")
    check()
    extend(fight)
    fight.do("call", "menhir", by="menhir", kind="promise", target="volta", withdraw=True)
    check()
    assert "uncovered" not in fight.view("volta")["encounter"]["combatants"][menhir]
    fight.do("move", "volta", to=(0, 4))
    fight.all_pass()
    assert fight.view("volta")["encounter"]["combatants"][menhir]["uncovered"] == [volta]


def test_a_protector_is_warned_before_it_takes_its_extended_defence_away():
    fight = promised()
    fight.do("call", "volta", by="volta", kind="cover_me", withdraw=True)
    for name in ("scoria", "volta"):
        fight.do("end_turn", name)
    fight.do("extend_defence", "menhir", power="dome", allies=["volta"], tokens=2)
    assert fight.preview("move", "menhir", by="menhir", to=(12, 0))["abandons"] == [fight.ids["volta"]]
