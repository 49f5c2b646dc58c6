"""Four friends at a table, and the gestures of an evening that follows an outline."""

import asyncio
import time
from typing import NamedTuple

from playwright.async_api import expect

from tests.browser.gestures import sweep
from tests.browser.screen import DOUBLE_TAP_SECONDS, Screen
from tests.browser.windows import LAPTOP, PHONE, PHONES

# The fog is drawn in metres, so its transform is the camera. The map frames itself some frames after it has changed.
ON_SCREEN = """async (surface, places) => {
  const camera = () => surface.querySelector("mask g").transform.baseVal.consolidate().matrix;
  const read = () => {
    const [{ a, e, f }, { left, top }] = [camera(), surface.getBoundingClientRect()];
    return JSON.stringify(places.map(([x, y]) => [left + e + a * x, top + f + a * y]));
  };
  for (let [last, still] = [read(), 0]; still < 3; last = read()) {
    await new Promise(requestAnimationFrame);
    still = read() === last ? still + 1 : 0;
  }
  return JSON.parse(read());
}"""


class Friends(NamedTuple):
    """Inès plays Volta on a phone in French, Tom plays Alizé on a small phone, and Malik plays Menhir on a laptop."""

    gm: Screen
    ines: Screen
    tom: Screen
    malik: Screen

    @property
    def players(self):
        return self[1:]

    def told_to_players(self, *words):
        heard = "".join(frame for player in self.players for frame in player.heard)
        return [word for word in words if word in heard]

    async def shots(self, moment):
        await asyncio.gather(*(screen.shot(moment) for screen in self))


async def gather(server, screens):
    gm, malik = [await screens(name, phone=False, size=LAPTOP) for name in ("gm", "malik")]
    ines, tom = await screens("ines", size=PHONE, locale="fr-FR"), await screens("tom", size=PHONES[0])
    await gm.page.goto(server.url)
    await gm.fill("Table name", "Friday")
    await gm.tap("Create the table")
    await gm.tap("Save my link")
    await gm.tap("I have saved it")
    await gm.tap("Invite")
    invite = await gm.field("Invite link").input_value()
    await gm.close_dialog()
    english = ("Your name", "Join", "See my phrase", "I have saved it")
    french = ("Ton prénom", "Rejoindre", "Voir ma phrase", "Je l’ai mis de côté")
    for screen, name, hero in ((ines, "Inès", "Volta"), (tom, "Tom", "Alizé"), (malik, "Malik", "Menhir")):
        field, join, *keep_the_phrase = french if screen is ines else english
        await screen.page.goto(invite)
        await screen.fill(field, name)
        for button in (join, hero, *keep_the_phrase):
            await screen.tap(button)
    return Friends(gm, ines, tom, malik)


def step(gm, name):
    return gm.page.locator(".outline__item", has_text=name)


async def stage(friends, name, in_french):
    await friends.gm.tap(f"Stage {name}")
    for screen in friends:
        shown = in_french if screen is friends.ines else name
        await expect(screen.page.locator(".scene").get_by_role("heading", name=shown)).to_be_visible()


async def show(gm, link, to):
    """The GM taps a link in the notes, which picks its handout."""
    await gm.press(gm.page.locator(".gm-notes").get_by_role("button", name=link, exact=True).first)
    await gm.tap(to, within="To whom")
    await gm.tap(f"Show to {to}")


async def show_to_all(friends, link, name):
    await show(friends.gm, link, "All")
    await read(name, *friends.players)


async def read(name, *players):
    async def put_away(player):
        card = player.page.locator(".new-clue", has_text=name)
        await player.press(card.get_by_role("button").last)
        await expect(card).to_have_count(0)

    await asyncio.gather(*map(put_away, players))


async def ask(gm, name, spared=()):
    await gm.tap(f"Ask {name}")
    await gm.scope("Who tries?").wait_for()
    for hero in spared:
        await gm.tap(hero, within="Who tries?")
    await gm.tap("Ask")
    await expect(gm.page.locator("dialog[open]")).to_have_count(0)


async def answer(player, score):
    button = player.page.locator(".approach .go")
    await expect(button).to_contain_text(score)
    await player.press(button)
    await expect(button).to_have_count(0)


def pawn(screen, name):
    return screen.page.locator(f".pawn[aria-label^='{name}']:visible").first


async def explore(friends, name):
    await friends.gm.tap(name)
    await friends.gm.tap(f"Explore {name}")
    await expect(friends.gm.page.locator(".map__ground > image")).to_be_attached()
    for player in friends.players:
        await expect(player.page.locator(".tiles image").first).to_be_attached()


async def on_screen(screen, *places):
    await asyncio.sleep(screen.commanded + DOUBLE_TAP_SECONDS - time.monotonic())
    return await screen.page.locator(".map__surface").evaluate(ON_SCREEN, places)


async def place(gm, name, at):
    (to,) = await on_screen(gm, at)
    await pawn(gm, name).hover()
    await gm.page.mouse.down()
    await gm.page.mouse.move(*to, steps=4)
    await gm.page.mouse.up()


async def uncover(gm, *corners):
    await sweep(gm, *await on_screen(gm, *corners))


async def pay(player):
    """The player taps the big button, and waits until the tokens have left the tray."""
    tray = player.page.locator(".tray")
    before = await tray.text_content()
    await player.go()
    await expect(tray).not_to_have_text(before)


async def work_on(player, objective, strength, *, french=False):
    await player.tap("Autre" if french else "Other")
    await player.tap("Avancer un objectif" if french else "Work on an objective")
    await player.tap(objective, within="Cible" if french else "Target")
    if strength:
        await player.tap(f"{'Force' if french else 'Strength'} {strength}")
        await pay(player)


def objective(gm, name):
    return gm.page.locator(".scenery button, .plate", has_text=name)


async def uncover_everything(gm):
    await gm.tap("Fog")
    await gm.tap("Uncover everything")
    await gm.sees("whoever the fog hides")
    await gm.tap("Uncover everything")
    await gm.does_not_see("whoever the fog hides")
    await gm.tap("Select and move")


async def put_away_reminder(gm, text):
    reminder = gm.page.locator(".cue-reminder", has_text=text)
    await gm.press(reminder.get_by_role("button", name="Done"))
    await expect(reminder).to_have_count(0)


async def win(gm):
    await gm.tap("End the fight")
    await gm.tap("Victory")
    await gm.tap("End the fight")
