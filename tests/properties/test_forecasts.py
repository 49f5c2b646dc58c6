"""Real damage is never under "certain" nor over "at worst", given what was shown.

From moments of the random fights, the rest is played out on a copy by those who want each promise broken.
"""

from collections import Counter
from itertools import count

from energy_protocol.commands.answers import Pass
from energy_table.rules import engine, flow, legal, trying
from energy_table.rules.actions import table as actions
from energy_table.rules.model.stack import Action, Turn
from energy_table.sums.orders import calm
from energy_table.tactics import answers
from energy_table.values import replace
from energy_table.views.previews import preview
from energy_table.views.table import Views
from tests.properties.fights import FIGHTS, moments
from tests.properties.simulation import GM, PLAYERS

MOST_MOVES = 200
PLAYOUTS = 3
_ids = map("copy{}".format, count()).__next__


def after(state, command):
    return engine.apply(state, None if isinstance(command, flow.GoOn) else state.seats[GM], command, 1e9, _ids).state


def as_shown(state, in_use=None):
    """Those who have not opened their sheets lose what they have not shown, which is the forecasts' one proviso.

    A lent NPC keeps the power `in_use`, a character and a power, which its player knows of.
    """
    characters = {}
    for id_, each in state.characters.items():
        shown = tuple(power for power in each.sheet.powers if each.has_shown(power.id) or (id_, power.id) == in_use)
        characters[id_] = replace(each, sheet=each.sheet.model_copy(update={"powers": shown}))
    settings = state.table.settings.model_copy(update={"reaction_grace_seconds": None})
    return replace(state, characters=characters, table=replace(state.table, settings=settings))


def without_scenery_to_come(state):
    """A forecast leaves out cues and consequences, because they are the GM's secrets."""
    return replace(state, objectives={}, encounter=replace(state.fight, cues=()))


def with_sheets_open(state, rng):
    opened = {
        id_: replace(each, sheet_open=each.kind == "npc" and rng.random() < 0.7)
        for id_, each in state.characters.items()
    }
    seen = {id_: replace(each, visibility="revealed") for id_, each in state.combatants.items()}
    return replace(state, characters=opened, combatants=seen)


def passing(state, prompt):
    return Pass(type="pass", prompt=prompt.id, actor=prompt.actor)


def best_for_the_target(state, rng, side, action_id):
    """The target's friends answer at random, leaning on the largest amounts. The attacker's side lets it happen."""
    for _ in range(MOST_MOVES):
        if all(getattr(frame, "id", None) != action_id for frame in state.fight.stack):
            return state
        top, prompts = state.top, state.asking.prompts
        if not isinstance(top, Turn) and not prompts:
            state = after(state, flow.GoOn(window=state.asking.window))
            continue
        prompt = rng.choice(prompts) if prompts else None
        actor = prompt.actor if prompt else top.actor
        if state.combatants[actor].side == side and prompt:
            state = after(state, passing(state, prompt))
            continue
        moves = [each for each in legal.legal_moves(state, state.seats[GM], actor) if each.type != "stunt" or prompt]
        if not prompt:
            moves = [each for each in moves if each.type in ("counter", "end_turn")]
        state = after(state, max(rng.sample(moves, min(len(moves), 12)), key=lambda move: getattr(move, "tokens", 0)))
    raise AssertionError("The attack never lands.")


def check_certain(state, rng, checked):
    actor = state.combatants[state.top.actor]
    seat = state.seats[state.player_of(actor) or GM]
    view, attack = Views(state).of(seat.id), actions.RULES["attack"]
    ways = [way for way in actions.ways(state, actor.id) if way.rule is attack and not way.refusal]
    drafts = [
        each for way in ways for each in trying.drafts(attack, trying.surroundings(state, seat, actor, way.power))
    ]
    drafts = [each for each in drafts if each.effect == "damage"]
    for draft in rng.sample(drafts, min(3, len(drafts))):
        quotes = [each for each in preview(state, seat, draft, view)["quotes"] if "certain" in each]
        if not quotes:
            continue
        shown, quote = state if seat.runs_the_game else as_shown(state, (actor.character, draft.power)), quotes[-1]
        begun = after(replace(shown, table=as_shown(state).table), draft.model_copy(update={"tokens": quote["tokens"]}))
        action_id = begun.top.id if isinstance(begun.top, Action) and begun.top.actor == actor.id else "over"
        for _ in range(PLAYOUTS):
            ended = best_for_the_target(begun, rng, actor.side, action_id).combatants.get(draft.target)
            lost = state.combatants[draft.target].vigour - (ended.vigour if ended else 0)
            assert lost >= quote["certain"], (draft, quote)
            checked["certain"] += quote["certain"] > 0
            checked["exactly certain"] += lost == quote["certain"] > 0


