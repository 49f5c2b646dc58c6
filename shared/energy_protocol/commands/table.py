"""Commands about the table, its seats and its characters. None of them is undone by `undo`."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from energy_protocol.base import (
    MAX_CHARACTERS,
    MAX_NAME_LENGTH,
    USUAL_MAP_METRES,
    Attendance,
    CharacterId,
    CharacterIds,
    Count,
    ImageId,
    MapWidth,
    Model,
    Name,
    PlainId,
    Text,
    Visibility,
)
from energy_protocol.commands.base import Command, GmCommand, OwnerCommand
from energy_protocol.face import Face
from energy_protocol.marks import Mark
from energy_protocol.settings import Orders, Settings, Style, WhenToAsk
from energy_protocol.sheet import NpcDetails, Rating, Record, Sheet, SheetChanges

MAX_QUICK_RANK = 30
MAX_CHAT_LENGTH = 2000
MAX_ADDRESS_LENGTH = 200

Profile: TypeAlias = Literal["brawler", "shooter", "guard", "psychic", "mystic"]


class SettingsBase(Model):
    name: Name | None = None
    settings: Settings = Settings()


class ChangeSettings(GmCommand):
    """Only the settings given are changed. `base` holds what the sender read in them, so that edits are merged."""

    type: Literal["change_settings"]
    name: Name | None = None
    settings: Settings = Settings()
    base: SettingsBase | None = None


class SetBackground(GmCommand):
    """With `covered`, the whole map goes under fog, so that the players see none of the picture."""

    type: Literal["set_background"]
    image: ImageId | None
    width_metres: MapWidth = USUAL_MAP_METRES
    covered: bool = False


class AnswerReturn(GmCommand):
    """This gives a seat back to someone who lost their link, or turns them away. A co-GM's is for the owner to give."""

    type: Literal["answer_return"]
    seat: PlainId
    code: PlainId
    accept: bool


class SetRole(OwnerCommand):
    """A co-GM sees and runs the game as the GM does. A spectator sees what a player sees, and sends nothing."""

    type: Literal["set_role"]
    seat: PlainId
    role: Literal["co_gm", "player", "spectator"]


class RemoveSeat(OwnerCommand):
    """The seat's links stop working, and its heroes can be claimed again.

    `change_invite` does as the command of that name, and also withdraws the returns that this seat confirmed.
    `change_screen` withdraws every link to the shared screen.
    """

    type: Literal["remove_seat"]
    seat: PlainId
    change_invite: bool = False
    change_screen: bool = False


class ChangeInvite(OwnerCommand):
    """Every invite given so far stops working. Those who are seated stay."""

    type: Literal["change_invite"]


class ChangeAccess(OwnerCommand):
    """A `locked` table seats nobody new. `address` is where friends reach this server; "" forgets it."""

    type: Literal["change_access"]
    locked: bool | None = None
    address: (
        Annotated[
            str, StringConstraints(max_length=MAX_ADDRESS_LENGTH, pattern=r"^(https?://[^\s/?#@]+(/[^\s?#]*)?)?$")
        ]
        | None
    ) = None


class SetPreferences(Command):
    type: Literal["set_preferences"]
    ask: WhenToAsk | None = None
    always_wait: bool | None = None


class Say(Command):
    """With `to`, it is a whisper: to "gm", to "heroes" (the players on that side), or to a hero's character id."""

    type: Literal["say"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHAT_LENGTH)]
    to: PlainId | None = None


class AddCharacter(GmCommand):
    """`npc` takes the place of `count`. A hero ignores both."""

    type: Literal["add_character"]
    sheet: Sheet
    seat: PlainId | None = None
    hero: bool = False
    record: Record | None = None
    count: Count = 1
    portrait: ImageId | None = None
    orders: Orders = Orders()
    npc: NpcDetails | None = None


