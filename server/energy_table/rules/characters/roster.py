"""Adding, changing and handing out characters."""

from dataclasses import replace

from energy_protocol.commands import table as commands
from energy_protocol.commands.encounter import AdjustCharacter
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Sheet
from energy_table.rules import access
from energy_table.rules.characters import budget, states
from energy_table.rules.characters.quick import quick_sheet
from energy_table.rules.game import Game
from energy_table.rules.state import Character, find

MAX_CHARACTERS = 2000


def add_character(game: Game, command: commands.AddCharacter) -> Result:
    if command.seat is None and not command.hero:
        return enrol(game, Character(game.new_id(), "npc", command.sheet, count=command.count))
    if command.seat is not None:
        find(game.state.seats, command.seat, "seat")
    return enrol(game, Character(game.new_id(), "hero", command.sheet, command.seat))


def quick_npc(game: Game, command: commands.QuickNpc) -> Result:
    return enrol(game, Character(game.new_id(), "npc", quick_sheet(command), count=command.count))


def create_hero(game: Game, command: commands.CreateHero) -> Result:
    assert game.seat is not None
    _require_legal(game, command.sheet)
    return enrol(game, Character(game.new_id(), "hero", command.sheet, game.seat.id))


def enrol(game: Game, character: Character) -> Result:
    if len(game.state.characters) >= MAX_CHARACTERS:
        raise Refused(Reason.TOO_MANY, limit=MAX_CHARACTERS, what="character")
    game.put(character)
    if character.kind == "hero":
        game.tell({"type": "hero_joined", "name": character.sheet.name})
    return {"character": character.id}


def claim_hero(game: Game, command: commands.ClaimHero) -> None:
    assert game.seat is not None
    hero = game.state.characters[command.character]
    if hero.kind != "hero" or hero.seat not in (None, game.seat.id):
        raise Refused(Reason.NOT_YOURS)
    game.put(replace(hero, seat=game.seat.id))


def give_hero(game: Game, command: commands.GiveHero) -> None:
    hero = game.state.characters[command.character]
    if hero.kind != "hero":
        raise Refused(Reason.NOT_A_HERO)
    if command.seat is not None:
        find(game.state.seats, command.seat, "seat")
    game.put(replace(hero, seat=command.seat))


def edit_character(game: Game, command: commands.EditCharacter) -> None:
    character = game.state.characters[command.character]
    access.require_owner(game.seat, character)
    sheet = character.sheet.model_copy(update={name: value for name, value in command.sheet if value is not None})
    if game.by_player and sheet.model_copy(update=_looks(character.sheet)) != character.sheet:
        if _is_fighting(game, character):
            raise Refused(Reason.SHEET_IN_FIGHT)
        _require_legal(game, sheet)
    count = command.count if command.count and character.kind != "hero" else character.count
    update(game, replace(character, sheet=sheet, count=count))


def _looks(sheet: Sheet) -> dict[str, object]:
    """What a player may change at any time."""
    return {"name": sheet.name, "emblem": sheet.emblem}


def adjust_character(game: Game, command: AdjustCharacter) -> None:
    character = game.state.characters[command.character]
    for name in ("stress", "savings", "injury", "exhausted"):
        value = getattr(command, name)
        if value is not None and value != getattr(character, name):
            character = replace(character, **{name: value})
            game.tell(
                {
                    "type": "hero_adjusted" if character.kind == "hero" else "npc_adjusted",
                    "name": character.sheet.name,
                    "field": name,
                    "value": value,
                }
            )
    update(game, character)


def update(game: Game, character: Character) -> None:
    """When a maximum falls, the character's combatants come down to it. When it rises they keep what they have."""
    old = game.state.characters[character.id]
    game.put(character)
    for combatant in game.state.combatants.values():
        if combatant.character != character.id:
            continue
        if states.energy(character) < states.energy(old):
            game.put(replace(combatant, reserve=min(combatant.reserve, states.energy(character))))
        if states.max_vigour(character) < states.max_vigour(old):
            game.put(replace(game[combatant.id], vigour=min(combatant.vigour, states.max_vigour(character))))


def set_portrait(game: Game, command: commands.SetPortrait) -> None:
    character = game.state.characters[command.character]
    access.require_owner(game.seat, character)
    game.put(replace(character, portrait=command.image))


def bin_character(game: Game, command: commands.BinCharacter) -> None:
    character = game.state.characters[command.character]
    if command.binned and _is_fighting(game, character):
        raise Refused(Reason.ALREADY_IN_FIGHT)
    game.put(replace(character, binned=command.binned))


def set_orders(game: Game, command: commands.SetOrders) -> None:
    assert game.seat is not None
    for character_id in command.characters:
        if not access.sees_character(game.state, game.seat, character_id):
            raise Refused(Reason.NO_SUCH, what="character")
        character = game.state.characters[character_id]
        access.require_owner(game.seat, character)
        game.put(replace(character, orders=command.orders))


def _is_fighting(game: Game, character: Character) -> bool:
    return any(combatant.character == character.id for combatant in game.state.combatants.values())


def _require_legal(game: Game, sheet: Sheet) -> None:
    if game.by_player and (problems := budget.check(sheet, game.settings.hero_rank)["problems"]):
        raise Refused(Reason.ILLEGAL_SHEET, problems=problems)
