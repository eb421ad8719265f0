import asyncio
from types import SimpleNamespace

import pytest

from summit_odds.serving import pool as module
from summit_odds.serving.pool import FullError, Pool

A, B = (SimpleNamespace(path=name, stamp=name) for name in "ab")


class Kernel:
    def __init__(self, world):
        self.world, self.listener, self.is_dead = world, None, False
        self.last_used = 0

    async def start(self):
        self.world.started += 1
        self.world.running.add(self)

    async def open(self, entry):
        self.world.opened += 1
        self.showing = entry
        return f"visit {self.world.opened}"

    def check(self):
        pass

    def hang_up(self, is_resting=False):
        self.listener = None

    async def stop(self, patience=0):
        self.world.running.discard(self)


class World:
    """A pool of pretend kernels, with a clock that the test moves."""

    def __init__(self, monkeypatch, size, most, forks=False):
        self.now, self.started, self.opened, self.running = 0, 0, 0, set()
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(module, "TO_LET_GO", -1)
        monkeypatch.setattr(module, "FORKS", forks)
        monkeypatch.setattr(module, "MOST_PAGES", 1 if forks else 25)
        monkeypatch.setattr(Pool, "_new_kernel", lambda _: Kernel(self))
        self.pool = Pool(size, most, 3)

    async def visit(self, owner, entry, address="", was_in=False):
        place = await self.pool.claim(owner, entry, address, was_in)
        await place.visit
        assert place.kernel.showing is entry
        place.kernel.listener, place.is_opening = "page", False
        return place

    async def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.pool.tend()
            for _ in range(5):
                await asyncio.sleep(0)


def test_a_class_arrives_moves_on_and_leaves_on_the_same_kernels(monkeypatch):
    async def story():
        world = World(monkeypatch, size=6, most=8)
        world.pool.expected = lambda: A
        await world.wait(10)
        taken = [await world.visit(learner, A) for learner in range(4)]
        assert (world.started, world.opened) == (6, 6)

        world.pool.expected = lambda: B
        await world.wait(1000)
        for learner, place in enumerate(taken):
            world.pool.release(place)
            taken[learner] = await world.visit(learner, B)
        assert (world.started, len(world.running)) == (6, 6)

        taken[0].kernel.is_dead = True
        assert world.pool.find(0, taken[0].token) is None
        taken[1].kernel.hang_up()
        await world.wait(module.TO_RECONNECT - 5)
        assert world.pool.find(1, taken[1].token) is taken[1]
        assert world.pool.find(2, taken[1].token) is None

        world.pool.expected = lambda: None
        await world.wait(10)
        assert world.running == {taken[2].kernel, taken[3].kernel}

    asyncio.run(story())


def test_kernels_are_capped_for_each_learner_and_for_the_class(monkeypatch):
    async def story():
        world = World(monkeypatch, size=1, most=5)
        for _ in range(6):
            await world.visit(1, A)
        assert len(world.running) == 3
        for learner in range(2, 6):
            await world.visit(learner, A)
        with pytest.raises(FullError):
            await world.pool.claim(6, A)
        assert len(world.running) == 5

    asyncio.run(story())


@pytest.mark.parametrize("hangs_up", [True, False])
def test_one_device_with_many_names_keeps_nobody_out(monkeypatch, hangs_up):
    async def story():
        world = World(monkeypatch, size=1, most=8)
        for name in range(8):
            place = await world.visit(name, A, "mischief")
            if hangs_up:
                place.kernel.hang_up()
        honest = [await world.visit(100 + n, A, f"device {n}") for n in range(5)]
        assert [place.owner for place in honest] == [100, 101, 102, 103, 104]

    asyncio.run(story())


def test_when_full_those_who_are_in_come_first_and_no_forked_process_is_used_twice(monkeypatch):
    async def story():
        world = World(monkeypatch, size=0, most=2, forks=True)
        idle, busy = [await world.visit(learner, A) for learner in (1, 2)]
        await world.wait(module.IDLE_FOR_RETURNING + 1)
        busy.kernel.last_used = world.now
        with pytest.raises(FullError):
            await world.visit(3, A)
        await world.visit(4, A, was_in=True)
        await world.wait(module.IDLE + 1)
        busy.kernel.last_used = world.now
        late = await world.visit(3, A)
        await world.wait(1)
        assert (world.running, world.started) == ({busy.kernel, late.kernel}, 4)
        assert idle.kernel.listener is None

    asyncio.run(story())
