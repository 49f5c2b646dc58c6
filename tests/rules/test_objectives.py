"""An objective's place, secret, gate and deadline; and scenery in prepared encounters, endings and rehearsals."""

import pytest

from energy_table.studies import rehearsal
from energy_table.views import disclosures
from tests.rules.staging import Fight, hero, npc

BLAST = {"name": "Blast", "strength": 4, "crowd": "heroes"}


@pytest.fixture
def fight():
    ace = hero(6, 4, 5, at=[0, 0], care="sup", ray="off_d") | {"sheet": {"skills": {"technology": 3}}}
    return Fight(ace=ace, foe=npc(2, 2, 2, at=[30, 0], gun="off_d"))


def bomb(fight, **terms):
    return fight.do("add_objective", name="Bomb", needed=4, **terms)["objective"]


def seen(fight, objective):
    return fight.view("player")["encounter"]["objectives"].get(objective)


def reason(fight, *arguments, **fields):
    return fight.send(*arguments, **fields)["details"]["reason"]


def test_work_needs_reach_unless_the_gm_says_otherwise(fight):
    far = bomb(fight, at=[12, 0])
    assert fight.refusal("work_on", "ace", objective=far, tokens=1) == "out_of_range"
    fight.do("rule_next", combatant="ace", allow=True)
    fight.do("work_on", "ace", objective=far, tokens=1)
    assert fight.refusal("work_on", "ace", objective=far, tokens=1) == "out_of_range"
    fight.do("adjust_objective", objective=far, anywhere=True)
    fight.do("work_on", "ace", objective=far, tokens=1)
    assert seen(fight, far) == {"name": "Bomb", "needed": 4, "progress": 2, "at": (12, 0), "anywhere": True}


def test_the_move_to_an_objective_is_priced_with_the_work(fight):
    far = bomb(fight, at=[15, 0])
    preview = fight.preview("work_on", "ace", objective=far, tokens=0, approach=True)
    (enough,) = (quote for quote in preview["quotes"] if quote.get("enough"))
    assert (enough["tokens"], enough["approach"], enough["paid"], preview["stops"]) == (4, 1, 5, [(10, 0)])
    fight.do("work_on", "ace", objective=far, tokens=4, approach=True, by="player")
    assert (fight("ace", "at", "reserve"), seen(fight, far)["progress"]) == (((10, 0), 1), 4)


@pytest.mark.parametrize(("powers", "forecloses"), [({}, False), ({"wings": "mov"}, True)])
def test_an_objective_within_a_free_step_is_approached_for_nothing(powers, forecloses):
    fight = Fight(ace=hero(6, 4, 4, at=(0, 0), **powers), ogre=npc(1, 1, 9, at=(0, 30)))
    near = bomb(fight, at=[8, 0])
    preview = fight.preview("work_on", "ace", objective=near, tokens=0, approach=True)
    assert (preview["stops"], "forecloses" in preview) == ([(3, 0)], forecloses)
    fight.do("work_on", "ace", objective=near, tokens=4, approach=True, by="player")
    assert (fight("ace", "at", "reserve"), seen(fight, near)["progress"]) == (((3, 0), 2), 4)


def test_a_defence_on_the_way_says_how_many_tokens_the_work_needs(fight):
    far = bomb(fight, at=[15, 0])
    fight.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": (4, -9), "end": (4, 9)})
    fight.do("work_on", "ace", objective=far, tokens=4, approach=True, by="player")
    (prompt,) = fight.view("player")["prompts"]
    assert (prompt["committed"], fight("ace", "reserve")) == (4, 5)
    fight.do("defend", "ace", tokens=2)
    assert (fight("ace", "reserve"), seen(fight, far)["progress"]) == (3, 0)


def test_a_defence_on_the_way_counts_the_work_in_the_next_reserve(fight):
    far = bomb(fight, at=[15, 0])
    fight.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": (4, -9), "end": (4, 9)})
    fight.do("work_on", "ace", objective=far, tokens=4, approach=True, by="player")
    by_tokens = {each["answer"].get("tokens", 0): each for each in fight.prompt("ace")["choices"] if "label" in each}
    assert [tokens for tokens, each in by_tokens.items() if "then_left" in each] == [0]
    fight.do("pass", "ace")
    assert fight("ace", "reserve") == by_tokens[0]["then_left"] == 1
    fight.next_round()
    assert fight("ace", "reserve") == by_tokens[0]["next_reserve"] == 5


