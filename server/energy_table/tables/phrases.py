"""A phrase is a few words that open a seat at any address. This module makes, reads and hashes them.

A word may be added to a list in `words/`. None may be removed, because players hold phrases that contain it.
"""

import asyncio
import hashlib
import re
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from importlib.resources import files
from typing import get_args

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import Language
from energy_table.rules.model.folding import folded

LENGTH = 4
LEAST_LIKENESS = 0.7

# With one thread of its own, a crowd of guesses takes one core and 16 MB, and delays no read of the database.
_THREAD = ThreadPoolExecutor(1, "phrases")


def _plain_words(text: str) -> list[str]:
    """A pasted phrase may hold invisible marks, such as soft hyphens."""
    return re.findall(
        "[a-z]+", "".join(each for each in folded(text) if unicodedata.category(each) not in ("Mn", "Cf"))
    )


@cache
def vocabulary(language: Language) -> dict[str, str]:
    """This gives each word's spelling by its plain letters."""
    words = (files(__package__) / "words" / f"{language}.txt").read_text(encoding="utf-8").split()
    return {_plain_words(word)[0]: word for word in words}


def new(language: Language) -> str:
    return " ".join(secrets.SystemRandom().sample(list(vocabulary(language).values()), LENGTH))


def read(typed: str) -> str:
    """This returns the phrase that was meant, from the lists alone, so that a typing slip costs no guess."""
    words = _plain_words(typed)
    readings = [each for language in get_args(Language) if (each := _exact(words, language) or _near(words, language))]
    if not readings:
        raise Refused(Reason.NOT_A_PHRASE, words=LENGTH)
    return max(readings, key=lambda each: SequenceMatcher(None, _letters(each), "".join(words)).ratio())


def _exact(words: list[str], language: Language) -> str | None:
    """Spaces are ignored, because a phone's keyboard may split a word or join two."""
    known = vocabulary(language)
    found = re.fullmatch(f"({'|'.join(known)})" * LENGTH, "".join(words))
    return " ".join(known[word] for word in found.groups()) if found else None


def _near(words: list[str], language: Language) -> str | None:
    if len(words) != LENGTH:
        return None
    known = vocabulary(language)
    nearest = [known[near] for word in words for near in get_close_matches(word, known, 1, LEAST_LIKENESS)]
    return " ".join(nearest) if len(nearest) == LENGTH else None


def _letters(phrase: str) -> str:
    return "".join(_plain_words(phrase))


async def key_of(phrase: str, table_id: str) -> str:
    """The salt is the table's random id, so that a guess costs one hash however many are seated."""

    def hashed() -> str:
        return hashlib.scrypt(_letters(phrase).encode(), salt=table_id.encode(), n=2**14, r=8, p=1, dklen=32).hex()

    return await asyncio.get_running_loop().run_in_executor(_THREAD, hashed)
