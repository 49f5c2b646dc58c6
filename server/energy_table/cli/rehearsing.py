"""`energy-table rehearse` plays out the encounter of a campaign file."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from energy_protocol.refusals import Refused
from energy_protocol.studies import RehearsalEnded
from energy_table.studies import rehearsal
from energy_table.tables import importing

_CAUSES = {
    "deadline": "Time runs out on {name}",
    "wave": "{name}, arriving late, turns the fight",
    "scenery": "The scenery does much of the damage",
    "early_fall": "{name} is knocked out early",
    "most_damage": "{name} deals the most damage",
    "most_work": "{name} does most of the work",
}


def rehearse(
    file: Annotated[Path, typer.Argument(help="An exported campaign.")],
    plan: Annotated[str | None, typer.Option(help="The name of a prepared encounter to play instead.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play a campaign's current encounter under each pairing of styles. The headline is both sides searching ahead."""
    try:
        with file.open("rb") as opened:
            state = importing.read_campaign(opened).state
        plans = {each.content.name: each.id for each in state.plans.values()}
        if plan is not None and plan not in plans:
            raise SystemExit(f"{file} has no prepared encounter of that name. It has: {', '.join(plans) or 'none'}.")
        lines = list(rehearsal.report(rehearsal.staged(state, plans.get(plan or ""))))
    except OSError as error:
        raise SystemExit(f"Cannot read {file}: {error.strerror}.") from None
    except Refused as refused:
        raise SystemExit(f"{file}: {refused}") from None
    begun, ended, pairings = lines[0], lines[-1], [line for line in lines if line["type"] == "pairing"]
    assert begun["type"] == "begun" and ended["type"] == "ended"
    if as_json:
        headline = {"winner": pairings[0]["winner"], "rounds": pairings[0]["rounds"]}
        summary = {key: value for key, value in ended.items() if key != "type"}
        typer.echo(json.dumps({**headline, "balance": begun["balance"], "pairings": pairings, **summary}))
        return
    typer.echo(f"Winner: {pairings[0]['winner']}, in round {pairings[0]['rounds']}.")
    typer.echo(f"Ranks: {begun['balance']['heroes']} for the heroes, {begun['balance']['foes']} against.\n")
    row = "{heroes:12}{npcs:12}{winner:8}{rounds:<8}{first_to_fall}"
    typer.echo(
        row.format(heroes="Heroes", npcs="NPCs", winner="Winner", rounds="Rounds", first_to_fall="First to fall")
    )
    for pairing in pairings:
        typer.echo(row.format_map({**pairing, "first_to_fall": pairing["first_to_fall"] or "-"}))
    for results in zip(*(pairing.get("objectives", ()) for pairing in pairings), strict=True):
        met = sum(each["progress"] >= each["needed"] for each in results)
        typer.echo(f"{results[0]['name']}: met in {met} of {len(results)} fights.")
    typer.echo("\n" + "\n".join(_summary(ended)))
    for unused in ended["unused"]:
        typer.echo(f"Not used by {unused['name']}: {', '.join(unused['powers'])}")


def _summary(ended: RehearsalEnded) -> Iterator[str]:
    verdict = ended["verdict"]
    counts = "Won {won}, lost {lost}, all fell {all_fell}, stalemates {stalemates}, cut off {cut_offs}"
    yield f"Verdict: {verdict['level']}. {counts.format_map(verdict)}."
    for side, percent in verdict["vigour_left"].items():
        yield f"When the {'heroes' if side == 'heroes' else 'NPCs'} win, they keep {percent}% of their vigour."
    for cause in ended["causes"]:
        fights = "wins" if cause["winner"] == "heroes" else "defeats"
        yield f"{_CAUSES[cause['kind']].format_map(cause)}, in {cause['fights']} of the {fights}."
    for role in ended["roles"]:
        if role["idle"]:
            yield f"{role['name']} has little to do: {role['share']}% of what the heroes do."
