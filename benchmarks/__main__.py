"""`make bench` runs all but the soak; `make bench ARGS="growth crowd"` runs some. They need Linux and two cores.

Each benchmark stays on loopback, ends the processes that it starts, and stops by itself.
"""

import argparse
import importlib
import inspect
import platform
import sys
import sysconfig

USUAL = [
    "peers",
    "turn",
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
parser.add_argument("--tables", type=int, help="for crowd and soak")
parser.add_argument("--seconds", type=int, help="for crowd: how long each number of tables plays")
parser.add_argument("--minutes", type=int, help="for soak")
parser.add_argument("--recording", dest="played", metavar="NAME", help="for crowd and soak: one of recordings/")
options = vars(parser.parse_args())
names = options.pop("names") or USUAL
for name in names:
    if name not in (*USUAL, "soak"):
        parser.error(f"there is no benchmark called {name}")

print(f"{platform.python_implementation()} {sys.version}")
if "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or ""):
    print("This Python was built with profile-guided optimisation.")
else:
    print("Warning: this Python does not say that it was built with optimisations, as the launcher's is.")
    print("Without them it is about a sixth slower. To choose another: make bench PYTHON=/path/to/python")

for name in names:
    print(f"\n== {name}", flush=True)
    main = importlib.import_module(f"benchmarks.{name}").main
    main(**{key: value for key, value in options.items() if value and key in inspect.signature(main).parameters})
