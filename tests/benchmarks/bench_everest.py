"""Everest's solve from nothing, from its cache, and for a class that arrives together."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from summit_odds.everest import Everest
from summit_odds.play import play_out
from summit_odds.probability import Estimate

GAMES, CLASS = 5000, 30
# A new process each time, so that imports count and the peak of memory is the solve's own.
SOLVE = """
import json, re, sys, time
start = time.perf_counter()
from summit_odds import everest
everest.solve()
seconds, cpu = time.perf_counter() - start, time.process_time()
assert round(everest.expected_throws(), 6) == 18.452971
if sys.platform == "linux":  # Here getrusage would count the parent's memory too.
    peak = 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
elif sys.platform == "win32":
    import psutil
    peak = psutil.Process().memory_info().peak_wset
else:
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps({"seconds": seconds, "cpu": cpu, "peak": peak, "worked": "numpy" in sys.modules}))
"""


def solve(folder):
    environment = os.environ | {"SUMMIT_ODDS_CACHE": folder}
    return json.loads(subprocess.check_output([sys.executable, "-c", SOLVE], env=environment))


def summary(runs):
    seconds, cpu = (median(run[part] for run in runs) for part in ("seconds", "cpu"))
    return f"{seconds:.2f} s ({cpu:.2f} s of CPU), {max(r['peak'] for r in runs) / 1e6:.0f} MB"


def run():
    cold, warm = [], []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            cold.append(solve(folder))
            warm.append(solve(folder))
    yield "All 531,441 sheets and the lengths of games, from nothing", summary(cold), "5 s, 300 MB"
    yield "The same, from the cache", summary(warm), ""

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(CLASS) as pool:
        start = time.perf_counter()
        runs = list(pool.map(solve, [folder] * CLASS))
        seconds, workers = time.perf_counter() - start, sum(run["worked"] for run in runs)
        result = f"{seconds:.1f} s for all; {workers} did any solving"
        yield f"{CLASS} processes at once, with an empty cache", result, "1"

    game = Everest(1)
    for name, bot in game.bots().items():
        mean = Estimate.of_mean([play_out(game, [bot], seed).throw for seed in range(GAMES)])
        result = f"{mean.value:.2f} (95% interval {mean.low:.2f} to {mean.high:.2f})"
        yield f"Throws taken by the {name} bot, {GAMES:,} solo games", result, ""
