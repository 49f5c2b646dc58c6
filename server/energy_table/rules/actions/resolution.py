"""Resolving an attack. The order is interposition, extended defence, the target's own tokens, the result, and wear."""

from typing import NamedTuple

from energy_protocol.events import AttackResolved
from energy_protocol.working import DefenceWorking
from energy_table.rules.actions import attack_effects, standing_defence
from energy_table.rules.actions.attempt import step_into_view
from energy_table.rules.mechanics import control, defence, effects, engagement, evidence, theft, turns
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, Answer
from energy_table.sums import attack as attack_sums
from energy_table.sums import defence as defence_sums
from energy_table.sums.strength import strength
from energy_table.values import replace


class _Verdict(NamedTuple):
    """`against` is None for a victim who is immune, and so needs no defence."""

    stance: Stance
    against: DefenceWorking | None
    covers: list[defence.Cover]


def land(game: Game, action: Action) -> None:
    force, victims = strength(action.terms, game.settings), _victims(game, action)
    answers = {answer.actor: answer for answer in action.answers if _still_counts(answer, victims)}
    action = replace(action, answers=tuple(answers.values()))
    covers = defence.Covers(game.state, action)

    # Everyone is judged against the defences as they stood, so that the order of the victims changes nothing.
    verdicts = []
    for victim in victims:
        answer, over_it = answers.get(victim), covers.over(game[victim])
        stance = defence.stance_for(game.state, action, answer) if answer else Stance(game.state, action, game[victim])
        if stance.is_immune:
            verdicts.append(_Verdict(stance, None, []))
            continue
        if answer and _is_spared(stance, answer, over_it, answers, force):
            game.tell({"type": "defence_spared", "subject": game.who(victim)})
            del answers[victim]
        verdicts.append(_Verdict(stance, stance.worth(answers.get(victim), defence.extended(over_it)), over_it))

    for answer in answers.values():
        standing_defence.place(game, answer)
    for verdict in verdicts:
        _suffer(game, action, force, verdict)
    faced = (verdict for verdict in verdicts if verdict.against is not None)
    worn = {each.id for verdict in faced for each in (verdict.stance.defender, *(c.protector for c in verdict.covers))}
    for combatant_id in sorted(worn, key=lambda id_: game[id_].arrival):
        _wear(game, combatant_id)


def _victims(game: Game, action: Action) -> dict[str, None]:
    """Whoever interposes becomes a target, and so cannot be attacked again in this turn."""
    targets, interposer = action.deed.targets, defence.interposer_of(action)
    if interposer is None or not any(id_ in targets for id_ in interposer.protects):
        return dict.fromkeys(targets)
    step_into_view(game, interposer.actor, interposer.protects)
    protected = [game.who(id_) for id_ in interposer.protects]
    game.tell({"type": "interposed", "subject": game.who(interposer.actor), "targets": protected})
    if action.actor is not None:
        turns.note_attack(game, control.attacker(game.state, game[action.actor]), interposer.actor)
    return dict.fromkeys(interposer.actor if id_ in interposer.protects else id_ for id_ in targets)


def _still_counts(answer: Answer, victims: dict[str, None]) -> bool:
    """Nobody pays to defend someone whom the attack no longer strikes."""
    if answer.kind == "pass":
        return False
    return answer.actor in victims or (answer.kind == "extend_defence" and any(a in victims for a in answer.protects))


def _is_spared(
    stance: Stance, answer: Answer, covers: list[defence.Cover], answers: dict[str, Answer], force: int
) -> bool:
    """A target does not pay for its defence if an ally's answer stops the attack without it."""
    theirs = (answers.get(cover.protector.id) for cover in covers)
    helped = any(other and other.kind == "extend_defence" and answer.actor in other.protects for other in theirs)
    if answer.kind != "defend" or stance.defender.covers or not helped:
        return False
    return not attack_sums.margin(force, stance.worth(None, defence.extended(covers))["total"])


def _suffer(game: Game, action: Action, force: int, verdict: _Verdict) -> None:
    attack, victim_id, against = defence.attack_of(action), verdict.stance.defender.id, verdict.against
    margin = 0 if against is None else attack_sums.margin(force, against["total"])
    event: AttackResolved = {
        "type": "attack_resolved",
        "subject": game.who(victim_id),
        "strength": force,
        "outcome": "immune" if against is None else "hit" if margin else "blocked",
    }
    game.tell(event)
    if action.actor is not None:
        event["attacker"] = game.who(action.actor)
    if against is not None:
        if all(cover.protector.visibility == "revealed" for cover in verdict.covers):
            event["against"] = against
        else:
            event["secretly_against"] = against
        if not margin:
            evidence.note(game, victim_id, blocked=force)
        if attack.engages and action.actor is not None:
            engagement.engage(game, action.actor, victim_id)
    if attack.contested is not None:
        if not margin:
            effects.end(game, game.state.effects[attack.contested])
    elif margin:
        if attack_effects.of(attack.effect).hurts:
            evidence.note_wound(game, game[victim_id])
        attack_effects.of(attack.effect).inflict(game, attack_effects.Hit(action, attack, victim_id, margin, event))
    elif against is not None and against["own"]["strength"]:
        theft.absorb(game, action, victim_id, verdict.stance.opposing)


def _wear(game: Game, combatant_id: str) -> None:
    if standing := game[combatant_id].defence:
        left = defence_sums.worn(standing)
        game.put(replace(game[combatant_id], defence=left))
        game.tell({"type": "defence_worn", "subject": game.who(combatant_id), "defence": (standing, left)})
