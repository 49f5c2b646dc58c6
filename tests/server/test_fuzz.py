"""Whatever is sent, there is no 500 and no hang, and what is refused changes nothing."""

import json
from collections import Counter
from typing import get_args

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from websockets.sync.client import connect

from energy_protocol.base import CallKind
from energy_protocol.commands import AnyCommand
from energy_protocol.refusals import Refused
from energy_table.storage import sheet_file
from tests.files import imported
from tests.process import HANG_SECONDS
from tests.properties.drafting import STEP_TYPES
from tests.server.test_access import about_volta, seat_everyone
from tests.sheets import sheet

SCALARS = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=70) | st.sampled_from(["\0", -1, 0])
)
JSON = st.recursive(
    SCALARS, lambda each: st.lists(each, max_size=3) | st.dictionaries(st.text(max_size=5), each, max_size=3)
)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def spoiled(data, value):
    """The same JSON, with one part of it replaced or dropped."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 9:
        return data.draw(JSON)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    if data.draw(st.integers(0, 9)) == 9:
        del copy[key]
    else:
        copy[key] = spoiled(data, value[key])
    return copy


@pytest.fixture(scope="module")
def table(server):
    return seat_everyone(server)


def test_schemathesis(server):
    table = seat_everyone(server)
    schema = schemathesis.openapi.from_dict(table.http.get("/api/openapi.json").json())
    for operation in (each.ok() for each in schema.get_all_operations()):
        slow = operation.path.endswith(("import", "images", "rehearsal", "replay"))  # each starts a process
        seat = table.roles["co_gm"]  # who cannot delete the table, or withdraw the links in use here

        @seeded(3 if slow else 80 if operation.path.endswith("commands") else 10)
        @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
        def send(case):
            if "table" in (case.path_parameters or {}):
                case.path_parameters["table"] = table.table
            before = table.view()
            headers = {"Authorization": f"Bearer {seat['token']}"}  # noqa: B023
            answer = case.call(base_url=server.url, headers=headers, timeout=HANG_SECONDS)
            case.validate_response(answer, checks=[not_a_server_error])
            assert "server_fault" not in answer.text
            assert answer.status_code < 400 or table.view() == before

        send()


def test_the_socket(table):
    with connect(table.socket_url, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table.roles["co_gm"]["token"]}))

        @seeded(500)
        @given(st.data())
        def send(data):
            command = {"id": data.draw(st.uuids()).hex} | about_volta(
                table, data.draw(st.sampled_from(get_args(AnyCommand)))
            )
            frame = data.draw(st.sampled_from([command, {"type": "preview", "id": "p", "commands": [command]}]))
            socket.send(
                data.draw(st.binary()) if data.draw(st.integers(0, 9)) == 9 else json.dumps(spoiled(data, frame))
            )
            heard = []
            while not heard or heard[-1]["type"] not in ("accepted", "refused", "previewed"):
                heard.append(json.loads(socket.recv(60)))
            assert heard[-1].get("code") != "unavailable"
            assert heard[-1]["type"] == "accepted" or all(each["type"] != "update" for each in heard)

        send()


def test_drafts_of_any_steps_their_previews_and_calls(server):
    table, answers = seat_everyone(server), Counter()
    volta, steps = table.ids["Volta"], [about_volta(table, kind) for kind in STEP_TYPES]
    calls = [{"kind": "cover_me"}, *({"kind": kind, "target": table.ids["Robot"]} for kind in get_args(CallKind))]
    ally = table.do("add_character", sheet=sheet("Menhir", (2, 2, 5)), seat=table.roles["player"]["seat"])
    table.do("add_combatant", **ally)
    some_steps = st.lists(st.sampled_from(steps), max_size=4)
    with connect(table.socket_url, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table.seats["Volta"]["token"]}))

        @seeded(300)
        @given(st.data(), some_steps, some_steps, st.sampled_from(steps))
        def send(data, before, after, step):
            intend = {"type": "intend", "actor": volta, "commands": before, "choosing": step}
            ask = {"type": "preview", "commands": [step], "draft": {"actor": volta, "before": before, "after": after}}
            call = {"type": "call", "actor": volta} | data.draw(st.sampled_from(calls))
            frame = {"id": f"{answers.total()}"} | data.draw(st.sampled_from([intend, ask, intend, ask, call]))
            socket.send(json.dumps(spoiled(data, frame) if data.draw(st.booleans()) else frame))
            while (answer := json.loads(socket.recv(60)))["type"] not in ("accepted", "refused", "previewed"):
                pass
            assert answer.get("code") != "unavailable"
            answers[answer["type"]] += 1

        send()
    assert min(answers[kind] for kind in ("accepted", "refused", "previewed")) > 20, answers


@pytest.mark.parametrize("kind", ["campaign", "hero"])
def test_the_importers_read_a_spoiled_file_or_refuse_it(server, kind):
    table = seat_everyone(server)
    table.do("attack", actor=table.ids["Volta"], target=table.ids["Robot"], power="ray", tokens=2)
    route = "export" if kind == "campaign" else f"characters/{table.characters['Volta']}/export"
    file, outcomes = table.get(route), set()

    @seeded(600)
    @given(st.data())
    def read(data):
        raw = json.dumps(spoiled(data, file)).encode()
        try:
            (imported if kind == "campaign" else sheet_file.read)(raw)
            outcomes.add("read")
        except Refused as refused:
            outcomes.add(refused.refusal["code"])

    read()
    assert outcomes == {"read", "invalid"}
