"""One evening of the shipped adventure, in Firefox and in WebKit."""

from contextlib import ExitStack, closing

import pytest

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.engines.firefox import Firefox
from tests.browser.engines.webkit import WebKit
from tests.process import HANG_SECONDS


@pytest.fixture(params=[Firefox, WebKit], ids=lambda engine: engine.__name__)
def friends(request, tmp_path_factory):
    """The GM and Malik have laptops, and Inès a phone. Each has a browser, where a script error fails the test."""
    with ExitStack() as browsers:
        windows = []
        for person, size in (("gm", LAPTOP), ("ines", PHONE), ("malik", LAPTOP)):
            name = f"{request.param.__name__}-{person}"
            window = browsers.enter_context(closing(request.param(name, tmp_path_factory.mktemp(name), size)))
            window.has_size(size)
            windows.append(window)
        yield windows
        for window in windows:
            window.shot("end")
        errors = [error for window in windows for error in window.errors()]
        assert not errors, "\n".join(errors)


def gather(server, gm, ines, malik):
    gm.goto(server.url)
    gm.tap("English")
    gm.fill("Table name", "Friday")
    gm.fits("front")
    for button in ("Create the table", "Save my link", "I have saved it", "Invite"):
        gm.tap(button)
    invite = gm.find("input", "Invite link").get_property("value")
    gm.tap("Close")
    for player, language, field, name, join, hero, keep_the_phrase in (
        (ines, "Français", "Ton prénom", "Inès", "Rejoindre", "Volta", ("Voir ma phrase", "Je l’ai mis de côté")),
        (malik, "English", "Your name", "Malik", "Join", "Menhir", ("See my phrase", "I have saved it")),
    ):
        player.goto(invite)
        player.tap(language)
        player.fill(field, name)
        player.tap(join)
        player.find("button", hero)
        player.fits("heroes")
        for button in (hero, *keep_the_phrase):
            player.tap(button)
        gm.sees(name, ".presence")


def tell_the_first_scene(gm, ines, malik):
    gm.tap("Adventures")
    gm.tap("The Bomb on the Bridge")
    gm.find("button", "Stage Sirens at dusk", seconds=HANG_SECONDS)
    gm.tap("Stage Sirens at dusk")
    ines.sees_picture(".scene__backdrop")
    gm.tap("Scoria", selector=".gm-notes button")
    gm.tap("All", within="To whom")
    gm.tap("Show to All")
    for player in (ines, malik):
        player.sees("Wanted for three arsons")
        player.sees_picture(".new-clue img")
        player.fits("clue")
        player.tap("", selector=".new-clue button:last-child")
    gm.fits("scene")


def fight_on_the_bridge(gm, ines, malik):
    gm.tap("The bridge")
    gm.tap("Explore The bridge")
    malik.find(".tiles image")
    gm.fits("exploring")
    gm.tap("Start the fight")
    ines.sees("À toi, Volta")
    ines.find(".pawn", "Scoria")
    ines.fits("turn")
    ines.tap("Attendre")

    gm.sees("You, as Scoria")
    gm.tap("Menhir", within="Target")
    gm.tap("Strength 3")
    gm.fits("turn")
    gm.go("Attack Menhir")
    malik.sees("Scoria attacks you")
    malik.reload()
    malik.sees("Scoria attacks you")
    malik.find(".pawn", "Scoria")
    malik.fits("defence")

    ines.tap("Interrompre")
    ines.tap("Force 1")
    ines.fits("interrupt")
    ines.go("Contrer")
    ines.tap("Terminer")
    malik.tap("Take it")
    malik.sees("Vigour 7/9", ".tray")
    gm.tap("Undo")
    malik.sees("Vigour 9/9", ".tray")
    malik.tap("Block")
    gm.sees("Menhir blocks the attack")
    gm.tap("End turn")

    malik.sees("Your turn, Menhir")
    malik.drag("Menhir", by=(0, -80))
    gm.sees("Menhir arrives")
    malik.fits("turn")
    for button in ("End the fight", "Victory", "End the fight"):
        gm.tap(button)


def close_the_game_session(gm, ines, malik):
    gm.tap("Stage Dawn on the quay")
    gm.sees("Dawn on the quay", ".scene")
    gm.tap("Backstage")
    gm.tap("Close game session 1")
    gm.find("button", "Close the game session")
    gm.fits("closing")
    gm.tap("Close the game session")
    for window in (gm, ines, malik):
        window.sees("Sirens at dusk", ".previously")


def test_an_evening_of_the_shipped_adventure(server, friends):
    gather(server, *friends)
    tell_the_first_scene(*friends)
    fight_on_the_bridge(*friends)
    close_the_game_session(*friends)
