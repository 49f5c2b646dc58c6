"""A file that is not Unicode is from an old editor, or has a stray byte. Its sender is shown each reading."""

import re
from collections.abc import Callable, Iterable
from typing import get_args

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import Encoding

_SAMPLES_OF_A_KIND, _AROUND = 2, 30
_STRAY_BYTE, _ACCENT = re.compile("[\udc80-\udcff]"), re.compile("[^\x00-\x7f\udc80-\udcff]")
_END_OF_A_TEXT = re.compile('["\r\n]')


def refuse_any_accent(pieces: Callable[[], Iterable[str]]) -> None:
    """The refusal shows, in each encoding, a few texts that are valid UTF-8 and a few that are not.

    `pieces` reads the file from its start as UTF-8, with each stray byte escaped.
    """
    samples = dict.fromkeys([*_texts_with(_ACCENT, pieces()), *_texts_with(_STRAY_BYTE, pieces())])
    readings = {encoding: [sample.decode(encoding, "replace") for sample in samples] for encoding in get_args(Encoding)}
    if samples:
        raise Refused(Reason.UNSURE_TEXT, readings=readings)


def _texts_with(letter: re.Pattern[str], pieces: Iterable[str]) -> list[bytes]:
    found: dict[bytes, None] = {}
    for piece in pieces:
        start = 0
        while match := letter.search(piece, start):
            at = match.start()
            before = _END_OF_A_TEXT.split(piece[max(0, at - _AROUND) : at])[-1]
            after = _END_OF_A_TEXT.split(piece[at : at + _AROUND])[0]
            found[(before + after).strip().encode(errors="surrogateescape")] = None
            if len(found) == _SAMPLES_OF_A_KIND:
                return list(found)
            start = at + len(after)
    return list(found)
