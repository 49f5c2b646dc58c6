"""What each combatant may do now, read from the table of actions. `previews` prices amounts and targets on request."""

from functools import cache

from energy_protocol.offers import Barred, Offer, PowerOffer, PromptView
from energy_protocol.refusals import Refused
from energy_protocol.settings import Settings
from energy_protocol.sheet import Power
from energy_protocol.verbs import AttackEffectView, Verb, VerbForm
from energy_table.rules.actions import attack_effects, attacking, groups, pooling, table
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.actions.verbs import move
from energy_table.rules.characters import states
from energy_table.rules.mechanics import conditions, control, effects, powers, stress, turns
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action, Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import spent_turns, waiting
from energy_table.views.viewpoint import Viewpoint, all_seen, seen


@cache
def verb_forms() -> dict[Verb, VerbForm]:
    return {verb: table.form_of(rule) for verb, rule in table.RULES.items()}


def attack_effect_views(settings: Settings) -> dict[str, AttackEffectView]:
    views: dict[str, AttackEffectView] = {}
    for name, effect in attack_effects.all_of(settings).items():
        views[name] = {"usual": effect.usual, "over_area": effect.over_area}
        if effect.asks:
            views[name]["asks"] = effect.asks
        if effect.needs_its_contact_power:
            views[name]["by_contact"] = True
        if effect.most_metres:
            views[name]["most_metres"] = effect.most_metres
    return views


def offers(state: State, viewpoint: Viewpoint, prompts: list[PromptView]) -> dict[str, Offer]:
    top, found = state.top, dict[str, Offer]()
    if isinstance(top, Turn):
        found = {combatant.id: {"take_turn": True} for combatant in turns.who_may_go_first(state, top)}
    for id_, payer_id in table.acting_now(state).items():
        found[id_] = _verbs(state, state.combatants[id_], payer_id)
        if isinstance(top, Turn):
            found[id_] |= _in_turn(state, viewpoint, state.combatants[id_], top, payer_id)
    if isinstance(top, Action):
        found = {prompt["actor"]: _in_reaction(state, prompt) for prompt in prompts if prompt["blocks"]}
    for combatant in state.combatants.values():
        if combatant.mended and stress.has_second_wind(state, combatant):
            found[combatant.id] = {"second_wind": combatant.mended}
        if combatant.waiting and waiting.can_interrupt(state, combatant):
            found.setdefault(combatant.id, {})["interrupt"] = True
    return found if viewpoint == "gm" else {id_: offer for id_, offer in found.items() if seen(state, viewpoint, id_)}


def _verbs(state: State, combatant: Combatant, payer_id: str) -> Offer:
    """A verb that is refused with every power that fits it is listed as `barred`, so that the page can say why."""
    bare: list[Verb] = []
    usable = powers.usable(state, combatant)
    by_power = {(power.id, power.category): _power(state, combatant, power, payer_id) for power in usable}
    refused: dict[Verb, Refused | None] = {}
    prevented: list[tuple[PowerOffer, Verb]] = []
    for rule, power, refusal in table.ways(state, combatant.id, payer_id):
        verb = rule.verb
        if refusal is None:
            refused[verb] = None
            (by_power[power.id, power.category]["verbs"] if power else bare).append(verb)
        else:
            refused.setdefault(verb, refusal)
            if power and refusal.code == "prevented":
                prevented.append((by_power[power.id, power.category], verb))
    for its_offer, verb in prevented:
        if refused[verb] is None:
            its_offer.setdefault("barred_verbs", []).append(verb)
    offer: Offer = {"verbs": bare, "powers": list(by_power.values())}
    if barred := _grouped(refused):
        offer["barred"] = barred
    if _can_be_determined(state, combatant) and any("extend_defence" in each["verbs"] for each in offer["powers"]):
        offer["determination"] = True
    return offer


def _grouped(refused: dict[Verb, Refused | None]) -> list[Barred]:
    """Groups the verbs by refusal. A verb that only lacks something to act on is left out."""
    groups: list[Barred] = []
    for verb, refusal in refused.items():
        if refusal and refusal.code in ("prevented", "not_enough_energy", "movement_spent"):
            why = refusal.refusal["details"]
            if group := next((each for each in groups if each["why"] == why), None):
                group["verbs"].append(verb)
            else:
                groups.append({"verbs": [verb], "why": why})
    return groups


def _in_turn(state: State, viewpoint: Viewpoint, combatant: Combatant, turn: Turn, payer_id: str) -> Offer:
    targeted = all_seen(state, viewpoint, turn.targeted_by(control.attacker(state, combatant)))
    offer: Offer = {"act": True, "targeted": targeted}
    if conditions.is_invisible(state, combatant):
        offer["stay_unseen"] = attacking.STAY_INVISIBLE_PRICE
    if payer_id != combatant.id:
        return offer | {"led_by": turn.actor, "payer": payer_id}
    if held := [each for each in effects.held_by(state, combatant) if seen(state, viewpoint, each.target)]:
        offer["release"] = [{"id": e.id, "effect": e.kind, "label": e.label, "target": e.target} for e in held]
    if combatant.copy:
        joiners = tuple(each.id for each in pooling.joiners(state, combatant))
        return offer | {"led_by": turn.actor, "dismiss": True, "joiners": all_seen(state, viewpoint, joiners)}
    if spent_turns.is_spent(state, turn):
        offer["spent"] = True
    if group := groups.members(state, turn):
        offer["group"] = [each.id for each in group]
    if waiting.can_wait(state, turn):
        offer["wait"] = waiting.PRICE
    if states.can_take_stress(state.character_of(combatant)) and powers.usable(state, combatant):
        offer["stunt"] = True
    return offer


def _in_reaction(state: State, prompt: PromptView) -> Offer:
    combatant, can_extend = state.combatants[prompt["actor"]], "extend_defence" in prompt.get("can", ())
    offer: Offer = {"verbs": [], "powers": []}
    for power in powers.usable(state, combatant):
        if power.category == "def":
            offer["powers"].append(_power(state, combatant, power, combatant.id))
            if can_extend and extension.fits(power):
                offer["powers"][-1]["verbs"].append("extend_defence")
    if "stunts" in prompt:
        offer["stunt"] = True
    if can_extend and _can_be_determined(state, combatant):
        offer["determination"] = True
    return offer


def _can_be_determined(state: State, combatant: Combatant) -> bool:
    return not combatant.determined and states.can_take_stress(state.character_of(combatant))


def _power(state: State, combatant: Combatant, power: Power, payer_id: str) -> PowerOffer:
    bonus = powers.bonus(combatant, power) if payer_id == combatant.id else 0
    offer: PowerOffer = {"id": power.id, "name": power.name, "category": power.category, "bonus": bonus, "verbs": []}
    if power.carries:
        offer["carries"] = True
    if power.effects:
        offer["effects"] = list(power.effects)
    if move.leaves_portal(power):
        offer["leaves_portal"] = True
    if state.effects and any(each.grants and each.grants.id == power.id for each in powers.thefts_by(state, combatant)):
        offer["stolen"] = True
    return offer
