def sheet(name, stats, powers=None, **more):
    """`stats` is (energy, recovery, vigour). A power is "off_c +1", or a mapping with that text as `is`."""
    listed = []
    for power_id, spec in (powers or {}).items():
        extra = {"is": spec} if isinstance(spec, str) else dict(spec)
        category, _, modifier = extra.pop("is").partition(" ")
        listed.append({"id": power_id, "name": power_id, "category": category, "modifier": int(modifier or 0)} | extra)
    attributes = dict(zip(("energy", "recovery", "vigour"), stats, strict=True))
    return {"name": name, "rank": 5, "powers": listed} | attributes | more
