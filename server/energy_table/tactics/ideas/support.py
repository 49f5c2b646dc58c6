"""Ideas for work, for helping allies, and for what a fighter does to itself."""

from collections.abc import Iterator

from energy_protocol.commands.actions import Dismiss
from energy_table.rules.actions.table import Way
from energy_table.rules.mechanics import objectives, paths, space, vigour
from energy_table.sums.strength import tokens_to_reach
from energy_table.tactics.board import may_stress
from energy_table.tactics.ideas.outlook import Idea, Outlook, is_still_to_act

MOST_OBJECTIVES = 2
MOST_HELPED = 2
MOST_DUPLICATES = 3
WORTH_OF_TIDYING = 0.5


def work(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    state, actor = outlook.state, outlook.actor
    wanted = [each for _, each in sorted(state.objectives.items()) if each.is_open and outlook.payer.side == "heroes"]
    wanted.sort(key=lambda each: outlook.ground.way(actor.at, each.terms.at).metres)
    for objective in wanted[:MOST_OBJECTIVES]:
        fitting = (way for way in ways if not objectives.objection_to_means(objective, way.power))
        likely = (way for way in fitting if objective.terms.power or way.power is None or way.power.category == "sup")
        if way := next(likely, None):
            left = objective.needed - objective.progress - outlook.bonus(way.power)
            is_far = objectives.out_of_reach(state, objective, actor) is not None
            for tokens in outlook.amounts(left, min(left, outlook.surplus)):
                command = outlook.command(way, objective=objective.id, tokens=tokens, approach=is_far)
                yield Idea(command, {"kind": "works", "name": objective.name})


def _at_half(outlook: Outlook, way: Way, *points: int) -> list[int]:
    """Returns what these strengths cost at half, and the most that can be had from the surplus, with no odd token."""
    bonus, settings = outlook.bonus(way.power), outlook.state.table.settings
    best = [min(*points, (tokens + bonus) // 2) for tokens in (outlook.spare, outlook.surplus)]
    prices = (max(0, tokens_to_reach(each, bonus, 1, settings)) for each in best if each > 0)
    return outlook.amounts(*prices)


def healing(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    state, actor = outlook.state, outlook.actor
    fallen = (each for each in state.by_arrival() if each.out and not each.mended and may_stress(state, each))
    own = (each for each in (actor, *outlook.allies, *fallen) if each.side == outlook.payer.side and not each.copy)
    hurt = [
        each for each in own if each.vigour < vigour.most(state, each) and not paths.out_of_touch(state, actor, each)
    ]
    for target in sorted(hurt, key=lambda each: each.vigour)[:MOST_HELPED]:
        for tokens in _at_half(outlook, ways[0], vigour.most(state, target) - target.vigour):
            yield Idea(outlook.command(ways[0], target=target.id, tokens=tokens), {"kind": "heals", "who": target.id})


def gifts(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    """A gift goes to the best armed ally who is still to act, or to the one with the least left to defend itself."""
    state = outlook.state
    allies = [each for each in outlook.allies if each.id != outlook.payer.id]
    coming = [each for each in allies if is_still_to_act(state, each)]
    armed = max(coming, key=lambda each: each.reserve + outlook.judge.profile(state, each).kit.bite, default=None)
    drained = min(allies, key=lambda each: (each.reserve + each.defence, each.vigour), default=None)
    for target in dict.fromkeys(each.id for each in (armed, drained) if each):
        for tokens in _at_half(outlook, ways[0], outlook.spare + outlook.bonus(ways[0].power)):
            yield Idea(outlook.command(ways[0], target=target, tokens=tokens), {"kind": "feeds", "who": target})


def cover(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    """A defence is the guard's to spend, so its style holds none of it back."""
    actor = outlook.actor
    near = [each for each in outlook.allies if not space.is_beyond(actor.at, each.at, space.REACH)]
    wards = sorted((each for each in near if each.id not in actor.covers), key=lambda each: each.reserve + each.vigour)
    for count in range(1, min(len(wards), MOST_HELPED) + 1) if outlook.is_threatened else ():
        allies, tokens = tuple(each.id for each in wards[:count]), max(0, outlook.payer.reserve - count)
        yield Idea(outlook.command(ways[0], allies=allies, tokens=tokens), {"kind": "covers", "who": allies[0]})


def vanishing(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    yield Idea(outlook.command(ways[0]), {"kind": "vanishes"}, sets_up=True)


def immunity(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    """Whoever stands alone gains nothing by it, and would only keep the fight from ending."""
    if outlook.is_threatened and outlook.allies:
        yield Idea(outlook.command(ways[0]), {"kind": "shelters"})


def duplicates(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    if sum(each.leader == outlook.actor.id for each in outlook.allies) >= MOST_DUPLICATES:
        return
    for way in ways[:2]:
        for tokens in outlook.amounts(outlook.surplus, outlook.spare, outlook.spare // 2):
            yield Idea(outlook.command(way, tokens=tokens), {"kind": "duplicates"}, sets_up=True)


def dismissal(outlook: Outlook) -> Iterator[Idea]:
    """A duplicate with no tokens left is only a way to wound its original."""
    if outlook.actor.copy and not outlook.actor.reserve and not outlook.payer_id:
        yield Idea(Dismiss(type="dismiss", actor=outlook.actor.id), {"kind": "dismisses"}, cost=-WORTH_OF_TIDYING)
