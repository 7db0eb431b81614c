"""Times gridsweep beside its fastest peers, and prints the tables of docs/performance.md."""
import argparse
import contextlib
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import numpy as np

import course
import experiments
import peers
import rates
import slow
import workloads

ROOT = Path(__file__).resolve().parents[2]
LIBRARIES = ROOT / "target" / "lib" / "*"
TRIALS = sorted((ROOT / "src" / "test" / "java" / "gridsweep" / "bench").glob("*Trial.java"))
# The launcher's settings for a command, and what it changes for the app.
JVM = ("-XX:+UseSerialGC -Xmn24m -XX:MinHeapFreeRatio=20 -XX:InitialRAMPercentage=0.5 "
       "-XX:MaxRAMPercentage=75 -XX:Tier3BackEdgeThreshold=4000 -XX:-UseFPUForSpilling").split()
APP_JVM = "-XX:InitialRAMPercentage=6 -XX:MinHeapFreeRatio=40 -XX:PretenureSizeThreshold=1m".split()
EPISODES = 1_000_000
COLD_RUNS = 3
PUZZLES_A_LEVEL = 200
# The ratios to reach, warm and cold.
TARGETS = {"maze-100": (5, None), "maze-316": (10, 4), "maze-1000": (100, 20), "lake-316": (10, 4),
           "random-100000": (2, None), "car-rental": (2, None), "monte-carlo": (3, 3)}
OUR_OWN = ["models", "evaluate", "holes", "accuracy", "rates", "experiment", "shapes", "slow", "command", "screen",
           "puzzles"]
EVERYTHING = [*TARGETS, *OUR_OWN]


def tool(name):
    home = os.environ.get("JAVA_HOME")
    return Path(home, "bin", name) if home else name


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def ratio(value, target):
    missed = target and value < target
    return f"{value:.1f}×" + (f" ({'**missed** ' if missed else ''}{target}×)" if target else "")


def dearer(default, absolute):
    """The default accuracy should cost at most three times the absolute one."""
    return f"{duration(default)}, {default / absolute:.1f}×" + (" **missed**" if default > 3 * absolute else "")


def read_until(terminal, word):
    seen = b""
    while word not in seen:
        seen += os.read(terminal, 1 << 16)


def fastest(run):
    """The shortest of the runs that fit in two seconds, and the answer."""
    times = []
    while sum(times) < 2 and len(times) < 100:
        start = time.perf_counter()
        answer = run()
        times.append(time.perf_counter() - start)
    return min(times), answer


