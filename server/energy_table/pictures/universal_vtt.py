"""Universal VTT is the JSON that map makers export as .dd2vtt, .uvtt or .df2vtt: a picture in base64, and its grid.

Only the picture and its width are read. `map_origin` places the walls and lights, and never moves the picture.
"""

import base64
import re
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from energy_protocol.refusals import Reason, Refused
from energy_table.storage import encodings, text

METRES_A_SQUARE = 1.5
_NARROWEST_METRES, _WIDEST_METRES = 1, 10_000  # `set_background` takes no other width.
_OPENS_AS_JSON = re.compile(r"\s*[{\[/`]")  # A comment or a Markdown fence may come first.


class _Squares(BaseModel):
    x: Annotated[float, Field(gt=0, le=_WIDEST_METRES // METRES_A_SQUARE)]


class _Resolution(BaseModel):
    map_size: _Squares


class _File(BaseModel):
    resolution: _Resolution
    image: str | None = None


class Map(NamedTuple):
    picture: bytes
    width_metres: float


def read(raw: bytes) -> Map | None:
    """The result is None for a file that is not meant as Universal VTT."""
    try:
        content = encodings.decoded(raw)
    except Refused:  # The file is blank, or is no text.
        return None
    if not _OPENS_AS_JSON.match(content) or not ("map_size" in content or "pixels_per_grid" in content):
        return None
    try:
        file = _File.model_validate(text.parsed(content))
    except ValidationError as error:
        raise text.refusal_for(error) from None
    try:
        # Some tools write a data URL, and some leave out the padding.
        picture = base64.b64decode((file.image or "").rpartition(",")[2] + "==")
    except ValueError:
        raise Refused(Reason.MAP_WITHOUT_IMAGE) from None
    # The count of squares stays true when the picture has been scaled, which `pixels_per_grid` does not.
    return Map(picture, max(_NARROWEST_METRES, round(file.resolution.map_size.x * METRES_A_SQUARE, 3)))
