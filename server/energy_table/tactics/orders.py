"""A standing order picks one of a prompt's priced choices. It never spends stress."""

from energy_protocol.commands.answers import Defend, Pass
from energy_protocol.offers import DefenceChoice, PromptView
from energy_protocol.settings import Orders


def answer(prompt: PromptView, orders: Orders) -> Defend | Pass | None:
    """None when the order leaves this one to a person."""
    choice = _choose(prompt["choices"], orders) if prompt["kind"] == "defend" else None
    if choice is None:
        return None
    fields = {"prompt": prompt["id"], "actor": prompt["actor"], **choice["answer"]}
    return Pass.model_validate(fields) if fields["type"] == "pass" else Defend.model_validate(fields)


def _choose(choices: list[DefenceChoice], orders: Orders) -> DefenceChoice | None:
    """Choices come cheapest first, and the first is to spend nothing."""
    calm = [c for c in choices if not c["answer"].get("determination") and not c["answer"].get("save_bonus")]
    match orders.defence:
        case "ask":
            return None
        case "never":
            return calm[0]
        case "block":
            return next((c for c in calm if c["blocked"] and c["answer"].get("tokens", 0) <= orders.tokens), None)
        case "keep":
            affordable = [c for c in calm if c["reserve"] >= orders.tokens or not c["answer"].get("tokens")]
            return min(affordable, key=lambda choice: (not choice["blocked"], choice["damage"]))
        case "stay_up":
            standing = next((choice for choice in calm if choice["vigour"]), None)
            only_stress_can_help = standing is None and any(choice["vigour"] for choice in choices)
            return None if only_stress_can_help else standing or calm[0]
