import json
import sqlite3
from base64 import b64encode
from pathlib import Path

import pytest

from energy_protocol import sheet
from energy_protocol.refusals import Refused
from energy_table.storage import encodings, limits, sheet_file
from tests.files import imported
from tests.pictures import picture
from tests.process import Server
from tests.remote import Remote

CLEAN = Path(__file__).with_name("hero.json").read_text(encoding="utf-8")
FRENCH = """{
  // typed by hand
  "Nom": "Tempête d’été", "Rang": "5", "Énergie": 6, "Récupération": 4.0, "Vigueur": 4,
  "Pouvoirs": [
    {"nom": "Éclair", "catégorie": "Off-C", "modificateur": "+1"},
    {“nom”: “Voile”, "catégorie": "Défense", "oppose": ["Physique", "mentale"], "étendu": "oui"},
  ],
  "Maturité": "Adolescent", "Niveau de vie": "modeste", "Aptitudes": {"Bagou": 3, "Vigilance": "2"},
  "traits": [{"nom": "Flair", "bonus": "+2"}], "complications": "Colère", "exutoires": null,
}"""
ORDINARY = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "Windows-1252 and CRLF": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "pasted from a chat": f"```json\n{CLEAN}```\n".replace(" d’", "\u00a0d’").encode(),
    "vigor": CLEAN.replace("vigour", "vigor").encode(),
    "the same value twice": CLEAN.replace('"vigour": 4', '"vigour": 4, "Vigueur": "4"').encode(),
    "French, by hand": FRENCH.encode(),
    "a list in one text": FRENCH.replace('["Physique", "mentale"]', '"physique, mental"').encode(),
    "comment keys": FRENCH.replace(
        '"Rang"', '"// nom": "Son nom", "_record": "Later", "_emblem": "X", "Rang"'
    ).encode(),
    "a required field under a comment key": FRENCH.replace('"Nom"', '"_nom"').replace('"nom"', '"_nom"').encode(),
}
UNREADABLE = {
    "empty": (" \n", "empty_file", None),
    "cut short": (CLEAN[:150], "not_json", None),
    "missing": (CLEAN.replace('"energy": 6,', ""), "missing_field", "energy"),
    "misspelled": (CLEAN.replace("powers", "pwers"), "unknown_field", "pwers"),
    "twice": (CLEAN.replace('"vigour": 4', '"vigour": 4, "vigor": 5'), "field_twice", "vigour"),
    "which offence": (CLEAN.replace("off_c", "Off"), "bad_value", "powers.1.category"),
    "a fraction": (CLEAN.replace('"energy": 6', '"energy": 6.5'), "bad_value", "energy"),
    "a thousand, or one": (CLEAN.replace('"energy": 6', '"energy": "1.000"'), "bad_value", "energy"),
    "twice in a power": (
        CLEAN.replace('"modifier": 1', '"modifier": 1, "bonus": 2'),
        "field_twice",
        "powers.1.modifier",
    ),
    "newer": (CLEAN.replace('"format": 1', '"format": 99, "wings": 2'), "newer_file", None),
    "a list": ("[1]", "wrong_file", None),
    "deep": ("[" * 50_000, "not_json", None),
}


@pytest.fixture
def table(server):
    return Remote(server)


def check(table, raw):
    return table.http.post("/api/sheets/check", content=raw)


@pytest.mark.parametrize("form", ORDINARY)
def test_a_hero_file_as_people_save_it_reads_as_the_clean_one(table, form):
    assert check(table, ORDINARY[form]).json() == check(table, CLEAN.encode()).raise_for_status().json()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le", "cp1252"])
@pytest.mark.parametrize("name", ["Tempête", "Œil-de-lynx", "ÉÉÉ ààà", "!!!???***", "coding: cp1252 é"])
def test_a_name_does_not_mislead_the_choice_of_encoding(name, encoding):
    typed = f'{{"nom": "{name}", "rank": 5, "energy": 6, "recovery": 4, "vigour": 4}}'
    assert [sheet_file.read((typed + end).encode(encoding))[0].name for end in ("", "\n")] == [name, name]


@pytest.mark.parametrize("form", UNREADABLE)
def test_an_unreadable_hero_file_names_the_cause(table, form):
    text, reason, field = UNREADABLE[form]
    details = check(table, text.encode()).json()["details"]
    assert (details["reason"], details.get("field")) == (reason, field)


