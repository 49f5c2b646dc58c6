"""A rehearsal plays an encounter to its end, with the real rules and a style for each side. It is deterministic."""

import hashlib
from collections.abc import Iterator
from itertools import count, product
from typing import NamedTuple, get_args

from energy_protocol.commands.answers import Pass
from energy_protocol.commands.base import ActorCommand
from energy_protocol.commands.plans import StartPlan
from energy_protocol.events import Event
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Style
from energy_protocol.studies import Pairing, RehearsalLine, Unused, Winner
from energy_table.rules import engine, flow
from energy_table.rules.gm import fogging, prepared, results
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Objective
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import Seat, State
from energy_table.rules.model.story import Stage
from energy_table.storage import openings, state_json
from energy_table.studies import replay
from energy_table.tables import computer
from energy_table.tactics.board import Board
from energy_table.tactics.computer import decide
from energy_table.values import replace
from energy_table.views.table import Views

STYLES: tuple[Style, ...] = get_args(Style)
MAX_ROUNDS = 30
ROUNDS_OF_STALEMATE = 5
MAX_STEPS = 20_000
GRACE_SECONDS = 1
_PROGRESS = ("moved", "combatant_added", "objective_changed")
_SEATS = {seat.id: seat for seat in (Seat("gm", "", "gm", "fitting"), Seat("heroes", "", "player", "fitting"))}


class Step(NamedTuple):
    state: State
    views: Views
    events: list[Event]


def staged(state: State, plan: str | None = None, party: tuple[str, ...] | None = None) -> State:
    """The heroes go to one player's seat, so that they see no more than players do. The NPCs go to the GM's."""
    characters = {
        id_: replace(each, seat="heroes" if each.kind == "hero" else None, lent_to=None, tactic=None)
        for id_, each in state.characters.items()
    }
    settings = state.table.settings.model_copy(update={"reaction_grace_seconds": GRACE_SECONDS, "foresight": False})
    table = replace(state.table, settings=settings)
    state = replace(state, table=table, seats=_SEATS, keys={}, characters=characters, challenges={})
    ids = map("staged{}".format, count())
    if plan:
        cleared = replace(state, encounter=None, combatants={}, effects={}, terrain={}, objectives={}, exploration=None)
        start = StartPlan(type="start_plan", plan=plan, heroes=party)
        state = engine.apply(cleared, None, start, 0, ids.__next__).state
    if state.encounter is None:
        raise Refused(Reason.NO_FIGHT)
    state = replace(state, encounter=replace(state.encounter, opposition=None))
    state = replace(state, objectives={id_: _revealed(each) for id_, each in state.objectives.items()})
    game = Game(
        replace(state, asking=replace(state.asking, prompts=(), holding=(), opened_at=0)), None, 0, ids.__next__
    )
    fogging.set_fog(game, None)  # There is no GM to uncover the map.
    flow.ask_again(game)
    # The digest is taken of what is left, so nothing stays that an edit could change without changing the fight.
    fight = openings.of(game.state)
    return replace(fight, characters=dict(sorted(fight.characters.items())), stage=Stage(), relationships={}, growth={})


def _revealed(objective: Objective) -> Objective:
    """The computer cannot find a secret out, so it is told of it from the start."""
    return replace(objective, terms=objective.terms.model_copy(update={"secret": False}))


def winner(state: State) -> Winner | None:
    """There is no winner while two sides can still fight. Any side other than the heroes' counts as the NPCs."""
    if any(objective.loses_the_fight for objective in state.objectives.values()):
        return "npcs"
    sides = {c.side for c in state.combatants.values() if not c.out and state.takes_turns(c)}
    sides = (sides | {part.side for part in state.fight.certain_waves}) - {"neutral"}
    if "heroes" not in sides:
        return "npcs" if sides else "none"
    return "heroes" if len(sides) == 1 else None


def _is_over(state: State) -> bool:
    """Heroes who have beaten their foes still have the objectives to see to, and the last blasts to face."""
    won = winner(state)
    has_more = any(each.is_open for each in state.objectives.values()) or _is_under_fire(state)
    return won is not None and not (won == "heroes" and has_more)


def _is_under_fire(state: State) -> bool:
    return any(isinstance(frame, Action) and frame.actor is None for frame in state.fight.stack)


def _awaits_something(state: State) -> bool:
    counting_down = any(each.is_open and each.terms.deadline_round for each in state.objectives.values())
    return counting_down or bool(state.fight.certain_waves)


