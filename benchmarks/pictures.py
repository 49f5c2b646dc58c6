"""This benchmark measures the time and the peak memory that the largest pictures take, each in a worker of its own."""

import asyncio
import base64
import io
import json
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageCms

from benchmarks.upload import noise
from energy_table.api.workers import Worker
from energy_table.pictures import encoding


def largest(mode: str, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    Image.new(mode, (12_000, 10_000), "gray").save(file, kind, **options)
    return file.getvalue()


def turned_with_a_profile() -> bytes:
    exif = Image.Exif()
    exif[0x0112] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return largest("RGBA", "PNG", exif=exif, icc_profile=profile, compress_level=1)


def universal_vtt() -> bytes:
    picture = base64.b64encode(noise(5600, 5600, 1, "PNG", compress_level=0)).decode()
    return json.dumps({"resolution": {"map_size": {"x": 40, "y": 40}}, "image": picture}).encode()


FILES: dict[str, Callable[[], bytes]] = {
    "RGBA PNG, turned, with a profile": turned_with_a_profile,
    "16-bit grey PNG": lambda: largest("I;16", "PNG", compress_level=1),
    "Float TIFF": lambda: largest("F", "TIFF", compression="tiff_adobe_deflate"),
    "Universal VTT": universal_vtt,
}


def measured(raw: bytes) -> str:
    started = time.process_time()
    encoding.background(raw)
    # Unlike `getrusage`, this peak is not inherited from the process that made the file.
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return f"{time.process_time() - started:.1f} s of CPU, {int(peak) / 1024**2:.2f} GB"


def main() -> None:
    for name, make in FILES.items():
        file = make()
        print(f"{name:34} {len(file) / 1e6:4.0f} MB: {asyncio.run(Worker().run(measured, file))}")