@pytest.mark.parametrize("model", ["SheetFile", "Power", "Immunity", "Trait", "Record", "Bond"])
def test_every_field_of_a_sheet_can_be_read_from_a_file(model):
    typed = {name for name, field in getattr(sheet, model).model_fields.items() if not field.alias}
    assert getattr(sheet_file, f"Lax{model}").model_fields.keys() == typed


def test_a_hero_takes_its_whole_record_to_another_table(server, table):
    owner, other = table.hero("Volta", (5, 4, 5), ray="off_d"), table.join("Tom")
    volta = table.characters["Volta"]
    table.do("adjust_character", character=volta, heroic_xp=999, stress=3, savings=2)
    table.do("close_session", heroes=[{"character": volta}])
    table.do("set_orders", owner, characters=[volta], orders={"defence": "keep", "tokens": 2})
    image = table.request("POST", "images?purpose=portrait", owner, content=picture(9, 9, mode="RGBA")).json()["image"]
    table.do("set_portrait", owner, character=volta, image=image)
    face = table.request("GET", f"images/{image}").content
    table.do("convert_experience", owner, character=volta, kind="heroic")
    table.do("edit_character", owner, character=volta, sheet={"vigour": 6}, notes="My secret")
    table.do("set_relationship", character=volta, name="The Baron", score=-4)
    assert "My secret" not in json.dumps(table.view(other))
    assert table.request("GET", f"characters/{volta}/export", other).status_code == 403
    file = table.request("GET", f"characters/{volta}/export", owner).content

    elsewhere = Remote(server)
    seat = elsewhere.join("Inès")
    again = elsewhere.request("POST", "characters/import", seat, content=file).raise_for_status().json()["character"]
    assert elsewhere.view()["characters"][again]["seat"] == seat["seat"]
    assert elsewhere.request("GET", f"images/{elsewhere.view()['characters'][again]['portrait']}", seat).content == face
    assert json.loads(file)["$orders"] == {"defence": "keep", "tokens": 2}
    assert sheet_file.read(b"// Edited by hand.\n" + file) == sheet_file.read(file)
    assert elsewhere.request("GET", f"characters/{again}/export", seat).content == file
    assert elsewhere.view()["characters"][again]["record"] == table.view()["characters"][volta]["record"]
    assert "$npc" not in json.loads(file)
    elsewhere.do("close_session", heroes=[{"character": again}])
    assert [step["session"] for step in elsewhere.view()["campaign"]["growth"][again]] == [0, 0, 0, 1]


def test_an_npc_takes_what_the_gm_prepared_to_another_table_unless_it_becomes_a_hero(server, table):
    borrower = table.join("Tom")
    table.npc("Mayor", (3, 3, 3))
    mayor = table.characters["Mayor"]
    prepared = {"alias": "The Mask", "notes": "He flees.", "count": 3, "visibility": "hidden"}
    table.do("edit_character", character=mayor, **prepared)
    table.do("lend_character", character=mayor, seat=borrower["seat"])
    assert table.request("GET", f"characters/{mayor}/export", borrower).status_code == 403
    file = table.request("GET", f"characters/{mayor}/export").content
    assert sheet_file.read(b"// Edited by hand.\n" + file) == sheet_file.read(file)

    elsewhere = Remote(server)
    hero = elsewhere.request("POST", "characters/import", content=file).json()["character"]
    assert not any(word in json.dumps(elsewhere.view()["characters"][hero]) for word in ("Mask", "flees"))
    npc = elsewhere.request("POST", "characters/import?kind=npc", content=file).json()["character"]
    assert prepared.items() <= elsewhere.view()["characters"][npc].items()


