"""What a table, a seat and a character can be set to do."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from energy_protocol.base import Amount, Model, Name, Rating

MAX_CONDITIONS = 40
USUAL_HERO_RANK = 5

Activity: TypeAlias = Literal["ranged", "attack", "move", "support", "spend"]
"""An activity is something that a condition can forbid.

`spend` is any use of energy except defence, which nothing forbids.
"""

WhenToAsk: TypeAlias = Literal["always", "allies", "fitting", "waiting", "never"]
Style: TypeAlias = Literal["cautious", "aggressive", "focused", "guardian", "searching"]


class Condition(Model):
    name: Name
    forbids: Annotated[tuple[Activity, ...], Field(max_length=5)] = ()


class Settings(Model):
    reaction_grace_seconds: Annotated[float, Field(ge=0, le=600)] | None = 4
    grace_for_gm: bool = False
    turn_timer_seconds: Annotated[int, Field(ge=5, le=3600)] | None = None
    bonus_after_halving: bool = False
    counter_before_halving: bool = False
    second_wind: bool = True
    regeneration_in_upkeep: bool = True
    foresight: bool = True
    intentions: bool = True
    intentions_for_gm: bool = True
    problem_reminder: bool = False
    computer_pace_seconds: Annotated[float, Field(ge=0.1, le=30)] = 2
    placement_metres: Annotated[int, Field(ge=0, le=500)] = 10
    hero_rank: Rating = USUAL_HERO_RANK
    rank_cap: Rating | None = None
    reputation: bool = True
    relationships: bool = True
    money: bool = True
    conditions: Annotated[tuple[Condition, ...], Field(max_length=MAX_CONDITIONS)] = ()


class Orders(Model):
    """Orders say how the server answers an attack for a character.

    `tokens` is the most that `block` spends, or the reserve that `keep` holds back.
    """

    defence: Literal["ask", "block", "stay_up", "keep", "never"] = "ask"
    tokens: Amount = 0
