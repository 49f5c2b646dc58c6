"""In the windows that people really have, what a decision needs is on screen at once and nothing covers it."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import LAPTOPS, PHONES, TABLET, TELEVISIONS, faults
from tests.remote import Remote

FRENCH = {
    "Move, then charge Scoria": "Avancer, puis charger Scoria",
    "What is taken": "Ce qui est pris",
    "Stay invisible": "Rester invisible",
    "Save the +1": "Garder le +1",
    "Joined by": "Avec l’appui de",
    "They are within 5 m": "La cible est à 5",
    "Charge": "Charger",
    "Effect": "Effet",
    "Damage": "Dégâts",
    "Steal a power": "Voler un pouvoir",
    "Other": "Autre",
    "Area attack": "Attaque de zone",
    "Attack": "Attaquer",
    "Act as": "Agir avec",
    "Interrupt": "Interrompre",
    "Save my link": "Garder mon lien",
    "I have saved it": "Je l’ai mis de côté",
    "Victory": "Victoire",
    "End the fight": "Finir le combat",
}
NOTICE = {".notice button": 1}
PRICE = {
    ".go": 1,
    ".composer__after": 1,
    ".composer__head :is(.tag, small:not(:empty))": 1,
    ".composer .icon-button": 1,
}
TURN = (
    NOTICE
    | PRICE
    | {
        ".headline": 1,
        ".composer :is(.tile[aria-pressed=true], .picker > button, .tile--other)": 2,
        ".turn-buttons button": 1,
        ".phone > header > .badged > button, .phone .tabs button, .phone .strip__when": 4,
    }
)
OPTIONS = ".composer :is(select, .check, .choice button, .stepper button)"
STRENGTHS, STAGE = ".ladder button", ".phone .turn-stage :is(.map, .faces)"


@pytest.fixture
def table(server):
    made = Remote(server)
    claws = {"is": "off_c +1", "effects": ["steal"]}
    mob = claws | {"is": "off_c", "abilities": ["duplicate"]}
    fade = {"is": "sup", "abilities": ["vanish", "regenerate"]}
    made.hero("Volta", (15, 9, 5), Claws=claws, Mob=mob, Ray="off_d -1", Veil="def", Flight="mov", Fade=fade)
    for name in ("Alizé", "Menhir", "Origami"):
        made.hero(name, (4, 3, 5))
    for name in ("Scoria", *(f"Stoker {number}" for number in range(1, 5))):
        made.npc(name, (6 if name == "Scoria" else 2, 2, 9), blast="off_d")
    places = [(0, 0), (-3, 8), (8, -7), (10, 9), (26, 0), (30, -9), (38, -4), (38, 5), (30, 10)]
    made.start(**{name: {"at": at, "visibility": "revealed"} for name, at in zip(made.characters, places, strict=True)})
    return made


def everyone_passes(table):
    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])


def end_turns(table):
    while active := table.view()["encounter"]["active"]:
        table.do("end_turn", actor=active)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
async def test_every_decision_fits_every_window(server, table, screens, locale):
    say, found = FRENCH.get if locale == "fr-FR" else str, []
    volta, scoria = table.ids["Volta"], table.ids["Scoria"]

    async def check(screen, moment, needed, *windows):
        found.extend(await faults(screen, moment, needed, *windows))

    async def offers(*labels):
        for label in labels:
            await expect(player.page.locator(".options")).to_contain_text(say(label))

    if locale == "fr-FR":  # A teammate's draft adds the team's total to each strength.
        blow = {"type": "attack", "actor": table.ids["Alizé"], "target": scoria, "tokens": 2, "approach": True}
        table.do("intend", table.seats["Alizé"], actor=blow["actor"], commands=[blow])
    # A claim that waits for the GM keeps a notice on both screens.
    table.do("release_hero", table.seats["Origami"], character=table.characters["Origami"])
    table.do("claim_hero", table.seats["Volta"], character=table.characters["Origami"])
    player = await (await screens(locale, phone=False, locale=locale)).sit(server.url, table, table.seats["Volta"])
    await expect(player.page.locator(".go")).to_contain_text(say("Move, then charge Scoria"))
    await check(player, "rich", TURN | {STRENGTHS: 15, OPTIONS: 3, ".tray__figures": 1})

    table.do("adjust", combatant=volta, reserve=8)
    await player.select(say("Effect"), say("Damage"))
    await check(player, "plain", TURN | {STRENGTHS: 8, OPTIONS: 2})
    await check(player, "tiles", {".tile--target": 5, ".tile": 9, ".tile .name": 9}, LAPTOPS)
    await check(player, "picker", {STAGE: 1, ".pawn.is-marked": 1}, [*PHONES, TABLET])
    await player.select(say("Effect"), say("Steal a power"))

    for tokens in (3, 3):
        table.do("duplicate", actor=volta, power="Mob", tokens=tokens)
    table.do("adjust", combatant=volta, reserve=8)
    table.do("vanish", actor=volta, power="Fade")
    table.do("adjust", combatant=volta, reserve=8)
    await offers("What is taken", "Stay invisible", "Save the +1")
    options = TURN | {STRENGTHS: 8, OPTIONS: 4, ".followers button": 3, ".tray__figures": 1}
    await check(player, "turn", options)

    await player.tap("Volta (2)", within=say("Act as"))
    await offers("What is taken", "Joined by")
    await check(player, "joined", options | {STRENGTHS: 6, OPTIONS: 3})

    await player.tap("Volta ·", within=say("Act as"))
    for label in ("Other", "Area attack"):
        await player.tap(say(label))
    await player.page.locator(".pawn[aria-label=Scoria]").click()
    await check(player, "area", options | {STRENGTHS: 7, OPTIONS: 4, ".map": 1})

    for label in ("Other", "Attack"):
        await player.tap(say(label))
    table.do("use_map", map=False)
    table.do("adjust", combatant=volta, engaged_by=[scoria])
    await offers("What is taken", "Stay invisible", "Save the +1", "Charge", "They are within 5 m")
    await check(player, "faces", options | {OPTIONS: 6})

    table.do("use_map", map=True)
    table.do("end_turn", actor=volta)
    table.do("adjust", combatant=volta, waiting=True)
    gm = await (await screens(f"gm-{locale}", phone=False, locale=locale)).sit(server.url, table, table.gm)
    for label in ("Save my link", "I have saved it"):
        await gm.tap(say(label))
    await check(gm, "gm", TURN | {STRENGTHS: 6})
    await check(gm, "stage", {".lineup li": 9, ".pawn": 9, ".tile--target": 4, ".tile": 6}, LAPTOPS)

    table.do("attack", actor=scoria, target=volta, power="blast", tokens=4)
    await check(player, "defence", NOTICE | {"button.defence": 3, ".card__head": 1, ".standing button": 1})

    await check(gm, "card", {".card__head": 1, ".card button[aria-expanded=false]": 1}, LAPTOPS)

    await player.tap(say("Interrupt"))
    await check(player, "interrupt", TURN | {STRENGTHS: 4, OPTIONS: 2, ".paused li": 1})

    table.do("end_turn", actor=volta)
    everyone_passes(table)
    table.do("adjust", combatant=volta, vigour=2)
    end_turns(table)
    await check(player, "upkeep", NOTICE | {".stage .card :is(button, .check)": 6})

    await gm.tap(say("End the fight"))
    await check(gm, "end", {"dialog :is(button, .check)": 6})
    for label in ("Victory", "End the fight"):
        await gm.tap(say(label))
    await check(player, "recap", NOTICE | {".recap button": 2})
    assert not found, "\n".join(found)


async def test_the_map_is_the_stage_of_a_laptop(server, table, screens):
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    for label in ("Save my link", "I have saved it"):
        await gm.tap(label)
    for width, height in LAPTOPS:
        await gm.page.set_viewport_size({"width": width, "height": height})
        stage = await gm.page.locator(".map").bounding_box()
        assert stage["width"] * stage["height"] >= 0.45 * width * height


async def test_a_television_shows_the_whole_order_and_both_sides(server, table, screens):
    table.do("use_map", map=False)
    seat = table.request("POST", "screen").json()
    television = await (await screens("television", phone=False, locale="fr-FR")).sit(server.url, table, seat)
    assert not await faults(television, "stage", {".lineup li": 9, ".face-off .figures": 9}, TELEVISIONS)
