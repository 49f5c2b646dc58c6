"""A group's turn is separate attacks in one command, and the defender may answer them in one."""

import math
from itertools import product

import pytest

from energy_table.views.disclosures import showed_a_secret
from tests.rules.staging import Fight, hero, npc

GUN = {"is": "off_d", "modifier": 1}


def squad(*places, seen="revealed", settings=None, weapon=GUN, heroes=None, stats=(2, 2, 2)):
    """Returns a fight at the turn of Stoker 1, in which Volta and the other heroes have played."""
    cast = {"Volta": hero(3, 3, 8, at=places[0] and (0, 0), Veil="def")} | (heroes or {})
    fight = Fight(settings, **cast, **{"Stoker 1": npc(*stats, at=places[0], seen=seen, Gun=weapon)})
    for number, at in enumerate(places[1:], 2):
        added = fight.do("add_combatant", character="Stoker 1", at=at, visibility=seen)
        fight.ids[f"Stoker {number}"] = added["combatant"]
    fight.next_round()
    while fight.active != "Stoker 1":
        fight.do("wait" if fight.active == "Alizé" else "end_turn", fight.active)
    return fight


def three(**options):
    return squad((10, 0), (10, 4), (10, 8), **options)


def fire(fight, *targets, **fields):
    fight.do("group_turn", "Stoker 1", **{"targets": targets or ["Volta"], "power": "Gun", "tokens": 2} | fields)


def price(fight, *targets, **fields):
    return fight.preview("group_turn", "Stoker 1", by="gm", targets=targets or ["Volta"], power="Gun", **fields)


def defend_all(fight, tokens):
    fight.do("defend_all", "Volta", by="player", answering=True, tokens=tokens)


def attacker(fight):
    return fight.name(fight.prompt("Volta")["about"]["attacker"])


def test_the_attacks_come_one_by_one_each_wears_the_defence_and_the_turns_end():
    fight = three(heroes={"Volta": hero(4, 4, 8, at=(0, 0), Veil="def")})
    assert [fight.name(id_) for id_ in fight.offer("Stoker 1", "gm")["group"]] == ["Stoker 1", "Stoker 2", "Stoker 3"]
    fire(fight)
    assert (attacker(fight), fight("Stoker 1", "reserve"), fight("Stoker 2", "reserve")) == ("Stoker 1", 0, 2)
    fight.do("defend", "Volta", by="player", tokens=3)
    assert (attacker(fight), fight("Volta", "vigour", "defence")) == ("Stoker 2", (8, 2))
    fight.all_pass()
    assert (fight.fight["round"], fight.active, fight("Volta", "vigour")) == (3, "Volta", 5)


@pytest.mark.parametrize("seen", ["revealed", "masked"])
@pytest.mark.parametrize("defence", [{"Veil": "def"}, {"Veil": {"is": "def", "modifier": 2}}, {"Lash": "off_d"}])
@pytest.mark.parametrize("rank", [0, 1, 2, -1])
def test_each_answer_to_a_volley_ends_as_its_prompt_said(seen, defence, rank):
    fight = three(seen=seen, heroes={"Volta": hero(6, 1, 12, at=(0, 0), **defence)})
    fire(fight)
    volley = fight.view("player")["prompts"][0]["volley"]
    assert volley["strengths"] == [3, 3, 3]
    choice = volley["choices"][rank]
    defend_all(fight, choice["tokens"])
    suffered = [event.get("damage", 0) for event in fight.events if event["type"] == "attack_resolved"]
    assert suffered == [blow["damage"] for blow in choice["blows"]]
    assert fight("Volta", "vigour", "reserve") == (choice["vigour"], choice["next_reserve"])
    assert fight.active == "Volta"


def test_the_price_says_what_the_target_loses_at_best():
    quotes = price(three())["group_quotes"]
    assert [(each["tokens"], each["members"][0]["strength"]) for each in quotes] == [(0, 1), (1, 2), (2, 3)]
    (best,) = quotes[-1]["defences"].values()
    assert [(blow["defence"], blow["damage"]) for blow in best["blows"]] == [(3, 0), (2, 1), (1, 2)]
    assert not price(three(settings={"foresight": False}))["group_quotes"][-1]["defences"]


