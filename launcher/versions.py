"""The program's folder holds versions. One becomes current only when it is whole, and none is deleted while it runs."""

import json
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypedDict

from launcher import building, locks
from launcher.download import Download
from launcher.texts import Failure, say

_DAY_SECONDS = 24 * 3600


class _Record(TypedDict):
    """The launchers of earlier releases read this too, so a field may be added and none may change."""

    folder: str
    release: list[int]
    digests: list[str]
    """These are the downloads of this release that have been installed, the current one last."""


def choose(root: Path, program: Path) -> tuple[Path, BinaryIO | None]:
    """This returns the version to start, and a lock that keeps it from being deleted."""
    with _turn(program):
        record = _read(program)
        _delete_unused(program, record)
        try:
            record = _updated(record, root, program)
        except Failure as failure:
            if record is None:
                raise
            failure.explain()
            say("kept")
        finally:
            _delete_unused(program, _read(program))
        version = program / record["folder"]
        if any(_is_running(other) for other in program.glob("version-*") if other != version):
            say("still_running")
        return version, locks.take(version / f"running-{os.getpid()}.lock")


def _turn(program: Path) -> BinaryIO:
    tries = 0
    while (lock := locks.take(program / "install.lock")) is None:
        if (tries := tries + 1) == 5:  # A launch that installs nothing holds the lock only for an instant.
            say("waiting")
        time.sleep(0.2)
    return lock


def _read(program: Path) -> _Record | None:
    try:
        record: _Record = json.loads((program / "current.json").read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    return record if "release" in record and building.python_of(program / record["folder"]).exists() else None


def _updated(record: _Record | None, root: Path, program: Path) -> _Record:
    try:
        download = Download(root)
        installed = record["digests"] if record and record["release"] == download.release else []
        if record and (download.release < record["release"] or download.digest in installed):
            if download.digest != record["digests"][-1]:  # The older code might refuse the newer database.
                say("replaced")
            return record
        if record:
            say("upgrade")
        version = Path(tempfile.mkdtemp(prefix="version-", dir=program))
        building.build(download, version, (program / "tools").resolve(), program / "install.log")
        new = _Record(folder=version.name, release=download.release, digests=[*installed, download.digest])
        (program / "next.json").write_text(json.dumps(new))
        (program / "next.json").replace(program / "current.json")
        return new
    except OSError as error:
        raise Failure.of(str(error)) from None


def _is_running(version: Path) -> bool:
    for lock in version.glob("running-*.lock"):
        if locks.is_held(lock):
            return True
        lock.unlink()
    return False


def _delete_unused(program: Path, record: _Record | None) -> None:
    for version in program.glob("version-*"):
        if not _is_running(version) and (record is None or version.name != record["folder"]):
            shutil.rmtree(version, ignore_errors=True)
    for tools in program.glob("tools-*"):  # A recent one may be another launch's, which is still filling it.
        with suppress(FileNotFoundError):
            if not tools.samefile(program / "tools") and tools.stat().st_mtime < time.time() - _DAY_SECONDS:
                shutil.rmtree(tools, ignore_errors=True)