def test_nothing_of_a_secret_objective_reaches_players_until_it_is_revealed(fight):
    before = fight.view("player")
    secret = bomb(fight, secret=True, at=[1, 0], deadline_round=1, consequence={"text": "Tick", "defeat": True})
    assert (fight.told_players, fight.view("player")) == ([], before)
    fight.do("adjust_objective", objective=secret, progress=1)
    assert (fight.told_players, fight.view("player")) == ([], before)
    work = {"tokens": 1, "by": "player"}
    assert fight.send("work_on", "ace", objective=secret, **work) == fight.send("work_on", "ace", objective="x", **work)
    assert reason(fight, "ask_challenge", characters=["ace"], difficulty=1, objective=secret) == "still_secret"
    fight.next_round()
    assert "Bomb" not in f"{fight.told_players} {fight.view('player')}"
    fight.do("adjust_objective", objective=secret, secret=False)
    assert (fight.told_players[0]["type"], seen(fight, secret)["aftermath"]) == ("objective_added", "Tick")


def test_the_ending_keeps_a_secret_objective_for_the_gm(fight):
    bomb(fight, secret=True)
    fight.do("end_encounter")
    assert "Bomb" in str(fight.events)
    assert "Bomb" not in str(fight.told_players)


def test_an_objective_needs_its_kind_of_power(fight):
    gated = bomb(fight, power={"category": "sup"})
    for power in (None, "ray"):
        assert reason(fight, "work_on", "ace", objective=gated, tokens=1, power=power) == "needs_power"
    fight.do("work_on", "ace", objective=gated, tokens=1, power="care")
    assert seen(fight, gated)["progress"] == 1


def test_a_challenge_opens_an_objective_to_work(fight):
    gated = bomb(fight, challenge={"difficulty": 5, "skills": ["technology"]})
    assert reason(fight, "work_on", "ace", objective=gated, tokens=1) == "needs_challenge"
    assert not fight.do("try_objective", "ace", objective=gated, skill="technology", by="player")["success"]
    asked = fight.do("try_objective", "ace", objective=gated, by="player")["challenge"]
    assert fight.refusal("try_objective", "ace", objective=gated) == "limit_reached"
    assert fight.preview("answer_challenge", None, character="ace", challenge=asked, skill="technology")["price"] == 1
    fight.do("answer_challenge", character="ace", challenge=asked, skill="technology", push=True, by="player")
    assert (seen(fight, gated), fight("ace", "reserve")) == ({"name": "Bomb", "needed": 4, "progress": 0}, 4)
    fight.do("work_on", "ace", objective=gated, tokens=4)
    assert seen(fight, gated)["progress"] == 4


def test_a_player_backs_out_only_of_a_challenge_that_they_took_on(fight):
    gated = bomb(fight, challenge={"difficulty": 5})
    taken_on = fight.do("try_objective", "ace", objective=gated, by="player")["challenge"]
    assert fight.view("player")["campaign"]["challenges"][taken_on]["voluntary"]
    fight.do("cancel_challenge", challenge=taken_on, by="player")
    assert (fight.state.challenges, fight("ace", "reserve")) == ({}, 6)
    asked = fight.do("ask_challenge", characters=[fight.characters["ace"]], difficulty=5, objective=gated)["challenge"]
    for challenge in (asked, "none"):
        assert fight.refusal("cancel_challenge", challenge=challenge, by="player") == "forbidden"


def test_a_challenge_that_a_hero_took_on_lapses_with_its_objective(fight):
    for meet in (
        lambda id_: fight.do("work_on", "ace", objective=id_, power="care", tokens=4),
        lambda id_: fight.do("adjust_objective", objective=id_, progress=4),
    ):
        fight.do("adjust", combatant="ace", reserve=6)
        gated = bomb(fight, challenge={"difficulty": 5}, power={"category": "sup"})
        fight.do("try_objective", "ace", objective=gated, by="player")
        meet(gated)
        assert not fight.state.challenges


def test_a_preview_says_whether_an_objectives_challenge_can_be_taken_on(fight):
    gated = bomb(fight, at=[12, 0], challenge={"difficulty": 5})

    def refusal():
        return fight.preview("try_objective", "ace", objective=gated).get("refusal", {}).get("code")

    assert refusal() == "out_of_range"
    fight.do("rule_next", combatant="ace", allow=True)
    assert (refusal(), fight.state.challenges) == (None, {})
    fight.do("try_objective", "ace", objective=gated, by="player")
    assert refusal() == "limit_reached"


