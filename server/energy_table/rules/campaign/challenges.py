"""Challenges: one skill and one trait, or a power, against a difficulty or against someone else's score."""

from collections.abc import Callable, Collection
from typing import Literal

from energy_protocol.commands import campaign as commands
from energy_protocol.events import ChallengeChanged, ChallengeSettled
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.working import Score, Term
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.campaign import outline_results
from energy_table.rules.characters import record, states
from energy_table.rules.mechanics import objectives, powers
from energy_table.rules.model.challenges import Challenge, Contender
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State, find
from energy_table.rules.table import permissions
from energy_table.values import replace

PUSH = 2
PRICE_IN_A_FIGHT = 1
MAX_OPEN = 20
UNSEEN = "?"  # This stands for the name of an opponent that is hidden from the players.


def score(character: Character, approach: commands.Approach) -> Score:
    """Stress counts as it stood before the push."""
    terms = _with_power(character, approach) if approach.skill is None else _with_skill(character, approach)
    if character.stress == states.BROKEN:
        raise Refused(Reason.BROKEN)
    if character.stress >= states.TROUBLED:
        terms.append({"of": "stress", "amount": -2 if character.stress >= states.DEMORALISED else -1})
    if approach.push:
        if character.kind != "hero":
            raise Refused(Reason.NOT_A_HERO)
        terms.append({"of": "push", "amount": PUSH})
    return {"terms": terms, "total": sum(term["amount"] for term in terms)}


def _with_skill(character: Character, approach: commands.Approach) -> list[Term]:
    assert approach.skill is not None
    terms: list[Term] = [
        {"of": "skill", "name": approach.skill, "amount": character.sheet.skills.get(approach.skill, 0)}
    ]
    if approach.trait is not None:
        trait = find({trait.id: trait for trait in character.sheet.traits}, approach.trait, "trait")
        terms.append({"of": "trait", "name": trait.name, "amount": -trait.bonus if approach.backfires else trait.bonus})
    return terms


def _with_power(character: Character, approach: commands.Approach) -> list[Term]:
    power = find({power.id: power for power in character.sheet.powers}, approach.power or "", "power")
    terms: list[Term] = [
        {"of": "rank", "amount": character.sheet.rank},
        {"of": "power", "name": power.name, "amount": power.modifier},
    ]
    if approach.passenger:
        terms.append({"of": "passenger", "amount": -1})
    return terms


def challenge(game: Game, command: commands.Challenge) -> Result:
    contender = Contender(command.character, score(game.state.characters[command.character], command), command.push)
    _pay_if_fighting(game, command.character, acts_on_the_fight=False)
    return _against_difficulty(game, Challenge("", None, command.difficulty, False, None, (contender,)), contender)


def objection_to_asking(character: Character) -> Refused | None:
    if character.kind not in ("hero", "npc"):
        return Refused(Reason.NO_SUCH, what="character")
    return Refused(Reason.BROKEN) if character.stress == states.BROKEN else None


def ask(game: Game, command: commands.AskChallenge) -> Result:
    characters = [find(game.state.characters, id_, "character") for id_ in dict.fromkeys(command.characters)]
    if command.objective is not None:
        objectives.known(game, command.objective)
    for character in characters:
        if refused := objection_to_asking(character):
            raise refused
    if len(game.state.challenges) >= MAX_OPEN:
        raise Refused(Reason.TOO_MANY, limit=MAX_OPEN, what="challenge")
    contenders = tuple(Contender(character.id) for character in characters)
    asked = Challenge(game.new_id(), command.name, command.difficulty, command.hidden, command.objective, contenders)
    outline_results.require_challenge(game.state, command.item)
    asked = replace(asked, skills=tuple(dict.fromkeys(command.skills)), item=command.item)
    game.put(asked)
    event = _tell(game, "challenge_asked", asked, contenders)
    if asked.skills:
        event["skills"] = list(asked.skills)
    return {"challenge": asked.id}


def cancel(game: Game, command: commands.CancelChallenge) -> None:
    if game.by_player:
        # A challenge that does not exist is refused like one of the GM's, so that the refusal reveals nothing.
        if (taken_on := game.state.challenges.get(command.challenge)) is None or not taken_on.unlocks:
            raise Refused(Reason.GM_ONLY)
        permissions.require_player(game.seat, game.state.characters[taken_on.contenders[0].character])
    asked = find(game.state.challenges, command.challenge, "challenge")
    game.remove(asked)
    # A result against a difficulty stands, whereas an opposed challenge has none until both have answered.
    unsettled = tuple(each for each in asked.contenders if asked.difficulty is None or each.score is None)
    _tell(game, "challenge_cancelled", asked, unsettled)


def awaiting(game: Game, challenge_id: str, character_id: str) -> Challenge:
    """Returns the challenge, if it still waits for this character's answer."""
    asked = game.state.challenges.get(challenge_id)
    if asked is None or not any(c.character == character_id and c.score is None for c in asked.contenders):
        raise Refused(Reason.STALE_PROMPT)
    return asked


def update(game: Game, asked: Challenge, mine: Contender) -> Challenge:
    asked = replace(asked, contenders=tuple(mine if c.character == mine.character else c for c in asked.contenders))
    game.put(asked)
    return asked


