"""The changes that tuning may propose, and its search among them."""

import pytest

from energy_content import load
from energy_protocol.sheet import Sheet
from energy_protocol.studies import AskTuning
from energy_table.studies import changes, rehearsal, tuning
from tests.content.setting_up import Table
from tests.sheets import sheet


@pytest.fixture
def table():
    table = Table(load())
    table.add_hero(Sheet.model_validate(sheet("Volta", (6, 6, 6), {"ray": "off_d"}), strict=False))
    table.thug = table.do("quick_npc", name="Thug", rank=2, profile="brawler", count=2)["character"]
    return table


def changes_to(table, plan, sign):
    return list(changes.Adjustments(table.state, plan, 1, sign).all(changes.used_elsewhere(table.state, plan), {}))


def told(table, plan, sign):
    return {tuple(each.told.values()) for each in changes_to(table, plan, sign)}


def full_plan(table):
    boss = table.do("add_character", sheet=sheet("Boss", (7, 5, 9), {"fist": "off_c"}, rank=7))["character"]
    cast = [{"character": boss}, {"character": table.thug, "key": "named"}, {"character": table.thug, "round": 3}]
    cast += [{"character": table.thug, "cue": "alarm"}]
    cues = [{"key": "alarm", "round": 4}, {"falls": {"parts": ["named"]}}]
    content = {"name": "Heist", "cast": cast, "cues": cues}
    content["objectives"] = [{"name": "Bomb", "needed": 4, "deadline_round": 2}]
    return table.do("save_plan", content=content)["plan"]


def test_it_spares_a_hand_built_sheet_a_lone_leader_and_a_part_that_a_cue_names(table):
    assert told(table, full_plan(table), -1) == {
        *(("count", "Thug", 3, after) for after in (2, 1)),
        ("rank", "Thug", 2, 1),
        *(("wave", "Thug", before, before + step) for before in (3, 4) for step in (1, 2)),
        *(("deadline", "Bomb", 2, after) for after in (3, 4)),
    }


def test_it_changes_no_rank_that_another_plan_or_the_running_fight_relies_on(table):
    plan = full_plan(table)
    other = table.do("save_plan", content={"name": "Other", "cast": [{"character": table.thug}]})["plan"]
    assert {kind for kind, *_ in told(table, plan, 1)} == {"count", "wave", "deadline"}
    table.do("start_plan", plan=other)
    table.do("delete_plan", plan=other)
    assert {kind for kind, *_ in told(table, plan, 1)} == {"count", "wave", "deadline"}


@pytest.mark.parametrize("sign", [1, -1])
def test_every_change_alters_the_fight_and_can_be_put_back(table, sign):
    plan = full_plan(table)

    def written():
        return table.state.plans[plan].content.model_dump(), table.state.characters[table.thug].sheet.model_dump()

    before = written()
    for change in changes_to(table, plan, sign):
        for command, is_back in ((change.apply, False), (change.revert, True)):
            sent = command.model_dump(mode="json", exclude_unset=True)
            table.do(sent.pop("type"), **sent)
            assert (written() == before) == is_back, change.told


def searched(table, plan, wanted, danger):
    asked = AskTuning(plan=plan, wanted=wanted, digest="unread", danger=danger)
    return list(tuning.Search(tuning.narrowed(table.state, asked), asked).lines(set()))


def test_it_says_why_it_proposes_nothing(table, monkeypatch):
    boss = table.do("add_character", sheet=sheet("Boss", (1, 1, 1), {}))["character"]
    alone = table.do("save_plan", content={"name": "Alone", "cast": [{"character": boss}]})["plan"]
    assert searched(table, alone, "easy", 0) == [{"type": "ended", "result": "already_right", "tried": 0}]
    assert searched(table, alone, "hard", 0)[-1]["result"] == "nothing_to_change"
    errand = {"name": "Errand", "objectives": [{"name": "Door", "needed": 1, "deadline_round": 3}]}
    plan = table.do("save_plan", content=errand)["plan"]
    assert searched(table, plan, "deadly", 0)[-1] == {"type": "ended", "result": "nothing_small", "tried": 1}
    monkeypatch.setattr(tuning, "MOST_WORK", 1)
    assert searched(table, plan, "deadly", 0)[-1]["result"] == "out_of_work"


def test_a_proposals_verdict_is_that_of_the_next_rehearsal(table):
    bomb = {"name": "Bomb", "needed": 9, "deadline_round": 1, "consequence": {"defeat": True}}
    plan = table.do("save_plan", content={"name": "Race", "objectives": [bomb]})["plan"]

    def verdict():
        return list(rehearsal.report(rehearsal.staged(table.state, plan)))[-1]["verdict"]

    before = verdict()
    assert before["level"] == "deadly"
    (proposal,) = (each for each in searched(table, plan, "easy", before["danger"]) if each["type"] == "proposal")
    table.do(proposal["apply"].pop("type"), **proposal["apply"])
    assert verdict() == proposal["verdict"]
    assert proposal["verdict"]["level"] == "easy"
