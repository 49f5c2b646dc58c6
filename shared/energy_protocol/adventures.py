"""An adventure is a scenario with all that it needs, as a file that goes from one table to another."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import MAX_NAME_LENGTH, Count, Id, ImageId, Model, Name, Text, Visibility
from energy_protocol.commands.handouts import Handout
from energy_protocol.commands.plans import Plan
from energy_protocol.commands.story import Item, Person, StoryText
from energy_protocol.settings import MAX_CONDITIONS, Condition, Orders, Style
from energy_protocol.sheet import Sheet

ADVENTURE_FORMAT = 1
MOST = {"cast": 500, "people": 500, "handouts": 2000, "plans": 200, "outline": 1000}


class CastMember(Model):
    """This is an NPC as the GM prepared it, without anything that play has done to it."""

    sheet: Sheet
    count: Count = 1
    portrait: ImageId | None = None
    orders: Orders = Orders()
    tactic: Style | None = None
    alias: Annotated[str, Field(max_length=MAX_NAME_LENGTH)] = ""
    notes: Text = ""
    visibility: Visibility = "masked"


class Adventure(Model):
    """Every id in an adventure is one of its own keys. A table that imports it gives each thing a new id.

    The table gains those of the `conditions` that it lacks.

    Its file adds `format`, and `images`, which holds each picture in base64 under its id.
    """

    name: Name
    notes: StoryText = ""
    cast: dict[Id, CastMember] = Field(default_factory=dict, max_length=MOST["cast"])
    people: dict[Id, Person] = Field(default_factory=dict, max_length=MOST["people"])
    handouts: dict[Id, Handout] = Field(default_factory=dict, max_length=MOST["handouts"])
    plans: dict[Id, Plan] = Field(default_factory=dict, max_length=MOST["plans"])
    conditions: Annotated[tuple[Condition, ...], Field(max_length=MAX_CONDITIONS)] = ()
    outline: Annotated[tuple[Item, ...], Field(max_length=MOST["outline"])]


class AdventureAdded(TypedDict):
    scenario: str
