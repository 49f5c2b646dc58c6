"""Prepared encounters: rating their balance, and starting one."""

from collections.abc import Iterable, Iterator, Sequence

from energy_protocol.commands.encounter import AddTerrain, Entrance, StartEncounter
from energy_protocol.commands.plans import Part, Plan, PlannedExtra, StartPlan
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.view import Balance
from energy_table.rules.campaign import outline_results
from energy_table.rules.characters import states
from energy_table.rules.gm import cues, encounter, fight_names, fogging, map_transfer, objectives, waves
from energy_table.rules.gm.terrain import add_terrain
from energy_table.rules.mechanics import terrain
from energy_table.rules.model.characters import Character
from energy_table.rules.model.exploration import Pawn, Stroke
from energy_table.rules.model.game import Game
from energy_table.rules.model.sides import is_hostile
from energy_table.rules.model.state import State, find
from energy_table.values import replace

HEROES_EDGE_PERCENT = 20


def party(characters: dict[str, Character]) -> list[Character]:
    fit = (each for each in characters.values() if each.kind == "hero" and not each.binned and states.is_fit(each))
    return sorted(fit, key=lambda hero: (hero.sheet.name, hero.id))


def balance(ranks_by_side: Iterable[tuple[str, int]]) -> Balance:
    """A fight is even while the foes' ranks add up to no more than the heroes'. Neutrals count for neither side."""
    ranks = list(ranks_by_side)
    heroes = sum(rank for side, rank in ranks if side == "heroes")
    foes = sum(rank for side, rank in ranks if is_hostile(side))
    edge = heroes * (100 - HEROES_EDGE_PERCENT) // 100
    return {
        "heroes": heroes,
        "foes": foes,
        "edge": edge,
        "verdict": "edge" if foes <= edge else "even" if foes <= heroes else "hard",
    }


def ranks_of(characters: dict[str, Character], cast: Iterable[Part]) -> Iterator[tuple[str, int]]:
    for part in cast:
        if not (character := characters[part.character]).binned:
            yield part.side, character.sheet.rank * part.count


def balance_against(characters: dict[str, Character], plan: Plan, heroes: Sequence[Character]) -> Balance:
    cast = sized_for(plan, len(heroes)).cast
    return balance([*(("heroes", hero.sheet.rank) for hero in heroes), *ranks_of(characters, cast)])


def sized_for(plan: Plan, heroes: int) -> Plan:
    """Leaves out the parts that come only against more heroes. A table with no hero yet is taken to have one."""
    return plan.model_copy(update={"cast": tuple(part for part in plan.cast if part.min_heroes <= max(1, heroes))})


def start_plan(game: Game, command: StartPlan) -> Result:
    """Characters of the cast that have been put in the bin since the plan was saved are left out."""
    heroes = [hero.id for hero in party(game.state.characters)] if command.heroes is None else command.heroes
    plan = sized_for(find(game.state.plans, command.plan, "plan").content, len(heroes))
    explored = game.state.exploration if game.state.is_exploring else None
    is_laid_out = plan.map and explored is not None and explored.plan == command.plan
    if is_laid_out:
        pawns = (each for each in map_transfer.standing(game.state) if not _is_a_hero(game.state, each))
        others = [(map_transfer.entrance_of(each), each.part) for each in pawns]
    else:
        _make_way(game, plan)
        others = _entrances_with_keys(first_wave(game.state, plan), plan)
    others += _entrances_with_keys([_as_part(game, extra) for extra in plan.extras], plan)
    there = {each.character for each in game.state.pawns.values()}
    places = zip(heroes, waves.around(plan.heroes_at if plan.map else None, len(heroes)), strict=True)
    entrances = [Entrance(character=hero, at=None if hero in there else at) for hero, at in places]
    entrances += (entrance for entrance, _ in others)
    start = StartEncounter.model_construct(type="start_encounter", combatants=tuple(entrances), map=plan.map)
    result = encounter.start_encounter(game, start)
    outline_results.note_start(game, command.plan)
    newcomers = zip(result["combatants"][len(heroes) :], others, strict=True)
    game.put(*(replace(game[id_], part=key) for id_, (_, key) in newcomers))
    later = tuple(part.model_copy(update={"cue": None}) for part in _cast(game.state, plan, None) if part.round > 1)
    game.set_encounter(replace(game.state.fight, waves=later))
    if not is_laid_out:
        lay_ground(game, plan)
    ids = {each.key or "": objectives.add(game, each.name, each.needed, each) for each in plan.objectives}
    for cue in plan.cues:
        cues.add(game, cues.with_objectives(cue, ids), _cast(game.state, plan, cue.key) if cue.key else [])
    fight_names.name_after_plan(game, plan.name)
    return result


def _cast(state: State, plan: Plan, cue: str | None) -> list[Part]:
    """Returns the parts that wait for this cue, or for none. A part whose cue has been deleted waits for none."""
    keys = {each.key for each in plan.cues}
    present = (part for part in plan.cast if not state.characters[part.character].binned)
    return [part for part in present if (part.cue if part.cue in keys else None) == cue]


def _entrances_with_keys(parts: list[Part], plan: Plan) -> list[tuple[Entrance, str | None]]:
    return [(each, part.key) for part in parts for each in waves.entrances(part, mapped=plan.map)]


def _as_part(game: Game, extra: PlannedExtra) -> Part:
    character = encounter.enrol_extra(game, extra.kind, extra.name, extra.vigour, extra.face)
    fields = extra.model_dump(include={"count", "at", "size", "key"})
    return Part(character=character, visibility="revealed", side="neutral", **fields)


def _is_a_hero(state: State, pawn: Pawn) -> bool:
    return state.characters[pawn.character].kind == "hero"


def _make_way(game: Game, plan: Plan) -> None:
    """A plan with the picture that is being explored is another fight in the same place: heroes and fog stay."""
    state = game.state
    if state.encounter is not None:
        raise Refused(Reason.FIGHT_RUNNING)
    picture = (state.table.background, state.table.background_metres)
    if plan.map and plan.background and state.is_exploring and picture == (plan.background, plan.width_metres):
        map_transfer.clear(game, keeping=(each for each in state.pawns.values() if _is_a_hero(state, each)))
        return
    map_transfer.clear(game)
    if plan.map:
        fogging.lay_picture(game, plan.background, plan.width_metres, plan.fog)


def first_wave(state: State, plan: Plan) -> list[Part]:
    return [part for part in _cast(state, plan, None) if part.round == 1]


def lay_ground(game: Game, plan: Plan) -> None:
    if plan.map:
        game.put(*(Stroke(game.new_id(), stroke.points) for stroke in plan.strokes))
    for element in plan.terrain:
        # A stored plan may hold a wall of no length. It comes in undrawn, so that the fight can still start.
        shape = None if terrain.has_no_length(element.shape) else element.shape
        fields = element.model_dump(exclude={"key", "inside", "shape"})
        add_terrain(game, AddTerrain(type="add_terrain", shape=shape, **fields))