def play_out(state: State, decider: computer.Decider) -> Iterator[Step]:
    """The fight stops when a side wins, or once nobody has been hurt or has moved for some rounds."""
    ids, views, last_change = map("played{}".format, count()), Views(state), state.fight.round
    yield Step(state, views, [])
    last_round = state.fight.round + MAX_ROUNDS
    for now in range(2 * GRACE_SECONDS, 2 * GRACE_SECONDS * MAX_STEPS, 2 * GRACE_SECONDS):
        quiet = state.fight.round - last_change > ROUNDS_OF_STALEMATE and not _awaits_something(state)
        if _is_over(state) or quiet or state.fight.round > last_round:
            return
        made = computer.decisions(state, views, computer.awaited(state), decider)
        optional = {prompt.id for prompt in state.asking.prompts if not prompt.blocks}
        needed = [each for each in made if not (isinstance(each, Pass) and each.prompt in optional)]
        command = computer.as_one(needed) if needed else flow.GoOn(window=state.asking.window)
        outcome = engine.apply(state, None, command, now, ids.__next__)
        state, views = outcome.state, Views(outcome.state, views)
        if any("damage" in event or event["type"] in _PROGRESS for event in outcome.events):
            last_change = state.fight.round
        yield Step(state, views, outcome.events)


def by_side(heroes: Style, npcs: Style) -> computer.Decider:
    def decider(board: Board, actor: str) -> ActorCommand | None:
        board.may_push = True
        return decide(board, actor, heroes if board.side_of(actor) == "heroes" else npcs)

    return decider


def pairing(state: State, heroes: Style, npcs: Style, used: set[tuple[str, str]]) -> Pairing:
    """This plays one fight, and adds each power that was used to `used`, as a character and a name."""
    vigour, first, played = [_vigour(state)], None, state.fight.round
    for step in play_out(state, by_side(heroes, npcs)):
        for event in step.events:
            if event["type"] == "round_started" and not _is_over(step.state):
                vigour.append(_vigour(step.state))
            elif event["type"] == "knocked_out" and not _is_an_extra(step.state, event["subject"]["id"]):
                first = first or event["subject"]["name"]
            elif (
                (event["type"] == "action_declared" or event["type"] == "defence_raised")
                and event["subject"]
                and "power" in event
            ):
                used.add((state.combatants[event["subject"]["id"]].character, event["power"]))
        played, state = state.fight.round, step.state
    if _is_over(state):
        vigour.append(_vigour(state))
    result: Pairing = {
        "type": "pairing",
        "heroes": heroes,
        "npcs": npcs,
        "winner": winner(state) or "none",
        "rounds": played,
        "first_to_fall": first,
        "vigour": vigour,
    }
    if state.objectives:
        result["objectives"] = results.of_objectives(state, secret=False)
    if rescues := results.of_rescues(state):
        result["rescues"] = rescues
    return result


def _is_an_extra(state: State, combatant_id: str) -> bool:
    return state.is_extra(state.combatants[combatant_id])


def _vigour(state: State) -> tuple[int, int]:
    fighters = [c for c in state.combatants.values() if state.takes_turns(c) and c.side != "neutral"]
    heroes = sum(fighter.vigour for fighter in fighters if fighter.side == "heroes")
    return heroes, sum(fighter.vigour for fighter in fighters) - heroes


def report(state: State) -> Iterator[RehearsalLine]:
    """The searching style against itself comes first, because it is the best forecast."""
    present = [
        (c.side, state.character_of(c).sheet.rank)
        for c in state.combatants.values()
        if not c.out and state.takes_turns(c)
    ]
    balance = prepared.balance([*present, *prepared.ranks_of(state.characters, state.fight.waves)])
    yield {"type": "begun", "pairings": len(STYLES) ** 2, "digest": _digest(state), "balance": balance}
    used: set[tuple[str, str]] = set()
    for heroes, npcs in product(reversed(STYLES), repeat=2):
        yield pairing(state, heroes, npcs, used)
    unused: list[Unused] = []
    for character in sorted(state.characters.values(), key=lambda character: character.sheet.name):
        if names := [power.name for power in character.sheet.powers if (character.id, power.name) not in used]:
            unused.append({"name": character.sheet.name, "powers": names})
    yield {"type": "ended", "unused": unused}


def _digest(state: State) -> str:
    return hashlib.sha256(state_json.dump_state(state).encode()).hexdigest()[:16]


def report_from(snapshot: bytes) -> Iterator[RehearsalLine]:
    return report(state_json.load_state(snapshot.decode()))


def replay_from(snapshot: bytes, digest: str, *styles: Style) -> replay.EncodedReplay:
    state = state_json.load_state(snapshot.decode())
    if _digest(state) != digest:
        raise Refused(Reason.STALE_REHEARSAL)
    steps = play_out(state, by_side(*styles))
    return replay.assembled(replay.Moment(step.views.of("gm"), step.events, 0) for step in steps)
