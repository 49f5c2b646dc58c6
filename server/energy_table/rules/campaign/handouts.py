"""Preparing handouts, showing them, and taking them back.

A shelf belongs to a hero: whoever owns or borrows the hero reads it. What was shown to everyone is on every shelf.
"""

from collections.abc import Iterable

from energy_protocol.commands import handouts as commands
from energy_protocol.commands.story import Scene
from energy_protocol.frames import Result
from energy_protocol.handouts import HandoutShown
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.campaign import sessions
from energy_table.rules.model import audience, merging
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.handouts import KeptHandout, Showing
from energy_table.rules.model.memory import Calendar
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State, find, find_hero
from energy_table.values import replace


def save(game: Game, command: commands.SaveHandout) -> Result:
    if command.handout is None:
        made = add(game, command.content)
        if command.restores and command.restores not in game.state.handouts:
            _relink(game, command.restores, made)
        return {"handout": made}
    kept = find(game.state.handouts, command.handout, "handout")
    content = merging.edited(command.base, command.content, kept.content)
    if content != kept.content:
        game.put(replace(kept, content=content, revision=kept.revision + 1))
    return {"handout": kept.id}


def add(game: Game, content: commands.Handout) -> str:
    others = game.state.handouts.values()
    if len(others) >= commands.MAX_HANDOUTS:
        raise Refused(Reason.TOO_MANY, limit=commands.MAX_HANDOUTS, what="handout")
    kept = KeptHandout(game.new_id(), content, max((each.order for each in others), default=0) + 1)
    game.put(kept)
    return kept.id


def _relink(game: Game, old: str, new: str) -> None:
    def swapped(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if each == old else each for each in ids)

    for item in game.state.outline.values():
        if isinstance(scene := item.content, Scene) and old in scene.handouts:
            content = scene.model_copy(update={"handouts": swapped(scene.handouts)})
            game.put(replace(item, content=content, revision=item.revision + 1))
    scenarios = game.state.scenarios.values()
    game.put(*(replace(each, brought=swapped(each.brought)) for each in scenarios if old in each.brought))


def delete(game: Game, command: commands.DeleteHandout) -> None:
    kept = find(game.state.handouts, command.handout, "handout")
    if kept.shown:
        take_back(game, commands.TakeBackHandout(type="take_back_handout", handout=kept.id))
    game.remove(kept)


def show(game: Game, command: commands.ShowHandout) -> None:
    """It is accepted even if the heroes have it already, or a player could find out who else was shown it."""
    state, kept = game.state, game.state.handouts.get(command.handout)
    if kept is None or (game.seat and not may_read(state, game.seat, kept)):
        raise Refused(Reason.NO_SUCH, what="handout")
    by = _passer(state, game.seat, kept) if game.seat and game.by_player else None
    content = kept.content
    event = HandoutShown(
        type="handout_shown", handout=kept.id, name=content.name, text=content.text, image=content.image
    )
    if content.face:
        event["face"] = content.face
    if by:
        event["by"] = by
    if command.to is None:
        game.put(*(replace(each, on_stage_in=None) for each in state.handouts.values() if each.on_stage_in))
        game.put(replace(kept, to_all=Showing(None, game.now, by), on_stage_in=scene_of(state.calendar)))
        if not game.by_player:
            sessions.put_away(game)
    else:
        heroes = [_hero(state, id_) for id_ in dict.fromkeys(command.to)]
        earlier = (each for each in kept.to_heroes if each.hero not in command.to)
        added = (Showing(hero.id, game.now, by, alone=len(heroes) == 1) for hero in heroes)
        game.put(replace(kept, to_heroes=(*earlier, *added)))
        game.put(*(replace(hero, fresh=False) for hero in heroes if hero.fresh))
        event["to"] = [hero.sheet.name for hero in heroes]
        _tell_only(game, heroes)
    game.tell(event)


def take_back(game: Game, command: commands.TakeBackHandout) -> None:
    kept = find(game.state.handouts, command.handout, "handout")
    taken = [each for each in kept.to_heroes if command.heroes is None or each.hero in command.heroes]
    left = replace(kept, to_heroes=tuple(each for each in kept.to_heroes if each not in taken))
    if command.heroes is None and kept.is_public:
        game.put(replace(left, to_all=None, on_stage_in=None))
    elif not taken:
        raise Refused(Reason.ALREADY_DONE)
    else:
        game.put(left)
        characters = game.state.characters
        _tell_only(game, (characters[each.hero] for each in taken if each.hero in characters))
    game.tell({"type": "handout_taken_back", "handout": kept.id, "name": kept.content.name})


def put_away(game: Game, command: commands.PutAwayHandout) -> None:
    kept = find(game.state.handouts, command.handout, "handout")
    if kept.on_stage_in != scene_of(game.state.calendar):
        raise Refused(Reason.ALREADY_DONE)
    game.put(replace(kept, on_stage_in=None))
    game.tell({"type": "handout_put_away", "handout": kept.id, "name": kept.content.name})


def scene_of(calendar: Calendar) -> tuple[int, int, int]:
    return calendar.scenario, calendar.session, calendar.scene


def readers_of(hero: Character) -> tuple[str, ...]:
    """Returns the seats that read this hero's shelf."""
    return () if hero.binned else tuple(filter(None, (hero.seat, hero.lent_to)))


def may_read(state: State, seat: Seat | None, kept: KeptHandout) -> bool:
    """With no seat, it is a player without a hero."""
    return kept.is_public or (seat is not None and (seat.runs_the_game or _holder(state, seat, kept) is not None))


def _holder(state: State, seat: Seat, kept: KeptHandout) -> Character | None:
    heroes = (state.characters[each.hero] for each in kept.shown if each.hero in state.characters)
    return next((hero for hero in heroes if seat.id in readers_of(hero)), None)


def _passer(state: State, seat: Seat, kept: KeptHandout) -> str:
    holder = _holder(state, seat, kept)
    return holder.sheet.name if holder else seat.name


def _hero(state: State, character_id: str) -> Character:
    character = find_hero(state, character_id)
    if character.binned:
        raise Refused(Reason.NO_SUCH, what="character")
    return character


def _tell_only(game: Game, heroes: Iterable[Character]) -> None:
    game.audience = audience.ANY_GM
    if game.seat and game.by_player:
        game.audience |= audience.person(game.seat)
    for hero in heroes:
        if not hero.binned:
            game.audience |= audience.hero(hero)
