"""What happened at the table itself: seats, chat, settings and undo."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class TableNews(TypedDict):
    type: Literal["seat_joined", "seat_removed", "hero_joined", "rulings_forgotten"]
    name: str


class HeroChangedHands(TypedDict):
    """`player` is who gains or loses the hero, and is null for the GM."""

    type: Literal["hero_claimed", "hero_given", "hero_released", "hero_taken_back"]
    name: str
    player: str | None


class Said(TypedDict):
    """A whisper is for a `side`, or else `to` a hero, or to the GM if that is null."""

    type: Literal["said"]
    name: str | None
    text: str
    whisper: NotRequired[bool]
    to: NotRequired[str | None]
    side: NotRequired[str]


class SettingsChanged(TypedDict):
    type: Literal["settings_changed"]
    settings: list[str]


class Undone(TypedDict):
    """With `showed_a_secret`, only the GM may undo what came before these entries."""

    type: Literal["undone"]
    entries: list[str]
    showed_a_secret: NotRequired[bool]


class Rewound(TypedDict):
    """`time` is when the restored entry was made. The journal's pages say which entries are now `undone`."""

    type: Literal["rewound"]
    time: float


class SheetOpened(TypedDict):
    type: Literal["sheet_opened", "npc_sheet_opened"]
    name: str
    open: bool
