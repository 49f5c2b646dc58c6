"""The quick character: every attribute equals the rank, with half as many powers, and a +1 at an even rank."""

from itertools import cycle, islice

from energy_protocol.commands.table import Profile, QuickNpc
from energy_protocol.sheet import Power, Sheet

_POWERS = {
    power.id: power
    for power in (
        Power(id="blow", name="Heavy blow", category="off_c"),
        Power(id="shot", name="Shot", category="off_d"),
        Power(id="mind_lash", name="Mind lash", category="off_d", nature="mental"),
        Power(id="hex", name="Hex", category="off_d", nature="magic"),
        Power(id="armour", name="Armour", category="def", interposes=True),
        Power(id="dodge", name="Dodge", category="def"),
        Power(id="shield", name="Shield", category="def", interposes=True, extends=True),
        Power(id="mind_wall", name="Mind wall", category="def", opposes=("mental",)),
        Power(id="ward", name="Ward", category="def", opposes=("physical", "magic"), extends=True),
        Power(id="rush", name="Rush", category="mov"),
        Power(id="trick", name="Trick", category="sup"),
    )
}
_PROFILES: dict[Profile, tuple[str, ...]] = {
    "brawler": ("blow", "armour", "rush", "shot", "trick", "mind_wall", "dodge", "shield"),
    "shooter": ("shot", "dodge", "rush", "trick", "blow", "mind_wall", "armour", "shield"),
    "guard": ("shield", "blow", "shot", "rush", "mind_wall", "trick", "armour", "dodge"),
    "psychic": ("mind_lash", "dodge", "trick", "mind_wall", "rush", "shot", "shield", "blow"),
    "mystic": ("hex", "ward", "trick", "rush", "mind_wall", "blow", "mind_lash", "dodge"),
}


def quick_sheet(command: QuickNpc) -> Sheet:
    rank, profile = command.rank, _PROFILES[command.profile]
    powers = []
    for index, power_id in enumerate(islice(cycle(profile), (rank + 1) // 2)):
        power = _POWERS[power_id]
        changes = {
            "id": power_id if index < len(profile) else f"{power_id}_2",
            "name": command.power_names.get(power_id, power.name),
            "modifier": 1 if index == 0 and rank % 2 == 0 else 0,
        }
        powers.append(power.model_copy(update=changes))
    return Sheet(
        name=command.name,
        rank=rank,
        energy=rank,
        recovery=rank,
        vigour=rank,
        powers=(*powers,),
        emblem=command.emblem,
        face=command.face,
    )


def profile_of(sheet: Sheet) -> Profile | None:
    """Returns the profile that gives this sheet at its rank, names and notes aside. A sheet built by hand has none."""
    for profile in _PROFILES:
        command = QuickNpc.model_construct(type="quick_npc", name=sheet.name, rank=sheet.rank, profile=profile)
        if _build(quick_sheet(command)) == _build(sheet):
            return profile
    return None


def _build(sheet: Sheet) -> tuple[object, ...]:
    powers = (power.model_dump(exclude={"name", "notes"}) for power in sheet.powers)
    return sheet.energy, sheet.recovery, sheet.vigour, *powers
