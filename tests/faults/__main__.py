"""`make faults`: the long run. It stays on loopback, and stops by itself."""

import argparse
import asyncio
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.faults.run import Run
from tests.process import Postgres, Server

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--commands", type=int, default=100_000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--postgres", action="store_true", help="two servers on PostgreSQL, in place of one on SQLite")
options = parser.parse_args()

with ExitStack() as running:
    folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
    postgres = running.enter_context(Postgres()) if options.postgres else None
    url = postgres and postgres.new_database()
    servers = [Server(folder, database=url) for _ in range(2)] if url else [Server(folder)]
    run = Run([running.enter_context(server) for server in servers], options.seed, postgres)
    figures = asyncio.run(run.play(options.kills, options.commands))
never = sorted(kind for kind, times in run.kinds.items() if not times)
never += [] if figures["played by the computer"] else ["the computer's"]
print(dict(run.faults), figures, dict(run.kinds.most_common()), sep="\n")
print(f"{len(+run.kinds)} kinds of command were accepted; these never were: {never}")
print(f"slowest return of every seat: {max(run.recoveries):.1f} s")
sys.exit(figures["lost"] + figures["twice"] + figures["never accepted"] + len(never) > 0)
