"""This module turns a file's bytes into UTF-8, a piece at a time."""

import codecs
import io
import math
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import chardet

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_table.storage import readings

# No detector tells the older encodings apart from a few names, so the caller chooses among those.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_UNNAMED_KINDS = (None, "text/plain", "application/octet-stream")
_PIECE, _EXAMINED = 1 << 20, 256 << 20
_PADDING = b"\x00\x1a"  # Some tools pad the end of a file, which would then pass for binary.


def decoded(raw: bytes, chosen: EncodingChoice = "windows-1252") -> str:
    return as_utf8(io.BytesIO(raw), chosen).decode()


def as_utf8(file: BinaryIO, chosen: EncodingChoice) -> bytearray:
    """`chosen` says what to do with a file that is not Unicode."""
    encoding = _unicode_form(file.read(_EXAMINED)) or chosen
    if encoding == "ask":
        readings.refuse_any_accent(partial(_pieces, file, "utf-8", "surrogateescape"))
        encoding = "ascii"  # It has no accent, so all its readings are the same.
    return _trimmed(_pieces(file, encoding, "replace"))


def _unicode_form(start: bytes) -> str | None:
    """A long file's first accent may come after what is examined, so ASCII counts as UTF-8."""
    unpadded = math.ceil(len(start.rstrip(_PADDING)) / 4) * 4  # A letter can take four bytes.
    found = chardet.detect(start, include_encodings=_UNICODE, max_bytes=unpadded or 1, no_match_encoding=None)
    if found["encoding"] is None and found["mime_type"] not in _UNNAMED_KINDS:
        raise Refused(Reason.NOT_JSON, line=1)  # Nobody should be asked how to read a picture or an archive.
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]


def _pieces(file: BinaryIO, encoding: str, errors: str) -> Iterator[str]:
    file.seek(0)
    return codecs.iterdecode(iter(partial(file.read, _PIECE), b""), encoding, errors)


def _trimmed(pieces: Iterator[str]) -> bytearray:
    """This drops the padding, and the second byte order mark that some tools add."""
    utf8 = bytearray()
    for piece in pieces:
        utf8 += (piece if utf8 else piece.lstrip("\ufeff")).encode()
    end = utf8[-_PIECE:]
    del utf8[len(utf8) - len(end) + len(end.rstrip(_PADDING)) :]
    if not utf8 or utf8.isspace():
        raise Refused(Reason.EMPTY_FILE)
    return utf8
