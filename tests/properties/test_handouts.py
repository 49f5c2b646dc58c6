"""Handouts change hands in the middle of random fights. Only their readers hear of them, and undo is exact."""

from energy_table.values import replace
from tests.properties.choosing import Chooser
from tests.properties.fights import ANY_VISIBILITY, FIGHTS, begin, check_table, game_of
from tests.properties.simulation import GM, PLAYERS

STEPS = 40


async def hand_out(rng, game):
    """Returns whether a private showing was checked."""
    before = game.table.state
    handout = rng.choice(sorted(before.handouts))
    hero = rng.choice([each for _, each in sorted(before.characters.items()) if each.kind == "hero"])
    sender, command = rng.choice(
        [
            *((seat, {"type": "show_handout", "to": [hero.id]}) for seat in (GM, GM, *PLAYERS)),
            (rng.choice([GM, *PLAYERS]), {"type": "show_handout"}),
            (GM, {"type": "take_back_handout", "heroes": [hero.id]}),
            (GM, {"type": "take_back_handout"}),
            (GM, {"type": "put_away_handout"}),
        ]
    )
    heard = {seat: len(game.clients[seat].heard) for seat in PLAYERS if seat not in (sender, hero.seat, hero.lent_to)}
    answer = await game.send(sender, command | {"handout": handout})
    if answer["type"] == "refused":
        assert answer["details"]["reason"] in ("no_such", "already_done")
        return False
    is_private = "to" in command or "heroes" in command
    if is_private:
        assert game_of(replace(game.table.state, handouts=before.handouts)) == game_of(before)
        assert heard == {seat: len(game.clients[seat].heard) for seat in heard}
    if game.table.state.handouts[handout].to_all != before.handouts[handout].to_all and rng.random() < 0.3:
        await game.do("undo")
        assert game.table.state.handouts == before.handouts
    return is_private and bool(heard)


async def test_handouts_in_a_fight(store):
    checked = 0
    for seed in range(FIGHTS // 5):
        rng, game = await begin(store, seed, ANY_VISIBILITY)
        for name in ("Ticket", "Map"):
            await game.do("save_handout", content={"name": name})
        chooser = Chooser(rng, game.table, GM)
        for _ in range(STEPS):
            move = chooser.next()
            await game.send(move.seat, move.command)
            await game.wait(0)
            if rng.random() < 0.5:
                checked += await hand_out(rng, game)
        await check_table(game)
    assert checked > FIGHTS // 2
