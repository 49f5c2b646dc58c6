"""Who reads a handout, through views, events, the journal and the routes, whatever happens to it or to its hero."""

import io
import json

import pytest
from PIL import Image

from tests.pictures import picture, saved
from tests.remote import Remote

TEXT = "The last bus over the **bridge**, ce soir à minuit."


@pytest.fixture
def table(server):
    made = Remote(server)
    for name in ("Volta", "Alizé", "Menhir"):
        made.hero(name, (5, 4, 5))
    made.volta, made.alize, made.menhir = made.seats.values()
    made.image = made.request("POST", "images?purpose=picture", content=picture(30, 20)).json()["image"]
    made.ticket = made.do("save_handout", content={"name": "Ticket", "text": TEXT, "image": made.image})["handout"]
    return made


def show(table, *heroes, by=None):
    to = {"to": [table.characters[name] for name in heroes]} if heroes else {}
    return table.do("show_handout", by, handout=table.ticket, **to)


def reads(table, seat):
    """Every way of reading the ticket must agree."""
    view = table.view(seat)
    ways = {
        table.ticket in view["handouts"] | view.get("shelf", {}),
        table.ticket in table.texts("handouts", [table.ticket], seat),
        table.request("GET", f"images/{table.image}", seat).is_success,
        table.get("handouts?words=bridge", seat)["handouts"] == [table.ticket],
    }
    assert len(ways) == 1
    return ways.pop()


def readers(table):
    return [name for name, seat in table.seats.items() if reads(table, seat)]


def told(table, seat):
    return [event for entry in table.get("journal", seat)["entries"] for event in entry["events"]]


async def test_the_others_hear_nothing_of_a_private_handout(table, dial):
    screen = table.request("POST", "screen", json={}).json()
    alize, menhir, watching = [await dial(table, seat) for seat in (table.alize, table.menhir, screen)]
    before = table.view(table.menhir), told(table, table.menhir)
    show(table, "Alizé")
    assert (await alize.until("update"))["events"] == [
        {
            "type": "handout_shown",
            "handout": table.ticket,
            "name": "Ticket",
            "text": TEXT,
            "image": table.image,
            "to": ["Alizé"],
        }
    ]
    assert alize.view["shelf"][table.ticket]["shown"]["alone"]
    assert (readers(table), reads(table, screen)) == (["Alizé"], False)

    show(table, "Volta", by=table.alize)
    assert readers(table) == ["Volta", "Alizé"]
    assert told(table, table.gm)[-1]["by"] == "Alizé"
    table.do("save_handout", handout=table.ticket, content={"name": "Ticket", "text": "bridge", "image": table.image})
    table.do("take_back_handout", handout=table.ticket, heroes=[table.characters["Alizé"]])
    assert readers(table) == ["Volta"]
    table.do("take_back_handout", handout=table.ticket)
    assert readers(table) == []
    assert table.texts("handouts", [table.ticket])[table.ticket]["content"]["text"] == "bridge"
    assert "bridge" not in json.dumps(told(table, table.alize))

    assert (table.view(table.menhir), told(table, table.menhir)) == before
    for wire in (menhir, watching):
        await wire.ask({"type": "ping"}, "pong")
        assert {json.loads(frame)["type"] for frame in wire.heard} == {"snapshot", "presence", "pong"}


def test_a_player_passes_on_only_what_they_hold_and_cannot_unsay_it(table):
    show(table, "Alizé")
    unknown = table.send("show_handout", table.volta, handout="none")
    assert table.send("show_handout", table.volta, handout=table.ticket)["details"] == unknown["details"]
    show(table, by=table.alize)
    assert table.send("undo", table.alize)["details"]["reason"] == "undo_showed_a_secret"
    assert readers(table) == ["Volta", "Alizé", "Menhir"]
    assert reads(table, table.join("Late"))
    assert reads(table, table.request("POST", "screen", json={}).json())
    table.do("take_back_handout", handout=table.ticket)
    assert (readers(table), table.view()["handout_on_stage"]) == ([], None)


def test_a_shelf_follows_its_hero(table):
    hero = table.characters["Alizé"]
    show(table, "Alizé")
    table.do("lend_character", character=hero, seat=table.volta["seat"])
    assert readers(table) == ["Volta", "Alizé"]
    table.do("lend_character", character=hero, seat=None)
    table.do("give_hero", character=hero, seat=table.menhir["seat"])
    assert readers(table) == ["Menhir"]
    table.do("bin_character", character=hero, binned=True)
    assert readers(table) == []
    assert table.send("show_handout", handout=table.ticket, to=[hero])["code"] == "not_found"
    table.do("empty_bin", characters=[hero])
    table.do("take_back_handout", handout=table.ticket)
    assert "heroes" not in table.view()["handouts"][table.ticket]


def test_the_last_handout_shown_to_all_stays_on_stage_for_the_scene(table):
    def on_stage():
        return table.view(table.volta)["handout_on_stage"]

    show(table)
    note = table.do("save_handout", content={"name": "Note"})["handout"]
    table.do("show_handout", handout=note)
    assert on_stage() == note
    table.do("put_away_handout", handout=note)
    assert on_stage() is None
    table.do("undo")
    table.do("delete_handout", handout=note)
    table.do("undo")
    assert (on_stage(), list(table.view()["handouts"])) == (table.ticket, [table.ticket])
    table.do("new_scene")
    assert (on_stage(), reads(table, table.volta)) == (None, True)


