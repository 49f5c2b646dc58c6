import io

from PIL import Image

ORIENTATION, TURNED_RIGHT = 0x0112, 6


def picture(width, height, kind="PNG", *, sideways=False, mode="RGB"):
    """`sideways` is a phone's photo: stored on its side, with a tag that says so."""
    image, file, exif = Image.linear_gradient("L").resize((width, height)).convert(mode), io.BytesIO(), Image.Exif()
    if sideways:
        exif[ORIENTATION] = TURNED_RIGHT
    image.save(file, kind, exif=exif)
    return file.getvalue()
