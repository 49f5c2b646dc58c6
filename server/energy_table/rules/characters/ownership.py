"""Whose hero is whose. An owner reads a hero's notes and whispers, so the GM decides who gets one with a past."""

from typing import Literal

from energy_protocol.commands.table import AnswerClaim, ClaimHero, GiveHero, ReleaseHero
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Record
from energy_table.rules.characters import record
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State, find, find_hero
from energy_table.rules.table import permissions
from energy_table.values import replace

_BLANK_RECORD = Record().model_dump()


def claim_hero(game: Game, command: ClaimHero) -> Result:
    assert game.seat is not None
    hero = game.state.characters[command.character]
    if hero.kind != "hero" or hero.seat not in (None, game.seat.id):
        raise Refused(Reason.NOT_YOURS)
    if hero.seat is None and game.by_player and _has_a_past(game.state, hero):
        game.put(replace(game.seat, claims=tuple(dict.fromkeys((*game.seat.claims, hero.id)))))
        return {"pending": True}
    _hand_over(game, hero, game.seat, "hero_claimed")
    return {}


def _has_a_past(state: State, hero: Character) -> bool:
    return not hero.fresh or bool(hero.lent_to) or record.for_export(state, hero).model_dump() != _BLANK_RECORD


def answer_claim(game: Game, command: AnswerClaim) -> None:
    hero, seat = game.state.characters[command.character], find(game.state.seats, command.seat, "seat")
    if hero.id not in seat.claims:
        raise Refused(Reason.STALE_PROMPT)
    if command.accept:
        _hand_over(game, hero, seat, "hero_given")
    else:
        game.put(_without_claim(seat, hero))


def give_hero(game: Game, command: GiveHero) -> None:
    hero = find_hero(game.state, command.character)
    if command.seat is None:
        _free(game, hero, "hero_taken_back")
        return
    seat = find(game.state.seats, command.seat, "seat")
    permissions.require_part(seat)
    _hand_over(game, hero, seat, "hero_given")


def release_hero(game: Game, command: ReleaseHero) -> None:
    assert game.seat is not None
    hero = find_hero(game.state, command.character)
    if hero.id in game.seat.claims:
        game.put(_without_claim(game.seat, hero))
        return
    permissions.require_owner(game.seat, hero)
    _free(game, hero, "hero_released" if hero.seat == game.seat.id else "hero_taken_back")


def drop_claims(game: Game, hero: Character) -> None:
    game.put(*(_without_claim(seat, hero) for seat in game.state.seats.values() if hero.id in seat.claims))


def _hand_over(game: Game, hero: Character, seat: Seat, how: Literal["hero_claimed", "hero_given"]) -> None:
    """A loan ends here, or the borrower would go on playing the new owner's hero and hearing their whispers."""
    if hero.seat != seat.id:
        game.put(replace(hero.owned_by(seat.id), fresh=False, lent_to=None))
        drop_claims(game, hero)
        game.tell({"type": how, "name": hero.sheet.name, "player": seat.name or None})


def _free(game: Game, hero: Character, how: Literal["hero_released", "hero_taken_back"]) -> None:
    if hero.seat is not None:
        game.put(hero.owned_by(None))
        game.tell({"type": how, "name": hero.sheet.name, "player": game.state.seats[hero.seat].name or None})


def _without_claim(seat: Seat, hero: Character) -> Seat:
    return replace(seat, claims=tuple(id_ for id_ in seat.claims if id_ != hero.id))
