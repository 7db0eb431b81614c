"""Rates of the textbook's sweeps, of learning and of reading a table, in CPU time beside the peers."""
import subprocess
import sys
import time

import numpy as np
from scipy import sparse

import rate_peers
import workloads

ORDERS = "synchronous", "in-place", "reverse", "random"
SECONDS = 1
SWEEPS = 200
STEPS = 2_000_000


def least_cpu(run):
    """The least CPU time of the runs that fit in a second, after one that compiles; and the answer."""
    answer, times = run(), []
    while sum(times) < SECONDS:
        start = time.process_time()
        run()
        times.append(time.process_time() - start)
    return min(times), answer


def ours(bench, world, *arguments):
    """Seconds, the sum of the values, and the steps taken."""
    command = [*bench.java("RateTrial"), str(SECONDS), world, *map(str, arguments)]
    return map(float, subprocess.check_output(command, text=True).split())


def compared(title, rate, peer, peer_rate, target):
    return title, f"{rate / 1e6:.3g}", f"{peer} {peer_rate / 1e6:.3g}", rate / peer_rate, target


def require_same(title, total, values):
    if abs(total - values.sum()) > 1e-8 * abs(total):
        sys.exit(f"{title}: the values sum to {total} and {values.sum()}")


def table(states, actions, outcomes, rng):
    targets = (rng.integers(states, size=(states, actions, 1)) + np.arange(outcomes)) % states
    return workloads.Table(targets, rng.dirichlet(np.ones(outcomes), (states, actions)),
                           rng.random((states, actions)).round(4))


def predecessors(problem):
    pairs, states = problem.chances.shape
    owner = sparse.kron(sparse.identity(states), np.ones((1, pairs // states)))
    into = (owner @ problem.chances + sparse.identity(states)).tocsc()
    return into.indptr, into.indices


def sweeps(bench, name, model, orders):
    world, problem = bench.save(name, model), model.matrices()
    states, arrays = problem.chances.shape[1], rate_peers.arrays(problem)
    backups = SWEEPS * (states - name.startswith("maze"))
    for order in orders:
        title = f"{name}, value iteration, {order}"
        if order == "prioritized":
            seconds, _, steps = ours(bench, world, "value-iteration", backups // 10, order)
            graph = predecessors(problem)
            theirs, _ = least_cpu(lambda: rate_peers.prioritized_sweeping(int(steps), *graph, *arrays))
        else:
            seconds, total, steps = ours(bench, world, "value-iteration", backups, order)
            theirs, values = least_cpu(lambda: rate_peers.value_iteration(SWEEPS, order, states, *arrays))
            if order != "random":
                require_same(title, total, values)
        yield compared(title, steps / seconds, "numba", steps / theirs, 1)
        if order == "synchronous":
            theirs, _ = least_cpu(rate_peers.numpy_value_iteration(problem, SWEEPS))
            yield compared(title, steps / seconds, "NumPy", steps / theirs, 2)


def policy_iteration(bench, name, model):
    world, problem = bench.save(name, model), model.matrices()
    states, arrays, title = problem.chances.shape[1], rate_peers.arrays(problem), f"{name}, policy iteration"
    seconds, total, steps = ours(bench, world, "policy-iteration", 10**12, "synchronous")
    theirs, (values, done) = least_cpu(lambda: rate_peers.policy_iteration(10**9, states, *arrays))
    require_same(title, total, values)
    yield compared(title, steps / seconds, "numba", done * states / theirs, 1)


def learning(bench, name, grid):
    world, arrays = bench.save(name, grid), rate_peers.arrays(grid.matrices())
    over = np.isin(grid.cells[grid.cells != "#"], ["G", "H"])
    for method in ("q-learning", "sarsa"):
        seconds, _, steps = ours(bench, world, method, STEPS)
        pays = float(grid.step or 1), float(grid.step)
        theirs, _ = least_cpu(lambda: rate_peers.td_control(STEPS, method == "sarsa", over, *pays, *arrays))
        yield compared(f"{name}, {method}", steps / seconds, "numba", STEPS / theirs, 2)


def reading(bench, name, model):
    path, rows = bench.save(name, model), model.targets.size
    seconds, *_ = ours(bench, path, "read")
    theirs, _ = least_cpu(lambda: np.loadtxt(path, delimiter=",", skiprows=1))
    yield compared(f"{name}, rows of CSV", rows / seconds, "loadtxt", rows / theirs, 1)


def rows(bench):
    """Yields a title, our rate, the peer's, their ratio, and the ratio to reach."""
    rng = bench.rng()
    tables = {"random-20000": workloads.random(20_000, rng), "200-actions": table(500, 200, 1, rng),
              "40-outcomes": table(200, 20, 40, rng)}
    yield from sweeps(bench, "maze-100", workloads.maze(100, rng), [*ORDERS, "prioritized"])
    yield from policy_iteration(bench, "maze-30", workloads.maze(30, rng, 0.99))
    for name, model in tables.items():
        yield from sweeps(bench, name, model, ORDERS[:2])
    yield from policy_iteration(bench, "200-actions", tables["200-actions"])
    yield from learning(bench, "frozen-lake", workloads.frozen_lake())
    yield from learning(bench, "maze-100", workloads.maze(100, rng))
    for name, model in tables.items():
        yield from reading(bench, name, model)
