import pytest
from pydantic_core import to_json

from tests.rules.staging import Fight, hero, npc

NOSE = {"skills": {"art": 3}, "traits": [{"id": "nose", "name": "Nose", "bonus": 2, "peculiarity": True}]}


@pytest.fixture
def table():
    """Between fights. Ace costs exactly the 39 points of rank 5."""
    ace = hero(5, 4, 5, run="mov +1", fist="off_c", veil="def -2", aid="sup") | {"sheet": NOSE}
    made = Fight(ace=ace, pal=hero(5, 4, 5), rival=npc(5, 5, 5, legs="mov -1"))
    made.do("end_encounter")
    return made


def record(table, name="ace"):
    return table(name, "record")


def outcomes(events):
    return [(event["name"], event["outcome"]) for event in events if "outcome" in event]


@pytest.mark.parametrize(
    ("approach", "score"),
    [
        ({"skill": "art", "trait": "nose"}, 5),
        ({"skill": "art", "trait": "nose", "backfires": True}, 1),
        ({"power": "run", "passenger": True}, 5),
        ({"power": "fist", "passenger": True}, 4),
        ({"power": "run", "push": True}, 8),
    ],
    ids=str,
)
def test_a_challenges_score(table, approach, score):
    assert table.do("challenge", by="player", character="ace", difficulty=5, **approach) == {
        "score": score,
        "success": score >= 5,
    }


def test_a_push_that_troubles_does_so_after_the_challenge(table):
    table.do("adjust_character", character="ace", stress=9)
    assert table.do("challenge", character="ace", power="fist", push=True, difficulty=5)["score"] == 7
    assert table.do("challenge", character="ace", power="fist", difficulty=5)["score"] == 4


def test_a_hidden_difficulty_never_reaches_the_players(table):
    asked = table.do("ask_challenge", characters=["ace", "pal"], difficulty=7, hidden=True)["challenge"]
    assert table.view("player")["campaign"]["challenges"][asked]["difficulty"] is None
    table.do("answer_challenge", by="player", challenge=asked, character="ace", power="run", push=True)
    assert outcomes(table.told_players) == [("ace", "success")]
    assert b"difficulty" not in to_json(table.told_players)
    assert table.refusal("answer_challenge", challenge=asked, character="ace", skill="art") == "stale_prompt"
    table.do("answer_challenge", by="player", challenge=asked, character="pal", skill="art")
    assert table.view()["campaign"]["challenges"] == {}


@pytest.mark.parametrize(
    ("approach", "outcome"),
    [
        ({"power": "fist"}, "success"),
        ({"skill": "art"}, "failure"),
        ({"skill": "nature", "trait": "nose", "push": True}, "tie"),
    ],
    ids=str,
)
def test_an_opposed_challenge_keeps_each_choice_secret_until_both_are_in(table, approach, outcome):
    asked = table.do("ask_challenge", characters=["ace", "rival"])["challenge"]
    table.do("answer_challenge", by="player", challenge=asked, character="ace", **approach)
    assert (outcomes(table.events), table("ace", "stress")) == ([], 0)
    table.do("answer_challenge", challenge=asked, character="rival", power="legs")
    assert (outcomes(table.told_players), table("ace", "stress")) == ([("ace", outcome)], int("push" in approach))
    assert b"legs" not in to_json(table.told_players)


def test_a_challenge_settles_an_objective_for_a_token(table):
    table.start()
    valve = table.do("add_objective", name="Valve", needed=9)["objective"]
    asked = table.do("ask_challenge", characters=["ace"], difficulty=3, objective=valve)["challenge"]
    table.do("answer_challenge", challenge=asked, character="ace", skill="art")
    assert (table.fight["objectives"][valve]["progress"], table("ace", "reserve")) == (9, 4)


def test_the_gms_two_stress_come_back_with_each_scene_and_each_fight(table):
    for start_a_scene in (lambda: table.do("new_scene"), table.start, lambda: table.do("end_encounter")):
        start_a_scene()
        table.do("give_stress", character="ace", amount=2)
        assert table.refusal("give_stress", character="ace", amount=1) == "limit_reached"
    assert table("ace", "stress") == 6


def test_an_outlet_and_a_team_scene_count_once_a_game_session_and_a_scenario_gives_two_back(table):
    table.do("adjust_character", character="ace", stress=11)
    for through in ("outlet", "team"):
        table.do("relieve_stress", characters=["ace"], through=through)
        assert table.refusal("relieve_stress", characters=["ace"], through=through) == "limit_reached"
    table.do("close_session", heroes=[], ends_scenario=True)
    table.do("relieve_stress", characters=["ace"], through="outlet")
    assert table("ace", "stress", "states") == (6, [])