def test_a_deadline_counts_down_to_its_consequence(fight):
    late = bomb(fight, deadline_round=2, consequence={"text": "Boom", "attack": BLAST, "defeat": True})
    assert (seen(fight, late)["rounds_left"], "consequence" in seen(fight, late)) == (2, False)
    fight.next_round()
    assert seen(fight, late)["rounds_left"] == 1
    fight.do("end_turn", "ace")
    fight.do("end_turn", "foe")
    assert {"type": "objective_missed", "name": "Bomb", "text": "Boom", "defeat": True} in fight.told_players
    assert (fight.fight["round"], fight.asked("defend"), seen(fight, late)["defeat"]) == (2, ["ace"], True)
    fight.all_pass()
    assert (fight.fight["round"], fight("ace", "vigour")) == (3, 1)
    assert fight.refusal("work_on", "ace", objective=late, tokens=1) == "limit_reached"
    assert reason(fight, "adjust_objective", objective=late, deadline_round=1) == "round_passed"
    fight.do("adjust_objective", objective=late, deadline_round=3)
    assert (seen(fight, late)["rounds_left"], "defeat" in seen(fight, late)) == (1, False)


def test_an_objective_met_in_time_has_no_consequence(fight):
    met = bomb(fight, deadline_round=1, consequence={"attack": BLAST})
    fight.do("work_on", "ace", objective=met, tokens=4)
    fight.next_round()
    assert (fight.asked("defend"), seen(fight, met).keys() & {"missed", "rounds_left"}) == ([], set())


def prepare(fight, **more):
    fight.do("end_encounter")
    foe = {"character": fight.characters["foe"], "at": [30, 0], "visibility": "revealed"}
    content = {
        "name": "Bridge",
        "map": True,
        "heroes_at": [0, 0],
        "cast": [foe | {"key": "boss"}, foe | {"cue": "revenge"}],
        "extras": [{"kind": "bystander", "name": "Rider", "count": 4, "at": [0, 9], "key": "riders"}],
        "cues": [{"key": "revenge", "falls": {"parts": ["boss"]}}],
        "objectives": [{"name": "Bus", "needed": 4, "at": [0, 3], "rescues": {"parts": ["riders"]}}],
    }
    return fight.do("save_plan", content=content | more)["plan"]


def test_a_plan_brings_its_bystanders_and_cues_and_the_ending_counts_the_rescues(fight):
    fight.ids["ace"], fight.ids["foe"], *riders = fight.do("start_plan", plan=prepare(fight))["combatants"]
    assert len(riders) == 4
    bus, fight.ids["last"] = min(fight.fight["objectives"]), riders[3]
    fight.do("reveal", combatants=["last"], visibility="hidden")
    assert seen(fight, bus)["saves"] == riders[:3]
    fight.do("reveal", combatants=["last"], visibility="revealed")
    fight.do("work_on", "ace", objective=bus, tokens=2)
    assert seen(fight, bus)["saves"] == riders[2:]
    fight.do("scenery_attack", name="Fall", strength=1, crowd="bystanders")
    fight.do("adjust", combatant="foe", vigour=0)
    assert len(fight.fight["combatants"]) == 7
    fight.do("end_encounter")
    (ending,) = (event for event in fight.told_players if event["type"] == "encounter_ended")
    assert ending["rescues"] == [{"name": "Rider", "count": 4, "rescued": 2, "fallen": 2}]
    assert len(fight.view()["characters"]) == 2


def test_a_cue_fires_on_an_objective_completes_another_and_so_drops_the_cues_that_lapse_with_it(fight):
    objectives = [{"name": name, "needed": 2, "key": name} for name in ("talk", "bomb")]
    cues = [
        {"round": 1, "reminder": "Shown", "unless": "bomb"},
        {"round": 2, "reminder": "Waiting", "unless": "bomb", "key": "revenge"},
        {"met": "bomb", "reminder": "Silence", "unless": "deleted"},
        {"met": "talk", "completes": "bomb"},
        {"met": "deleted", "reminder": "Never"},
    ]
    fight.do("start_plan", plan=prepare(fight, objectives=objectives, cues=cues))
    ids = {each["name"]: id_ for id_, each in fight.fight["objectives"].items()}
    fight.do("adjust_objective", objective=ids["talk"], progress=1)
    assert (len(fight.fight["cues"]), len(fight.fight["waves"])) == (5, 1)
    fight.do("adjust_objective", objective=ids["talk"], progress=2)
    left = [(each["content"].reminder, "fired" in each) for each in fight.fight["cues"]]
    assert (left, "waves" in fight.fight) == ([("Never", False), ("Silence", True)], False)
    assert seen(fight, ids["bomb"])["progress"] == 2
    assert reason(fight, "add_cue", met=ids["bomb"], reminder="Late") == "already_done"
    assert reason(fight, "add_cue", round=3, completes="nothing") == "no_such"


