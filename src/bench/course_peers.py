"""Simple solvers for course_models. Each takes a deadline in CPU time, and returns None after it."""
import time

import numba
import numpy as np
from scipy import sparse
from scipy.sparse import csgraph, linalg

from peers import TOLERANCE

EVALUATIONS = 20


@numba.njit
def choose(first, q, chosen, lead):
    """Takes each state's best pair where it leads by enough. Returns the best q, and the switches."""
    tops, switches = np.empty(len(chosen)), 0
    for s in range(len(chosen)):
        best = first[s]
        for pair in range(best + 1, first[s + 1]):
            best = pair if q[pair] > q[best] else best
        tops[s] = q[best]
        if tops[s] - q[chosen[s]] > lead:
            chosen[s] = best
            switches += 1
    return tops, switches


@numba.njit(fastmath=True)
def sweep(first, starts, targets, odds, pay, gamma, values, reverse, times, small):
    for _ in range(times):
        largest = 0.0
        for i in range(len(values)):
            s, top = np.uint32(len(values) - 1 - i if reverse else i), -1e300
            for pair in range(first[s], first[s + 1]):
                mean = 0.0
                for j in range(starts[pair], starts[pair + 1]):
                    mean += odds[j] * values[targets[j]]
                top = max(top, pay[pair] + gamma * mean)
            largest = max(largest, abs(top - values[s]))
            values[s] = top
        if largest <= small:
            return True
    return False


def value_iteration(model, gamma, deadline, reverse=False):
    """In place. At gamma 1 it stops on a change of 1e-9, which proves nothing."""
    m, values = model.chances, np.zeros(model.states)
    arrays = model.first.astype(np.uint32), m.indptr.view(np.uint32), m.indices.view(np.uint32), m.data
    small = TOLERANCE * (1 - gamma) / gamma if gamma < 1 else 1e-9
    while time.process_time() < deadline:
        if sweep(*arrays, model.rewards, float(gamma), values, reverse, 1 + 10 ** 7 // m.nnz, small):
            return values
    return None


def modified_policy_iteration(model, gamma, deadline):
    chosen, values = model.first[:-1].copy(), np.zeros(model.states)
    ends = [0] if model.ending.any() else []
    while gamma < 1 and time.process_time() < deadline:
        tops, _ = choose(model.first, model.rewards + gamma * (model.chances @ values), chosen, 0.0)
        moves, values, horizon = tops - values, tops, gamma / (1 - gamma)
        low, high = min([moves.min(), *ends]), max([moves.max(), *ends])
        if horizon * (high - low) / 2 < TOLERANCE:
            return values + horizon * (high + low) / 2
        step, pay = gamma * model.chances[chosen], model.rewards[chosen]
        for _ in range(EVALUATIONS):
            values = step @ values + pay
    return None


def towards_the_end(model):
    """A pair for each state, found by a search back from the end through pairs and states."""
    count = len(model.rewards)
    owners = sparse.csr_matrix((np.ones(count), np.arange(count), model.first)).T
    graph = sparse.bmat([[None, owners, sparse.csr_matrix((count, 1))],
                         [model.chances.T, None, None],
                         [sparse.csr_matrix(model.ending[None]), None, None]], format="csr")
    return csgraph.breadth_first_order(graph, count + model.states)[1][count:-1].astype(np.int64)


def evaluate(chances, rewards, gamma):
    return linalg.splu((sparse.identity(len(rewards), format="csr") - gamma * chances).tocsc()).solve(rewards)


def policy_iteration(model, gamma, deadline):
    chosen = towards_the_end(model) if gamma == 1 else model.first[:-1].copy()
    if gamma < 1:
        choose(model.first, model.rewards, chosen, 0.0)
    while time.process_time() < deadline:
        try:
            values = evaluate(model.chances[chosen], model.rewards[chosen], gamma)
        except RuntimeError:  # The policy ends so seldom that its matrix is singular in doubles.
            return None
        q = model.rewards + gamma * (model.chances @ values)
        if choose(model.first, q, chosen, 1e-12 * np.abs(values).max())[1] == 0:
            return values
    return None


SOLVERS = {
    "scipy MPI": modified_policy_iteration,
    "numba reverse": lambda *problem: value_iteration(*problem, reverse=True),
    "numba in-place": value_iteration,
    "scipy PI": policy_iteration,
}
