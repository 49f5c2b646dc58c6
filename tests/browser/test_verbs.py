"""The composer draws each verb from the server's table of actions."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from energy_table.rules.actions.table import RULES
from tests.browser.test_map import tap_map
from tests.remote import Remote

PHONE, LAPTOP = (390, 664), (1366, 650)
MESSAGES = Path(__file__).parents[2] / "client/src/i18n/messages"


async def sit(server, screens, table, hero, **options):
    return await (await screens(hero, size=PHONE, **options)).sit(server.url, table, table.seats[hero])


def let_through(table, name):
    table.do("pass", actor=table.ids[name], prompt=table.prompt(name))


def test_every_box_that_a_verb_draws_has_a_wording():
    """The compiler cannot check these keys, because the page learns the names of fields while it runs."""
    wording = "".join(path.read_text(encoding="utf-8") for path in MESSAGES.glob("*.ts"))
    boxes = [
        f'"field.{verb}.{field["name"]}"'
        for verb, rule in RULES.items()
        for field in rule.fields
        if field["kind"] == "flag" or (field["kind"] == "place" and field.get("optional"))
    ]
    assert boxes
    assert [key for key in boxes if key not in wording] == []


async def test_a_duplicate_appears_at_a_distance_and_terrain_takes_the_nature_of_its_power(server, screens):
    table = Remote(server)
    mob, gloom = {"is": "off_d", "abilities": ["duplicate"]}, {"is": "sup", "nature": "mental"}
    table.hero("Swarm", (9, 4, 6), Mob=mob, Gloom=gloom)
    table.hero("Menhir", (5, 4, 9))
    table.npc("Scoria", (6, 6, 12))
    table.start(Swarm={"at": [0, 0]}, Menhir={"at": [0, 20]}, Scoria={"at": [20, 0]})
    tom = await sit(server, screens, table, "Swarm")
    await tom.verb("Make a duplicate")
    await expect(tom.page.locator(".go")).to_be_visible()
    await tom.check("At a distance")
    await tom.sees("Tap the map to say where")
    await tom.audit("where")
    await tap_map(tom, 12, 10)
    await tom.tap("Strength 2")
    await tom.audit("far")
    await tom.go()
    await tom.sees("Act as")
    assert table.combatant("Swarm (2)")["at"] == pytest.approx([12, 10], abs=1)

    await tom.verb("Create terrain")
    await tom.fill("Name", "Dread")
    await tom.tap("Harmful")
    await expect(tom.scope("Nature")).to_have_count(0)
    await tom.tap("Area")
    await tap_map(tom, 10, 18)
    await tom.go()
    await expect(tom.page.get_by_role("heading", name="Create terrain")).to_have_count(0)
    assert [each["nature"] for each in table.view()["encounter"]["terrain"].values()] == ["mental"]


async def test_a_wall_aimed_on_a_low_map_parts_the_pawns_truly_and_shows_what_it_interrupts(server, screens):
    table = Remote(server, reaction_grace_seconds=None)
    table.hero("Rampart", (8, 4, 9), Ice="sup")
    heroes = {"Rampart": [6, 4], "Legion": [7, 0], "Magpie": [8, 1], "Menhir": [0, 20]}
    foes = {"Scoria": [20, 0], "The harbour master": [21, 9], "Docker": [25, 9], "Stoker": [29, 9]}
    for name in list(heroes)[1:]:
        table.hero(name, (2, 4, 9))
    for name in foes:
        table.npc(name, (6 if name == "The harbour master" else 3, 4, 9), Cinders="off_d")
    table.start(**{name: {"at": at} for name, at in (heroes | foes).items()})
    ann = await (await screens("ann", size=(360, 640))).sit(server.url, table, table.seats["Rampart"])
    await ann.tap("Wait")
    await ann.sees("master’s turn")
    table.do("move", actor=table.ids["The harbour master"], to=[10, 2])
    await ann.sees("master moves")
    await ann.tap("Interrupt")
    await ann.verb("Create terrain")
    await ann.fill("Name", "Ice wall")
    await tap_map(ann, 14, -2)
    await tap_map(ann, 14, 22)
    await expect(ann.page.locator(".go")).to_be_visible()
    await ann.audit("aimed-wall")
    await expect(ann.page.locator(".map__draft .blow.is-paused")).to_be_visible()
    await expect(ann.page.locator(".paused li")).to_be_in_viewport(ratio=1)
    await ann.page.wait_for_function(
        """([left, right]) => {
          const middle = (selector) => {
            const { x, width } = document.querySelector(selector).getBoundingClientRect();
            return x + width / 2;
          };
          const past = (name) => middle(`.pawn[aria-label="${name}"]`) - middle(".map__draft > :first-child");
          return left.every((name) => past(name) < -10) && right.every((name) => past(name) > 10);
        }""",
        arg=[list(heroes), list(foes)],
    )


async def test_with_no_map_an_engaged_hero_says_who_is_near(server, screens):
    table = Remote(server)
    table.hero("Echo", (8, 4, 9), Bond={"is": "sup", "abilities": ["link"]})
    table.hero("Menhir", (5, 4, 9))
    table.npc("Brute", (7, 4, 9), Fist="off_c")
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start()
    tom = await sit(server, screens, table, "Echo")
    await tom.tap("Wait")
    await tom.sees("Brute’s turn")
    table.do("attack", actor=table.ids["Brute"], target=table.ids["Echo"], power="Fist", tokens=1)
    await tom.tap("Take it")
    await tom.sees("Brute’s turn")
    table.do("end_turn", actor=table.ids["Brute"])
    table.do("attack", actor=table.ids["Scoria"], target=table.ids["Menhir"], power="Cinders", tokens=3)
    await tom.tap("Interrupt")
    price = tom.page.locator(".composer > .card")

    async def near_lifts_the_half(moment):
        await expect(price).to_contain_text("engaged")
        await tom.check("They are within 5 m")
        await expect(price).not_to_contain_text("engaged")
        await tom.audit(moment)

    await near_lifts_the_half("counter")
    await tom.verb("Create terrain")
    await tom.fill("Name", "Hush")
    await tom.tap("Dampening")
    await tom.tap("Scoria", within="Who is inside")
    await near_lifts_the_half("zone")
    await tom.verb("Link allies")
    await tom.tap("Menhir", within="For whom")
    await expect(tom.page.locator(".go")).to_contain_text("2 tokens")
    await tom.check("They are within 5 m")
    await expect(tom.page.locator(".go")).to_contain_text("1 token")


async def test_barred_verbs_say_why(server, screens):
    table = Remote(server)
    table.hero("Volta", (7, 4, 9), Arc="off_d")
    table.npc("Scoria", (6, 6, 12))
    table.start()
    ines = await sit(server, screens, table, "Volta", locale="fr-FR")
    await expect(ines.page.locator(".go")).to_be_visible()
    await ines.tap("Menu")
    await ines.check("Terminer quand")
    await ines.close_dialog()
    table.do("adjust", combatant=table.ids["Volta"], reserve=0)
    await expect(ines.page.locator(".composer__hint")).to_have_text("Plus de jetons.")
    await ines.audit("spent")
    await ines.tap("Autre")
    await expect(ines.button("Attaquer")).to_be_disabled()
    await expect(ines.button("Attaquer")).to_contain_text("réserve")
    await ines.audit("barred")
    await ines.tap("Se déplacer")
    await expect(ines.page.locator(".go")).to_contain_text("Se déplacer")

    for condition in ("stunned", "immobilised"):
        table.do("add_effect", target=table.ids["Volta"], effect=condition)
    assert table.view()["offers"][table.ids["Volta"]]["verbs"] == []
    await expect(ines.page.locator(".composer__hint")).to_contain_text("Sonné")
    await ines.audit("nothing")
    await ines.tap("Terminer")
    await ines.sees("Scoria agit")


@pytest.fixture
def heist(server):
    table = Remote(server)
    table.hero("Wisp", (8, 8, 6), Siphon={"is": "off_d", "effects": ["steal"]})
    table.npc("Scoria", (6, 6, 12), Cinders="off_d", Fever="off_c")
    return table


async def test_the_gm_says_what_is_stolen_from_a_masked_foe(server, screens, heist):
    heist.start()
    tom = await sit(server, screens, heist, "Wisp")
    gm = await (await screens("gm", phone=False, size=LAPTOP)).sit(server.url, heist, heist.gm)
    await tom.go()
    await gm.tap("Take it")
    await gm.sees("Wisp steals a power from Scoria")
    await tom.sees("Waiting for the GM")
    await gm.audit("theft")
    assert not any("Fever" in frame for frame in tom.heard)
    await gm.tap("Fever", within="What is taken")
    await tom.is_offered("Fever", "stolen", within="Power")


async def test_the_thief_is_called_to_choose_from_a_revealed_foe(server, screens, heist):
    heist.start(Scoria={"visibility": "revealed"})
    ines = await sit(server, screens, heist, "Wisp", locale="fr-FR")
    await ines.go()
    await ines.sees("Wisp attaque Scoria")
    await ines.tap("Journal")
    let_through(heist, "Scoria")
    await ines.sees("Quel pouvoir est pris")
    await expect(ines.page).to_have_title("▶ Wisp vole un pouvoir à Scoria")
    await ines.audit("theft")
    await ines.tap("Fever", within="Ce qui est pris")
    await ines.is_offered("Fever", "volé", within="Pouvoir")


async def test_a_theft_that_names_a_known_power_asks_nothing_more(server, screens, heist):
    heist.start(Scoria={"visibility": "revealed"})
    heist.do("open_sheet", character=heist.characters["Scoria"])
    tom = await sit(server, screens, heist, "Wisp")
    await tom.select("What is taken", "Fever")
    await tom.go()
    await tom.sees("Wisp attacks Scoria")
    let_through(heist, "Scoria")
    await tom.is_offered("Fever", "stolen", within="Power")


async def test_a_gadget_is_ticked_and_then_locked_once_the_hero_has_been_played(server, screens):
    table = Remote(server)
    table.hero("Volta", (5, 4, 5), Blaster="off_d")
    tom = await sit(server, screens, table, "Volta")

    async def open_details():
        await tom.tap("Edit the sheet")
        await tom.tap("Powers")
        await tom.unfold("Details")

    await tom.tap("Volta")
    await open_details()
    await tom.check("Gadget")
    await tom.tap("Save")
    await expect(tom.scope().locator(".powers")).to_contain_text("Gadget")

    table.do("adjust_character", character=table.characters["Volta"], heroic_xp=1)
    await open_details()
    await tom.sees("only the GM can change what this power does")
    await tom.audit("locked")
    await expect(tom.field("Gadget")).to_be_disabled()
    await expect(tom.button("Contact")).to_be_disabled()
    await expect(tom.field("Power")).to_be_enabled()
