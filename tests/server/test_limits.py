import asyncio
import gzip
import json
import socket
from contextlib import suppress
from unittest.mock import Mock

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from energy_protocol.commands.teamwork import Intend
from energy_protocol.refusals import Refused
from energy_table.api import rates
from energy_table.api.authentication import Seated
from energy_table.api.rates import Rate, Rates
from energy_table.api.submitting import submit
from tests.process import HANG_SECONDS, Server
from tests.properties.simulation import Simulation
from tests.remote import Remote
from tests.sheets import sheet


@pytest.fixture
def limited(tmp_path):
    with Server(tmp_path, rate_limits="on") as running:
        yield running


def test_a_rate_allows_its_burst_then_its_pace(monkeypatch):
    now, limits = [0.0], Rates(enabled=True)
    monkeypatch.setattr(rates.time, "monotonic", lambda: now[0])
    limits.spend(Rate.COMMANDS, "a", 150)
    limits.spend(Rate.COMMANDS, "b")
    with pytest.raises(Refused, match="in 1 s"):
        limits.spend(Rate.COMMANDS, "a")
    now[0] = 1
    limits.spend(Rate.COMMANDS, "a", 10)
    assert rates.address_of({"client": ("2001:db8::1", 0)}) == rates.address_of({"client": ("2001:db8::ffff", 0)})


async def test_a_seat_that_floods_is_refused_and_the_others_play_on(limited, dial):
    table = Remote(limited)
    wire, codes = await dial(table, table.join("Tom")), []
    while "rate_limited" not in codes and len(codes) < 5000:
        codes.append((await wire.ask({"id": f"{len(codes)}", "type": "say", "text": "Spam"})).get("code"))
    assert codes.index("rate_limited") >= 150
    table.do("say", text="Order, please")


@pytest.fixture
def clock(monkeypatch):
    clock = {"now": 0.0, "cpu": 0.0}

    async def sleep(seconds):
        clock["now"] += seconds

    monkeypatch.setattr(rates, "time", Mock(monotonic=lambda: clock["now"], thread_time=lambda: clock["cpu"]))
    monkeypatch.setattr(rates, "asyncio", Mock(sleep=sleep))
    return clock


async def test_a_draft_is_billed_for_its_own_work_and_not_for_what_ran_while_it_waited(clock, store, monkeypatch):
    table, limits = (await Simulation.open(store)).table, Rates(enabled=True)
    monkeypatch.setattr(table.drafts, "intend", lambda *_: clock.update(cpu=clock["cpu"] + 3))
    draft = Intend(type="intend", id="a", actor="someone", commands=())
    async with table._lock:
        drafting = asyncio.create_task(submit(Seated(table, table.state.seats["one"], "one"), draft, limits))
        await asyncio.sleep(0)
        clock["cpu"] += 100
    assert (await drafting)["type"] == "accepted"
    async with limits.drafting("one"):
        assert clock["now"] == 4


async def test_drafting_past_its_rate_waits_for_the_time_that_it_took(clock):
    limits, started = Rates(enabled=True), []
    for seat in "aaaaab":
        async with limits.drafting(seat):
            started.append(clock["now"])
            clock["cpu"] += 1
    assert started == [0, 0, 0, 4, 8, 8]


async def test_a_seat_that_drafts_flat_out_is_never_refused_and_keeps_its_burst_of_commands(limited, dial):
    table = Remote(limited)
    seat = table.hero("Volta", (9, 4, 5))
    table.start()
    wire, actor = await dial(table, seat), table.ids["Volta"]
    step = {"type": "guard", "actor": actor, "tokens": 1}
    frames = [{"type": "intend", "actor": actor, "commands": [step]}] * 180
    frames += [{"type": "preview", "commands": [step] * 48, "draft": {"actor": actor}}] * 30
    frames += [{"type": "say", "text": "Ready"}] * 150
    for number, frame in enumerate(frames):
        answer = await wire.ask({"id": f"{number}"} | frame, "accepted", "previewed", "refused")
        assert answer["type"] != "refused", answer


