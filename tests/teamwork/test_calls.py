"""Calls reach a side, can be accepted into a draft, and a promise of cover is waited for."""

import pytest

from energy_protocol.refusals import Refused
from energy_protocol.teamwork import Accepting
from energy_table.rules.table import seats
from energy_table.storage import fight_openings
from energy_table.teamwork import accepting
from energy_table.views.previews import preview
from tests.files import exported, imported
from tests.properties.simulation import Simulation
from tests.rules.staging import hero, npc
from tests.sheets import sheet
from tests.teamwork.staging import TeamFight, attack


def bridge(settings=None, menhir_at=(6, 0), **more):
    return TeamFight(
        settings,
        scoria=npc(7, 3, 8, at=(0, 0), fist="off_c", skin="def"),
        volta=hero(6, 3, 5, at=(3, 0), bolt="off_d", skin="def"),
        alize=hero(6, 3, 4, at=(30, 0), fist="off_c", wind="mov"),
        menhir=hero(5, 3, 9, at=menhir_at, fist="off_c", skin="def"),
        stoker=npc(2, 1, 2, at=(9, 0), fist="off_c"),
        **more,
    )


def call(fight, actor, kind, **fields):
    fight.do("call", actor, by=actor, kind=kind, **fields)


def heard(fight, seat):
    return [(fight.name(each["actor"]), each["kind"]) for each in fight.team(seat).get("calls", {}).values()]


def only_call(fight, seat):
    (found,) = fight.team(seat)["calls"].values()
    return found


def acceptance(fight, name):
    (call_id,) = fight.team(name)["calls"]
    return accepting.acceptance(fight.teamwork, fight.state.seats[name], Accepting(call=call_id, actor=fight.ids[name]))


def accept(fight, name):
    """Returns the new draft's steps, each as its verb and what it pays. All of them must be possible."""
    commands = [each.model_dump(mode="json", exclude_unset=True) for each in acceptance(fight, name)["commands"]]
    command = fight.command("intend", name, commands=commands)
    fight.teamwork = fight.teamwork.with_draft(command.actor, fight.teamwork.intended(fight.state.seats[name], command))
    draft = fight.draft(name)
    return [(each.type, step["price"]["paid"]) for each, step in zip(draft["commands"], draft["steps"], strict=True)]


def promised(settings=None, **more):
    fight = bridge(settings, **more)
    call(fight, "volta", "cover_me")
    call(fight, "menhir", "promise", target="volta")
    return fight


@pytest.mark.parametrize("for_gm", [True, False])
def test_a_call_and_its_line_reach_those_who_see_intentions_and_are_outside_undo(for_gm):
    fight = bridge({"intentions_for_gm": for_gm})
    outcome = fight.send("call", "volta", by="volta", kind="cover_me")
    assert not outcome.undoable and fight.told_players[0]["kind"] == "cover_me"
    assert heard(fight, "menhir") == heard(fight, "volta") == [("volta", "cover_me")]
    assert bool(heard(fight, "gm")) == outcome.audience.includes(fight.state, fight.state.seats["gm"]) == for_gm
    assert fight.send("call", "volta", by="volta", kind="cover_me").events == []
    call(fight, "volta", "cover_me", withdraw=True)
    assert heard(fight, "menhir") == []


def test_a_call_that_makes_no_sense_is_refused_with_its_cause():
    fight = bridge(ghost=npc(1, 1, 1, at=(50, 0), seen="hidden"))

    def why(actor, kind, by=None, **fields):
        return fight.send("call", actor, by=by or actor, kind=kind, **fields)["details"]["reason"]

    assert why("volta", "cover_me", by="menhir") == "not_yours"
    assert why("scoria", "cover_me", by="gm") == "cannot_call"
    assert why("volta", "focus", target="menhir") == "not_a_foe"
    assert why("volta", "focus", target="ghost") == why("volta", "focus", by="gm", target="ghost") == "no_such"
    assert why("volta", "you_first", target="menhir") == why("alize", "you_first", target="volta") == "not_tied"
    assert why("menhir", "promise", target="volta") == "stale_call"
    with pytest.raises(Refused, match="either a `target` or an `objective`"):
        fight.command("call", "volta", kind="focus")
    fight.do("change_settings", settings={"intentions": False})
    assert why("volta", "cover_me") == "switched_off" and "can_call" not in fight.team("volta")


