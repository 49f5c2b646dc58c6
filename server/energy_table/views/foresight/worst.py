"""The most that a hero can lose in the rest of the round, if it puts all that it has into its defence at once.

Every foe is assumed to be within reach. Mind control, theft, duplicates and pushes through harmful terrain have too
many outcomes to follow, so if a foe is capable of one, the hero's defence is not counted at all.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from energy_protocol.base import HalfCause
from energy_protocol.offers import Threat
from energy_protocol.settings import Settings
from energy_protocol.view import ActionFrame, EncounterView
from energy_table.rules.actions import attack_effects
from energy_table.sums import attack, defence
from energy_table.sums.defence import Blow
from energy_table.sums.strength import Terms, halved
from energy_table.views.foresight import scenery
from energy_table.views.foresight.foes import Foes, Strike, lineup, original_of, pending


class _Swing(NamedTuple):
    """A swing is one attack that could be made, with the halves, the bonus and the modifier of the hero's defence."""

    strength: int
    halves: tuple[HalfCause, ...]
    bonus: int = 0
    modifier: int = 0
    hurts: bool = True


_Attacks: TypeAlias = Counter[tuple[_Swing, ...]]
"""This counts the attacks by the swings that each could be."""


class Forecaster:
    """A forecaster works out each side's foes once, and keeps them for as long as they stay the same."""

    __slots__ = ("_foes",)

    def __init__(self) -> None:
        self._foes: dict[str, Foes] = {}

    def threats(self, fight: EncounterView, settings: Settings, reserves: dict[str, int]) -> dict[str, Threat]:
        """`reserves` maps heroes to their tokens. One whom no known attack can still reach is left out."""
        everyone, found = fight["combatants"], {}
        sides = {everyone[id_]["side"] for id_ in reserves}
        self._foes = foes = {side: self._foes_of(fight, settings, side) for side in sides}
        copies: dict[str | None, list[str]] = {}
        for id_ in (id_ for id_, each in everyone.items() if "copy" in each):
            copies.setdefault(original_of(everyone[id_]), []).append(id_)
        held = fight["effects"].values() if fight["phase"] == "upkeep" else ()
        contests = Counter(each["target"] for each in held if each["owner"] not in (None, each["target"]))
        for id_, reserve in reserves.items():
            forecast = _Forecast(fight, id_, reserve, foes[everyone[id_]["side"]], contests[id_])
            if threat := forecast.threat(copies.get(id_, [])):
                found[id_] = threat
        return found

    def _foes_of(self, fight: EncounterView, settings: Settings, side: str) -> Foes:
        present, kept = lineup(fight, settings, side), self._foes.get(side)
        return kept if kept and kept.lineup == present else Foes(present)


def _effect_of(action: ActionFrame) -> attack_effects.AttackEffect:
    return attack_effects.of(action.get("effect", "damage"))


