"""The answers to an attack, each with its price and its result."""

from typing import NamedTuple

from energy_protocol.base import AnswerKind, Point
from energy_protocol.offers import DefenceAnswer, DefenceChoice, StuntChoice
from energy_protocol.settings import Settings
from energy_protocol.sheet import Power
from energy_table.rules.actions import attack_effects
from energy_table.rules.characters import states
from energy_table.rules.mechanics import defence, powers
from energy_table.rules.mechanics.defence import Footing, Stance
from energy_table.rules.model.characters import Character
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Answer, PendingAttack
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions, rounds
from energy_table.sums import attack as attack_sums
from energy_table.values import replace


class Case(NamedTuple):
    """This is all that a list of choices depends on. It names no defender, so the members of a group have the same."""

    settings: Settings
    attack: PendingAttack
    force: int
    protects: str | None
    footing: Footing
    cover: int
    power: Power | None
    bonus: int
    reserve: int
    vigour: int
    recovery: tuple[int, int]
    energy_if_stressed: int | None
    lifted_from: Point | None


class Priced(NamedTuple):
    """There is a choice for every amount: first plain, then with determination, then with the reinforcement saved.

    The `best` takes no stress.
    """

    choices: list[DefenceChoice]
    best: DefenceChoice | None


class PriceList:
    """It prices each case once, and takes over from an `earlier` list the cases that come up again."""

    __slots__ = ("_cases", "_earlier")

    def __init__(self, earlier: "PriceList | None" = None) -> None:
        self._cases: dict[Case, Priced] = {}
        self._earlier = earlier._cases if earlier else {}

    def of(self, window: reactions.Window, actor: Combatant, protects: str | None = None) -> Priced:
        case = case_of(window, actor, protects)
        if (priced := self._cases.get(case)) is None:
            priced = self._cases[case] = self._earlier.get(case) or _priced(case)
        return priced

    def useful_stunts(self, window: reactions.Window, actor: Combatant, usual: DefenceChoice) -> list[StuntChoice]:
        """Returns the powers that, as a defence, would do better against this attack than the `usual` best answer."""
        if not states.can_take_stress(window.state.character_of(actor)):
            return []
        usable, is_halved = powers.usable(window.state, actor), "halves" in usual["against"]["own"]
        defences = {power.id for power in usable if power.category == "def"}
        found: list[StuntChoice] = []
        for power in {power.id: power for power in usable if power.id not in defences}.values():
            if is_halved or (powers.bonus(actor, power) > 0 and not usual["blocked"]):
                with_stunt = replace(actor, stunts=(*actor.stunts, (power.id, "def")))
                best = self.of(window, with_stunt, usual["answer"].get("target")).best
                if best and _merit(best) > _merit(usual):
                    found.append({"power": power.id, "name": power.name, "then": best})
        return found


def case_of(window: reactions.Window, actor: Combatant, protects: str | None = None) -> Case:
    state, attack = window.state, defence.attack_of(window.action)
    stance = Stance(state, window.action, actor, "target" if protects is None else "interposer")
    power = powers.best(actor, stance.fitting)
    if power and power.category == "sup" and powers.bonus(actor, power) <= 0:
        power = None
    return Case(
        state.table.settings,
        replace(attack, targets=()),
        window.force,
        protects,
        stance.footing,
        window.cover_of(actor, as_known=state.is_hero(actor) or state.player_of(actor) is not None),
        power,
        powers.bonus(actor, power),
        actor.reserve,
        actor.vigour,
        rounds.recovery(state, actor),
        _energy_if_stressed(state.character_of(actor)),
        actor.at if attack.to else None,
    )


def _energy_if_stressed(character: Character) -> int | None:
    """Returns None if the character can take no stress."""
    if not states.can_take_stress(character):
        return None
    return states.energy(replace(character, stress=character.stress + 1))


def best_within(case: Case, tokens: int | None) -> DefenceChoice:
    """Returns the best of a target's answers that spend no more than these tokens, and no stress. None is a pass."""
    passing, *paying = _amounts(case, case.bonus)
    affordable = (answer for answer in paying if tokens is not None and answer.tokens <= tokens)
    return max((_choice(case, answer) for answer in (passing, *affordable)), key=_merit)


