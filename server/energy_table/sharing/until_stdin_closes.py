"""`python -m energy_table.sharing.until_stdin_closes PROGRAM…` runs a program until standard input closes.

A tunnel left behind by a killed server would expose whatever listens on that port next.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress


def main() -> None:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        raise SystemExit(f"{sys.argv[1]}: {error.strerror}") from None

    def end_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_the_server, daemon=True).start()
    with suppress(KeyboardInterrupt):
        program.wait()
    program.kill()


if __name__ == "__main__":
    main()
