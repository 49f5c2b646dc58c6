"""What a seat can read of a table, as far as a release promises it."""


def texts(table, seat=None):
    view = table.view(seat)
    ids = {
        "handouts": [*view["handouts"], *view.get("shelf", ())],
        "notebook": view["notebook"],
        "sessions": view["memory"]["sessions"],
    }
    if view["you"]["role"] == "gm":
        ids |= {kind: view["story"][kind] for kind in ("scenarios", "outline", "people")}
    return {kind: table.texts(kind, each, seat) for kind, each in ids.items() if each}


def everything(table, seat):
    view = table.view(seat)
    for combatant in view["encounter"]["combatants"].values():
        combatant.pop("facts", None)
    return {"view": view, "journal": table.get("journal", seat), "texts": texts(table, seat)}
