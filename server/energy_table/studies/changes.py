"""An adjustment makes a prepared encounter a little harder or easier, as an ordinary command and its reverse."""

from collections.abc import Iterator, Sequence, Set
from typing import Literal, NamedTuple, TypeVar

from energy_protocol.commands.plans import Part, Plan, PlannedCue, PlannedObjective, SavePlan
from energy_protocol.commands.table import CharacterBase, EditCharacter, QuickNpc
from energy_protocol.sheet import Sheet, SheetChanges
from energy_protocol.studies import PlanChange
from energy_table.rules.characters import quick
from energy_table.rules.gm import prepared
from energy_table.rules.model.characters import Character
from energy_table.rules.model.sides import is_hostile
from energy_table.rules.model.state import State

MINIONS, RANKS, ROUNDS = (1, 2, 3, 4), (1, 2), (1, 2)
HIGHEST = 30  # The protocol allows no higher count or quick rank, and a rehearsal plays no more rounds.
WEIGHT_OF_A_RANK, WEIGHT_OF_A_ROUND, WEIGHT_OF_A_DEADLINE = 1.5, 0.3, 3
_Item = TypeVar("_Item", Part, PlannedCue, PlannedObjective)


class Adjustment(NamedTuple):
    """Adjustments with the same `subject` differ only in size. `weight` guesses that size, in ranks of opposition."""

    subject: tuple[object, ...]
    weight: float
    told: PlanChange
    apply: SavePlan | EditCharacter
    revert: SavePlan | EditCharacter


def used_elsewhere(state: State, plan: str) -> set[str]:
    """This returns the characters whose sheets matter to another plan, to the running fight or to the map."""
    parts = [part for each in state.plans.values() if each.id != plan for part in each.content.cast]
    parts += state.encounter.waves if state.encounter else ()
    present = {each.character for each in state.combatants.values()} | {each.character for each in state.pawns.values()}
    return present | {part.character for part in parts}


