"""A character's record: what play does to it, beside its sheet."""

from typing import Any

from energy_protocol.commands.campaign import AdjustCharacter
from energy_protocol.events import Cause, RecordChanged
from energy_protocol.sheet import EXPERIENCE_A_POINT, MAX_STEPS, Bond, Gain, Record, Step
from energy_table.rules.characters import budget, states
from energy_table.rules.model.characters import Character, Growth, Relationship
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State
from energy_table.values import replace

_SCALARS = tuple(name for name in Record.model_fields if name not in ("relationships", "growth"))
_LOGGED = tuple(name for name in _SCALARS if name not in ("starting_rank", "points_in_rank", "notes", "lifestyle"))
_POINTS_MADE = {"heroic_xp": "hero_points_gained", "skill_xp": "skill_points_gained"}


def update(game: Game, character: Character) -> None:
    old = game.state.characters[character.id]
    game.put(character)
    fit_combatants(game, old, character)


def fit_combatants(game: Game, old: Character, character: Character) -> None:
    """When a maximum falls, the character's combatants come down to it. When it rises they keep what they have."""
    for combatant in game.state.combatants.values():
        if combatant.character != character.id or combatant.copy:
            continue
        if states.energy(character) < states.energy(old):
            game.put(replace(combatant, reserve=min(combatant.reserve, states.energy(character))))
        if states.max_vigour(character) < states.max_vigour(old):
            game.put(replace(game[combatant.id], vigour=min(combatant.vigour, states.max_vigour(character))))


def change(game: Game, character: Character, cause: Cause) -> RecordChanged:
    """Updates the character, and emits an event with what changed and why. The caller may add to the event."""
    old = game.state.characters[character.id]
    update(game, character)
    event = difference(old, character, cause)
    game.tell(event)
    return event


def difference(old: Character, character: Character, cause: Cause) -> RecordChanged:
    pairs = {name: (getattr(old, name), getattr(character, name)) for name in _LOGGED}
    event: RecordChanged = {
        "type": "record_changed" if character.kind == "hero" else "npc_record_changed",
        "name": character.sheet.name,
        "cause": cause,
        "changes": {name: pair for name, pair in pairs.items() if pair[0] != pair[1]},
    }
    if unspent := {
        name: pair for name in _POINTS_MADE if len(set(pair := (_left(old, name), _left(character, name)))) > 1
    }:
        event["unspent"] = unspent
    return event


def _left(character: Character, experience: str) -> int:
    return budget.unspent_experience(getattr(character, experience), getattr(character, _POINTS_MADE[experience]))


def adjust_character(game: Game, command: AdjustCharacter) -> None:
    old = game.state.characters[command.character]
    given: dict[str, Any] = {name: value for name, value in command if name in _SCALARS and value is not None}
    lost = _points_lost(old, given)
    given |= {each.what: each.after for each in lost}
    character = replace(old, **given)
    if lost:
        character = replace(character, points_in_rank=min(old.points_in_rank, character.hero_points_gained))
        note_growth(game, old.id, lost)
    if command.injury is not None:
        character = replace(character, was_incapacitated=command.injury == "incapacitated")
    if character != old:
        event = change(game, character, "correction")
        if command.lifestyle is not None:
            event["changes"]["lifestyle"] = (lifestyle(old), command.lifestyle)


def _points_lost(character: Character, corrected: dict[str, Any]) -> list[Gain]:
    """Points go with the experience that they were made from. What they have bought stays on the sheet."""
    return [
        Gain(what=points, before=getattr(character, points), after=paid_for)
        for experience, points in _POINTS_MADE.items()
        if experience in corrected
        and (paid_for := corrected[experience] // EXPERIENCE_A_POINT) < getattr(character, points)
    ]


def lifestyle(character: Character) -> int:
    """A character keeps the lifestyle bought at creation until the GM changes it."""
    return character.sheet.lifestyle if character.lifestyle is None else character.lifestyle


def note_growth(game: Game, character_id: str, gains: list[Gain]) -> None:
    """A hero keeps as many steps as its file can hold, and forgets the oldest."""
    own = [each for each in game.state.growth.values() if each.character == character_id]
    if len(own) >= MAX_STEPS:
        game.remove(min(own, key=lambda each: each.order))
    order = 1 + max((each.order for each in own), default=0)
    step = Step(session=game.state.calendar.session, gains=tuple(gains))
    game.put(Growth(game.new_id(), character_id, order, step))


def steps(growth: dict[str, Growth], character_id: str) -> list[Step]:
    """An imported step belongs to none of this table's game sessions, so it is shown under session 0."""
    own = _growth_of(growth, character_id)
    return [each.step.model_copy(update={"session": 0}) if each.imported else each.step for each in own]


def _growth_of(growth: dict[str, Growth], character_id: str) -> list[Growth]:
    own = (each for each in growth.values() if each.character == character_id)
    return sorted(own, key=lambda each: (each.order, each.id))


def for_export(state: State, hero: Character) -> Record:
    """Returns the record as it is exported in a hero's file."""
    bonds = sorted(
        (r for r in state.relationships.values() if r.character == hero.id), key=lambda r: (r.by_gm, r.name, r.score)
    )
    return Record.model_construct(
        **{name: getattr(hero, name) for name in _SCALARS},
        relationships=tuple(Bond(name=bond.name, score=bond.score, by_gm=bond.by_gm) for bond in bonds),
        growth=tuple(each.step for each in _growth_of(state.growth, hero.id)),
    )


def from_import(game: Game, hero: Character, past: Record) -> None:
    """A record that a player imports cannot be verified, so the journal shows the GM what it holds."""
    arrived = replace(hero, **{name: getattr(past, name) for name in _SCALARS})
    if game.by_player and (past.lifestyle is not None or any(getattr(arrived, n) != getattr(hero, n) for n in _LOGGED)):
        event = change(game, arrived, "arrival")
        if lifestyle(arrived) != lifestyle(hero):
            event["changes"]["lifestyle"] = (lifestyle(hero), lifestyle(arrived))
    game.put(arrived)
    game.put(*(Relationship(game.new_id(), hero.id, bond.name, bond.score, bond.by_gm) for bond in past.relationships))
    game.put(*(Growth(game.new_id(), hero.id, order, step, imported=True) for order, step in enumerate(past.growth, 1)))


def has_been_played(character: Character) -> bool:
    return character.kind == "hero" and bool(character.heroic_xp or character.skill_xp)
