"""The GM's overrides of the rules. Each one is recorded in the journal."""

from typing import Any, Literal

from energy_protocol.commands import encounter as commands
from energy_protocol.events import Ruled
from energy_protocol.events.fight import Status
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import effect_kinds, effects, fog, numbering, powers, theft, vigour
from energy_table.rules.model.characters import Ruling
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Effect, NextActionRuling
from energy_table.rules.model.stack import Action, LastCall, PendingAttack, Turn
from energy_table.rules.model.state import find
from energy_table.rules.table import permissions
from energy_table.values import replace


def reveal(game: Game, command: commands.Reveal) -> None:
    if game.state.encounter is None:
        raise Refused(Reason.NO_FIGHT)
    if command.combatants is None:
        npcs = (c for c in game.state.by_arrival() if game.state.character_of(c).kind == "npc")
        chosen = [npc for npc in npcs if npc.visibility != "hidden"]
    else:
        chosen = [find(game.state.combatants, id_, "combatant") for id_ in dict.fromkeys(command.combatants)]
    changing = [
        combatant for combatant in chosen if (combatant.fogged_as or combatant.visibility) != command.visibility
    ]
    if any(map(game.state.is_hero, changing)):
        raise Refused(Reason.NOT_AN_NPC)
    game.put(*(replace(combatant, visibility=command.visibility, fogged_as=None) for combatant in changing))
    fog.hide(game, (combatant.id for combatant in changing))
    numbering.renumber(game, (combatant.id for combatant in changing))
    for combatant in changing:
        subject, shown = game.who(combatant.id), game[combatant.id].visibility  # Fog may keep them hidden.
        appears = combatant.visibility == "hidden" and shown != "hidden"
        game.tell({"type": "revealed", "subject": subject, "visibility": shown, "appears": appears})


def open_sheet(game: Game, command: commands.OpenSheet) -> None:
    character = game.state.characters[command.character]
    if character.kind != "npc":
        raise Refused(Reason.NOT_AN_NPC)
    if character.sheet_open != command.open:
        game.put(replace(character, sheet_open=command.open))
        is_met = game.state.is_in_view(character.id)
        what: Literal["sheet_opened", "npc_sheet_opened"] = "sheet_opened" if is_met else "npc_sheet_opened"
        game.tell({"type": what, "name": character.public_name, "open": command.open})


def adjust(game: Game, command: commands.Adjust) -> None:
    before, subject = game[command.combatant], game.who(command.combatant)
    if command.reserve not in (None, before.reserve):
        game.put(replace(game[before.id], reserve=command.reserve or 0))
        game.tell({"type": "reserve_adjusted", "subject": subject, "reserve": (before.reserve, command.reserve or 0)})
    if command.defence not in (None, before.defence):
        game.put(replace(game[before.id], defence=command.defence or 0))
        game.tell({"type": "defence_adjusted", "subject": subject, "defence": (before.defence, command.defence or 0)})
    if command.vigour not in (None, before.vigour):
        game.tell({"type": "vigour_adjusted", "subject": subject, "vigour": (before.vigour, command.vigour or 0)})
        vigour.set_to(game, before.id, command.vigour or 0)
    if command.at not in (None, before.at):
        game.put(replace(game[before.id], at=command.at, placed_from=None))
        game.tell({"type": "placed", "subject": subject})
    if command.size and command.size != before.size:
        game.put(replace(game[before.id], size=command.size))
        game.tell({"type": "resized", "subject": subject})
    if before.id in (command.engaged_by or ()):
        raise Refused(Reason.NOT_ON_ONESELF)
    if command.waiting is not None or command.acted is not None:
        _reschedule(game, command)
    _set_statuses(game, command, "side", "engaged_by", "unseen")


def _reschedule(game: Game, command: commands.Adjust) -> None:
    """Sets whether a combatant is waiting or has acted. Setting either on the active combatant ends its turn."""
    combatant, fight = game[command.combatant], game.state.fight
    if combatant.out or not game.state.takes_turns(combatant):
        raise Refused(Reason.ACTOR_OUT)
    if command.waiting or command.acted:
        turn = next((f for f in fight.stack if isinstance(f, Turn) and f.actor == combatant.id), None)
        if turn is not None and turn is not game.state.top:
            raise Refused(Reason.ACTION_PENDING)
        if turn is not None:
            game.pop()
    if combatant.id not in fight.order and (command.waiting or command.acted is False):
        game.set_encounter(replace(game.state.fight, order=(*fight.order, combatant.id)))
        game.put(replace(combatant, acted=True))  # A newcomer gets no turn this round unless the GM gives one.
    if command.acted is False and fight.stack and isinstance(fight.stack[0], LastCall):
        game.set_encounter(replace(game.state.fight, stack=game.state.fight.stack[1:]))
    _set_statuses(game, command, "waiting", "acted")
    if game[combatant.id].waiting and game[combatant.id].acted:
        game.put(replace(game[combatant.id], waiting=bool(command.waiting), acted=not command.waiting))


