import os
import shutil
import signal
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.launcher.computer import Computer
from tests.process import eventually

INSTALL = ["python", "node", "libraries", "page", "check"]


@pytest.fixture
def computer(tmp_path):
    with closing(Computer(tmp_path)) as made:
        yield made


@pytest.fixture
def old(computer):
    root = computer.unzip("old")
    computer.start(root).ended()
    return root


def test_the_first_start_says_what_it_fetches_and_a_later_one_fetches_nothing(computer):
    root = computer.unzip("old")
    before = sorted(root.rglob("*"))
    said = computer.start(root, LANG="fr_CA.UTF-8", PYTHONPATH="/elsewhere", PYTHONHOME="/elsewhere").ended()
    assert all(
        word in said.splitlines()[0] for word in ("Premier", "conda-forge", "PyPI", "npm", str(computer.program))
    )
    assert said.endswith("serving old in fr\n")
    assert sorted(root.rglob("*")) == before
    assert not list(computer.program.glob("*/work"))

    computer.go_offline()
    (root / "client/.DS_Store").touch()
    moved = root.rename(root.with_name("elsewhere"))
    assert computer.start(moved, LANG="de_DE.UTF-8").ended() == "serving old in en\n"
    assert computer.steps == ["bootstrap", *INSTALL, "serve", "serve"]


def test_macos_has_its_own_folder_and_language(computer):
    (computer.bin / "tr").symlink_to(shutil.which("tr"))
    computer.script(computer.bin / "uname", '#!/bin/sh\n[ "$1" = -s ] && echo Darwin || echo arm64')
    computer.script(computer.bin / "defaults", "#!/bin/sh\nprintf '(\\n    \"fr-FR\",\\n    en\\n)\\n'")
    assert computer.start(computer.unzip("old"), "start-macos.command").ended().endswith("serving old in fr\n")
    assert (computer.home / "Library/Application Support/energy-table-program/current.json").exists()


def test_a_newer_download_takes_the_place_of_the_older_for_good(computer, old):
    assert computer.start(computer.unzip("new")).ended().endswith("serving new in en\n")
    assert computer.editions == ["new"]
    assert computer.start(old).ended().endswith("the later one starts.\nserving new in en\n")


def test_an_older_release_never_takes_the_place_of_a_newer(computer):
    new = computer.unzip("new", release="0.10.0")
    computer.start(new).ended()
    older = computer.start(computer.unzip("old", release="0.9.1")).ended()
    assert older.endswith("the later one starts.\nserving new in en\n")
    assert computer.start(new).ended() == "serving new in en\n"
    assert computer.start(computer.unzip("next", release="1.0.0rc1")).ended().endswith("serving next in en\n")
    assert computer.editions == ["next"]


def test_a_download_with_no_version_is_explained(computer):
    assert "Extract the whole zip file" in computer.start(computer.unzip("old", release="")).ended(1)


@pytest.mark.parametrize("step", INSTALL)
def test_a_failed_upgrade_starts_what_was_there(computer, old, step):
    new = computer.unzip("new")
    computer.fail(step, "npm error code ENOTFOUND")
    said = computer.start(new).ended()
    assert "Check your Internet connection" in said
    assert said.endswith("already had starts.\nserving old in en\n")
    assert computer.editions == ["old"]
    computer.mend(step)
    assert computer.start(new).ended().endswith("serving new in en\n")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT, signal.SIGHUP])
def test_an_interrupted_upgrade_leaves_what_was_there(computer, old, how):
    computer.hang("page")
    upgrade = computer.start(computer.unzip("new"))
    computer.reaches("page", 2)
    upgrade.signal(how)
    assert "Traceback" not in upgrade.said
    assert computer.start(old).ended().endswith("serving old in en\n")
    assert computer.editions == ["old"]


def test_an_interrupted_first_start_is_done_again_and_its_leftovers_go(computer):
    root = computer.unzip("old")
    computer.hang("bootstrap")
    first = computer.start(root)
    computer.reaches("bootstrap")
    first.signal()
    computer.mend("bootstrap")
    assert computer.start(root).ended().endswith("serving old in en\n")
    for tools in computer.program.glob("tools-*"):
        os.utime(tools, (0, 0))
    computer.start(root).ended()
    assert list(computer.program.glob("tools-*")) == [(computer.program / "tools").resolve()]