class Bench:
    def __init__(self, folder, seed):
        self.folder, self.seed = folder, seed
        subprocess.run([tool("javac"), "-proc:none", "-cp", LIBRARIES, "-d", folder, *TRIALS], check=True)

    def rng(self):
        return np.random.default_rng(self.seed)

    def save(self, name, problem):
        path = self.folder / f"{name}.{problem.suffix}"
        path.write_text(problem.text(), encoding="utf-8")
        return str(path)

    def java(self, main, *options):
        return [tool("java"), *JVM, *options, "-cp", f"{self.folder}{os.pathsep}{LIBRARIES}", f"gridsweep.bench.{main}"]

    def trial(self, *arguments):
        command = [*self.java("Trial"), *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()

    def warm_and_cold(self, *arguments):
        """The fastest run of one JVM, and the median first run of several."""
        first, warm, *rest = map(float, self.trial(2, *arguments))
        firsts = [first] + [float(self.trial(0, *arguments)[0]) for _ in range(COLD_RUNS - 1)]
        return warm, np.median(firsts), rest

    def solve(self, name):
        kind, size = name.split("-")
        if name == "car-rental":
            world, matrices = name, workloads.car_rental()
        else:
            problem = getattr(workloads, kind)(int(size), self.rng())
            world, matrices = self.save(name, problem), problem.matrices()
        peer, run = (("numba", peers.in_place_value_iteration(matrices)) if kind == "lake" else
                     ("scipy", peers.modified_policy_iteration(matrices, 4 if kind == "random" else 20)))
        seconds, expected = fastest(run)
        answer = self.folder / "values"
        warm, cold, _ = self.warm_and_cold("solve", world, answer)
        gap = np.abs(np.fromfile(answer, ">f8") - expected).max()
        if not gap <= 2 * peers.TOLERANCE:
            sys.exit(f"{name}: the answers differ by {gap}")
        to_warm, to_cold = TARGETS.get(name, (None, None))
        row(name, f"{peer} {duration(seconds)}", duration(warm), ratio(seconds / warm, to_warm),
            duration(cold), ratio(seconds / cold, to_cold))

    def monte_carlo(self):
        seconds, (steps, value) = fastest(peers.first_visit_monte_carlo(workloads.frozen_lake(), EPISODES))
        warm, cold, (our_steps, our_value) = self.warm_and_cold("estimate", "frozen-lake", EPISODES)
        if abs(value - our_value) > 0.003:
            sys.exit(f"monte-carlo: the estimates are {value} and {our_value}")
        peer, warm, cold = steps / seconds / 1e6, our_steps / warm / 1e6, our_steps / cold / 1e6
        to_warm, to_cold = TARGETS["monte-carlo"]
        row("monte-carlo, million steps/s", f"numba {peer:.0f}", f"{warm:.0f}",
            ratio(warm / peer, to_warm), f"{cold:.0f}", ratio(cold / peer, to_cold))

    def experiment(self):
        theirs, warm, cold = experiments.compare(self)
        header("Experiment", "Peer", "Warm", "Ratio (target)", "Cold")
        row("cliff-walking, 2 × 1,000 runs", f"numba {duration(theirs)}", duration(warm), ratio(theirs / warm, 2),
            duration(cold))

    def rates(self):
        header("Work", "Million a second", "Peer", "Ratio (target)")
        for *cells, value, target in rates.rows(self):
            row(*cells, ratio(value, target))

    @staticmethod
    def against_peers(results):
        header("Model", "γ", "Fastest peer", "gridsweep", "Ratio (target)", "Default accuracy")
        for title, gamma, peer, seconds, absolute, default in results:
            row(title, f"{gamma:g}", f"{peer or 'none in'} {duration(seconds)}", duration(absolute),
                ("" if peer else "over ") + ratio(seconds / absolute, 2), dearer(default, absolute))

    def models(self, names=course.NAMES):
        self.against_peers(course.models(self, names))

    def evaluate(self):
        self.against_peers(course.evaluations(self))

    def holes(self):
        self.against_peers(course.lakes(self))

    def accuracy(self):
        header("World", "γ", "Absolute accuracy", "Default accuracy")
        for title, gamma, absolute, default in course.accuracies(self):
            row(title, f"{gamma:g}", duration(absolute), dearer(default, absolute))

    def shapes(self):
        header("Shape", "solve", "Best textbook method", "Ratio", "evaluate", "Best order", "Ratio")
        worlds = {name: self.save(name, shape) for name, shape in workloads.shapes(self.rng()).items()}
        worlds.update({name: name for name in ("gambler", "blackjack")})
        words = iter(self.trial(0.3, "race", *worlds.values()))
        for name in worlds:
            cells = []
            for _ in ("solve", "evaluate"):
                auto, rival, seconds = float(next(words)), next(words), float(next(words))
                miss = " **missed**" if auto > 1.2 * seconds else ""
                cells += ([duration(auto), "all cut off", f"over {seconds / auto:.0f}×"] if rival == "none" else
                          [duration(auto), f"{rival.removeprefix('e/')} {duration(seconds)}",
                           f"{seconds / auto:.1f}×{miss}"])
            row(name, *cells)

    @contextlib.contextmanager
    def app(self, *arguments):
        """Launches the app on a terminal, and gives that terminal once the footer has arrived."""
        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        variables = {**os.environ, "TERM": "xterm-256color", "GRIDSWEEP_HOME": str(self.folder / "home")}
        with subprocess.Popen([ROOT / "bin" / "gridsweep", *arguments], stdin=theirs, stdout=theirs,
                              env=variables) as app:
            os.close(theirs)
            try:
                read_until(ours, b"help")
                yield ours
            finally:
                app.kill()
        os.close(ours)

    def first_frame(self, *arguments):
        start = time.perf_counter()
        with self.app(*arguments):
            return time.perf_counter() - start

    def first_puzzle(self, code):
        """Seconds from Enter to the puzzle, in an app that has shown only the lab."""
        with self.app("four-by-three") as terminal:
            os.write(terminal, f":challenge {code}".encode())
            while select.select([terminal], [], [], 0.5)[0]:
                os.read(terminal, 1 << 16)
            start = time.perf_counter()
            os.write(terminal, b"\r")
            read_until(terminal, b"task")
            return time.perf_counter() - start

    def puzzles(self):
        header("Game", "Middle puzzle", "Slowest puzzle")
        for game in ("lure", "detour", "prospect"):
            trial = [*self.java("PuzzleTrial"), game, str(PUZZLES_A_LEVEL), str(self.seed)]
            levels = [line.split() for line in subprocess.check_output(trial, text=True).splitlines()]
            times = [[self.first_puzzle(code) for code in codes] for codes in zip(*levels)]
            row(game.title(), *(f"{duration(min(each))} to {duration(max(each))}" for each in times))

    def screen(self):
        header("Launch", "First frame")
        for arguments in ([], ["frozen-lake"]):
            median = np.median([self.first_frame(*arguments) for _ in range(7)])
            row(" ".join(["gridsweep", *arguments]), duration(median))
        print(flush=True)
        subprocess.run(self.java("ScreenTrial", *APP_JVM), check=True)

    def slow(self):
        """Each should take a tenth of the first release's time, or at most a second."""
        header("Command", "First release", "Now", "Target")
        for title, before, seconds in slow.rows(self, ROOT / "bin" / "gridsweep"):
            target = max(1, before / 10)
            row(title, duration(before), duration(seconds), "**missed** " * int(seconds > target) + duration(target))

    def command(self):
        header("Whole command", "Time", "Peak memory")
        for title, problem, options in (
                ("maze-1000, from file to CSV", workloads.maze(1000, self.rng()), ["--format", "csv"]),
                ("2 million CSV rows, summary", workloads.random(100_000, self.rng()), ["--summary"]),
                ("maze-3540 (10 million states), summary", workloads.maze(3540, self.rng()), ["--summary"])):
            # A child's peak counts its parent's at the fork, so a small process does the launching.
            launch = [sys.executable, Path(__file__).with_name("measure.py"), self.folder / "output",
                      ROOT / "bin" / "gridsweep", "solve", self.save("command", problem), *options]
            seconds, megabytes = subprocess.check_output(launch, text=True).split()
            row(title, duration(float(seconds)), f"{megabytes} MB")


def main():
    parser = argparse.ArgumentParser(prog="bin/benchmark", description=__doc__)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", default=EVERYTHING,
                        help="maze-SIDE, lake-SIDE, random-STATES, car-rental, monte-carlo, "
                             + ", ".join([*OUR_OWN, *course.NAMES]))
    parser.add_argument("--seed", type=int, default=7)
    arguments = parser.parse_args()
    for name in arguments.workloads:
        kind, _, size = name.partition("-")
        if name not in [*EVERYTHING, *course.NAMES] and not (kind in ("maze", "lake", "random") and size.isdigit()):
            parser.error(f"unknown workload {name}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.seed)
        against_peers = [name for name in arguments.workloads if name not in [*OUR_OWN, *course.NAMES]]
        if against_peers:
            header("Workload", "Peer", "Warm", "Ratio (target)", "Cold", "Ratio (target)")
        for name in against_peers:
            if name == "monte-carlo":
                bench.monte_carlo()
            else:
                bench.solve(name)
        if chosen := [name for name in arguments.workloads if name in course.NAMES]:
            bench.models(chosen)
        for name in OUR_OWN:
            if name in arguments.workloads:
                getattr(bench, name)()


if __name__ == "__main__":
    main()
