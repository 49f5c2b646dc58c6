"""Challenges that name their skills, and the complications marked for a game session's experience."""

import pytest
from pydantic_core import to_json

from tests.rules.staging import Fight, hero, npc

MENHIR = {"skills": {"vigilance": 3, "nature": 4}, "complications": ["Fears water", "Too heavy"]}


@pytest.fixture
def table():
    menhir = hero(5, 4, 5, granite="off_c") | {"sheet": MENHIR}
    made = Fight(menhir=menhir, pal=hero(5, 4, 5), rival=npc(5, 5, 5, claws="off_c"))
    made.do("end_encounter")
    return made


def ask(table, *characters, **terms):
    terms = {"difficulty": 5, "skills": ["vigilance", "fast_talk"]} | terms
    table.asked_id = table.do("ask_challenge", characters=characters or ["menhir"], **terms)["challenge"]


def answer(table, character="menhir", by="player", **approach):
    return table.do("answer_challenge", by=by, challenge=table.asked_id, character=character, **approach)


def contender(table, seat="gm"):
    return table.view(seat)["campaign"]["challenges"][table.asked_id]["contenders"][0]


def preview(table, **approach):
    return table.preview("answer_challenge", None, challenge=table.asked_id, character="menhir", **approach)


def rule(table, accept):
    return table.do("answer_proposal", proposal=contender(table)["proposal"]["id"], accept=accept)


def test_a_named_skill_settles_at_once_even_untrained(table):
    ask(table, "menhir", "pal")
    assert table.told_players[0]["skills"] == ["vigilance", "fast_talk"]
    assert answer(table, skill="vigilance", push=True) == {"score": 5, "success": True}
    assert answer(table, "pal", skill="fast_talk") == {"score": 0, "success": False}


def test_twin_challenges_each_show_their_own_result_and_an_opposed_one_shows_none(table):
    results = []
    for push in (True, False):
        ask(table, "menhir", "pal")
        answer(table, skill="vigilance", push=push)
        results.append(table.asked_id)
    shown = table.view("player")["campaign"]["challenges"]
    assert [[each.get("result") for each in shown[id_]["contenders"]] for id_ in results] == [
        [{"score": 5, "outcome": "success"}, None],
        [{"score": 3, "outcome": "failure"}, None],
    ]
    ask(table, "menhir", "rival", difficulty=None)
    answer(table, skill="vigilance")
    assert contender(table)["answered"]
    assert "result" not in contender(table)


def test_a_challenge_is_called_off_only_for_those_who_have_yet_to_answer(table):
    ask(table, "menhir", "pal")
    answer(table, skill="vigilance", push=True)
    table.do("cancel_challenge", challenge=table.asked_id)
    (told,) = table.told_players
    assert (told["type"], told["names"]) == ("challenge_cancelled", [table("pal", "name")])


def test_a_preview_says_whether_an_answer_is_enough_and_whether_it_is_a_proposal(table):
    ask(table)
    priced = [preview(table, skill="vigilance"), preview(table, power="granite")]
    assert [(each["enough"], each["proposal"]) for each in priced] == [(False, False), (True, True)]


@pytest.mark.parametrize(("terms", "by"), [({"skills": []}, "player"), ({}, "gm")], ids=["no skill named", "the GM"])
def test_a_power_needs_no_leave(table, terms, by):
    ask(table, **terms)
    assert answer(table, by=by, power="granite") == {"score": 5, "success": True}


@pytest.mark.parametrize(("of", "name", "score"), [("power", "granite", 7), ("skill", "nature", 6)])
def test_anything_else_waits_for_the_gm_and_so_does_its_push(table, of, name, score):
    ask(table)
    assert answer(table, push=True, **{of: name}) == {"pending": True}
    proposal = contender(table)["proposal"]
    assert (proposal["means"], proposal["score"], table("menhir", "stress")) == ({"of": of, "name": name}, score, 0)
    assert table.refusal("answer_proposal", by="player", proposal=proposal["id"], accept=True) == "forbidden"
    assert rule(table, True) == {"score": score, "success": True}
    assert (table("menhir", "stress"), table.view()["campaign"]["challenges"]) == (1, {})


