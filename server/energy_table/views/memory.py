"""The names of game sessions and fights, and the "Previously" that is being shown. Other texts are read on demand."""

import re
from collections.abc import Iterable

from energy_protocol.memory import FightView, MemoryView, PreviouslyView, SessionText, SessionView
from energy_protocol.texts import Text
from energy_table.rules.campaign.sessions import is_closed
from energy_table.rules.model.memory import Calendar, Fight, GameSession
from energy_table.rules.model.state import State
from energy_table.views.memo import Memo
from energy_table.views.viewpoint import Viewpoint

_NUMBER = re.compile("[1-9][0-9]{0,11}")


def memory(state: State, viewpoint: Viewpoint, memo: Memo) -> MemoryView:
    running = state.encounter.id if state.encounter else None
    return memo.get((viewpoint, "memory"), _memory, viewpoint, state.calendar, state.sessions, state.fights, running)


def _memory(
    viewpoint: Viewpoint,
    calendar: Calendar,
    sessions: dict[str, GameSession],
    fights: dict[str, Fight],
    running: str | None,
) -> MemoryView:
    views = ((id_, _fight(viewpoint, fight)) for id_, fight in fights.items())
    return {
        "sessions": {id_: SessionView(name=each.name, revision=each.revision) for id_, each in sessions.items()},
        "fights": {id_: view for id_, view in views if any(view.values())},
        "fight": running,
        "previously": _previously(calendar, sessions),
    }


def _fight(viewpoint: Viewpoint, fight: Fight) -> FightView:
    if viewpoint == "gm" and fight.withheld:
        return {"name": fight.name, "withheld": fight.withheld}
    return {"name": fight.name}


def _previously(calendar: Calendar, sessions: dict[str, GameSession]) -> PreviouslyView | None:
    if calendar.recalled is None or not is_closed(calendar, calendar.recalled):
        return None
    session = sessions.get(str(calendar.recalled))
    return {"session": calendar.recalled, "text": session.previously if session else None}


def texts_of(state: State, viewpoint: Viewpoint, ids: Iterable[str]) -> dict[str, Text[SessionText]]:
    """Only the GM reads the text of the present game session, which has one if its closing was undone."""
    last = state.calendar.session - (viewpoint != "gm")
    found = (state.sessions.get(id_) or GameSession(id_) for id_ in ids if _NUMBER.fullmatch(id_) and int(id_) <= last)
    return {each.id: {"revision": each.revision, "content": {"previously": each.previously}} for each in found}
