"""Whoever has been given no face gets an everyday one, which is the same on every screen and at every load."""

from hashlib import sha256

from energy_protocol.face import Face

# A name does not tell who would wear a beard or lipstick, so these parts suit anyone.
_CHOICES = {
    "head": ("grin", "freckles", "square"),
    "skin": ("pale", "peach", "tan", "brown", "dark"),
    "hair": ("short", "wind", "bob", "curls", "cap", "hat"),
    "hair_colour": ("black", "black", "brown", "brown", "gold", "orange", "silver"),
    "mask": ("none", "none", "none", "glasses"),
    "mask_colour": ("black", "brown"),
    "costume": ("coat", "overalls", "scarf"),
    "colour": ("blue", "sky", "teal", "green", "gold", "red", "brown", "slate"),
}


def everyday(seed: str) -> Face:
    numbers = sha256(seed.encode()).digest()
    picks = zip(_CHOICES.items(), numbers, strict=False)
    return Face.model_validate({part: choices[number % len(choices)] for (part, choices), number in picks})


def in_a_group(face: Face, name: str, number: int) -> Face:
    """The first of a group has the group's face. The others keep its costume, which may be a uniform."""
    own = everyday(f"{name} {number}").model_dump(include={"head", "skin", "hair", "hair_colour"})
    return face.model_copy(update=own) if number > 1 else face


def of_an_extra(kind: str, name: str, chosen: Face | None) -> Face | None:
    """A bystander has no id until the fight starts, and must look the same on the map before it."""
    return chosen or everyday(name) if kind == "bystander" else None