def as_answer(state: State, target: Combatant, choice: DefenceChoice) -> Answer:
    """Returns a target's choice, which spends no stress and saves no reinforcement, as the answer to record."""
    chosen = choice["answer"]
    if chosen["type"] == "pass":
        return Answer(target.id, "pass")
    power = powers.named(state, target, chosen.get("power"), "def")
    return Answer(target.id, "defend", chosen["tokens"], powers.bonus(target, power), power)


def _priced(case: Case) -> Priced:
    answers = _amounts(case, case.bonus)
    plain = [_choice(case, answer) for answer in answers]
    _label(plain)
    extra: list[DefenceChoice] = []
    if plain and case.footing.halves and case.energy_if_stressed:
        determined = (replace(answer, kind=_kind(case), determination=True) for answer in answers)
        extra = [_choice(case, each) for each in determined if each.tokens + each.bonus + case.footing.standing > 0]
        best = next((each for each in extra if each["blocked"]), extra[-1] if extra else None)
        if best and (best["blocked"] or attack_effects.of(case.attack.effect).hurts) and not plain[0]["blocked"]:
            best["label"] = "determination"
    if case.bonus > 0:
        extra += [_choice(case, answer, save=True) for answer in _amounts(case, 0) if answer.tokens]
    return Priced(plain + extra, _best(plain + extra))


def _choice(case: Case, answer: Answer, *, save: bool = False) -> DefenceChoice:
    against = case.footing.worth(answer, case.cover, case.settings)
    margin, left = attack_sums.margin(case.force, against["total"]), case.reserve - answer.tokens
    damage = attack_effects.damage(case.attack, case.lifted_from, margin)
    recovered = rounds.with_recovery(left, case.recovery)
    if answer.determination and case.recovery[0] and case.energy_if_stressed:
        recovered = min(recovered, case.energy_if_stressed)
    return {
        "answer": _as_command(answer, case.protects, save),
        "against": against,
        "blocked": not margin,
        "damage": damage,
        "vigour": max(0, case.vigour - damage),
        "reserve": left,
        "next_reserve": recovered,
    }


def _merit(choice: DefenceChoice) -> tuple[bool, int, int]:
    return choice["blocked"], choice["vigour"], choice["reserve"]


def _best(choices: list[DefenceChoice]) -> DefenceChoice | None:
    return max((each for each in choices if not each["answer"].get("determination")), key=_merit, default=None)


def _kind(case: Case) -> AnswerKind:
    return "defend" if case.protects is None else "interpose"


def _amounts(case: Case, bonus: int) -> list[Answer]:
    kind = _kind(case)
    amounts = [Answer("", kind, tokens, bonus, case.power) for tokens in range(max(0, 1 - bonus), case.reserve + 1)]
    if case.protects is None:
        return [Answer("", "pass"), *amounts]
    return [Answer("", "interpose"), *amounts] if case.footing.standing and bonus <= 0 else amounts


def _as_command(answer: Answer, protects: str | None, save: bool) -> DefenceAnswer:
    if answer.kind == "pass":
        return {"type": "pass"}
    command: DefenceAnswer = {"type": "defend" if protects is None else "interpose", "tokens": answer.tokens}
    if protects is not None:
        command["target"] = protects
    if answer.power:
        command["power"] = answer.power.id
    if answer.determination:
        command["determination"] = True
    if save:
        command["save_bonus"] = True
    return command


def _label(choices: list[DefenceChoice]) -> None:
    """Labels the cheapest block, the best choice that does not block, and the choice to spend nothing."""
    if not choices:
        return
    block = next((choice for choice in choices if choice["blocked"]), None)
    if block:
        block["label"] = "block"
    partial = max((c for c in choices if not c["blocked"]), key=lambda choice: choice["vigour"], default=None)
    if partial:
        partial["label"] = "partial"
    if choices[0]["answer"]["type"] == "pass" and choices[0] is not block:
        choices[0]["label"] = "take"
