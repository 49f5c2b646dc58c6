"""This module reads JSON files as people save them, and perhaps typed by hand."""

import json
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import json5
from pydantic import ValidationError

from energy_protocol.refusals import Reason, Refused

LONGEST_TYPED = 100_000  # The limit is in characters. The lenient parser is slow, and nobody types more.
_BOUNDS = {"ge": "minimum", "le": "maximum", "max_length": "longest"}
_MARKDOWN_FENCE = re.compile(r"\s*```\w*\s(.*)```\s*", re.DOTALL)
_CURLY_DELIMITER = re.compile(r"(?<=[{\[,:])(\s*)[“”„«]\u00a0?|\u00a0?[“”»](?=\s*[}\],:])")


def parsed(text: str, pairs: Callable[[Any], Any] = dict) -> Any:
    """Text that is not strict JSON may have a Markdown fence, comments, trailing commas, and single or curly quotes."""
    if len(text) <= LONGEST_TYPED and (fenced := _MARKDOWN_FENCE.fullmatch(text)):
        text = fenced[1].replace("\u00a0", " ")  # A chat turns spaces into no-break ones.
    try:
        return json.loads(text, object_pairs_hook=pairs, strict=False)
    except json.JSONDecodeError as error:
        line = error.lineno
    except (RecursionError, ValueError):
        raise Refused(Reason.NOT_JSON, line=1) from None
    if len(text) <= LONGEST_TYPED:
        for attempt in (text, _CURLY_DELIMITER.sub(r'\1"', text)):
            try:
                return json5.loads(attempt, object_pairs_hook=pairs)
            except (ValueError, RecursionError):
                continue
    raise Refused(Reason.NOT_JSON, line=line)


def refusal_for(error: ValidationError, *within: str | int) -> Refused:
    """`within` leads from the file to the part that was validated."""
    first = error.errors(include_input=False, include_url=False)[0]
    field = (
        ".".join(str(step + 1) if isinstance(step, int) else step[:64] for step in (*within, *first["loc"])) or "file"
    )
    if first["type"] in ("missing", "missing_argument"):
        return Refused(Reason.MISSING_FIELD, field=field)
    if first["type"] == "field_twice":
        return Refused(Reason.FIELD_TWICE, field=field)
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return Refused(Reason.UNKNOWN_FIELD, field=field)
    bounds = {_BOUNDS[name]: bound for name, bound in first.get("ctx", {}).items() if name in _BOUNDS}
    return Refused(Reason.BAD_VALUE, field=field, problem=first["msg"], **bounds)


def require_format(number: object, known: Sequence[int]) -> None:
    if isinstance(number, int) and number > max(known):
        raise Refused(Reason.NEWER_FILE, format=number)
    if number not in known:
        raise Refused(Reason.BAD_VALUE, field="format", problem="there is no such format")


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise Refused(Reason.FIELD_TWICE, field=key[:64])
        if isinstance(value, float) and not math.isfinite(value):
            raise Refused(Reason.BAD_VALUE, field=key[:64], problem="it is not a finite number")
        # Some tools write 5 as 5.0.
        found[key] = int(value) if isinstance(value, float) and value.is_integer() else value
    return found
