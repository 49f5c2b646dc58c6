"""This script prints the protocol's constants as TypeScript, so that the page copies no bound by hand."""

import importlib
import json
import pkgutil
from collections.abc import Iterator

import energy_protocol


def _constants() -> Iterator[tuple[str, str]]:
    """Yields every public number, and every public tuple of names, with the rest of its declaration."""
    inner = pkgutil.walk_packages(energy_protocol.__path__, "energy_protocol.")
    for module in (energy_protocol, *(importlib.import_module(each.name) for each in inner)):
        for name, value in vars(module).items():
            if not name.isupper() or name.startswith("_") or isinstance(value, bool):
                continue
            if isinstance(value, int | float):
                yield name, f" = {value}"
            elif isinstance(value, tuple) and all(isinstance(each, str) for each in value):
                yield name, f": readonly string[] = {json.dumps(value)}"


def main() -> None:
    """One name with two values is printed twice, which the page's compiler refuses."""
    print()
    for name, rest in sorted(set(_constants())):
        print(f"export const {name}{rest};")


if __name__ == "__main__":
    main()
