"""A rough copy of a fight, cheap enough to play out for each move that the searching style weighs.

It knows tokens, standing defence, reinforcement and halves, and nothing of distance: it only ranks moves. What is
legal, and what it costs, still comes from the offers. The weights were tuned on other seeds than the benchmark's.
"""

from collections.abc import Callable
from operator import attrgetter

from benchmarks.damage_only.board import Fighter, tokens_to_knock_out
from energy_table.sums.attack import margin
from energy_table.sums.defence import worn
from energy_table.sums.strength import with_bonus

ROUNDS_AHEAD = 3
WORTH_OF_THIS_ROUND = 0.3  # The last round played out has a weight of 1.
WORTH_OF_STANDING = 1.5  # Not being out is worth this much vigour for each point of Recovery.
WORTH_OF_A_TOKEN = 0.4
_FIELDS = attrgetter(*Fighter.__slots__)


class Sketch:
    """`side` blocks all that it can. So do its foes, unless they are `reckless`: they then defend only to stay up."""

    __slots__ = ("fighters", "reckless", "side")

    def __init__(self, fighters: dict[str, Fighter], side: str, *, reckless: bool) -> None:
        self.fighters = {id_: Fighter(*_FIELDS(fighter)) for id_, fighter in fighters.items()}
        self.side, self.reckless = side, reckless

    def played_out(self, queue: list[str]) -> float:
        """`queue` holds those who are still to act in this round."""
        everyone = list(self.fighters.values())
        foes = {each: [f for f in everyone if f.side != each] for each in {fighter.side for fighter in everyone}}
        for id_ in queue:
            self._act(self.fighters[id_], foes[self.fighters[id_].side])
        now = self._score()
        for _ in range(ROUNDS_AHEAD):
            standing = [fighter for fighter in everyone if fighter.vigour > 0]
            for fighter in standing:
                fighter.reserve = min(fighter.energy, fighter.reserve + fighter.recovery)
                fighter.attack_bonus, fighter.defence_bonus = fighter.usual_attack_bonus, fighter.usual_defence_bonus
                fighter.defence, fighter.idle = 0, False
            for fighter in standing:
                self._act(fighter, foes[fighter.side])
        return WORTH_OF_THIS_ROUND * now + self._score()

    def _act(self, attacker: Fighter, foes: list[Fighter]) -> None:
        """The attacker spends up to all its tokens on the foe that it brings nearest to being out.

        Only a reckless one makes an attack that will be blocked.
        """
        if attacker.vigour <= 0 or attacker.idle or not (force := attacker.force(attacker.reserve)):
            return
        best, most = None, float("-inf") if self.reckless and attacker.side != self.side else 0.0
        for foe in foes:
            if foe.vigour > 0:
                damage = force - foe.best_defence(attacker.weapon)
                if (gain := min(1, damage / foe.vigour) * foe.recovery if damage > 0 else damage) > most:
                    best, most = foe, gain
        if best is not None:
            self.strike(attacker, best, min(attacker.reserve, tokens_to_knock_out(attacker, best)))

    def strike(self, attacker: Fighter, foe: Fighter, tokens: int) -> None:
        force, halves = attacker.force(tokens), foe.defence_halves[attacker.weapon]
        attacker.reserve, attacker.attack_bonus = attacker.reserve - tokens, 0
        borne = foe.vigour - 1 if self.reckless and foe.side != self.side else 0
        met = with_bonus(foe.defence, 0, halves, foe.settings)
        if foe.reserve + foe.defence_bonus > 0 and met < force - borne:
            paid = max(0, min(foe.reserve, foe.tokens_to_block(force - borne, halves)))
            met = foe.defence_with(paid, halves)
            foe.reserve, foe.defence, foe.defence_bonus = foe.reserve - paid, foe.defence + paid + foe.defence_bonus, 0
        foe.vigour -= margin(force, met)
        foe.defence = worn(foe.defence)

    def _score(self) -> float:
        worth = 0.0
        for f in self.fighters.values():
            if f.vigour > 0:
                tokens = min(f.energy, f.reserve + f.recovery)
                own = f.vigour + WORTH_OF_STANDING * (f.recovery + f.usual_attack_bonus) + WORTH_OF_A_TOKEN * tokens
                worth += own if f.side == self.side else -own
        return worth


def outlook(fighters: dict[str, Fighter], side: str, queue: list[str], move: Callable[[Sketch], None]) -> float:
    """Returns how well a move ends for `side`. It cannot know how the foes defend, so it adds up both ways."""
    total = 0.0
    for reckless in (False, True):
        sketch = Sketch(fighters, side, reckless=reckless)
        move(sketch)
        total += sketch.played_out(queue)
    return total
