"""The adventure that ships is whole in both languages, and its fights can be won and lost."""

import re
from itertools import product
from xml.etree import ElementTree

import pytest

from energy_content import LANGUAGES, adventure, adventure_folders, load, read
from energy_protocol.commands.story import PreparedChallenge, Scene
from energy_protocol.marks import Mark, marked
from energy_protocol.sheet import Record
from energy_table.pictures.encoding import BACKGROUND_SIDE
from energy_table.rules.characters import budget
from energy_table.rules.story.adventures import AddAdventure, loose_ends
from energy_table.studies import rehearsal
from energy_table.tactics.computer import decide
from tests.content.setting_up import Table, texts

BOMB = "bomb_on_the_bridge"
LINK = re.compile(r"\[\[([^\]|]+)")
UNITS_PER_METRE, MARGIN_METRES, DECK_METRES = 10, 3, 26
LINE_UPS = (("volta", "alize", "menhir", "origami", "mirage"), ("mirage", "sorrel", "menhir", "alize", "volta"))

each_adventure = pytest.mark.parametrize("name", adventure_folders())
each_language = pytest.mark.parametrize("language", LANGUAGES)


def texts_of(name):
    return list(texts(read(f"adventures/{name}/adventure"), name))


def drawings_of(name):
    found = (each for each in adventure_folders()[name].iterdir() if each.name.endswith(".svg"))
    return {each.name.removesuffix(".svg"): each.read_text(encoding="utf-8") for each in found}


def places_in(plan):
    return [plan.heroes_at, *(each.at for each in (*plan.cast, *plan.extras, *plan.objectives) if each.at)]


@each_adventure
def test_every_text_is_in_both_languages_and_well_spaced(name):
    found = texts_of(name)
    assert found
    for path, text in found:
        assert isinstance(text, dict) and set(text) == set(LANGUAGES), path
        assert all(wording.strip() and "'" not in wording for wording in text.values()), path
        assert not re.search(r"[^\u00a0\u202f][:;!?»]|«[^\u00a0]", text["fr"]), path


@each_adventure
def test_links_lead_to_the_same_handouts_in_both_languages_and_to_all_of_them(name):
    keys = {each: {it.name.casefold(): key for key, it in adventure(name, each).handouts.items()} for each in LANGUAGES}
    linked = set()
    for path, text in texts_of(name):
        english, french = ([keys[each][link.casefold()] for link in LINK.findall(text[each])] for each in LANGUAGES)
        assert english == french, path
        linked.update(english)
    assert linked == set(adventure(name).handouts)


@each_adventure
@each_language
def test_every_step_has_notes_and_names_only_what_exists(name, language):
    content = adventure(name, language)
    assert list(loose_ends(content)) == []
    steps = [content.plans[item.plan] if item.kind == "encounter" else item for item in content.outline]
    assert all(step.notes for step in steps)
    assert all(step.backdrop and step.text for step in steps if isinstance(step, Scene))
    for plan in content.plans.values():
        parts, cues = {each.key for each in (*plan.cast, *plan.extras)}, {None, *(each.key for each in plan.cues)}
        named = [*(each.falls for each in plan.cues), *(each.rescues for each in plan.objectives)]
        assert {key for whom in named if whom for key in whom.parts} <= parts
        assert {each.cue for each in plan.cast} <= cues
        linked = {key for each in plan.cues for key in (each.met, each.unless, each.completes)}
        assert linked <= {None, *(each.key for each in plan.objectives)}


@each_adventure
def test_the_drawings_are_those_named_and_need_no_font_or_other_file(name):
    drawings = drawings_of(name)
    assert set(drawings) == {image for each in LANGUAGES for image in marked(Mark.IMAGE, adventure(name, each))}
    for image, source in drawings.items():
        drawing = ElementTree.fromstring(source)
        assert len(source) < 40_000, image
        assert max(int(drawing.attrib["width"]), int(drawing.attrib["height"])) <= BACKGROUND_SIDE, image
        assert not "".join(drawing.itertext()).strip(), image
        defined = {f"#{each}" for each in re.findall(r' id="(\w+)"', source)}
        assert set(re.findall(r'(?:href="|url\()([^")]+)', source)) <= defined, image


@each_adventure
def test_each_map_is_at_its_encounters_scale_and_holds_the_fight(name):
    for plan in adventure(name).plans.values():
        drawing = ElementTree.fromstring(drawings_of(name)[plan.background])
        left, top, width, height = (float(each) / UNITS_PER_METRE for each in drawing.attrib["viewBox"].split())
        assert (left, top, width) == (-width / 2, -height / 2, plan.width_metres)
        assert [(x, y) for x, y in places_in(plan) if min(-left - abs(x), -top - abs(y)) < MARGIN_METRES] == []


@each_adventure
def test_the_cast_is_built_by_the_rules(name):
    for key, member in adventure(name).cast.items():
        assert budget.check(member.sheet, Record())["problems"] == [], key


@each_adventure
def test_each_challenge_is_passed_by_some_ready_made_heroes_and_not_by_all(name):
    sheets = [hero.sheet for hero in load().heroes.values()]
    for item in adventure(name).outline:
        if isinstance(item, PreparedChallenge):
            scores = [max(sheet.skills.get(skill, 0) for skill in item.skills) for sheet in sheets]
            assert min(scores) < item.difficulty <= max(scores), item.name


def staged(fight, heroes):
    content, story = load(), adventure(BOMB, "en")
    table = Table(content)
    for hero in heroes:
        table.add_hero(content.heroes[hero].sheet)
    table.apply(AddAdventure(content=story))
    (plan,) = (id_ for id_, each in table.state.plans.items() if each.content.name == story.plans[fight].name)
    return rehearsal.staged(table.state, plan)


def rehearsed(fight, heroes, styles):
    return rehearsal.played(staged(fight, heroes), *styles)[0]


@pytest.mark.parametrize("style", ["searching", "cautious"])
def test_the_computer_keeps_to_the_deck_of_the_bridge(style):
    start = staged("bridge", ("volta", "menhir", "sorrel"))
    for step in rehearsal.play_out(start, lambda board, actor: decide(board, actor, style, may_push=True)):
        assert all(abs(each.at[1]) < DECK_METRES / 2 for each in step.state.combatants.values())


@pytest.mark.parametrize("fight", ["depot", "bridge"])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_heroes_win_each_fight_more_often_than_not_and_can_lose_it(fight, size):
    pairings = product(("cautious", "aggressive", "focused", "guardian"), ("aggressive", "focused"))
    results = [rehearsed(fight, heroes[:size], styles) for heroes, styles in product(LINE_UPS, pairings)]
    won = [each for each in results if each["winner"] == "heroes"]
    assert len(results) / 2 < len(won) < len(results)
    met = {it["name"] for each in won for it in each["objectives"] if it["progress"] >= it["needed"]}
    assert met == {each.name for each in adventure(BOMB).plans[fight].objectives}
