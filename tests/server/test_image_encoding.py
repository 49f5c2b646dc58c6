"""What each kind of picture looks like once it is stored. Calling the encoder directly spares a subprocess."""

import io
import struct
import subprocess
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from energy_table.pictures import encoding, framing
from tests.pictures import ORIENTATION, sample, saved
from tests.server.stored_pictures import (
    BLUE,
    CLEAR,
    COLOURS,
    GREEN,
    RED,
    YELLOW,
    near,
    quarters,
    refusal,
    shown,
)


def assert_quarters(image, colours=COLOURS, tolerance=10):
    """A number is a grey, and None is transparent."""
    image = image.convert("RGBA")
    found = [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
    for pixel, colour in zip(found, colours, strict=True):
        wanted = (colour,) * 3 if isinstance(colour, int) else colour
        assert pixel[3] == 0 if colour is None else near(pixel, (*wanted, 255), tolerance), found


@pytest.mark.parametrize(
    "case",
    "PNG:RGB PNG:P JPEG:RGB JPEG:CMYK MPO:RGB GIF:P WEBP:RGBA AVIF:RGB AVIF:RGBA HEIF:RGB HEIF:RGBA BMP:RGB BMP:P "  # noqa: SIM905
    "ICO:RGBA TIFF:RGB TIFF:CMYK TIFF:YCbCr TIFF:LAB TIFF:PA JPEG2000:RGB JPEG2000:RGBA TGA:RGB QOI:RGBA PPM:RGB "
    "PCX:RGB DDS:RGBA".split(),
)
def test_each_format_and_mode_keeps_its_colours(case):
    kind, mode = case.split(":")
    image = quarters().quantize().convert(mode) if mode in ("P", "PA") else quarters().convert(mode)
    options = {"TIFF:YCbCr": {"compression": "tiff_lzw"}}.get(case, {})
    assert_quarters(shown(saved(image, kind, **options)))


def png(depth, colour_type, rows, transparent):
    """Pillow does not write these depths."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 64, 48, depth, colour_type, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join((b"\0" + row) * 24 for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"tRNS", transparent) + pixels + chunk(b"IEND", b"")


def unsigned_tiff():
    file = saved(quarters((0, 2**30, -(2**31), -1), "I"), "TIFF")
    signed = struct.pack("<HHIH", 339, 3, 1, 2)
    assert signed in file
    return file.replace(signed, struct.pack("<HHIH", 339, 3, 1, 1))


GREYS, DEEP = (0, 64, 128, 255), (0, 16448, 32896, 65535)
LIGHT_ONES = (None, 170, 170, 255)
GREY_FILES = {
    "16-bit PNG": (lambda: saved(quarters(DEEP, "I;16")), GREYS),
    "dark 16-bit PNG": (lambda: saved(quarters((0, 100, 200, 250), "I;16")), (0, 0, 1, 1)),
    "big-endian TIFF": (lambda: saved(quarters(DEEP, "I").convert("I;16B"), "TIFF"), GREYS),
    "zero is white": (lambda: saved(quarters(DEEP, "I;16"), "TIFF", tiffinfo={262: 0}), (255, 191, 127, 0)),
    "16-bit PGM": (lambda: saved(quarters(DEEP, "I;16"), "PPM"), GREYS),
    "16-bit JPEG 2000": (lambda: saved(quarters(DEEP, "I;16"), "JPEG2000"), GREYS),
    "10-bit HEIC": (lambda: saved(quarters(DEEP, "I;16"), "HEIF"), GREYS),
    "8 bits in 32": (lambda: saved(quarters(GREYS, "I"), "TIFF"), GREYS),
    "16 bits in 32": (lambda: saved(quarters(DEEP, "I"), "TIFF"), GREYS),
    "signed 32 bits": (lambda: saved(quarters((0, 2**29, 2**30, 2**31 - 1), "I"), "TIFF"), GREYS),
    "unsigned 32 bits": (unsigned_tiff, GREYS),
    "float": (lambda: saved(quarters((0, 0.25, 0.5, 1.2), "F"), "TIFF"), GREYS),
    "float to 255": (lambda: saved(quarters(GREYS, "F"), "TIFF"), GREYS),
    "float heights": (lambda: saved(quarters((-400, 0, 400, 1200), "F"), "TIFF"), GREYS),
    "infinite float": (lambda: saved(quarters((0, 0.25, 0.5, float("inf")), "F"), "TIFF"), GREYS),
    "1 bit": (lambda: saved(quarters((0, 255, 255, 0), "1")), (0, 255, 255, 0)),
    "LA": (lambda: saved(quarters(((0, 0), (170, 255), (170, 255), (255, 255)), "LA")), LIGHT_ONES),
    "palette tRNS": (lambda: saved(quarters((0, 170, 170, 255), "L").convert("P"), transparency=0), LIGHT_ONES),
    "16-bit tRNS": (lambda: saved(quarters((43691, 43690, 43690, 65535), "I;16"), transparency=43691), LIGHT_ONES),
    "2-bit tRNS": (lambda: png(2, 0, (b"\x55" * 8 + b"\xaa" * 8, b"\xaa" * 8 + b"\xff" * 8), b"\0\1"), LIGHT_ONES),
    "48-bit tRNS": (
        lambda: png(16, 2, (b"\x12\x34" * 96 + b"\xaa" * 192, b"\xaa" * 192 + b"\xff" * 192), b"\x12\x34" * 3),
        LIGHT_ONES,
    ),
}


@pytest.mark.parametrize("case", GREY_FILES)
def test_each_depth_keeps_its_greys_and_its_transparency(case):
    make, greys = GREY_FILES[case]
    assert_quarters(shown(make()), greys, tolerance=4)


def test_a_16_bit_gradient_goes_from_black_to_white():
    darkest, lightest = shown(sample("grey-16-bit.png")).convert("L").getextrema()
    assert darkest < 10 < 240 < lightest


def profile(space, connection, tags):
    table, data = b"", b""
    for name, value in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(value))
        data += value + bytes(-len(value) % 4)
    body = struct.pack(">I", len(tags)) + table + data
    kind = b"prtr" if space == b"CMYK" else b"mntr"
    header = struct.pack(">I4xI4s4s4s12x4s", 128 + len(body), 0x02100000, kind, space, connection, b"acsp")
    return (header.ljust(68, b"\0") + xyz(0.9642, 1, 0.8249)[8:]).ljust(128, b"\0") + body


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(each * 65536) for each in values))


def gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH", 1, round(value * 256))


DISPLAY_P3 = profile(
    b"RGB ",
    b"XYZ ",
    {b"rXYZ": xyz(0.5151, 0.2412, -0.0011), b"gXYZ": xyz(0.292, 0.6922, 0.0419), b"bXYZ": xyz(0.1571, 0.0666, 0.7841)}
    | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(2.2)),
)
LINEAR_GREY = profile(b"GRAY", b"XYZ ", {b"kTRC": gamma(1)})


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "HEIF", "TIFF"])
def test_display_p3_is_brought_to_srgb(kind):
    image = shown(saved(Image.new("RGB", (64, 48), (200, 100, 80)), kind, icc_profile=DISPLAY_P3))
    assert near(image.getpixel((9, 9)), (216, 93, 72), 5)
    assert "icc_profile" not in image.info


def test_a_profile_leaves_transparency_alone():
    colour = quarters([CLEAR] + [(200, 100, 80, 255)] * 3, "RGBA")
    assert_quarters(shown(saved(colour, icc_profile=DISPLAY_P3)), [None] + [(216, 93, 72)] * 3, 5)
    grey = quarters([(0, 0)] + [(128, 255)] * 3, "LA")
    assert_quarters(shown(saved(grey, icc_profile=LINEAR_GREY)), (None, 188, 188, 188))


def test_a_printers_profile_says_what_its_inks_look_like():
    # This press prints a mid grey wherever there is cyan, which no conversion without the profile would give.
    identity = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    inks = bytes((255, 128, 128, 0, 128, 128)) * 4 + bytes((128, 128, 128, 0, 128, 128)) * 4
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + bytes(range(256)) * 4 + inks + bytes(range(256)) * 3
    press = profile(b"CMYK", b"Lab ", {b"A2B0": table})
    image = quarters([(255, 0, 0, 0), (0, 0, 0, 0)] * 2, "CMYK")
    assert_quarters(shown(saved(image, "JPEG", icc_profile=press)), (119, 255, 119, 255))


@pytest.mark.parametrize(
    "broken",
    [b"junk", DISPLAY_P3[:150], LINEAR_GREY, ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()],
    ids=["junk", "cut short", "for grey", "for Lab"],
)
def test_a_broken_profile_is_ignored(broken):
    assert_quarters(shown(saved(quarters(), "JPEG", icc_profile=broken)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
def test_each_orientation_is_applied_once_and_no_tag_is_kept(kind):
    for orientation in range(1, 9):
        stored = quarters()
        exif = stored.getexif()
        exif[ORIENTATION], exif[0x8825] = orientation, {1: "N", 2: (48.0, 51.0, 30.0)}
        upright = ImageOps.exif_transpose(stored)
        image = shown(saved(quarters(), kind, exif=exif.tobytes()))
        assert image.size == upright.size
        assert_quarters(image, [upright.resize((2, 2), 0).getpixel((x, y)) for y in (0, 1) for x in (0, 1)])
        assert not {"exif", "xmp"} & set(image.info)


def raw_exif(*tags):
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + entries + bytes(4)


TURNED = (ORIENTATION, 3, 1, b"\6")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("exif", "size"),
    [
        (raw_exif(TURNED, (0x011A, 2, 3, b"72")), (48, 64)),
        (raw_exif((0x010F, 11, 1, b"1234"), TURNED, (0x8769, 2, 3, b"ab")), (48, 64)),
        (raw_exif(TURNED, (0x8825, 4, 1, b"\xff\xff\xff\x7f")), (48, 64)),
        (raw_exif((ORIENTATION, 4, 1, b"\6")), (48, 64)),
        (raw_exif((ORIENTATION, 3, 1, b"\x63")), (64, 48)),
        (raw_exif(TURNED)[:17], (64, 48)),
        (b"Exif\0\0not a TIFF header", (64, 48)),
    ],
    ids=["text for a number", "numbers for text", "wild pointer", "long", "unknown turn", "cut short", "junk"],
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_bad_exif_never_costs_the_picture(kind, exif, size):
    assert shown(saved(quarters(), kind, exif=exif)).size == size


@pytest.mark.parametrize("kind", ["AVIF", "HEIF"])
@pytest.mark.parametrize(("good", "bad"), [(b"\x0f\1\2\0\3", b"\x0f\1\x0b\0\1"), (b"II*\0", b"junk")])
def test_bad_exif_leaves_the_turn_that_the_container_holds(kind, good, bad):
    file = saved(quarters(), kind, exif=raw_exif((0x010F, 2, 3, b"ab"), TURNED))
    assert good in file
    assert_quarters(shown(file.replace(good, bad)), (BLUE, RED, YELLOW, GREEN))


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "AVIF", "TIFF", "MPO", "HEIF"])
def test_an_animation_gives_its_first_frame(kind):
    assert_quarters(shown(saved(quarters(), kind, save_all=True, append_images=[quarters(COLOURS[::-1])])))


@pytest.mark.parametrize(("size", "stored"), [((1, 1), (1, 1)), ((50_000, 2), (4096, 1)), ((1, 20_000), (1, 4096))])
@pytest.mark.parametrize("colour", [(*RED, 255), (0, 0, 0, 99), CLEAR])
def test_any_shape_is_stored(size, stored, colour):
    file = saved(Image.new("RGBA", size, colour))
    assert shown(file).size == stored
    assert framing.stored_in(encoding.portrait(file).webp).side > 0


def test_postscript_is_never_run(monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: started.append(command))
    postscript = saved(quarters(), "EPS")
    fields = {(3, 60): b"\1\0", (3, 20): b"\x40", (3, 30): b"\x30", (3, 120): b"\5", (8, 10): postscript}
    inside_iptc = b"".join(struct.pack(">BBBH", 0x1C, *tag, len(data)) + data for tag, data in fields.items())
    assert Image.open(io.BytesIO(inside_iptc)).format == "IPTC"
    assert [refusal(file)["reason"] for file in (postscript, inside_iptc)] == ["not_an_image"] * 2
    assert not started


def test_the_cap_on_pixels_holds_inside_an_icon():
    huge = saved(Image.new("1", (11_000, 11_000)))
    icon = struct.pack("<3H4B2H2I", 0, 1, 1, 16, 16, 0, 0, 1, 32, len(huge), 22) + huge
    assert refusal(icon)["reason"] == "too_many_pixels"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "HEIF", "BMP", "ICO", "JPEG2000", "QOI"])
def test_a_file_that_is_cut_short_is_refused(kind):
    file = saved(Image.effect_noise((64, 48), 50).convert("RGB"), kind)
    assert refusal(file[: len(file) // 2])["reason"] == "not_an_image"