class Adjustments:
    """`sign` is 1 for the changes that make the encounter harder, and -1 for those that make it easier."""

    def __init__(self, state: State, plan: str, heroes: int, sign: int) -> None:
        content = state.plans[plan].content
        lists = {"cast": _keyed(content.cast), "cues": _keyed(content.cues), "objectives": _keyed(content.objectives)}
        self._id, self._plan, self._sign = plan, content.model_copy(update=lists), sign
        self._characters = state.characters
        coming = prepared.sized_for(self._plan, heroes).cast
        hostile = (part for part in coming if is_hostile(part.side))
        self._foes = [part for part in hostile if not state.characters[part.character].binned]

    def all(self, used_elsewhere: Set[str], power_names: dict[str, str]) -> Iterator[Adjustment]:
        for id_ in dict.fromkeys(part.character for part in self._foes):
            character, parts = self._characters[id_], [part for part in self._foes if part.character == id_]
            yield from self._counts(character, parts)
            if id_ not in used_elsewhere and all(part in parts for part in self._plan.cast if part.character == id_):
                yield from self._ranks(character, parts, power_names)
            yield from self._waves(character, parts)
        yield from self._cued_waves()
        yield from self._deadlines()

    def _counts(self, character: Character, parts: list[Part]) -> Iterator[Adjustment]:
        """A minion is one of several, or has at most half its leader's rank. A part that a cue names never goes."""
        count, rank = sum(part.count for part in parts), character.sheet.rank
        top = max(self._characters[part.character].sheet.rank for part in self._foes)
        if count == 1 and character.count == 1 and 2 * rank > top:
            return
        parts, named = sorted(parts, key=lambda part: (part.cue is not None, part.round)), _named_parts(self._plan)
        for step in MINIONS:
            counts = {part.key: part.count for part in parts}
            for _ in range(step):
                if self._sign > 0:
                    counts[parts[0].key] += 1
                elif spare := [key for key, left in counts.items() if left > (key in named)]:
                    counts[spare[-1]] -= 1
            after = sum(counts.values())
            others = sum(part.count for part in self._foes) - count
            if abs(after - count) == step and after + others and max(counts.values()) <= HIGHEST:
                cast = (_with(part, count=counts.get(part.key, part.count)) for part in self._plan.cast)
                told = _told("count", character.sheet.name, count, after)
                yield self._saving(("count", character.id), step * rank, told, cast=[it for it in cast if it.count])

    def _ranks(self, character: Character, parts: list[Part], power_names: dict[str, str]) -> Iterator[Adjustment]:
        """Only a quick NPC's sheet follows from its rank. The powers that it keeps also keep their names and notes."""
        old, profile = character.sheet, quick.profile_of(character.sheet)
        kept = {power.id: power for power in old.powers}
        for rank in (old.rank + self._sign * step for step in RANKS):
            if profile and 1 <= rank <= HIGHEST:
                asked = QuickNpc(type="quick_npc", name=old.name, rank=rank, profile=profile, power_names=power_names)
                new = quick.quick_sheet(asked)
                powers = (kept.get(it.id, it).model_copy(update={"modifier": it.modifier}) for it in new.powers)
                new = new.model_copy(update={"powers": tuple(powers)})
                weight = WEIGHT_OF_A_RANK * abs(rank - old.rank) * sum(part.count for part in parts)
                commands = _editing(character.id, old, new), _editing(character.id, new, old)
                yield Adjustment(("rank", character.id), weight, _told("rank", old.name, old.rank, rank), *commands)

    def _waves(self, character: Character, parts: list[Part]) -> Iterator[Adjustment]:
        for round_ in sorted({part.round for part in parts if part.round > 1 and part.cue is None}):
            wave = [part for part in parts if part.round == round_ and part.cue is None]
            for after in self._other_rounds(round_):
                cast = [_with(part, round=after) if part in wave else part for part in self._plan.cast]
                weight = self._weight_of_a_wave(wave) * abs(after - round_)
                told = _told("wave", character.sheet.name, round_, after)
                yield self._saving(("wave", character.id, round_), weight, told, cast=cast)

    def _cued_waves(self) -> Iterator[Adjustment]:
        """A cue that also attacks is more than a wave, and is left alone."""
        for cue in self._plan.cues:
            wave = [part for part in self._foes if part.cue == cue.key]
            if wave and cue.round and not cue.attack:
                for after in self._other_rounds(cue.round):
                    cues = [_with(each, round=after) if each is cue else each for each in self._plan.cues]
                    weight = self._weight_of_a_wave(wave) * abs(after - cue.round)
                    told = _told("wave", self._characters[wave[0].character].sheet.name, cue.round, after)
                    yield self._saving(("cue", cue.key), weight, told, cues=cues)

    def _deadlines(self) -> Iterator[Adjustment]:
        for objective in self._plan.objectives:
            if last := objective.deadline_round:
                is_fatal = objective.consequence is not None and objective.consequence.defeat
                for after in self._other_rounds(last):
                    moved = [_with(it, deadline_round=after) if it is objective else it for it in self._plan.objectives]
                    weight = (WEIGHT_OF_A_DEADLINE if is_fatal else 1) * abs(after - last)
                    told = _told("deadline", objective.name, last, after)
                    yield self._saving(("deadline", objective.key), weight, told, objectives=moved)

    def _other_rounds(self, round_: int) -> list[int]:
        return [after for step in ROUNDS if 1 <= (after := round_ - self._sign * step) <= HIGHEST]

    def _weight_of_a_wave(self, wave: list[Part]) -> float:
        return WEIGHT_OF_A_ROUND * sum(ranks for _, ranks in prepared.ranks_of(self._characters, wave))

    def _saving(
        self, subject: tuple[object, ...], weight: float, told: PlanChange, **lists: Sequence[object]
    ) -> Adjustment:
        """Each command has a `base`, so that it merges with another editor's work, or is refused if they clash."""
        old = Plan.model_validate({"name": self._plan.name} | {name: getattr(self._plan, name) for name in lists})
        new = old.model_copy(update={name: tuple(items) for name, items in lists.items()})
        apply, revert = (
            SavePlan(type="save_plan", plan=self._id, base=a, content=b) for a, b in ((old, new), (new, old))
        )
        return Adjustment(subject, weight, told, apply, revert)


def _keyed(items: Sequence[_Item]) -> tuple[_Item, ...]:
    """Release 0.1.0 stored no keys, and `save_plan` knows such an item by its position."""
    return tuple(_with(item, key=item.key or str(position)) for position, item in enumerate(items))


def _with(item: _Item, **fields: object) -> _Item:
    return item.model_copy(update=fields)


def _told(kind: Literal["count", "rank", "wave", "deadline"], name: str, before: int, after: int) -> PlanChange:
    return {"kind": kind, "name": name, "before": before, "after": after}


def _named_parts(plan: Plan) -> set[str]:
    named = [whom for cue in plan.cues for whom in (cue.falls, cue.attack)]
    named += [each.consequence.attack for each in plan.objectives if each.consequence]
    return {key for whom in named if whom for key in whom.parts}


def _editing(character: str, old: Sheet, new: Sheet) -> EditCharacter:
    fields = ("rank", "energy", "recovery", "vigour", "powers")
    base, sheet = (SheetChanges(**{name: getattr(each, name) for name in fields}) for each in (old, new))
    return EditCharacter(type="edit_character", character=character, sheet=sheet, base=CharacterBase(sheet=base))
