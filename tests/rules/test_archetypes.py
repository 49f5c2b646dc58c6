"""The worked example of each archetype, in the book's order. Its figures are the book's; the foes' are ours."""

from tests.rules.staging import Fight, hero, npc

DUMMY = (1, 1, 9)
MENTAL = {"is": "off_d", "nature": "mental"}


def test_strength():
    fight = Fight(tremblor=hero(6, 4, 6, fist="off_c +1", care="sup"), robot=npc(3, 3, 6, plate="def"))
    container = fight.do("add_objective", name="Container", needed=2)["objective"]
    fight.do("attack", "tremblor", target="robot", power="fist", tokens=3)
    fight.do("defend", "robot", tokens=2)
    fight.do("work_on", "tremblor", objective=container, power="care", tokens=2)
    assert (fight("robot", "vigour"), fight("tremblor", "reserve")) == (4, 1)
    assert fight.fight["objectives"][container]["progress"] == 2


def test_speed():
    fight = Fight(vector=hero(5, 4, 4, at=(0, 0), flurry="off_c", run="mov +1"), agent=npc(*DUMMY, at=(65, 0)))
    fight.do("move", "vector", power="run", to=(20, 0))
    fight.do("move", "vector", power="run", to=(40, 0))
    fight.hit("vector", "agent", "flurry", 2, charge=True)
    assert (fight("vector", "reserve", "at"), fight("agent", "vigour")) == ((2, (60, 0)), 7)


def test_flight_splits_its_margin_between_distance_and_damage():
    dive = {"is": "off_c", "effects": ["lift"]}
    fight = Fight(altair=hero(6, 4, 4, at=(0, 0), wings="mov", dive=dive), guard=npc(2, 2, 4, at=(30, 0), vest="def"))
    fight.do("move", "altair", power="wings", to=(10, 0))
    fight.do("attack", "altair", target="guard", power="dive", tokens=4, charge=True, effect="lift", to=(50, 0))
    fight.do("defend", "guard", tokens=1)
    assert fight("guard", "at", "vigour") == ((50, 0), 3)
    assert fight("altair", "at", "reserve") == ((47.5, 0), 1)


def test_teleportation():
    fight = Fight(
        fold=hero(6, 4, 4, strike="off_c +1", unmake="sup"),
        colossus=npc(5, 4, 6, armour="def"),
        thug=npc(*DUMMY, revolver="off_d"),
    )
    fight.do("attack", "fold", target="colossus", power="strike", tokens=4)
    fight.do("defend", "colossus", tokens=4)
    fight.hit("fold", "thug", "unmake", 2, effect="disarm", steal="revolver")
    fight.do("end_turn", "fold")
    fight.do("end_turn", "colossus")
    assert fight("colossus", "vigour") == 5
    assert fight.refusal("attack", "thug", target="fold", power="revolver", tokens=1) == "prevented"


def test_elements():
    fight = Fight(storm=hero(6, 4, 4, at=(0, 0), bolt="off_d +1", wind="sup"), foe=npc(5, 4, 9, at=(30, 0)))
    field = {"centre": (30, 0), "diameter": 10}
    fight.do("raise_terrain", "storm", power="wind", tokens=3, name="Gale", kind="hindering", shape=field)
    fight.hit("storm", "foe", "bolt", 3)
    fight.do("end_turn", "storm")
    fight.do("move", "foe", to=(15, 0))
    assert fight("foe", "vigour", "reserve") == (5, 1)


def test_telepathy():
    fight = Fight(
        mirror=hero(6, 4, 4, lash=MENTAL, minds="sup +1"),
        one=hero(2, 2, 2),
        two=hero(2, 2, 2),
        guard=npc(3, 3, 4, vest="def"),
    )
    fight.do("link", "mirror", power="minds", allies=["one", "two"])
    assert fight("mirror", "reserve") == 5
    assert sorted(fight.name(effect["target"]) for effect in fight.fight["effects"].values()) == ["one", "two"]
    fight.do("attack", "mirror", target="guard", power="lash", tokens=2)
    fight.do("defend", "guard", tokens=2)
    assert fight("guard", "vigour") == 3


