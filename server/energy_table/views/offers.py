"""What each combatant may do now. Amounts and targets are too many to list: `previews` prices those on request."""

from energy_protocol.base import Mould
from energy_protocol.offers import Offer, PowerOffer, Verb
from energy_protocol.settings import Activity
from energy_protocol.sheet import Ability, Category, Power
from energy_table.rules.characters import states
from energy_table.rules.combat import conditions, control, effects, powers, stress, turns, waiting
from energy_table.rules.combat.attack import UNSEEN_PRICE
from energy_table.rules.combat.effect_kinds import KINDS
from energy_table.rules.combat.frames import Turn, Upkeep
from energy_table.rules.state import Combatant, State
from energy_table.views.audience import Audience, all_seen, seen

_VERBS: dict[Category, tuple[Verb, ...]] = {
    "off_c": ("attack", "charge", "area_attack"),
    "off_d": ("attack", "area_attack"),
    "def": ("guard",),
    "mov": ("move",),
    "sup": ("attack", "area_attack", "move", "heal", "give_energy", "raise_terrain"),
}
_WITHOUT_POWER: tuple[Verb, ...] = ("attack", "area_attack", "move", "guard")
_BY_ABILITY: dict[Ability, Verb] = {
    "vanish": "vanish",
    "duplicate": "duplicate",
    "link": "link",
    "arrange": "arrange",
    "portal": "open_portal",
    "regenerate": "heal",
}
_ACTIVITIES: dict[Verb, Activity | None] = {
    "attack": "attack",
    "charge": "attack",
    "area_attack": "attack",
    "move": "move",
    "guard": None,
    "extend_defence": None,
}


def offers(state: State, audience: Audience, combatants: list[Combatant]) -> dict[str, Offer]:
    top = state.top
    found = {}
    payers = {top.actor: top.actor} | control.followers(state, top.actor) if isinstance(top, Turn) else {}
    for combatant in combatants:
        offer: Offer = {}
        if not seen(state, audience, combatant.id):
            continue
        if isinstance(top, Turn) and combatant.id in payers:
            offer = _in_turn(state, audience, combatant, top, payers[combatant.id])
        elif isinstance(top, Upkeep) and not combatant.out and not state.is_extra(combatant):
            offer = _defensive(state, combatant)
        elif turns.may_go_first(state, combatant):
            offer = {"take_turn": True}
        elif stress.has_second_wind(state, combatant):
            offer = {"second_wind": combatant.mended}
        elif any(p.actor == combatant.id and p.blocks and p.kind in ("defend", "assist") for p in state.asking.prompts):
            offer = _defensive(state, combatant) | _stunt(state, combatant)
        if waiting.can_interrupt(state, combatant):
            offer["interrupt"] = True
        if offer:
            found[combatant.id] = offer
    return found


def _in_turn(state: State, audience: Audience, combatant: Combatant, turn: Turn, payer_id: str) -> Offer:
    anything: list[Verb] = ["free_action"]
    if waiting.interrupted_action(state):
        anything.append("counter")
    if state.terrain:
        anything.append("clear_terrain")
    if any(objective.progress < objective.needed for objective in state.objectives.values()):
        anything.append("work_on")
    fellows = control.fellow_attackers(state, combatant)
    offer: Offer = {
        "act": True,
        "verbs": [*_WITHOUT_POWER, *(verb for verb in anything if verb != "counter")],
        "powers": [
            _power(state, combatant, power, _own_verbs(power), anything) for power in powers.usable(state, combatant)
        ],
        "targeted": all_seen(state, audience, turn.targeted_by(control.attacker(state, combatant))),
    }
    if combatant.copy:
        _keep_to_its_mould(offer, combatant.copy.mould)
    if conditions.is_unseen(state, combatant):
        offer["stay_unseen"] = UNSEEN_PRICE
        for power in offer["powers"]:
            power["verbs"] = [verb for verb in power["verbs"] if verb != "vanish"]
    if payer_id != combatant.id:
        for power in offer["powers"]:
            power["bonus"] = 0
        return offer | {"led_by": turn.actor, "payer": payer_id}
    if held := [e for e in effects.held_by(state, combatant) if seen(state, audience, e.target)]:
        offer["release"] = [{"id": e.id, "effect": e.kind, "label": e.label, "target": e.target} for e in held]
    if combatant.copy:
        able = tuple(c.id for c in fellows if c.reserve and not conditions.hindrance(state, c, "attack", "spend"))
        return offer | {"led_by": turn.actor, "dismiss": True, "joiners": all_seen(state, audience, able)}
    if waiting.can_wait(state, turn):
        offer["wait"] = waiting.PRICE
    return offer | _stunt(state, combatant)


def _own_verbs(power: Power) -> tuple[Verb, ...]:
    verbs = _VERBS[power.category]
    if not power.abilities:
        return verbs
    gained = (_BY_ABILITY[each] for each in power.abilities if each in _BY_ABILITY)
    return tuple(dict.fromkeys((*(v for v in gained if v != "open_portal" or power.category != "mov"), *verbs)))


def _keep_to_its_mould(offer: Offer, mould: Mould) -> None:
    def kept(verbs: list[Verb]) -> list[Verb]:
        forbidden = KINDS[mould].forbids
        return [verb for verb in verbs if verb != "duplicate" and _ACTIVITIES.get(verb, "support") not in forbidden]

    offer["verbs"] = kept(offer["verbs"])
    for power in offer["powers"]:
        power["verbs"] = kept(power["verbs"])


def _defensive(state: State, combatant: Combatant) -> Offer:
    placed: list[Verb] = ["guard"] if isinstance(state.top, Upkeep) else []
    usable = [power for power in powers.usable(state, combatant) if power.category == "def"]
    return {"verbs": placed, "powers": [_power(state, combatant, power, (), placed) for power in usable]}


def _stunt(state: State, combatant: Combatant) -> Offer:
    able = states.can_take_stress(state.character_of(combatant)) and powers.usable(state, combatant)
    return {"stunt": True} if able else {}


def _power(state: State, combatant: Combatant, power: Power, own: tuple[Verb, ...], shared: list[Verb]) -> PowerOffer:
    verbs = [*own, *shared]
    if power.extends and power.category == "def":
        verbs.append("extend_defence")
    if power.immunity and own:
        verbs.append("become_immune")
    bonus = powers.bonus(combatant, power)
    offer: PowerOffer = {"id": power.id, "name": power.name, "category": power.category, "bonus": bonus, "verbs": verbs}
    if power.carries:
        offer["carries"] = True
    if power.effects:
        offer["effects"] = list(power.effects)
    if "portal" in power.abilities and power.category == "mov":
        offer["leaves_portal"] = True
    if any(
        e.grants and e.grants.id == power.id and e.owner in (combatant.id, combatant.leader)
        for e in state.effects.values()
    ):
        offer["stolen"] = True
    return offer