def test_an_interrupt_can_fell_a_member_before_it_fires_and_the_defender_is_asked_again():
    fight = three(heroes={"Alizé": hero(5, 5, 5, at=(0, 30), Gust="off_d")}, settings={"reaction_grace_seconds": 4})
    fire(fight)
    defend_all(fight, 0)
    fight.do("interrupt", "Alizé")
    fight.hit("Alizé", "Stoker 2", "Gust", 4)
    fight.wait(4)
    fight.do("end_turn", "Alizé")
    assert fight.prompt("Volta")["volley"]["strengths"] == [3, 3]
    fight.do("pass", "Volta")
    assert attacker(fight) == "Stoker 3"
    assert "volley" not in fight.prompt("Volta")


@pytest.mark.parametrize(("wall_at", "strengths"), [(6, None), (30, [2, 2, 2])])
def test_the_attacks_that_a_wall_raised_in_an_interrupt_cuts_off_are_no_longer_announced(wall_at, strengths):
    heroes = {"Alizé": hero(5, 5, 5, at=(0, 30), Ice="sup")}
    fight = squad((3, 0), (12, 4), (12, 8), weapon="off_c", heroes=heroes, settings={"reaction_grace_seconds": 4})
    fire(fight)
    assert fight.prompt("Volta")["volley"]["strengths"] == [2, 2, 2]
    fight.do("interrupt", "Alizé")
    shape = {"start": (wall_at, -20), "end": (wall_at, 20)}
    fight.do("raise_terrain", "Alizé", power="Ice", tokens=4, name="Wall", kind="solid", shape=shape)
    fight.do("end_turn", "Alizé")
    assert fight.prompt("Volta").get("volley", {}).get("strengths") == strengths


def test_a_defender_who_is_asked_again_decides_afresh_about_the_rest():
    fight = three(heroes={"Menhir": hero(3, 3, 9, at=(0, 3), Stone="def")}, settings={"reaction_grace_seconds": 4})
    fire(fight)
    defend_all(fight, 0)
    fight.wait(4)
    assert (fight("Volta", "vigour"), fight.asked("defend")) == (5, [])
    fight.do("adjust", combatant="Volta", vigour=4)
    assert attacker(fight) == "Stoker 2"
    fight.do("defend", "Volta", tokens=2)
    fight.wait(4)
    assert (attacker(fight), fight("Volta", "vigour")) == ("Stoker 3", 3)


def test_a_defence_that_counted_on_an_earlier_one_is_asked_again_when_an_ally_took_that_blow():
    fight = three(heroes={"Menhir": hero(3, 3, 9, at=(0, 3), Stone="def")}, settings={"reaction_grace_seconds": 4})
    fire(fight)
    defend_all(fight, 3)
    fight.do("interpose", "Menhir", tokens=1)
    assert (attacker(fight), fight("Volta", "vigour", "reserve")) == ("Stoker 2", (8, 3))


@pytest.mark.parametrize(
    "change",
    [
        {"verb": "adjust", "combatant": "Stoker 2", "reserve": 1},
        {"verb": "adjust", "combatant": "Stoker 2", "at": (40, 40)},
        {"verb": "rule_next", "combatant": "Stoker 2", "modifier": 2},
        {"verb": "adjust", "combatant": "Volta", "vigour": 3},
    ],
)
def test_the_gm_gets_the_turn_back_when_an_attack_would_differ_from_its_price(change):
    fight = three()
    fire(fight)
    fight.do(change["verb"], **{name: value for name, value in change.items() if name != "verb"})
    fight.do("pass", "Volta")
    assert (fight.active, fight.view()["prompts"], fight("Stoker 3", "reserve")) == ("Stoker 2", [], 2)
    assert len(fight.offer("Stoker 2", "gm")["group"]) == 2


def test_a_target_who_leaves_the_fight_hands_the_rest_back():
    fight = three(heroes={"Menhir": hero(3, 3, 9, at=(0, 30))})
    fire(fight)
    fight.do("remove_combatant", combatant="Volta")
    assert (fight.active, fight("Stoker 2", "reserve")) == ("Stoker 2", 2)


def test_spread_attacks_are_shared_out_nearest_first():
    fight = squad((10, 28), (10, 0), (10, 8), heroes={"Menhir": hero(3, 3, 9, at=(0, 30))})
    members = price(fight, "Volta", "Menhir")["group_quotes"][-1]["members"]
    assert [fight.name(each["target"]) for each in members] == ["Menhir", "Volta", "Volta"]
    fire(fight, "Volta", "Menhir")
    assert "volley" not in fight.prompt("Menhir")
    fight.do("pass", "Menhir")
    assert fight.prompt("Volta")["volley"]["strengths"] == [3, 3]


