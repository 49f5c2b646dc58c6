"""A game session's name, and its "Previously"."""

from energy_protocol.commands.memory import SaveSession, SessionWords, ShowPreviously
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model import merging
from energy_table.rules.model.game import Game
from energy_table.rules.model.memory import Calendar, GameSession
from energy_table.values import replace

MAX_SESSIONS = 2000


def is_closed(calendar: Calendar, number: int) -> bool:
    return number < calendar.session


def save_session(game: Game, command: SaveSession) -> None:
    calendar, sessions = game.state.calendar, game.state.sessions
    number = command.session or calendar.session
    # A text that was being typed when the closing was undone is still taken, since its game session is the present one.
    if number > calendar.session:
        raise Refused(Reason.NO_SUCH, what="session")
    if str(number) not in sessions and len(sessions) >= MAX_SESSIONS:
        raise Refused(Reason.TOO_MANY, limit=MAX_SESSIONS, what="session")
    session, mine, base = sessions.get(str(number), GameSession(str(number))), command.content, command.base
    base = base or SessionWords()
    merging.require_no_clash("name", base.name, mine.name, session.name)
    merging.require_no_clash("previously", base.previously, mine.previously, session.previously or "")
    if mine.name is not None:
        session = replace(session, name=mine.name)
    is_late_draft = command.draft and (session.previously is not None or not is_closed(calendar, number))
    if mine.previously is not None and not is_late_draft:
        session = replace(session, previously=mine.previously, is_draft=command.draft, revision=session.revision + 1)
    game.put(session)


def recall(game: Game, number: int) -> None:
    """The game session has just been closed. A draft from an earlier closing may tell of what has been undone since."""
    game.state = replace(game.state, calendar=replace(game.state.calendar, recalled=number))
    if (session := game.state.sessions.get(str(number))) and session.is_draft:
        game.put(replace(session, previously=None, is_draft=False, revision=session.revision + 1))


def put_away(game: Game) -> None:
    if game.state.calendar.recalled is not None:
        game.state = replace(game.state, calendar=replace(game.state.calendar, recalled=None))


def show_previously(game: Game, command: ShowPreviously) -> None:
    calendar = game.state.calendar
    if command.session and not is_closed(calendar, command.session):
        raise Refused(Reason.NO_SUCH, what="session")
    if command.session and game.state.encounter:
        raise Refused(Reason.FIGHT_RUNNING)
    if command.session == calendar.recalled:
        raise Refused(Reason.ALREADY_DONE)
    game.state = replace(game.state, calendar=replace(calendar, recalled=command.session))
    game.tell({"type": "previously_shown", "session": command.session})