def test_a_broken_hero_stays_broken_until_brought_back(table):
    table.do("adjust_character", character="ace", stress=10)
    table.do("give_stress", character="ace", amount=2)
    table.do("new_scenario")
    assert table.refusal("relieve_stress", characters=["ace"], through="team") == "prevented"
    assert table.refusal("challenge", character="ace", skill="art", difficulty=1) == "prevented"
    assert (table("ace", "states"), record(table)["fit"]) == (["broken"], False)
    table.do("cure", character="ace", remedy="rescue")
    assert table("ace", "stress") == 0


def test_states_carry_into_the_next_fight(table):
    table.do("adjust_character", character="ace", stress=11)
    table.do("afflict", character="ace", state="exhausted")
    table.do("afflict", character="ace", state="wounded")
    table.start()
    assert table("ace", "reserve", "vigour") == (3, 3)
    assert table.name(table.fight["order"][-1]) == "ace"


def test_a_power_takes_the_incapacitated_back_to_wounded_and_no_further_in_the_scenario(table):
    for _ in range(2):
        table.do("afflict", character="ace", state="wounded")
    assert table("ace", "states") == ["incapacitated"]
    table.do("cure", character="ace", remedy="power")
    assert table.refusal("cure", character="ace", remedy="power") == "prevented"
    assert record(table)["remedies"] == ["infirmary"]
    table.do("new_scenario")
    table.do("cure", character="ace", remedy="power")
    assert table("ace", "states") == []


def test_the_closing_checklist(table):
    bond = table.do("set_relationship", by="player", character="ace", name="Mum", score=10)["relationship"]
    foe = table.do("set_relationship", character="ace", name="The Baron", score=-4)["relationship"]
    everything = dict.fromkeys(
        ("milestone", "high_risk", "contribution", "used_skills", "learned", "complication"), True
    )
    shifts = {"fame": 1, "civilian_fame": -1, "morality": -1, "relationships": {bond: 1, foe: -1}}
    lines = [
        {"character": table.characters["ace"], "afflictions": ["wounded"]} | everything | shifts,
        {"character": table.characters["pal"]},
    ]
    table.do("close_session", heroes=lines)
    assert [record(table, name)[kind]["left"] for name in ("ace", "pal") for kind in ("heroic", "skill")] == [
        4,
        4,
        1,
        1,
    ]
    assert [record(table)[field] for field in ("fame", "civilian_fame", "morality")] == [1, 0, -1]
    campaign = table.view()["campaign"]
    assert ([each["score"] for each in campaign["relationships"].values()], campaign["session"]) == ([10, -5], 2)
    assert table("ace", "states") == ["wounded"]


def test_the_gm_has_three_relationship_slots_that_the_player_cannot_touch(table):
    imposed = [table.do("set_relationship", character="ace", name=name)["relationship"] for name in "ABC"]
    assert table.refusal("set_relationship", character="ace", name="D") == "limit_reached"
    assert table.refusal("end_relationship", by="player", relationship=imposed[0]) == "forbidden"
    table.do("set_relationship", by="player", character="ace", name="D")


def grow(table, points):
    table.do("adjust_character", character="ace", heroic_xp=10 * points + 9)
    for _ in range(points):
        table.do("convert_experience", by="player", character="ace", kind="heroic")
    assert table.refusal("convert_experience", character="ace", kind="heroic") == "limit_reached"


def test_experience_is_spent_at_creation_prices_and_rank_follows_what_is_spent(table):
    grow(table, 8)
    edit = {"by": "player", "character": "ace"}
    assert table.refusal("edit_character", sheet={"energy": 10}, **edit) == "invalid"
    table.do("edit_character", sheet={"energy": 8}, **edit)
    assert table("ace", "sheet").rank == 5
    table.do("edit_character", sheet={"vigour": 7}, **edit)
    assert (table("ace", "sheet").rank, record(table)["hero_points"]) == (6, {"spent": 47, "budget": 47})
    last = table.view()["campaign"]["growth"][table.characters["ace"]][-1]
    assert [(gain.what, gain.before, gain.after) for gain in last.gains] == [("vigour", 5, 7), ("rank", 5, 6)]


def test_a_rank_cap_forbids_the_spending_that_would_pass_it(table):
    grow(table, 8)
    table.do("change_settings", settings={"rank_cap": 5})
    table.do("edit_character", by="player", character="ace", sheet={"vigour": 12})
    refusal = table.send("edit_character", by="player", character="ace", sheet={"vigour": 13})
    assert refusal["details"]["problems"] == [{"code": "rank_above_cap", "field": "rank"}]


