"""The public interface as data, and what would break a program written against an earlier one."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import get_args

import typer
from pydantic import TypeAdapter

from energy_protocol import routes, studies
from energy_protocol.adventures import Adventure
from energy_protocol.frames import ClientFrame, Hello, ServerFrame
from energy_protocol.refusals import Reason
from energy_table.cli import app
from energy_table.tables import phrases

LOWER, UPPER = ("minimum", "exclusiveMinimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")
# docs/protocol.md keeps these for the page that ships with the server.
PAGES_OWN_FIELDS = {
    "CombatantView": "facts",
    "Hello": "prices",
    "Snapshot": "prices",
    "Update": "prices",
    "Why": "kind",
}
PAGES_OWN_ROUTES = ("/api/operator", "/api/tables/{table}/rehearsal/tuning")


def current(openapi):
    """`sent` is what programs send, and `received` what they read."""
    sent, received = {"hello": Hello, "frame": ClientFrame}, {"frame": ServerFrame, "line": studies.RehearsalLine}
    received["view"], sent["adventure"] = routes.ViewAnswer, Adventure
    schemas = {
        "sent": {name: TypeAdapter(kind).json_schema() for name, kind in sent.items()},
        "received": {name: TypeAdapter(kind).json_schema() for name, kind in received.items()},
    }
    commands = typer.main.get_command(app).commands
    names = [f"cli {name} {p.opts[0]} {p.envvar or ''}".strip() for name, each in commands.items() for p in each.params]
    names += [f"refusal {reason.value[0]} {reason.name.lower()}" for reason in Reason]
    names += [f"word {each} {word}" for each in get_args(routes.Language) for word in phrases.vocabulary(each)]
    return {"names": sorted(names), "openapi": openapi} | schemas


def promised(offered):
    """Returns the interface without the parts that are outside the promise."""
    offered = deepcopy(offered)
    openapi, roots = offered["openapi"], [*offered["sent"].values(), *offered["received"].values()]
    openapi["paths"] = {path: each for path, each in openapi["paths"].items() if not path.startswith(PAGES_OWN_ROUTES)}
    inner = (each for root in roots for each in root.get("$defs", {}).values())
    for schema in (*roots, *inner, *openapi["components"]["schemas"].values()):
        if field := PAGES_OWN_FIELDS.get(schema.get("title")):
            del schema["properties"][field]
            schema["required"] = [name for name in schema.get("required", ()) if name != field]
    return offered


def breaks(old, new):
    found = [f"{name} is gone" for name in old["names"] if name not in new["names"]]
    for way in ("sent", "received"):
        for name, schema in old[way].items():
            found += Comparison(schema, new[way][name], way).of(schema, new[way][name], name)
    sent, received = (Comparison(old["openapi"], new["openapi"], way) for way in ("sent", "received"))
    for path, operations in old["openapi"]["paths"].items():
        for verb, was in operations.items():
            name, now = f"{verb.upper()} {path}", new["openapi"]["paths"].get(path, {}).get(verb)
            if now is None:
                found.append(f"{name} is gone")
                continue
            found += sent.of(_request(was), _request(now), name) + received.of(_answers(was), _answers(now), name)
    return found


def _schema(part):
    return part.get("content", {}).get("application/json", {}).get("schema", {})


def _request(operation):
    parameters = operation.get("parameters", [])
    properties = {each["name"]: each["schema"] for each in parameters} | {
        "body": _schema(operation.get("requestBody", {}))
    }
    return {"properties": properties, "required": [each["name"] for each in parameters if each["required"]]}


def _answers(operation):
    return {"properties": {status: _schema(answer) for status, answer in operation["responses"].items()}}


class Comparison:
    """Whatever could be sent must still be accepted; whatever could be read must still be there, with its type."""

    def __init__(self, old_root, new_root, way):
        self.old_root, self.new_root, self.sent = old_root, new_root, way == "sent"

    def of(self, old, new, path):
        olds, news, found = list(_variants(old, self.old_root)), list(_variants(new, self.new_root)), []
        for was in olds:
            tag = _tag(was)
            heirs = [now for now in news if now.get("type") == was.get("type") and _tag(now) in (tag, None)]
            where = f"{path}({tag})" if tag else path
            found += min((self._one(was, now, where) for now in heirs), key=len, default=[f"{where} is gone"])
        if not self.sent and olds != [{}]:
            kinds = {now.get("type") for now in news} - {was.get("type") for was in olds}
            found += [f"{path} can now be {kind}" for kind in kinds]
        return found

    def _one(self, was, now, path):
        found = []
        for name, schema in was.get("properties", {}).items():
            heir = now.get("properties", {}).get(name)
            if heir is None:
                found.append(f"{path}.{name} is gone")
                continue
            found += self.of(schema, heir, f"{path}.{name}") if name != "type" or not _tag(was) else []
            if (
                self.sent
                and not isinstance(schema.get("default"), dict)
                and schema.get("default") not in (None, heir.get("default"))
            ):
                found.append(f"{path}.{name} has another default")
        needed, given = (now, was) if self.sent else (was, now)
        lost = set(needed.get("required", ())) - set(given.get("required", ()))
        found += [f"{path}.{name} is now {'required' if self.sent else 'optional'}" for name in sorted(lost)]
        for key in ("items", "additionalProperties"):
            if isinstance(was.get(key), dict):
                found += self.of(was[key], now.get(key) or {}, f"{path}[]")
        for one, other in zip(was.get("prefixItems", ()), now.get("prefixItems", ()), strict=False):
            found += self.of(one, other, f"{path}[]")
        if self.sent:
            tighter = [key for key in LOWER if key in now and now[key] > was.get(key, float("-inf"))]
            tighter += [key for key in UPPER if key in now and now[key] < was.get(key, float("inf"))]
            tighter += ["pattern"] * (now.get("pattern") not in (None, was.get("pattern")))
            found += [f"{path} has a tighter {key}" for key in tighter]
        return found


def _variants(schema, root):
    """A union, an enumeration and an object with several tags each stand for several plain schemas."""
    if "$ref" in schema:
        yield from _variants(reduce(getitem, schema["$ref"].split("/")[1:], root), root)
    elif options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _variants(option, root)
    elif "enum" in schema:
        yield from ({"type": schema.get("type"), "const": each} for each in schema["enum"])
    elif tags := schema.get("properties", {}).get("type", {}).get("enum"):
        yield from (schema | {"properties": schema["properties"] | {"type": {"const": tag}}} for tag in tags)
    else:
        yield schema


def _tag(schema):
    return schema.get("const", schema.get("properties", {}).get("type", {}).get("const"))