def test_telekinesis():
    fight = Fight(axiom=hero(5, 4, 4, shock="off_d +1", grip="sup"), agent=npc(*DUMMY))
    fight.do("raise_terrain", "axiom", power="grip", tokens=3, name="Door", kind="solid", sustained=True)
    fight.hit("axiom", "agent", "shock", 2)
    assert [door["rank"] for door in fight.fight["terrain"].values()] == [3]
    assert (fight("agent", "vigour"), fight("axiom", "reserve")) == (6, 0)


def test_healing():
    fight = Fight(suture=hero(6, 4, 4, touch="sup"), ally=hero(2, 2, 5))
    fight.do("adjust", combatant="ally", vigour=1)
    fight.do("heal", "suture", target="ally", power="touch", tokens=4)
    assert (fight("ally", "vigour"), fight("suture", "reserve")) == (3, 2)


def test_invisibility_is_kept_through_an_attack_for_one_more():
    fight = Fight(spectre=hero(6, 4, 4, ghost="sup", shadow="off_c"), guard=npc(4, 4, 5, vest="def"))
    fight.do("vanish", "spectre", power="ghost")
    fight.do("attack", "spectre", target="guard", power="shadow", tokens=3, stay_unseen=True)
    fight.do("defend", "guard", tokens=4)
    assert (fight("spectre", "reserve", "conditions"), fight("guard", "vigour")) == ((1, ["invisible"]), 4)


def test_armour_against_either_of_two_attacks():
    for tokens, vigour in ((4, 7), (7, 6)):
        fight = Fight(bulwark=hero(8, 4, 7, suit="def +1"), foe=npc(7, 4, 4, gun="off_d"))
        fight.do("guard", "bulwark", power="suit", tokens=5)
        fight.do("end_turn", "bulwark")
        fight.hit("foe", "bulwark", "gun", tokens)
        assert fight("bulwark", "vigour", "defence") == (vigour, 5)


def test_mind_control():
    fight = Fight(
        echo=hero(6, 4, 4, sway=MENTAL | {"is": "off_d +1"}),
        cyborg=npc(6, 6, 8, cannon="off_d", plate="def"),
        thug=npc(*DUMMY),
    )
    fight.do("attack", "echo", target="cyborg", power="sway", tokens=2, effect="controlled", by="player")
    fight.do("defend", "cyborg", tokens=4)
    fight.hit("cyborg", "thug", "cannon", 4, payer="echo", by="player")
    assert (fight("echo", "reserve"), fight("cyborg", "reserve"), fight("thug", "vigour")) == (0, 2, 5)


def test_duplication():
    fight = Fight(legion=hero(6, 4, 6, at=(0, 0), many="def +1", mob="off_c"), far=npc(*DUMMY, at=(20, 0)))
    fight.duplicate("legion", "many", 3, "wall")
    fight.duplicate("legion", "mob", 2, "fist")
    assert (fight("wall", "reserve", "vigour"), fight("fist", "reserve", "vigour")) == ((4, 4), (2, 2))
    fight.hit("fist", "far", "mob", 2, charge=True, by="player")
    assert (fight("legion", "reserve"), fight("far", "vigour")) == (1, 7)


def test_matter():
    fight = Fight(forge=hero(5, 4, 4, at=(0, 0), rods="off_d", shape="sup"), sniper=npc(4, 4, 5, at=(20, 0)))
    wall = {"start": (10, -5), "end": (10, 5)}
    fight.do("raise_terrain", "forge", power="shape", tokens=3, name="Barrier", kind="solid", shape=wall)
    fight.hit("forge", "sniper", "rods", 2)
    fight.do("end_turn", "forge")
    fight.do("move", "sniper", to=(5, 0))
    assert fight("sniper", "vigour", "reserve") == (3, 1)


def test_shapeshifting():
    fight = Fight(
        kaleidoscope=hero(9, 4, 4, limbs="off_c", rubber="def", form="sup"),
        foe=npc(3, 3, 9, club="off_c"),
        other=npc(*DUMMY),
    )
    fight.hit("kaleidoscope", "foe", "limbs", 3)
    fight.hit("kaleidoscope", "other", "form", 2, near=True)
    fight.do("move", "kaleidoscope", power="form")
    fight.do("end_turn", "kaleidoscope")
    fight.do("attack", "foe", target="kaleidoscope", power="club", tokens=3)
    fight.do("defend", "kaleidoscope", tokens=2)
    assert (fight("foe", "vigour"), fight("other", "vigour")) == (6, 8)
    assert fight("kaleidoscope", "vigour", "reserve") == (3, 0)


