"""The price of a group's turn at each amount of tokens, member by member."""

import math

from energy_protocol.commands.groups import GroupTurn
from energy_protocol.offers import GroupQuote, MemberQuote, VolleyChoice
from energy_protocol.refusals import Refused
from energy_table.rules.actions import groups
from energy_table.rules.mechanics import terrain
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions, volleys

# Every member is tried at every amount, so a rich group's amounts are spaced out.
MOST_AMOUNTS = 8


def quotes(state: State, seat: Seat, command: GroupTurn) -> list[GroupQuote]:
    """Raises the refusal of the highest amount. An amount too low for anyone to attack is left out."""

    def at(tokens: int) -> GroupQuote:
        parts = groups.plan(Game.scratch(state, seat), command.model_copy(update={"tokens": tokens}))
        defences = _best_defences(parts) if state.table.settings.foresight else {}
        return {"tokens": tokens, "members": [_member(state, part) for part in parts], "defences": defences}

    character = state.combatants[command.actor].character
    most = max(each.reserve for each in state.combatants.values() if each.character == character)
    found = [at(most if command.targets else 0)]
    for tokens in range(most, -1, -max(1, math.ceil(most / MOST_AMOUNTS)))[1:] if command.targets else ():
        try:
            quote = at(tokens)
        except Refused:
            break
        if _attackers(quote) < _attackers(found[0]):
            break
        if quote["members"] == found[0]["members"]:
            found.pop(0)
        found.insert(0, quote)
    return found


def _attackers(quote: GroupQuote) -> int:
    return sum("target" in each for each in quote["members"])


def _member(state: State, part: groups.Part) -> MemberQuote:
    errand = part.errand
    before, after = state.combatants[errand.actor], part.after.combatants[errand.actor]
    quote: MemberQuote = {"actor": errand.actor, "paid": before.reserve - after.reserve, "reserve": after.reserve}
    if after.at and after.at != before.at:
        quote["at"] = after.at
    if errand.assault:
        quote["target"], quote["strength"] = errand.assault[0].target, errand.assault[1].strength
    if crossing := [name for deed in (errand.walk, errand.assault) if deed for name in deed[1].crossing]:
        quote["crossing"] = list(dict.fromkeys(crossing))
    if dangers := _dangers(part):
        quote["harms"] = True
        if _falls(part, dangers):
            quote["falls"] = True
    if part.refusal:
        quote["refusal"] = part.refusal
    if part.keeps_turn:
        quote["keeps_turn"] = True
    return quote


def _dangers(part: groups.Part) -> list[Terrain]:
    """Returns the harmful terrain on the way. An errand only names it, so the weakest of a name stands for all."""
    strongest_first = sorted(part.after.terrain.values(), key=lambda each: -each.rank)
    harmful = {each.name: each for each in strongest_first if each.kind == "harmful"}
    crossed = (name for deed in (part.errand.walk, part.errand.assault) if deed for name in deed[1].crossing)
    return [harmful[name] for name in crossed if name in harmful]


def _falls(part: groups.Part, dangers: list[Terrain]) -> bool:
    """Says whether the terrain knocks the member out, however well it defends with the tokens that it keeps."""
    trial, member = Game.scratch(part.after), part.after.combatants[part.errand.actor]
    terrain.harm(trial, dangers[:1], (member.id,))
    attack = trial.state.top
    assert isinstance(attack, Action)
    best = _best_defence(trial.state, attack, member, [each.rank for each in dangers])
    return best is not None and not best["vigour"]


def _best_defence(state: State, attack: Action, target: Combatant, strengths: list[int]) -> VolleyChoice | None:
    if target.reserve > volleys.MOST_TOKENS or Stance(state, attack, target).is_immune:
        return None
    return volleys.outcome(reactions.Window(state, attack), target, strengths, target.reserve)


def _best_defences(parts: list[groups.Part]) -> dict[str, VolleyChoice]:
    volleys_at: dict[str, tuple[State, list[int]]] = {}
    for errand, after, _ in (each for each in parts if not _dangers(each)):
        if errand.assault:
            volleys_at.setdefault(errand.assault[0].target, (after, []))[1].append(errand.assault[1].strength)
    found = {}
    for id_, (after, strengths) in volleys_at.items():
        action, target = next(each for each in after.fight.stack if isinstance(each, Action)), after.combatants[id_]
        if best := _best_defence(after, action, target, strengths):
            found[id_] = best
    return found
