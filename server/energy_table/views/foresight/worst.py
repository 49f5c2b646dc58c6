"""The most that a hero can lose in the rest of the round, if it puts all that it has into its defence at once.

Every foe is assumed to be within reach. Mind control, theft, duplicates, pushes through harmful terrain and walls
raised across a move have too many outcomes to follow, so if a foe is capable of one, the hero's defence is not counted.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from energy_protocol.offers import Threat
from energy_protocol.settings import Settings
from energy_protocol.view import ActionFrame, EncounterView
from energy_table.rules.actions import attack_effects
from energy_table.sums import defence
from energy_table.sums.defence import Blow
from energy_table.sums.last_stand import Attacks, LastStand, Stand, Swing, most_damage
from energy_table.sums.strength import halved
from energy_table.views.foresight import scenery
from energy_table.views.foresight.foes import FoeAttack, Foes, lineup, original_of, pending


class Forecaster:
    """A forecaster works out each side's foes once, and keeps them for as long as they stay the same."""

    __slots__ = ("_foes",)

    def __init__(self) -> None:
        self._foes: dict[str, Foes] = {}

    def threats(self, fight: EncounterView, settings: Settings, reserves: dict[str, int]) -> dict[str, Threat]:
        """`reserves` maps heroes to their tokens. One whom no known attack can still reach is left out."""
        forecasts = self._forecasts(fight, settings, reserves)
        return {id_: threat for id_, each in forecasts.items() if (threat := each.threat(reserves[id_]))}

    def threat_by_reserve(
        self, fight: EncounterView, settings: Settings, hero_id: str
    ) -> Callable[[int], Threat | None]:
        return self._forecasts(fight, settings, [hero_id])[hero_id].threat

    def _forecasts(self, fight: EncounterView, settings: Settings, heroes: Collection[str]) -> dict[str, "_Forecast"]:
        everyone = fight["combatants"]
        sides = {everyone[id_]["side"] for id_ in heroes}
        self._foes = foes = {side: self._foes_of(fight, settings, side) for side in sides}
        copies: dict[str | None, list[str]] = {}
        for id_ in (id_ for id_, each in everyone.items() if "copy" in each):
            copies.setdefault(original_of(everyone[id_]), []).append(id_)
        held = fight["effects"].values() if fight["phase"] == "upkeep" else ()
        contested = [each["target"] for each in held if each["owner"] not in (None, each["target"])]
        return {
            id_: _Forecast(fight, id_, foes[everyone[id_]["side"]], contested.count(id_), copies.get(id_, []))
            for id_ in heroes
        }

    def _foes_of(self, fight: EncounterView, settings: Settings, side: str) -> Foes:
        present, kept = lineup(fight, settings, side), self._foes.get(side)
        return kept if kept and kept.lineup == present else Foes(present)


def has_nothing_to_tell(fight: EncounterView, side: str) -> bool:
    """With no scenery about to strike and every foe's energy a secret, only a pending attack makes a threat."""
    return "hazards" not in fight and not any("facts" in c and c["side"] != side for c in fight["combatants"].values())


def _effect_of(action: ActionFrame) -> attack_effects.AttackEffect:
    return attack_effects.of(action.get("effect", "damage"))


