"""A version is a folder with a Python of its own, in which the table is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from launcher.download import Download
from launcher.texts import DOWNLOADS, Failure, say

NEEDED_BYTES = 1_500_000_000
_WINDOWS = sys.platform == "win32"


def python_of(version: Path) -> Path:
    return version / "python" / ("python.exe" if _WINDOWS else "bin/python")


def table_command(version: Path, *arguments: str) -> list[str]:
    """This is the `energy-table` command, without the unsigned program that pip makes for it on Windows."""
    return [str(python_of(version)), "-P", "-m", "energy_table", *arguments]


def own_environment() -> dict[str, str]:
    """What the user has set for another Python must not reach ours."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PYTHONNOUSERSITE": "1", "PYTHONUTF8": "1"}


def build(download: Download, version: Path, tools: Path, log: Path) -> None:
    """Node, the copy of the source and the caches are needed only here, and are deleted."""
    if shutil.disk_usage(version).free < NEEDED_BYTES:
        raise Failure("disk")
    work = version / "work"
    source, node = work / "source", work / "node"
    download.copy_to(source)
    log.write_bytes(b"")
    environment = own_environment() | {
        "PATH": os.pathsep.join([str(node if _WINDOWS else node / "bin"), os.environ.get("PATH", os.defpath)]),
        "CONDA_PKGS_DIRS": str(tools / "pkgs"),
        "XDG_CACHE_HOME": str(work),
        "PIP_NO_CACHE_DIR": "1",
        "PIP_USER": "0",
        "PIP_REQUIRE_VIRTUALENV": "0",
        "npm_config_cache": str(work / "npm"),
        "npm_config_include": "dev",
        "npm_config_update_notifier": "false",
    }

    def run(*command: str | Path, **variables: str) -> None:
        with log.open("a+b") as output:
            start = output.tell()
            ran = subprocess.run(
                command, cwd=source, env=environment | variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
            if ran.returncode:
                output.seek(start)
                raise Failure.of(output.read().decode(errors="replace"), log)

    def fetch(prefix: Path, *packages: str) -> None:
        micromamba = tools / "bin" / ("micromamba.exe" if _WINDOWS else "micromamba")
        options = ["--yes", "--no-rc", "--override-channels", "--channel", DOWNLOADS["channel"]]
        if _WINDOWS:  # Windows could not delete a cached file that is linked to a running program.
            options.append("--always-copy")
        # micromamba would list the folder among the user's own environments, in their home.
        run(micromamba, "create", *options, "--root-prefix", tools, "--prefix", prefix, *packages, HOME=str(work))

    install = [str(python_of(version)), "-m", "pip", "install", "--disable-pip-version-check", "--no-deps"]
    say("step_programs")
    fetch(version / "python", DOWNLOADS["python"], "pip")
    fetch(node, DOWNLOADS["node"])
    say("step_libraries")
    run(*install, "--only-binary=:all:", "--requirement", "requirements.txt")
    say("step_page")
    run(*install, ".")
    say("step_check")
    run(*table_command(version, "--help"))
    for folder in (work, tools / "pkgs"):
        shutil.rmtree(folder, ignore_errors=True)
