"""These limits go together: the export of a table that has reached the first two must fit within the third."""

import re
from collections.abc import Iterator
from typing import Any

MEGABYTE = 1024 * 1024
MAX_TABLE_MEGABYTES = 500
MAX_IMAGE_MEGABYTES = 300
MAX_CAMPAIGN_MEGABYTES = 1000  # Base64 makes images a third larger, and a table's last command may overshoot.
# A campaign file has room for this much of its latest replays, so that exporting a full table still makes it smaller.
MAX_REPLAY_MEGABYTES = 40
MAX_REPLAY_STEPS = 30_000
MAX_ADVENTURE_TEXT_MEGABYTES = 8
MAX_ADVENTURE_IMAGE_MEGABYTES = 100  # An adventure's images are held in memory together, and stored in one write.
MAX_ADVENTURE_MEGABYTES = 200  # This holds those images in base64, and the texts once they are indented.
LONGEST_SIDE_PIXELS = 4096
LONGEST_TEXT = 4000
LARGEST_NUMBER = 10**11  # Timestamps are the largest numbers in a state.
ROW_BYTES = 200  # This is more than a campaign file puts around an entry's events.
# These types have limits of their own, which allow a longer text. A hero's file can bring any number into `growth`,
# and no rule counts with them.
_MAY_BE_LARGER = re.compile(r"(growth|notebook|fog\.mask|(handouts|scenarios|outline|people)\..*\.content)(\.|$)")


def row_bytes(*columns: str | None) -> int:
    """This is what a commit counts for. It is never less than what it adds to an export."""
    return ROW_BYTES + sum(len(text) if text.isascii() else len(text.encode()) for text in columns if text)


def too_large(value: Any, field: str = "") -> Iterator[str]:
    """This yields the fields of parsed JSON that hold a longer text or a larger number than play can put in a state."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from too_large(inner, f"{field}.{str(key)[:64]}".lstrip("."))
    elif _is_large(value) and not _MAY_BE_LARGER.match(field):
        yield field


def _is_large(value: object) -> bool:
    if isinstance(value, str):
        return len(value) > LONGEST_TEXT
    return isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER
