"""This module reads a picture as an image viewer shows it: upright, in sRGB, with 8 bits a channel."""

import io
import math
import re
from contextlib import suppress
from typing import cast

import pillow_heif
from PIL import AvifImagePlugin, ExifTags, Image, ImageCms, ImageFile

from energy_protocol.refusals import Reason, Refused

MAX_MEGAPIXELS = 120
_DECODER_THREADS = 2  # By default there is one a core, and their stacks and heaps count against the cap on memory.
_RUN_OUTSIDE = ("EPS", "WMF")  # Pillow hands these to Ghostscript and to Windows, which run them as programs.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_PNG_SAMPLES_TO_8_BITS = {"L;2": 85, "L;4": 17, "RGB;16B": 1 / 256}
_EXIF_ITEM = re.compile(rb"(infe\x02.{7})Exif", re.DOTALL)
_USUAL_WHITES = (2**8 - 1, 2**16 - 1, 2**31 - 1)


def decoded(raw: bytes, longest_side: int) -> Image.Image:
    """The result is RGB or RGBA and has no metadata. It may be scaled down, but not below `longest_side`."""
    _set_up_pillow()
    try:
        opened = Image.open(io.BytesIO(_without_exif_item(raw)))
        opened.draft(None, (longest_side, longest_side))
        _load(opened)
        turn = _turn(opened)
        image = _in_srgb(_in_8_bits(opened), opened.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise Refused(Reason.TOO_MANY_PIXELS, megapixels=MAX_MEGAPIXELS) from None
    except MemoryError:
        raise
    except Exception:  # A damaged file makes Pillow's forty decoders raise almost every kind of exception.
        raise Refused(Reason.NOT_AN_IMAGE) from None
    image.info = {}
    return image if turn is None else image.transpose(turn)


def _set_up_pillow() -> None:
    """These settings are global, so that they also hold for a picture that a decoder finds inside another."""
    Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 1_000_000 // 2  # Pillow warns at its limit, and raises at twice that.
    AvifImagePlugin.DEFAULT_MAX_THREADS = _DECODER_THREADS
    Image.init()
    pillow_heif.register_heif_opener(decode_threads=_DECODER_THREADS)
    Image.ID[:] = [name for name in Image.ID if name not in _RUN_OUTSIDE]


def _without_exif_item(raw: bytes) -> bytes:
    """Bad EXIF keeps an AVIF from opening. Its turn is stored elsewhere, so the item gets a type that decoders skip."""
    return _EXIF_ITEM.sub(rb"\1skip", raw, count=1) if raw[4:8] == b"ftyp" else raw


def _load(image: ImageFile.ImageFile) -> None:
    if image.info.get("default_image"):  # This still is only for viewers that cannot play an animated PNG.
        image.seek(1)
    scale = _PNG_SAMPLES_TO_8_BITS.get(str(image.tile[0].args)) if image.format == "PNG" else None
    image.load()
    # Pillow scales a PNG's samples to 8 bits, but not the one colour that the file calls transparent.
    if scale and (key := image.info.get("transparency")) is not None:
        image.info["transparency"] = tuple(int(each * scale) for each in key) if image.mode == "RGB" else key * scale


def _turn(image: Image.Image) -> Image.Transpose | None:
    """`ImageOps.exif_transpose` writes the other tags out again, and so fails on any that is mistyped.

    The decoders of TIFF and HEIF turn the pixels themselves, and reset the tag.
    """
    with suppress(Exception):  # A viewer shows the picture, however corrupt its EXIF is.
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_8_bits(image: Image.Image) -> Image.Image:
    """The result is L, LA, RGB, RGBA or CMYK, since a colour profile describes one of these."""
    if image.mode == "F" or image.mode.startswith("I"):
        return _deep_grey_in_8_bits(image)
    colours = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    return _converted(image, f"{colours}A" if image.has_transparency_data else colours)


def _deep_grey_in_8_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which makes nearly every 16-bit sample white."""
    tags = getattr(image, "tag_v2", {})
    bits, signed = tags.get(ExifTags.Base.BitsPerSample, (16,))[0], tags.get(ExifTags.Base.SampleFormat) == (2,)
    if image.mode == "I" and bits == 32 and not signed:
        image = _unsigned(image)
    samples = _converted(image, "F" if image.mode == "F" else "I")
    known = image.mode.startswith("I;16") or (image.mode, image.format) == ("I", "PPM")
    black, white = (0, 2**bits - 1) if known else _guessed_range(samples)
    if tags.get(ExifTags.Base.PhotometricInterpretation) == 0:  # In such a TIFF, zero is white.
        black, white = white, black
    gain = 255 / (white - black)
    grey = samples.point(lambda sample: sample * gain + (0.5 - black * gain)).convert("L")
    if (key := image.info.get("transparency")) is not None:
        grey.putalpha(samples.point([0 if sample == key else 255 for sample in range(2**16)], "L"))
    return grey


def _unsigned(image: Image.Image) -> Image.Image:
    """Pillow holds 32-bit samples as signed, so the lighter half comes out negative. This keeps their top 8 bits."""
    lowest, _ = _extrema(image)
    if lowest >= 0:
        return image
    return Image.frombytes("RGBA", image.size, image.tobytes()).getchannel("A").convert("I")


def _guessed_range(image: Image.Image) -> tuple[float, float]:
    """A file of 32-bit samples does not say which is white. They fill a usual range, or are stretched as data is."""
    lowest, highest = _extrema(image)
    if not math.isfinite(highest - lowest) or (-1 < lowest <= highest <= 2):  # Floats may overshoot 0 to 1 a little.
        return 0, 1
    usual = next((white for white in _USUAL_WHITES if white / 16 < highest <= white), None)
    return (0, usual) if usual and lowest >= 0 else (min(lowest, 0), max(highest, 1))


def _extrema(grey: Image.Image) -> tuple[float, float]:
    return cast(tuple[float, float], grey.getextrema())


def _in_srgb(image: Image.Image, profile: object) -> Image.Image:
    mode = "RGBA" if image.mode in ("LA", "RGBA") else "RGB"
    if profile and isinstance(profile, bytes):
        with suppress(ImageCms.PyCMSError):  # A viewer ignores a profile that is broken, or is for other channels.
            colours = image.convert("L") if image.mode == "LA" else image
            output = "RGBA" if image.mode == "RGBA" else "RGB"
            shown = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=output
            )
            assert shown
            if image.mode == "LA":
                shown.putalpha(image.getchannel("A"))
            return shown
    return _converted(image, mode)


def _converted(image: Image.Image, mode: str) -> Image.Image:
    """Pillow would copy an image that already has the mode, which takes up to 480 MB."""
    return image if image.mode == mode else image.convert(mode)
