"""The team's forecast is never above the real loss, and equals the least when all is shown and nobody steps in.

Random drafts are carried out in the real engine, against every defence that their targets could make.
"""

from collections import Counter
from random import Random

from energy_protocol.commands import actions
from energy_protocol.commands.answers import Defend, Interrupt
from energy_protocol.commands.teamwork import Intend
from energy_protocol.refusals import Refused
from energy_table.rules import flow, legal, trying
from energy_table.rules.actions import table as verbs
from energy_table.rules.model.stack import Action, Turn
from energy_table.teamwork import pricing
from energy_table.teamwork.table import Teamwork
from energy_table.values import replace
from energy_table.views.table import Views
from tests.properties.choosing import NATURES, place, random_sheet
from tests.properties.fights import FIGHTS, MORE
from tests.properties.test_forecasts import after, as_shown, passing
from tests.teamwork.staging import TeamFight

PLANS = 4 * FIGHTS
MOST_STATES = 80
LIKELIHOOD = {"attack": 40, "charge": 8, "area_attack": 8, "move": 3}


class TooManyDefencesError(Exception):
    pass


def random_entry(rng, name, on_map, is_hero):
    made = random_sheet(rng, name)
    own = {"id": "own", "name": "own", "category": rng.choice(["off_c", "off_d"]) if is_hero else "def"}
    own |= {"modifier": rng.choice([0, 0, 1, 2, -1]), "nature": rng.choice(NATURES), "extends": not is_hero}
    stats = (rng.randint(4, 7), 3, 5) if is_hero else (rng.randint(1, 5), 2, rng.randint(2, 12))
    entrance = {"at": place(rng) if on_map else None}
    powers = {each["id"]: each | {"is": each["category"]} for each in (own, *made["powers"])}
    return {"stats": stats, "powers": powers, "hero": is_hero, "entrance": entrance}


def random_fight(rng, all_shown):
    """The foes start as they might stand in mid-round, with defences up and over each other."""
    on_map, foes = rng.random() < 0.5, [f"foe{n}" for n in range(rng.randint(1, 3))]
    cast = {f"hero{n}": random_entry(rng, "hero", on_map, True) for n in range(rng.randint(2, 4))}
    cast |= {name: random_entry(rng, name, on_map, False) for name in foes}
    for name in foes:
        cast[name]["entrance"]["visibility"] = rng.choice(
            ["revealed"] * 3 + ([] if all_shown else ["energy", "masked"])
        )
    settings = {"bonus_after_halving": rng.random() < 0.2}
    fight = TeamFight(settings, [name for name in foes if not all_shown and rng.random() < 0.5], **cast)
    for name in cast:
        if rng.random() < 0.15:
            fight.do("add_effect", target=name, effect=rng.choice(["jinxed", "invisible", "blinded", "stumbling"]))
    if on_map and rng.random() < 0.3:
        shape = {"centre": place(rng), "diameter": 6}
        fight.do(
            "add_terrain", name="Mire", kind=rng.choice(["harmful", "hindering", "dampening"]), rank=2, shape=shape
        )
    everyone = fight.state.combatants.copy()
    for name in foes:
        others = tuple(fight.ids[each] for each in foes if each != name and rng.random() < 0.4)
        everyone[fight.ids[name]] = replace(everyone[fight.ids[name]], defence=rng.choice([0, 0, 1, 3]), covers=others)
    state = replace(fight.state, combatants=everyone)
    for name in foes if rng.random() < 0.2 else ():
        copy = actions.Duplicate(type="duplicate", actor=fight.ids[name], power="own", tokens=1)
        state = with_a_duplicate(state, copy)
    return state


def with_a_duplicate(state, command):
    in_its_turn = replace(state, encounter=replace(state.fight, stack=(Turn("its turn", command.actor, 0),)))
    if trying.refusal_of(in_its_turn, state.seats["gm"], command):
        return state
    made = after(in_its_turn, command)
    return replace(made, encounter=replace(made.fight, stack=state.fight.stack))


