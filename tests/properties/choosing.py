"""Random play. Whatever the table itself offers is marked, because it must be accepted."""

import json
import math
from random import Random
from typing import NamedTuple, get_args

from energy_protocol.face import Face
from energy_table.api.requests import COMMAND, read
from energy_table.rules import legal, trying
from energy_table.rules.actions.table import RULES
from energy_table.rules.mechanics import powers
from energy_table.views.previews import preview
from tests.properties.scenery import scenery_commands
from tests.sheets import sheet

CATEGORIES = ["off_c", "off_d", "def", "mov", "sup"]
NATURES = ["physical", "physical", "mental"]
TERRAIN = ["harmful", "hindering", "solid", "dampening", "portal"]
ABILITIES = [
    "vanish",
    "duplicate",
    "duplicate",
    "link",
    "arrange",
    "portal",
    "regenerate",
    "absorb",
    "reach",
    "overpass",
]
OUTCOMES = ["victory", "defeat", None]
EFFECTS = ["controlled", "controlled", "steal", "steal", "lift", "slowed", "jinxed", "stumbling"]


class Move(NamedTuple):
    seat: str
    command: dict
    offered: bool


def random_face(seed):
    """A face has a generator of its own, so that a new part does not change every seeded fight."""
    rng = Random(seed)
    return {part: rng.choice(get_args(field.annotation)) for part, field in Face.model_fields.items()}


def random_sheet(rng, name):
    powers = {
        f"p{index}": {
            "is": f"{rng.choice(CATEGORIES)} {rng.choice([0, 0, 1, 2, -1])}",
            "nature": rng.choice(NATURES),
            "opposes": [rng.choice(NATURES)],
            "immunity": rng.choice([None, None, None, {"price": 1}]),
            "abilities": rng.sample(ABILITIES, rng.randint(0, 2)),
            "effects": rng.sample(EFFECTS, rng.randint(0, 1)),
        }
        | {flag: rng.random() < 0.5 for flag in ("interposes", "extends", "carries", "gadget")}
        for index in range(rng.randint(0, 5))
    }
    energy = rng.randint(2, 7)
    made = sheet(name, (energy, rng.randint(1, energy), rng.randint(2, 9)), powers)
    return made | {"face": random_face(json.dumps(made)) if made["vigour"] % 4 else None}


def place(rng):
    return [rng.randint(-7, 7), rng.randint(-7, 7)]


