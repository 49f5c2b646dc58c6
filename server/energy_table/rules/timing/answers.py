"""Answering a prompt. A defence is only recorded here, and is paid when the window closes if it is still needed."""

from energy_protocol.base import PromptKind
from energy_protocol.commands.answers import Defend, ExtendDefence, Hold, Interpose, Pass, Sustain, TakePower
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import errands, table
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.mechanics import powers, space, stress, theft
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Prompt
from energy_table.rules.model.stack import Action, Answer, LastCall, PendingAttack, Theft
from energy_table.rules.timing import outdated_answers, reactions, upkeep
from energy_table.values import replace


def open_prompt(game: Game, prompt_id: str, actor_id: str, *kinds: PromptKind) -> Prompt:
    prompt = next((each for each in game.state.asking.prompts if each.id == prompt_id), None)
    if prompt is None or prompt.actor != actor_id:
        raise Refused(Reason.STALE_PROMPT)
    if kinds and prompt.kind not in kinds:
        raise Refused(Reason.WRONG_ANSWER)
    return prompt


def pending_attack(game: Game) -> Action:
    action = game.state.top
    if not isinstance(action, Action) or not isinstance(action.deed, PendingAttack):
        raise Refused(Reason.WRONG_ANSWER)
    return action


def defend(game: Game, command: Defend) -> None:
    attempt = Attempt.of(game, command)
    open_prompt(game, command.prompt, command.actor, "defend")
    action = pending_attack(game)
    errands.forget_readied(game, command.actor)  # Whoever is asked again decides afresh about the later attacks too.
    note(game, action, _own_defence(attempt, Stance(game.state, action, attempt.actor), command), command.modifier)


def interpose(game: Game, command: Interpose) -> None:
    """Someone within 5 m becomes the target instead. It takes no move and no wait, but at least 1 point of defence."""
    attempt = Attempt.of(game, command)
    open_prompt(game, command.prompt, command.actor, "assist")
    action = pending_attack(game)
    window = reactions.Window(game.state, action)
    targets = [each for each in window.exposed if each.visibility != "hidden" or not game.by_player]
    if command.target is None and len(targets) > 1:
        raise Refused(Reason.NEEDS_TARGET)
    target = next((each for each in targets if command.target in (None, each.id)), None)
    if target is None or not window.may_interpose(attempt.actor):
        raise Refused(Reason.CANNOT_ASSIST)
    attempt.needs(*reactions.INTERPOSING)
    attempt.unless_allowed(space.objection(attempt.actor.at, target.at, space.REACH))
    answer = _own_defence(attempt, Stance(game.state, action, attempt.actor, "interposer"), command)
    powers.require_energy(answer.tokens + attempt.actor.defence, answer.bonus)
    attempt.record()
    answer = replace(answer, kind="interpose", protects=(target.id,), waived=attempt.waived)
    note(game, action, answer, command.modifier)


def _own_defence(attempt: Attempt, stance: Stance, command: Defend | Interpose) -> Answer:
    """Only a fitting power's reinforcement counts. With no power named, the best that opposes the attack is used."""
    actor = attempt.actor
    power = powers.best(actor, stance.opposing)
    if attempt.power():
        unavoidable = power if attempt.bonus(power) < 0 else None  # Naming another power does not avoid a weakening.
        power = next((power for power in stance.fitting if power.id == command.power), unavoidable)
    if command.determination and not actor.determined:
        stress.require_room(attempt.state, actor)
    powers.require_tokens(actor, command.tokens)
    bonus = attempt.bonus(power)
    if command.tokens:
        powers.require_energy(command.tokens, bonus)
    elif bonus <= 0:
        power, bonus = None, 0
    return Answer(actor.id, "defend", command.tokens, bonus, power, command.determination)


def extend_defence(game: Game, command: ExtendDefence) -> None:
    """Without a prompt, an extended defence is an action and is paid at once.

    With one, it is an answer like any other.
    """
    if command.prompt is None:
        table.declare(game, command)
        return
    attempt = Attempt.of(game, command)
    open_prompt(game, command.prompt, command.actor, "defend", "assist")
    action = pending_attack(game)
    table.admit(extension.RULE, attempt, command)
    answer = extension.as_answer(attempt, command, action)
    attempt.record()
    note(game, action, replace(answer, waived=attempt.waived), command.modifier)


def decline(game: Game, command: Pass) -> None:
    prompt, top = open_prompt(game, command.prompt, command.actor), game.state.top
    if isinstance(top, Action):
        if prompt.kind == "defend":
            errands.forget_readied(game, command.actor)
        note(game, top, Answer(command.actor, "pass"), None)
    elif isinstance(top, LastCall):
        game.swap(top, LastCall((*top.passed, command.actor)))
        game.tell({"type": "answered", "subject": game.who(command.actor), "answer": "pass"})
    elif isinstance(top, Theft):
        _end_theft(game, top, None)
    else:
        upkeep.let_go(game, prompt)


def sustain(game: Game, command: Sustain) -> None:
    prompt = open_prompt(game, command.prompt, command.actor, "sustain", "keep_wait", "regenerate")
    upkeep.sustain(game, command, prompt)


def take_power(game: Game, command: TakePower) -> None:
    open_prompt(game, command.prompt, command.actor, "theft")
    top = game.state.top
    assert isinstance(top, Theft)
    if all(power.id != command.power for power in theft.stealable(game.state, top.victim)):
        raise Refused(Reason.NO_SUCH, what="power")
    _end_theft(game, top, command.power)


def _end_theft(game: Game, frame: Theft, power_id: str | None) -> None:
    game.pop()
    game.tell({"type": "answered", "subject": game.who(theft.chooser(game.state, frame))})
    theft.steal(game, frame.action, frame.victim, power_id)


def note(game: Game, action: Action, answer: Answer, modifier: int | None) -> None:
    modifiers = action.defence_modifiers if modifier is None else action.defence_modifiers | {answer.actor: modifier}
    noted = replace(action, defence_modifiers=modifiers)
    if answer.kind != "pass" or answer.actor in action.deed.targets:
        answer = outdated_answers.with_expectations(reactions.Window(game.state, noted), answer)
    game.swap(action, replace(noted, answers=(*action.answers, answer)))
    game.tell({"type": "answered", "subject": game.who(answer.actor), "answer": answer.kind})


def who_has_answered(action: Action) -> list[str]:
    return [answer.actor for answer in action.answers]


def hold(game: Game, command: Hold) -> None:
    """Any combatant who is not out, prompted or not, may suspend the grace time until it answers."""
    action, asking, actor = game.state.top, game.state.asking, game[command.actor]
    if not isinstance(action, Action) or action.id != command.action:
        raise Refused(Reason.STALE_PROMPT)
    if actor.out or game.state.is_extra(actor) or actor.id in who_has_answered(action):
        raise Refused(Reason.CANNOT_ASSIST)
    if actor.id not in asking.holding:
        game.set_asking(replace(asking, holding=(*asking.holding, actor.id)))