def mark(game: Game, command: commands.Mark) -> None:
    """Height and cover change no number by themselves. They are recorded for the GM to rule on."""
    combatant = game[command.combatant]
    if command.rescued is not None and not game.state.is_extra(combatant):
        raise Refused(Reason.NOT_AN_EXTRA)
    if not game.state.is_extra(combatant):
        permissions.require_player(game.seat, game.state.character_of(combatant))
    _set_statuses(game, command, "airborne", "in_cover", "rescued")


def _set_statuses(game: Game, command: commands.Adjust | commands.Mark, *statuses: Status) -> None:
    for status in statuses:
        combatant, value = game[command.combatant], getattr(command, status)
        if value is not None and value != getattr(combatant, status):
            change: dict[str, Any] = {status: value}
            game.put(replace(combatant, **change))
            secret = status == "unseen" or (status == "engaged_by" and _only_the_hidden(game, combatant, value))
            game.tell(
                {
                    "type": "secret_changed" if secret else "status_changed",
                    "subject": game.who(combatant.id),
                    "status": status,
                    "value": value if isinstance(value, str) else bool(value),
                }
            )


def _only_the_hidden(game: Game, combatant: Combatant, engaged_by: tuple[str, ...]) -> bool:
    return all(game[id_].visibility == "hidden" for id_ in set(engaged_by) ^ set(combatant.engaged_by))


def rule_next(game: Game, command: commands.RuleNext) -> None:
    combatant, leeway = game[command.combatant], NextActionRuling(command.allow, command.modifier, command.success)
    if leeway != (combatant.leeway or NextActionRuling()):
        game.put(replace(combatant, leeway=None if leeway == NextActionRuling() else leeway))
        game.tell(
            {
                "type": "next_action_ruled",
                "subject": game.who(combatant.id),
                "allow": command.allow,
                "modifier": command.modifier,
                "success": command.success or "usual",
            }
        )


def amend_action(game: Game, command: commands.AmendAction) -> None:
    """Those whom the change concerns are asked again."""
    frames = game.state.fight.stack
    action = next((f for f in frames if isinstance(f, Action) and f.id == command.action), None)
    if action is None:
        raise Refused(Reason.STALE_PROMPT)
    amended = action
    if command.modifier is not None or command.success is not None:
        amended = _amend_terms(game, amended, command)
    if command.defence_modifier is not None or command.opposed is not None:
        if command.target is None or not isinstance(action.deed, PendingAttack):
            raise Refused(Reason.NEEDS_TARGET)
        amended = _amend_defence(game, amended, game[command.target], command)
    game.swap(action, amended)


def _amend_terms(game: Game, action: Action, command: commands.AmendAction) -> Action:
    event: Ruled = {"type": "action_amended", "subject": game.who_or_nobody(action.actor)}
    terms = action.terms
    if command.modifier is not None:
        terms, event["modifier"] = replace(terms, modifier=command.modifier), command.modifier
    if command.success is not None:
        success = None if command.success == "usual" else command.success
        terms, event["success"] = replace(terms, success=success), command.success
    game.tell(event)
    return replace(action, terms=terms, answers=())


def _amend_defence(game: Game, action: Action, defender: Combatant, command: commands.AmendAction) -> Action:
    event: Ruled = {"type": "defence_ruled", "subject": game.who(defender.id)}
    if command.defence_modifier is not None:
        event["modifier"] = command.defence_modifier
        action = replace(action, defence_modifiers=action.defence_modifiers | {defender.id: command.defence_modifier})
    if command.opposed is not None:
        event["opposed"] = command.opposed
        action = replace(action, rulings=action.rulings | {defender.id: command.opposed})
        if action.actor is not None:
            _remember(game, action, game[action.actor], defender, command.opposed)
    game.tell(event)
    return replace(action, answers=tuple(answer for answer in action.answers if answer.actor != defender.id))


def _remember(game: Game, action: Action, attacker: Combatant, defender: Combatant, opposed: bool) -> None:
    name, power = game.state.character_of(attacker).sheet.name, action.power
    power_id, label = (power.id, f"{name}: {power.name}") if power else (None, name)
    ruling = Ruling(attacker.character, power_id, label, opposed)
    character = game.state.character_of(defender)
    others = (r for r in character.rulings if (r.attacker, r.power) != (ruling.attacker, ruling.power))
    game.put(replace(character, rulings=(*others, ruling)))


def forget_rulings(game: Game, command: commands.ForgetRulings) -> None:
    character = game.state.characters[command.character]
    if character.rulings:
        game.put(replace(character, rulings=()))
        game.tell({"type": "rulings_forgotten", "name": character.sheet.name})


def add_effect(game: Game, command: commands.AddEffect) -> None:
    if command.effect not in effect_kinds.brought_by(game.settings, "attack", "power", "action"):
        raise Refused(Reason.UNKNOWN_EFFECT, effect=command.effect)
    effect = Effect(game.new_id(), command.effect, command.target, label=command.label, kept=command.kept)
    powers.require_known(game.state, game[command.target], command.power)
    if lost := next((p for p in powers.owned(game.state, game[command.target]) if p.id == command.power), None):
        effect = theft.withholding(game, effect, lost)
    effects.start(game, effect, by_gm=True)


def remove_effect(game: Game, command: commands.RemoveEffect) -> None:
    effects.end(game, find(game.state.effects, command.effect, "effect"), by_gm=True)
