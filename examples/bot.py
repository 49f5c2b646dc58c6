"""A bot that sits down with an invite link, attacks with half its reserve, and blocks what it can.

pip install httpx jsonpatch websockets
python bot.py 'http://localhost:8000/#/t/TABLE/invite/INVITE'
"""

import json
import sys
import uuid
from typing import Any

import httpx
import jsonpatch
from websockets.sync.client import connect

RAY = {"id": "ray", "name": "Ray", "category": "off_d"}
SHEET = {"name": "Automaton", "rank": 5, "energy": 6, "recovery": 4, "vigour": 4, "powers": [RAY]}


def next_command(view: Any) -> dict[str, Any] | None:
    for prompt in view["prompts"]:
        blocks = [choice["answer"] for choice in prompt.get("choices", []) if choice.get("label") == "block"]
        return {**(blocks[0] if blocks else {"type": "pass"}), "prompt": prompt["id"], "actor": prompt["actor"]}
    for actor, offer in view["offers"].items():
        if offer.get("act"):
            fighters = view["encounter"]["combatants"]
            foes = [id_ for id_, each in fighters.items() if each["side"] == "npcs" and not each["out"]]
            if foes and not offer["targeted"] and (tokens := fighters[actor]["reserve"] // 2):
                return {"type": "attack", "actor": actor, "target": foes[0], "power": "ray", "tokens": tokens}
            return {"type": "end_turn", "actor": actor}
    return None


def play(link: str) -> None:
    server, _, fragment = link.partition("/#/t/")
    table, _, invite = fragment.partition("/invite/")
    url = f"{server}/api/tables/{table}"
    token = httpx.post(f"{url}/seats", json={"invite": invite, "name": "Bot"}).raise_for_status().json()["token"]
    with connect(f"ws{url.removeprefix('http')}/ws") as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        view, waiting = json.loads(socket.recv())["view"], True
        command: dict[str, Any] | None = {"type": "create_hero", "sheet": SHEET}
        while True:
            if command:
                socket.send(json.dumps({"id": uuid.uuid4().hex, **command}))
            frame = json.loads(socket.recv())
            if frame["type"] == "snapshot":
                view = frame["view"]
            elif frame["type"] == "update":
                view = jsonpatch.apply_patch(view, frame["patch"])
            elif frame["type"] in ("accepted", "refused"):
                waiting = False
            command = None if waiting else next_command(view)
            if frame["type"] == "refused" and command and command["type"] == "attack":  # It may be blinded.
                command = {"type": "end_turn", "actor": command["actor"]}
            waiting = waiting or command is not None


if __name__ == "__main__":
    play(sys.argv[1])