def test_a_cue_does_not_complete_an_objective_that_was_missed(fight):
    late = bomb(fight, deadline_round=1)
    fight.do("add_cue", round=2, completes=late)
    fight.next_round()
    assert (seen(fight, late)["progress"], "cues" in fight.fight) == (0, False)


def test_the_scenery_names_those_who_are_down_in_its_area_but_not_the_hidden_or_a_destroyed_object(fight):
    extras = [{"kind": "bystander", "name": name, "at": [0, 20]} for name in ("Watchman", "Stowaway")]
    plan = prepare(fight, extras=[*extras, {"kind": "object", "name": "Drum", "at": [0, 20]}], objectives=[])
    names = ("watchman", "stowaway", "drum")
    fight.ids.update(zip(names, fight.do("start_plan", plan=plan)["combatants"][-3:], strict=True))
    fight.do("reveal", combatants=["stowaway"], visibility="hidden")
    for each in names:
        fight.do("adjust", combatant=each, vigour=0)
        assert any(event.get("destroyed") for event in fight.told_players) == (each == "drum")
    fight.do("scenery_attack", name="Tram", strength=4, area={"centre": [0, 20], "diameter": 10})
    declared = fight.told_players[0]
    assert (declared["targets"], declared["already_out"]) == ([], [{"id": fight.ids["watchman"], "name": "Watchman"}])
    fight.do("end_encounter")
    (ending,) = (event for event in fight.told_players if event["type"] == "encounter_ended")
    assert [each["name"] for each in ending["rescues"]] == ["Watchman"]


@pytest.mark.parametrize(
    ("terms", "winner"),
    [
        ({"needed": 6, "secret": True}, "heroes"),
        ({"needed": 4, "challenge": {"difficulty": 5}}, "heroes"),
        ({"needed": 4, "power": {"category": "sup"}}, "heroes"),
        ({"needed": 30}, "npcs"),
        ({"needed": 1, "challenge": {"difficulty": 9}}, "npcs"),
    ],
)
def test_a_rehearsal_is_won_or_lost_on_its_deadline(fight, terms, winner):
    objective = {"name": "Bomb", "at": [-20, 0], "deadline_round": 3, "consequence": {"defeat": True}} | terms
    plan = prepare(fight, objectives=[objective], cues=[], cast=[])
    staged = rehearsal.staged(fight.state, plan)
    result = rehearsal.played(staged, "aggressive", "aggressive")[0]
    assert (result["winner"], result["objectives"][0].get("missed", False)) == (winner, winner == "npcs")
    assert result["rescues"][0]["count"] == 4


def test_a_cue_lapses_when_another_on_the_same_fall_has_just_completed_its_objective():
    fight = Fight(ace=hero(6, 4, 4), ogre=npc(1, 1, 9), imp=npc(1, 1, 1))
    bomb, ogre = fight.do("add_objective", name="Bomb", needed=2)["objective"], {"targets": [fight.ids["ogre"]]}
    fight.do("add_cue", falls=ogre, completes=bomb)
    fight.do("add_cue", falls=ogre, unless=bomb, attack={"name": "Boom", "strength": 5, "crowd": "heroes"})
    fight.do("adjust", combatant="ogre", vigour=0)
    assert fight.state.objectives[bomb].is_met
    assert not fight.asked("defend") and "cues" not in fight.fight


def test_a_cue_keeps_its_reminder_when_the_objective_that_would_drop_it_is_its_own(fight):
    talk, bomb = (fight.do("add_objective", name=name, needed=2)["objective"] for name in ("Talk", "Bomb"))
    fight.do("add_cue", met=talk, unless=talk, reminder="She gives up")
    fight.do("add_cue", round=2, completes=bomb, unless=bomb, reminder="The bomb squad arrives")
    fight.do("adjust_objective", objective=talk, progress=2)
    fight.next_round()
    assert [(each.cue.reminder, each.fired) for each in fight.state.fight.cues] == [
        ("She gives up", True),
        ("The bomb squad arrives", True),
    ]


@pytest.mark.parametrize("has_a_cue", [True, False])
def test_work_that_completes_another_objective_through_a_cue_has_shown_a_secret(fight, has_a_cue):
    talk, bomb = (fight.do("add_objective", name=name, needed=2)["objective"] for name in ("Talk", "Bomb"))
    if has_a_cue:
        fight.do("add_cue", met=talk, completes=bomb)
    fight.do("work_on", "ace", objective=talk, tokens=2, by="player")
    assert fight.state.objectives[talk].is_met
    assert disclosures.showed_a_secret(fight.told_players, fight.state, fight.state.seats["player"]) == has_a_cue