def test_a_call_on_someone_who_becomes_hidden_reads_like_one_on_someone_gone():
    fights = bridge(), bridge()
    for fight in fights:
        call(fight, "volta", "focus", target="stoker")
    fights[0].do("reveal", combatants=["stoker"], visibility="hidden")
    fights[1].do("remove_combatant", combatant="stoker")
    assert fights[0].team("menhir") == fights[1].team("menhir") and heard(fights[0], "menhir") == []


def test_calls_lapse_without_play_writing_them_and_stay_in_their_fight():
    fight = promised()
    call(fight, "alize", "focus", target="scoria")
    stored = fight.state.calls
    assert seats.vacated(fight.state).calls == fight_openings.of(fight.state).calls == {}
    fight.next_round()
    assert heard(fight, "menhir") == [("volta", "cover_me")]
    fight.next_round()
    assert heard(fight, "menhir") == [] and fight.state.calls is stored
    call(fight, "volta", "cover_me")
    assert len(fight.state.calls) == 1 and "promised" not in only_call(fight, "volta")
    fight.do("end_encounter", outcome="victory")
    fight.start()
    assert heard(fight, "menhir") == []


@pytest.mark.parametrize("ask", ["allies", "never"])
def test_whoever_promised_is_waited_for_and_the_gm_can_answer_for_them(ask):
    fight = promised()
    fight.do("set_preferences", by="menhir", ask=ask)
    assert only_call(fight, "volta")["promised"] == [fight.ids["menhir"]]
    fight.do("attack", "scoria", target="volta", power="fist", tokens=3)
    fight.do("pass", "volta")
    fight.wait(600)
    assert fight.prompt("menhir")["blocks"] and fight("volta", "vigour") == 5
    fight.do("interpose", "menhir", tokens=3, power="skin")
    assert fight.asked("assist") == [] and fight("volta", "vigour") == 5 and fight("menhir", "reserve") == 2


@pytest.mark.parametrize(
    ("change", "why"), [({"at": (9, 0)}, "too_far"), ({"reserve": 0}, "no_way"), ({"reserve": 1}, None)]
)
def test_the_target_is_told_of_a_promise_that_cannot_be_kept(change, why):
    fight = promised()
    fight.do("adjust", combatant="menhir", **change)
    assert only_call(fight, "volta").get("unable", {}).get(fight.ids["menhir"]) == why
    fight.do("attack", "scoria", target="volta", power="fist", tokens=3)
    assert only_call(fight, "volta").get("unable", {}).get(fight.ids["menhir"]) == why


@pytest.mark.parametrize(("tokens", "chosen"), [(0, "take"), (1, "partial"), (3, "block")])
def test_a_protector_sees_what_the_target_has_chosen(tokens, chosen):
    fight = promised()

    def shown():
        return fight.view("menhir")["encounter"]["stack"][-1]["defences"][fight.ids["volta"]].get("chosen")

    fight.do("attack", "scoria", target="volta", power="fist", tokens=3)
    assert shown() is None
    fight.do("defend", "volta", tokens=tokens)
    assert shown() == chosen


def test_a_promise_holds_against_the_scenery():
    fight = promised()
    fight.do("scenery_attack", name="Girder", strength=3, targets=["volta"])
    assert fight.prompt("menhir")["blocks"]


def test_a_promise_holds_for_each_blow_of_a_volley_that_was_answered_ahead():
    fight = promised()
    fight.do("add_combatant", character="stoker", at=(4, 1), visibility="revealed")
    fight.do("adjust", combatant="stoker", at=(4, -1))
    while fight.active != "stoker":
        fight.do("end_turn", fight.active)
    members = fight.offer("stoker", "gm")["group"]
    fight.do("group_turn", "stoker", targets=["volta"], power="fist", tokens=2)
    fight.do("defend_all", "volta", answering=True, tokens=4)
    for _ in members:
        assert fight.asked("defend") == [] and fight.prompt("menhir")["blocks"]
        fight.do("pass", "menhir")
    assert fight.asked("assist") == []


