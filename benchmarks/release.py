"""Release 0.1.0 is taken from this clone's history, and runs on the same interpreter and libraries as today's code."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import running_server
from tests.process import Server

COMMIT = "0743d69"
ROOT = Path(__file__).parents[1]
_COMMAND = """#!{python}
import sys

sys.path[:0] = {folders!r}
from energy_table.cli import app

if __name__ == "__main__":
    app()
"""


@contextmanager
def released_server(*, with_page: bool = False) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
        if archive.returncode:
            raise SystemExit(f"This needs a clone whose history has commit {COMMIT}: {archive.stderr.decode()}")
        subprocess.run(["tar", "--extract"], cwd=folder, input=archive.stdout, check=True)
        if with_page:
            (folder / "client/node_modules").symlink_to(ROOT / "client/node_modules")
            build = ["node_modules/.bin/vite", "build", "--logLevel=error"]
            subprocess.run(build, cwd=folder / "client", check=True)
        command, folders = folder / "energy-table", [str(folder / "server"), str(folder / "shared")]
        command.write_text(_COMMAND.format(python=sys.executable, folders=folders))
        command.chmod(0o755)
        with running_server(command=command) as server:
            yield server
