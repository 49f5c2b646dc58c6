"""Answering a challenge. Where the GM has named the skills that apply, anything else is only a proposal."""

from typing import Literal

from energy_protocol.commands.campaign import AnswerChallenge, AnswerProposal
from energy_protocol.events.campaign import ProposalChanged
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.working import Means
from energy_table.rules.campaign import challenges
from energy_table.rules.characters import states
from energy_table.rules.model.challenges import Challenge, Contender, Proposal
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat


def needs_leave(seat: Seat | None, asked: Challenge, command: AnswerChallenge) -> bool:
    """The GM, who would be the one to accept it, never has to propose."""
    return bool(asked.skills) and command.skill not in asked.skills and seat is not None and not seat.runs_the_game


def answer_challenge(game: Game, command: AnswerChallenge) -> Result:
    asked = challenges.awaiting(game, command.challenge, command.character)
    character = game.state.characters[command.character]
    score = challenges.score(character, command)
    answer = Contender(character.id, score, command.push)
    if not needs_leave(game.seat, asked, command):
        return challenges.take_answer(game, asked, answer)
    # This trial refuses what the GM could not accept, such as an answer in a fight with no token to pay for it.
    challenges.take_answer(Game.scratch(game.state, game.seat), asked, answer)
    proposal = Proposal(game.new_id(), score, command.push)
    challenges.update(game, asked, Contender(character.id, proposal=proposal))
    _tell(game, "challenge_proposed", asked, character, proposal)
    return {"pending": True}


def answer_proposal(game: Game, command: AnswerProposal) -> Result:
    asked, character, proposal = _find(game, command.proposal)
    if not command.accept:
        challenges.update(game, asked, Contender(character.id, declined=True))
        _tell(game, "challenge_proposal_declined", asked, character, proposal)
        return {}
    if character.stress == states.BROKEN:
        raise Refused(Reason.BROKEN)
    _tell(game, "challenge_proposal_accepted", asked, character, proposal)
    return challenges.take_answer(game, asked, Contender(character.id, proposal.score, proposal.push))


def _find(game: Game, proposal_id: str) -> tuple[Challenge, Character, Proposal]:
    for asked in game.state.challenges.values():
        for contender in asked.contenders:
            if contender.proposal and contender.proposal.id == proposal_id:
                return asked, game.state.characters[contender.character], contender.proposal
    raise Refused(Reason.STALE_PROMPT)


def means(proposal: Proposal) -> Means:
    names = {term["of"]: term.get("name", "") for term in proposal.score["terms"]}
    return {"of": "power", "name": names["power"]} if "power" in names else {"of": "skill", "name": names["skill"]}


def is_in_the_open(asked: Challenge, character: Character) -> bool:
    """An opponent must not learn what it is up against, and a lent NPC's powers are known to its borrower alone."""
    return asked.difficulty is not None and character.kind == "hero"


def _tell(
    game: Game,
    what: Literal["challenge_proposed", "challenge_proposal_accepted", "challenge_proposal_declined"],
    asked: Challenge,
    character: Character,
    proposal: Proposal,
) -> None:
    event: ProposalChanged = {"type": what, "title": asked.name, "name": character.public_name}
    if is_in_the_open(asked, character):
        event["means"] = means(proposal)
    game.tell(event)
