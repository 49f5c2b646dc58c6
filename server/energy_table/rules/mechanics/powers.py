"""The powers that a combatant has right now, and their reinforcement or weakening."""

from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Category, Power
from energy_table.rules.mechanics import conditions
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Effect
from energy_table.rules.model.state import State
from energy_table.values import replace


def owned(state: State, combatant: Combatant) -> tuple[Power, ...]:
    """Returns its own powers, then those that it has taken from others. A duplicate has its original's."""
    powers = state.characters[combatant.character].sheet.powers
    if not state.effects:
        return powers
    return powers + tuple(effect.grants for effect in thefts_by(state, combatant) if effect.grants)


def thefts_by(state: State, combatant: Combatant) -> list[Effect]:
    if not state.effects:
        return []
    owners = dict.fromkeys((combatant.leader, combatant.id))
    return [effect for owner in owners for effect in state.effects_of(owner) if effect.grants]


def usable(state: State, combatant: Combatant) -> tuple[Power, ...]:
    """A power given a second category by a stunt is here twice, under one id and so with one reinforcement."""
    powers = owned(state, combatant)
    if not (state.effects or combatant.copy or combatant.stunts):
        return powers
    if state.effects:
        lost = withheld(state, combatant)
        powers = tuple(power for power in powers if power.id not in lost)
    for kind in conditions.traits(state, combatant):
        powers = tuple(power for power in powers if power.category in kind.keeps)
        if kind.interposes:
            powers = tuple(power.model_copy(update={"interposes": True}) for power in powers)
    for power_id, category in combatant.stunts:
        if power := next((power for power in powers if power.id == power_id), None):
            opposes = tuple(dict.fromkeys((*power.opposes, power.nature)))
            powers += (power.model_copy(update={"category": category, "opposes": opposes}),)
    return powers


def withheld(state: State, combatant: Combatant) -> set[str]:
    """Returns the ids of the powers that were disarmed or stolen. A duplicate loses them with its original."""
    effects = (effect for id_ in (combatant.id, combatant.leader) for effect in state.effects_on(id_))
    return {effect.withholds for effect in effects if effect.withholds}


def is_halved(state: State, combatant: Combatant, power: Power | None) -> bool:
    return power is not None and any(power.category in kind.halves for kind in conditions.traits(state, combatant))


def require_known(state: State, combatant: Combatant, power_id: str | None) -> None:
    if power_id is not None and all(power.id != power_id for power in owned(state, combatant)):
        raise Refused(Reason.NO_SUCH, what="power")


def forms(state: State, combatant: Combatant, power_id: str) -> list[Power]:
    """Returns the power under each category that it has."""
    if found := [power for power in usable(state, combatant) if power.id == power_id]:
        return found
    require_known(state, combatant, power_id)
    raise Refused(Reason.POWER_LOST)


def named(state: State, combatant: Combatant, power_id: str | None, *preferred: Category) -> Power | None:
    """Returns the power under the first of the preferred categories that it has."""
    if power_id is None:
        return None
    found = forms(state, combatant, power_id)
    if len(found) == 1:
        return found[0]
    return next((form for category in preferred for form in found if form.category == category), found[0])


def bonus(combatant: Combatant, power: Power | None, *, save: bool = False) -> int:
    """A power's modifier applies to its first use in a round.

    Reinforcement can be saved for later, but weakening cannot.
    """
    if power is None or power.id in combatant.used or (save and power.modifier > 0):
        return 0
    return power.modifier


def best(combatant: Combatant, powers: list[Power]) -> Power | None:
    return max(powers, key=lambda power: bonus(combatant, power), default=None)


def pay(game: Game, combatant_id: str, tokens: int, power: Power | None = None, bonus: int = 0) -> tuple[int, int]:
    """Takes the tokens, uses up the bonus, and returns the reserve before and after."""
    combatant = game[combatant_id]
    require_tokens(combatant, tokens)
    game.put(replace(combatant, reserve=combatant.reserve - tokens))
    if power and bonus:
        use_up_bonus(game, combatant_id, power)
    return combatant.reserve, combatant.reserve - tokens


def use_up_bonus(game: Game, combatant_id: str, power: Power) -> None:
    """An original and its duplicates share one use of the modifier a round."""
    leader = game[combatant_id].leader
    family = [game[leader], *(each for each in game.state.combatants.values() if each.copy and each.copy.of == leader)]
    game.put(*(replace(each, used=(*each.used, power.id)) for each in family))


def require_tokens(combatant: Combatant, tokens: int) -> None:
    if tokens > combatant.reserve:
        raise Refused(Reason.NOT_ENOUGH_ENERGY, price=tokens, reserve=combatant.reserve)


def require_energy(tokens: int, bonus: int, least: int = 1) -> None:
    """An action costs at least 1 energy, from tokens or from reinforcement. The GM's modifier does not count."""
    if tokens + bonus < least:
        raise Refused(Reason.AT_LEAST, price=least - bonus)


def show(game: Game, combatant_id: str, power: Power | None) -> None:
    """An NPC's power becomes known once it is used in the open."""
    combatant = game[combatant_id]
    character = game.state.character_of(combatant)
    if power and character.kind == "npc" and combatant.visibility != "hidden":
        known = character.known_powers
        if power.id not in known:
            game.put(replace(character, known_powers=(*known, power.id)))
