"""Stored JSON carries the number of its format, and `decode` is the one place where an older format is upgraded.

The store passes every row through here, and so does the reader of campaign files. The rest of the server sees only
today's format. Rows are never rewritten.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from pydantic_core import from_json

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Reason, Refused
from energy_table.storage.commit import Commit

FORMAT = 2
"""A release that stores anything new takes the next number, or an older one would open its data and drop a part."""

Content: TypeAlias = Literal["state", "changes", "events", "result"]
"""Stored JSON is a whole state, a list of `state_json.Change`, a list of events, or the result of a command."""

UPGRADES: dict[int, dict[Content, Callable[[Any], Any]]] = {1: {}}
"""`UPGRADES[n]` turns parsed JSON of format n into format n + 1. Content that it does not name stays as it is."""


def decode(format: int, json: str, content: Content) -> Any:
    """This parses stored JSON, and upgrades it to today's format."""
    if format > FORMAT:
        raise Refused(Reason.NEWER_TABLE)
    value = from_json(json)
    for number in range(format, FORMAT):
        if upgrade := UPGRADES[number].get(content):
            value = upgrade(value)
    return value


def upgraded(format: int, json: str, content: Content) -> str:
    """This returns the JSON in today's format. It is not parsed if no upgrade concerns it."""
    is_the_same = format <= FORMAT and all(content not in UPGRADES[number] for number in range(format, FORMAT))
    return json if is_the_same else to_json(decode(format, json, content)).decode()


def upgraded_commit(commit: Commit) -> Commit:
    """The `command` column stays as it was sent, because the protocol keeps every field that is read back from it."""
    if (old := commit.format) == FORMAT:
        return commit
    return commit._replace(
        format=FORMAT,
        result=upgraded(old, commit.result, "result"),
        changes=upgraded(old, commit.changes, "changes"),
        gm_events=commit.gm_events and upgraded(old, commit.gm_events, "events"),
        player_events=commit.player_events and upgraded(old, commit.player_events, "events"),
        opening=commit.opening and upgraded(old, commit.opening, "state"),
    )
