"""Faces, entrances and endings, tried all along the random fights."""

from collections import Counter

from energy_protocol.commands.encounter import EndEncounter, ShowEntrance
from tests.properties.choosing import OUTCOMES, Chooser
from tests.properties.fights import FIGHTS, STEPS, begin, game_of
from tests.properties.simulation import GM, PLAYERS
from tests.properties.test_hidden import hidden_in, without
from tests.properties.test_secrets import compare, outcome_of, sent


def check_faces(state, view, counted):
    for id_, character in state.characters.items():
        sights = {each.visibility for each in state.combatants.values() if each.character == id_}
        face = character.sheet.face and character.sheet.face.model_dump()
        if sights - {"hidden"}:
            assert view["characters"][id_].get("face") == face
        elif character.kind == "npc" and not character.lent_to:
            assert id_ not in view["characters"]
            counted["a face is secret"] += bool(face)


def check_entrance(state, now, player, combatant, counted):
    cue = ShowEntrance(type="show_entrance", combatant=combatant.id, line="Kneel.")
    by_player, by_gm = outcome_of(state, player, cue), outcome_of(state, GM, cue, now)
    if combatant.visibility == "hidden":
        assert by_player == outcome_of(state, player, cue.model_copy(update={"combatant": "nobody"}))
        assert by_gm["details"]["reason"] == "still_hidden"
    else:
        assert by_player["details"]["reason"] == "gm_only"
        assert game_of(by_gm.state) == game_of(state)
        (event,), view = sent(player, state, by_gm)
        subject = {"id": combatant.id, "name": view["encounter"]["combatants"][combatant.id]["name"]}
        assert event == {"type": "entrance_shown", "subject": subject, "line": "Kneel."}
        assert compare(player, state, GM, cue) == "compared"
    counted[f"cue of {combatant.visibility}"] += 1


def check_ending(state, player, outcome, counted):
    """The outcome reaches the players and changes nothing else. Whoever is still hidden stays unknown."""
    plain, hidden = EndEncounter(type="end_encounter"), hidden_in(state)
    end = plain.model_copy(update={"outcome": outcome})
    ended = outcome_of(state, GM, end)
    events, _ = told = sent(player, state, ended)
    assert [event.get("outcome") for event in events if event["type"] == "encounter_ended"] == [outcome]
    assert ended.state == outcome_of(state, GM, plain).state
    if hidden and not any(state.is_hero(state.combatants[id_]) for id_ in hidden):
        twin = without(state, hidden)
        assert told == sent(player, twin, outcome_of(twin, GM, end))
        counted[f"{outcome} with someone hidden"] += 1


async def test_a_face_an_entrance_or_an_ending_shows_only_whom_the_players_see(store):
    counted = Counter()
    for seed in range(FIGHTS // 3):
        rng, simulation = await begin(store, seed, ["hidden", "hidden", "masked", "revealed"])
        chooser = Chooser(rng, simulation.table, GM)
        for _ in range(STEPS // 2):
            move = chooser.next()
            await simulation.send(move.seat, move.command)
            await simulation.wait(rng.choice([0, 5]))
            state, player = simulation.table.state, rng.choice(PLAYERS)
            check_faces(state, simulation.clients[player].view, counted)
            if state.combatants:
                check_entrance(state, simulation.now, player, rng.choice(list(state.by_arrival())), counted)
                check_ending(state, player, rng.choice(OUTCOMES), counted)
    print(counted)
    cases = ["a face is secret", "cue of hidden", "cue of masked", "cue of revealed"]
    assert min(counted[each] for each in (*cases, *(f"{o} with someone hidden" for o in OUTCOMES))) >= FIGHTS / 3
