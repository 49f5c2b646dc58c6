"""In upkeep, hostile effects are contested one at a time. Other effects, regenerations and waits then come together."""

from collections.abc import Container

from energy_protocol.commands.answers import Sustain
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Activity
from energy_protocol.sheet import Power
from energy_table.rules.actions import attacking
from energy_table.rules.actions.attempt import Attempt, commit
from energy_table.rules.mechanics import conditions, effects, engagement, paths, powers, space
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Effect, Prompt
from energy_table.rules.model.stack import Action, PendingAttack, Upkeep
from energy_table.rules.model.state import State
from energy_table.rules.timing import regeneration, waiting
from energy_table.sums.strength import Terms, tokens_for
from energy_table.values import replace, without


def begin(game: Game) -> None:
    order = {id_: place for place, id_ in enumerate(game.state.fight.order)}
    due = []
    for effect in sorted(game.state.effects.values(), key=lambda e: (order.get(e.owner or "", -1), e.id)):
        if effect.kept:
            continue
        fleeting = conditions.kind_of(game.state, effect).expires == "round"
        if fleeting or effect.owner is None or game[effect.owner].out or (effect.hostile and game[effect.target].out):
            effects.end(game, effect)
        else:
            due.append(effect.id)
    regenerating = tuple(id_ for id_ in order if regeneration.is_due(game.state, game[id_]))
    game.push(Upkeep(tuple(due), tuple(id_ for id_ in order if game[id_].waiting), regenerating))


def questions(state: State, upkeep: Upkeep) -> list[Prompt]:
    """If a contested effect hinders a sustainer or withholds its power, that contest comes first.

    In a cycle, initiative decides.
    """
    due = [state.effects[id_] for id_ in upkeep.effects if id_ in state.effects]
    if hostile := {effect.id: effect for effect in due if effect.hostile}:
        due = [_next_contest(state, hostile)]
    asked = [Prompt("sustain", effect.owner, effect.id) for effect in due if effect.owner is not None]
    if not hostile:
        asked += [Prompt("regenerate", id_, "") for id_ in upkeep.regenerating]
        asked += [Prompt("keep_wait", id_, "") for id_ in upkeep.waits if state.combatants[id_].waiting]
    return asked


def as_far_as(state: State, upkeep: Upkeep, prompt: Prompt) -> Upkeep:
    """Returns the part of the frame that decides whether this prompt is asked.

    No contest comes up once they are over, so only a contest depends on the rest.
    """
    if (effect := state.effects.get(prompt.subject)) and effect.hostile:
        return upkeep
    return Upkeep(
        (prompt.subject,) if prompt.subject in upkeep.effects else (),
        (prompt.actor,) if prompt.actor in upkeep.waits else (),
        (prompt.actor,) if prompt.actor in upkeep.regenerating else (),
    )


def _next_contest(state: State, hostile: dict[str, Effect]) -> Effect:
    free = (each for each in hostile.values() if not _is_held_back(state, each, hostile))
    return next(free, None) or next(iter(hostile.values()))


def _is_held_back(state: State, effect: Effect, contested: Container[str]) -> bool:
    activities = _activities(state, effect)
    return any(
        (effect.power is not None and hold.withholds == effect.power.id)
        or any(each in activities for each in conditions.kind_of(state, hold).forbids)
        for hold in state.effects_on(effect.owner or "")
        if hold.id in contested
    )


def _activities(state: State, effect: Effect | None) -> tuple[Activity, ...]:
    """Sustaining a hostile effect counts as an attack with the effect's power."""
    if effect is None or effect.owner is None or not effect.hostile:
        return ("spend",)
    is_distant = space.is_beyond(state.combatants[effect.owner].at, state.combatants[effect.target].at, space.REACH)
    is_ranged = is_distant or (effect.power is not None and effect.power.category == "off_d")
    return ("spend", "attack", "ranged") if is_ranged else ("spend", "attack")


def drop_the_impossible(game: Game, upkeep: Upkeep) -> bool:
    """Drops what is asked about and cannot be sustained, and returns True if there was any."""
    before, due = game.state, (game.state.effects.get(id_) for id_ in upkeep.effects)
    if hostile := {effect.id: effect for effect in due if effect and effect.hostile}:
        while hostile:
            effect = hostile.pop(_next_contest(game.state, hostile).id)
            if effect.owner is None or not _drop_if_impossible(game, Prompt("sustain", effect.owner, effect.id)):
                break
    else:
        for prompt in questions(before, upkeep):
            _drop_if_impossible(game, prompt)
    return game.state is not before


def _drop_if_impossible(game: Game, prompt: Prompt) -> bool:
    """An NPC whose reserve is secret is asked even if it cannot pay."""
    state, actor, upkeep = game.state, game[prompt.actor], game.state.top
    assert isinstance(upkeep, Upkeep)
    is_too_poor = actor.visibility == "revealed" and least_tokens(state, prompt) > actor.reserve
    if is_too_poor or not _can_sustain(state, upkeep, actor, state.effects.get(prompt.subject)):
        let_go(game, prompt)
    return game.state is not state


def _can_sustain(state: State, upkeep: Upkeep, actor: Combatant, effect: Effect | None) -> bool:
    if actor.out or (effect and _has_lost_power(state, effect, actor)):
        return False
    if effect and effect.hostile and state.combatants[effect.target].out:
        return False
    if effect and state.player_of(actor) and state.combatants[effect.target].visibility == "hidden":
        return False  # The question would tell the player that someone is there.
    if actor.is_allowed_anything:
        return True
    if conditions.objection(state, actor, *_activities(state, effect), ignoring=upkeep.effects):
        return False
    needs_touch = effect is not None and effect.hostile and attacking.needs_contact(effect.power)
    return not (effect and needs_touch and paths.out_of_touch(state, actor, state.combatants[effect.target]))


