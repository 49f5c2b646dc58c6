"""An outside program drafts over the socket and over HTTP."""

import pytest

from energy_protocol.commands.teamwork import MAX_DRAFT_STEPS
from tests.remote import Remote


@pytest.fixture
def table(server):
    """It is Volta's turn, and then Menhir's."""
    made = Remote(server)
    made.hero("Volta", (9, 4, 5), ray="off_d")
    made.hero("Menhir", (5, 4, 5), ray="off_d")
    made.npc("Robot", (2, 1, 9))
    made.npc("Ghost", (1, 1, 9))
    made.start(Robot={"visibility": "revealed"}, Ghost={"visibility": "hidden"})
    return made


def shot(table, target="Robot", **more):
    return {
        "type": "attack",
        "actor": table.ids["Menhir"],
        "target": table.ids[target],
        "power": "ray",
        "tokens": 3,
    } | more


def intend(table, seat, *commands, **more):
    return table.send("intend", seat, actor=table.ids["Menhir"], commands=commands, **more)


def drafts(table, seat="Volta"):
    return table.view(table.seats.get(seat))["intentions"]


@pytest.mark.parametrize("sender", ["Menhir", "gm"])
@pytest.mark.parametrize("extras", [{}, {"id": "step-1", "turn": "long-gone"}])
async def test_a_draft_reaches_the_side_leaves_no_trace_and_is_played_as_it_is_shown(table, dial, sender, extras):
    menhir, seat = table.ids["Menhir"], table.seats.get(sender, table.gm)
    own, teammate = await dial(table, seat), await dial(table, table.seats["Volta"])

    def traces():
        return table.view()["encounter"], table.get("journal"), table.request("GET", "export").content

    before = traces()
    answer = await own.ask({"id": "a", "type": "intend", "actor": menhir, "commands": [shot(table, **extras)]})
    assert answer == {"type": "accepted", "id": "a", "result": {}}
    update = await teammate.until("update")
    assert update["events"] == [] and "entry" not in update
    assert teammate.view == table.view(table.seats["Volta"]) and traces() == before
    (step,) = teammate.view["intentions"][menhir]["commands"]
    assert step.items() >= shot(table).items()

    table.do("guard", table.seats["Volta"], actor=table.ids["Volta"], tokens=1)
    table.do("undo", table.seats["Volta"])
    table.do("end_turn", table.seats["Volta"], actor=table.ids["Volta"])
    assert drafts(table)[menhir]["commands"] == [step] and table.combatant("Menhir")["reserve"] == 5
    assert (await own.ask({"id": "b"} | step))["type"] == "accepted"
    assert drafts(table) == {}


def test_an_empty_draft_clears_and_a_refused_one_leaves_the_last(table):
    seat = table.seats["Menhir"]
    assert intend(table, seat, shot(table))["type"] == "accepted"
    kept = drafts(table)
    for commands, cause in (
        ([shot(table)] * (MAX_DRAFT_STEPS + 1), f"at most {MAX_DRAFT_STEPS}"),
        ([shot(table), {"type": "say", "text": "Hello"}], "commands.1: its kind"),
        ([shot(table, tokens=-1)], "tokens"),
        ([shot(table, actor=table.ids["Volta"])], "its own combatant"),
    ):
        assert cause in intend(table, seat, *commands)["message"]
    assert intend(table, table.seats["Volta"])["code"] == "forbidden"
    assert drafts(table) == kept != {}
    assert intend(table, seat)["type"] == "accepted" and drafts(table) == {}


def test_the_gm_cannot_put_a_secret_into_a_heros_draft(table):
    menhir = table.ids["Menhir"]
    bomb = table.do("add_objective", name="Bomb", needed=2, secret=True)["objective"]
    work = {"type": "work_on", "actor": menhir, "objective": bomb, "tokens": 1}
    for step in (shot(table, "Ghost"), work):
        assert intend(table, table.gm, step).get("code") == "not_found"
        assert drafts(table) == {}
    table.do("end_turn", actor=table.ids["Volta"])
    assert intend(table, table.gm, choosing=shot(table, "Ghost")).get("code") == "not_found"


def test_a_draft_outlasts_a_rewind_but_not_its_fight(table):
    table.do("guard", actor=table.ids["Volta"], tokens=1)
    entry = table.get("journal")["entries"][-1]["id"]
    table.do("adjust", combatant=table.ids["Menhir"], reserve=1)
    intend(table, table.seats["Menhir"], shot(table))
    assert "refusal" in drafts(table)[table.ids["Menhir"]]["steps"][0]
    table.do("rewind", entry=entry)
    assert drafts(table)[table.ids["Menhir"]]["steps"][0]["price"]["paid"] == 3
    table.do("end_encounter", outcome="victory")
    assert intend(table, table.seats["Menhir"])["details"]["reason"] == "no_fight"
    table.start()
    assert drafts(table) == drafts(table, "Menhir") == {}


@pytest.mark.parametrize("role", ["co_gm", "spectator"])
async def test_a_player_who_changes_role_stops_seeing_what_is_kept_from_the_gm(table, dial, role):
    seat = table.seats["Volta"]
    table.do("change_settings", settings={"intentions_for_gm": False})
    intend(table, table.seats["Menhir"], shot(table))
    table.do("call", table.seats["Menhir"], actor=table.ids["Menhir"], kind="cover_me")
    wire = await dial(table, seat)
    assert wire.view["intentions"] and wire.view["calls"]
    table.do("set_role", seat=seat["seat"], role=role)
    await wire.ask({"type": "ping"}, "pong")
    assert wire.view == table.view(seat)
    assert not any(map(wire.view.get, ("intentions", "forecast", "calls", "can_call")))


async def test_a_call_is_accepted_with_the_draft_that_a_preview_gives(table, dial):
    menhir, wire = table.ids["Menhir"], await dial(table, table.seats["Menhir"])
    table.do("call", table.seats["Volta"], actor=table.ids["Volta"], kind="focus", target=table.ids["Robot"])
    await wire.until("update")
    ((id_, call),) = wire.view["calls"].items()
    assert call["asks"] == [menhir]
    frame = {"type": "preview", "id": "a", "commands": [], "accepting": {"call": id_, "actor": menhir}}
    offered = (await wire.ask(frame, "previewed"))["acceptance"]
    assert intend(table, table.seats["Menhir"], *offered["commands"])["type"] == "accepted"
    assert (await wire.ask(frame, "previewed"))["acceptance"] == {"done": True}
