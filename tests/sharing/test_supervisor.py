"""Tunnels that work, refuse, hang, die and come back, with the supervisor's waits shortened."""

import asyncio
import inspect
import io
import os
import runpy
import tarfile
import time

import ngrok
import pytest

from energy_protocol.operating import Share
from energy_table.sharing import cloudflared_program, ngrok_endpoint
from energy_table.sharing.supervisor import INSTANCE_HEADER, Delays, Supervisor
from tests.sharing.edge import CLOUDFLARED, NGROK_TOKEN, RELEASES, STAND_INS, is_alive

BRISK = Delays(between_looks=0.02, before_first_check=0, between_checks=0.1, first_pause=0.02, longest_pause=0.2)
QUICK, LASTING = Share(kind="cloudflared"), Share(kind="ngrok", token=NGROK_TOKEN)


class Watched(Supervisor):
    def __init__(self, origin, delays):
        self.heard = []
        super().__init__(origin, self.heard.append, delays)

    async def once(self, state, **facts):
        """Returns the first such status that has not been returned yet. The limit only ends a test that would hang."""
        async with asyncio.timeout(60):
            while True:
                while self.heard:
                    if (status := self.heard.pop(0))["state"] == state and facts.items() <= status.items():
                        return status
                await asyncio.sleep(0.02)


@pytest.fixture
async def supervise(edge, monkeypatch):
    for name, value in edge.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(cloudflared_program, "RELEASES", RELEASES)
    made = []

    async def healthy(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n{INSTANCE_HEADER}: {origin.instance}\r\n\r\n".encode())
        writer.close()

    async def start(how, **delays):
        made.append(Watched(f"http://127.0.0.1:{origin.sockets[0].getsockname()[1]}", BRISK._replace(**delays)))
        origin.instance = made[0].instance
        await made[-1].start(how)
        return made[-1]

    origin = await asyncio.start_server(healthy, "127.0.0.1", 0)
    yield start
    for each in made:
        await each.stop()
    origin.close()
    assert not any(map(is_alive, edge.agents))


async def test_a_quick_tunnel_ignores_the_users_own_cloudflared_settings(edge, supervise, monkeypatch, tmp_path):
    monkeypatch.setenv("TUNNEL_TOKEN", "of a named tunnel")
    (tmp_path / "home/.cloudflared").mkdir(parents=True)
    (tmp_path / "home/.cloudflared/config.yaml").write_text("ingress: []")
    sharing = await supervise(QUICK)
    assert (await sharing.once("checking"))["address"] is None
    assert (await sharing.once("open"))["address"] == "https://evening-1.tunnel.test"
    await sharing.start(Share())
    assert (sharing.status()["state"], len(edge.agents)) == ("open", 1)
    await sharing.stop()
    assert (sharing.is_on, sharing.address, sharing.status()["kind"]) == (False, None, "cloudflared")


@pytest.mark.parametrize(
    ("how", "behaviour", "problem", "detail"),
    [
        (QUICK, "refuse", "too_often", "status 429"),
        (QUICK, "hang", "no_answer", ""),
        (LASTING, "refuse", "in_use", "ERR_NGROK_334"),
        (LASTING, "hang", "no_answer", ""),
        (LASTING, "revoked", "bad_token", "Your authtoken: …"),
        (Share(kind="ngrok"), "work", "no_token", ""),
    ],
)
async def test_a_tunnel_that_never_opens_names_the_cause_and_is_left(edge, supervise, how, behaviour, problem, detail):
    edge.behave(behaviour)
    sharing = await supervise(how, to_start=2 if behaviour == "hang" else 60)
    status = await sharing.once("failed", problem=problem, kind=how.kind, has_token=False)
    assert detail in status["detail"]
    assert NGROK_TOKEN not in str(status)
    assert not sharing.is_on
    assert not any(map(is_alive, edge.agents))


async def test_a_quick_tunnel_that_dies_comes_back_under_a_new_name_through_refusals(edge, supervise):
    sharing = await supervise(QUICK)
    await sharing.once("open")
    edge.behave("refuse")
    edge.kill_agent()
    await sharing.once("reconnecting", address=None)
    await sharing.once("reconnecting", problem="too_often")
    assert sharing.is_on
    edge.behave("work")
    assert (await sharing.once("open"))["address"] == f"https://evening-{len(edge.agents)}.tunnel.test"
    assert len(edge.agents) >= 3


async def test_a_quick_tunnel_keeps_its_name_through_a_cut_and_through_a_deaf_resolver(edge, supervise):
    edge.fault = "deaf"
    sharing = await supervise(QUICK, before_doubting=0.2)
    first = (await sharing.once("unconfirmed", problem="no_answer"))["address"]
    edge.fault = None
    await sharing.once("open", address=first)
    edge.behave("hang")
    await sharing.once("reconnecting", address=first)
    edge.behave("work")
    await sharing.once("open", address=first)
    assert len(edge.agents) == 1


async def test_a_tunnel_that_stays_cut_is_started_again(edge, supervise):
    sharing = await supervise(QUICK, before_restarting=1)
    await sharing.once("checking")
    edge.behave("hang")
    await sharing.once("reconnecting", address=None)
    edge.behave("work")
    assert (await sharing.once("open"))["address"] != "https://evening-1.tunnel.test"


async def test_an_address_that_leads_to_another_server_is_not_called_open(supervise):
    await (await supervise(QUICK)).once("open")
    other = await supervise(QUICK, before_doubting=0.2)
    await other.once("unconfirmed", detail="HTTP 200")


async def test_ngrok_takes_its_token_once_and_keeps_its_address(edge, supervise, tmp_path):
    sharing = await supervise(Share(kind="ngrok", token=f" ngrok config add-authtoken {NGROK_TOKEN}\n"))
    address = (await sharing.once("open", has_token=True))["address"]
    edge.kill_agent()
    await sharing.once("reconnecting", problem="stopped")
    await sharing.once("open", address=address)
    edge.fault = "over_quota"
    await sharing.once("unconfirmed", problem="over_quota")
    edge.fault = None

    await sharing.start(QUICK)
    await sharing.once("open", kind="cloudflared")
    await sharing.stop()
    assert sharing.status()["kind"] == "ngrok"

    await sharing.start(Share(kind="ngrok", token="a_mistyped_one"))
    await sharing.once("failed", problem="bad_token")
    await sharing.start(Share())
    await sharing.once("open", address=address)
    (kept,) = (file for file in tmp_path.rglob("*.json") if NGROK_TOKEN in file.read_text())
    assert kept.stat().st_mode & 0o077 == 0

    edge.behave("revoked")
    edge.kill_agent()
    await sharing.once("failed", problem="bad_token")
    sharing.forget_token()
    assert not sharing.status()["has_token"]
    assert NGROK_TOKEN not in kept.read_text()


async def test_another_try_does_not_ask_again_for_a_token_that_was_not_at_fault(edge, supervise):
    edge.behave("refuse")
    sharing = await supervise(LASTING)
    await sharing.once("failed", problem="in_use", has_token=False)
    edge.behave("work")
    await sharing.start(Share())
    await sharing.once("open", has_token=True)


async def test_a_missing_sdk_is_named(supervise, monkeypatch):
    monkeypatch.setattr(ngrok_endpoint, "find_spec", lambda _: None)
    await (await supervise(LASTING)).once("failed", problem="no_sdk", has_sdk=False)


def as_archive(program):
    packed, member = io.BytesIO(), tarfile.TarInfo("cloudflared")
    member.size = len(program)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(program))
    return packed.getvalue()


