"""The files in shared/energy_content are complete in both languages, legal, and playable."""

from importlib.resources import files
from typing import get_args

import pytest

from energy_content import LANGUAGES, load, read
from energy_content.models import Content, SheetFoe
from energy_protocol.commands.table import Profile, QuickNpc
from energy_protocol.settings import Settings
from energy_protocol.sheet import Record
from energy_table.rules.characters import budget
from energy_table.rules.characters.quick import quick_sheet
from energy_table.rules.mechanics import effect_kinds
from energy_table.tables import automatic
from energy_table.views.table import Views
from tests.content.setting_up import Table, as_written, texts

NOT_LASTING = {"damage", "push", "lift", "disarm", "steal"}


@pytest.fixture(params=LANGUAGES)
def content(request):
    return load(request.param)


def test_every_file_is_loaded():
    found = {
        file.name.removesuffix(".json") for file in files("energy_content").iterdir() if file.name.endswith(".json")
    }
    assert found == set(Content.model_fields)


def test_every_text_is_in_both_languages():
    found = [each for name in Content.model_fields for each in texts(read(name), name)]
    assert len(found) > 200
    for path, text in found:
        assert isinstance(text, dict) and set(text) == set(LANGUAGES), path
        assert all(wording.strip() for wording in text.values()), path


def test_each_hero_is_legal_and_spends_exactly_its_budgets(content):
    assert len({hero.sheet.name for hero in content.heroes.values()}) == len(content.heroes) >= 6
    for id_, hero in content.heroes.items():
        check = budget.check(hero.sheet, Record())
        assert (check["problems"], check["rank"]) == ([], Settings().hero_rank), id_
        assert all(check[points]["spent"] == check[points]["budget"] for points in ("hero_points", "skill_points")), id_


def test_each_archetype_gives_powers_that_the_rules_know(content):
    known = NOT_LASTING | set(effect_kinds.brought_by(Settings(), "attack", "power"))
    table = Table(content)
    for archetype in content.archetypes:
        powers = tuple(variant.power(f"power{index}") for index, variant in enumerate(archetype.variants))
        assert {effect for power in powers for effect in power.effects} <= known, archetype.name
        table.add_hero(content.heroes["volta"].sheet.model_copy(update={"powers": powers, "rank": 9}))


def test_the_editor_suggests_every_ability_that_an_archetype_has(content):
    powers = [variant.power("power") for archetype in content.archetypes for variant in archetype.variants]
    used = {(power.category, ability) for power in powers for ability in power.abilities}
    assert used <= {(category, ability) for category, usual in content.abilities.items() for ability in usual}


def test_every_ready_made_character_has_a_face_of_its_own(content):
    casts = [content.lesson.cast, *(encounter.cast for encounter in content.encounters.values())]
    faces = [hero.sheet.face for hero in content.heroes.values()]
    faces += [(foe.sheet if isinstance(foe, SheetFoe) else foe.quick).face for cast in casts for foe in cast.values()]
    faces += [face for profile in get_args(Profile) for face in content.quick_npcs.faces[profile]]
    assert all(faces)
    assert len(set(faces)) == len(faces)
    assert content.lesson.hero.face == content.heroes["volta"].sheet.face


def test_every_quick_npc_has_an_emblem_and_names_for_its_powers(content):
    assert set(content.quick_npcs.emblems) == set(get_args(Profile))
    sheets = [quick_sheet(QuickNpc(type="quick_npc", name="Foe", rank=15, profile=each)) for each in get_args(Profile)]
    used = {power.id for sheet in sheets for power in sheet.powers}
    assert used == {power.id for power in content.quick_npcs.powers}


@pytest.mark.parametrize("name", load().encounters)
def test_each_encounter_is_played_until_a_side_wins(content, name):
    table, encounter = Table(content), content.encounters[name]
    for id_ in content.demo.heroes:
        table.add_hero(content.heroes[id_].sheet)
    _, parts = table.enrol(encounter.cast)
    plan = table.do("save_plan", content=as_written(encounter.plan) | {"cast": parts})["plan"]
    assert table.winner(plan) in ("heroes", "npcs")


def test_the_demo_is_played_until_a_side_wins(content):
    table, demo = Table(content), content.demo
    encounter = content.encounters[demo.encounter]
    heroes = [{"character": table.add_hero(content.heroes[id_].sheet), "at": at} for id_, at in demo.heroes.items()]
    foes, parts = table.enrol(encounter.cast)
    for id_, orders in demo.orders.items():
        table.do("set_orders", characters=[foes[id_]], orders=as_written(orders))
    table.do("start_encounter", combatants=heroes + parts, map=encounter.plan.map)
    for element in encounter.plan.terrain:
        table.do("add_terrain", **as_written(element))
    for objective in encounter.plan.objectives:
        table.do("add_objective", **as_written(objective))
    assert table.winner() in ("heroes", "npcs")


def test_the_learner_plays_first_and_can_win_the_lesson(content):
    table, lesson = Table(content), content.lesson
    hero = table.add_hero(lesson.hero)
    assert budget.check(lesson.hero, Record())["problems"] == []
    foes, parts = table.enrol(lesson.cast)
    table.do("change_settings", settings=as_written(lesson.settings))
    table.do("set_tactic", characters=list(foes.values()), tactic=lesson.tactic)
    first, *_ = table.do("start_encounter", combatants=[{"character": hero}, *parts])["combatants"]
    assert Views(table.state).of("gm")["encounter"]["active"] == first
    assert table.winner() == "heroes"


@pytest.mark.parametrize("tokens", range(4))
def test_both_foes_of_the_lesson_soon_attack_however_the_learner_opens(tokens):
    """Each foe's attack brings up a tip of its own. The learner attacks in the first round, and waits in the second."""
    table = Table(load("en"))
    lesson, attackers = table.content.lesson, set()
    learner, (foes, parts) = table.add_hero(lesson.hero), table.enrol(lesson.cast)
    table.do("set_tactic", characters=list(foes.values()), tactic=lesson.tactic)
    hero, first, second = table.do("start_encounter", combatants=[{"character": learner}, *parts])["combatants"]
    table.do("attack", actor=hero, target=first, power=lesson.hero.powers[0].id, tokens=tokens)
    while (state := table.state).fight.round <= 2:
        if prompt := next((each for each in state.asking.prompts if each.actor == hero), None):
            attackers |= {state.top.actor} if prompt.kind == "defend" else set()
            table.do("pass", actor=hero, prompt=prompt.id)
        elif due := automatic.next_due(state, Views(state)):
            table.apply(due.command())
        else:
            table.do("end_turn" if state.fight.round == 1 else "wait", actor=hero)
    assert attackers == {first, second}


def test_the_lesson_has_what_its_tips_speak_of(content):
    """The tips teach a full defence against one foe and a halved one against the other, and each has its emblem."""
    foes = [foe.sheet for foe in content.lesson.cast.values()]
    assert sorted(power.nature for foe in foes for power in foe.powers) == ["mental", "physical"]
    assert [power.opposes for power in content.lesson.hero.powers if power.category == "def"] == [("physical",)]
    assert len({sheet.emblem for sheet in [content.lesson.hero, *foes]}) == 3
