"""This benchmark counts the searching style's signature moves and its wins in mirror fights, and times its moves.

Each seed is played from both sides. The seeds from 1,000 up are for tuning, and are never reported.
"""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from benchmarks import damage_only
from energy_content import load
from energy_protocol.commands.base import ActorCommand
from energy_table.rules.model.state import State
from energy_table.studies import endings, rehearsal
from energy_table.tactics.board import Board
from energy_table.tactics.computer import decide
from energy_table.values import replace
from tests.rules.staging import Fight, hero, npc
from tests.tactics.signatures import is_found

SEEDS = range(100)
FEWER_SEEDS = range(25)
CROWDED_SEEDS = range(10)
MOST_POWERS = 4


def drawn_powers(rng: Random) -> dict[str, dict[str, Any]]:
    """A fighter draws archetypes until it has a weapon and three powers. Half of the fighters reinforce one."""
    drawn: list[dict[str, Any]] = []
    while len(drawn) < MOST_POWERS - 1 or not any(each["category"] in ("off_c", "off_d") for each in drawn):
        variants = rng.choice(load().archetypes).variants
        more = [each.power("drawn").model_dump(mode="json") for each in rng.sample(variants, len(variants))]
        drawn = drawn[: MOST_POWERS - 1] + more[: max(1, MOST_POWERS - len(drawn))]
    reinforced = rng.randrange(2 * len(drawn))
    return {
        f"p{n}": each | {"id": f"p{n}", "is": each["category"], "modifier": int(n == reinforced)}
        for n, each in enumerate(drawn)
    }


def mirror(seed: int, a_side: int | None = None) -> State:
    """Each side has the same two to four combatants, of ranks 3 to 7, all shown. Every other fight is on a map."""
    rng, cast = Random(seed), dict[str, Any]()
    for number in range(a_side or rng.randint(2, 4)):
        rank = rng.randint(3, 7)
        energy = rank + rng.randint(-1, 2)
        stats, powers = (energy, rng.randint((energy + 1) // 2, energy), rank + rng.randint(-1, 2)), drawn_powers(rng)
        x, y = rng.randint(6, 14), 5 * number
        cast[f"hero{number}"] = hero(*stats, at=(-x, y) if seed % 2 else None, **powers)
        cast[f"npc{number}"] = npc(*stats, at=(x, y) if seed % 2 else None, **powers)
    state = Fight(**cast).state
    opened = {id_: replace(each, sheet_open=True) for id_, each in state.characters.items()}
    return rehearsal.staged(replace(state, characters=opened))


def results(opponent: Any, seed: int) -> list[str]:
    state, found = mirror(seed), []
    for searcher in ("heroes", "npcs"):

        def decider(board: Board, actor: str, searcher: str = searcher) -> ActorCommand | None:
            if board.side_of(actor) == searcher:
                return decide(board, actor, "searching")
            return damage_only.decide(board, actor) if opponent == "damage only" else decide(board, actor, opponent)

        *_, last = rehearsal.play_out(state, decider)
        winner = endings.winner(last.state)
        found.append("won" if winner == searcher else "drawn" if winner in (None, "none") else "lost")
    return found


def times_of_moves(seed: int) -> list[float]:
    times = []

    def decider(board: Board, actor: str) -> ActorCommand | None:
        began = time.thread_time()
        command = decide(board, actor, "searching")
        times.append(1000 * (time.thread_time() - began))
        return command

    for _ in rehearsal.play_out(mirror(seed, a_side=6), decider):
        pass
    return times


def main() -> None:
    """A refused move would end the run with its refusal."""
    missed = [each.name for each in load().archetypes for seed in FEWER_SEEDS if not is_found(each, seed)]
    staged = len(load().archetypes) * len(FEWER_SEEDS)
    print(f"Signature moves: {staged - len(missed)} of {staged} found; missed {dict(Counter(missed))}", flush=True)
    with ProcessPoolExecutor(2) as pool:
        for opponent, seeds in (("damage only", SEEDS), *((each, FEWER_SEEDS) for each in rehearsal.STYLES[:-1])):
            tally = Counter(each for both in pool.map(partial(results, opponent), seeds) for each in both)
            print(f"Against {opponent:12} {tally['won'] / tally.total():.1%} won {dict(tally)}", flush=True)
        times = sorted(each for fight in pool.map(times_of_moves, CROWDED_SEEDS) for each in fight)
    print(f"{len(times)} decisions among 12: p99 {times[len(times) * 99 // 100]:.0f} ms, longest {times[-1]:.0f} ms")
