"""A stand-in agent tells the stand-in edge of itself through files, in the folder that STAND_IN_EDGE names."""

import json
import os
from pathlib import Path

FOLDER = Path(os.environ["STAND_IN_EDGE"])


def behaviour():
    return (FOLDER / "behaviour").read_text()


def note_start():
    """Returns how many agents have started so far."""
    with (FOLDER / "starts").open("a") as starts:
        starts.write(json.dumps({"pid": os.getpid()}) + "\n")
    return len((FOLDER / "starts").read_text().splitlines())


def register(hostname, origin):
    (FOLDER / "part").write_text(json.dumps({"pid": os.getpid(), "origin": origin}))
    (FOLDER / "part").replace(FOLDER / hostname)