@pytest.mark.parametrize(("trusted", "other_is_served"), [("127.0.0.1", True), ("192.0.2.1", False)])
def test_an_address_is_the_one_that_a_trusted_proxy_reports(tmp_path, trusted, other_is_served):
    with Server(tmp_path, rate_limits="on", trusted_proxies=trusted) as server:
        http = httpx.Client(base_url=server.url, trust_env=False)

        def create(forwarded):
            return http.post("/api/tables", json={"name": "A"}, headers={"X-Forwarded-For": forwarded})

        refusal = next(answer for n in range(99) if (answer := create(f"10.0.0.{n}, 203.0.113.7")).is_error)
        assert (refusal.status_code, int(refusal.headers["Retry-After"]) > 0) == (429, True)
        assert create("203.0.113.8").is_success == other_is_served


async def test_a_full_server_takes_no_more_tables_or_sockets(tmp_path, dial):
    with Server(tmp_path, max_tables=1, max_sockets=1) as server:
        table = Remote(server)
        assert table.http.post("/api/tables", json={"name": "B"}).json()["details"]["reason"] == "server_full"
        first = await dial(table, table.gm)
        assert await (await dial(table)).closing_code() == 1013
        assert (await first.ask({"type": "ping"}, "pong"))["type"] == "pong"


async def test_too_large_a_frame_or_body_is_refused_before_it_is_read(server, dial):
    table = Remote(server)
    wire = await dial(table, table.gm)
    await wire.socket.send("x" * (1024 * 1024 + 1))
    assert await wire.closing_code() in (1009, None)  # the close may be overtaken by the reset
    for path in ("/api/tables/import", f"{table.path}/images?purpose=portrait", "/api/sheets/check"):
        with socket.create_connection(("127.0.0.1", server.port), 30) as line:
            headers = f"Host: x\r\nAuthorization: Bearer {table.gm['token']}\r\nContent-Length: 999999999999"
            line.sendall(f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            assert line.recv(12) == b"HTTP/1.1 422"


async def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(server, dial):
    table = Remote(server)
    table.hero("Volta", (5, 4, 5))
    stalled, gm = await dial(table, table.seats["Volta"]), await dial(table, table.gm)
    stalled.socket.transport.pause_reading()
    for number in range(100):
        powers = {f"p{index}": {"is": "sup", "notes": f"{number:4}" * 1000} for index in range(40)}
        edit = {"character": table.characters["Volta"], "sheet": sheet("Volta", (5, 4, 5), powers)}
        assert (await gm.ask({"id": f"{number}", "type": "edit_character"} | edit))["type"] == "accepted"
    while json.loads(next(frame for frame in reversed(gm.heard) if '"presence"' in frame))["online"] != [
        table.gm["seat"]
    ]:
        await gm.until("presence")
    assert (await dial(table, table.seats["Volta"])).view == table.view(table.seats["Volta"])
    stalled.socket.transport.resume_reading()
    with suppress(ConnectionClosed):
        async for _ in stalled.socket:
            pass
    assert stalled.socket.close_code == 1006


@pytest.mark.parametrize(
    ("path", "value"),
    [(("table", "name"), "x" * 5000), (("calendar", "scene"), 10**30), (("table", "background_metres"), 1e300)],
)
def test_an_import_keeps_to_the_limits(server, path, value):
    table = Remote(server)
    campaign = table.get("export")
    campaign["state"][path[0]][path[1]] = value
    assert table.http.post("/api/tables/import", json=campaign).json()["details"]["field"] == ".".join(("state", *path))


def test_an_import_is_never_unpacked_or_followed_down(server):
    http = httpx.Client(base_url=server.url, trust_env=False, timeout=HANG_SECONDS)
    packed = {"content": gzip.compress(b" " * 50_000_000), "headers": {"Content-Encoding": "gzip"}}
    for body in (packed, {"content": b'{"state":' + b"[" * 200_000}):
        assert http.post("/api/tables/import", **body).json()["details"]["reason"] == "not_json"
