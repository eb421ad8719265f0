"""What one more open lesson costs, and a school of 1,000 scripted learners on loopback."""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import requests

from summit_odds.course import catalogue
from tests.benchmarks.bench_class import LESSON, OpenVisit, memory, p95
from tests.browser.voila import voila_server
from tests.summit_odds.classroom.staffroom import Colleague, School

LEARNERS, CLASSES = 1000, 35
#: Seconds: over which they arrive, between one's answers, and that all stay after the last comes.
ARRIVING, EVERY, STAYING = 300, 30, 90
MORE = 10


def one_more(server, open_page):
    """Megabytes for each of ten more pages, after the first two. Ours stop at a prediction."""
    pages, sizes = [], []
    for count in (2, MORE):
        pages += [open_page() for _ in range(count)]
        time.sleep(5)
        sizes.append(memory(server))
    return (sizes[1] - sizes[0]) / MORE / 1e6


def in_a_school(lesson):
    with tempfile.TemporaryDirectory() as data, School(data) as server:
        teacher = Colleague(server, "Head", server.invitation)
        pupils = map(teacher.pupil, teacher.starts("9B", 2 + MORE))
        return one_more(server, lambda: OpenVisit(next(pupils), lesson.path))


def in_plain_voila(lesson):
    with voila_server(lesson.file) as server:
        http = requests.Session()
        http.trust_env = False
        return one_more(server, lambda: http.get(server.url).raise_for_status())


def answer(page, typed):
    """Answer the lesson's first question, and return the seconds until the verdict."""
    box = next(n for n, s in page.widgets().items() if s.get("description") == "Your answer")
    check = next(n for n, s in page.widgets().items() if s.get("description") == "Check")
    data = {"method": "update", "state": {"value": typed}, "buffer_paths": []}
    start = time.perf_counter()
    page.to_kernel("comm_msg", {"comm_id": box, "data": data})
    assert page.click(check)
    return time.perf_counter() - start


def school_day(server, learners, arriving, staying):
    teacher, seats = Colleague(server, "Head", server.invitation), []
    for number in range(CLASSES):
        codes = teacher.starts(f"Set {number}", len(range(number, learners, CLASSES)))
        seats += [(teacher.code, code) for code in codes]
    sys.setswitchinterval(0.0005)  # Or a learner's wait would include other learners' scripts.
    start, arrivals, waits = time.perf_counter(), [], []

    def learn(number):
        time.sleep(max(0, start + number * arriving / learners - time.perf_counter()))
        began, (in_class, code) = time.perf_counter(), seats[number]
        page = OpenVisit(teacher.pupil(code, in_class=in_class), LESSON)
        page.button("Roll 20")
        arrivals.append(time.perf_counter() - began)
        for turn in range(1, int((start + arriving + staying - began) / EVERY) + 1):
            time.sleep(max(0, began + turn * EVERY - time.perf_counter()))
            waits.append(answer(page, f"{turn}/997"))
        return page

    with ThreadPoolExecutor(learners) as threads:
        pages = list(threads.map(learn, range(learners)))
    size = memory(server)
    processes = (server.process, *server.kernels())
    own, *others = (sum(each.cpu_times()[:2]) for each in processes)
    kept = sum(teacher.goes_to(code).sees("class.csv").count("/997") for code in dict(seats))
    yield "Pages open at the end", f"{len(pages):,}, with {len(others):,} processes", "all"
    yield "Memory in all", f"{size / 1e9:.1f} GB", "18 GB, aim 6"
    yield "Signing in and opening the lesson, 95th percentile", f"{p95(arrivals):.2f} s", ""
    yield "Wait for a verdict, median", f"{median(waits):.3f} s", ""
    yield "Wait for a verdict, 95th percentile", f"{p95(waits):.3f} s", "0.5 s, aim 0.15"
    yield "Answers kept, of those sent", f"{kept:,} of {len(waits):,}", "all"
    yield "Processor time: the server, and all pages", f"{own:.0f} s and {sum(others):.0f} s", ""


def run():
    lesson = catalogue.lesson("04")
    yield "One more open lesson 04", f"{in_a_school(lesson):.1f} MB", "18 MB, aim 5"
    yield "The same in plain Voila", f"{in_plain_voila(lesson):.0f} MB", ""
    for other in ("01", "07"):
        yield f"One more of lesson {other}", f"{in_a_school(catalogue.lesson(other)):.1f} MB", ""
    with tempfile.TemporaryDirectory() as data, School(data, "--pages", LEARNERS + 1) as server:
        yield from school_day(server, LEARNERS, ARRIVING, STAYING)
