"""The account of a rehearsed fight gathers, from its events, who did what."""

from collections import Counter, defaultdict
from typing import NamedTuple

from energy_protocol.events import Event
from energy_protocol.events.actions import ActionDeclared, AttackResolved
from energy_protocol.events.fight import Who
from energy_protocol.studies import Contribution
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.studies import endings
from energy_table.studies.fighters import fighters_in

POINTS_FOR_A_GESTURE = 2
_BY_DEED: dict[str, Contribution] = {"heal": "healing", "counter": "cover", "raise_terrain": "cover"}
_COUNTED_BY_RESULT = ("attack", "work_on", "duplicate", "regenerate")


class Fall(NamedTuple):
    name: str
    fighter: Combatant
    round: int


class Wound(NamedTuple):
    """With nobody that it is `by`, it comes from the scenery."""

    by: Combatant | None
    to_heroes: bool
    vigour: int


class Account:
    """`did` holds each character's points, where a point is about a token well spent.

    What a duplicate or a controlled victim does is credited to whoever leads it. `used` holds the powers that were
    used, each as a character and a name. `work` measures what the fight cost to play, the same on any machine.
    """

    def __init__(self, state: State) -> None:
        self.first, self.state, self.rounds, self.work = state, state, state.fight.round, 0
        self.falls, self.wounds, self.used = list[Fall](), list[Wound](), set[tuple[str, str]]()
        self.did = defaultdict[str, Counter[Contribution]](Counter)
        self._vigour, self._known = [_vigour(state)], dict(state.combatants)
        self._worker: Who | None = None
        self._payers: dict[str, Who] = {}

    def note(self, state: State, events: list[Event]) -> None:
        """Rounds in which the winners only stand by an objective that they cannot do are not counted."""
        before, self.state = self.state, state
        self._known |= state.combatants
        self.work += len(state.combatants)
        has_news = any(each["type"] in ("objective_changed", "objective_missed") for each in events)
        if has_news or endings.winner(before) != "heroes" or endings.winner(state) != "heroes":
            self.rounds = before.fight.round
        for event in events:
            self._note(event, before.fight.round)

    def vigour_by_round(self) -> list[tuple[int, int]]:
        return [*self._vigour[: self.rounds - self.first.fight.round + 1], _vigour(self.state)]

    def _note(self, event: Event, round_: int) -> None:
        match event["type"]:
            case "round_started":
                self._vigour.append(_vigour(self.state))
            case "knocked_out" if not self.state.is_extra(fallen := self._known[event["subject"]["id"]]):
                self.falls.append(Fall(event["subject"]["name"], fallen, round_))
            case "action_declared" if event["subject"]:
                self._note_action(event["subject"], event)
            case "attack_resolved":
                self._note_attack(event)
            case "defence_raised" | "defence_extended":
                self._note_power(event["subject"], event.get("power"))
                self._credit(event["subject"], "cover", POINTS_FOR_A_GESTURE * (event["type"] == "defence_extended"))
            case "interposed":
                self._credit(event["subject"], "cover", POINTS_FOR_A_GESTURE)
            case "pooled" if "reserve" in event:
                self._credit(event["subject"], "support", event["reserve"][0] - event["reserve"][1])
            case "challenge_paid":
                self._worker = event["subject"]
                self._credit(self._worker, "work", POINTS_FOR_A_GESTURE)
            case "objective_changed" if self._worker:
                self._credit(self._worker, "work", event["amount"][1] - event["amount"][0])

    def _note_power(self, who: Who, power: str | None) -> None:
        if power and (user := self._known.get(who["id"])):
            self.used.add((user.character, power))

    def _note_action(self, actor: Who, event: ActionDeclared) -> None:
        self._note_power(actor, event.get("power"))
        self._payers[actor["id"]] = doer = event.get("payer", actor)
        is_for_itself = all(each["id"] == actor["id"] for each in event["targets"])
        if event["deed"] == "work_on":
            self._worker = doer
        elif event["deed"] == "move":
            self._credit(doer, "support", 0 if is_for_itself else POINTS_FOR_A_GESTURE)
        elif event["deed"] not in _COUNTED_BY_RESULT:
            self._credit(doer, _BY_DEED.get(event["deed"], "support"), event.get("strength", 1))

    def _note_attack(self, event: AttackResolved) -> None:
        """What a defence stops has still worn it down or cost tokens, and so counts for half."""
        victim, attacker = self._known.get(event["subject"]["id"]), event.get("attacker")
        doer = attacker and self._payers.get(attacker["id"], attacker)
        by = self._known.get(doer["id"]) if doer else None
        if (
            victim is None
            or victim.side == "neutral"
            or event["outcome"] == "immune"
            or (by and by.side == victim.side)
        ):
            return
        before, after = event.get("vigour", (0, 0))
        if before > after and not victim.copy:
            self.wounds.append(Wound(by and self._known.get(by.leader, by), victim.side == "heroes", before - after))
        if doer and event["outcome"] == "hit" and "damage" not in event:
            self._credit(doer, "conditions", event["strength"])
        elif doer:
            self._credit(doer, "attacks", (event["strength"] + before - after + 1) // 2)

    def _credit(self, who: Who, kind: Contribution, points: int) -> None:
        if points > 0 and (doer := self._known.get(who["id"])):
            self.did[doer.character][kind] += points


def _vigour(state: State) -> tuple[int, int]:
    fighters = fighters_in(state)
    heroes = sum(fighter.vigour for fighter in fighters if fighter.side == "heroes")
    return heroes, sum(fighter.vigour for fighter in fighters) - heroes
