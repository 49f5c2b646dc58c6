"""A side is any name. Only "heroes" and "neutral" mean something to the rules."""

from energy_protocol.base import CharacterKind

USUAL: dict[CharacterKind, str] = {"hero": "heroes", "npc": "npcs", "bystander": "neutral", "object": "neutral"}


def is_hostile(side: str) -> bool:
    """Returns whether this side is against the heroes."""
    return side not in ("heroes", "neutral")