def random_step(rng, known, state, actor_id, favourite):
    ways = [way for way in verbs.ways(state, actor_id) if not way.refusal]
    if not ways:
        return None
    (way,) = rng.choices(ways, [LIKELIHOOD.get(way.rule.verb, 1) * (4 if way.power else 1) for way in ways])
    around = trying.surroundings(state, known.planner, state.combatants[actor_id], way.power)
    candidates = list(trying.drafts(way.rule, around))

    def likelihood(step):
        target = state.combatants.get(getattr(step, "target", None))
        aim = 1 if target is None else 12 if target.id == favourite else 0.2 if target.side == "heroes" else 3
        return aim * (30 if getattr(step, "effect", "damage") == "damage" else 1)

    for candidate in rng.choices(candidates, [*map(likelihood, candidates)], k=4) if candidates else ():
        if amounts := list(legal.at_each_amount(state, known.planner, candidate)):
            return rng.choice(amounts[len(amounts) // 3 :])
    return None


def random_drafts(rng, state):
    teamwork = Teamwork(state, Views(state), {})
    favourite = rng.choice([each.id for each in state.by_arrival() if each.side != "heroes"])
    for hero in filter(state.is_hero, state.by_arrival()):
        known, steps = teamwork.known_to(hero.id), [actions.Wait(type="wait", actor=hero.id)] * (rng.random() < 0.1)
        for _ in range(rng.randint(1, 3)):
            walk, _ = pricing.walked(known, hero.id, steps)
            if not walk.state.combatants[hero.id].out:
                steps += filter(None, [random_step(rng, known, walk.state, hero.id, favourite)])
        command = Intend(type="intend", actor=hero.id, commands=tuple(steps))
        teamwork = teamwork.with_draft(hero.id, teamwork.intended(state.seats[state.player_of(hero)], command))
    return teamwork


def with_nobody_stepping_in(state):
    seats = {id_: replace(each, ask="never") for id_, each in state.seats.items()}
    return replace(as_shown(state), table=state.table, seats=seats)


def least_loss(start, drafts, target, others_defend):
    """The target, its duplicates and their protectors try every defence. The others pay all, or nothing."""
    trying, known = [each.id for each in start.by_arrival() if each.leader == target.leader], {}
    for id_ in trying:
        trying += [each.id for each in start.by_arrival() if id_ in each.covers and each.id not in trying]

    def explore(state, left):
        while (prompt := foes_prompt(state)) is None or prompt.actor not in trying:
            if prompt:
                state = after(state, defences(state, prompt)[-1] if others_defend else passing(state, prompt))
            elif any(left.values()) or isinstance(state.top, Action):
                state, left = go_on(state, left)
            else:
                return target.vigour - getattr(state.combatants.get(target.id), "vigour", 0)
        key = repr(
            (state.combatants, len(state.effects), state.top.deed, state.top.answers, [*map(len, left.values())])
        )
        if key not in known:
            if len(known) > MOST_STATES:
                raise TooManyDefencesError
            outcomes = (after(state, each) for each in defences(state, prompt))
            distinct = {repr((each.combatants, getattr(each.top, "answers", ()))): each for each in outcomes}
            known[key] = min(explore(each, left) for each in distinct.values())
        return known[key]

    return explore(start, drafts)


def foes_prompt(state):
    asked = (each for each in state.asking.prompts if each.kind == "defend")
    return next((each for each in asked if state.combatants[each.actor].side != "heroes"), None)


def defences(state, prompt):
    """A power is worth naming only if it has a modifier, or if another has."""
    fields = {"type": "defend", "actor": prompt.actor, "prompt": prompt.id, "tokens": 0}
    sheet = state.character_of(state.combatants[prompt.actor]).sheet
    powers = [each for each in sheet.powers if each.category in ("def", "sup")]
    ways = [Defend(**fields, power=each.id) for each in powers if any(other.modifier for other in powers)]
    ways += [Defend(**fields, save_bonus=True)] * any(each.modifier > 0 for each in powers)
    paid = (each for way in (*ways, Defend(**fields)) for each in legal.at_each_amount(state, state.seats["gm"], way))
    return [passing(state, prompt), *paid]


def go_on(state, left):
    """Everyone else passes. A drafter who waits cuts in once the others have played, and a refused step is dropped."""
    top, to_play = state.top, [id_ for id_ in state.fight.order if left.get(id_)]
    is_free = not isinstance(top, Action) and not (isinstance(top, Turn) and left.get(top.actor))
    if any(state.combatants[id_].out for id_ in to_play):
        return state, left | {id_: () for id_ in to_play if state.combatants[id_].out}
    if is_free and to_play and all(state.combatants[id_].waiting for id_ in to_play):
        try:
            return after(state, Interrupt(type="interrupt", actor=to_play[0])), left
        except Refused:
            return state, left | {to_play[0]: ()}
    if state.asking.prompts:
        return after(state, passing(state, state.asking.prompts[0])), left
    if not isinstance(top, Turn):
        return after(state, flow.GoOn(window=state.asking.window)), left
    if not left.get(top.actor):
        return after(state, actions.EndTurn(type="end_turn", actor=top.actor)), left
    step, *rest = left[top.actor]
    is_refused = trying.refusal_of(state, state.seats["gm"], step)
    return state if is_refused else after(state, step), left | {top.actor: rest}


def test_the_forecast_is_the_least_loss_over_every_defence():
    counted = Counter()
    for seed in (Random().getrandbits(32) for _ in range(PLANS)) if MORE else range(PLANS):
        rng, all_shown = Random(seed), seed % 3 > 0
        state = random_fight(rng, all_shown)
        teamwork = random_drafts(rng, state)
        found = teamwork.by_seat.get("player", {}).get("forecast", {"targets": []})
        drafts = {id_: each.commands for id_, each in teamwork.intentions.items()}
        for target in found["targets"]:
            foe, others = state.combatants[target["target"]], (False, True)[: len(found["targets"])]
            try:
                least = min(least_loss(with_nobody_stepping_in(state), drafts, foe, each) for each in others)
            except TooManyDefencesError:
                counted["too many defences"] += 1
                continue
            promised = min(target["loss"], foe.vigour)
            assert promised <= least, (seed, target, least)
            counted["at most the real loss"] += promised > 0
            if all_shown and not found["unknowns"]["unsettled"]:
                assert promised == least, (seed, target, least)
                counted["exact, over several blows"] += least > 0 and len(target["blows"]) > 1
                counted["exact, under a protector"] += any(target["target"] in c.covers for c in state.by_arrival())
                counted["falls"] += target["falls"]
    print(counted)
    assert counted["too many defences"] <= PLANS / 5, counted
    assert counted["exact, over several blows"] >= PLANS / 6, counted
    assert min(counted["exact, under a protector"], counted["falls"]) >= PLANS / 20, counted
