import asyncio
from types import SimpleNamespace

import pytest

from summit_odds.classroom import desks as module
from summit_odds.classroom.desks import Desks, FullError
from summit_odds.classroom.limits import Allowance


class World:
    """Desks over pretend kernels, with a clock that the test moves."""

    def __init__(self, monkeypatch, size):
        self.now, self.started, self.running = 0, 0, set()
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        self.desks = Desks(self, self.run, size)

    async def run(self, desk):
        self.started += 1
        desk.kernel = f"k{self.started}"
        self.running.add(desk.kernel)
        return "html"

    def answers(self, kernel, patience):
        return kernel in self.running

    async def free(self, kernel):
        self.running.discard(kernel)

    async def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.desks.tend()
            for _ in range(5):
                await asyncio.sleep(0)


def test_the_pool_serves_arrivals_and_reloads_and_is_freed_when_left(monkeypatch):
    async def story():
        world = World(monkeypatch, size=4)
        desks = world.desks
        desks.lesson = "a"
        await world.wait(10)
        taken = [desks.claim(learner, "a") for learner in range(1, 5)]
        assert all(desk.html.done() for desk in taken)
        for desk in taken:
            desks.connected(desk)
        await world.wait(600)
        assert [desks.claim(learner, "a") for learner in range(1, 5)] == taken
        assert world.started == 6

        world.running.remove(taken[0].kernel)
        assert desks.claim(1, "a") is not taken[0]
        desks.lesson = None
        for desk in taken[1:]:
            desks.disconnected(desk)
        await world.wait(module.TO_LOAD + 2)
        assert world.running == set()

    asyncio.run(story())


def test_kernels_are_capped_for_each_learner_and_for_the_class(monkeypatch):
    async def story():
        world = World(monkeypatch, size=1)
        for path in "abcdef":
            world.desks.connected(world.desks.claim(1, path))
            await world.wait(1)
        assert len(world.running) == 3
        for learner in range(2, 6):
            world.desks.connected(world.desks.claim(learner, "a"))
        await world.wait(1)
        with pytest.raises(FullError):
            world.desks.claim(6, "a")
        assert len(world.running) == world.desks.most == 5

    asyncio.run(story())


def test_an_allowance_delays_only_what_exceeds_its_burst():
    allowance = Allowance(rate=0.001, burst=3)
    assert [allowance.spend() > 0 for _ in range(5)] == [False, False, False, True, True]