def test_a_declined_player_pays_nothing_and_answers_again(table):
    table.start()
    ask(table)
    answer(table, power="granite", push=True)
    rule(table, False)
    assert (contender(table, "player")["declined"], table("menhir", "stress", "reserve")) == (True, (0, 5))
    assert answer(table, skill="vigilance") == {"score": 3, "success": False}
    assert table("menhir", "reserve") == 4


def test_the_gm_cannot_accept_a_proposal_that_has_been_replaced(table):
    ask(table)
    answer(table, skill="nature")
    first = contender(table)["proposal"]["id"]
    answer(table, power="granite")
    assert table.refusal("answer_proposal", proposal=first, accept=True) == "stale_prompt"
    assert rule(table, True)["score"] == 5


def test_in_a_fight_a_proposal_needs_a_token_and_pays_it_when_accepted(table):
    table.start()
    valve = table.do("add_objective", name="Valve", needed=9)["objective"]
    ask(table, objective=valve)
    table.do("adjust", combatant="menhir", reserve=0)
    proposal = {"by": "player", "challenge": table.asked_id, "character": "menhir", "power": "granite"}
    assert table.refusal("answer_challenge", **proposal) == "not_enough_energy"
    table.do("adjust", combatant="menhir", reserve=1)
    answer(table, power="granite")
    assert (table.fight["objectives"][valve]["progress"], table("menhir", "reserve")) == (0, 1)
    rule(table, True)
    assert (table.fight["objectives"][valve]["progress"], table("menhir", "reserve")) == (9, 0)


def test_a_hero_who_has_broken_since_cannot_be_accepted(table):
    ask(table)
    answer(table, power="granite")
    table.do("adjust_character", character="menhir", stress=12)
    assert table.refusal("answer_proposal", proposal=contender(table)["proposal"]["id"], accept=True) == "prevented"


def test_a_proposal_tells_players_nothing_of_a_hidden_difficulty(table):
    seen = []
    start = table.state
    for difficulty in (2, 9):
        table.state, table.serial = start, iter(range(100, 200))
        ask(table, difficulty=difficulty, hidden=True)
        priced = preview(table, power="granite")
        seen.append((priced, answer(table, power="granite"), table.told_players, table.view("player")))
    assert seen[0] == seen[1]


def test_in_an_opposed_challenge_only_the_gm_learns_the_means_and_nobody_the_score(table):
    ask(table, "menhir", "pal", difficulty=None)
    answer(table, power="granite", push=True)
    assert (set(contender(table)["proposal"]), set(contender(table, "player")["proposal"])) == ({"id", "means"}, {"id"})
    told = table.told_players
    rule(table, True)
    assert b"granite" not in to_json(told + table.told_players)
    answer(table, "pal", skill="vigilance")
    assert [event["outcome"] for event in table.told_players if "outcome" in event] == ["success", "failure"]


def test_a_lent_npcs_declined_power_stays_unknown(table):
    table.do("lend_character", character="rival", seat="player")
    ask(table, "rival")
    answer(table, "rival", power="claws")
    heard = [table.told_players, table.view(None)]
    rule(table, False)
    assert b"claws" not in to_json([*heard, table.told_players])


def marks(table):
    return table("menhir", "record").get("marked_complications", [])


def test_a_complication_stays_marked_until_the_game_session_closes(table):
    mark = {"character": "menhir", "complication": "Fears water"}
    table.do("mark_complication", **mark)
    assert table.refusal("mark_complication", **mark) == "limit_reached"
    assert table.refusal("mark_complication", character="menhir", complication="Fears fire") == "not_found"
    table.do("new_scenario")
    assert marks(table) == ["Fears water"]
    table.do("close_session", heroes=[])
    assert marks(table) == []


def test_a_reworded_complication_keeps_its_mark_until_it_is_taken_off(table):
    mark = {"character": "menhir", "complication": "Fears water"}
    table.do("mark_complication", **mark)
    table.do("edit_character", by="player", character="menhir", sheet={"complications": ["Fears the sea"]})
    assert marks(table) == ["Fears water"]
    table.do("mark_complication", marked=False, **mark)
    assert marks(table) == []
