"""Adding, copying and lending characters."""

from itertools import count

from energy_protocol.base import MAX_CHARACTERS, CharacterKind
from energy_protocol.commands import table as commands
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import NpcDetails, Record
from energy_table.rules.characters import editing, identity, record
from energy_table.rules.characters.quick import quick_sheet
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State, find
from energy_table.rules.table import permissions
from energy_table.values import replace

_LONGEST_STEM = 73  # This leaves room for a number within a name's 80 characters.


def add_character(game: Game, command: commands.AddCharacter) -> Result:
    if command.seat is None and not command.hero:
        details = command.npc or NpcDetails(count=command.count)
        return enrol(game, replace(_described(game, "npc", command), **dict(details)))
    if command.seat is not None:
        permissions.require_part(find(game.state.seats, command.seat, "seat"))
    return _enrol_hero(game, command, command.seat)


def quick_npc(game: Game, command: commands.QuickNpc) -> Result:
    return enrol(game, Character(game.new_id(), "npc", quick_sheet(command), count=command.count))


def create_hero(game: Game, command: commands.CreateHero) -> Result:
    assert game.seat is not None
    if game.by_player:
        editing.require_legal(game, command.sheet, command.record or Record())
    return _enrol_hero(game, command, game.seat.id)


def _described(game: Game, kind: CharacterKind, command: commands.AddCharacter | commands.CreateHero) -> Character:
    return Character(game.new_id(), kind, command.sheet, portrait=command.portrait, orders=command.orders)


def _enrol_hero(game: Game, command: commands.AddCharacter | commands.CreateHero, seat_id: str | None) -> Result:
    hero = replace(_described(game, "hero", command), seat=seat_id, fresh=seat_id is None and command.record is None)
    enrol(game, hero)
    if command.record is not None:
        record.from_import(game, hero, command.record)
    return {"character": hero.id}


def copy_character(game: Game, command: commands.CopyCharacter) -> Result:
    """A copy has the sheet, the portrait and the orders, but nothing that play has done to the original."""
    model = game.state.characters[command.character]
    sheet = model.sheet.model_copy(update={"name": command.name})
    if model.kind == "hero":  # Any player may take the copy, and would read what the original keeps secret.
        sheet = identity.masked(sheet)
    copy = Character(game.new_id(), model.kind, sheet, count=model.count, portrait=model.portrait, orders=model.orders)
    if model.kind == "npc":
        copy = replace(copy, alias=model.alias, notes=model.notes, visibility=model.visibility)
    return enrol(game, replace(copy, fresh=model.kind == "hero"))


def details_of(npc: Character) -> NpcDetails:
    return NpcDetails(count=npc.count, alias=npc.alias, notes=npc.notes, visibility=npc.visibility)


def free_name(state: State, kind: CharacterKind, name: str) -> str:
    """Other kinds and the bin are ignored, so that a hero's number tells its player of nobody secret."""
    taken = {each.sheet.name for each in state.characters.values() if each.kind == kind and not each.binned}
    numbered = (f"{name[:_LONGEST_STEM]} ({number})" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def enrol(game: Game, character: Character) -> Result:
    if len(game.state.characters) >= MAX_CHARACTERS:
        raise Refused(Reason.TOO_MANY, limit=MAX_CHARACTERS, what="character")
    game.put(character)
    if character.kind == "hero":
        game.tell({"type": "hero_joined", "name": character.sheet.name})
    return {"character": character.id}


def lend_character(game: Game, command: commands.LendCharacter) -> None:
    if command.seat is not None:
        permissions.require_part(find(game.state.seats, command.seat, "seat"))
    game.put(replace(game.state.characters[command.character], lent_to=command.seat))


def set_portrait(game: Game, command: commands.SetPortrait) -> None:
    character = game.state.characters[command.character]
    permissions.require_owner(game.seat, character)
    game.put(replace(character, portrait=command.image))


def set_orders(game: Game, command: commands.SetOrders) -> None:
    characters = [game.state.characters[id_] for id_ in command.characters]
    for character in characters:
        permissions.require_player(game.seat, character)
    game.put(*(replace(character, orders=command.orders) for character in characters))