def test_brawlers_strike_charge_or_close_in_as_their_distance_allows():
    fight = squad((4, 0), (0, 22), (-60, 0), weapon="off_c")
    near, charging, far = price(fight)["group_quotes"][-1]["members"]
    assert ("at" in near, charging["at"], charging["strength"]) == (False, (0, 5), 2)
    assert (far["at"], far["paid"], far["refusal"]["code"], "target" in far) == ((-40, 0), 1, "out_of_range", False)
    fire(fight)
    fight.all_pass()
    assert [fight(f"Stoker {n}", "at") for n in (2, 3)] == [(0, 5), (-40, 0)]
    assert (fight("Volta", "vigour"), fight.active) == (4, "Volta")


@pytest.mark.parametrize(("to", "shift", "strength"), [((14, 4), 4, 3), ((25, 4), 15, 2), ((90, 4), 20, 2)])
def test_the_group_moves_in_formation_and_attacks_with_what_is_left(to, shift, strength):
    fight = three()
    fire(fight, to=to)
    assert fight.prompt("Volta")["volley"]["strengths"] == [strength] * 3
    defend_all(fight, 3)
    assert [fight(f"Stoker {n}", "at") for n in (1, 2, 3)] == [(10 + shift, y) for y in (0, 4, 8)]


def test_a_member_who_cannot_obey_plays_afterwards_unless_it_has_no_token():
    fight = three(weapon="off_d")
    fight.do("add_effect", target="Stoker 1", effect="stunned")
    fight.do("adjust", combatant="Stoker 2", reserve=0)
    assert [each.get("keeps_turn") for each in price(fight)["group_quotes"][-1]["members"]] == [True, None, None]
    fire(fight)
    assert attacker(fight) == "Stoker 3"
    fight.all_pass()
    assert fight.active == "Stoker 1"
    assert "group" not in fight.offer("Stoker 1", "gm")


def test_an_order_that_nobody_can_obey_is_refused_and_a_bare_one_ends_the_turns():
    fight = squad(None, None, None, weapon="off_d")
    assert fight.refusal("group_turn", "Stoker 1", targets=["Volta"], power="Gun", tokens=0) == "not_enough_energy"
    assert fight.refusal("group_turn", "Stoker 1", to=(1, 1)) == "invalid"
    assert fight.refusal("group_turn", "Stoker 1", by="player") == "forbidden"
    fight.do("group_turn", "Stoker 1")
    assert (fight.fight["round"], fight.active) == (3, "Volta")
    assert fight.refusal("group_turn", "Volta") == "not_your_turn"


def test_a_way_that_nobody_can_pay_for_is_refused_with_the_terrain_on_it():
    fight = squad((23, 0), (23, 1), weapon="off_c", stats=(1, 1, 1))
    fight.do("add_terrain", name="Oil", kind="hindering", rank=3, shape={"start": (12, -9), "end": (12, 9)})
    details = price(fight)["refusal"]["details"]
    assert (details["reason"], details["price"], details["crossing"]) == ("not_enough_energy", 4, ["Oil"])


def test_a_hidden_member_stays_out_of_the_group_and_out_of_the_volley():
    fight = three()
    fight.do("reveal", combatants=["Stoker 2"], visibility="hidden")
    fire(fight)
    assert fight.view("player")["prompts"][0]["volley"]["strengths"] == [3, 3]
    defend_all(fight, 0)
    assert (fight.active, fight("Stoker 2", "reserve")) == ("Stoker 2", 2)

    ambush = three(seen="hidden")
    fire(ambush)
    assert "volley" not in ambush.view("player")["prompts"][0]
    assert ambush.refusal("defend_all", "Volta", answering=True, tokens=0) == "invalid"


@pytest.mark.parametrize("defence", ["def", "def 2", "def -1", "off_d"])
@pytest.mark.parametrize("reserves", [(0, 2, 2), (2, 0, 2), (1, 2, 0)])
def test_no_way_of_answering_one_by_one_loses_less_than_the_best_answer_to_a_volley(defence, reserves):
    fight = three(heroes={"Volta": hero(3, 3, 12, at=(0, 0), Veil=defence)})
    for number, reserve in enumerate(reserves, 1):
        fight.send("adjust", combatant=f"Stoker {number}", reserve=reserve)
    fire(fight)
    start, best, left = fight.state, fight.prompt("Volta")["volley"]["choices"][0], []
    for payments in product((None, 0, 1, 2, 3), repeat=3):
        fight.state = start
        for number, tokens in enumerate(payments, 1):
            is_asked = fight.asked("defend") and attacker(fight) == f"Stoker {number}"
            if is_asked and (tokens is None or isinstance(fight.send("defend", "Volta", tokens=tokens), dict)):
                fight.do("pass", "Volta")
        left.append(fight("Volta", "vigour"))
    fight.state = start
    defend_all(fight, best["tokens"])
    assert fight("Volta", "vigour") == best["vigour"] == max(left)