def power_for(state: State, prompt: Prompt) -> Power | None:
    if prompt.kind == "regenerate":
        return regeneration.power_of(state, state.combatants[prompt.actor])
    return state.effects[prompt.subject].power if prompt.kind == "sustain" else None


def least_tokens(state: State, prompt: Prompt, *, save_bonus: bool = False) -> int:
    if prompt.kind == "keep_wait":
        return waiting.PRICE
    price = regeneration.POINTS_A_VIGOUR if prompt.kind == "regenerate" else state.effects[prompt.subject].price
    return tokens_for(price, powers.bonus(state.combatants[prompt.actor], power_for(state, prompt), save=save_bonus))


def asks_distance(state: State, effect: Effect) -> bool:
    """With no map, only an engaged sustainer can say whether its victim is near."""
    assert effect.owner is not None
    owner, victim = state.combatants[effect.owner], [state.combatants[effect.target]]
    differs = engagement.halves(owner, victim, said_near=False) != engagement.halves(owner, victim, said_near=True)
    return effect.hostile and differs and not attacking.needs_contact(effect.power)


def sustain(game: Game, command: Sustain, prompt: Prompt) -> None:
    effect = game.state.effects.get(prompt.subject)
    least = least_tokens(game.state, prompt, save_bonus=command.save_bonus)
    if command.tokens < least:
        raise Refused(Reason.AT_LEAST, price=least)
    if command.tokens > least and has_fixed_price(game.state, prompt):
        raise Refused(Reason.WRONG_PRICE, price=least)
    attempt = Attempt(game, prompt.actor)
    attempt.given_modifier, attempt.saves_bonus = command.modifier, command.save_bonus
    _remove_from_frame(game, prompt)
    if prompt.kind == "regenerate":
        terms = regeneration.terms_for(attempt, command.tokens)
        attempt.record()
        regeneration.regenerate(game, attempt.actor, terms)
    elif effect is None:
        reserve = powers.pay(game, prompt.actor, command.tokens)
        game.tell({"type": "wait_kept", "subject": game.who(prompt.actor), "reserve": reserve})
    elif effect.hostile:
        _contest(attempt, command, effect)
    else:
        if effect.terrain or effect.target != prompt.actor:
            effects.trigger(game, prompt.actor, {"contest", "support"})
        _pay_for(game, effect, Terms(command.tokens, attempt.bonus(effect.power)), 0)


def _contest(attempt: Attempt, command: Sustain, effect: Effect) -> None:
    """A contest has the halves of the attack that began it, and the sustainer's present hindrances."""
    game, first = attempt.game, effect.terms or Terms(0)
    terms = attempt.terms(command.tokens, effect.power, *first.halves)
    terms = replace(terms, success=terms.success or first.success)
    near = attacking.needs_contact(effect.power) or (effect.near if command.near is None else command.near)
    terms = engagement.hampered(terms, attempt.actor, effect.power, [game[effect.target]], near)
    attack = PendingAttack(
        (effect.target,),
        attacking.nature_of(effect.power),
        effect.kind,
        unseen=conditions.is_invisible(game.state, attempt.actor),
        contested=effect.id,
    )
    attempt.triggers |= {"attack", "contest"}
    fee = attacking.fee_to_stay_invisible(attempt, command.stay_unseen)
    attempt.record()
    _pay_for(game, effect, terms, fee)
    game.push(Action(game.new_id(), attempt.actor_id, effect.power, terms, attack))


def _pay_for(game: Game, effect: Effect, terms: Terms, fee: int) -> None:
    assert effect.owner is not None
    targets = () if effect.target == effect.owner else (effect.target,)
    event = commit(game, effect.owner, "sustain", effect.power, terms, targets, fee)
    event["effect"] = effect.kind
    if effect.label:
        event["name"] = effect.label


def let_go(game: Game, prompt: Prompt) -> None:
    _remove_from_frame(game, prompt)
    if prompt.kind == "sustain":
        effects.end(game, game.state.effects[prompt.subject])
    elif prompt.kind == "regenerate":
        game.tell({"type": "answered", "subject": game.who(prompt.actor), "answer": "pass"})
    else:
        game.put(replace(game[prompt.actor], waiting=False))
        game.tell({"type": "wait_dropped", "subject": game.who(prompt.actor)})


def _remove_from_frame(game: Game, prompt: Prompt) -> None:
    upkeep = game.state.top
    assert isinstance(upkeep, Upkeep)
    due = without(upkeep.effects, prompt.subject)
    waits = without(upkeep.waits, prompt.actor) if prompt.kind == "keep_wait" else upkeep.waits
    hurt = without(upkeep.regenerating, prompt.actor) if prompt.kind == "regenerate" else upkeep.regenerating
    game.swap(upkeep, Upkeep(due, waits, hurt))


def _has_lost_power(state: State, effect: Effect, owner: Combatant) -> bool:
    return effect.power is not None and all(power.id != effect.power.id for power in powers.usable(state, owner))


def has_fixed_price(state: State, prompt: Prompt) -> bool:
    return prompt.kind == "keep_wait" or (prompt.kind == "sustain" and not state.effects[prompt.subject].hostile)