@pytest.mark.parametrize(
    "event",
    [
        lambda fight: fight.do("adjust", combatant="menhir", at=(40, 0)),
        lambda fight: fight.do("adjust", combatant="menhir", reserve=0),
        lambda fight: fight.do("adjust", combatant="volta", defence=3),
        lambda fight: fight.do("give_hero", character="menhir", seat="player"),
        lambda fight: call(fight, "menhir", "promise", target="volta", withdraw=True),
        lambda fight: call(fight, "volta", "cover_me", withdraw=True),
    ],
    ids=["far", "spent", "blocked", "new owner", "promise withdrawn", "call withdrawn"],
)
def test_nobody_waits_for_a_promise_that_cannot_help_or_has_ended(event):
    fight = promised()
    event(fight)
    fight.do("attack", "scoria", target="volta", power="fist", tokens=3)
    fight.all_pass()
    assert fight.view()["prompts"] == []


def test_covering_keeps_what_it_can_of_the_draft_and_a_token():
    fight = bridge()
    call(fight, "volta", "cover_me")
    fight.intend("menhir", attack("stoker", 2))
    assert acceptance(fight, "menhir") == {}
    fight.intend("menhir", attack("stoker", 5))
    assert accept(fight, "menhir") == [("attack", 4)]


def test_covering_goes_where_the_caller_is_going_unless_that_is_private():
    fight = bridge()
    call(fight, "volta", "cover_me")
    fight.intend("volta", ("move", {"to": (3, 18)}), private=True)
    assert acceptance(fight, "menhir") == {}
    fight.intend("volta", ("move", {"to": (3, 18)}))
    fight.intend("menhir", attack("stoker", 5))
    assert [verb for verb, _ in accept(fight, "menhir")] == ["attack", "move"]
    last = fight.draft("menhir")["steps"][-1]
    assert last["reserve"] == 1 and last["path"][-1][1] > 13


def test_a_call_that_cannot_be_accepted_says_why():
    fight = bridge(menhir_at=(300, 0))
    call(fight, "volta", "cover_me")
    assert acceptance(fight, "menhir")["refusal"]["code"] == "out_of_range"


def test_an_acceptance_tells_nothing_of_a_call_that_is_not_heard_nor_of_anothers_draft():
    fight = bridge({"intentions_for_gm": False})
    call(fight, "volta", "focus", target="scoria")
    fight.intend("menhir", ("guard", {"tokens": 1}), private=True)
    asked = Accepting(call=next(iter(fight.state.calls)), actor=fight.ids["menhir"])
    for seat in map(fight.state.seats.get, ("gm", "alize")):
        unknown = accepting.acceptance(fight.teamwork, seat, asked.model_copy(update={"call": "none"}))
        assert accepting.acceptance(fight.teamwork, seat, asked) == unknown and "refusal" in unknown


def test_focusing_turns_the_attack_and_closes_in():
    fight = bridge()
    fight.intend("alize", attack("stoker", 6, approach=True, charge=True))
    call(fight, "volta", "focus", target="scoria")
    assert accept(fight, "alize") == [("attack", 6)]
    assert fight.draft("alize")["steps"][0]["targets"] == [fight.ids["scoria"]]
    assert acceptance(fight, "alize") == {"done": True}


def test_focusing_on_an_objective_pays_no_more_than_it_needs():
    fight = bridge()
    bomb = fight.do("add_objective", name="Bomb", needed=2, at=(8, 0))["objective"]
    call(fight, "volta", "focus", objective=bomb)
    assert accept(fight, "menhir") == [("work_on", 2)]


def test_waiting_too_takes_its_price_out_of_the_draft():
    fight = bridge()
    fight.intend("menhir", attack("stoker", 5))
    call(fight, "volta", "waiting", target="scoria")
    assert accept(fight, "menhir") == [("wait", 1), ("attack", 4)]


