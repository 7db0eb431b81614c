"""Times solve and evaluate on course models, in CPU time on one core, beside the fastest peer."""
import subprocess
import sys
import time

import numpy as np
from scipy import sparse

import course_models
import course_peers
import workloads
from peers import TOLERANCE

SECONDS = 0.4
PATIENCE = 8
NAMES = {make.__name__: make for make in course_models.CATALOGUE}


def least_cpu(solve, limit):
    """The least CPU time of a few runs, each cut off at a limit, and the answer or None."""
    times = []
    while sum(times) < 0.2 and len(times) < 10:
        start = time.process_time()
        values = solve(start + limit)
        times.append(time.process_time() - start)
        if values is None:
            break
    return min(times), values


def ours(bench, task, world, gammas):
    """For each gamma: the seconds at an absolute error and at the default accuracy, and the values."""
    answer = bench.folder / "values"
    java, *rest = bench.java("ModelTrial")
    one_core = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0"
    command = [java, one_core, *rest, *map(str, (SECONDS, task, world, answer, *gammas))]
    seconds = np.array(subprocess.check_output(command, text=True).split(), float).reshape(-1, 2)
    return zip(gammas, seconds, np.fromfile(answer, ">f8").reshape(len(gammas), -1))


def fastest_peer(title, model, gamma, values, solvers):
    """The name and time of the fastest that finds these values; no name if none does in time."""
    winner, best = None, PATIENCE
    # The likeliest winners go first, so that the others are cut off early.
    for name in sorted(solvers, key=lambda name: (gamma > 0.99) != (name == "scipy PI")):
        seconds, found = least_cpu(lambda deadline: course_peers.SOLVERS[name](model, gamma, deadline), 1.2 * best)
        agrees = found is not None and np.abs(found - values).max() <= 2 * TOLERANCE
        if found is not None and not agrees and gamma < 1:
            sys.exit(f"{title}: {name} finds other values")
        if agrees and seconds < best:
            winner, best = name, seconds
    return winner, best


def compile_peers():
    for solve in course_peers.SOLVERS.values():
        solve(course_models.forest(4, 1), 0.5, np.inf)


def models(bench, names):
    """Like the others below, yields a title, gamma, the peer and its time, and our two times."""
    compile_peers()
    for name in names:
        sizes, gammas = course_models.CATALOGUE[NAMES[name]]
        for size in sizes:
            model, path = NAMES[name](size, bench.rng().uniform(0.98, 1.02)), bench.folder / "model.pairs"
            model.write(path)
            # A random graph's factors are dense, and splu cannot be cut off.
            dense = name in ("network", "pancake", "garnet", "digraph")
            solvers = [solver for solver in course_peers.SOLVERS if not (dense and solver == "scipy PI")]
            for gamma, seconds, values in ours(bench, "solve", path, gammas):
                title = f"{name}-{size}"
                yield title, gamma, *fastest_peer(title, model, gamma, values[:model.states], solvers), *seconds


def evaluations(bench):
    """The random policy. Its matrix is made before the peer's clock starts."""
    for side, make, gammas in ((316, workloads.maze, (0.999, 1)), (1000, workloads.maze, (0.999, 1)),
                               (316, workloads.lake, (0.99,))):
        title, grid = f"evaluate {make.__name__}-{side}", make(side, bench.rng())
        model, live = course_models.from_grid(grid)
        mixing = sparse.kron(sparse.identity(model.states), np.full((1, 4), 0.25), format="csr")
        chain = mixing @ model.chances, mixing @ model.rewards
        for gamma, seconds, values in ours(bench, "evaluate", bench.save("grid", grid), gammas):
            peer, found = least_cpu(lambda _: course_peers.evaluate(*chain, gamma), PATIENCE)
            # At gamma 1 the peer loses half of its digits.
            if not np.allclose(found, values[live], rtol=1e-7 * (gamma == 1), atol=2 * TOLERANCE):
                sys.exit(f"{title}: splu finds other values")
            yield title, gamma, "splu", peer, *seconds


def lakes(bench):
    compile_peers()
    for percent in (5, 10):
        title, grid = f"lake-300, {percent}% holes", workloads.lake(300, bench.rng(), 1, percent / 100)
        model, live = course_models.from_grid(grid)
        for gamma, seconds, values in ours(bench, "solve", bench.save("grid", grid), (1,)):
            yield title, gamma, *fastest_peer(title, model, gamma, values[live], ["scipy PI"]), *seconds


def accuracies(bench):
    """Grids on which values fade. Yields a title, gamma and our two times."""
    for title, grid, gammas in (("maze-1000", workloads.maze(1000, bench.rng()), (0.5, 0.9, 0.999)),
                                ("lake-316", workloads.lake(316, bench.rng()), (0.99,))):
        for gamma, seconds, _ in ours(bench, "solve", bench.save("grid", grid), gammas):
            yield title, gamma, *seconds
