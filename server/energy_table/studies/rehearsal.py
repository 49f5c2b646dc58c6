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
from energy_protocol.studies import Pairing, RehearsalLine, Unused
from energy_table.rules import engine, flow
from energy_table.rules.gm import fogging, prepared, results
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Objective
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.model.story import Stage
from energy_table.storage import fight_openings, state_json
from energy_table.studies import causes, replay, verdicts
from energy_table.studies.account import Account
from energy_table.studies.endings import Progress, is_over, winner
from energy_table.tables import computer
from energy_table.tactics.board import Board
from energy_table.tactics.computer import decide
from energy_table.values import replace
from energy_table.views.table import Views

STYLES: tuple[Style, ...] = get_args(Style)
MAX_ROUNDS = 30
MAX_STEPS = 20_000
GRACE_SECONDS = 1
_SEATS = {seat.id: seat for seat in (Seat("gm", "", "gm", "fitting"), Seat("heroes", "", "player", "fitting"))}


class Step(NamedTuple):
    state: State
    views: Views
    events: list[Event]
    is_stuck: bool = False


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
    fight = fight_openings.of(game.state)
    return replace(fight, characters=dict(sorted(fight.characters.items())), stage=Stage(), relationships={}, growth={})


def _revealed(objective: Objective) -> Objective:
    """The computer cannot find a secret out, so it is told of it from the start."""
    return replace(objective, terms=objective.terms.model_copy(update={"secret": False}))


def play_out(state: State, decider: computer.Decider) -> Iterator[Step]:
    """The fight stops when it is over, when it makes no more progress, or at the limit of rounds or of steps."""
    ids, views, progress = map("played{}".format, count()), Views(state), Progress(state)
    yield Step(state, views, [])
    last_round, is_stuck = state.fight.round + MAX_ROUNDS, False
    for now in range(2 * GRACE_SECONDS, 2 * GRACE_SECONDS * MAX_STEPS, 2 * GRACE_SECONDS):
        if is_over(state) or is_stuck or state.fight.round > last_round:
            return
        made = computer.decisions(state, views, computer.awaited(state), decider)
        optional = {prompt.id for prompt in state.asking.prompts if not prompt.blocks}
        needed = [each for each in made if not (isinstance(each, Pass) and each.prompt in optional)]
        command = computer.as_one(needed) if needed else flow.GoOn(window=state.asking.window)
        outcome = engine.apply(state, None, command, now, ids.__next__)
        state, views = outcome.state, Views(outcome.state, views)
        is_stuck = progress.has_stopped(state, views)
        yield Step(state, views, outcome.events, is_stuck)


def by_side(heroes: Style, npcs: Style) -> computer.Decider:
    def decider(board: Board, actor: str) -> ActorCommand | None:
        return decide(board, actor, heroes if board.side_of(actor) == "heroes" else npcs, may_push=True)

    return decider


def played(state: State, heroes: Style, npcs: Style) -> tuple[Pairing, Account]:
    account, is_stuck = Account(state), False
    for step in play_out(state, by_side(heroes, npcs)):
        account.note(step.state, step.events)
        state, is_stuck = step.state, step.is_stuck
    won = winner(state)
    result: Pairing = {
        "type": "pairing",
        "heroes": heroes,
        "npcs": npcs,
        "winner": won or "none",
        "ending": "decided" if won else "stalemate" if is_stuck else "cut_off",
        "rounds": account.rounds,
        "first_to_fall": account.falls[0].name if account.falls else None,
        "vigour": account.vigour_by_round(),
        "margin": verdicts.margin(state),
        "causes": causes.of(account),
    }
    if state.objectives:
        result["objectives"] = results.of_objectives(state, secret=False)
    if rescues := results.of_rescues(state):
        result["rescues"] = rescues
    return result, account


def report(state: State) -> Iterator[RehearsalLine]:
    """The searching style against itself comes first, because it is the best forecast."""
    present = [
        (c.side, state.character_of(c).sheet.rank)
        for c in state.combatants.values()
        if not c.out and state.takes_turns(c)
    ]
    balance = prepared.balance([*present, *prepared.ranks_of(state.characters, state.fight.waves)])
    yield {"type": "begun", "pairings": len(STYLES) ** 2, "digest": digest_of(state), "balance": balance}
    pairings, accounts = list[Pairing](), list[Account]()
    for heroes, npcs in product(reversed(STYLES), repeat=2):
        result, account = played(state, heroes, npcs)
        pairings.append(result)
        accounts.append(account)
        yield result
    used = {power for account in accounts for power in account.used}
    unused: list[Unused] = []
    for character in sorted(state.characters.values(), key=lambda character: character.sheet.name):
        if names := [power.name for power in character.sheet.powers if (character.id, power.name) not in used]:
            unused.append({"name": character.sheet.name, "powers": names})
    yield {
        "type": "ended",
        "unused": unused,
        "verdict": verdicts.of(pairings),
        "causes": causes.commonest(pairings),
        "roles": verdicts.roles(accounts),
    }


def digest_of(state: State) -> str:
    return hashlib.sha256(state_json.dump_state(state).encode()).hexdigest()[:16]


def report_from(snapshot: bytes) -> Iterator[RehearsalLine]:
    return report(state_json.load_state(snapshot.decode()))


def replay_from(snapshot: bytes, digest: str, *styles: Style) -> replay.EncodedReplay:
    state = state_json.load_state(snapshot.decode())
    if digest_of(state) != digest:
        raise Refused(Reason.STALE_REHEARSAL)
    steps = play_out(state, by_side(*styles))
    return replay.assembled(replay.Moment(step.views.of("gm"), step.events, 0) for step in steps)
