"""The usual attacks of a turn, priced on every likely target before the page asks. Each price equals its preview.

Most targets are alike to an attack. So it is only aimed at each, and is tried in full once for each distinct aim.
"""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from energy_protocol.commands.actions import Attack
from energy_protocol.offers import Offer, PowerOffer, Preview, Quote
from energy_protocol.prices import PricedAttack, Prices, TargetPrice, UsualAttack
from energy_protocol.refusals import Refused
from energy_protocol.view import View
from energy_table.rules.actions import table
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.verbs import attack
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import Seat, State
from energy_table.views import foresight, previews, quotes
from energy_table.views.forecasts import Outlook

NO_PRICES: Prices = {"attacks": [], "ladders": []}
# These limits bound the work and the size of a frame. The page asks for whatever they leave out.
MOST_TARGETS = 12
MOST_POWERS = 8
MOST_RESERVE = 30
MOST_CLOSINGS_IN = 12


def actor_of(state: State, seat: Seat) -> Combatant | None:
    """Returns the combatant whose turn it is, if this seat is the one that usually plays it."""
    if not isinstance(state.top, Turn):
        return None
    actor = state.combatants[state.top.actor]
    player = state.player_of(actor)
    plays = seat.id == player if player else seat.runs_the_game
    return actor if plays and not state.tactic_of(actor) else None


def of(state: State, seat: Seat, view: View, forecaster: foresight.Forecaster) -> Prices:
    actor = actor_of(state, seat)
    offer = view["offers"].get(actor.id) if actor else None
    if actor is None or offer is None or actor.reserve > MOST_RESERVE:
        return NO_PRICES
    pricing, targets = _Pricing(state, seat, view, forecaster), _likely_targets(state, view, actor, offer)
    attacks: list[PricedAttack] = []
    closings_left = MOST_CLOSINGS_IN
    for power in _weapons(offer) if targets else ():
        usual = _usual_attack(view, actor, power)
        on_each = pricing.on_each(usual, targets)
        attacks.append({"attack": usual, "targets": on_each})
        too_far = [id_ for id_, each in on_each.items() if _is_out_of_range(each["preview"])][:closings_left]
        if too_far and power and (closing := _closing_in(usual, power, actor)):
            attacks.append({"attack": closing, "targets": {id_: pricing.on_one(closing, id_) for id_ in too_far}})
            closings_left -= len(too_far)
    return {"attacks": attacks, "ladders": pricing.ladders} if attacks else NO_PRICES


def _likely_targets(state: State, view: View, actor: Combatant, offer: Offer) -> list[str]:
    assert view["encounter"] is not None
    seen, done = view["encounter"]["combatants"], offer.get("targeted", ())
    foes = [c for c in state.by_arrival() if c.id in seen and c.side not in (actor.side, "neutral") and not c.out]
    foes.sort(key=lambda foe: (foe.id in done, math.dist(actor.at, foe.at) if actor.at and foe.at else 0))
    return [foe.id for foe in foes[:MOST_TARGETS]]


def _weapons(offer: Offer) -> Iterator[PowerOffer | None]:
    """A power that a stunt has given a second category is priced once. None stands for bare hands."""
    found: dict[str, PowerOffer] = {}
    for power in offer.get("powers", ()):
        if "attack" in power["verbs"] or "attack" in power.get("barred", ()):
            found.setdefault(power["id"], power)
    yield from islice(found.values(), MOST_POWERS)
    if "attack" in offer.get("verbs", ()):
        yield None


def _usual_attack(view: View, actor: Combatant, power: PowerOffer | None) -> UsualAttack:
    if power is None:
        return {"actor": actor.id}
    usual: UsualAttack = {"actor": actor.id, "power": power["id"]}
    known = view["table"]["attack_effects"]
    if (effect := next((each for each in power.get("effects", ()) if each in known), "damage")) != "damage":
        usual["effect"] = effect
        if known[effect].get("asks") == "power":
            usual["choose"] = True
    return usual


