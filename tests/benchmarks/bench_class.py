"""Thirty learners on loopback, speaking HTTP and websockets as their browsers would."""

import re
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from statistics import quantiles

import psutil
from websocket import WebSocketException

from summit_odds.course import catalogue
from tests.browser.harness import PATIENCE, wait_until
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Teacher, Visit

LEARNERS, ARRIVING, CLICKS = 30, 10, 20
LESSON = next(entry.path for entry in catalogue.lessons() if entry.id == "04")


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def memory(server):
    """Bytes in all. Where Linux reports it, pages shared between processes count once."""
    total = 0
    for process in (server.process, *server.process.children(recursive=True)):
        with suppress(psutil.Error):
            usage = process.memory_full_info()
            total += getattr(usage, "pss", usage.rss)
    return total


def gigabytes(server):
    return f"{memory(server) / 1e9:.2f} GB"


def together(task, items):
    with ThreadPoolExecutor(LEARNERS) as threads:
        return list(threads.map(task, items))


class Listening:
    """Listens all the time, as a page does, and notes when a pause and each step first came."""

    def __init__(self, *arguments):
        self.came, self._heard = {}, None
        super().__init__(*arguments)
        self._heard = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def next(self):
        return self._heard.get(timeout=PATIENCE) if self._heard else super().next()

    def _listen(self):
        with suppress(WebSocketException, OSError, ValueError):
            while True:
                news, now = super().next(), time.perf_counter()
                self._heard.put(news)
                if news.get("pace", {}).get("paused"):
                    self.came.setdefault("pause", now)
                for step in re.findall(r'data-step="(\d+)"', news.get("play", "")):
                    self.came.setdefault(int(step), now)


class OpenScreen(Listening, Screen):
    pass


class OpenVisit(Listening, Visit):
    pass


def waits_for(news, screens, start):
    wait_until(lambda: all(news in screen.came for screen in screens))
    return [screen.came[news] - start for screen in screens]


def load(pupil):
    """Fetch the page, connect and get every widget's state."""
    pupil.screen = OpenVisit(pupil, LESSON)
    pupil.button = pupil.screen.button("Roll 20")


def warm(teacher, learners=LEARNERS):
    teacher.act("open", LESSON)
    wait_until(lambda: time.sleep(1) or f"Ready for {learners} of" in teacher.sees(), 300)


def arrive(server, learners=LEARNERS):
    def one(number):
        time.sleep(number * ARRIVING / learners)
        start = time.perf_counter()
        pupil = Pupil(server)
        load(pupil)
        return pupil, time.perf_counter() - start

    return zip(*together(one, range(learners)), strict=True)


def click_each_second(pupils, teacher):
    """Thirty clicks a second in all. A larger class takes turns, so as not to swamp the cores."""
    start, clicked, trips, lags = time.perf_counter(), [], [], []

    def one(number):
        own = pupils[number::LEARNERS]
        for second in range(CLICKS):
            pupil = own[second % len(own)]
            time.sleep(max(0, start + second + number / LEARNERS - time.perf_counter()))
            clicked.append(began := time.perf_counter())
            assert pupil.screen.click(pupil.button)
            trips.append(time.perf_counter() - began)

    def watch():
        # As the teacher's page does. A click is late from when it was made until it is shown.
        shown, desk = 0, Screen(teacher)
        while shown < LEARNERS * CLICKS and time.perf_counter() < start + CLICKS + 60:
            seen = sum(map(int, re.findall(r'data-trials="(\d+)"', desk.hear("live")))) // 20
            if seen > shown:
                lags.append(time.perf_counter() - clicked[shown])
            shown = seen

    with ThreadPoolExecutor(1) as watcher:
        watching = watcher.submit(watch)
        together(one, range(LEARNERS))
        watching.result()
    return trips, lags


def pause(pupils, teacher):
    """Seconds from the teacher's press until the last screen has heard."""
    start = time.perf_counter()
    teacher.act("paused", True)
    wait = max(waits_for("pause", [pupil.screen for pupil in pupils], start))
    teacher.act("paused", False)
    return wait


def reload(pupil):
    start = time.perf_counter()
    pupil.screen.socket.send_close()
    load(pupil)
    assert pupil.screen.click(pupil.button)
    return time.perf_counter() - start


def run():
    with tempfile.TemporaryDirectory() as data, Class(data, "--port", 0) as server:
        teacher, start = Teacher(server), time.perf_counter()
        warm(teacher)
        yield "Warming the pool", f"{time.perf_counter() - start:.0f} s", ""
        time.sleep(5)
        pupils, waits = arrive(server)
        yield "Arrival with a warm pool, 95th percentile", f"{p95(waits):.2f} s", "under 3 s"
        trips, lags = click_each_second(pupils, teacher)
        yield "Click round trip, 95th percentile", f"{p95(trips) * 1000:.0f} ms", "under 100 ms"
        yield "Teacher's page behind, at worst", f"{max(lags):.2f} s", "at most 2 s"
        yield "Rolls pooled, of those sent", f"{teacher.pooled():,} of {len(trips) * 20:,}", "all"
        yield "A pause reaching the last screen", f"{pause(pupils, teacher):.2f} s", "under 1 s"
        yield "Memory of the server and its kernels", gigabytes(server), "0.9 GB, aim 0.4"
        before, waits = len(server.kernels()), together(reload, pupils)
        yield "All reloading at once, the slowest", f"{max(waits):.2f} s", "all recover"
        time.sleep(8)
        yield "Kernels before and after", f"{before} and {len(server.kernels())}", "the same"
    with tempfile.TemporaryDirectory() as data, Class(data, "--port", 0) as server:
        _, waits = arrive(server)
        yield "Arrival with no warm pool, 95th percentile", f"{p95(waits):.1f} s", ""
        yield "Memory with no warm pool", gigabytes(server), ""