def take_answer(game: Game, asked: Challenge, mine: Contender) -> Result:
    asked = update(game, asked, mine)
    if all(contender.score for contender in asked.contenders):
        game.remove(asked)
    _pay_if_fighting(game, mine.character, acts_on_the_fight=asked.objective is not None)
    if asked.difficulty is not None:
        return _against_difficulty(game, asked, mine)
    if asked.id in game.state.challenges:
        _tell(game, "challenge_answered", asked, (mine,))
    else:
        for one, other in (asked.contenders, asked.contenders[::-1]):
            lead = _total(one) - _total(other)
            event = _settle(game, asked, one, "success" if lead > 0 else "failure" if lead else "tie")
            event["opponent"] = _name_told(game.state, other)
    return {}


def _total(contender: Contender) -> int:
    assert contender.score is not None
    return contender.score["total"]


def is_enough(reached: Score, difficulty: int) -> bool:
    return reached["total"] >= difficulty


def _against_difficulty(game: Game, asked: Challenge, contender: Contender) -> Result:
    assert asked.difficulty is not None
    assert contender.score is not None
    success = is_enough(contender.score, asked.difficulty)
    event = _settle(game, asked, contender, "success" if success else "failure")
    if asked.hidden:
        event["hidden_difficulty"] = asked.difficulty
    else:
        event["difficulty"] = asked.difficulty
    return {"score": _total(contender), "success": success}


def _settle(
    game: Game, asked: Challenge, contender: Contender, outcome: Literal["success", "failure", "tie"]
) -> ChallengeSettled:
    character = game.state.characters[contender.character]
    assert contender.score is not None
    event: ChallengeSettled = {
        "type": "challenge_settled" if is_public(game.state, character) else "npc_challenge_settled",
        "title": asked.name,
        "name": character.public_name,
        "score": contender.score,
        "outcome": outcome,
        "character": character.id,
    }
    game.tell(event)
    outline_results.note_result(game, asked.item, character.public_name, success=outcome == "success")
    if contender.push:
        record.change(game, replace(character, stress=min(states.BROKEN, character.stress + 1)), "push")
    objective = game.state.objectives.get(asked.objective or "")
    if objective and outcome == "success" and is_hero_or_lent(character):
        objectives.pass_challenge(game, objective, only_unlocks=asked.unlocks)
    return event


def _fighter_of(state: State, character_id: str) -> Combatant | None:
    its_own = (each for each in state.by_arrival() if each.character == character_id and state.takes_turns(each))
    return min(its_own, key=lambda combatant: combatant.out, default=None)


def price(state: State, character_id: str) -> int:
    fighter = _fighter_of(state, character_id)
    return PRICE_IN_A_FIGHT if fighter and not fighter.out else 0


def _pay_if_fighting(game: Game, character_id: str, *, acts_on_the_fight: bool) -> None:
    """In a fight, a challenge costs a token like any action. Those who cannot act cannot settle an objective either."""
    if (fighter := _fighter_of(game.state, character_id)) is None:
        return
    if acts_on_the_fight:
        attempt = Attempt(game, fighter.id)
        attempt.unless_allowed(Refused(Reason.ACTOR_OUT) if fighter.out else None)
        attempt.needs("support", "spend")
        attempt.record()
    if not fighter.out:
        reserve = powers.pay(game, fighter.id, PRICE_IN_A_FIGHT)
        game.tell({"type": "challenge_paid", "subject": game.who(fighter.id), "reserve": reserve})


def is_hero_or_lent(character: Character) -> bool:
    return character.kind == "hero" or character.lent_to is not None


def is_public(state: State, character: Character) -> bool:
    """The players follow the challenges of a hero, and those of an NPC that one of them plays in the open."""
    if character.kind == "hero":
        return True
    borrower = state.seats.get(character.lent_to or "")
    return borrower is not None and not borrower.runs_the_game and not is_hidden(state, character)


def is_hidden(state: State, character: Character) -> bool:
    """An NPC that is in no fight and on no map is hidden if it would enter so, unless a player holds its sheet."""
    if character.kind == "hero":
        return False
    hidden = [each.visibility == "hidden" for each in state.combatants.values() if each.character == character.id]
    pawns = (each for each in state.pawns.values() if each.character == character.id and state.has_ground)
    hidden += [each.visibility == "hidden" or each.is_under(state.fog_mask) for each in pawns]
    if hidden:
        return all(hidden)
    borrower = state.seats.get(character.lent_to or "")
    return character.visibility == "hidden" and (borrower is None or borrower.runs_the_game)


def contenders_that(state: State, holds: Callable[[State, Character], bool]) -> tuple[str, ...]:
    """Returns character ids, from all the open challenges."""
    ids = (each.character for asked in state.challenges.values() for each in asked.contenders)
    return tuple(id_ for id_ in ids if holds(state, state.characters[id_]))


def _name_told(state: State, contender: Contender) -> str:
    character = state.characters[contender.character]
    return UNSEEN if is_hidden(state, character) else character.public_name


def seen_by_players(asked: Challenge, public: Collection[str]) -> list[Contender]:
    """Returns the contenders that are `public`, and the NPC that one of them opposes."""
    theirs = [contender for contender in asked.contenders if contender.character in public]
    return list(asked.contenders) if theirs and asked.difficulty is None else theirs


def _tell(
    game: Game,
    what: Literal["challenge_asked", "challenge_answered", "challenge_cancelled"],
    asked: Challenge,
    about: tuple[Contender, ...],
) -> ChallengeChanged:
    state = game.state
    public = [each.character for each in asked.contenders if is_public(state, state.characters[each.character])]
    seen = [contender for contender in seen_by_players(asked, public) if contender in about]
    names = [_name_told(state, each) for each in seen] or [
        state.characters[each.character].public_name for each in about
    ]
    event: ChallengeChanged = {"type": what if seen else "npc_challenge_changed", "title": asked.name, "names": names}
    game.tell(event)
    return event
