"""What a hero's next player gets, and what its last one keeps."""

import pytest

from tests.remote import Remote
from tests.sheets import sheet


@pytest.fixture
def table(server):
    table = Remote(server)
    table.ana, table.bob = table.hero("Menhir", (6, 4, 4), skin="def"), table.hero("Volta", (6, 4, 4), skin="def")
    return table


def give(table, hero, seat):
    table.do("give_hero", character=table.characters[hero], seat=seat["seat"])


def whisper(table):
    table.do("say", to=table.characters["Menhir"], text="To Menhir")
    table.do("say", table.ana, to="gm", text="From Ana")


def heard(table, seat):
    events = (event for entry in table.get("journal", seat)["entries"] for event in entry["events"])
    return [event["text"] for event in events if event["type"] == "said"]


def heard_after_an_import(table):
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    assert heard(table, table.gm) == ["To Menhir", "From Ana"]
    seats = {hero: table.join(f"Player of {hero}") for hero in ("Menhir", "Volta")}
    for hero, seat in seats.items():
        give(table, hero, seat)
    return {hero: len(heard(table, seat)) for hero, seat in seats.items()}


@pytest.mark.parametrize("holder", ["gm", "co_gm", "ana"])
@pytest.mark.parametrize("since", ["before", "after"])
def test_holding_a_friends_hero_passes_it_no_whisper_in_an_export(table, holder, since):
    table.co_gm = table.join("Co")
    table.do("set_role", seat=table.co_gm["seat"], role="co_gm")
    if since == "before":
        give(table, "Volta", getattr(table, holder))
    whisper(table)
    give(table, "Volta", getattr(table, holder))
    is_in_doubt = (holder, since) == ("ana", "before")
    assert heard_after_an_import(table) == {"Menhir": 0 if is_in_doubt else 2, "Volta": 0}


def test_whispers_pass_to_neither_of_two_swapped_heroes_in_an_export(table):
    whisper(table)
    give(table, "Volta", table.ana)
    give(table, "Menhir", table.bob)
    assert heard_after_an_import(table) == {"Menhir": 0, "Volta": 0}


@pytest.mark.parametrize("secret", [True, False])
def test_the_gm_confirms_the_claim_of_a_hero_imported_with_a_secret_identity(table, secret):
    made = sheet("Vesper", (6, 4, 4), identity={"civilian": "The mayor", "secret": secret})
    original = table.do("add_character", sheet=made, hero=True)["character"]
    file = table.request("GET", f"characters/{original}/export").content
    imported = table.request("POST", "characters/import", content=file).json()["character"]
    assert table.do("claim_hero", table.bob, character=imported) == ({"pending": True} if secret else {})
    assert table.do("claim_hero", table.bob, character=original) == {}


def test_a_loan_ends_when_the_hero_gets_a_new_owner(table):
    table.do("lend_character", character=table.characters["Menhir"], seat=table.bob["seat"])
    give(table, "Menhir", cy := table.join("Cy"))
    table.do("say", to=table.characters["Menhir"], text="For Cy")
    assert (heard(table, cy), heard(table, table.bob)) == (["For Cy"], [])


def test_a_former_owner_cannot_undo_several_answers_at_once(table):
    give(table, "Volta", table.ana)
    table.npc("Foe", (9, 4, 4))
    table.start(Foe={"visibility": "revealed"})
    table.do("scenery_attack", name="Girder", strength=1, crowd="heroes")
    prompts = table.view(table.ana)["prompts"]
    table.do(
        "answer_many", table.ana, answers=[{"type": "pass", "actor": p["actor"], "prompt": p["id"]} for p in prompts]
    )
    last = next(name for name, id_ in table.ids.items() if id_ == prompts[-1]["actor"])
    give(table, last, table.bob)
    assert table.send("undo", table.ana)["details"] == {"reason": "not_yours"}
    give(table, last, table.ana)
    table.do("undo", table.ana)
