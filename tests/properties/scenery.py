"""The GM's scenery in a random fight."""


def scenery_commands(rng, fight, who, character):
    def maybe(value):
        return value if rng.random() < 0.4 else None

    at = [rng.randint(-15, 15), rng.randint(-15, 15)]
    whom = rng.choice([{"targets": [who]}, {"crowd": rng.choice(["heroes", "foes", "everyone"])}])
    area = maybe({"centre": at, "diameter": 20}) if fight["map"] else None
    hazard = {"name": "Blast", "strength": rng.randint(1, 3), "area": area, "each_round": rng.random() < 0.3} | whom
    terms = {
        "at": maybe(at),
        "secret": rng.random() < 0.3,
        "challenge": maybe({"difficulty": 1}),
        "power": maybe({"category": "sup"}),
        "deadline_round": fight["round"] + rng.randint(0, 1),
        "consequence": {"text": "Boom", "attack": maybe(hazard), "defeat": rng.random() < 0.5},
        "rescues": maybe({"crowd": "bystanders"}),
    }
    objective = rng.choice(sorted(fight["objectives"]) or ["none"])
    trigger = rng.choice(
        [{"round": fight["round"] + 1}, {"falls": whom, "last": rng.random() < 0.3}, {"met": objective}]
    )
    linked = {name: maybe(rng.choice(sorted(fight["objectives"]) or [None])) for name in ("unless", "completes")}
    wave = maybe([{"character": character}]) or []
    cues = sorted(each["id"] for each in (*fight.get("cues", ()), *fight.get("hazards", ())))
    return [
        ("scenery_attack", hazard),
        ("add_objective", {"name": "Bomb", "needed": 3} | terms),
        ("adjust_objective", {"objective": objective, "secret": terms["secret"], "at": terms["at"]}),
        ("try_objective", {"actor": fight["active"] or who, "objective": objective, "skill": maybe("art")}),
        ("add_cue", trigger | linked | {"reminder": "Psst", "attack": maybe(hazard), "wave": wave}),
        ("cancel_cue", {"cue": rng.choice(cues or ["none"])}),
    ]
