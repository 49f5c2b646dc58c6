"""This module finds what decided a rehearsed fight, and what most often decides an encounter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from energy_protocol.studies import Cause, CommonCause, Pairing, Winner
from energy_table.rules.model.sides import is_hostile
from energy_table.studies import endings
from energy_table.studies.account import Account, Wound

MOST_CAUSES = 2
TELLING_SHARE = 1 / 3


def of(account: Account) -> list[Cause]:
    """A deadline that loses the fight is its only cause. Otherwise the more unusual causes come first."""
    won = endings.winner(account.state)
    if fatal := [each for each in account.state.objectives.values() if each.loses_the_fight]:
        return [{"kind": "deadline", "name": fatal[0].name}]
    if won in (None, "none"):
        return []
    return list(islice(_of_a_win(account, by_heroes=won == "heroes"), MOST_CAUSES))


def _of_a_win(account: Account, *, by_heroes: bool) -> Iterator[Cause]:
    wounds = [each for each in account.wounds if each.to_heroes != by_heroes]
    telling = max(1, TELLING_SHARE * _total(wounds))
    if _total(each for each in wounds if each.by is None) >= telling:
        yield {"kind": "scenery", "name": ""}
    late = [each for each in wounds if each.by and each.by.id not in account.first.combatants]
    if _total(late) >= telling and (name := _worst(account, late)):
        yield {"kind": "wave", "name": name}
    if name := _early_fall(account, of_a_hero=not by_heroes):
        yield {"kind": "early_fall", "name": name}
    if name := _worst(account, wounds):
        yield {"kind": "most_damage", "name": name}
    elif work := [(did["work"], id_) for id_, did in account.did.items() if by_heroes and did["work"]]:
        yield {"kind": "most_work", "name": account.state.characters[max(work)[1]].sheet.name}


def _total(wounds: Iterable[Wound]) -> int:
    return sum(each.vigour for each in wounds)


def _worst(account: Account, wounds: Iterable[Wound]) -> str | None:
    """The members of a group count as one, since the GM changes them as one."""
    dealt = Counter[str]()
    for wound in wounds:
        if wound.by:
            dealt[account.state.character_of(wound.by).sheet.name] += wound.vigour
    return dealt.most_common(1)[0][0] if dealt else None


def _early_fall(account: Account, *, of_a_hero: bool) -> str | None:
    """Any hero's fall tells, but among foes only that of the highest rank. Early is in the fight's first third."""
    state, start = account.state, account.first.fight.round
    last_early = min(account.rounds - 1, start + (account.rounds - start) // 3)
    foes = (each for each in state.combatants.values() if is_hostile(each.side))
    top = max((state.character_of(each).sheet.rank for each in foes), default=0)
    for name, fighter, round_ in account.falls:
        is_a_loser = fighter.side != "neutral" and (fighter.side == "heroes") == of_a_hero and not fighter.copy
        if is_a_loser and round_ <= last_early and (of_a_hero or state.character_of(fighter).sheet.rank == top):
            return name
    return None


def commonest(pairings: Sequence[Pairing]) -> list[CommonCause]:
    """The usual result's main cause comes first, then the other result's, or else a second of the usual one."""
    sides: list[Winner] = ["heroes", "npcs"]
    sides.sort(key=lambda side: -sum(each["winner"] == side for each in pairings))
    usual, other = (_ranked(pairings, side) for side in sides)
    return [*usual[:1], *other[:1], *usual[1:]][:MOST_CAUSES]


def _ranked(pairings: Sequence[Pairing], side: Winner) -> list[CommonCause]:
    found = Counter((it["kind"], it["name"]) for each in pairings if each["winner"] == side for it in each["causes"])
    return [
        {"kind": kind, "name": name, "winner": side, "fights": count} for (kind, name), count in found.most_common()
    ]
