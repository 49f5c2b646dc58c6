"""The calendar, open challenges, relationships, the heroes' growth and the GM's prepared encounters."""

from energy_protocol.view import CampaignView, ChallengeView, PlanView
from energy_protocol.view import Contender as ContenderView
from energy_table.rules.campaign import challenges as rules
from energy_table.rules.campaign import proposals
from energy_table.rules.characters import record
from energy_table.rules.gm import prepared
from energy_table.rules.model.challenges import Challenge, Contender
from energy_table.rules.model.characters import Character, Growth, Relationship
from energy_table.rules.model.memory import Calendar
from energy_table.rules.model.sides import is_hostile
from energy_table.rules.model.story import KeptPlan
from energy_table.views.viewpoint import Viewpoint


def campaign(
    viewpoint: Viewpoint,
    calendar: Calendar,
    characters: dict[str, Character],
    challenges: dict[str, Challenge],
    relationships: dict[str, Relationship],
    growth: dict[str, Growth],
    plans: dict[str, KeptPlan],
    public: tuple[str, ...],
    hidden: tuple[str, ...],
) -> CampaignView:
    """`public` and `hidden` hold the contenders that are so to the players. The GM's view needs neither."""

    def shown(character_id: str) -> bool:
        return viewpoint == "gm" or not characters[character_id].binned

    asked = {id_: _challenge(viewpoint, characters, each, public, hidden) for id_, each in challenges.items()}
    return {
        "scenario": calendar.scenario,
        "session": calendar.session,
        "scene": calendar.scene,
        "challenges": {id_: view for id_, view in asked.items() if view["contenders"]},
        "relationships": {
            r.id: {"character": r.character, "name": r.name, "score": r.score, "by_gm": r.by_gm}
            for r in relationships.values()
            if shown(r.character)
        },
        "growth": {id_: record.steps(growth, id_) for id_ in {g.character for g in growth.values()} if shown(id_)},
        "plans": _plans(characters, plans) if viewpoint == "gm" else {},
    }


def _plans(characters: dict[str, Character], plans: dict[str, KeptPlan]) -> dict[str, PlanView]:
    party = prepared.party(characters) if plans else []
    views: dict[str, PlanView] = {}
    for id_, plan in plans.items():
        cast = prepared.sized_for(plan.content, len(party)).cast
        views[id_] = {
            "content": plan.content,
            "balance": prepared.balance_against(characters, plan.content, party),
            "foes": sum(part.count for part in cast if is_hostile(part.side) and not characters[part.character].binned),
        }
    return views


def _challenge(
    viewpoint: Viewpoint,
    characters: dict[str, Character],
    asked: Challenge,
    public: tuple[str, ...],
    hidden: tuple[str, ...],
) -> ChallengeView:
    """Nobody sees an opposed answer before both are given, not even the GM, who may be the other side."""
    gm = viewpoint == "gm"
    seen = asked.contenders if gm else rules.seen_by_players(asked, public)
    view: ChallengeView = {
        "name": asked.name,
        "difficulty": asked.difficulty if gm or not asked.hidden else None,
        "hidden": asked.hidden,
        "opposed": asked.difficulty is None,
        "objective": asked.objective,
        "contenders": [_contender(gm, asked, each, characters[each.character], public, hidden) for each in seen],
    }
    if gm and asked.item:
        view["item"] = asked.item
    if asked.unlocks:
        view["voluntary"] = True
    if asked.skills:
        view["skills"] = list(asked.skills)
    return view


def _contender(
    gm: bool,
    asked: Challenge,
    contender: Contender,
    character: Character,
    public: tuple[str, ...],
    hidden: tuple[str, ...],
) -> ContenderView:
    view: ContenderView = {
        "character": character.id if gm or character.id in public else None,
        "name": rules.UNSEEN if character.id in hidden else character.public_name,
        "answered": contender.score is not None,
    }
    if contender.score and asked.difficulty is not None:
        succeeds = rules.is_enough(contender.score, asked.difficulty)
        view["result"] = {"score": contender.score["total"], "outcome": "success" if succeeds else "failure"}
    if contender.declined:
        view["declined"] = True
    if proposal := contender.proposal:
        view["proposal"] = {"id": proposal.id}
        if gm or proposals.is_in_the_open(asked, character):
            view["proposal"]["means"] = proposals.means(proposal)
        if gm and asked.difficulty is not None:
            view["proposal"]["score"] = proposal.score["total"]
    return view
