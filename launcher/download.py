"""A download is the unzipped folder. It is only ever read, and it is known by its release and its content."""

import hashlib
import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from launcher.texts import Failure

PARTS = (
    "README.md",
    "alembic",
    "client",
    "launcher/downloads.txt",
    "pyproject.toml",
    "requirements.txt",
    "scripts/build_hook.py",
    "server",
    "shared",
)
_LEFT_BY_A_BUILD = {"__pycache__", "node_modules", "static"}
_LEFT_BY_A_FILE_MANAGER = (".DS_Store", "._", ".directory", "Thumbs.db", "desktop.ini")


class Download:
    def __init__(self, root: Path) -> None:
        paths = sorted(path.relative_to(root).as_posix() for part in PARTS for path in _files(root, part))
        self._files = {path: (root / path).read_bytes() for path in paths}
        digest = hashlib.sha256()
        for path, content in self._files.items():
            digest.update(f"{path}\0{len(content)}\0".encode() + content)
        self.digest = digest.hexdigest()
        self.release = _release(self._files["pyproject.toml"])

    def copy_to(self, folder: Path) -> None:
        """Permissions are not copied, since a build must write in the copy."""
        for path, content in self._files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)


def _release(pyproject: bytes) -> list[int]:
    """These are the leading numbers of the version, so "0.3.0rc1" counts as 0.3.0."""
    try:
        version = tomllib.loads(pyproject.decode())["project"]["version"]
        return [int(number) for number in re.split(r"\.?[^\d.]", version)[0].split(".")]
    except (KeyError, ValueError):
        raise Failure("incomplete", "pyproject.toml") from None


def _files(root: Path, part: str) -> Iterator[Path]:
    if not (root / part).exists():
        raise Failure("incomplete", part)
    if (root / part).is_file():
        yield root / part
    for folder, folders, names in os.walk(root / part):
        folders[:] = set(folders) - _LEFT_BY_A_BUILD
        yield from (Path(folder, name) for name in names if not name.startswith(_LEFT_BY_A_FILE_MANAGER))