def test_two_first_starts_at_once_install_once(computer):
    root = computer.unzip("old")
    computer.hang("bootstrap")
    computer.hang("page")
    both = [computer.start(root), computer.start(root)]
    computer.reaches("bootstrap", 2)
    computer.mend("bootstrap")
    eventually(lambda: any("This one waits" in each.said for each in both), "one launch's wait")
    computer.mend("page")
    assert all(each.ended().endswith("serving old in en\n") for each in both)
    assert computer.steps == ["bootstrap", "bootstrap", *INSTALL, "serve", "serve"]
    assert len(list(computer.program.glob("tools-*"))) == 1


def test_an_upgrade_leaves_a_running_table_its_files(computer, old):
    new = computer.unzip("new")
    computer.hang("serve")
    running = computer.start(old)
    running.says("serving old")
    upgrade = computer.start(new)
    upgrade.says("serving new")
    assert "previous version is still running" in upgrade.said
    assert computer.editions == ["new", "old"]
    computer.mend("serve")
    running.ended()
    assert computer.start(new).ended() == "serving new in en\n"
    assert computer.editions == ["new"]


@pytest.mark.parametrize("step", ["bootstrap", "libraries"])
@pytest.mark.parametrize(
    ("output", "sentence"),
    [
        ("OSError: [Errno 28] No space left on device", "Le disque est plein"),
        ("Download error (6) Could not resolve hostname", "Vérifie ta connexion"),
        ("connection broken by SSLError: CERTIFICATE_VERIFY_FAILED", "Vérifie la date"),
        ("ERROR: No matching distribution found for pillow", "peut-être trop ancien"),
        ("Connection refused\nERROR: No matching distribution found for pillow", "Vérifie ta connexion"),
        ("Something {} new & \\odd", "sur cette erreur\u00a0: Something {} new & \\odd"),
    ],
)
def test_a_failure_names_its_cause_and_its_log(computer, step, output, sentence):
    computer.fail(step, output)
    said = computer.start(computer.unzip("old"), LANG="fr_FR.UTF-8").ended(1)
    assert sentence in said
    assert output in Path(said.rpartition("Les détails sont dans ")[2].strip()).read_text()


def test_a_first_start_with_no_network_says_so(computer):
    computer.go_offline()
    assert "Check your Internet connection" in computer.start(computer.unzip("old")).ended(1)
    assert not list(computer.program.glob("tools*"))


def test_a_file_that_is_not_the_pinned_one_is_not_run(computer):
    root = computer.unzip("old")
    computer.archive.write_bytes(computer.archive.read_bytes() + b"\0")
    assert "not the expected one" in computer.start(root).ended(1)
    assert computer.steps == []


@pytest.mark.parametrize("program", ["curl", "bzip2"])
def test_a_missing_program_is_named(computer, program):
    (computer.bin / program).unlink()
    assert f"lacks the program {program}" in computer.start(computer.unzip("old")).ended(1)


def test_a_disk_that_is_too_full_is_noticed_first(computer):
    assert "The disk is full" in computer.start(computer.unzip("old", needed_bytes=10**18)).ended(1)
    assert computer.steps == ["bootstrap"]


@pytest.mark.parametrize("part", ["client", "launcher"])
def test_half_a_zip_is_explained(computer, part):
    root = computer.unzip("old")
    shutil.rmtree(root / part)
    assert "Extract the whole zip file" in computer.start(root).ended(1)


@pytest.mark.parametrize("step", ["bootstrap", "page", "serve"])
def test_after_a_failure_the_window_stays_open_until_enter(computer, step):
    computer.fail(step, "It broke.")
    keyboard, terminal = os.openpty()
    launch = computer.start(computer.unzip("old"), stdin=terminal)
    launch.says("Press Enter")
    with pytest.raises(subprocess.TimeoutExpired):
        launch.process.wait(0.1)
    os.write(keyboard, b"\n")
    assert "It broke." in launch.ended(1)
    os.close(keyboard)
    os.close(terminal)


def test_a_double_click_on_linux_opens_a_terminal(computer):
    root = computer.unzip("old")
    assert "found no terminal" in computer.start(root, DISPLAY="stand-in").ended(1)
    computer.script(computer.bin / "konsole", '#!/bin/sh\necho "konsole $1"; shift; DISPLAY= exec "$@"')
    said = computer.start(root, DISPLAY="stand-in").ended()
    assert said.startswith("konsole -e\n")
    assert said.endswith("serving old in en\n")