def test_the_price_counts_on_no_move_that_must_fail_nor_on_anyone_who_must_cross_a_fire():
    fight = squad((22, 0), (0, 22), (-22, 0), weapon="off_c")
    fight.do("add_effect", target="Stoker 1", effect="stumbling")
    fight.do("add_terrain", name="Fire", kind="harmful", rank=3, shape={"centre": (0, 12), "diameter": 4})
    quote = price(fight)["group_quotes"][-1]
    stumbling, burning, clear = quote["members"]
    assert (stumbling["keeps_turn"], burning["harms"], "harms" in clear) == (True, True, False)
    assert [len(each["blows"]) for each in quote["defences"].values()] == [1]


@pytest.mark.parametrize("metres", [22, 9], ids=["charging", "stepping"])
def test_the_price_says_who_keeps_too_little_to_get_through_a_fire(metres):
    fight = squad((metres, 0), (metres, 1), weapon={"is": "off_c", "modifier": 1})
    fight.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": (7, -9), "end": (7, 9)})
    start, quotes = fight.state, price(fight)["group_quotes"]
    falls = [quote["members"][0].get("falls", False) for quote in quotes]
    assert falls == [False, True, True]
    for quote, foretold in zip(quotes, falls, strict=True):
        fight.state = start
        fire(fight, tokens=quote["tokens"])
        if "Stoker 1" in fight.asked("defend"):
            kept = quote["members"][0]["reserve"]
            fight.do("defend", "Stoker 1", tokens=kept) if kept else fight.do("pass", "Stoker 1")
        assert fight("Stoker 1", "out") == foretold


def test_a_player_cannot_take_back_an_answer_that_showed_the_next_attack():
    fight = three()
    fire(fight)
    fight.do("pass", "Volta", by="player")
    assert showed_a_secret(fight.told_players, fight.state, fight.state.seats["player"])


def test_a_scattered_group_closes_up_around_the_place_that_it_is_sent_to():
    members = price(squad((0, 16), (0, -16), (3, 0)), to=(10, 0))["group_quotes"][-1]["members"]
    assert [round(math.dist(each["at"], (10, 0))) for each in members] == [8, 8, 1]


@pytest.mark.parametrize(("tokens", "waits"), [(5, 1), (0, 3)])
def test_helpers_see_the_whole_volley_and_get_no_more_pauses_for_attacks_that_are_blocked(tokens, waits):
    heroes = {"Volta": hero(5, 5, 12, at=(0, 0), Veil="def"), "Menhir": hero(3, 3, 9, at=(0, 3), Stone="def")}
    fight = three(heroes=heroes, settings={"reaction_grace_seconds": 4})
    fire(fight)
    coming = fight.view("player")["encounter"]["stack"][-1]["coming"]
    assert [(fight.name(each["actor"]), each["strength"]) for each in coming] == [("Stoker 2", 3), ("Stoker 3", 3)]
    defend_all(fight, tokens)
    for _ in range(waits):
        assert fight.asked("assist")[0] == "Menhir"
        fight.wait(4)
    assert fight.active == "Volta"


def test_a_paused_attack_is_shown_as_lost_once_its_attacker_has_fallen():
    fight = three(heroes={"Alizé": hero(5, 5, 5, at=(0, 30), Gust="off_d")})
    fire(fight)
    fight.do("interrupt", "Alizé")
    assert "lost" not in fight.view("player")["encounter"]["stack"][1]
    fight.hit("Alizé", "Stoker 1", "Gust", 4)
    assert fight.view("player")["encounter"]["stack"][1]["lost"]


def test_a_waiters_forecast_counts_the_attacks_that_masked_members_have_announced():
    fight = three(seen="masked", heroes={"Alizé": hero(3, 3, 12, at=(0, 30), Gust="off_d", Veil="def")})
    fire(fight, "Alizé")
    fight.do("interrupt", "Alizé")
    *_, all_in = fight.preview("attack", "Alizé", target="Stoker 3", power="Gust", tokens=0)["quotes"]
    assert (all_in["reserve"], all_in["worst_known"]) == (0, 9)
