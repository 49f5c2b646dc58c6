"""A scenario leaves a table as an adventure, and an adventure comes into a table as a new scenario."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from energy_protocol.adventures import MOST, Adventure, CastMember
from energy_protocol.commands.base import Command
from energy_protocol.commands.plans import Plan, SavePlan
from energy_protocol.commands.story import Item, Person, PreparedEncounter, Scenario, Scene
from energy_protocol.commands.table import ChangeSettings
from energy_protocol.frames import Result
from energy_protocol.marks import Mark, marked, renamed
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import MAX_CONDITIONS, Condition, Settings
from energy_table.rules.campaign import handouts
from energy_table.rules.characters import roster
from energy_table.rules.gm import plans
from energy_table.rules.mechanics import effect_kinds
from energy_table.rules.model.characters import Character
from energy_table.rules.model.folding import letters_of
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State, find
from energy_table.rules.model.story import in_order
from energy_table.rules.story import outline, people, scenarios
from energy_table.rules.table import settings
from energy_table.values import replace

_LINKED_NAME = re.compile(r"\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]+)?\]\]")


class AddAdventure(Command):
    """The server sends this once it has stored the pictures, whose ids are then the table's."""

    type: Literal["add_adventure"] = "add_adventure"
    content: Adventure


def add_adventure(game: Game, command: AddAdventure) -> Result:
    cast = {key: game.new_id() for key in command.content.cast}
    adventure = renamed(Mark.CHARACTER, command.content, cast)
    _add_conditions(game, adventure.conditions)
    for key, member in adventure.cast.items():
        roster.enrol(game, Character(cast[key], "npc", **dict(member)))
    person_ids = {key: people.add(game, each) for key, each in adventure.people.items()}
    handout_ids = {key: handouts.add(game, each) for key, each in adventure.handouts.items()}
    plan_ids = {
        key: plans.save_plan(game, SavePlan(type="save_plan", content=plans.for_any_party(each)))["plan"]
        for key, each in adventure.plans.items()
    }
    scenario = scenarios.add(game, Scenario(name=adventure.name, notes=adventure.notes))
    for item in adventure.outline:
        outline.add(game, _with_ids(item, person_ids, handout_ids, plan_ids), scenario)
    brought = (*cast.values(), *person_ids.values(), *handout_ids.values(), *plan_ids.values())
    game.put(replace(game.state.scenarios[scenario], brought=brought))
    return {"scenario": scenario}


def _add_conditions(game: Game, brought: Iterable[Condition]) -> None:
    """A condition that the table already has keeps the table's own meaning."""
    known = effect_kinds.brought_by(game.settings, "attack")
    if not (new := {each.name: each for each in brought if each.name not in known}):
        return
    conditions = (*game.settings.conditions, *new.values())
    if len(conditions) > MAX_CONDITIONS:
        raise Refused(Reason.TOO_MANY, limit=MAX_CONDITIONS, what="condition")
    settings.change_settings(game, ChangeSettings(type="change_settings", settings=Settings(conditions=conditions)))


def _with_ids(item: Item, persons: Mapping[str, str], shown: Mapping[str, str], fights: Mapping[str, str]) -> Item:
    if isinstance(item, Scene):
        present, at_hand = (persons[key] for key in item.people), (shown[key] for key in item.handouts)
        return item.model_copy(update={"people": tuple(present), "handouts": tuple(at_hand)})
    return item.model_copy(update={"plan": fights[item.plan]}) if isinstance(item, PreparedEncounter) else item


def loose_ends(adventure: Adventure) -> Iterator[tuple[str, str]]:
    """Yields each field that names something which the adventure does not hold, with the name."""
    for part, each in (("people", adventure.people), ("plans", adventure.plans)):
        for key, content in each.items():
            yield from ((f"{part}.{key}", id_) for id_ in marked(Mark.CHARACTER, content) if id_ not in adventure.cast)
    for number, item in enumerate(adventure.outline, 1):
        if isinstance(item, Scene):
            yield from ((f"outline.{number}.people", id_) for id_ in item.people if id_ not in adventure.people)
            yield from ((f"outline.{number}.handouts", id_) for id_ in item.handouts if id_ not in adventure.handouts)
        elif isinstance(item, PreparedEncounter) and item.plan not in adventure.plans:
            yield f"outline.{number}.plan", item.plan


