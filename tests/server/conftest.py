import pytest
from PIL import Image


@pytest.fixture(autouse=True)
def pixel_limit_restored(monkeypatch):
    """The encoder sets Pillow's limit for its whole process, and some tests call it in this one."""
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)
