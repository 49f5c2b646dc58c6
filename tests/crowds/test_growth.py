"""Ten times the combatants cost about ten times as much. Work is counted in calls here, and timed by the benchmark."""

import sys
from contextlib import contextmanager

import pytest

from tests.crowds import scenes
from tests.crowds.stage import Stage

SMALL, MARGIN = 20, 1.5


@contextmanager
def calls():
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event == "call"

    sys.setprofile(note)
    try:
        yield lambda: count
    finally:
        sys.setprofile(None)


async def costs_of(scene, store, size):
    stage = await Stage.open(store, size, calls)
    await scene(stage)
    return stage.costs


@pytest.mark.parametrize(
    ("scene", "times"),
    [
        (scenes.areas, 10),
        (scenes.standing_orders, 10),
        (scenes.always_wait, 10),
        (scenes.comings_and_goings, 10),
        (scenes.duplicates_that_pool, 3),
        (scenes.drafts, 10),
    ],
)
async def test_a_crowd_costs_in_proportion(store, scene, times):
    small, large = await costs_of(scene, store, SMALL), await costs_of(scene, store, SMALL * times)
    assert len(large) > 3
    for step, cost in large.items():
        for what in ("work", "stored", "sent"):
            assert getattr(cost, what) <= MARGIN * times * getattr(small[step], what), (step, what)


async def test_what_a_fight_stores_does_not_depend_on_the_roster(store):
    small, large = [await costs_of(scenes.a_large_roster, store, size) for size in (2, 20)]
    for step, cost in large.items():
        assert cost.stored <= 1.1 * small[step].stored, step
