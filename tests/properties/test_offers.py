"""Whatever is offered is accepted, and whatever is accepted is offered."""

from collections import Counter
from itertools import islice

from energy_table.rules import engine, legal, trying
from energy_table.rules.actions.table import RULES
from energy_table.rules.mechanics import powers
from energy_table.rules.model.pieces import NextActionRuling
from energy_table.values import replace
from energy_table.views.table import Views
from tests.properties.fights import FIGHTS, moments
from tests.properties.simulation import GM

ACCEPTED_WITH_ANY_POWER = {
    "attack": "A defence or a movement power attacks as bare hands do.",
    "area_attack": "A defence or a movement power attacks as bare hands do.",
    "guard": "Any other power guards as no power does.",
    "move": "A step uses no power, whichever is named, and the GM can allow a move with any.",
    **dict.fromkeys(
        ("heal", "give_energy", "become_immune", "vanish", "link", "arrange", "duplicate", "open_portal"),
        "Whether a power can do this is a question of fiction, which the GM settles with an undo.",
    ),
}
EFFECTS_ACCEPTED_WITH_ANY_POWER = {"steal", "slowed", "jinxed", "stumbling"}  # These too are fiction.
# An offer knows no target, so all the targets that there are may be wrong for one of these reasons.
ABOUT_THE_TARGET = {"too_far", "already_targeted", "target_out", "not_on_oneself", "area_spares"}
ABOUT_THE_TARGET |= {"needs_challenge", "needs_power", "too_late", "already_done"}  # The target is an objective.
TURN_MOVES = ("wait", "take_turn", "interrupt", "second_wind", "dismiss", "release")
MOST_TRIED = 40


def seat_and_view(table, actor):
    payer = table.views.of(GM)["offers"].get(actor, {}).get("payer", actor)
    hidden = table.state.combatants[actor].visibility == "hidden"
    seat = GM if hidden else table.state.player_of(table.state.combatants[payer]) or GM
    return table.state.seats[seat], table.views.of(seat)


def refusals(state, seat, rule, actor, payer, power):
    """Returns the reasons for which the verb's candidates are refused, or None if one of them is accepted."""
    found = set()
    drafts = list(trying.drafts(rule, trying.surroundings(state, seat, actor, power), payer=payer))
    for draft in sorted(drafts, key=lambda each: getattr(each, "effect", "damage") != "damage")[:MOST_TRIED]:
        for command in trying.amounts_of(state, draft):
            if (refusal := trying.refusal_of(state, seat, command)) is None:
                return None
            if refusal["code"] != "not_enough_energy":
                break
        # The other effects have a check of their own, and an offer to move promises no passenger.
        if getattr(draft, "effect", "damage") == "damage" and not getattr(draft, "carry", ()):
            found.add(refusal["details"]["reason"])
    return found


def check_verbs(state, seat, actor, offer, checked):
    offered = {(verb, None) for verb in offer.get("verbs", ())}
    offered |= {(verb, power["id"]) for power in offer.get("powers", ()) for verb in power["verbs"]}
    for power_id in (None, *dict.fromkeys(power.id for power in powers.usable(state, actor))):
        forms = powers.forms(state, actor, power_id) if power_id else [None]
        for verb, rule in RULES.items():
            if power_id is None and rule.command.model_fields["power"].is_required():
                continue
            reasons = refusals(state, seat, rule, actor, offer.get("payer"), next(filter(rule.fits, forms), forms[0]))
            if (verb, power_id) in offered:
                has_a_toll = state.terrain or actor.covers  # Terrain, and an ally not yet covered, add to a price.
                excuses = ABOUT_THE_TARGET | ({"not_enough_energy", "at_least"} if has_a_toll else set())
                assert reasons is None or reasons <= excuses, (verb, power_id)
                checked[verb] += reasons is None
            elif reasons is None:
                assert verb in ACCEPTED_WITH_ANY_POWER, (verb, power_id)
                assert not any(map(rule.fits, forms)) or (verb == "move" and power_id), (verb, power_id)
                checked[f"unoffered {verb}"] += 1


def check_with_anything_allowed(state, seat, actor, checked):
    """The GM's ruling changes most offers, and random play seldom gives it to the one who acts."""
    actor = replace(actor, leeway=NextActionRuling(allow=True))
    state = replace(state, combatants={**state.combatants, actor.id: actor})
    check_verbs(state, seat, actor, Views(state).of(seat.id)["offers"][actor.id], checked)


