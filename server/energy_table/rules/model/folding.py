"""Texts are compared without their case, accents and ligatures."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().replace("œ", "oe").replace("æ", "ae")


def letters_of(word: str) -> str:
    """Words are compared without their case, accents, spaces or punctuation."""
    return "".join(letter for letter in folded(word) if letter.isalnum())