def test_once_played_a_hero_only_grows_and_keeps_what_the_gm_allowed(table):
    table.do("edit_character", by="player", character="ace", sheet={"vigour": 3, "energy": 6})
    grow(table, 1)
    assert (
        table.send("edit_character", by="player", character="ace", sheet={"energy": 5})["details"]["field"] == "energy"
    )
    table.do("edit_character", character="ace", sheet={"skills": {"art": 7}})
    table.do("edit_character", by="player", character="ace", sheet={"vigour": 4})


def test_experience_gives_at_most_24_skill_points(table):
    table.do("adjust_character", character="ace", skill_xp=300)
    for _ in range(24):
        table.do("convert_experience", character="ace", kind="skill")
    assert table.refusal("convert_experience", character="ace", kind="skill") == "limit_reached"
    assert record(table)["skill_points"]["budget"] == 48


def test_money(table):
    table.do("adjust_character", character="ace", lifestyle=2)
    table.do("purchase", by="player", character="ace", level=2)
    table.do("borrow", by="player", character="ace", amount=5)
    table.do("purchase", by="player", character="ace", level=3)
    table.do("repay", by="player", character="ace")
    assert (table("ace", "savings"), record(table)["debts"], record(table)["skill_points"]["spent"]) == (0, 9, 5)
    table.do("change_settings", settings={"money": False})
    assert table.refusal("borrow", character="ace") == "prevented"


def test_an_alias_and_notes_stay_secret_even_from_whoever_borrows_the_npc(table):
    table.do("edit_character", character="rival", alias="The Stranger", notes="Her brother", sheet={"name": "Zed"})
    table.do("lend_character", character="rival", seat="player")
    table.cast["rival"]["entrance"]["visibility"] = "masked"
    table.start()
    table.do("end_turn", "ace")
    table.do("end_turn", "pal")
    table.do("guard", "rival", by="player", tokens=2)
    view = table.view("player")
    assert view["private"]["combatants"][table.ids["rival"]]["reserve"] == 3
    assert view["encounter"]["combatants"][table.ids["rival"]]["reserve"] is None
    assert b"The Stranger" in to_json(view)
    assert not [secret for secret in (b"Zed", b"brother") if secret in to_json([view, table.told_players])]
    assert table.refusal("edit_character", by="player", character="rival", notes="Mine") == "forbidden"


def test_an_npc_cannot_push(table):
    assert (
        table.send("challenge", character="rival", difficulty=1, skill="art", push=True)["details"]["reason"]
        == "not_a_hero"
    )


def test_sleep_and_the_infirmary_give_back_what_was_lost(table):
    for state in ("exhausted", "wounded"):
        table.do("afflict", character="ace", state=state)
    table.start()
    assert table("ace", "reserve", "vigour") == (4, 3)
    table.do("end_encounter")
    for remedy in ("sleep", "infirmary"):
        table.do("cure", character="ace", remedy=remedy)
    table.start()
    assert table("ace", "reserve", "vigour", "states") == (5, 5, [])


def test_the_dearest_purchases_from_the_poorest_lifestyle(table):
    assert record(table)["prices"][4:] == [15, 31]


def test_closing_the_game_session_takes_heroes_back_from_the_computer(table):
    table.do("set_tactic", characters=["ace", "rival"], tactic="cautious")
    table.do("close_session", heroes=[])
    assert (table("ace", "tactic"), table("rival", "tactic")) == (None, "cautious")


@pytest.mark.parametrize(
    ("stress", "used", "open_"),
    [(0, [], []), (3, [], ["outlet", "team"]), (3, ["outlet"], ["team"]), (11, ["team"], ["outlet"]), (12, [], [])],
)
def test_the_gm_is_offered_exactly_the_reliefs_that_are_accepted(table, stress, used, open_):
    table.do("adjust_character", character="ace", stress=stress)
    for through in used:
        table.do("relieve_stress", characters=["ace"], through=through)
    assert record(table).get("reliefs", []) == open_
    assert "reliefs" not in table.view("player")["characters"][table.characters["ace"]]["record"]
    for through in open_:
        table.do("relieve_stress", characters=["ace"], through=through)
    for through in ("outlet", "team"):
        assert table.refusal("relieve_stress", characters=["ace"], through=through)


def test_the_gm_is_told_whom_a_challenge_can_be_asked_of(table):
    table.do("adjust_character", character="ace", stress=12)
    table.do("adjust_character", character="pal", stress=11)
    assert [record(table, name).get("can_be_asked") for name in ("ace", "pal", "rival")] == [None, True, True]
    assert table.send("ask_challenge", characters=["pal", "ace"], difficulty=3)["details"]["reason"] == "broken"
    table.do("ask_challenge", characters=["pal", "rival"], difficulty=3)
