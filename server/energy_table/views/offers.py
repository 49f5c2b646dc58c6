"""What each combatant may do now. Amounts and targets are too many to list: `previews` prices those on request."""

from energy_protocol.offers import Offer, PowerOffer, Verb
from energy_protocol.sheet import Category, Power
from energy_table.rules.characters import states
from energy_table.rules.combat import powers, stress, turns, waiting
from energy_table.rules.combat.frames import Turn, Upkeep
from energy_table.rules.state import Combatant, State
from energy_table.views.audience import Audience, all_seen

_VERBS: dict[Category, tuple[Verb, ...]] = {
    "off_c": ("attack", "charge", "area_attack"),
    "off_d": ("attack", "area_attack"),
    "def": ("guard",),
    "mov": ("move",),
    "sup": ("attack", "area_attack", "move", "heal", "give_energy", "raise_terrain"),
}
_WITHOUT_POWER: tuple[Verb, ...] = ("attack", "area_attack", "move", "guard")


def offers(state: State, audience: Audience, combatants: list[Combatant]) -> dict[str, Offer]:
    top = state.top
    found = {}
    for combatant in combatants:
        offer: Offer = {}
        if isinstance(top, Turn) and top.actor == combatant.id:
            offer = _in_turn(state, audience, combatant, top)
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


def _in_turn(state: State, audience: Audience, combatant: Combatant, turn: Turn) -> Offer:
    anything: list[Verb] = ["free_action"]
    if waiting.interrupted_action(state):
        anything.append("counter")
    if state.terrain:
        anything.append("clear_terrain")
    if any(objective.progress < objective.needed for objective in state.objectives.values()):
        anything.append("work_on")
    offer: Offer = {
        "act": True,
        "verbs": [*_WITHOUT_POWER, *(verb for verb in anything if verb != "counter")],
        "powers": [
            _power(combatant, power, _VERBS[power.category], anything) for power in powers.usable(state, combatant)
        ],
        "targeted": all_seen(state, audience, turn.targeted),
    }
    if waiting.can_wait(state, turn):
        offer["wait"] = waiting.PRICE
    return offer | _stunt(state, combatant)


def _defensive(state: State, combatant: Combatant) -> Offer:
    placed: list[Verb] = ["guard"] if isinstance(state.top, Upkeep) else []
    usable = [power for power in powers.usable(state, combatant) if power.category == "def"]
    return {"verbs": placed, "powers": [_power(combatant, power, (), placed) for power in usable]}


def _stunt(state: State, combatant: Combatant) -> Offer:
    able = states.can_take_stress(state.character_of(combatant)) and powers.usable(state, combatant)
    return {"stunt": True} if able else {}


def _power(combatant: Combatant, power: Power, own: tuple[Verb, ...], shared: list[Verb]) -> PowerOffer:
    verbs = [*own, *shared]
    if power.extends and power.category == "def":
        verbs.append("extend_defence")
    if power.immunity and own:
        verbs.append("become_immune")
    bonus = powers.bonus(combatant, power)
    offer: PowerOffer = {"id": power.id, "name": power.name, "category": power.category, "bonus": bonus, "verbs": verbs}
    if power.carries:
        offer["carries"] = True
    return offer
