"""This runs the named parts of the phone's benchmark, or all of them."""

import argparse

from benchmarks.phone import PARTS, main

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parts = parser.parse_args().parts
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"there is no part called {unknown[0]}")
main(parts or PARTS)
