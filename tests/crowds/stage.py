"""A crowded table, on which a scene plays and each of its named steps is measured."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from energy_protocol.frames import AskPreview
from energy_table.api.requests import COMMAND, read
from energy_table.tables.listeners import Listener, Listeners
from energy_table.teamwork.previews import DraftPreviews
from energy_table.views.previews import preview
from tests.properties.simulation import GM, PLAYERS, Simulation
from tests.sheets import sheet

POWERS = {
    "blast": "off_d +1",
    "fist": {"is": "off_c", "abilities": ["duplicate"]},
    "shield": {"is": "def +1", "interposes": True, "extends": True},
    "aid": {"is": "sup", "abilities": ["duplicate", "link"]},
}
LONGER_THAN_ANY_PAUSE = 10


@dataclass
class Cost:
    """`work` is in the meter's unit, and `longest` is the most of it that the event loop did in one go."""

    work: float = 0
    longest: float = 0
    commits: int = 0
    stored: int = 0
    sent: int = 0


class Socket:
    """It only counts, so that a client's work is not taken for the server's."""

    sent = 0

    def write(self, text):
        self.sent += len(text)


class Stage:
    """One hero in ten of the `size` combatants is played by a player. The first one leads, and acts first."""

    @classmethod
    async def open(cls, store, size, meter):
        """`meter` is a context manager that yields a function, which then tells how much work was done."""
        self = cls()
        self.size, self.meter, self.costs, self.socket = size, meter, {}, Socket()
        self.game = await Simulation.open(store)
        self.table = self.game.table
        self.table.listeners = Listeners(lambda _: None)
        self.connect()
        return self

    def connect(self):
        for seat in (GM, *PLAYERS):
            self.table.listeners.add(Listener(self.socket, seat), self.table.views, self.game.now)

    async def cast(self, *, energy=8, powers=POWERS, heroes=None, alike=True):
        """This returns the entrances of the heroes, and of NPCs who are one group or else all differ."""
        characters = []
        for number in range(heroes or self.size // 10):
            made = sheet(f"Hero {number}", (energy if number else 99, energy, 30), POWERS)
            characters.append(await self.enrol(made, seat=PLAYERS[number % 2]))
        self.heroes, self.group = len(characters), await self.enrol(sheet("Minion", (energy, energy, 30), powers))
        for number in range(0 if alike else self.size - self.heroes):
            stats = (energy + number % 5, energy, 30 + number // 5)
            characters.append(await self.enrol(sheet(f"Villain {number}", stats, powers)))
        return [{"character": each} for each in characters + [self.group] * (self.size - len(characters))]

    async def enrol(self, made, **fields):
        return (await self.do("add_character", sheet=made, **fields))["character"]

    async def fight(self, *, seen="revealed", spacing=None, absent=0, **cast):
        """With a `spacing` in metres, the crowd stands on a map, in rows of 15."""
        entrances = [each | {"visibility": seen} for each in await self.cast(**cast)][: self.size - absent]
        for place, entrance in enumerate(entrances if spacing else ()):
            entrance["at"] = (place % 15 * spacing, place // 15 * spacing)
        self.leader, *self.others = (await self.do("start_encounter", combatants=entrances))["combatants"]
        self.npcs = self.others[self.heroes - 1 :]

    @property
    def state(self):
        return self.table.state

    @property
    def prompts(self):
        return self.table.views.prompts

    async def latest_entry(self):
        (commit,) = await self.table.store.commits_between(self.table.id, self.table.sequence - 1, self.table.sequence)
        return commit.entry

    @contextmanager
    def measuring(self, step):
        """What is measured under one name adds up."""
        if step is None:
            yield
            return
        cost, before, sent = self.costs.setdefault(step, Cost()), self.table._stored, self.socket.sent
        with self.meter() as work_done:
            yield
            work = work_done()
        cost.work, cost.longest = cost.work + work, max(cost.longest, work)
        cost.commits += self.table.sequence - before.sequence
        cost.stored += self.table._stored.table_bytes - before.table_bytes
        cost.sent += self.socket.sent - sent

    async def do(self, command, /, step=None, **fields):
        with self.measuring(step):
            result = await self.game.do(command, **fields)
            self.table.next_due()
        return result

    async def wait(self, step=None):
        """The server does all that falls due."""
        self.game.now += LONGER_THAN_ANY_PAUSE
        while (due := self.table.next_due()) and due.at <= self.game.now:
            self.game._next_step()
            with self.measuring(step):
                assert await self.table.do_what_is_due()
                self.table.next_due()

    async def preview(self, command, /, step, seat=PLAYERS[0], **fields):
        with self.measuring(step):
            parsed = read(COMMAND, json.dumps({"type": command} | fields))
            found = preview(self.state, self.state.seats[seat], parsed, self.table.views.of(seat))
            Listener(self.socket, seat).send({"type": "previewed", "id": "p", "previews": [found]})
        assert found["quotes"], found

    async def preview_in_draft(self, command, after, step=None):
        frame = {
            "type": "preview",
            "id": "p",
            "commands": [command],
            "draft": {"actor": command["actor"], "after": after},
        }
        with self.measuring(step):
            asked = AskPreview.model_validate_json(json.dumps(frame))
            drafting = DraftPreviews(self.table.teamwork, self.state.seats[PLAYERS[0]], asked.draft)
            found = drafting.price(asked.commands[0])
            Listener(self.socket, PLAYERS[0]).send({"previews": [found]})
        assert found["quotes"], found
        return found

    async def area(self, targets, step=None, tokens=12, **fields):
        await self.do("area_attack", step, actor=self.leader, power="blast", tokens=tokens, targets=targets, **fields)

    async def answer_all(self, step=None, answer=lambda prompt: {"type": "pass"}):
        answers = [{"prompt": each["id"], "actor": each["actor"]} | answer(each) for each in self.prompts]
        await self.do("answer_many", step, answers=answers[: self.size])

    async def answer_one(self, step=None):
        await self.do("pass", step, prompt=self.prompts[0]["id"], actor=self.prompts[0]["actor"])

    async def end_round(self, step=None):
        """Only the last turn's end is measured."""
        active = self.state.top.actor
        for each in self.state.combatants.values():
            if each.id != active and not each.waiting and self.state.takes_turns(each):
                await self.do("adjust", combatant=each.id, acted=True)
        await self.do("end_turn", step, actor=active)

    async def bystanders(self, during):
        """These are what anyone may do at any moment."""
        await self.do("say", f"{during}: a chat line", text="Hello")
        await self.do("adjust", f"{during}: a correction", combatant=self.leader, vigour=29)
        listeners, self.table.listeners = self.table.listeners, Listeners(lambda _: None)
        with self.measuring(f"{during}: three snapshots"):
            self.connect()
        self.table.listeners = listeners