RESAVED = {
    "untouched": lambda file: file,
    "UTF-16": lambda file: json.dumps(json.loads(file)).encode("utf-16"),
    "a comment and a comma": lambda file: b"// Mine.\n" + file.rstrip(b"}\n") + b",}",
    "a Markdown fence": lambda file: b"```json\n" + json.dumps(json.loads(file)).encode() + b"```",
    "5.0": lambda file: json.dumps(json.loads(file, parse_int=float)).encode(),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_tables_own_words_are_kept_in_an_export_and_translated_in_a_typed_file(form):
    power = {"id": "a", "name": "Dr\u00a0X", "category": "off_d", "nature": "Magie", "effects": ["Ralenti"]}
    typed = json.dumps({"name": "A", "rank": 5, "energy": 6, "recovery": 4, "vigour": 4, "powers": [power]})
    own = sheet_file.Hero(sheet.Sheet.model_validate_json(typed))
    assert sheet_file.read(RESAVED[form](sheet_file.write(own))) == own
    (read,) = sheet_file.read(typed.encode()).sheet.powers
    assert (read.name, read.nature, read.effects) == ("Dr X", "magic", ("slowed",))


@pytest.mark.parametrize(
    ("typed", "natures", "effects"),
    [
        ("physique et mentale", ("physical", "mental"), ("physique et mentale",)),
        (["sonné / aveuglé", "feu"], ("sonné / aveuglé", "feu"), ("stunned", "blinded", "feu")),
        ("physique, feu", ("physique, feu",), ("physique, feu",)),
        (["magic, mental", *"abcdefghijk"], ("magic, mental", *"abcdefghijk"), ("magic, mental", *"abcdefghijk")),
    ],
)
def test_a_text_is_a_list_only_if_all_its_pieces_are_known_and_fit(typed, natures, effects):
    power = {"nom": "A", "type": "def", "contre": typed, "effets": typed, "immunity": {"exceptions": typed}}
    (read,) = sheet_file.read(json.dumps(json.loads(CLEAN) | {"powers": [power]}).encode()).sheet.powers
    assert (read.opposes, read.immunity.exceptions, read.effects) == (natures, natures, effects)


@pytest.mark.parametrize(
    "portrait",
    ["é", *(b64encode(each).decode() for each in (picture(9, 9), picture(9, 9, "WEBP", sideways=True)))],
    ids=["not base64", "a PNG", "with a camera's tags"],
)
def test_a_portrait_that_no_table_exported_is_refused_by_name(portrait):
    with pytest.raises(Refused, match=r"field \$portrait"):
        sheet_file.read_with_portrait(json.dumps(json.loads(CLEAN) | {"$portrait": portrait}).encode())


def test_an_imported_hero_keeps_to_the_tables_rules_and_only_the_gm_imports_an_npc(table):
    seat, strong = table.join("Inès"), CLEAN.replace('"energy": 6', '"energy": 60')
    tries = [(seat, "hero", strong), (seat, "npc", CLEAN)]
    answers = [table.request("POST", f"characters/import?kind={kind}", who, content=file) for who, kind, file in tries]
    assert [answer.json()["details"]["reason"] for answer in answers] == ["illegal_sheet", "gm_only"]
    table.request("POST", "characters/import?kind=npc", content=strong).raise_for_status()
    assert [each["kind"] for each in table.view()["characters"].values()] == ["npc"]


STRAY = CLEAN.encode().replace(b"Flair", b"Fl\x92air")
MENDED = CLEAN.replace("Flair", "Fl’air")


@pytest.mark.parametrize(
    ("raw", "right"),
    [(STRAY, "utf-8"), (MENDED.encode("cp1252"), "windows-1252"), (MENDED.encode("mac-roman"), "mac-roman")],
    ids=["a stray byte", "Windows", "an old Mac"],
)
def test_a_file_that_is_not_unicode_is_shown_for_approval(table, raw, right):
    details = table.http.post("/api/sheets/check?encoding=ask", content=raw).json()["details"]
    assert (details["reason"], details["readings"][right][:2]) == ("unsure_text", ["Tempête d’été", "Éclair"])
    assert table.request("POST", "characters/import", content=raw).json()["details"] == details
    shown = MENDED.replace("Fl’air", "Fl\ufffdair") if raw is STRAY else MENDED
    assert table.http.post(f"/api/sheets/check?encoding={right}", content=raw).json() == check(table, shown).json()
    assert (raw is STRAY) == ("Fl\ufffdair" in details["readings"][right])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("padding", ["\x1a", "\0", "\0" * 4096], ids=["DOS", "C", "a block"])
def test_a_padded_file_reads(encoding, padding):
    assert sheet_file.read((CLEAN + padding).encode(encoding)) == sheet_file.read(CLEAN.encode())


def test_an_accent_far_into_a_file_is_read_right(monkeypatch):
    content = "[" + " " * 3_000_000 + '"été"]'
    assert {encodings.decoded(content.encode(form)) == content for form in ("utf-8", "cp1252")} == {True}
    monkeypatch.setattr(encodings, "_EXAMINED", 1000)
    assert encodings.decoded(content.encode(), "ask") == content


def test_a_file_full_of_control_codes_is_shown_for_approval_too():
    with pytest.raises(Refused) as doubt:
        encodings.decoded(STRAY + b"\x01" * 100, "ask")
    assert doubt.value.refusal["details"]["reason"] == "unsure_text"


def test_nobody_is_asked_for_the_encoding_of_a_picture():
    with pytest.raises(Refused) as refused:
        encodings.decoded(picture(9, 9), "ask")
    assert refused.value.refusal["details"]["reason"] == "not_json"


@pytest.mark.parametrize("form", ["utf-8", "utf-16"])
def test_an_encoding_is_chosen_only_for_a_file_that_is_not_unicode(form):
    assert encodings.decoded(CLEAN.encode(form), "mac-roman") == CLEAN


def test_windows_1252_that_is_valid_utf_8_in_places_is_still_read_as_such():
    name = "«\u00a0Fumé\u00a0»"
    assert encodings.decoded(name.encode("cp1252")) == name


@pytest.mark.parametrize(("name", "comment"), [("é" * 40, ""), ("A", "// 🎲"), ("Ã©", ""), ("雷電", "")])
def test_unicode_is_never_in_doubt(name, comment):
    typed = f'{{"nom": "{name}", "rank": 5, "energy": 6, "recovery": 4, "vigour": 4}}{comment}'
    assert {sheet_file.read(typed.encode(form), "ask").sheet.name for form in ("utf-8", "utf-16-le")} == {name}


@pytest.fixture
def exported(table):
    """In mid-attack, with a portrait, a whisper, a hidden NPC and a gap in its minions' numbers."""
    table.npc("Robot", (6, 3, 6), ray="off_d")
    table.npc("zzsniper", (1, 1, 1))
    table.hero("Volta", (5, 4, 5), veil="def")
    table.start(zzsniper={"visibility": "hidden"})
    table.thug = table.do("quick_npc", name="Thug", rank=2, profile="brawler", count=3)["character"]
    table.do("remove_combatant", combatant=table.do("add_combatant", character=table.thug, count=3)["combatants"][1])
    table.do("add_combatant", character=table.thug)
    table.image = table.request("POST", "images?purpose=portrait", content=picture(9, 9)).json()["image"]
    table.do("set_portrait", character=table.characters["Volta"], image=table.image)
    table.do("say", text="psst", to=table.characters["Volta"])
    table.do("attack", actor=table.ids["Robot"], target=table.ids["Volta"], power="ray", tokens=4)
    return table.request("GET", "export").content


def test_a_campaign_moves_to_another_server_in_mid_attack(table, exported, tmp_path):
    assert table.request("GET", "export", table.seats["Volta"]).status_code == 403
    assert json.loads(exported)["state"]["keys"] == {}
    with Server(tmp_path) as elsewhere:
        moved = Remote(elsewhere)
        moved.sit_at(moved.http.post("/api/tables/import", content=exported).raise_for_status().json())
        assert moved.view()["encounter"] == table.view()["encounter"]
        assert [e["events"] for e in moved.get("journal")["entries"]] == [
            e["events"] for e in table.get("journal")["entries"]
        ]

        ines, tom = moved.join("Inès"), moved.join("Tom")
        moved.do("claim_hero", ines, character=table.characters["Volta"])
        moved.do("answer_claim", character=table.characters["Volta"], seat=ines["seat"], accept=True)
        assert ["psst" in json.dumps(moved.get("journal", seat)) for seat in (ines, tom)] == [True, False]
        assert "zzsniper" not in json.dumps([moved.view(ines), moved.get("journal", ines)])
        assert (
            moved.request("GET", f"images/{table.image}", ines).content
            == table.request("GET", f"images/{table.image}").content
        )
        (prompt,) = moved.view(ines)["prompts"]
        moved.do("defend", ines, prompt=prompt["id"], actor=prompt["actor"], tokens=3)
        moved.do("add_combatant", character=table.thug)
        names = [each["name"] for each in moved.view()["encounter"]["combatants"].values()]
        assert (moved.combatant("Volta")["vigour"], names[3:]) == (4, ["Thug 1", "Thug 3", "Thug 4", "Thug 5"])


def test_a_campaign_saved_again_by_an_editor_still_imports(table, exported):
    resaved = json.dumps(json.loads(exported), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")
    assert table.http.post("/api/tables/import", content=resaved).status_code == 201


@pytest.mark.parametrize(
    ("damage", "field"),
    [
        (lambda file: file["state"]["characters"].clear(), "state.combatants."),
        (lambda file: file["state"]["table"].pop("name"), "state.table.name"),
        (lambda file: file["state"]["table"].update(name=" "), "state.table.name"),
        (lambda file: file["state"]["encounter"]["order"].append("ghost"), "state.encounter.order"),
        (lambda file: file["journal"][-1].pop("time"), "journal."),
        (lambda file: file["images"].update(bad="AAAA"), "images.bad"),
    ],
    ids=range(6),
)
def test_a_damaged_campaign_names_the_field_and_nothing_is_imported(server, table, exported, damage, field):
    file = json.loads(exported)
    damage(file)
    with sqlite3.connect(server.database) as database:
        count = database.execute("SELECT count(*) FROM tables").fetchone()
        assert table.http.post("/api/tables/import", json=file).json()["details"]["field"].startswith(field)
        assert database.execute("SELECT count(*) FROM tables").fetchone() == count


def test_each_kind_of_file_is_told_from_the_other(table, exported):
    assert check(table, exported).json()["details"] == {"reason": "wrong_file", "what": "hero"}
    assert table.http.post("/api/tables/import", content=CLEAN).json()["details"] == {
        "reason": "wrong_file",
        "what": "campaign",
    }


@pytest.mark.parametrize("padding", [0, 500_000], ids=["short", "long"])
def test_a_campaign_with_a_stray_byte_or_cut_short(exported, padding):
    whole = exported.replace(b"Robot", "Écho à l’été".encode()).replace(b"\n", b" " * padding + b"\n", 1)
    stray = whole.replace(b"psst", b"ps\x92st", 1)
    assert imported(stray, "utf-8") == imported(whole.replace(b"psst", "ps\ufffdst".encode(), 1), "ask")
    with pytest.raises(Refused) as doubt:
        imported(stray, "ask")
    assert doubt.value.refusal["details"]["readings"]["utf-8"][0] == "Écho à l’été"
    with pytest.raises(Refused, match="cut short, at line 4"):
        imported(b"\n".join(whole.split(b"\n")[:4]))


@pytest.mark.parametrize("padding", [0, 500_000], ids=["short", "long"])
def test_a_campaign_that_was_edited_by_hand(exported, padding):
    whole = exported.replace(b"\n", b" " * padding + b"\n", 1)
    assert imported(whole.replace(b"psst", b"ps\tst")) == imported(whole.replace(b"psst", rb"ps\tst"))
    with pytest.raises(Refused, match="field time"):
        imported(whole.replace(b'"time":', b'"time":NaN,"then":', 1))


def test_the_limits_of_a_table_fit_within_that_of_an_import(exported, monkeypatch):
    assert limits.MAX_TABLE_MEGABYTES + limits.MAX_IMAGE_MEGABYTES * 4 / 3 + 50 < limits.MAX_CAMPAIGN_MEGABYTES
    assert limits.row_bytes("雷" * 1000) > 3000
    monkeypatch.setattr(limits, "MAX_IMAGE_MEGABYTES", 0)
    with pytest.raises(Refused, match="field images"):
        imported(exported)


def test_a_value_out_of_range_is_refused_with_its_bound(table):
    details = check(table, CLEAN.replace('"energy": 6', '"energy": -2').encode()).json()["details"]
    assert (details["reason"], details["field"], details["minimum"]) == ("bad_value", "energy", 1)


def test_a_hero_imported_beside_itself_gets_a_number_and_beside_an_npc_does_not(table):
    file = json.loads(CLEAN) | {"name": "V" * 80}
    routes = (f"characters/import?kind={kind}&numbered=true" for kind in ("npc", "hero", "hero", "hero"))
    made = [table.request("POST", route, json=file).json()["character"] for route in routes]
    names = [table.view()["characters"][id_]["name"] for id_ in made]
    assert [name[-4:] for name in names] == ["VVVV", "VVVV", " (2)", " (3)"]


def test_how_an_npc_will_enter_is_the_gms_alone_and_goes_with_the_campaign(table):
    player = table.hero("Volta", (4, 3, 3))
    table.npc("Lurker", (3, 3, 3))
    table.do("edit_character", character=table.characters["Lurker"], visibility="hidden")
    refused = table.send("edit_character", player, character=table.characters["Volta"], visibility="hidden")
    assert refused["details"]["reason"] == "gm_only"
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    table.start()
    assert table.combatant("Lurker")["visibility"] == "hidden"
    assert "Lurker" not in json.dumps(table.view(table.join("Tom")))
