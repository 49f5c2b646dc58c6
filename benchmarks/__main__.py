"""`make bench` runs all but the soak; `make bench ARGS="growth crowd"` runs some. They need Linux and two cores.

Each benchmark stays on loopback, ends the processes that it starts, and stops by itself.
"""

import argparse
import importlib

USUAL = [
    "peers",
    "growth",
    "story",
    "heaviest",
    "teamwork",
    "crowd",
    "postgres",
    "upload",
    "pictures",
    "fog",
    "importing",
    "phone",
    "rehearsal",
    "tactics",
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join([*USUAL, "soak"]))
for name in parser.parse_args().names or USUAL:
    if name not in (*USUAL, "soak"):
        parser.error(f"there is no benchmark called {name}")
    print(f"\n== {name}", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
