"""Reads an image on standard input and writes it as WebP: scaled down, upright, and without its metadata.

It runs as a process of its own for each upload. Pillow holds the interpreter for up to 80 ms on a large image, which
in a thread would stall every table; and this way a decoder's crash, or its gigabyte, goes no further.
"""

import io
import sys

from PIL import Image, ImageOps

MAX_MEGAPIXELS = 120
MAX_STORED_BYTES = 3_000_000  # a phone has to fetch it, and the tables' commands wait while it is written
EXIT_TOO_MANY_PIXELS = 3


def develop(raw: bytes, longest_side: int) -> bytes:
    Image.MAX_IMAGE_PIXELS = None  # checked here, with an exit code of its own
    opened = Image.open(io.BytesIO(raw), formats=("PNG", "JPEG", "WEBP", "GIF"))
    if opened.width * opened.height > MAX_MEGAPIXELS * 1_000_000:
        sys.exit(EXIT_TOO_MANY_PIXELS)
    opened.draft("RGB", (longest_side, longest_side))
    mode = "RGBA" if opened.has_transparency_data else "RGB"
    image = opened if opened.mode == mode else opened.convert(mode)
    while True:
        image.thumbnail((longest_side, longest_side))
        webp = io.BytesIO()
        ImageOps.exif_transpose(image).save(webp, "WEBP", quality=82, method=2)
        if webp.tell() <= MAX_STORED_BYTES:
            return webp.getvalue()
        longest_side = max(image.size) * 3 // 4


if __name__ == "__main__":
    sys.stdout.buffer.write(develop(sys.stdin.buffer.read(), int(sys.argv[1])))