class Chooser:
    def __init__(self, rng, table, gm):
        self.rng, self.table, self.gm = rng, table, gm

    def next(self):
        view = self.table.views.of(self.gm)
        if not view["encounter"]:
            cast = [{"character": id_} for id_, each in sorted(view["characters"].items())]
            return Move(
                self.gm, self.rng.choice([{"type": "undo"}, {"type": "start_encounter", "combatants": cast}]), False
            )
        if (zones := view["encounter"].get("placement")) and self.rng.random() < 0.5:
            hero = self.rng.choice(sorted(zones))
            to = [centre + offset for centre, offset in zip(zones[hero].centre, place(self.rng), strict=True)]
            return self.priced(self.seat_of(hero)[0], {"type": "place", "actor": hero, "to": to})
        if self.rng.random() < 0.02:
            return self.change_of_hands(view)
        if self.rng.random() < 0.15 or not (view["prompts"] or view["offers"]):
            return Move(self.gm, self.gm_command(view), False)
        if view["prompts"] and self.rng.random() < 0.8:
            return self.answer(self.rng.choice(view["prompts"]))
        return self.act(self.rng.choice(sorted(view["offers"]))) if view["offers"] else self.next()

    def change_of_hands(self, view):
        """Each hero moves on one step: it is given back, then asked for, and then the GM answers."""
        heroes = sorted(id_ for id_, each in view["characters"].items() if each["kind"] == "hero")
        hero, player = self.rng.choice(heroes or ["none"]), self.rng.choice(["one", "two"])
        if asking := sorted(id_ for id_, seat in view["seats"].items() if hero in seat.get("claims", ())):
            answer = {"type": "answer_claim", "character": hero, "seat": asking[0], "accept": self.rng.random() < 0.8}
            return Move(self.gm, answer, False)
        if owner := view["characters"].get(hero, {}).get("seat"):
            return Move(owner, {"type": "release_hero", "character": hero}, False)
        return Move(player, {"type": "claim_hero", "character": hero}, False)

    def seat_of(self, actor):
        state = self.table.state
        seat = state.player_of(state.combatants[actor]) or self.gm
        return seat, self.table.views.of(seat)

    def answer(self, asked):
        rng, actor = self.rng, asked["actor"]
        seat, view = self.seat_of(actor)
        prompt = next(prompt for prompt in view["prompts"] if prompt["id"] == asked["id"])
        base = {"prompt": prompt["id"], "actor": actor}
        options = [base | choice["answer"] for choice in prompt.get("choices", [])]
        options += [base | {"type": "sustain", "tokens": quote["tokens"]} for quote in prompt.get("quotes", [])]
        options += [base | {"type": "take_power", "power": power["id"]} for power in prompt.get("powers", [])]
        options += [
            {"type": "stunt", "actor": actor, "power": each["power"], "category": "def"}
            for each in prompt.get("stunts", [])
        ]
        if prompt["kind"] == "sustain" and rng.random() < 0.3:
            return self.priced(
                seat, base | {"type": "sustain", "tokens": 0, "near": rng.random() < 0.5, "stay_unseen": True}
            )
        options = [*rng.sample(options, min(4, len(options))), base | {"type": "pass"}]
        if prompt["kind"] == "last_call" or "interrupt" in prompt.get("can", []):
            options.append(base | {"type": "interrupt"})
        if not prompt["blocks"]:
            options.append({"type": "hold", "actor": actor, "action": self.table.state.top.id})
        if "extend_defence" in prompt.get("can", []) and prompt["blocks"] and rng.random() < 0.5:
            power = next(p["id"] for p in view["offers"][actor]["powers"] if "extend_defence" in p["verbs"])
            return self.priced(seat, base | self.fields("extend_defence", view) | {"power": power})
        command = rng.choice(options)
        if command["type"] in ("defend", "pass") and rng.random() < 0.2:
            command = {"type": "answer_many", "answers": [command]}
        return Move(seat, command, True)

    def act(self, actor):
        rng = self.rng
        seat, view = self.seat_of(self.table.views.of(self.gm)["offers"][actor].get("payer", actor))
        offer = view["offers"].get(actor)
        if offer is None:  # hidden from the player who controls it
            return self.next()
        plain = [verb for verb in ("wait", "take_turn", "interrupt", "second_wind") if offer.get(verb)]
        plain += ["end_turn"] if offer.get("act") and "led_by" not in offer else []
        plain += ["dismiss"] if offer.get("dismiss") and rng.random() < 0.1 else []
        if offer.get("release") and rng.random() < 0.05:
            return Move(seat, {"type": "release", "actor": actor, "effect": offer["release"][0]["id"]}, True)
        ways = [(verb, None) for verb in offer.get("verbs", [])]
        ways += [(verb, power["id"]) for power in offer.get("powers", []) for verb in power["verbs"]]
        ways = [(verb, power) for verb, power in ways if verb != "extend_defence" or offer["verbs"]]
        if offer.get("stunt") and rng.random() < 0.05:
            return Move(
                seat, {"type": "stunt", "actor": actor, "power": "p0", "category": rng.choice(CATEGORIES)}, False
            )
        if plain and (not ways or rng.random() < 0.35):
            return Move(seat, {"type": rng.choice(plain), "actor": actor}, True)
        if not ways:
            return self.next()
        if rng.random() < 0.2 and (move := self.long_move(seat, actor, offer)):
            return move
        if rng.random() < 0.5 and (move := self.approach(seat, actor, offer, view)):
            return move
        if rng.random() < 0.4 and (move := self.legal(seat, actor, offer, *rng.choice(ways))):
            return move
        verb, power = rng.choice(ways + [way for way in ways if way[0] in ("attack", "counter", "duplicate")] * 3)
        command = {"actor": actor, "power": power, "save_bonus": rng.random() < 0.1, "payer": offer.get("payer")}
        if (fields := self.fields(verb, view)) is None:
            return self.next()
        command |= fields
        if command["type"] == "attack":
            usual = next((each.get("effects", []) for each in offer["powers"] if each["id"] == power), [])
            command["effect"] = rng.choice([command["effect"], *usual * 2])
            command |= {"joined_by": offer.get("joiners", []), "stay_unseen": rng.random() < 0.5}
            command["choose"] = rng.random() < 0.7
        return self.priced(seat, command)

    def long_move(self, seat, actor, offer):
        """It goes past the others and well beyond one move, so that its second part waits on the stack."""
        at = self.table.state.combatants[actor].at
        movers = [
            each["id"] for each in offer.get("powers", []) if each["category"] == "mov" and "move" in each["verbs"]
        ]
        if not (at and movers):
            return None
        to = [at[0] + (-25 if at[0] > 0 else 25), place(self.rng)[1]]
        command = {"type": "move", "actor": actor, "payer": offer.get("payer"), "power": movers[0], "to": to}
        return self.priced(seat, command | {"long": True})

    def approach(self, seat, actor, offer, view):
        """It aims a contact power at whoever is furthest, so that the attack waits behind a move."""
        places = {id_: each["at"] for id_, each in view["encounter"]["combatants"].items() if each["at"]}
        weapons = [each for each in offer.get("powers", []) if each["category"] == "off_c"]
        if actor not in places or not weapons:
            return None
        target = max(places, key=lambda id_: math.dist(places[id_], places[actor]))
        command = {"type": "attack", "actor": actor, "payer": offer.get("payer"), "target": target, "tokens": 0}
        way = {"power": weapons[0]["id"], "approach": True, "charge": self.rng.random() < 0.5}
        move = self.priced(seat, command | way)
        return move if move[-1] else None

    def legal(self, seat, actor, offer, verb, power_id):
        """A verb's own candidates reach a new verb at once, and reach what random fields seldom would."""
        state = self.table.state
        power = powers.named(state, state.combatants[actor], power_id)
        around = trying.surroundings(state, state.seats[seat], state.combatants[actor], power)
        drafts = list(trying.drafts(RULES[verb], around, payer=offer.get("payer")))
        commands = list(legal.at_each_amount(state, state.seats[seat], self.rng.choice(drafts))) if drafts else []
        return commands and Move(seat, self.rng.choice(commands).model_dump(mode="json", exclude_unset=True), True)

    def priced(self, seat, command):
        state = self.table.state
        found = preview(state, state.seats[seat], read(COMMAND, json.dumps(command)))
        assert bool(found["quotes"]) != ("refusal" in found)
        if found["quotes"] and "tokens" in command:
            command["tokens"] = self.rng.choice(found["quotes"])["tokens"]
        return Move(seat, command, bool(found["quotes"]))

    def fields(self, verb, view):
        """Fields are random, and often illegal. A verb that is not listed here gets one of its own candidates."""
        rng, fight = self.rng, view["encounter"]
        ids = sorted(fight["combatants"])
        target, some = rng.choice(ids), rng.sample(ids, min(len(ids), rng.randint(1, 3)))
        effect = rng.choice(["damage"] * 6 + view["table"]["conditions"])
        line = {"start": place(rng), "end": place(rng)}
        shape = rng.choice([{"centre": place(rng), "diameter": 8}, line])
        area = {"centre": place(rng), "diameter": 12} if fight["map"] else {"targets": some}
        to = {"to": place(rng)} if fight["map"] else {}
        fields = {
            "attack": {"target": target, "effect": rng.choice([effect] * 5 + ["push", "disarm"])} | to,
            "charge": {"type": "attack", "target": target, "charge": True, "effect": "damage"} | to,
            "area_attack": {"effect": effect} | area,
            "move": {"step": rng.random() < 0.2, "carry": some[2:], "crossing": sorted(fight["terrain"])[:1]}
            | {"leave_portal": rng.random() < 0.1}
            | to,
            "open_portal": {"type": "raise_terrain", "name": "Gate", "kind": "portal", "shape": line},
            "duplicate": {"at": place(rng)} if rng.random() < 0.3 else {},
            "link": {"allies": some},
            "arrange": {"name": "Power cut"},
            "heal": {"target": target, "also": some[2:]},
            "give_energy": {"target": target},
            "extend_defence": {"allies": some},
            "raise_terrain": {
                "name": "Wall",
                "kind": rng.choice(TERRAIN[:-1]),
                "shape": shape,
                "sustained": rng.random() < 0.5,
            },
            "clear_terrain": {"terrain": min(fight["terrain"], default="none")},
            "work_on": {"objective": min(fight["objectives"], default="none"), "approach": bool(fight["map"])},
            "free_action": {"name": "Trick", "lasting": rng.random() < 0.5, "targets": some[1:]},
        }.get(verb)
        if fields is None:
            state = self.table.state
            around = trying.surroundings(state, state.seats[self.gm], state.combatants[target], None)
            fields = rng.choice([*RULES[verb].candidates(around)] or [None])
        form = view["table"]["verbs"][verb]
        return None if fields is None else form["fixed"] | ({"tokens": 0} if form["scaled"] else {}) | fields

    def campaign_commands(self, view, character):
        rng, who = self.rng, {"character": character}
        approach = rng.choice([{"skill": "art"}, {"power": "p0"}]) | {"push": rng.random() < 0.4}
        challenges = view["campaign"]["challenges"]
        pair = rng.sample(sorted(view["characters"]), 2)
        objective = min(view["encounter"]["objectives"], default=None)
        answers = [
            ("answer_challenge", {"challenge": id_, "character": contender["character"]} | approach)
            for id_ in sorted(challenges)
            for contender in challenges[id_]["contenders"]
        ]
        return [
            *answers * 4,
            ("challenge", who | approach | {"difficulty": 4}),
            (
                "ask_challenge",
                {
                    "characters": pair,
                    "difficulty": rng.choice([None, 3]),
                    "hidden": True,
                    "objective": objective,
                    "skills": ["vigilance"] if approach["push"] else [],
                },
            ),
            ("cancel_challenge", {"challenge": min(challenges, default="none")}),
            ("give_stress", who | {"amount": rng.randint(1, 2)}),
            ("relieve_stress", {"characters": [character], "through": "outlet"}),
            ("afflict", who | {"state": rng.choice(["exhausted", "wounded"])}),
            ("cure", who | {"remedy": rng.choice(["sleep", "infirmary", "power", "rescue"])}),
            (rng.choice(["new_scene", "new_scenario"]), {}),
            ("close_session", {"heroes": [who | {"fame": 1, "afflictions": ["wounded"]}], "ends_scenario": True}),
            ("save_session", {"session": 1, "content": {"name": "Dusk", "previously": "It began."}}),
            ("show_previously", {}),
            ("name_fight", {"name": "The quay"}),
            ("adjust_character", who | {"heroic_xp": 25}),
            ("convert_experience", who | {"kind": "heroic"}),
            (rng.choice(["borrow", "repay"]), who),
            ("purchase", who | {"level": 1}),
        ]

    def gm_command(self, view):
        rng, fight = self.rng, view["encounter"]
        who, other = (rng.choice(sorted(fight["combatants"]) or ["none"]) for _ in range(2))
        character = rng.choice(sorted(view["characters"]))
        action = next((frame["id"] for frame in fight["stack"] if frame["frame"] == "action"), "none")
        coin, wall = rng.random() < 0.5, {"start": place(rng), "end": place(rng)}
        outcome = OUTCOMES[len(fight["combatants"]) % len(OUTCOMES)]
        commands = [
            ("adjust", {"combatant": who, rng.choice(["reserve", "defence", "vigour"]): rng.randint(0, 6)}),
            ("adjust", {"combatant": who, rng.choice(["waiting", "acted"]): coin}),
            ("adjust", {"combatant": who, "engaged_by": [other], "side": rng.choice(["heroes", "npcs", "pirates"])}),
            ("adjust_character", {"character": character, "stress": rng.choice([0, 10, 11]), "exhausted": coin}),
            ("remove_combatant", {"combatant": who}),
            ("add_extras", {"kind": "bystander", "name": "Child"}),
            ("mark", {"combatant": who, rng.choice(["airborne", "rescued"]): coin}),
            ("gather", {"width_metres": 40, "height_metres": 30})
            if coin and fight["map"]
            else ("use_map", {"map": coin}),
            (
                "rule_next",
                {
                    "combatant": who,
                    "allow": coin,
                    "modifier": rng.randint(-2, 2),
                    "success": rng.choice([None, "half"]),
                },
            ),
            ("amend_action", {"action": action, "modifier": rng.randint(-2, 2)}),
            ("amend_action", {"action": action, "target": who, "opposed": coin, "defence_modifier": 1}),
            ("forget_rulings", {"character": character}),
            ("add_effect", {"target": who, "effect": rng.choice(view["table"]["effects"]), "kept": coin}),
            ("remove_effect", {"effect": min(fight["effects"], default="none")}),
            ("add_terrain", {"name": "Pit", "kind": rng.choice(TERRAIN), "rank": 2, "inside": [who]}),
            ("adjust_terrain", {"terrain": min(fight["terrain"], default="none"), "rank": rng.randint(0, 2)}),
            ("adjust_terrain", {"terrain": min(fight["terrain"], default="none"), "shape": wall}),
            ("add_objective", {"name": "Valve", "needed": 5}),
            *rng.sample(scenery_commands(rng, fight, who, character), 3),
            ("adjust_objective", {"objective": min(fight["objectives"], default="none"), "remove": coin}),
            (
                "change_settings",
                {"settings": {"reaction_grace_seconds": rng.choice([0, 4, None]), "bonus_after_halving": coin}},
            ),
            ("say", {"text": "Hello"}) if coin else ("show_entrance", {"combatant": who, "line": "Kneel."}),
            rng.choice(self.campaign_commands(view, character)),
            rng.choice(self.campaign_commands(view, character)),
            rng.choice(self.campaign_commands(view, character)),
            ("undo", {}),
            ("undo", {}),
            ("end_encounter", {"danger_remains": coin, "wounded": [who], "outcome": outcome}),
        ]
        commands += [
            ("reveal", {"combatants": [who], "visibility": rng.choice(["hidden", "masked", "energy", "revealed"])}),
            ("open_sheet", {"character": character, "open": coin}),
            ("allow_stress", {"character": character, "allowed": coin}),
            ("adjust", {"combatant": who, "unseen": coin}),
            ("add_combatant", {"character": character}),
            ("bin_character", {"character": character, "binned": coin}),
            (
                "empty_bin",
                {"characters": sorted(id_ for id_, each in view["characters"].items() if each.get("binned"))},
            ),
            ("lend_character", {"character": character, "seat": rng.choice([None, "one", "two"])}),
            ("add_combatant", {"character": character, "visibility": "hidden"}),
            (
                "edit_character",
                {
                    "character": character,
                    "sheet": random_sheet(rng, "Changed"),
                    "visibility": "hidden" if coin else None,
                },
            ),
            (
                "set_orders",
                {
                    "characters": [character],
                    "orders": {"defence": rng.choice(["block", "stay_up", "keep"]), "tokens": 2},
                },
            ),
        ]
        kind, fields = rng.choice(commands)
        return {"type": kind} | fields
