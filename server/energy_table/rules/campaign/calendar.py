"""Scenes, game sessions and scenarios, and what each one's end resets or brings."""

from energy_protocol.base import MAX_EXPERIENCE
from energy_protocol.commands.campaign import CloseSession, NewScenario, NewScene, Reckoning
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Gain
from energy_table.rules.campaign import experience, health, sessions
from energy_table.rules.characters import record, states
from energy_table.rules.model.game import Game
from energy_table.rules.model.memory import Calendar
from energy_table.rules.model.state import find, find_hero
from energy_table.values import replace

RELIEF_A_SCENARIO = 2
SCALE = 10


def next_scene(game: Game) -> None:
    _set_calendar(game, replace(game.state.calendar, scene=game.state.calendar.scene + 1, recalled=None))


def _set_calendar(game: Game, calendar: Calendar) -> None:
    game.state = replace(game.state, calendar=calendar)
    game.put(*(replace(each, scene_stress=0) for each in game.state.characters.values() if each.scene_stress))


def _require_present(what: str, meant: int | None, present: int) -> None:
    """Two people who each end the same scene, game session or scenario end it once."""
    if meant not in (None, present):
        raise Refused(Reason.CALENDAR_MOVED, what=what)


def new_scene(game: Game, command: NewScene) -> None:
    _require_present("scene", command.scene, game.state.calendar.scene)
    next_scene(game)
    game.tell({"type": "scene_started", "number": game.state.calendar.scene})


def new_scenario(game: Game, command: NewScenario) -> None:
    _require_present("scenario", command.scenario, game.state.calendar.scenario)
    _next_scenario(game)


def _next_scenario(game: Game) -> None:
    """Each hero loses 2 stress, except a broken one, who has to be rescued."""
    _set_calendar(game, replace(game.state.calendar, scenario=game.state.calendar.scenario + 1, scene=1))
    game.tell({"type": "scenario_started", "number": game.state.calendar.scenario})
    for old in sorted(game.state.characters.values(), key=lambda character: (character.sheet.name, character.id)):
        character = replace(old, was_incapacitated=old.injury == "incapacitated", carried_vigour=())
        if 0 < old.stress < states.BROKEN and not old.binned:
            record.change(game, replace(character, stress=max(0, old.stress - RELIEF_A_SCENARIO)), "scenario")
        elif character != old:
            game.put(character)


def close_session(game: Game, command: CloseSession) -> None:
    calendar = game.state.calendar
    _require_present("session", command.session, calendar.session)
    game.tell({"type": "session_closed", "number": calendar.session})
    if len({line.character for line in command.heroes}) < len(command.heroes):
        raise Refused(Reason.MALFORMED, field="heroes", problem="a hero is listed twice")
    for line in command.heroes:
        _reckon(game, line)
    game.put(
        *(
            replace(each, relieved=(), fell=False, marked_complications=())
            for each in game.state.characters.values()
            if each.relieved or each.fell or each.marked_complications
        )
    )
    # The computer stood in for an absent player for this game session only.
    game.put(
        *(replace(each, tactic=None) for each in game.state.characters.values() if each.tactic and each.kind == "hero")
    )
    _set_calendar(game, replace(calendar, session=calendar.session + 1, scene=1))
    sessions.recall(game, calendar.session)
    if command.ends_scenario:
        _next_scenario(game)


def _reckon(game: Game, line: Reckoning) -> None:
    old = hero = find_hero(game.state, line.character)
    for remedy in line.remedies:
        hero = health.cured(hero, remedy)
    for state in dict.fromkeys(line.afflictions):
        hero = health.afflicted(hero, state)
    heroic, skill = experience.earned(line)
    hero = replace(
        hero,
        heroic_xp=min(MAX_EXPERIENCE, hero.heroic_xp + heroic),
        skill_xp=min(MAX_EXPERIENCE, hero.skill_xp + skill),
        fame=_shifted(hero.fame, line.fame, lowest=0),
        civilian_fame=_shifted(hero.civilian_fame, line.civilian_fame, lowest=0),
        morality=_shifted(hero.morality, line.morality),
    )
    record.change(game, hero, "session")
    if heroic or skill:
        totals = (("heroic_xp", old.heroic_xp, hero.heroic_xp), ("skill_xp", old.skill_xp, hero.skill_xp))
        record.note_growth(
            game, hero.id, [Gain(what=what, before=was, after=now) for what, was, now in totals if was != now]
        )
    for relationship_id, shift in line.relationships.items():
        bond = find(game.state.relationships, relationship_id, "relationship")
        if bond.character != hero.id:
            raise Refused(Reason.NO_SUCH, what="relationship")
        if (score := _shifted(bond.score, shift)) != bond.score:
            game.put(replace(bond, score=score))
            record.change(game, hero, "session").update(
                {"changes": {"relationship": (bond.score, score)}, "item": bond.name}
            )


def _shifted(score: int, shift: int, lowest: int = -SCALE) -> int:
    return min(SCALE, max(lowest, score + shift))
