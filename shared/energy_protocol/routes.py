"""The bodies and answers of the HTTP routes."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import Id, Model, Name
from energy_protocol.events import Entry
from energy_protocol.settings import Settings
from energy_protocol.view import View

MAX_PHRASE_LENGTH = 200
MAX_JOURNAL_PAGE = 1000

Encoding: TypeAlias = Literal["utf-8", "windows-1252", "mac-roman"]
EncodingChoice: TypeAlias = Literal[Encoding, "ask"]
"""This says how to read a file that is not valid Unicode. With `ask`, it is refused with a sample of each reading."""
Language: TypeAlias = Literal["en", "fr"]
Phrase: TypeAlias = Annotated[str, Field(max_length=MAX_PHRASE_LENGTH)]


class NewTable(Model):
    name: Name
    settings: Settings = Settings()


class WithInvite(Model):
    invite: Id


class NewSeat(WithInvite):
    name: Name


class AskReturn(WithInvite):
    seat: Id


class AskPhrase(Model):
    """A seat that has no phrase gets one, and with `renew` so does one that has. `known` is what it last saw."""

    language: Language = "en"
    renew: bool = False
    known: Phrase | None = None


class WithPhrase(Model):
    phrase: Phrase


class PhraseAtDoor(WithInvite, WithPhrase):
    pass


class OwnPhrase(TypedDict):
    """Only its hash is stored, so `phrase` is null unless it is new, or was given as `known`."""

    phrase: str | None


class SeatGrant(TypedDict):
    seat: str
    token: str


class TableGrant(SeatGrant):
    table: str
    invite: str


class PhraseGrant(SeatGrant):
    """`phrase` is spelt as it was first given."""

    table: str
    phrase: str


class ReturnGrant(SeatGrant):
    """The token opens the seat once the GM, who is shown the same code, has agreed."""

    code: str


class ReturnStatus(TypedDict):
    status: Literal["waiting", "accepted"]


class Door(TypedDict):
    """Whoever holds the invite sees this before sitting down: by seat, the name of everyone who may ask to return."""

    name: str
    players: dict[str, str]
    locked: bool


class Invitation(TypedDict):
    """`public` has the address of the server's own tunnel and its public URL, as far as it has them.

    `addresses` has those too, and then, if there is no public URL, those at which the local network reaches it.
    """

    invite: str
    public: list[str]
    addresses: list[str]


class ServerInfo(TypedDict):
    """With `password`, creating or importing a table needs the operator's password as its bearer token.

    While the server is `shared` through a tunnel of its own and has no password, only its operator can do so.
    """

    version: str
    password: bool
    shared: bool


class ViewAnswer(TypedDict):
    view: View


class JournalPage(TypedDict):
    """The entries come oldest first."""

    entries: list[Entry]
    more: bool


class Uploaded(TypedDict):
    """`width_metres` is the width of a map whose file gives its scale."""

    image: str
    width_metres: NotRequired[float]


class Enrolled(TypedDict):
    character: str


class QueuePlace(TypedDict):
    """`ahead` counts the jobs that must end before this one starts. It is 0 for one that is running, or unknown."""

    ahead: int
