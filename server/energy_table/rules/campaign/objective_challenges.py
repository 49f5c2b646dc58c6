"""A hero takes on the challenge that an objective needs, without waiting for the GM to ask it."""

from energy_protocol.commands.campaign import AnswerChallenge, AskChallenge
from energy_protocol.commands.scenery import TryObjective
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.campaign import challenges, proposals
from energy_table.rules.mechanics import objectives, powers, turns
from energy_table.rules.model.game import Game
from energy_table.values import replace


def try_objective(game: Game, command: TryObjective) -> Result:
    """It takes the hero's own turn and reach. The token is paid with the answer, as for any challenge in a fight."""
    turns.claim(game, command)
    objective, attempt = objectives.known(game, command.objective), Attempt(game, command.actor)
    character, needed = game.state.character_of(attempt.actor), objective.terms.challenge
    objectives.require_open(objective)
    if not challenges.is_hero_or_lent(character):
        raise Refused(Reason.NOT_A_HERO)
    open_to_it = (each for each in game.state.challenges.values() if each.objective == objective.id)
    is_asked = any(contender.character == character.id for each in open_to_it for contender in each.contenders)
    if needed is None or objective.unlocked or is_asked:
        raise Refused(Reason.ALREADY_DONE)
    attempt.requires("support", "spend")
    attempt.unless_allowed(objectives.out_of_reach(game.state, objective, attempt.actor))
    powers.require_tokens(attempt.actor, challenges.PRICE_IN_A_FIGHT)
    question = AskChallenge(
        type="ask_challenge",
        name=objective.name,
        characters=(character.id,),
        difficulty=needed.difficulty,
        objective=objective.id,
        skills=needed.skills,
    )
    challenge_id = challenges.ask(game, question)["challenge"]
    game.put(replace(game.state.challenges[challenge_id], unlocks=True))
    if command.skill is None:
        return {"challenge": challenge_id}
    fields = {"character": character.id, "challenge": challenge_id, "skill": command.skill, "push": command.push}
    return proposals.answer_challenge(game, AnswerChallenge.model_validate({"type": "answer_challenge", **fields}))