class _Forecast:
    """This is one hero's forecast, over the attacks that are paused or still to come."""

    def __init__(self, fight: EncounterView, hero_id: str, reserve: int, foes: Foes, contests: int) -> None:
        self._fight, self._settings, self._hero_id, self._foes = fight, foes.lineup.settings, hero_id, foes
        self._hero, self._actions = fight["combatants"][hero_id], pending(fight)
        self._facts, self._standing, self._reserve = self._hero["facts"], self._hero["defence"] or 0, reserve
        self._paused: _Attacks = Counter((swing,) for action in self._actions for swing in self._swings_of(action))
        self._paused.update((swing,) for swing in self._swings_of_the_scenery())
        self._coming: _Attacks = Counter()
        for strikes, count in foes.strikes.items():
            if swings := tuple(self._swing_of(each) for each in strikes if self._gets_through(each.nature)):
                self._coming[swings] += count
        self._attacks = self._paused + self._coming
        # The reinforcement is that of the first attack met, so the least of them all is counted.
        self._bonus = min((swing.bonus for swings in self._attacks for swing in swings), default=0)
        # A defence also wears in each of upkeep's contests, and when an ally whom it covers is attacked.
        self._wear = contests + len(self._hero.get("covers", ())) * (len(foes.lineup.known) + len(self._actions))
        self._is_open_ended = foes.are_open_ended or any(map(self._is_open_ended_action, self._actions))
        self._defences: dict[tuple[tuple[HalfCause, ...], int, int], int] = {}

    def threat(self, copies: list[str]) -> Threat | None:
        shared = self._through_duplicates(copies)
        if not self._attacks and not self._is_open_ended and not shared:
            return None
        strengths: list[int] = []
        for swings, count in self._attacks.items():
            strengths += [max(swing.strength for swing in swings)] * count
        found: Threat = {
            "strengths": sorted(strengths),
            "damage": min(self._damage() + shared, self._hero["vigour"] or 0),
            "unknown": self._foes.lineup.unknown,
        }
        if self._foes.unshown:
            found["unshown"] = self._foes.unshown
        if scenery.may_do_more(self._fight):
            found["scenery"] = True
        return found

    def _through_duplicates(self, copies: list[str]) -> int:
        """A hero shares its duplicates' wounds, even while it is immune. They are taken to lose all that they have."""
        struck, is_open = self._foes.lineup.attacked, self._foes.energy > 0
        making = (each for each in self._actions if each["deed"] == "duplicate" and each["actor"] == self._hero_id)
        present = (self._fight["combatants"][id_]["vigour"] or 0 for id_ in copies if is_open or id_ in struck)
        return sum(present) + (sum(each["strength"] or 0 for each in making) if is_open else 0)

    def _damage(self) -> int:
        hurt = sum(swing.strength for (swing,) in self._paused.elements() if swing.hurts)
        harm = self._harm_within_a_push()
        if self._is_open_ended:
            return (self._hero["vigour"] or 0) if harm else hurt + self._all_their_energy()
        if pushers := sum(count for swings, count in self._coming.items() if self._could_push(swings)) if harm else 0:
            return hurt + self._all_their_energy() + pushers * harm - self._walls_they_could_raise()
        return max(self._against(self._attacks), self._once_disarmed())

    def _swing(self, points: int, blow: Blow) -> _Swing:
        """The hero is free not to use a weakened support power, but not a weakened defence."""
        facts = self._facts
        bonus = max((facts["bonuses"].get(each["id"], 0) for each in defence.fitting(facts, blow)), default=0)
        return _Swing(points, defence.halves(facts, blow), bonus if defence.opposing(facts, blow) else max(0, bonus))

    def _gets_through(self, nature: str) -> bool:
        return self._fight["phase"] == "upkeep" or not defence.is_immune(self._facts, nature)

    def _swings_of(self, action: ActionFrame) -> Iterator[_Swing]:
        """Yields what a pending action does to the hero, as an attack or as a move through harmful terrain.

        The attacks that its group has announced come with it.
        """
        if action["deed"] == "move" and self._hero_id in (action["actor"], *action["targets"]):
            for element in filter(None, map(self._fight["terrain"].get, action.get("crossing", ()))):
                if element["kind"] == "harmful" and self._gets_through(element["nature"]):
                    yield self._swing(element["rank"], Blow(element["nature"]))
        ruling, nature = action.get("defences", {}).get(self._hero_id), action.get("nature", "physical")
        for coming in action.get("coming", ()) if self._gets_through(nature) else ():
            # A foe whose energy is known is counted with all that it could do instead.
            if coming["target"] == self._hero_id and coming["actor"] not in self._foes.lineup.known:
                yield self._swing(coming["strength"], Blow(nature))
        if action["deed"] == "attack" and self._hero_id in action["targets"] and ruling is None:
            ruling = {"opposed": False, "modifier": 0}  # An interposer's answer may yet be withdrawn.
        if ruling is not None and self._gets_through(nature):
            swing = self._swing(action["strength"] or 0, Blow(nature))
            bonus = swing.bonus if ruling["opposed"] else min(0, swing.bonus)
            hurts = _effect_of(action).hurts
            yield _Swing(swing.strength, () if ruling["opposed"] else ("no_power",), bonus, ruling["modifier"], hurts)

    def _swings_of_the_scenery(self) -> Iterator[_Swing]:
        """These are as sure to come as an attack that is paused."""
        for hazard in scenery.due_on(self._fight, self._hero_id):
            if self._gets_through(hazard["nature"]):
                swing = self._swing(hazard["strength"], Blow(hazard["nature"]))
                yield swing._replace(hurts=attack_effects.of(hazard["effect"]).hurts)

    def _swing_of(self, strike: Strike) -> _Swing:
        ruled = defence.remembered_ruling(self._facts, strike.character, strike.power)
        return self._swing(strike.strength, Blow(strike.nature, strike.unseen, ruled))

    def _is_open_ended_action(self, action: ActionFrame) -> bool:
        if _effect_of(action).pushes and self._hero_id in action["targets"]:
            return self._harm_within_a_push() > 0
        is_theirs = action.get("payer", action["actor"]) in self._foes.lineup.known
        return is_theirs and (action["deed"] in ("duplicate", "vanish") or _effect_of(action).takes_over)

    def _all_their_energy(self) -> int:
        """No point of energy does more than a point of damage."""
        held = (each for each in self._actions if each["deed"] in ("duplicate", "give_energy", "raise_terrain"))
        return self._foes.energy + sum(each["strength"] or 0 for each in held)

    def _walls_they_could_raise(self) -> int:
        paused = (each["strength"] or 0 for each in self._actions if each["deed"] == "raise_terrain")
        return self._foes.builders_energy + sum(paused) if self._hero["at"] else 0

    def _harm_within_a_push(self) -> int:
        """With no map, a push crosses nothing."""
        drawn = (each for each in self._fight["terrain"].values() if each["shape"] or "in_sight" in each)
        harmful = (each for each in drawn if each["kind"] == "harmful")
        return sum(each["rank"] for each in harmful) + self._walls_they_could_raise() if self._hero["at"] else 0

    def _could_push(self, swings: tuple[_Swing, ...]) -> bool:
        """A push is at half. An attack with a support power is halved already, and is not halved again."""
        most, others = max(swing.strength for swing in swings), self._attacks.total() - 1
        pushes = (s._replace(strength=most if self._foes.can_support else halved(s.strength, 1)) for s in swings)
        return any(self._margin(push, others, bare=others > 0) for push in pushes)

    def _margin(self, swing: _Swing, earlier_attacks: int, *, bare: bool = False) -> int:
        """A hero who is `bare` has lost the power that opposes the attack."""
        halves: tuple[HalfCause, ...] = ("no_power",) if bare and not self._facts.get("determined") else swing.halves
        case = (halves, swing.modifier, earlier_attacks + self._wear)
        if case not in self._defences:
            self._defences[case] = self._best_defence(*case)
        return attack.margin(swing.strength, self._defences[case])

    def _best_defence(self, halves: tuple[HalfCause, ...], modifier: int, wear: int) -> int:
        placed = (
            Terms(defence.worn(self._standing, wear), 0, modifier, halves=halves),
            Terms(defence.worn(self._all_its_points(), wear), min(0, self._bonus), modifier, halves=halves),
        )
        return max(defence.worth(each, 0, self._settings)["total"] for each in placed)

    def _all_its_points(self) -> int:
        return self._standing + self._reserve + max(0, self._bonus)

    def _against(self, attacks: _Attacks, *, earlier: int = 0, bare: bool = False) -> int:
        """Returns the most damage that the attacks do in any order.

        All but k of them meet a defence that has worn at least k times, and the bound assumes that they are the ones
        that gain most from that wear. Wear changes nothing before the first attack hurts, or once the defence is gone.
        """

        def damages(wear: int) -> list[int]:
            hurting = ((swing for swing in swings if swing.hurts) for swings in attacks)
            return [max((self._margin(s, earlier + wear, bare=bare) for s in swings), default=0) for swings in hurting]

        before, wears = damages(0), range(1, min(attacks.total(), self._all_its_points() + 1))
        total = sum(damage * count for damage, count in zip(before, attacks.values(), strict=True))
        harmless = 0 if total else bisect_left(wears, True, key=lambda wear: any(damages(wear)))
        for wear in wears[harmless:]:
            if total >= (self._hero["vigour"] or 0):
                break
            after = damages(wear)
            gains = [(now - was, count) for was, now, count in zip(before, after, attacks.values(), strict=True)]
            total, before = total + _sum_without_the_least(gains, wear), after
        return total

    def _once_disarmed(self) -> int:
        """An attack that hits could disarm the opposing power, which halves the defence against the other attacks."""
        last = self._attacks.total() - 1
        able = [swings for swings in self._attacks if last and any(self._margin(each, last) for each in swings)]
        if not able:
            return 0
        weakest = min(able, key=lambda swings: max(each.strength * each.hurts for each in swings))
        return self._against(self._attacks - Counter([weakest]), earlier=1, bare=True)


def _sum_without_the_least(counted: list[tuple[int, int]], left_out: int) -> int:
    """Each value comes with the number of times that it occurs."""
    total = 0
    for value, count in sorted(counted):
        total, left_out = total + value * max(0, count - left_out), max(0, left_out - count)
    return total
