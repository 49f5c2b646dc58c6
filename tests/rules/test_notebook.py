"""The shared notebook, where several write at once."""

from random import Random

import pytest
from pydantic_core import to_json

from energy_protocol.commands.notebook import MAX_PAGE_LENGTH, MAX_PAGE_LINES, MAX_PAGES
from energy_table.rules.model import lines
from energy_table.storage import fight_openings
from energy_table.views.table import Views
from tests.rules.staging import Fight, hero, npc

TEXT = "Aubry lies\nVidal waits\nLine 12"


@pytest.fixture
def table():
    made = Fight(volta=hero(5, 4, 5), rival=npc(5, 5, 5))
    made.page = made.do("write_page", by="player", name="Suspects", text=TEXT)["page"]
    return made


def page(table):
    return table.state.notebook[table.page]


def write(table, text, base=TEXT, by="player"):
    return table.send("write_page", by=by, page=table.page, text=text, base={"text": base})


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        ("A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nb\nc\nd", "a\nb\nc\ne", "a\nb\nc\nd\ne"),
        ("a\nb 1\nc", "a\nb 2\nc", "a\nb 1\nb 2\nc"),
        ("a\nb\nc\nd", "a\nb\nC", "a\nb\nC\nd"),
        ("a\nc", "a\nb!\nc", "a\nb!\nc"),
        ("", "a\nnew\nb\nc", "new"),
        ("a\nB\nc", "a\nB\nc", "a\nB\nc"),
    ],
    ids=[
        "apart",
        "both add",
        "the same line",
        "one adds after it",
        "one removes it",
        "one empties the page",
        "the same edit",
    ],
)
def test_two_edits_of_one_page_are_both_kept(table, first, second, both):
    write(table, "a\nb\nc")
    write(table, first, "a\nb\nc", by="gm")
    write(table, second, "a\nb\nc")
    assert page(table).text == both


def test_no_line_is_lost_however_many_write_from_an_old_reading():
    rng = Random(1)
    for _ in range(200):
        versions, written, removed = [""], set(), set()
        for step in range(12):
            base = rng.choice(versions)
            mine = [line for line in base.splitlines() if rng.random() < 0.8]
            removed |= set(base.splitlines()) - set(mine)
            for line in (f"line {step}", ""):
                mine.insert(rng.randint(0, len(mine)), line)
            written.add(f"line {step}")
            edited = "\n".join(mine)
            assert lines.merged(base, edited, base) == edited
            versions.append(lines.merged(base, edited, versions[-1]))
        assert written - removed <= set(versions[-1].splitlines())


def test_what_is_erased_is_kept_and_what_is_only_carried_on_is_not(table):
    write(table, "Aubry lies, twice\nLine 12")
    table.do("write_page", page=table.page, name="Leads", base={"name": "Suspects"})
    assert (page(table).erased, page(table).by) == (("Suspects", "Vidal waits"), None)


def test_a_page_keeps_only_its_latest_erasures(table):
    for letter in "abcd":
        table.do("write_page", page=table.page, text=letter * MAX_PAGE_LENGTH)
    assert [each[0] for each in page(table).erased] == ["c", "b"]


def test_a_binned_page_comes_back_for_whoever_was_writing_in_it_and_only_the_gm_deletes_it(table):
    assert table.refusal("delete_page", page=table.page) == "invalid"
    table.do("bin_page", page=table.page)
    write(table, "Late news", base="")
    assert (page(table).binned, page(table).text) == (False, f"{TEXT}\nLate news")
    table.do("bin_page", by="player", page=table.page)
    assert table.refusal("delete_page", by="player", page=table.page) == "forbidden"
    table.do("delete_page", page=table.page)
    assert write(table, "Too late")["code"] == "not_found"


@pytest.mark.parametrize("more", ["x" * MAX_PAGE_LENGTH, "\n" * (MAX_PAGE_LINES - 1)], ids=["characters", "lines"])
def test_a_full_page_refuses_more(table, more):
    assert (write(table, more, base="")["details"]["reason"], page(table).text) == ("page_full", TEXT)


def test_a_full_notebook_refuses_a_page_and_costs_a_fight_nothing(table):
    for number in range(MAX_PAGES - 1):
        table.do("write_page", name=f"Page {number}", text="Aubry")
    assert table.refusal("write_page", name="One more") == "limit_reached"
    before = Views(table.state)
    table.do("end_turn", table.active)
    assert before.then(table.state).of("player")["notebook"] is before.of("player")["notebook"]
    assert (b"Aubry" in to_json(table.view()), fight_openings.of(table.state).notebook) == (False, {})
