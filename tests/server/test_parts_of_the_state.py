"""Storage names parts of the state in two places, which must follow it when it grows."""

from functools import reduce

from energy_protocol.settings import Settings
from energy_table.storage import fight_openings, limits, state_json
from energy_table.values import replace
from tests.rules.staging import new_table

NARROWED_TO_THE_CAST = {"characters", "relationships", "growth", "challenges", "combatants", "encounter"}


def test_a_part_joins_every_fights_opening_only_on_purpose():
    state, marker = new_table("Test", Settings()), object()
    others = set(state.__struct_fields__) - NARROWED_TO_THE_CAST
    opening = fight_openings.of(replace(state, **dict.fromkeys(others, marker)))
    assert {part for part in others if getattr(opening, part) is marker} == {
        *("table", "seats", "calendar", "stage", "asking"),
        *("effects", "terrain", "objectives", "strokes", "fog"),
    }


def long_texts(schema, definitions, path=(), within=()):
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in within:
            yield from long_texts(definitions[name], definitions, path, (*within, name))
    elif schema.get("maxLength", 0) > limits.LONGEST_TEXT:
        yield path
    inner = [((*path, name), each) for name, each in schema.get("properties", {}).items()]
    inner += [(path, each) for key in ("anyOf", "oneOf") for each in schema.get(key, ())]
    members = (schema.get("items"), schema.get("additionalProperties"), *schema.get("patternProperties", {}).values())
    inner += [((*path, "id"), each) for each in (*members, *schema.get("prefixItems", ())) if isinstance(each, dict)]
    for where, each in inner:
        yield from long_texts(each, definitions, where, within)


def test_no_text_that_the_state_allows_makes_its_export_unreadable():
    schema = state_json.STATE.json_schema()
    paths = set(long_texts(schema, schema["$defs"]))
    assert ("handouts", "id", "content", "text") in paths
    text = "x" * (limits.LONGEST_TEXT + 1)
    files = (reduce(lambda inner, key: {key: inner}, reversed(path), text) for path in paths)
    assert [field for file in files for field in limits.too_large(file)] == []
