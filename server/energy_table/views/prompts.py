"""A prompt, with every answer priced."""

from collections.abc import Sequence
from typing import TypeVar

from energy_protocol.commands.answers import Sustain
from energy_protocol.offers import About, DefenceChoice, PromptView, Quote, VolleyChoice
from energy_protocol.refusals import Refused
from energy_table.rules import trying
from energy_table.rules.actions import attacking, in_advance
from energy_table.rules.mechanics import conditions, powers, theft, vigour
from energy_table.rules.model.pieces import Combatant, Prompt
from energy_table.rules.model.stack import Action, PendingAttack, Theft, Upkeep
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions, rounds, upkeep, volleys
from energy_table.rules.timing.defence_choices import PriceList
from energy_table.sums.strength import strength
from energy_table.values import replace
from energy_table.views import needs, quotes
from energy_table.views.viewpoint import Viewpoint, all_seen, seen

# Past this many combatants times targets, an interposition is priced for one target, since all cost the same.
MOST_PAIRS_PRICED = 120

_Choice = TypeVar("_Choice", DefenceChoice, VolleyChoice)


def prompt_views(state: State, viewpoint: Viewpoint, prompts: Sequence[Prompt], prices: PriceList) -> list[PromptView]:
    action = state.top
    if not prompts or not isinstance(action, Action):
        return [_between_actions(state, viewpoint, prompt) for prompt in prompts]
    about, window = _about_action(state, viewpoint, action), reactions.Window(state, action)
    crowd = len(all_seen(state, viewpoint, tuple(state.combatants)))
    views = [_reaction(window, prompt, about, prices, crowd) for prompt in prompts]
    for view in views:
        if (actor := state.combatants[view["actor"]]).copy and seen(state, viewpoint, actor.copy.of):
            _add_shared_wounds(state, actor, view)
    return views


def _add_shared_wounds(state: State, duplicate: Combatant, view: PromptView) -> None:
    """The choices are copied, because the price list gives the same ones to every defender in the same case."""

    def shared(choice: _Choice) -> _Choice:
        told = choice.copy()
        if lost := duplicate.vigour - choice["vigour"]:
            told["original_vigour"] = vigour.left_to_original(state, duplicate, lost)
        return told

    if "choices" in view:
        view["choices"] = [shared(each) for each in view["choices"]]
    if volley := view.get("volley"):
        volley["choices"] = [shared(each) for each in volley["choices"]]
    for stunt in view.get("stunts", ()):
        stunt["then"] = shared(stunt["then"])


def _bare(prompt: Prompt, about: About) -> PromptView:
    return {"id": prompt.id, "kind": prompt.kind, "actor": prompt.actor, "about": about, "blocks": prompt.blocks}


def _reaction(window: reactions.Window, prompt: Prompt, about: About, prices: PriceList, crowd: int) -> PromptView:
    view, actor, best = _bare(prompt, about), window.state.combatants[prompt.actor], None
    if prompt.kind == "defend":
        view["about"] = {**about, "target": actor.id}
        view["choices"], best = prices.of(window, actor)
        if committed := in_advance.committed(window.state, actor.id):
            view["committed"] = committed
            view["choices"] = [_going_on(window.state, actor, each, committed) for each in view["choices"]]
        if volley := volleys.offered(window, actor):
            view["volley"] = volley
    if can := window.assists(actor):
        view["can"] = can
        if prompt.kind == "assist" and prompt.delays and window.is_useful(actor, can):
            view["useful"] = True
    if prompt.blocks and "interpose" in can:
        targets = [target.id for target in window.can_stand_before(actor, window.exposed)]
        if len(targets) > 1 and crowd * len(targets) > MOST_PAIRS_PRICED:
            view["targets"], targets = targets, targets[:1]
        priced = [prices.of(window, actor, target) for target in targets]
        view["choices"], best = [choice for each in priced for choice in each.choices], priced[0].best
    if best and (stunts := prices.useful_stunts(window, actor, best)):
        view["stunts"] = stunts
    return view


def _going_on(state: State, actor: Combatant, choice: DefenceChoice, committed: int) -> DefenceChoice:
    if not choice["vigour"] or (left := choice["reserve"] - committed) < 0:
        return choice
    return {
        **choice,
        "then_left": left,
        "next_reserve": min(choice["next_reserve"], rounds.recovered(state, actor, left)),
    }


def _between_actions(state: State, viewpoint: Viewpoint, prompt: Prompt) -> PromptView:
    view, top = _bare(prompt, {}), state.top
    if isinstance(top, Theft):
        view["about"] = {"attacker": seen(state, viewpoint, top.action.actor), "target": top.victim, "effect": "steal"}
        view["powers"] = [
            {"id": p.id, "name": p.name, "category": p.category} for p in theft.stealable(state, top.victim)
        ]
    if not isinstance(top, Upkeep):
        return view
    actor = state.combatants[prompt.actor]
    if effect := state.effects.get(prompt.subject):
        view["about"] = {"effect": effect.kind, "label": effect.label, "target": seen(state, viewpoint, effect.target)}
        if upkeep.asks_distance(state, effect):
            view["near"] = effect.near
        if effect.hostile and conditions.is_invisible(state, actor):
            view["stay_unseen"] = attacking.STAY_INVISIBLE_PRICE
    view["quotes"] = _upkeep_quotes(state, prompt, save_bonus=False)
    power = upkeep.power_for(state, prompt)
    if power and powers.bonus(actor, power) > 0:
        view["saving_bonus"] = _upkeep_quotes(state, prompt, save_bonus=True)
        if needs.is_offensive(power) and not (effect and effect.hostile):
            view["burns_bonus"] = True
    if prompt.kind == "regenerate":  # Only whoever plays the actor gets its prompt, and they know its vigour.
        view["needed"] = max(0, vigour.most(state, actor) - actor.vigour)
        for offered in (view["quotes"], view.get("saving_bonus", [])):
            needs.mark(offered, needs.Need(view["needed"]))
    return view


def _upkeep_quotes(state: State, prompt: Prompt, *, save_bonus: bool) -> list[Quote]:
    draft = Sustain(type="sustain", actor=prompt.actor, prompt=prompt.id, tokens=0, save_bonus=save_bonus)
    asked_alone = replace(state, asking=replace(state.asking, prompts=(prompt,)))  # No trial need look for it.
    tried = quotes.trials(asked_alone, None, trying.amounts_of(state, draft))
    return [] if isinstance(tried, Refused) else quotes.flag_waste([trial.quote for trial in tried])


def _about_action(state: State, viewpoint: Viewpoint, action: Action) -> About:
    attacker, targets = seen(state, viewpoint, action.actor), all_seen(state, viewpoint, action.deed.targets)
    if not isinstance(action.deed, PendingAttack) or not (attacker or targets):
        return {"attacker": attacker}
    about: About = {
        "attacker": attacker,
        "target": next(iter(targets), None),
        "strength": strength(action.terms, state.table.settings),
        "nature": action.deed.nature,
        "effect": action.deed.effect,
    }
    if contested := state.effects.get(action.deed.contested or ""):
        about["label"] = contested.label
    if action.deed.scenery:
        about["label"] = action.deed.terrain
    return about