def adventure_of(state: State, scenario_id: str) -> Adventure:
    """It holds what the outline names, what its texts link to, and whatever came with the scenario's own file.

    Heroes stay behind, and so does all that has been played.
    """
    scenario = find(state.scenarios, scenario_id, "scenario")
    items = [item for each in in_order(state.outline, scenario.id) if (item := _as_it_stands(state, each.content))]
    scenes = [item for item in items if isinstance(item, Scene)]
    named = dict.fromkeys(
        (
            *scenario.brought,
            *(id_ for scene in scenes for id_ in (*scene.people, *scene.handouts)),
            *(item.plan for item in items if isinstance(item, PreparedEncounter)),
        )
    )
    persons = {id_: _with_only_an_npc(state, state.people[id_].content) for id_ in named if id_ in state.people}
    fights = {id_: _for_a_file(state, state.plans[id_].content) for id_ in named if id_ in state.plans}
    in_cast = (id_ for each in (*persons.values(), *fights.values()) for id_ in marked(Mark.CHARACTER, each))
    kept = (id_ for id_ in named if id_ in state.characters and not state.characters[id_].binned)
    cast = {id_: _member(state.characters[id_]) for id_ in (*kept, *in_cast)}
    written = (scenario.content, *items, *persons.values(), *fights.values(), *cast.values())
    texts = [getattr(each, field, "") for each in written for field in ("notes", "text")]
    shown = _with_those_linked(state, (id_ for id_ in named if id_ in state.handouts), texts)
    counts = {"cast": len(cast), "people": len(persons), "handouts": len(shown), "outline": len(items)}
    for field, count in counts.items():
        if count > MOST[field]:
            raise Refused(Reason.ADVENTURE_FULL, field=field, limit=MOST[field])
    return Adventure(
        name=scenario.content.name,
        notes=scenario.content.notes,
        cast=cast,
        people=persons,
        handouts={id_: state.handouts[id_].content for id_ in shown},
        plans=fights,
        conditions=_conditions_used(state, fights.values(), cast.values()),
        outline=tuple(items),
    )


def _for_a_file(state: State, plan: Plan) -> Plan:
    """An NPC in the bin would not enter the fight here, so it must not at another table."""
    cast = tuple(part for part in plan.cast if not state.characters[part.character].binned)
    return plans.as_it_would_strike(state.table.settings, plans.for_any_party(plan.model_copy(update={"cast": cast})))


def _conditions_used(state: State, fights: Iterable[Plan], cast: Iterable[CastMember]) -> tuple[Condition, ...]:
    used = {hazard.effect for plan in fights for hazard in plans.hazards_of(plan)}
    used |= {effect for member in cast for power in member.sheet.powers for effect in power.effects}
    return tuple(each for each in state.table.settings.conditions if each.name in used)


def _as_it_stands(state: State, item: Item) -> Item | None:
    """An item goes on naming what has been deleted, but a file must not."""
    if isinstance(item, Scene):
        present = tuple(id_ for id_ in item.people if id_ in state.people)
        at_hand = tuple(id_ for id_ in item.handouts if id_ in state.handouts)
        return item.model_copy(update={"people": present, "handouts": at_hand})
    return None if isinstance(item, PreparedEncounter) and item.plan not in state.plans else item


def _with_only_an_npc(state: State, person: Person) -> Person:
    character = state.characters.get(person.character or "")
    is_kept = character and character.kind == "npc" and not character.binned
    return person if is_kept else person.model_copy(update={"character": None})


def _member(npc: Character) -> CastMember:
    return CastMember(**{field: getattr(npc, field) for field in CastMember.model_fields})


def _with_those_linked(state: State, handout_ids: Iterable[str], texts: list[str]) -> list[str]:
    """A link names a handout, which may link to others. Of two with one name, the scenario's own is meant."""
    by_name = {_as_linked(each.content.name): each for each in sorted(state.handouts.values(), key=lambda h: h.order)}
    found = {id_: state.handouts[id_] for id_ in handout_ids}
    by_name |= {_as_linked(each.content.name): each for each in found.values()}
    unread = [*texts, *(each.content.text for each in found.values())]
    while unread:
        for name in _LINKED_NAME.findall(unread.pop()):
            if (linked := by_name.get(_as_linked(name))) and linked.id not in found:
                found[linked.id] = linked
                unread.append(linked.content.text)
    return sorted(found, key=lambda id_: found[id_].order)


def _as_linked(name: str) -> str:
    """As on the page, a name with no letter or digit is compared as typed."""
    return letters_of(name) or name.strip()
