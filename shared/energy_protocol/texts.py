"""A view leaves out long texts, and has only the `revision` of each. `/texts/KIND` gives them, all in one shape."""

from typing import Generic, TypeVar

from typing_extensions import TypedDict

from energy_protocol.commands.handouts import Handout
from energy_protocol.commands.story import Item, Person, Scenario
from energy_protocol.memory import SessionText
from energy_protocol.notebook import NotebookPage

MOST_TEXTS_AT_ONCE = 50

_Content = TypeVar("_Content")


class Text(TypedDict, Generic[_Content]):
    revision: int
    content: _Content


class Texts(TypedDict, Generic[_Content]):
    """They come by id. One that does not exist, or that the seat may not read, is left out."""

    texts: dict[str, Text[_Content]]


class Contents(TypedDict):
    """This is the `content` of each kind of text."""

    handouts: Handout
    notebook: NotebookPage
    sessions: SessionText
    scenarios: Scenario
    outline: Item
    people: Person
