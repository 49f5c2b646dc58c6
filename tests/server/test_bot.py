import subprocess
import sys
from pathlib import Path

import pytest

from tests.remote import Remote

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("program", ["examples/bot.py", "tests/released/bots/0.1.0.py"])
async def test_the_manuals_bot_joins_attacks_and_blocks(server, dial, program):
    table = Remote(server)
    table.npc("Robot", (3, 3, 9), fist="off_c")
    wire = await dial(table, table.gm)

    async def until(found):
        while not found():
            await wire.until("update")
        return found()

    link = f"{server.url}/#/t/{table.table}/invite/{table.gm['invite']}"
    with subprocess.Popen([sys.executable, ROOT / program, link], env={"NO_PROXY": "*", "no_proxy": "*"}) as bot:  # noqa: ASYNC220
        try:
            (hero,) = await until(lambda: wire.view["characters"].keys() - table.characters.values())
            table.characters["Automaton"] = hero
            table.start()
            await until(lambda: wire.view["prompts"])
            table.do("pass", actor=table.ids["Robot"], prompt=table.prompt("Robot"))
            await until(lambda: wire.view["encounter"]["active"] == table.ids["Robot"])
            table.do("attack", actor=table.ids["Robot"], target=table.ids["Automaton"], power="fist", tokens=1)
            await until(lambda: wire.view["encounter"]["combatants"][table.ids["Automaton"]]["reserve"] == 1)
        finally:
            bot.kill()
    assert [table.combatant(name)["vigour"] for name in ("Robot", "Automaton")] == [6, 4]
