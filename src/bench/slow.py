"""Commands that were slow in the first release, timed from launch to exit."""
import csv
import io
import os
import subprocess
import time

import numpy as np

import course_models

RUNS = 3


def seconds(bench, launcher, arguments, typed):
    variables = {**os.environ, "GRIDSWEEP_HOME": str(bench.folder / "home")}
    start = time.perf_counter()
    done = subprocess.run([launcher, *arguments], input=typed, text=True, env=variables,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    # A check of wrong values ends with status 1.
    if done.returncode != (arguments[0] == "check"):
        raise SystemExit(f"{' '.join(arguments)}: {done.stderr}")
    return time.perf_counter() - start


def wrong_values(bench, launcher, world, spoil, *options):
    """A file of a world's values, one to a line, as NumPy saves them."""
    table = subprocess.check_output([launcher, "solve", world, "--format", "csv", *options], text=True)
    values = np.array([float(row["value"]) for row in csv.DictReader(io.StringIO(table))])
    path = bench.folder / "wrong.txt"
    np.savetxt(path, values * (1 + spoil * bench.rng().random(len(values))), fmt="%.6f")
    return str(path)


def wrong_table(bench, launcher, world, *options):
    """A world's values and actions, as `solve` writes them."""
    path = bench.folder / "wrong.csv"
    path.write_bytes(subprocess.check_output([launcher, "solve", world, "--format", "csv", *options]))
    return str(path)


def growth(bench):
    model, path = course_models.growth(500, 1), bench.folder / "growth.csv"
    chances = model.chances.tocoo()
    state = np.searchsorted(model.first, chances.row, side="right") - 1
    columns = state, chances.row - model.first[state], chances.col, chances.data, model.rewards[chances.row]
    lines = (",".join(map(repr, row)) for row in zip(*(column.tolist() for column in columns)))
    path.write_text("state,action,next,probability,reward\n" + "\n".join(lines) + "\n")
    return str(path)


def commands(bench, launcher):
    """Yields a title, the first release's seconds, the arguments, and what is typed."""
    one_episode = ["--episodes", "1", "--max-steps", "10"]
    yield "`estimate maze-316`, one episode of 10 steps", 8.4, ["estimate", "maze-316", *one_episode], ""
    yield "the same on maze-1000", 55, ["estimate", "maze-1000", *one_episode], ""
    for world, before, mistake, *how in (("car-rental", 6.5, "no known mistake", 0.1),
                                         ("maze-1000", 12, "a wrong γ", 0, "--gamma", "0.99")):
        file = wrong_values(bench, launcher, world, *how)
        yield f"`check {world} --summary`, {mistake}", before, ["check", world, file, "--summary"], ""
    file = wrong_table(bench, launcher, "maze-1000", "--gamma", "0.99")
    yield "the same with values and actions, as `solve` writes them", 14, ["check", "maze-1000", file, "--summary"], ""
    for typed, world, before in (("changes slip", "lake-32", 19), ("changes", "car-rental", 4.5),
                                 ("variance", "maze-100", 22)):
        yield f"`{typed}` on {world}", before, ["repl", world], typed + "\n"
    options = ["--method", "policy-iteration", "--gamma", "0.999", "--summary"]
    yield "`solve --method policy-iteration` on growth-500, γ 0.999", 24, ["solve", growth(bench), *options], ""


def rows(bench, launcher):
    """Yields a title, the first release's time, and the median of ours."""
    for title, before, arguments, typed in commands(bench, launcher):
        yield title, before, np.median([seconds(bench, launcher, arguments, typed) for _ in range(RUNS)])
