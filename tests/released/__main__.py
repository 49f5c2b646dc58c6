"""`python -m tests.released VERSION` freezes today's files and interface in a new folder."""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from tests.process import Server, run_cli
from tests.released import evening, interface, reading
from tests.remote import Remote


def freeze(folder, scratch):
    with Server(scratch) as server:
        table = Remote(server)
        evening.play(table)
        seats, scenario = {"gm": table.gm} | table.seats, table.view()["story"]["scenario"]
        phrase = table.phrase(seats["Vólta"], language="fr")
        seen = {name: reading.everything(table, seat) for name, seat in seats.items()}
        offered = interface.promised(interface.current(table.http.get("/api/openapi.json").json()))
        files = {
            "campaign.json": table.request("GET", "export").content,
            "hero.json": table.request("GET", f"characters/{table.characters['Vólta']}/export").content,
            "adventure.json": table.request("GET", f"scenarios/{scenario}/export").content,
            "seen.json.gz": json.dumps({"seats": seats, "ids": table.ids, "phrase": phrase, "seen": seen}).encode(),
            "interface.json.gz": json.dumps(offered).encode(),
        }
        server.process.terminate()  # A server that stops in good order writes its drafts.
        server.process.wait()
    run_cli("backup", scratch / "backup.db", "--database", server.options["database"]).check_returncode()
    files["tables.db.gz"] = (scratch / "backup.db").read_bytes()
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        freeze(Path(__file__).parent / sys.argv[1], Path(scratch))