class _Forecast:
    """This is one hero's forecast, over the attacks that are paused or still to come."""

    def __init__(self, fight: EncounterView, hero_id: str, foes: Foes, contests: int, copies: list[str]) -> None:
        self._fight, self._settings, self._hero_id, self._foes = fight, foes.lineup.settings, hero_id, foes
        self._hero, self._actions = fight["combatants"][hero_id], pending(fight)
        self._facts, self._shared = self._hero["facts"], self._through_duplicates(copies)
        healing = [each for each in self._actions if each["deed"] == "heal" and hero_id in each["targets"]]
        self._vigour = self._healed_by(healing)
        self._sure_vigour = self._healed_by([each for each in healing if not self._may_a_foe_cut_into(each)])
        self._paused: Attacks = Counter((swing,) for action in self._actions for swing in self._swings_of(action))
        self._paused.update((swing,) for swing in self._swings_of_the_scenery())
        self._coming: Attacks = Counter()
        for strikes, count in foes.strikes_at(fight, hero_id).items():
            if swings := tuple(self._swing_of(each) for each in strikes if self._gets_through(each.nature)):
                self._coming[swings] += count
        self._attacks = self._paused + self._coming
        # The reinforcement is that of the first attack met, so the least of them all is counted.
        self._bonus = min((swing.bonus for swings in self._attacks for swing in swings), default=0)
        # A defence also wears in each of upkeep's contests, and when an ally whom it covers is attacked.
        self._wear = contests + len(self._hero.get("covers", ())) * (len(foes.lineup.known) + len(self._actions))
        self._is_open_ended = foes.are_open_ended or any(map(self._is_open_ended_action, self._actions))

    def threat(self, reserve: int) -> Threat | None:
        if not self._attacks and not self._is_open_ended and not self._shared:
            return None
        strengths: list[int] = []
        for swings, count in self._attacks.items():
            strengths += [max(swing.strength for swing in swings)] * count
        found: Threat = {
            "strengths": sorted(strengths),
            "damage": min(self._damage(reserve) + self._shared, self._vigour),
            "unknown": self._foes.lineup.unknown,
        }
        if found["damage"] >= max(1, self._sure_vigour):
            found["falls"] = True
        if self._foes.unshown:
            found["unshown"] = self._foes.unshown
        if scenery.may_do_more(self._fight):
            found["scenery"] = True
        return found

    def _healed_by(self, healing: list[ActionFrame]) -> int:
        vigour = self._hero["vigour"] or 0
        healed = vigour + sum(each["strength"] or 0 for each in healing)
        return max(vigour, min(healed, self._hero["max_vigour"] or healed))

    def _through_duplicates(self, copies: list[str]) -> int:
        """A hero shares its duplicates' wounds, even while it is immune. They are taken to lose all that they have."""
        struck, is_open = self._foes.lineup.attacked, self._foes.energy > 0
        making = (each for each in self._actions if each["deed"] == "duplicate" and each["actor"] == self._hero_id)
        present = (self._fight["combatants"][id_]["vigour"] or 0 for id_ in copies if is_open or id_ in struck)
        return sum(present) + (sum(each["strength"] or 0 for each in making) if is_open else 0)

    def _damage(self, reserve: int) -> int:
        hurt = sum(swing.strength for (swing,) in self._paused.elements() if swing.hurts)
        harm = self._harm_within_a_push()
        if self._is_open_ended:
            return self._vigour if harm else hurt + self._all_their_energy()
        hero, is_determined = self._hero, bool(self._facts.get("determined"))
        stand = Stand(hero["defence"] or 0, reserve, self._bonus, self._wear, self._vigour, is_determined)
        if harm and (pushers := self._pushers(LastStand(stand, self._settings))):
            return hurt + self._all_their_energy() + pushers * harm - self._walls_they_could_raise()
        return most_damage(stand, tuple(self._attacks.items()), self._settings)

    def _swing(self, points: int, blow: Blow) -> Swing:
        """The hero is free not to use a weakened support power, but not a weakened defence."""
        facts = self._facts
        bonus = max((facts["bonuses"].get(each["id"], 0) for each in defence.fitting(facts, blow)), default=0)
        return Swing(points, defence.halves(facts, blow), bonus if defence.opposing(facts, blow) else max(0, bonus))

    def _gets_through(self, nature: str) -> bool:
        return self._fight["phase"] == "upkeep" or not defence.is_immune(self._facts, nature)

    def _swings_of(self, action: ActionFrame) -> Iterator[Swing]:
        """Yields what a pending action does to the hero, as an attack or as a move through harmful terrain.

        The attacks that its group has announced come with it.
        """
        if self._is_moved_by(action):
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
        if ruling is not None and self._gets_through(nature) and not self._is_lost_for_good(action):
            swing = self._swing(action["strength"] or 0, Blow(nature))
            bonus = swing.bonus if ruling["opposed"] else min(0, swing.bonus)
            hurts = _effect_of(action).hurts
            yield Swing(swing.strength, () if ruling["opposed"] else ("no_power",), bonus, ruling["modifier"], hurts)

    def _is_moved_by(self, action: ActionFrame) -> bool:
        return action["deed"] == "move" and self._hero_id in (action["actor"], *action["targets"])

    def _is_lost_for_good(self, action: ActionFrame) -> bool:
        """A foe who cuts in could still push the hero back within the attacker's reach."""
        return "lost" in action and not self._may_a_foe_cut_into(action)

    def _may_a_foe_cut_into(self, action: ActionFrame) -> bool:
        """A foe who has already interrupted no longer waits, but its turn stands above the action."""
        stack, everyone = self._fight["stack"], self._fight["combatants"]
        above = {frame["actor"] for frame in stack[stack.index(action) :] if frame["frame"] == "turn"}
        return any(c["side"] != self._hero["side"] and (c["waiting"] or id_ in above) for id_, c in everyone.items())

    def _swings_of_the_scenery(self) -> Iterator[Swing]:
        """These are as sure to come as an attack that is paused."""
        for hazard in scenery.due_on(self._fight, self._hero_id):
            if self._gets_through(hazard["nature"]):
                swing = self._swing(hazard["strength"], Blow(hazard["nature"]))
                yield swing._replace(hurts=attack_effects.of(hazard["effect"]).hurts)

    def _swing_of(self, strike: FoeAttack) -> Swing:
        ruled = defence.remembered_ruling(self._facts, strike.character, strike.power)
        return self._swing(strike.strength, Blow(strike.nature, strike.unseen, ruled))

    def _is_open_ended_action(self, action: ActionFrame) -> bool:
        if _effect_of(action).pushes and self._hero_id in action["targets"]:
            return self._harm_within_a_push() > 0
        if self._is_moved_by(action) and self._may_a_foe_cut_into(action):
            return self._walls_they_could_raise() > 0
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

    def _pushers(self, defending: LastStand) -> int:
        return sum(count for swings, count in self._coming.items() if self._could_push(defending, swings))

    def _could_push(self, defending: LastStand, swings: tuple[Swing, ...]) -> bool:
        """A push is at half. An attack with a support power is halved already, and is not halved again."""
        most, others = max(swing.strength for swing in swings), self._attacks.total() - 1
        pushes = (s._replace(strength=most if self._foes.can_support else halved(s.strength, 1)) for s in swings)
        return any(defending.margin(push, others, bare=others > 0) for push in pushes)
