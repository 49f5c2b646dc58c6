"""The bomb on the bridge: prepared in the editor, counted down on a phone, and set off."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.test_moments import WATCH, shows
from tests.browser.windows import faults
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (7, 4, 5), ray="off_d", field="def")
    made.do("edit_character", character=made.characters["Volta"], sheet={"skills": {"technology": 4}})
    made.npc("Scoria", (4, 4, 6), fist="off_c")
    cast = [{"character": made.characters["Scoria"], "at": [14, 0], "visibility": "revealed"}]
    made.do("save_plan", content={"name": "The bridge", "map": True, "heroes_at": [-12, 0], "cast": cast})
    return made


async def prepare(gm):
    await gm.tap("The bridge")
    await gm.tap("Bystander")
    await gm.tap("Objective")
    await gm.scope("Objective").get_by_label("Name").fill("Defuse the bomb")
    await gm.unfold("Place, needs")
    for label in ("It has a place", "It has a deadline", "The scenery attacks", "Only within", "The fight is then"):
        await gm.check(label)
    await gm.fill("By the end of round", 2)
    await gm.fill("If it is missed", "The bridge gives way.")
    await gm.fill("What attacks", "The blast")
    await gm.tap("Volta", within="Or by name")
    await gm.sees("In an exported adventure")
    await gm.check("It needs a challenge")
    await gm.tap("Technology")
    await gm.audit("objective")
    await gm.tap("Cue")
    await gm.fill("Remind me", "She offers a deal")
    await gm.tap("When an objective is met")
    await gm.sees("When “Defuse the bomb” is met")
    await gm.page.get_by_label("Drop it once this objective is met").select_option(label="Defuse the bomb")
    await gm.shot("cue")
    await gm.tap("At a round")
    await gm.tap("Start")


async def test_a_bomb_is_prepared_worked_on_and_goes_off(table, sit):
    gm, volta = await sit("gm"), await sit("Volta", "fr-FR")
    await prepare(gm)
    await expect(volta.page.locator(".next-objective")).to_have_text("Désamorcer la bombe Encore 2 tours")
    await expect(gm.page.locator(".plate")).to_contain_text("Defuse the bomb")
    await expect(gm.page.locator(".scenery")).not_to_contain_text("Defuse the bomb")
    await gm.audit("fight")
    await gm.press(gm.page.locator(".plate"))
    await expect(gm.field("Progress")).to_have_value("0")
    await gm.close_dialog()

    await volta.shot("opening")
    await volta.tap("Désamorcer la bombe")
    await volta.sees("difficulté 4 · Technologie")
    await volta.audit("gate")
    await expect(volta.button("S’en approcher")).to_contain_text("puis relever le défi")
    await volta.tap("S’en approcher")
    await volta.go()
    await gm.sees("Volta moves")
    await expect(volta.button("Relever le défi")).to_contain_text("1 jeton")
    await volta.shot("in-reach")
    await volta.tap("Relever le défi")
    await volta.tap("Renoncer")
    await volta.tap("Relever le défi")
    await expect(volta.page.locator(".approach .go")).to_be_enabled()
    await expect(volta.page.locator(".approach .go")).to_contain_text("coûte 1 jeton")
    await volta.shot("challenge")
    await volta.press(volta.page.locator(".approach .go"))
    await volta.tap("Force 2")
    await volta.go()
    await expect(gm.page.locator(".plate")).to_contain_text("2/4")

    await gm.tap("Add")
    await gm.tap("Scenery attack")
    await gm.fill("What attacks", "Falling girder")
    await gm.fill("Strength", 2)
    await gm.check("Only within an area")
    await gm.audit("attack")
    await gm.check("Only within an area")
    await gm.tap("Volta", within="Or by name")
    await gm.tap("Attack now")
    await volta.sees("Falling girder t’attaque")
    await expect(gm.page.get_by_role("region", name="Journal")).to_contain_text("Falling girder attacks Volta")
    await volta.tap("Tout bloquer")
    await gm.sees("Volta blocks the attack")

    def end_the_round():
        for _ in range(2):
            table.do("end_turn", actor=table.view()["encounter"]["active"])

    end_the_round()
    await expect(gm.page.locator(".cue-reminder")).to_contain_text("She offers a deal")
    await expect(volta.page.locator(".next-objective")).to_have_text("Désamorcer la bombe Dernier tour")
    await volta.sees("Le décor peut faire pire")
    await volta.shot("last-round")
    assert not any("offers a deal" in frame for frame in volta.heard)
    end_the_round()
    await volta.sees("The blast t’attaque")
    await gm.sees("The fight is lost")
    await gm.audit("blast")
    await volta.tap("Encaisser")
    await expect(volta.page.locator(".strip__round")).to_contain_text("3")
    await gm.tap("End the fight")
    await expect(gm.button("Defeat")).to_have_attribute("aria-pressed", "true")
    await gm.tap("Bystander 1", within="Rescued")
    await expect(gm.button("Bystander 1")).to_have_attribute("aria-pressed", "true")
    await gm.tap("End the fight")
    await volta.sees("1 à l’abri")
    await volta.page.set_viewport_size({"width": 360, "height": 640})
    await volta.shot("recap")


async def test_a_far_bomb_is_approached_as_far_as_one_move_goes_and_finished_with_a_bonus(table, sit):
    table.hero("Menhir", (9, 4, 9), Fist="off_c", Sling="off_d +1")
    table.start(Menhir={"at": (0, 0)}, Volta={"at": (0, 9)}, Scoria={"at": (0, 30)})
    terms = {"at": (32, 0), "challenge": {"difficulty": 4}, "power": {"category": "off_d"}}
    bomb = table.do("add_objective", name="Bomb", needed=6, **terms)["objective"]
    menhir = await sit("Menhir")
    await menhir.verb("Work on")
    await menhir.sees("You cannot get there this turn.")
    await expect(menhir.scope("Power")).to_contain_text("Sling")
    await menhir.tap("Move towards it")
    await menhir.go()
    await expect(menhir.page.locator(".tray")).to_contain_text("Reserve 8/9")
    await menhir.verb("Work on")
    await expect(menhir.page.locator(".gate [role=status]")).to_contain_text("movement")
    await expect(menhir.button("Move towards it")).to_be_disabled()
    await menhir.shot("move-spent")

    table.do("adjust_objective", objective=bomb, challenge=None, power=None, anywhere=True)
    table.do("adjust", combatant=table.ids["Menhir"], reserve=5)
    await expect(menhir.page.locator(".go")).to_contain_text("Strength 65 tokens + 1 bonus")


async def test_a_dear_approach_says_why_beside_a_walk_and_a_gated_plan_is_not_struck_out(table, sit):
    table.hero("Menhir", (9, 4, 9), **{"Raise the stones": "sup"})
    table.start(Menhir={"at": (0, 0)}, Volta={"at": (0, 9)}, Scoria={"at": (0, 30)})
    bomb = table.do("add_objective", name="Bomb", needed=6, at=(40, 0), challenge={"difficulty": 4})["objective"]
    work = {"type": "work_on", "actor": table.ids["Menhir"], "objective": bomb, "tokens": 1}
    menhir, volta = await sit("Menhir"), await sit("Volta")
    await menhir.verb("Work on")
    await menhir.sees("too far on foot. Raise the stones gets there for 4 tokens.")
    assert not await faults(menhir, "dear", {".gate button": 2}, [(360, 640)])
    await menhir.shot("dear")
    await menhir.tap("Walk 20")
    await expect(menhir.page.locator(".go")).to_contain_text("1 token")
    await menhir.go()
    table.do("intend", table.seats["Menhir"], actor=table.ids["Menhir"], commands=[work])
    await expect(volta.page.locator(".intention").first).to_contain_text("(challenge first)")
    await expect(volta.page.locator(".intention s")).to_have_count(0)


async def test_work_that_a_defence_on_the_way_cancels_is_warned_of_and_proposed_again(table, sit):
    table.start(Volta={"at": (0, 0)}, Scoria={"at": (15, 15)})
    table.do("add_terrain", name="Mur de feu", kind="harmful", rank=2, shape={"start": (4, -9), "end": (4, 9)})
    table.do("add_objective", name="Désamorcer la bombe", needed=6, at=(-70, 0), deadline_round=3)
    table.do("add_objective", name="Libérer les passagers", needed=5, at=(15, 0), deadline_round=2)
    volta = await sit("Volta", "fr-FR")
    await volta.page.set_viewport_size({"width": 360, "height": 640})
    await volta.tap("Libérer les passagers")
    await volta.tap("Désamorcer la bombe", within="Cible")
    await expect(volta.page.locator(".next-objective")).to_have_text("Désamorcer la bombe Encore 3 tours")
    await expect(volta.button("Désamorcer la bombe", within="Cible")).to_contain_text("0/6 · Encore 3 tours")
    await expect(volta.button("S’en approcher")).to_be_enabled()
    await volta.shot("too-far")
    await volta.tap("Libérer les passagers", within="Cible")
    await expect(volta.page.locator(".go")).to_contain_text("5 jetons + 1 de trajet")
    await volta.shot("approach")
    await volta.go()
    await expect(volta.button("Tout bloquer")).to_contain_text("Annule la suite")
    await expect(volta.button("Encaisser")).to_contain_text("La suite prend ensuite 5")
    await volta.shot("forfeit")
    await volta.tap("Tout bloquer")
    await volta.sees("Le trajet est fait, mais pas l’action.")
    await expect(volta.page.locator(".go")).to_contain_text("Avancer un objectifForce 4")
    await volta.audit("resumed")

    table.do("adjust", combatant=table.ids["Volta"], vigour=2)
    table.do("end_encounter", danger_remains=True)
    table.do("stage_scene", **table.do("save_item", content={"kind": "scene", "name": "The quay"}))
    await volta.press(volta.page.locator(".my-hero").filter(has_text="Vigueur 2/"))
    await volta.sees("Le danger demeure")
    await volta.shot("still-hurt")


async def test_a_tapped_bystander_leads_to_the_objective_that_saves_them(table, sit):
    table.hero("Menhir", (5, 4, 9), Skin="def +1")
    table.start(Menhir={"at": (0, 0)}, Scoria={"at": (0, 30)})
    table.do("add_extras", kind="bystander", name="Rider")
    bus = table.do("add_objective", name="Bus", needed=6, rescues={"crowd": "bystanders"})["objective"]
    table.do("add_objective", name="Papers", needed=9, deadline_round=3)
    table.do("end_turn", actor=table.ids["Volta"])
    menhir, gm = await sit("Menhir"), await sit("gm")
    await menhir.page.set_viewport_size({"width": 360, "height": 640})
    await menhir.tap("Combatants")
    await menhir.tap("Rider")
    await menhir.sees("To rescue, work on")
    await expect(menhir.button("Rescued")).to_have_count(0)
    await menhir.shot("bystander")
    await menhir.tap("Bus · 0 of 6")
    await expect(menhir.button("Bus", within="Target")).to_have_attribute("aria-pressed", "true")
    # Only the bonus of a defence would finish the job, which is no reason to propose it.
    await expect(menhir.page.locator(".pickers")).to_contain_text("No power")
    await menhir.shot("led")
    table.do("adjust", combatant=table.ids["Scoria"], vigour=0)
    await menhir.sees("Objectives left: 2.")
    await expect(gm.page.get_by_text("Still to do")).to_contain_text(re.compile("Bus and Papers|Papers and Bus"))
    await menhir.page.evaluate(WATCH)
    table.do("adjust_objective", objective=bus, progress=6)
    await shows(menhir, "moment-strip moment--achieved", "Bus", "Objective met")
    await asyncio.gather(menhir.shot("met"), gm.shot("met"))
    await expect(menhir.button("Papers", within="Target")).to_have_attribute("aria-pressed", "true")