def _is_out_of_range(found: Preview) -> bool:
    return "refusal" in found and found["refusal"]["code"] == "out_of_range"


def _closing_in(usual: UsualAttack, power: PowerOffer, actor: Combatant) -> UsualAttack | None:
    closing = usual.copy()
    if "charge" in power["verbs"]:
        closing["charge"] = True
    if actor.at and power["category"] == "off_c":
        closing["approach"] = True
    return closing if closing != usual else None


class _Shared(NamedTuple):
    """This is the part of a preview that is the same on all the targets that are alike."""

    preview: Preview
    ladder: int
    outlook: Outlook | None


class _Pricing:
    def __init__(self, state: State, seat: Seat, view: View, forecaster: foresight.Forecaster) -> None:
        assert view["encounter"] is not None
        self._state, self._seat, self._view, self._forecaster = state, seat, view, forecaster
        self._seen = view["encounter"]["combatants"]
        self.ladders: list[list[Quote]] = []

    def on_each(self, usual: UsualAttack, targets: list[str]) -> dict[str, TargetPrice]:
        # Aiming does not pay, and with this many tokens no weakening can make the amount too small.
        command = Attack(type="attack", target=targets[0], tokens=MOST_RESERVE, **usual)
        try:
            attempt = Attempt.in_turn(Game.scratch(self._state, self._seat), command)
            table.admit(attack.RULE, attempt, command)
        except Refused as refused:
            return dict.fromkeys(targets, _refused(refused))
        found: dict[str, TargetPrice] = {}
        alike: list[tuple[attack.Aimed, _Shared | Refused]] = []
        for target in targets:
            command = command.model_copy(update={"target": target})
            try:
                aimed = attack.aim(attempt, command)
            except Refused as refused:
                found[target] = _refused(refused)
                continue
            if self._is_unlike_others(target):
                found[target] = self.on_one(usual, target)
                continue
            shared = next((tried for same, tried in alike if same == aimed), None)
            if shared is None:
                alike.append((aimed, shared := self._tried(command)))
            found[target] = self._on(target, shared)
        return found

    def _is_unlike_others(self, target: str) -> bool:
        """An extra has a strength that is enough, and attacking someone who absorbs powers has its own risk."""
        return self._state.is_extra(self._state.combatants[target]) or foresight.gains_from_attacks(self._seen[target])

    def on_one(self, usual: UsualAttack, target: str) -> TargetPrice:
        command = Attack(type="attack", target=target, tokens=0, **usual)
        if not self._state.is_extra(self._state.combatants[target]):
            return self._on(target, self._tried(command))
        found = previews.preview(self._state, self._seat, command, self._view)
        return {"preview": {**found, "quotes": []}, "ladder": self._index_of(found["quotes"])}

    def _tried(self, command: Attack) -> _Shared | Refused:
        tried = quotes.at_each_amount(self._state, self._seat, command)
        if isinstance(tried, Refused):
            return tried
        found, outlook = previews.described(self._state, self._seat, tried), None
        previews.add_needs(found, self._state, self._view, command)
        if self._state.table.settings.foresight:
            outlook = Outlook(self._state, self._seat, self._view, tried[0], self._forecaster)
            outlook.add_risks(found, found["quotes"])
        return _Shared({**found, "quotes": []}, self._index_of(found["quotes"]), outlook)

    def _on(self, target: str, shared: _Shared | Refused) -> TargetPrice:
        if isinstance(shared, Refused):
            return _refused(shared)
        price: TargetPrice = {"preview": {**shared.preview, "targets": [target]}, "ladder": shared.ladder}
        if shared.outlook and (marks := shared.outlook.marks_on(target, price["preview"], self.ladders[shared.ladder])):
            price["marks"] = marks
        return price

    def _index_of(self, ladder: list[Quote]) -> int:
        if ladder not in self.ladders:
            self.ladders.append(ladder)
        return self.ladders.index(ladder)


def _refused(refused: Refused) -> TargetPrice:
    return {"preview": {"quotes": [], "targets": [], "crossing": [], "refusal": refused.refusal}}
