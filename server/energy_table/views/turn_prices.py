"""The usual attacks of a turn, priced on every likely target before the page asks. Each price equals its preview.

Most targets are alike to an attack, so it is tried on only one of each kind.
"""

import math
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from energy_protocol.commands.actions import Attack
from energy_protocol.offers import Offer, PowerOffer, Preview, Quote
from energy_protocol.prices import PricedAttack, Prices, TargetPrice, UsualAttack
from energy_protocol.refusals import Refused
from energy_protocol.sheet import APPROACHING_CATEGORIES
from energy_protocol.view import View
from energy_table.rules.actions.verbs import attack
from energy_table.rules.mechanics import powers, space
from energy_table.rules.model import teams
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import State
from energy_table.views import foresight, previews, quotes
from energy_table.views.forecasts import Outlook

NO_PRICES: Prices = {"attacks": [], "ladders": []}
# These limits bound the work and the size of a frame. The page asks for whatever they leave out.
MOST_TARGETS = 12
MOST_POWERS = 8
MOST_RESERVE = 30
MOST_PLANNING = 24


def actor_of(state: State, seat: Seat) -> Combatant | None:
    """Returns the combatant whose turn it is, if this seat is the one that usually plays it."""
    if not isinstance(state.top, Turn):
        return None
    actor = state.combatants[state.top.actor]
    return actor if teams.is_usual_player(state, seat, actor) and not state.tactic_of(actor) else None


def of(state: State, seat: Seat, view: View, forecaster: foresight.Forecaster) -> Prices:
    actor = actor_of(state, seat)
    offer = view["offers"].get(actor.id) if actor else None
    if actor is None or offer is None or actor.reserve > MOST_RESERVE:
        return NO_PRICES
    pricing, targets = _Pricing(state, seat, view, forecaster), _likely_targets(state, view, actor, offer)
    kinds = {target.id: _kind_of(state, view, actor, target) for target in targets}
    attacks: list[PricedAttack] = []
    planning_left = MOST_PLANNING
    for power in _weapons(offer) if targets else ():
        usual = _usual_attack(view, actor, power)
        on_each = pricing.on_each(usual, kinds)
        attacks.append({"attack": usual, "targets": on_each})
        if power and (closing := _closing_in(usual, power, actor)):
            too_far: dict[str, Hashable] = {}
            for target in (each for each in targets if _is_out_of_range(on_each[each.id]["preview"])):
                if (planning := _planning(state, actor, target, closing)) <= planning_left:
                    too_far[target.id], planning_left = target.id, planning_left - planning
            if too_far:
                attacks.append({"attack": closing, "targets": pricing.on_each(closing, too_far)})
    return {"attacks": attacks, "ladders": pricing.ladders} if attacks else NO_PRICES


def _likely_targets(state: State, view: View, actor: Combatant, offer: Offer) -> list[Combatant]:
    """Nobody is a target twice in a turn, so those who have been are left out."""
    assert view["encounter"] is not None
    seen, sides = view["encounter"]["combatants"].keys() - offer.get("targeted", ()), (actor.side, "neutral")
    foes = [each for each in state.by_arrival() if each.id in seen and each.side not in sides and not each.out]
    if here := actor.at:
        foes.sort(key=lambda foe: math.dist(here, foe.at) if foe.at else 0)
    return foes[:MOST_TARGETS]


def _kind_of(state: State, view: View, actor: Combatant, target: Combatant) -> Hashable:
    """An extra has its own strength that is enough. Attacking an absorber, or one's own duplicate, has its own risk."""
    assert view["encounter"] is not None
    is_unique = state.is_extra(target) or foresight.gains_from_attacks(view["encounter"]["combatants"][target.id])
    return target.id if is_unique or target.leader == actor.leader else attack.bearing(state, actor, target)


def _weapons(offer: Offer) -> Iterator[PowerOffer | None]:
    """A power that a stunt has given a second category is priced once. None stands for bare hands."""
    found: dict[str, PowerOffer] = {}
    for power in offer.get("powers", ()):
        if "attack" in power["verbs"] or "attack" in power.get("barred_verbs", ()):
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
    if actor.at and power["category"] in APPROACHING_CATEGORIES:
        closing["approach"] = True
    return closing if closing != usual else None


def _planning(state: State, actor: Combatant, target: Combatant, closing: UsualAttack) -> int:
    """This is roughly the work of closing in, where a plain charge counts for 1.

    The moves before it are planned with each way of moving, and terrain gives each move more places to stop.
    """
    metres = math.dist(actor.at, target.at) if actor.at and target.at else 0
    moves = space.moves_for(metres - space.REACH) - closing.get("charge", False)
    ways = 1 + sum(power.category == "mov" for power in powers.usable(state, actor))
    return 1 + max(0, moves) ** 2 * ways * (2 if state.terrain else 1)


class _Shared(NamedTuple):
    """This is the part of a preview that is the same on all the targets of a kind."""

    preview: Preview
    ladder: int
    trial: quotes.Trial


class _Pricing:
    def __init__(self, state: State, seat: Seat, view: View, forecaster: foresight.Forecaster) -> None:
        self._state, self._seat, self._view = state, seat, view
        self._outlook = Outlook(state, seat, view, forecaster) if state.table.settings.foresight else None
        self.ladders: list[list[Quote]] = []

    def on_each(self, usual: UsualAttack, kinds: Mapping[str, Hashable]) -> dict[str, TargetPrice]:
        found: dict[str, TargetPrice] = {}
        by_kind: dict[Hashable, _Shared] = {}
        for target, kind in kinds.items():
            shared = by_kind.get(kind) or self._tried(Attack(type="attack", target=target, tokens=1, **usual))
            if isinstance(shared, Refused):
                found[target] = {"preview": previews.empty(shared)}
            else:
                by_kind[kind], found[target] = shared, self._on(target, shared)
        return found

    def _tried(self, command: Attack) -> _Shared | Refused:
        tried = quotes.at_each_amount(self._state, self._seat, command)
        if isinstance(tried, Refused):
            return tried
        found = previews.described(self._state, self._seat, tried)
        previews.add_needs(found, self._state, self._view, command)
        if self._outlook:
            self._outlook.add_risks(tried[0], found, found["quotes"])
        return _Shared({**found, "quotes": []}, self._index_of(found["quotes"]), tried[0])

    def _on(self, target: str, shared: _Shared) -> TargetPrice:
        found: Preview = {**shared.preview, "targets": [target]}
        price: TargetPrice = {"preview": found, "ladder": shared.ladder}
        ladder = self.ladders[shared.ladder]
        if self._outlook and (marks := self._outlook.marks_on(target, shared.trial, found, ladder)):
            price["marks"] = marks
        return price

    def _index_of(self, ladder: list[Quote]) -> int:
        if ladder not in self.ladders:
            self.ladders.append(ladder)
        return self.ladders.index(ladder)
