"""The map outside fights: laying it out, and its pawns. No rule limits a move here."""

from collections.abc import Iterable

from energy_protocol.base import Point, Visibility
from energy_protocol.commands import exploring as commands
from energy_protocol.commands.encounter import Entrance
from energy_protocol.commands.plans import Plan
from energy_protocol.exploring import PawnChanged
from energy_protocol.fog import FogStroke
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.campaign import sessions
from energy_table.rules.gm import fogging, map_transfer, prepared, waves
from energy_table.rules.mechanics import space
from energy_table.rules.model import sides
from energy_table.rules.model.characters import Character
from energy_table.rules.model.exploration import Exploration, Pawn
from energy_table.rules.model.fog import painted
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State, find
from energy_table.rules.table import permissions
from energy_table.values import replace


def explore(game: Game, command: commands.Explore) -> None:
    if game.state.encounter is not None:
        raise Refused(Reason.FIGHT_RUNNING)
    if command.plan:
        _lay_out(game, command.plan, find(game.state.plans, command.plan, "plan").content)
    elif command.image:
        map_transfer.clear(game)
        fogging.lay_picture(game, command.image, command.width_metres)
    game.state = replace(game.state, exploration=replace(game.state.exploration or Exploration(), open=True))
    if command.covered:
        fogging.set_fog(game, painted(None, [FogStroke(covers=True)], game.state.table.background_metres))
    first = next((each.at for each in map_transfer.standing(game.state) if each.side == "heroes"), None)
    _bring_the_party(game, space.shifted(first, 0, space.STEP) if first else (0, 0))
    sessions.put_away(game)
    game.tell({"type": "map_laid_out"})


def _lay_out(game: Game, plan_id: str, plan: Plan) -> None:
    if not plan.map:
        raise Refused(Reason.NO_MAP)
    map_transfer.clear(game)
    game.state = replace(
        game.state, exploration=Exploration(plan=plan_id, extras=plan.extras, objectives=plan.objectives)
    )
    fogging.lay_picture(game, plan.background, plan.width_metres, plan.fog)
    told = len(game.events)
    prepared.lay_ground(game, plan)
    del game.events[told:]  # The terrain is part of the map here, and is no news of its own.
    _bring_the_party(game, plan.heroes_at or (0, 0))
    for part in prepared.first_wave(game.state, prepared.sized_for(plan, len(prepared.party(game.state.characters)))):
        _put(game, waves.entrances(part.model_copy(update={"at": part.at or (0, 0)}), mapped=True), part.key)


def _bring_the_party(game: Game, at: Point) -> None:
    there = {each.character for each in game.state.pawns.values()}
    heroes = [each.id for each in prepared.party(game.state.characters) if each.id not in there]
    places = waves.around(at, len(heroes))
    _put(game, (Entrance(character=hero, at=place) for hero, place in zip(heroes, places, strict=True)))


def _put(game: Game, entrances: Iterable[Entrance], part: str | None = None) -> list[str]:
    ids, first = [], 1 + max((each.order for each in game.state.pawns.values()), default=0)
    for order, entrance in enumerate(entrances, first):
        if len(game.state.pawns) >= map_transfer.MAX_PAWNS:
            raise Refused(Reason.TOO_MANY, limit=map_transfer.MAX_PAWNS, what="pawn")
        character = game.state.characters[entrance.character]
        is_hero = character.kind == "hero"
        side = entrance.side or sides.USUAL[character.kind]
        visibility = "revealed" if is_hero else entrance.visibility or character.visibility
        ids.append(game.new_id())
        game.put(Pawn(ids[-1], character.id, order, entrance.at or (0, 0), side, visibility, entrance.size, part))
    return ids


def stop_exploring(game: Game, _: commands.StopExploring) -> None:
    _require_the_map(game.state)
    put_away(game)
    game.tell({"type": "map_put_away"})


def put_away(game: Game) -> None:
    if game.state.exploration and game.state.is_exploring:
        game.state = replace(game.state, exploration=replace(game.state.exploration, open=False))


def _require_the_map(state: State) -> None:
    if not state.is_exploring:
        raise Refused(Reason.FIGHT_RUNNING if state.encounter else Reason.NOT_EXPLORING)


def move_pawns(game: Game, command: commands.MovePawns) -> None:
    _require_the_map(game.state)
    pawns = [find(game.state.pawns, id_, "pawn") for id_ in command.pawns]
    if game.by_player and any(each.visibility == "hidden" or each.is_under(game.state.fog_mask) for each in pawns):
        raise Refused(Reason.NO_SUCH, what="pawn")
    for pawn in pawns:
        permissions.require_player(game.seat, game.state.characters[pawn.character])
    (x, y), (to_x, to_y) = pawns[0].at, command.to
    game.put(*(replace(each, at=space.shifted((to_x, to_y), each.at[0] - x, each.at[1] - y)) for each in pawns))


def add_pawn(game: Game, command: commands.AddPawn) -> Result:
    _require_the_map(game.state)
    character = game.state.characters[command.character]
    if character.binned or character.kind not in ("hero", "npc"):
        raise Refused(Reason.NO_SUCH, what="character")
    if character.kind == "hero":
        if command.hidden:
            raise Refused(Reason.NOT_AN_NPC)
        if command.count > 1 or any(each.character == character.id for each in game.state.pawns.values()):
            raise Refused(Reason.ALREADY_DONE)
    visibility = "hidden" if command.hidden else _when_shown(character)
    places = waves.around(command.at, command.count)
    ids = _put(game, (Entrance(character=character.id, at=at, visibility=visibility) for at in places))
    game.tell({"type": "pawn_changed", "name": character.public_name, "change": "added"})
    return {"pawns": ids}


def adjust_pawn(game: Game, command: commands.AdjustPawn) -> None:
    _require_the_map(game.state)
    pawn = find(game.state.pawns, command.pawn, "pawn")
    character = game.state.characters[pawn.character]
    news: PawnChanged = {"type": "pawn_changed", "name": character.public_name, "change": "removed"}
    if command.remove:
        game.remove(pawn)
        game.tell(news)
        return
    if command.hidden not in (None, pawn.visibility == "hidden"):
        if character.kind == "hero":
            raise Refused(Reason.NOT_AN_NPC)
        game.put(pawn := replace(pawn, visibility="hidden" if command.hidden else _when_shown(character)))
        game.tell({**news, "change": "hidden" if command.hidden else "shown"})
    if command.size and command.size != pawn.size:
        game.put(replace(pawn, size=command.size))
        game.tell({**news, "change": "resized"})


def _when_shown(character: Character) -> Visibility:
    return "masked" if character.visibility == "hidden" else character.visibility
