"""For each archetype, a fight in which its signature move is the right one for the hero "star".

Each function is named after its archetype, takes a compass, and returns the fight and the fields of that move.
"""

from tests.rules.staging import hero, npc
from tests.tactics.staging import Compass, decisions, does, fight_of, library

FIST, GUN, PLATE = {"fist": "off_c"}, {"gun": "off_d"}, {"plate": "def"}


def _wall(fight, at, kind, rank, x=10):
    fight.do("add_terrain", name="Wall", kind=kind, rank=rank, shape={"start": at(x, -80), "end": at(x, 80)})
    return fight


def super_strength(at):
    """It takes the shot that would fell a drained friend."""
    star = hero(5, 5, 9, at=at(0), **library("Crushing blow", "Toughness"))
    cast = {"friend": hero(4, 4, 2, at=at(0, 3), **GUN), "sniper": npc(6, 4, 6, at=at(40), **GUN, **PLATE)}
    fight = fight_of({"friend": 0}, star=star, **cast)
    fight.do("attack", "sniper", target="friend", power="gun", tokens=4)
    return fight, {"type": "interpose"}


def super_speed(at):
    """It crosses 60 m and fells a drained sniper in one turn."""
    star = hero(7, 5, 4, at=at(0), **library("Flurry", "Sprint", "Blur"))
    fight = fight_of({"sniper": 0}, star=star, sniper=npc(6, 6, 5, at=at(60), **GUN))
    return fight, {"type": "attack", "power": "Flurry"}


def flight(at):
    """It swoops over a fire that would fell it."""
    star = hero(6, 5, 3, at=at(0), **library("Flight", "Swoop"))
    fight = fight_of({"sniper": 0}, star=star, sniper=npc(5, 5, 5, at=at(20), **GUN))
    return _wall(fight, at, "harmful", 9), {"type": "attack", "power": "Swoop"}


def armour(at):
    """One defence shelters two drained friends from a blast."""
    friends = {name: hero(4, 4, 2, at=at(0, y), **GUN) for name, y in (("left", -3), ("right", 3))}
    star, bomber = (
        hero(6, 5, 8, at=at(0), **library("Armour", "Powered fists")),
        npc(8, 5, 9, at=at(40), **GUN, **PLATE),
    )
    fight = fight_of({"left": 0, "right": 0}, star=star, **friends, bomber=bomber)
    fight.do("area_attack", "bomber", power="gun", tokens=8, centre=at(0), diameter=10)
    return fight, {"type": "extend_defence", "power": "Armour"}


def regeneration_and_healing(at):
    """It can hurt nobody, and a friend is a point from falling."""
    star, friend = hero(6, 6, 5, at=at(0), **library("Healing touch")), hero(7, 7, 8, at=at(3), **GUN, **PLATE)
    fight = fight_of(star=star, friend=friend, brute=npc(8, 8, 9, at=at(20), **GUN, **PLATE))
    fight.do("adjust", combatant="friend", vigour=1)
    fight.do("end_turn", "brute")
    fight.do("end_turn", "friend")
    return fight, {"type": "heal", "target": fight.ids["friend"]}


def invisibility(at):
    """Only against half a defence does its blow go through."""
    star = hero(7, 6, 5, at=at(0), **library("Vanishing", "Unseen strike", "Flicker"))
    return fight_of(star=star, guard=npc(6, 6, 3, at=at(4), **FIST, **PLATE)), {"type": "vanish"}


def shapeshifting(at):
    """Its hide takes the shot that is meant for a bystander."""
    star = hero(5, 5, 8, at=at(0), **library("Living weapons", "Shifting hide"))
    fight = fight_of(star=star, sniper=npc(6, 4, 6, at=at(40), **GUN, **PLATE))
    fight.ids["child"] = fight.do("add_extras", name="Child", kind="bystander", vigour=1)["combatants"][0]
    fight.do("adjust", combatant="child", at=at(0, 3))
    fight.do("attack", "sniper", target="child", power="gun", tokens=4)
    return fight, {"type": "interpose"}


def duplication(at):
    """Alone it never beats the defence, and with a duplicate to wear it down it does."""
    star = hero(6, 6, 8, at=at(0), **library("Firing line", "Flicker"))
    fight = fight_of(star=star, guard=npc(7, 7, 4, at=at(10), **PLATE))
    fight.do("end_turn", "guard")
    return fight, {"type": "duplicate"}


def telepathy(at):
    """Armour stops a bullet, and only half of a thought."""
    star = hero(6, 5, 5, at=at(0), **library("Mind spike", "Blurred senses"), gun="off_d +1")
    fight = fight_of(star=star, tank=npc(7, 7, 3, at=at(15), **FIST, **PLATE))
    fight.do("end_turn", "tank")
    return fight, {"type": "attack", "power": "Mind spike"}


def telekinesis(at):
    """A shove into the fire does more than any blow."""
    star = hero(5, 5, 5, at=at(0), **library("Distant grip", "Deflection"))
    fight = fight_of({"giant": 0}, star=star, giant=npc(4, 4, 9, at=at(15), **FIST))
    fight.do("add_terrain", name="Fire", kind="harmful", rank=9, shape={"centre": at(25), "diameter": 6})
    return fight, {"type": "attack", "effect": "push"}


