"""Heavy work through its routes: queues, crashes and limits. The application runs here, so that it can be changed."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack

import httpx
import pytest

from energy_table.api.app import create_app
from energy_table.api.context import Options
from energy_table.sharing.supervisor import Supervisor
from energy_table.storage.connecting import open_database
from energy_table.studies import rehearsal, replay
from energy_table.tables import importing
from tests.pictures import picture
from tests.process import HANG_SECONDS
from tests.sheets import sheet


def crash(*_):
    return 1 / 0


def get_killed(*_):
    os.kill(os.getpid(), signal.SIGKILL)


class Table:
    async def ask(self, route, body=None, **options):
        return await self.http.request("GET" if body is None else "POST", f"{self.path}/{route}", json=body, **options)

    async def do(self, kind, **fields):
        answer = await self.ask("commands", {"id": os.urandom(4).hex(), "type": kind} | fields)
        return answer.raise_for_status().json()["result"]

    async def replay(self, **options):
        return await self.ask(f"encounters/{self.fight}", **options)


@pytest.fixture
async def table(tmp_path):
    database = open_database(f"sqlite:///{tmp_path}/tables.db")
    app, made = create_app(Options(rate_limits=False), database, Supervisor("", print)), Table()
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://table") as made.http:
        grant = (await made.http.post("/api/tables", json={"name": "Pier 9"})).json()
        made.http.headers["Authorization"] = f"Bearer {grant['token']}"
        made.path, made.context = f"/api/tables/{grant['table']}", app.state.context
        cast = [await made.do("add_character", sheet=sheet("A", (3, 3, 3)), hero=hero) for hero in (True, False)]
        await made.do("start_encounter", combatants=cast)
        made.fight = (await made.ask("encounters")).json()["encounters"][0]["id"]
        yield made
    await made.context.registry.close()


async def test_a_portrait_passes_the_long_jobs_and_a_waiting_job_is_told_its_place(table):
    context = table.context
    async with AsyncExitStack() as long_jobs:
        for worker in (context.rehearsals, context.replays, context.imports):
            await long_jobs.enter_async_context(worker._turn())
        waiting = asyncio.create_task(table.replay(headers={"X-Ticket": "mine"}))
        async with asyncio.timeout(HANG_SECONDS):
            portrait = await table.http.post(f"{table.path}/images?purpose=portrait", content=picture(9, 9))
        assert (portrait.status_code, waiting.done()) == (201, False)
        assert (await table.http.get("/api/queue/mine")).json() == {"ahead": 1}
    assert (await waiting).is_success
    assert (await table.http.get("/api/queue/mine")).json() == {"ahead": 0}


JOBS = {
    "import": (importing, "unpack", lambda table: table.http.post("/api/tables/import", content=b"{}")),
    "replay": (replay, "from_commits", Table.replay),
    "rehearsal": (rehearsal, "report_from", lambda table: table.ask("rehearsal", {})),
}


@pytest.mark.parametrize("job", JOBS)
async def test_a_job_that_crashes_or_is_killed_is_logged_and_refused(table, job, monkeypatch, caplog):
    module, name, ask = JOBS[job]
    monkeypatch.setattr(module, name, crash)
    assert (await ask(table)).json()["details"] == {"reason": "server_fault"}
    assert "in crash\n" in caplog.text
    monkeypatch.setattr(module, name, get_killed)
    assert (await ask(table)).json()["details"] == {"reason": "too_heavy"}
    assert (caplog.records[-1].job, caplog.records[-1].exit_code) == ("get_killed", -signal.SIGKILL)


async def test_a_replay_says_that_it_is_cut_only_if_the_fight_went_on(table, monkeypatch):
    await table.do("add_objective", name="Valve", needed=3)
    await table.do("end_encounter")
    await table.do("say", text="Afterwards")
    for limit, cut_at in ((1, 1), (2, None)):
        monkeypatch.setattr(replay, "MAX_COMMITS", limit)
        assert (await table.replay()).json().get("cut_at") == cut_at
