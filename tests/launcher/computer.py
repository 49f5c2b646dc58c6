"""The real launcher on a computer with no Python. conda-forge, micromamba, pip and the table are stand-ins."""

import hashlib
import io
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from launcher.download import PARTS
from tests.process import eventually

ROOT = Path(__file__).parents[2]
PROGRAMS = "sh uname dirname sed grep tail sha256sum bzip2 tar rm mkdir mktemp ln readlink cat cp sleep curl"

# Each step notes that it ran. It then hangs for as long as a file says so, or fails with the words of another.
STEP = """
step() {
  echo "$1" >>"$STAGE/steps"
  while [ -e "$STAGE/$1.hangs" ]; do sleep 0.05; done
  if [ -e "$STAGE/$1.fails" ]; then cat "$STAGE/$1.fails" >&2; exit 1; fi
}
"""
MICROMAMBA = f"""#!/bin/sh{STEP}
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
case $2 in
  */tools-*/python) step bootstrap; ln -s "{Path(sys.executable).resolve()}" "$2/bin/python" ;;
  */python) step python; cp "$STAGE/python" "$2/bin/python" ;;
  *) step node ;;
esac
"""
PYTHON = f"""#!/bin/sh{STEP}
case $* in
  *requirements.txt) step libraries ;;
  *" .") step page; echo built >client/built && cp server/edition "$0.edition" ;;
  *--help) step check ;;
  *"serve --open") echo "serving $(cat "$0.edition") in $ENERGY_TABLE_LANGUAGE${{PYTHONPATH:-}}"; step serve ;;
  *) exit 2 ;;
esac
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Launch:
    def __init__(self, command, output, environment, stdin):
        self._output = output
        # Tests that were started in the background ignore Ctrl+C, and the launcher would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with output.open("w") as file:
            how = {"stdin": stdin, "stdout": file, "stderr": file, "start_new_session": True}
            self.process = subprocess.Popen(command, env=environment, cwd="/", **how)

    @property
    def said(self):
        return self._output.read_text()

    def says(self, words):
        eventually(lambda: words in self.said, f"saying {words!r}")

    def ended(self, code=0):
        assert self.process.wait(60) == code, self.said
        assert "Traceback" not in self.said
        return self.said

    def signal(self, number=signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)
        self.process.wait(60)


class Computer:
    def __init__(self, folder):
        self.folder, self.stage, self.bin = folder, folder / "stage", folder / "bin"
        self.home = folder / "maison d’Éloïse"
        self.program = self.home / ".local/share/energy-table-program"
        for each in (self.stage, self.bin, self.home):
            each.mkdir()
        for name in PROGRAMS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        self.script(self.stage / "python", PYTHON)
        self.archive = self.stage / "micromamba.tar.bz2"
        with tarfile.open(self.archive, "w:bz2") as archive:
            member = tarfile.TarInfo("bin/micromamba")
            member.size, member.mode = len(MICROMAMBA.encode()), 0o755
            archive.addfile(member, io.BytesIO(MICROMAMBA.encode()))
        self.channel = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=self.stage))
        threading.Thread(target=self.channel.serve_forever, args=[0.01], daemon=True).start()
        self.launches = []

    @staticmethod
    def script(path, text):
        path.unlink(missing_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def unzip(self, edition, needed_bytes=0, release="0.2.0"):
        root = self.folder / f"Téléchargements ({edition})"
        shutil.copytree(ROOT / "launcher", root / "launcher", ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("start-linux.sh", "start-macos.command"):
            shutil.copy(ROOT / name, root)
        for part in PARTS:
            path = root / part / "edition" if (ROOT / part).is_dir() else root / part
            path.parent.mkdir(exist_ok=True)
            if not path.exists():
                path.write_text(edition if part == "server" else "")
        (root / "pyproject.toml").write_text(f'[project]\nversion = "{release}"\n')
        pin = f"{self.archive.name} {hashlib.sha256(self.archive.read_bytes()).hexdigest()}"
        _replace(root / "launcher/downloads.txt", r"https://\S+", f"http://127.0.0.1:{self.channel.server_port}")
        _replace(root / "launcher/downloads.txt", r"\S+\.tar\.bz2 \w+", pin)
        _replace(root / "launcher/building.py", r"NEEDED_BYTES = .*", f"NEEDED_BYTES = {needed_bytes}")
        return root

    def start(self, root, name="start-linux.sh", stdin=subprocess.DEVNULL, **variables):
        environment = {"PATH": str(self.bin), "HOME": str(self.home), "STAGE": str(self.stage)} | variables
        self.launches.append(Launch([root / name], self.folder / f"output-{len(self.launches)}", environment, stdin))
        return self.launches[-1]

    @property
    def steps(self):
        return (self.stage / "steps").read_text().split() if (self.stage / "steps").exists() else []

    def reaches(self, step, times=1):
        eventually(lambda: self.steps.count(step) >= times, f"the step {step}")

    def hang(self, step):
        (self.stage / f"{step}.hangs").touch()

    def fail(self, step, words):
        (self.stage / f"{step}.fails").write_text(words)

    def mend(self, step):
        for file in self.stage.glob(f"{step}.*"):
            file.unlink()

    def go_offline(self):
        self.channel.shutdown()
        self.channel.server_close()

    @property
    def editions(self):
        return sorted(
            "".join(file.read_text() for file in version.rglob("*.edition"))
            for version in self.program.glob("version-*")
        )

    def close(self):
        for launch in self.launches:
            if launch.process.poll() is None:
                launch.signal()
        self.go_offline()


def _replace(path, pattern, text):
    changed, count = re.subn(pattern, text, path.read_text())
    assert count
    path.write_text(changed)