def mind_control(at):
    """The brute is too tough to fell, and would fell anyone."""
    star = hero(9, 6, 3, at=at(0), **library("Puppet strings"))
    cast = {"brute": npc(8, 8, 30, at=at(15), fist="off_c +2", **PLATE), "friend": hero(4, 4, 3, at=at(0, 8), **GUN)}
    return fight_of(star=star, **cast), {"type": "attack", "effect": "controlled"}


def luck_and_precognition(at):
    """A point of damage means nothing to the giant, and a jinx keeps its blow from felling a friend."""
    star = hero(6, 5, 5, at=at(0), **library("Jinx", "Foresight"))
    cast = {"giant": npc(7, 7, 30, at=at(15), **FIST), "friend": hero(4, 4, 2, at=at(0, 8), **GUN, **PLATE)}
    fight = fight_of({"giant": 0, "star": 1}, star=star, **cast)
    fight.do("end_turn", "giant")
    return fight, {"type": "attack", "effect": "jinxed"}


def magic(at):
    """Of two foes, it hexes the one that has no ward."""
    ward = {"ward": {"is": "def", "opposes": ["physical", "magic"]}}
    foes = {"warlock": npc(6, 6, 3, at=at(15), **GUN, **ward), "knight": npc(6, 6, 4, at=at(15, 30), **GUN, **PLATE)}
    fight = fight_of(star=hero(7, 6, 20, at=at(0), **library("Hex", "Ward")), **foes)
    return fight, {"type": "attack", "power": "Hex", "target": fight.ids["knight"]}


def absorption(at):
    """Without its plate, the tank falls to the friends who come next."""
    friends = {name: hero(6, 6, 6, at=at(0, y), **GUN, **PLATE) for name, y in (("left", -9), ("right", 9))}
    star, tank = hero(9, 6, 6, at=at(0), **library("Siphon", "Sponge")), npc(10, 8, 5, at=at(15), **GUN, plate="def +2")
    fight = fight_of({"tank": 6}, star=star, **friends, tank=tank)
    fight.do("end_turn", "tank")
    return fight, {"type": "attack", "effect": "steal"}


def elements(at):
    """One blast fells four drained minions."""
    minions = {f"minion{n}": npc(3, 3, 3, at=at(20, 3 * n), **FIST) for n in range(4)}
    star = hero(6, 5, 5, at=at(0), **library("Elemental bolt", "Elemental screen", "Elemental mastery"))
    return fight_of(dict.fromkeys(minions, 0), star=star, **minions), {"type": "area_attack"}


def matter_control(at):
    """A wall keeps three brawlers off, whom no shot would stop."""
    brawlers = {f"brawler{n}": npc(3, 3, 9, at=at(22, 2 * n), fist="off_c +4", plate="def +3") for n in range(3)}
    star = hero(8, 8, 6, at=at(0), **library("Shrapnel", "Bulwark of scrap", "Reshaping"))
    return fight_of(star=star, **brawlers), {"type": "raise_terrain", "kind": "solid"}


def teleportation(at):
    """It takes a brawler through a wall that nobody could break."""
    star, friend = hero(8, 5, 6, at=at(0), **library("Jump", "Blink")), hero(7, 6, 8, at=at(0, 3), **FIST, **PLATE)
    fight = fight_of({"sniper": 0}, star=star, friend=friend, sniper=npc(6, 6, 7, at=at(20), **GUN, **PLATE))
    return _wall(fight, at, "solid", 20), {"type": "move", "power": "Jump", "carry": (fight.ids["friend"],)}


def portals(at):
    """It brings a sniper 90 m away within a brawler's reach."""
    star, friend = hero(8, 5, 6, at=at(0), **library("Gateway")), hero(7, 6, 8, at=at(0, 3), **FIST, **PLATE)
    fight = fight_of({"sniper": 3}, star=star, friend=friend, sniper=npc(6, 6, 4, at=at(90), **GUN, **PLATE))
    return fight, {"type": "raise_terrain", "kind": "portal"}


def time(at):
    """With its gift, a friend's shot beats the tank's defence."""
    star, friend = hero(8, 8, 6, at=at(0), **library("Tempo")), hero(7, 6, 6, at=at(0, 3), **GUN, **PLATE)
    fight = fight_of(star=star, friend=friend, tank=npc(9, 9, 2, at=at(20), **GUN, **PLATE))
    fight.do("end_turn", "tank")
    return fight, {"type": "give_energy", "target": fight.ids["friend"]}


def gadgets(at):
    """Only a toolkit defuses the bomb."""
    star = hero(6, 5, 6, at=at(0), **library("Blaster", "Toolkit"))
    fight = fight_of(star=star, guard=npc(3, 3, 9, at=at(20), **GUN, **PLATE))
    fight.do("add_objective", name="Bomb", needed=5, at=at(3), deadline_round=1, power={"category": "sup"})
    return fight, {"type": "work_on", "power": "Toolkit"}


def is_found(archetype, seed):
    fight, move = globals()[archetype.name.lower().replace(" ", "_")](Compass(seed))
    return does(decisions(fight), "star", **move)