def test_you_first_asks_only_the_tied_teammate_and_ends_when_they_go():
    fight = bridge()
    assert fight.team("volta")["can_call"] == {fight.ids["volta"]: {"tied": [fight.ids["alize"]]}}
    fight.do("end_turn", "scoria")
    call(fight, "volta", "you_first", target="alize")
    assert "asks" not in only_call(fight, "menhir") and accept(fight, "alize") == [("take_turn", 0)]
    fight.do("take_turn", "alize")
    assert heard(fight, "alize") == []


def test_a_protector_is_called_until_the_blow_is_blocked():
    fight = bridge({"reaction_grace_seconds": 5})
    fight.do("attack", "scoria", target="volta", power="fist", tokens=3)
    assert fight.prompt("menhir")["useful"]
    fight.do("defend", "volta", tokens=3, power="skin")
    assert "useful" not in fight.prompt("menhir")


def test_a_protector_is_not_called_to_a_foe_nor_a_waiter_to_a_teammates_move():
    fight = bridge({"reaction_grace_seconds": 5})
    fight.do("set_preferences", by="menhir", ask="always")
    fight.do("end_turn", "scoria")
    fight.do("attack", "volta", target="stoker", power="bolt", tokens=1)
    assert "interpose" in fight.prompt("menhir")["can"] and "useful" not in fight.prompt("menhir")
    fight.all_pass()
    fight.wait(5)
    fight.do("end_turn", "volta")
    fight.do("wait", "alize")
    fight.do("move", "menhir", to=(6, 10))
    assert fight.prompt("alize")["can"] == ["interrupt"] and "useful" not in fight.prompt("alize")
    fight.wait(5)
    fight.do("end_turn", "menhir")
    fight.do("move", "stoker", to=(20, 0))
    assert fight.prompt("alize")["useful"]


async def test_a_call_blocks_no_undo_follows_it_and_is_not_exported(store):
    table = await Simulation.open(store)
    cast = [
        await table.do("add_character", sheet=sheet(name, (energy, 1, 5)), seat=seat)
        for name, energy, seat in (("Volta", 6, "one"), ("Menhir", 5, "two"), ("Robot", 1, None))
    ]
    volta, _, robot = (await table.do("start_encounter", combatants=cast))["combatants"]

    def kinds():
        return [each["kind"] for each in table.table.view_of("one").get("calls", {}).values()]

    await table.do("guard", "one", actor=volta, tokens=1)
    await table.do("call", "one", actor=volta, kind="focus", target=robot)
    await table.do("undo", "one")
    assert table.table.state.combatants[volta].reserve == 6 and kinds() == ["focus"]
    await table.do("remove_combatant", combatant=robot)
    assert kinds() == []
    await table.do("undo")
    assert kinds() == ["focus"]
    file = await exported(table.table)
    assert imported(file).state.calls == {} and b'"last_round"' not in file


def test_a_preview_names_the_wards_whom_it_leaves_too_far_behind():
    fight = bridge({"intentions_for_gm": False}, far=npc(1, 1, 2, at=(22, 0), fist="off_c"))
    call(fight, "volta", "cover_me")
    call(fight, "menhir", "promise", target="volta")
    volta = [fight.ids["volta"]]

    def abandons(verb, **fields):
        found = fight.drafting("menhir").price(fight.command(verb, "menhir", **fields))
        assert found["quotes"]
        return found.get("abandons")

    fight.intend("volta", ("move", {"to": (3, 9)}))
    assert abandons("move", to=(3, 6)) is None
    fight.intend("volta", attack("scoria", 1, "bolt"))
    for playing in ("scoria", "volta", "alize", None):
        assert abandons("move", to=(3, 5)) is None
        assert abandons("move", to=(3, 6)) == volta
        assert abandons("attack", target="scoria", power="fist", tokens=1, charge=True) is None
        assert abandons("attack", target="far", power="fist", tokens=1, charge=True) == volta
        if playing:
            fight.do("end_turn", playing)
    gm = next(seat for seat in fight.state.seats.values() if seat.runs_the_game)
    unheard = preview(fight.state, gm, fight.command("move", "menhir", to=(3, 6)))
    assert unheard["quotes"] and "abandons" not in unheard
