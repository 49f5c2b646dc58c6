"""Characters: heroes for everyone, and an NPC for the players only while they see it in a fight."""

from energy_protocol.sheet import SheetCheck
from energy_protocol.view import CharacterView, Experience, RecordView
from energy_table.rules.campaign import challenges, experience, health, money
from energy_table.rules.characters import budget, identity, record, states
from energy_table.rules.model.characters import Character
from energy_table.rules.model.state import State
from energy_table.values import replace
from energy_table.views.viewpoint import Viewpoint


def characters(
    state: State, viewpoint: Viewpoint, earlier: State | None, shown: dict[str, CharacterView]
) -> dict[str, CharacterView]:
    """`shown` is this view of the `earlier` state.

    It is reused, so that a command in a fight need not read the roster.
    """
    was = earlier.characters if earlier else {}
    same_roster = state.characters is was
    if same_roster and (viewpoint == "gm" or (earlier and state.combatants is earlier.combatants)):
        return shown
    visible = {c.character for c in state.combatants.values() if c.visibility != "hidden"}
    if (
        same_roster
        and earlier
        and visible == {c.character for c in earlier.combatants.values() if c.visibility != "hidden"}
    ):
        return shown
    views = {}
    for id_, character in state.characters.items():
        always = viewpoint == "gm" or (character.kind == "hero" and not character.binned)
        if always or id_ in visible:
            unchanged = was.get(id_) is character and id_ in shown
            views[id_] = shown[id_] if unchanged else _whole(viewpoint, character) if always else _as_met(character)
    return views


def private(characters: dict[str, Character]) -> dict[str, dict[str, CharacterView]]:
    """Returns each seat's private views.

    An owner reads a hero's notes and secret identity. A borrower reads an NPC's sheet under its public name, without
    either.
    """
    by_seat: dict[str, dict[str, CharacterView]] = {}
    for id_, character in characters.items():
        if character.binned:
            continue
        if character.seat and (character.notes or identity.is_secret(character.sheet)):
            own: CharacterView = {**_whole("player", character), "sheet": character.sheet, "notes": character.notes}
            by_seat.setdefault(character.seat, {})[id_] = own
        if character.lent_to and character.kind != "hero":
            disguised = replace(character, sheet=character.sheet.model_copy(update={"name": character.public_name}))
            by_seat.setdefault(character.lent_to, {})[id_] = _whole("player", disguised)
    return by_seat


def _as_met(character: Character) -> CharacterView:
    known = [power for id_ in character.known_powers for power in character.sheet.powers if power.id == id_]
    if character.sheet_open:
        known = list(character.sheet.powers)
    view: CharacterView = {
        "name": character.public_name,
        "kind": character.kind,
        "emblem": character.sheet.emblem,
        "portrait": character.portrait,
        "stress": None,
        "states": [],
        "savings": None,
        "known_powers": [{"id": p.id, "name": p.name, "category": p.category, "nature": p.nature} for p in known],
    }
    if character.sheet.face:
        view["face"] = character.sheet.face
    if character.sheet_open:
        view["sheet_open"] = True
    if character.lent_to:
        view["lent_to"] = character.lent_to
    return view


def _whole(viewpoint: Viewpoint, character: Character) -> CharacterView:
    view, checked = _as_met(character), budget.check(character.sheet, character)
    view |= {
        "name": character.sheet.name,
        "stress": character.stress,
        "states": states.states(character),
        "savings": character.savings,
        "seat": character.seat,
        "sheet": character.sheet if viewpoint == "gm" else identity.masked(character.sheet),
        "problems": checked["problems"],
        "record": _record(viewpoint, character, checked),
        "attendance": character.attendance,
        "orders": character.orders,
        "injury": character.injury,
        "carried_vigour": list(character.carried_vigour),
    }
    if character.tactic:
        view["tactic"] = character.tactic
    if character.computer_may_stress:
        view["computer_may_stress"] = True
    if next_state := states.STRESS_STATES.get(character.stress + 1):
        view["next_state"] = next_state
    if viewpoint == "gm":
        view["count"] = character.count
        view["alias"], view["notes"] = character.alias, character.notes
        view["binned"] = character.binned
        if character.kind == "npc":
            view["visibility"] = character.visibility
        view["rulings"] = [{"against": ruling.label, "opposed": ruling.opposed} for ruling in character.rulings]
    return view


def _record(viewpoint: Viewpoint, character: Character, checked: SheetCheck) -> RecordView:
    view: RecordView = {
        "played": record.has_been_played(character),
        "starting_rank": character.starting_rank or character.sheet.rank,
        "points_in_rank": character.points_in_rank,
        "points_in_new_rank": budget.points_in_new_rank(character),
        "hero_points": checked["hero_points"],
        "skill_points": checked["skill_points"],
        "heroic": _experience(character, "heroic"),
        "skill": _experience(character, "skill"),
        "scene_stress_left": health.STRESS_A_SCENE - character.scene_stress,
        "relieved": list(character.relieved),
        "remedies": health.remedies(character),
        "fell": character.fell,
        "fit": states.is_fit(character),
        "lifestyle": record.lifestyle(character),
        "debts": character.debts,
        "prices": [money.price(character, level) for level in range(len(money.STEP_PRICES))],
        "fame": character.fame,
        "civilian_fame": character.civilian_fame,
        "morality": character.morality,
    }
    if character.marked_complications:
        view["marked_complications"] = list(character.marked_complications)
    if viewpoint == "gm" and character.kind == "hero" and (reliefs := health.reliefs(character)):
        view["reliefs"] = reliefs
    if viewpoint == "gm" and not challenges.objection_to_asking(character):
        view["can_be_asked"] = True
    return view


def _experience(character: Character, kind: experience.ExperienceKind) -> Experience:
    earned, gained = experience.of(character, kind)
    convertible = experience.objection(character, kind) is None
    return {"earned": earned, "left": experience.left(character, kind), "gained": gained, "convertible": convertible}