class QuickNpc(GmCommand):
    """`power_names` names the profile's powers, by id, in the table's language."""

    type: Literal["quick_npc"]
    name: Name
    rank: Annotated[Rating, Field(le=MAX_QUICK_RANK)]
    profile: Profile
    count: Count = 1
    emblem: PlainId | None = None
    face: Face | None = None
    power_names: Annotated[dict[PlainId, Name], Field(max_length=40)] = Field(default_factory=dict)


class CreateHero(Command):
    type: Literal["create_hero"]
    sheet: Sheet
    record: Record | None = None
    portrait: ImageId | None = None
    orders: Orders = Orders()


class ClaimHero(Command):
    """For a hero who has a past, the result is `pending` and the GM decides, with `answer_claim` or `give_hero`."""

    type: Literal["claim_hero"]
    character: CharacterId


class AnswerClaim(GmCommand):
    type: Literal["answer_claim"]
    character: CharacterId
    seat: PlainId
    accept: bool


class ReleaseHero(Command):
    """This gives a hero back, or withdraws a claim that the GM has not answered."""

    type: Literal["release_hero"]
    character: CharacterId


class GiveHero(GmCommand):
    type: Literal["give_hero"]
    character: CharacterId
    seat: PlainId | None


class LendCharacter(GmCommand):
    """The seat plays it, without owning it or reading its notes. With no seat, the loan ends."""

    type: Literal["lend_character"]
    character: CharacterId
    seat: PlainId | None


class CopyCharacter(GmCommand):
    type: Literal["copy_character"]
    character: CharacterId
    name: Name


class CharacterBase(Model):
    sheet: SheetChanges = SheetChanges()
    notes: Text | None = None
    alias: Annotated[str, StringConstraints(max_length=MAX_NAME_LENGTH), Mark.GM_ONLY] | None = None


class EditCharacter(Command):
    """`alias` is the name by which players know an NPC; "" removes it.

    `visibility` is how an NPC enters a fight, unless its entrance says otherwise.

    `base` holds what the sender read in the fields that it changes, so that edits are merged.
    """

    type: Literal["edit_character"]
    character: CharacterId
    sheet: SheetChanges = SheetChanges()
    count: Annotated[Count, Mark.GM_ONLY] | None = None
    notes: Text | None = None
    alias: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_LENGTH), Mark.GM_ONLY] | None = (
        None
    )
    attendance: Attendance | None = None
    visibility: Annotated[Visibility, Mark.GM_ONLY] | None = None
    base: CharacterBase | None = None


class SetPortrait(Command):
    type: Literal["set_portrait"]
    character: CharacterId
    image: ImageId | None


class BinCharacter(Command):
    """This puts a character in the bin, or takes it out again. A player may bin their own hero until it is played."""

    type: Literal["bin_character"]
    character: CharacterId
    binned: bool = True


class EmptyBin(GmCommand):
    """This deletes characters that are in the bin, for good. They are named, so that none goes unseen."""

    type: Literal["empty_bin"]
    characters: Annotated[tuple[CharacterId, ...], Field(max_length=2 * MAX_CHARACTERS)]


class SetOrders(Command):
    type: Literal["set_orders"]
    characters: CharacterIds
    orders: Orders


class SetTactic(Command):
    """Only the GM hands characters to the computer. With no `tactic`, the GM or their player takes them back."""

    type: Literal["set_tactic"]
    characters: CharacterIds
    tactic: Annotated[Style, Mark.GM_ONLY] | None


class SetOpposition(GmCommand):
    """The computer plays every foe until the fight ends, later arrivals too. With no `tactic`, it plays none."""

    type: Literal["set_opposition"]
    tactic: Style | None


class AllowStress(Command):
    """A hero's owner lets the computer take stress for it. The GM decides only for a hero who has no player."""

    type: Literal["allow_stress"]
    character: CharacterId
    allowed: bool


class PauseComputer(GmCommand):
    type: Literal["pause_computer"]
    paused: bool