def check_effects(state, seat, actor, view, offer, checked):
    """Only a power that is made for an unusual effect offers it."""
    attack, unusual = (
        RULES["attack"],
        [name for name, each in view["table"]["attack_effects"].items() if not each["usual"]],
    )
    for power in (each for each in offer.get("powers", ()) if "attack" in each["verbs"] and not actor.leeway):
        around = trying.surroundings(state, seat, actor, powers.named(state, actor, power["id"]))
        for draft in islice(trying.drafts(attack, around, payer=offer.get("payer")), 1):
            for name in set(unusual) - set(power.get("effects", ())):
                trial = draft.model_copy(update={"effect": name, "to": actor.at})
                if next(legal.at_each_amount(state, seat, trial), None):
                    assert name in EFFECTS_ACCEPTED_WITH_ANY_POWER, (name, power)
                    checked[f"unoffered {name}"] += 1


def helps_the_hidden(state, move):
    """Someone who is seen is not offered to help someone hidden, because the offer would give them away."""
    helped = getattr(move, "allies", None) or [getattr(move, "target", None) or move.actor]
    return state.combatants[move.actor].visibility != "hidden" == state.combatants[helped[0]].visibility


def check_the_rest(state, seat, actor, view, checked):
    moves = list(legal.legal_moves(state, seat, actor.id))
    types, offer = {move.type for move in moves}, view["offers"].get(actor.id, {})
    assert {each for each in TURN_MOVES if each in types} == {each for each in TURN_MOVES if offer.get(each)}
    assert ("end_turn" in types) == bool(offer.get("act") and "led_by" not in offer)
    assert "stunt" in types or not offer.get("stunt")
    for prompt in (each for each in view["prompts"] if each["actor"] == actor.id):
        helps = {move.type for move in moves if getattr(move, "prompt", None) and not helps_the_hidden(state, move)}
        assert {"interpose", "extend_defence"} & helps == {"interpose", "extend_defence"} & set(prompt.get("can", ()))
        own = [move for move in moves if move.type in ("sustain", "take_power") and move.prompt == prompt["id"]]
        listed = [each["tokens"] for each in prompt.get("quotes", ())] + [
            each["id"] for each in prompt.get("powers", ())
        ]
        assert [move.tokens if move.type == "sustain" else move.power for move in own] == listed
        checked[prompt["kind"]] += 1
    return moves


async def test_offers_and_rules_agree_both_ways(store):
    checked, step = Counter(), 0
    async for rng, simulation, _ in moments(store):
        table, step = simulation.table, step + 1
        state, everyone = table.state, table.views.of(GM)
        if step % 4 or not state.combatants:
            continue
        busy = sorted({*everyone["offers"], *(prompt["actor"] for prompt in everyone["prompts"])})
        actor = state.combatants[rng.choice(busy if busy and step % 20 else sorted(state.combatants))]
        seat, view = seat_and_view(table, actor.id)
        offer = view["offers"].get(actor.id, {})
        # Someone who is tied takes the turn by acting, or by its duplicate's doing so.
        # An extension in answer is checked with its prompt.
        if not everyone["offers"].get(actor.leader, {}).get("take_turn") and not state.asking.window:
            check_verbs(state, seat, actor, offer, checked)
            check_effects(state, seat, actor, view, offer, checked)
            if offer.get("act") and step % 32 == 0:
                check_with_anything_allowed(state, seat, actor, checked)
        if step % 8 == 0 or not offer.get("act"):
            moves = check_the_rest(state, seat, actor, view, checked)
            for move in rng.sample(moves, min(3, len(moves))):
                engine.apply(state, seat, move, 0, map(str, range(10_000)).__next__)
    print(checked)
    assert all(checked[verb] for verb in RULES), checked
    exceptions = (*ACCEPTED_WITH_ANY_POWER, *EFFECTS_ACCEPTED_WITH_ANY_POWER)
    assert all(checked[f"unoffered {each}"] for each in exceptions), "An exception is no longer needed."
    assert min(checked["attack"], checked["defend"], checked["assist"]) >= FIGHTS, checked
