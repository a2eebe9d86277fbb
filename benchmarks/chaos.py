"""Plays every game over real sockets under kills, a bad network and overlapping presses."""

import argparse
import asyncio
import sys
import time

from standin import trials


async def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--only", choices=["kills", "network", "overlap"])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    runs = {
        "kills": lambda: trials.kills(given.kills, given.tables, given.seed),
        "network": lambda: trials.bad_network(given.tables, 10_000, given.seed),
        "overlap": lambda: trials.overlapping_presses(given.tables, 50, given.seed),
    }
    faults = 0
    for name in [given.only] if given.only else runs:
        began = time.monotonic()
        trial = await runs[name]()
        figures = ", ".join(f"{count:,} {what}" for what, count in trial.figures.items())
        print(f"{name}: {len(trial.faults)} faults; {figures}; {time.monotonic() - began:.0f} s")
        for fault in trial.faults:
            print(f"  {fault}", flush=True)
        faults += len(trial.faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
