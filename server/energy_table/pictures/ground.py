"""The map's ground is dark, so a drawing in dark ink on nothing is laid on paper. Other pictures stay as they are."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

PAPER = "#f5eedd"
_STUDIED_SIDE = 384
_WIDEST_STROKE = 9  # This is in pixels of the studied copy.
_DARK = 122  # A grey below this has more contrast with the paper than with the ground.
_BLACKEST_PAINT, _FLATTEST_PAINT = 64, 10


def legible(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA" or not _is_dark_ink(image):
        return image
    paper = Image.new("RGB", image.size, PAPER)
    paper.paste(image, mask=image)
    return paper


def _is_dark_ink(image: Image.Image) -> bool:
    """Ink comes in strokes, or in flat black around rooms that are left blank. Paint comes in patches."""
    scale = _STUDIED_SIDE / max(image.size)
    small = image.resize((1 + int(image.width * scale), 1 + int(image.height * scale)), Image.Resampling.BOX)
    opacity, grey = small.getchannel("A"), small.convert("L")
    dark = ImageChops.multiply(opacity, grey.point(lambda level: 255 * (level < _DARK)))
    if _amount(dark) <= _amount(opacity) / 2:
        return False
    solid = opacity.point(lambda level: 255 * (level > 127))
    patches = solid.filter(ImageFilter.MinFilter(_WIDEST_STROKE)).filter(ImageFilter.MaxFilter(_WIDEST_STROKE + 4))
    if _amount(ImageChops.subtract(dark, patches)) > _amount(opacity) / 3:
        return True
    tone = ImageStat.Stat(grey, solid)
    flat_black = tone.mean[0] < _BLACKEST_PAINT and tone.stddev[0] < _FLATTEST_PAINT
    return flat_black and _amount(opacity) < 0.8 * _amount(_outline_filled(solid))


def _amount(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).sum[0]


def _outline_filled(mask: Image.Image) -> Image.Image:
    """A pixel is inside if the mask has something on each of its four sides."""
    across = Image.Transpose.TRANSPOSE
    return ImageChops.darker(_rows_filled(mask), _rows_filled(mask.transpose(across)).transpose(across))


def _rows_filled(mask: Image.Image) -> Image.Image:
    filled = Image.new("L", mask.size)
    for y in range(mask.height):
        if row := mask.crop((0, y, mask.width, y + 1)).getbbox():
            filled.paste(255, (row[0], y, row[2], y + 1))
    return filled
