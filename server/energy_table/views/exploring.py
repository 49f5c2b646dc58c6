"""The map outside fights, and the fog on any map."""

from hashlib import sha256

from energy_protocol.exploring import (
    DrawnTerrain,
    ExplorationView,
    FogView,
    PawnView,
    PlacedObjective,
    StandingExtra,
    StrokeView,
)
from energy_table.rules.characters import faces
from energy_table.rules.gm import waves
from energy_table.rules.mechanics import terrain
from energy_table.rules.model.characters import Character
from energy_table.rules.model.exploration import Exploration, Pawn, Stroke
from energy_table.rules.model.fog import WIDTHS, Fog, FogMask
from energy_table.rules.model.pieces import Terrain
from energy_table.rules.model.seats import Seat, Table
from energy_table.rules.model.state import State
from energy_table.rules.model.story import KeptPlan
from energy_table.views.memo import Memo
from energy_table.views.viewpoint import Viewpoint


def picture_name(image_id: str) -> str:
    """Players know a picture under fog by this name, which fetches nothing."""
    return sha256(image_id.encode()).hexdigest()[:16]


def fog_view(fog: Fog, table: Table) -> FogView:
    width = table.background_metres
    view: FogView = {"mask": fog.mask, "metres": WIDTHS * width, "beyond": fog.beyond, "width_metres": width}
    if table.background:
        view["picture"] = picture_name(table.background)
    return view


def exploration(state: State, viewpoint: Viewpoint, memo: Memo) -> ExplorationView | None:
    if state.exploration is None or state.encounter or not (state.exploration.open or viewpoint == "gm"):
        return None
    plan = state.plans.get(state.exploration.plan or "")
    laid_out = (viewpoint, state.exploration, plan, state.fog_mask)
    view: ExplorationView = {
        "open": state.exploration.open,
        "pawns": memo.get((viewpoint, "pawns"), _pawns, viewpoint, state.pawns, state.characters, state.fog_mask),
        "extras": memo.get((viewpoint, "extras"), _extras, *laid_out),
        "objectives": memo.get((viewpoint, "placed objectives"), _objectives, *laid_out),
        "terrain": memo.get((viewpoint, "drawn terrain"), _terrain, viewpoint, state.terrain, state.fog_mask),
        "strokes": strokes(state, viewpoint, memo),
    }
    if viewpoint == "gm" and plan:
        view["plan"] = plan.id
    return view


def _pawns(
    viewpoint: Viewpoint, pawns: dict[str, Pawn], characters: dict[str, Character], mask: FogMask | None
) -> dict[str, PawnView]:
    views = {}
    for pawn in sorted(pawns.values(), key=lambda each: each.order):
        character, fogged = characters[pawn.character], pawn.is_under(mask)
        if character.binned or (viewpoint != "gm" and (fogged or pawn.visibility == "hidden")):
            continue
        view: PawnView = {
            "name": character.public_name,
            "character": character.id,
            "kind": character.kind,
            "emblem": character.sheet.emblem,
            "portrait": character.portrait,
            "at": pawn.at,
            "side": pawn.side,
            "size": pawn.size,
            "seat": character.player,
        }
        if character.sheet.face:
            view["face"] = character.sheet.face
        if pawn.visibility == "hidden":
            view["hidden"] = True
        if fogged:
            view["fogged"] = True
        views[pawn.id] = view
    return views


def _extras(
    viewpoint: Viewpoint, laid_out: Exploration, plan: KeptPlan | None, mask: FogMask | None
) -> list[StandingExtra]:
    return [
        {
            "name": extra.name,
            "kind": extra.kind,
            "size": extra.size,
            "at": at,
            "face": face and faces.in_a_group(face, extra.name, number),
        }
        for extra in (laid_out.extras if plan else ())
        for face in [faces.of_an_extra(extra.kind, extra.name, extra.face)]
        for number, at in enumerate(waves.around(extra.at, extra.count), 1)
        if at and (viewpoint == "gm" or not (mask and mask.hides(at)))
    ]


def _objectives(
    viewpoint: Viewpoint, laid_out: Exploration, plan: KeptPlan | None, mask: FogMask | None
) -> list[PlacedObjective]:
    """One with no place waits for the fight, because no fog could keep it until the heroes come upon it."""
    views = []
    secret_now = {each.key for each in plan.content.objectives if each.secret} if plan else set()
    for objective in laid_out.objectives if plan else ():
        if objective.at is None:
            continue
        view: PlacedObjective = {"name": objective.name, "needed": objective.needed, "at": objective.at}
        if objective.secret or objective.key in secret_now:
            view["secret"] = True
        elif mask and mask.hides(objective.at):
            view["fogged"] = True
        if viewpoint == "gm" or not ("secret" in view or "fogged" in view):
            views.append(view)
    return views


def _terrain(viewpoint: Viewpoint, elements: dict[str, Terrain], mask: FogMask | None) -> dict[str, DrawnTerrain]:
    views: dict[str, DrawnTerrain] = {}
    for each in elements.values():
        if each.shape and (viewpoint == "gm" or not each.fogged):
            view: DrawnTerrain = {"name": each.name, "kind": each.kind, "rank": each.rank, "shape": each.shape}
            if viewpoint != "gm" and (parts := terrain.in_sight(mask, each)) is not None:
                view["shape"], view["in_sight"] = None, list(parts)
            views[each.id] = view
    return views


def strokes(state: State, viewpoint: Viewpoint, memo: Memo) -> dict[str, StrokeView]:
    mask = None if viewpoint == "gm" else state.fog_mask
    return memo.get(("strokes", mask is None), _strokes, state.strokes, state.seats, mask)


def _strokes(lines: dict[str, Stroke], seats: dict[str, Seat], mask: FogMask | None) -> dict[str, StrokeView]:
    """A player's line is no secret. Of any other, only the parts in sight are given."""
    views: dict[str, StrokeView] = {}
    for id_, line in lines.items():
        if mask is None or (not line.by_gm and line.seat in seats and not seats[line.seat].runs_the_game):
            views[id_] = {"points": line.points, "seat": line.seat}
        else:
            parts = enumerate(mask.parts_in_sight(line.points))
            views |= {f"{id_}.{number}": {"points": points, "seat": line.seat} for number, points in parts}
    return views