def test_two_editors_merge_or_clash(table):
    base = {"name": "Ticket", "text": TEXT}
    table.do("save_handout", handout=table.ticket, base=base, content=base | {"name": "Stub"})
    table.do("save_handout", handout=table.ticket, base=base, content=base | {"text": "Torn"})
    assert table.texts("handouts", [table.ticket])[table.ticket] == {
        "content": {"name": "Stub", "text": "Torn", "image": table.image, "face": None},
        "revision": 3,
    }
    clash = table.send("save_handout", handout=table.ticket, base=base, content=base | {"text": "Burnt"})
    assert clash["details"] == {"reason": "edit_clash", "fields": ["text"]}


def test_bad_input_is_refused_by_its_cause(table):
    table.npc("Robot", (1, 1, 1))

    def cause(kind, **fields):
        details = table.send(kind, **fields)["details"]
        return details.get("what") or details["reason"]

    assert cause("show_handout", handout=table.ticket, to=[]) == "malformed"
    assert cause("show_handout", handout=table.ticket, to=[table.characters["Robot"]]) == "not_a_hero"
    assert cause("take_back_handout", handout=table.ticket) == "already_done"
    assert cause("save_handout", content={"name": "Long", "text": "x" * 20_001}) == "malformed"
    assert cause("save_handout", content={"name": "Lost", "image": "none"}) == "image"


def test_a_search_ignores_case_and_accents_and_needs_every_word(table):
    other = table.do("save_handout", content={"name": "Cœur du Pont", "text": "À l'aube"})["handout"]
    found = {
        words: table.get(f"handouts?words={words}")["handouts"] for words in ("COEUR aube", "a minuit", "pont bus")
    }
    assert found == {"COEUR aube": [other], "a minuit": [table.ticket], "pont bus": []}


def test_a_picture_keeps_its_shape_and_its_transparency(table):
    cut_out = saved(Image.new("RGBA", (4096, 1024), (0, 0, 0, 0)), "PNG")
    assert table.request("POST", "images?purpose=picture", table.volta, content=cut_out).status_code == 403
    image = table.request("POST", "images?purpose=picture", content=cut_out).json()["image"]
    table.do("save_handout", content={"name": "Cut-out", "image": image})
    stored = Image.open(io.BytesIO(table.request("GET", f"images/{image}").content))
    assert (stored.size, stored.getpixel((0, 0))[3]) == ((2048, 512), 0)


def test_shelves_travel_with_an_exported_campaign(table):
    show(table, "Alizé")
    table.do("save_handout", content={"name": "Diary", "text": "é" * 20_000})
    exported = table.request("GET", "export").content
    table.sit_at(table.http.post("/api/tables/import", content=exported).raise_for_status().json())
    for name in table.seats:
        table.seats[name] = table.join(name)
        table.do("give_hero", character=table.characters[name], seat=table.seats[name]["seat"])
    assert readers(table) == ["Alizé"]
    assert [name for name, seat in table.seats.items() if TEXT in str(told(table, seat))] == ["Alizé"]


def test_a_private_showing_stands_in_the_way_of_nobodys_undo(table):
    table.start()
    (active,) = (name for name, id_ in table.ids.items() if id_ == table.view()["encounter"]["order"][0])
    reader = next(name for name in table.ids if name != active)
    table.do("end_turn", table.seats[active], actor=table.ids[active])
    show(table, reader)
    table.do("undo", table.seats[active])
    assert (readers(table), TEXT in str(told(table, table.seats[reader]))) == ([reader], True)


def test_undoing_a_showing_to_all_leaves_the_private_ones(table):
    show(table, "Volta")
    show(table)
    show(table, "Alizé")
    table.do("undo")
    assert readers(table) == ["Volta", "Alizé"]


@pytest.mark.parametrize("heroes", [(), ("Alizé",)])
def test_the_text_of_a_handout_that_is_taken_back_leaves_the_journal_for_good(table, heroes):
    def is_in_the_journal():
        return [secret in str(told(table, table.alize)) for secret in (TEXT, table.image)]

    show(table, *heroes)
    assert is_in_the_journal() == [True, True]
    table.do("take_back_handout", handout=table.ticket)
    assert is_in_the_journal() == [False, False]
    table.do("save_handout", handout=table.ticket, content={"name": "Ticket", "text": "Torn", "image": None})
    show(table, *heroes)
    assert is_in_the_journal() == [False, False]
    table.do("delete_handout", handout=table.ticket)
    assert (is_in_the_journal(), TEXT in str(told(table, table.gm))) == ([False, False], True)


def test_a_replay_holds_nothing_of_a_handout_that_was_taken_back(table):
    table.start()
    show(table)
    table.do("take_back_handout", handout=table.ticket)
    table.do("end_encounter")
    (fight,) = table.get("encounters")["encounters"]
    replay = json.dumps(table.get(f"encounters/{fight['id']}", table.volta))
    assert [secret in replay for secret in ("last bus", table.image)] == [False, False]


@pytest.mark.parametrize("heroes", [(), ("Alizé",)], ids=["everyone", "one hero"])
def test_deleting_a_handout_takes_it_back_from_those_who_were_shown_it(table, heroes):
    show(table, *heroes)
    table.do("delete_handout", handout=table.ticket)
    table.do("delete_handout", **table.do("save_handout", content={"name": "Never shown"}))
    taken_back = {"type": "handout_taken_back", "handout": table.ticket, "name": "Ticket"}
    assert told(table, table.alize)[-1] == taken_back
    assert (taken_back in told(table, table.menhir)) == (not heroes)
