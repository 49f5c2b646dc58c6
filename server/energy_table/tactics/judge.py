"""A judge says what a state of the fight is worth to one side: the sketch played out, and what else is at stake."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Literal, TypeAlias

from energy_table.rules.mechanics import conditions, space, turns
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import rounds
from energy_table.tactics import stakes
from energy_table.tactics.board import Board, is_fighter
from energy_table.tactics.ground import Ground, ground_of
from energy_table.tactics.matchups import MOST_POINTS, ROUNDS, Matchup, Profile, matchups
from energy_table.tactics.sketch import Cast, Queue, Row, Sketch
from energy_table.tactics.styles import Temper, metres

MOST_FIGHTERS = 16
WORTH_OF_RECOVERY = 1.5  # Not being out is worth this much vigour for each point of Recovery.
MOST_SHARE_TO_HOLD = 0.7
WORTH_OF_A_METRE = 0.05
_WHAT_IT_DOES = attrgetter("kind", "target", "withholds")

Then: TypeAlias = Literal["ends", "goes_on", "waits"]
"""This is what the combatant who decides is taken to do with the rest of its turn."""


class Judge:
    """It sketches only the fighters nearest to the `actor`, which bounds its work in a crowd."""

    def __init__(self, board: Board, state: State, actor: Combatant, temper: Temper) -> None:
        self.side, self.temper, self.hazards = actor.side, temper, board.fight.get("hazards", ())
        fighters = (each for each in state.by_arrival() if each.side != "neutral" and is_fighter(state, each))
        near = sorted(fighters, key=lambda each: (each.leader != actor.leader, metres(actor, each)))
        own, others = ([each for each in near if (each.side == self.side) is is_own] for is_own in (True, False))
        kept = [*own[: max(MOST_FIGHTERS // 2, MOST_FIGHTERS - len(others))], *others][:MOST_FIGHTERS]
        place = {id_: index for index, id_ in enumerate(state.fight.order)}
        self.ids = [each.id for each in sorted(kept, key=lambda each: place.get(each.leader, len(place)))]
        self._actor, self._present = actor.leader, set(state.combatants)
        self._paused = [each["actor"] for each in reversed(board.fight["stack"]) if each["frame"] == "turn"]
        self._struck = {each["actor"]: each["targets"] for each in board.fight["stack"] if each["frame"] == "action"}
        self._profiles: dict[tuple[object, ...], Profile] = {}
        self._matchups: dict[tuple[Profile, Profile], Sequence[Matchup | None]] = {}
        self._rows: dict[tuple[Profile | None, ...], list[list[Row]]] = {}
        self._grounds: dict[int, tuple[object, Ground]] = {}

    def ground(self, state: State) -> Ground:
        """The terrain is kept beside its ground, so that no other can take its id."""
        if id(state.terrain) not in self._grounds:
            self._grounds[id(state.terrain)] = state.terrain, ground_of(state)
        return self._grounds[id(state.terrain)][1]

    def profile(self, state: State, fighter: Combatant) -> Profile:
        return self._profile(state, fighter, turns.running(state), self.ground(state))

    def _profile(self, state: State, fighter: Combatant, turn: Turn | None, ground: Ground) -> Profile:
        has_moved = turn is not None and bool(turn.movements) and bool(turn.movements_of(fighter.id))
        effects = (*state.effects_on(fighter.id), *state.effects_of(fighter.id)) if state.effects else ()
        key = (
            fighter.id,
            fighter.at,
            fighter.engaged_by,
            fighter.used,
            fighter.stunts,
            fighter.determined,
            has_moved,
            ground,
            *map(_WHAT_IT_DOES, effects),
        )
        if (found := self._profiles.get(key)) is None:
            found = self._profiles[key] = Profile(state, fighter, has_moved=has_moved)
        return found

    def matchups(self, state: State, attacker: Profile, target: Profile) -> Sequence[Matchup | None]:
        if (found := self._matchups.get((attacker, target))) is None:
            found = matchups(attacker, target, self.ground(state), state.table.settings)
            self._matchups[attacker, target] = found
        return found

    def worth(self, state: State, then: Then = "ends") -> float:
        everyone = state.combatants
        made = [id_ for id_ in everyone if id_ not in self._present] if len(everyone) > len(self._present) else []
        fighters = [everyone[id_] for id_ in (*self.ids, *made) if id_ in everyone and not everyone[id_].out]
        turn, ground = turns.running(state), self.ground(state)
        profiles = tuple(self._profile(state, each, turn, ground) for each in fighters)
        cast, queue = self._cast(state, fighters, profiles), self._queue(state, fighters, then)
        manners = (False, True) if self.temper.is_thorough else (False,)
        played = sum(
            Sketch(cast, reckless=each).played_out(queue, self.temper.rounds_ahead, self.temper.haste)
            for each in manners
        )
        at_stake = stakes.worth(state, self.side, self.temper.menace, self.hazards)
        return played / len(manners) + at_stake - WORTH_OF_A_METRE * self._metres_to_close(state, fighters, profiles)

    def _cast(self, state: State, fighters: list[Combatant], profiles: tuple[Profile, ...]) -> Cast:
        index = {each.id: place for place, each in enumerate(fighters)}
        recoveries = [rounds.recovery(state, each) for each in fighters]
        protectors: list[list[int]] = [[] for _ in fighters]
        for place, each in enumerate(fighters):
            for ally in filter(index.__contains__, each.covers):
                if not space.is_beyond(each.at, fighters[index[ally]].at, space.REACH):
                    protectors[index[ally]].append(place)
        usual = [0 if each.copy else state.character_of(each).sheet.recovery for each in fighters]
        return Cast(
            self._rows_of(state, fighters, profiles),
            reserve=[min(each.reserve, MOST_POINTS) for each in fighters],
            standing=[min(each.defence, MOST_POINTS) for each in fighters],
            vigour=[each.vigour for each in fighters],
            energy=[min(most, MOST_POINTS) for _, most in recoveries],
            recovery=[regained for regained, _ in recoveries],
            weight=[self.temper.care if each.side == self.side else -1 for each in fighters],
            danger=[WORTH_OF_RECOVERY * max(1, n + each.kit.bite) for n, each in zip(usual, profiles, strict=True)],
            original=[index.get(each.leader, place) for place, each in enumerate(fighters)],
            protectors=protectors,
            holds=list(self._holds(state, index, profiles)) if state.effects else [],
        )

    def _holds(
        self, state: State, index: dict[str, int], profiles: tuple[Profile, ...]
    ) -> Iterator[tuple[int, int, int]]:
        """A condition is worth sustaining if it costs its owner much less than its victim would attack with."""
        for _, effect in sorted(state.effects.items()):
            stops = not {"attack", "spend"}.isdisjoint(conditions.kind_of(state, effect).forbids)
            if stops and effect.owner in index and effect.target in index and effect.owner != effect.target:
                owner, victim = profiles[index[effect.owner]], profiles[index[effect.target]]
                if each := self.matchups(state, owner, victim)[1]:
                    price = each.tokens_for(each.guard[min(victim.kit.energy, MOST_POINTS) + each.extra] + 1)
                    if price <= MOST_SHARE_TO_HOLD * victim.kit.energy:
                        yield index[effect.owner], index[effect.target], price

    def _rows_of(self, state: State, fighters: list[Combatant], profiles: tuple[Profile, ...]) -> list[list[Row]]:
        if profiles not in self._rows:
            rows: list[list[Row]] = [[[] for _ in fighters] for _ in range(ROUNDS)]
            for i, attacker in enumerate(fighters):
                for j, target in enumerate(fighters):
                    if attacker.side != target.side:
                        for ahead, each in enumerate(self.matchups(state, profiles[i], profiles[j])):
                            if each:
                                rows[ahead][i].append((j, each.toll, each.force, each.guard, each.extra))
            self._rows[profiles] = rows
        return self._rows[profiles]

    def _queue(self, state: State, fighters: Sequence[Combatant], then: Then) -> Queue:
        """The turns under way go on first, and those who wait come last."""
        top = state.top
        is_playing = isinstance(top, Turn) and top.actor == self._actor

        def place(leader: Combatant) -> int:
            if leader.id == self._actor and is_playing:
                return -2 if then == "goes_on" else 3
            return -1 if leader.id in self._paused else leader.waiting * (1 + (leader.side == self.side))

        queue: list[tuple[int, int, list[int]]] = []
        for index, each in enumerate(fighters):
            leader = state.combatants.get(each.leader, each)
            is_deciding = leader.id == self._actor and is_playing
            if not leader.acted and not (is_deciding and then == "ends"):
                done = (
                    top.targeted_by(each.id) if isinstance(top, Turn) and is_deciding else self._struck.get(each.id, ())
                )
                queue.append(
                    (place(leader), index, [j for j, other in enumerate(fighters) if other.id in done] if done else [])
                )
        return [(index, used_up) for _, index, used_up in sorted(queue)]

    def _metres_to_close(self, state: State, fighters: list[Combatant], profiles: tuple[Profile, ...]) -> float:
        """Without this, a brawler too far away to arrive within the sketch would never set out."""
        total, ground = 0.0, self.ground(state)
        for each, profile in zip(fighters, profiles, strict=True):
            if each.at and each.side == self.side and profile.kit.fights_close:
                ways = (ground.way(each.at, foe.at) for foe in fighters if foe.side != self.side)
                lengths = (min(way.detour, way.metres + space.MOVE * way.toll) for way in ways)
                total += max(0, min(lengths, default=0) - space.MOVE)
        return total
