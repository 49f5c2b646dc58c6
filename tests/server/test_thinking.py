"""The computer thinks off the event loop and without the table's lock."""

import asyncio
import threading

import pytest

from energy_table.tables import automatic
from tests.process import HANG_SECONDS
from tests.properties.simulation import GM, Simulation
from tests.sheets import sheet


class HeldComputer:
    """It starts to think about its first move, and finishes only when the test says so."""

    def __init__(self, decide):
        self.decide, self.started, self.may_finish, self.calls = decide, threading.Event(), threading.Event(), 0

    def __call__(self, *arguments):
        self.calls += 1
        self.started.set()
        assert self.may_finish.wait(HANG_SECONDS)
        return self.decide(*arguments)

    async def finish(self):
        self.may_finish.set()
        return await self.playing


@pytest.fixture
async def held(store, monkeypatch):
    held = HeldComputer(automatic.decide)
    monkeypatch.setattr(automatic, "decide", held)
    game = held.game = await Simulation.open(store)
    robot = (await game.do("add_character", sheet=sheet("Robot", (3, 3, 9))))["character"]
    await game.do("set_tactic", characters=[robot], tactic="cautious")
    await game.do("start_encounter", combatants=[{"character": robot, "side": side} for side in ("npcs", "heroes")])
    game.now += 60
    held.playing = asyncio.create_task(game.table.do_what_is_due())
    assert await asyncio.to_thread(held.started.wait, HANG_SECONDS)
    yield held
    await held.finish()


async def test_its_move_is_made_once_though_the_timer_rings_again(held):
    table, before = held.game.table, held.game.table.sequence
    assert await table.do_what_is_due()
    assert await held.finish()
    assert (held.calls, table.sequence) == (1, before + 1)


async def test_people_play_while_it_thinks_and_its_stale_move_is_dropped(held):
    table = held.game.table
    await held.game.do("adjust", combatant=next(iter(table.state.combatants)), vigour=4)
    before = table.sequence
    assert await held.finish()
    assert table.sequence == before
    await held.game.wait(60)
    assert table.sequence > before


async def test_a_draft_neither_delays_nor_restarts_it_and_is_never_on_its_board(held):
    table, before, boards = held.game.table, held.game.table.sequence, []
    due = table.next_due().at
    for actor in table.state.combatants:
        await held.game.do("intend", actor=actor, commands=[{"type": "guard", "actor": actor, "tokens": 1}])
    assert table.next_due().at == due
    assert await held.finish()
    assert (held.calls, table.sequence) == (1, before + 1)

    def decide(board, *rest, real=held.decide):
        boards.append((board.view["intentions"], "forecast" in board.view, bool(table.view_of(GM)["intentions"])))
        return real(board, *rest)

    held.decide = decide
    await held.game.wait(60)
    assert boards[0] == ({}, False, True)


async def test_chat_and_notes_do_not_put_off_its_move_but_a_correction_of_the_fight_does(held):
    game, table = held.game, held.game.table
    await held.finish()
    due = table.next_due().at
    game.now += 1
    await game.do("say", text="One moment.")
    await game.do("write_page", name="Suspects", text="The mayor.")
    assert table.next_due().at == due
    await game.do("adjust", combatant=next(iter(table.state.combatants)), vigour=4)
    assert table.next_due().at == pytest.approx(due + 1)


async def test_it_writes_nothing_to_a_table_that_was_closed(held):
    table, before = held.game.table, held.game.table.sequence
    table.close()
    await held.finish()
    assert table.sequence == before


async def test_a_bug_in_its_thinking_is_logged_and_costs_one_move(held, caplog):
    held.decide = lambda *_: 1 / 0
    assert not await held.finish()
    assert "ZeroDivisionError" in caplog.text
