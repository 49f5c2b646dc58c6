"""Changing a sheet. The GM may do anything. A player keeps to the budgets, and once the hero is in play only adds."""

from energy_protocol.commands.table import EditCharacter
from energy_protocol.events import Grew
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import MAX_SKILL, Gain, Power, Problem, Record, Sheet
from energy_table.rules.characters import budget, record
from energy_table.rules.model import merging
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.table import permissions
from energy_table.values import replace

_FREE_TO_CHANGE = ("name", "emblem", "face", "complications", "outlets", "identity")


def edit_character(game: Game, command: EditCharacter) -> None:
    old = game.state.characters[command.character]
    permissions.require_owner(game.seat, old)
    given = {name: value for name, value in command.sheet if value is not None}
    if "face" in command.sheet.model_fields_set and command.base and command.base.sheet.face:
        given["face"] = command.sheet.face
    if command.base is None:
        sheet = old.sheet.model_copy(update=given)
    else:
        sheet = merging.merged_model(command.base.sheet, command.sheet, old.sheet, given.keys())
        for name in ("notes", "alias"):
            merging.require_no_clash(name, getattr(command.base, name), getattr(command, name), getattr(old, name))
    character = replace(
        old,
        sheet=sheet,
        count=command.count if command.count and old.kind != "hero" else old.count,
        alias=old.alias if command.alias is None or old.kind == "hero" else command.alias,
        notes=old.notes if command.notes is None else command.notes,
        attendance=command.attendance or old.attendance,
        visibility=command.visibility if command.visibility and old.kind == "npc" else old.visibility,
    )
    if sheet.model_copy(update={name: getattr(old.sheet, name) for name in _FREE_TO_CHANGE}) != old.sheet:
        character = _rebuilt(game, old, character)
    record.update(game, character)


def _rebuilt(game: Game, old: Character, character: Character) -> Character:
    in_play = record.has_been_played(old)
    if game.by_player and game.state.is_fighting(old):
        raise Refused(Reason.SHEET_IN_FIGHT)
    if game.by_player and in_play:
        _require_only_growth(old.sheet, character.sheet)
    if character.sheet.rank != old.sheet.rank:
        character = replace(character, starting_rank=None, points_in_rank=budget.points_in_new_rank(old))
    elif in_play:
        character = replace(character, starting_rank=old.starting_rank or old.sheet.rank)
        rank = budget.earned_rank(character.sheet, character)
        character = replace(character, sheet=character.sheet.model_copy(update={"rank": rank}))
    if game.by_player:
        require_legal(game, character.sheet, character, old.sheet)
    if in_play:
        _tell_of_growth(game, old, character.sheet)
    return character


def _tell_of_growth(game: Game, old: Character, sheet: Sheet) -> None:
    """A trait's name is all that says what it applies to, so the GM is told when a player changes it."""
    event: Grew = {"type": "grew", "name": sheet.name, "gains": _gains(old.sheet, sheet)}
    if event["gains"]:
        record.note_growth(game, old.id, event["gains"])
    if game.by_player and (renamed := _renamed_traits(old.sheet, sheet)):
        event["renamed"] = renamed
    if event["gains"] or "renamed" in event:
        game.tell(event)


def _renamed_traits(old: Sheet, new: Sheet) -> list[tuple[str, str]]:
    before = {trait.id: trait.name for trait in old.traits}
    return [(before[trait.id], trait.name) for trait in new.traits if before.get(trait.id, trait.name) != trait.name]


def require_legal(game: Game, sheet: Sheet, past: budget.Past, old: Sheet | None = None) -> None:
    """What the GM has already allowed stays allowed, as long as it is made no worse."""
    problems = [p for p in budget.check(sheet, past)["problems"] if not (old and _is_no_worse(p, old, sheet, past))]
    if isinstance(past, Record):
        problems += budget.unearned(sheet, past)
    if old is None or sheet.rank > old.rank:
        if (past.starting_rank or sheet.rank) > game.settings.hero_rank and not (old and past.starting_rank):
            problems.append({"code": "rank_above_table", "field": "rank"})
        if sheet.rank > (game.settings.rank_cap or sheet.rank):
            problems.append({"code": "rank_above_cap", "field": "rank"})
    if problems:
        raise Refused(Reason.ILLEGAL_SHEET, problems=problems)


def _is_no_worse(problem: Problem, old: Sheet, new: Sheet, past: budget.Past) -> bool:
    def excess(sheet: Sheet) -> int:
        if problem["code"] == "recovery_above_energy":
            return sheet.recovery - sheet.energy
        if problem["code"] == "skill_above_five":
            return sum(max(0, rank - MAX_SKILL) for rank in sheet.skills.values())
        points = (budget.hero_points if problem["code"] == "over_hero_budget" else budget.skill_points)(sheet, past)
        return points["spent"] - points["budget"]

    return excess(new) <= excess(old)


def _scores(sheet: Sheet) -> dict[tuple[str, str], tuple[str | None, int]]:
    """Returns everything that points buy, with its name where it has one."""
    scores: dict[tuple[str, str], tuple[str | None, int]] = {}
    scores |= {(name, ""): (None, getattr(sheet, name)) for name in ("energy", "recovery", "vigour", "rank")}
    scores |= {("power", power.id): (power.name, power.modifier) for power in sheet.powers}
    scores |= {(skill, ""): (None, rank) for skill, rank in sheet.skills.items() if rank}
    return scores | {("trait", trait.id): (trait.name, trait.bonus) for trait in sheet.traits}


def _gains(old: Sheet, new: Sheet) -> list[Gain]:
    before = {key: score for key, (_, score) in _scores(old).items()}
    return [
        Gain(what=key[0], name=name, before=before.get(key), after=score)
        for key, (name, score) in _scores(new).items()
        if before.get(key) != score
    ]


def _require_only_growth(old: Sheet, new: Sheet) -> None:
    after = _scores(new)
    for key, (name, score) in _scores(old).items():
        if key not in after or after[key][1] < score:
            raise Refused(Reason.ONLY_GROWTH, field=name or key[0])
    for fixed in ("rank", "maturity", "lifestyle"):
        if getattr(old, fixed) != getattr(new, fixed):
            raise Refused(Reason.ONLY_GROWTH, field=fixed)
    powers, traits = {power.id: power for power in new.powers}, {trait.id: trait for trait in new.traits}
    for power in old.powers:
        if powers[power.id].category != power.category:
            raise Refused(Reason.ONLY_GROWTH, field=power.name)
        if _scope(powers[power.id]) != _scope(power):
            raise Refused(Reason.ONLY_GM_ALTERS, field=power.name)
    for trait in old.traits:
        if traits[trait.id].peculiarity != trait.peculiarity:
            raise Refused(Reason.ONLY_GM_ALTERS, field=trait.name)


def _scope(power: Power) -> dict[str, object]:
    """Returns the fields that say what a power can do. They are agreed with the GM, and points cannot change them."""
    scope = (each for each in power if each[0] not in ("name", "notes", "modifier"))
    return {name: set(value) if isinstance(value, tuple) else value for name, value in scope}
