"""Run the benchmarks: `uv run python -m tests.benchmarks [NAME ...]`.

Each bench_NAME.py has a `run()` that yields (what was measured, the result, the target).
"""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path

KNOWN = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))

if __name__ == "__main__":
    names = sys.argv[1:] or KNOWN
    if not set(names) <= set(KNOWN):
        sys.exit(f"Choose from: {', '.join(KNOWN)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in names:
        print(f"\n## {name}\n\n| Measure | Result | Target |\n|---|---|---|")
        for row in import_module(f"tests.benchmarks.bench_{name}").run():
            print(f"| {' | '.join(row)} |", flush=True)