def foes_move(state, rng, hero_id, actor):
    """A foe mostly goes for the hero, and does not take minds with a power that is not made for it."""
    payers = actions.acting_now(state)
    actor = rng.choice([id_ for id_ in sorted(payers) if id_ != hero_id or payers[id_] != id_] or [actor])
    ways = [way for way in actions.ways(state, actor, payers[actor]) if not way.refusal]
    rng.shuffle(ways)
    ways.sort(key=lambda way: way.rule.verb not in ("attack", "charge") and rng.random() < 0.8)
    for rule, power, _ in ways[:4]:
        around = trying.surroundings(state, state.seats[GM], state.combatants[actor], power)
        drafts = list(trying.drafts(rule, around, payer=None if payers[actor] == actor else payers[actor]))
        drafts = [
            d for d in drafts if getattr(d, "effect", "") != "controlled" or (power and d.effect in power.effects)
        ]
        aimed = [
            each for each in drafts if getattr(each, "target", None) == hero_id and rule.verb in ("attack", "charge")
        ]
        if aimed and rng.random() < 0.9:
            drafts = [each for each in aimed if each.effect == "damage"] if rng.random() < 0.7 else aimed
        if drafts and (draft := rng.choice(drafts)) and getattr(draft, "effect", "") == "disarm":
            held = [
                each.id
                for each in state.character_of(state.combatants[draft.target]).sheet.powers
                if each.category == "def"
            ]
            draft = draft.model_copy(update={"steal": rng.choice(held or [None])})
        if drafts and (moves := list(legal.at_each_amount(state, state.seats[GM], draft))):
            return moves[-1] if rng.random() < 0.7 else rng.choice(moves)
    return None


def worst_for_the_hero(state, rng, hero_id):
    """The hero puts all into its defence at the first attack. Its friends do nothing."""
    number, hero = state.fight.round, state.combatants[hero_id]
    for _ in range(MOST_MOVES):
        top, prompts = state.top, state.asking.prompts
        if state.fight.round > number or top is None or hero_id not in state.combatants:
            break
        if isinstance(top, Turn):
            is_foe = state.combatants[top.actor].side not in (hero.side, "neutral")
            move = foes_move(state, rng, hero_id, top.actor) if is_foe and rng.random() < 0.85 else None
            command = move or next(
                m for m in legal.legal_moves(state, state.seats[GM], top.actor) if m.type == "end_turn"
            )
        elif prompt := next(
            (each for each in Views(state).prompts if each["actor"] == hero_id and each["kind"] == "defend"), None
        ):
            command = answers.pick(
                prompt, max(calm(prompt["choices"]), key=lambda each: (each["against"]["total"], -each["reserve"]))
            )
        elif prompts:
            prompt = prompts[0]
            is_foe = state.combatants[prompt.actor].side not in (hero.side, "neutral")
            own = legal.legal_moves(state, state.seats[GM], prompt.actor) if is_foe and prompt.kind != "defend" else ()
            command = rng.choice(
                [each for each in own if each.type in ("interrupt", "sustain")] or [passing(state, prompt)]
            )
        else:
            command = flow.GoOn(window=state.asking.window)
        state = after(state, command)
    return hero.vigour - state.combatants[hero_id].vigour


def check_worst(state, rng, checked):
    views = Views(state)
    for hero_id, hero in state.combatants.items():
        is_committed = isinstance(state.top, Action) and any(each.actor == hero_id for each in state.top.answers)
        if state.player_of(hero) not in PLAYERS or not state.is_hero(hero) or hero.out or hero.copy or is_committed:
            continue
        if all(each.side == "heroes" for each in state.combatants.values()):
            continue  # A table shows threats only once it has a foe.
        worst = views.of(state.player_of(hero))["threats"].get(hero_id, {"damage": 0})["damage"]
        playouts = 3 * PLAYOUTS if worst else PLAYOUTS  # Foes who play at random seldom do their very worst.
        for _ in range(playouts if worst < hero.vigour else 0):
            lost = worst_for_the_hero(without_scenery_to_come(as_shown(state)), rng, hero_id)
            assert lost <= worst
            checked["worst"] += 1
            checked["exactly the worst"] += lost == worst > 0


async def test_real_damage_is_within_the_forecasts(store):
    checked, step = Counter(), 0
    async for rng, simulation, _ in moments(store):
        step += 1
        if step % 5 or simulation.table.state.encounter is None:
            continue
        game = engine.Game.scratch(with_sheets_open(simulation.table.state, rng))
        flow.ask_again(game)
        if isinstance(game.state.top, Turn):
            check_certain(game.state, rng, checked)
        check_worst(game.state, rng, checked)
    print(checked)
    assert min(checked[each] for each in ("certain", "exactly certain", "worst", "exactly the worst")) >= FIGHTS, (
        checked
    )