def test_portals():
    fight = Fight(
        nexus=hero(6, 4, 4, at=(0, 0), gate="sup +1"),
        one=hero(5, 4, 4, at=(0, 2), fist="off_c"),
        two=hero(4, 4, 4, at=(0, -2)),
        foe=npc(*DUMMY, at=(110, 0)),
    )
    mouths = {"start": (2, 0), "end": (100, 0)}
    fight.do("raise_terrain", "nexus", power="gate", tokens=0, name="Gate", kind="portal", shape=mouths)
    fight.do("end_turn", "nexus")
    fight.hit("one", "foe", "fist", 2, charge=True)
    fight.do("end_turn", "one")
    fight.do("move", "two", to=(108, 3))
    assert (fight("one", "at", "reserve"), fight("two", "reserve"), fight("foe", "vigour")) == (((105, 0), 3), 3, 7)
    fight.next_round()
    fight.do("sustain", "nexus", tokens=0)
    assert (fight("nexus", "reserve"), len(fight.fight["terrain"])) == (6, 1)


def test_time():
    fight = Fight(clock=hero(6, 4, 4, drag="off_d", haste="sup"), ally=hero(2, 2, 2), foe=npc(5, 5, 5))
    fight.do("adjust", combatant="foe", reserve=0)
    fight.hit("clock", "foe", "drag", 3, effect="slowed")
    fight.do("give_energy", "clock", target="ally", power="haste", tokens=2)
    assert (fight("clock", "reserve"), fight("ally", "reserve")) == (1, 3)
    fight.next_round()
    assert fight("foe", "reserve") == 2


def test_absorption():
    fight = Fight(solaris=hero(6, 4, 5, drain="off_d +1"), robot=npc(3, 3, 8, net="off_d"), thug=npc(*DUMMY))
    fight.hit("solaris", "robot", "drain", 3, effect="steal", steal="net", by="player")
    fight.hit("solaris", "thug", "net", 2, effect="immobilised", by="player")
    assert (fight("solaris", "reserve"), fight("thug", "conditions")) == (1, ["immobilised"])


def test_gadgets():
    fight = Fight(
        architect=hero(7, 4, 4, lines="off_c", armour="def +1", drone="sup"),
        ally=hero(2, 2, 2),
        guard=npc(4, 4, 4, gun="off_d"),
    )
    fight.do("give_energy", "architect", target="ally", power="drone", tokens=2)
    fight.hit("architect", "guard", "lines", 2, effect="immobilised")
    fight.do("end_turn", "architect")
    fight.do("attack", "guard", target="architect", power="gun", tokens=4)
    fight.do("defend", "architect", tokens=3)
    assert (fight("ally", "reserve"), fight("guard", "conditions")) == (3, ["immobilised"])
    assert fight("architect", "vigour", "reserve") == (4, 0)


def test_magic():
    fight = Fight(grimoire=hero(6, 4, 4, curse={"is": "off_d +1", "nature": "magic"}), foe=npc(4, 4, 6, hide="def"))
    fight.do("attack", "grimoire", target="foe", power="curse", tokens=3)
    fight.do("defend", "foe", tokens=4)
    assert fight("foe", "vigour") == 4


def test_luck():
    fight = Fight(deja=hero(6, 4, 4, at=(0, 0), jinx="off_d", future="sup"), foe=npc(4, 4, 4, at=(9, 0), run="mov"))
    fight.hit("deja", "foe", "jinx", 2, effect="stumbling")
    fight.do("arrange", "deja", power="future", name="The door jams")
    assert fight("deja", "reserve") == 2
    fight.next_round()
    fight.do("end_turn", "deja")
    fight.do("move", "foe", power="run", to=(20, 0))
    assert fight("foe", "at", "reserve", "conditions") == ((9, 0), 3, [])
    fight.do("move", "foe", power="run", to=(20, 0))
    assert fight("foe", "at") == (20, 0)
    assert [effect["label"] for effect in fight.fight["effects"].values()] == ["The door jams"]