@pytest.mark.parametrize("system", ["Linux", "Darwin"])
async def test_cloudflared_is_fetched_only_on_request(edge, supervise, monkeypatch, system):
    monkeypatch.setattr("platform.system", lambda: system)
    (edge.folder / "bin/cloudflared").unlink()
    sharing = await supervise(QUICK)
    await sharing.once("failed", problem="no_cloudflared", has_cloudflared=False)
    edge.release = None
    await sharing.start(Share(fetch=True))
    assert "404" in (await sharing.once("failed", problem="not_fetched", has_cloudflared=False))["detail"]
    edge.release = as_archive(CLOUDFLARED) if system == "Darwin" else CLOUDFLARED
    await sharing.start(Share(fetch=True))
    await sharing.once("fetching")
    await sharing.once("open", has_cloudflared=True)
    os.utime(cloudflared_program.find(), (0, time.time() - 365 * 24 * 3600))
    assert not sharing.status()["has_cloudflared"]


async def test_a_proxy_setting_that_cannot_be_used_is_named(supervise, monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1")
    assert "gopher" in (await (await supervise(QUICK)).once("failed"))["detail"]


async def test_a_program_that_cannot_run_is_named(edge, supervise):
    edge.install("cloudflared", b"\0not a program")
    status = await (await supervise(QUICK)).once("failed", problem="refused")
    assert "Exec format error" in status["detail"]


@pytest.mark.parametrize(
    ("system", "machine", "name"),
    [
        ("Linux", "x86_64", "linux-amd64"),
        ("Linux", "aarch64", "linux-arm64"),
        ("Darwin", "arm64", "darwin-arm64.tgz"),
        ("Windows", "ARM64", "windows-amd64.exe"),
    ],
)
def test_each_system_gets_its_release(system, machine, name):
    assert cloudflared_program.release_for(system, machine) == f"cloudflared-{name}"


def test_the_stand_in_sdk_has_nothing_that_the_real_one_lacks(edge, monkeypatch):
    monkeypatch.setenv("STAND_IN_EDGE", str(edge.folder))
    monkeypatch.syspath_prepend(STAND_INS)
    classes = {name: each for name, each in runpy.run_path(STAND_INS / "ngrok.py").items() if inspect.isclass(each)}
    assert len(classes) == 4
    assert not ngrok.__file__.startswith(str(STAND_INS))
    for name, stand_in in classes.items():
        assert {each for each in vars(stand_in) if not each.startswith("_")} <= set(dir(getattr(ngrok, name)))
