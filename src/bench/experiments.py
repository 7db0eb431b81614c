"""The cliff experiment with 1,000 runs, beside the same in numba on the same cores."""
import subprocess
import sys
import time

import numba
import numpy as np

RUNS, EPISODES, ALPHA, EPSILON = 1000, 500, 0.5, 0.1


@numba.njit(inline="always")
def choose(q, s):
    """Epsilon-greedy, with ties drawn at random."""
    if np.random.random() < EPSILON:
        return np.random.randint(4)
    best, ties = 0, 1
    for a in range(1, 4):
        if q[s, a] > q[s, best]:
            best, ties = a, 1
        elif q[s, a] == q[s, best]:
            ties += 1
            if np.random.random() * ties < 1:
                best = a
    return best


@numba.njit(parallel=True)
def cliff(sarsa, targets, rewards):
    returns = np.zeros((RUNS, EPISODES))
    for run in numba.prange(RUNS):
        np.random.seed(run)
        q = np.zeros((48, 4))
        for episode in range(EPISODES):
            s, a, total = 36, choose(q, 36), 0.0
            while s != 47:
                after, r = targets[s, a], rewards[s, a]
                if sarsa:
                    following = choose(q, after)
                    q[s, a] += ALPHA * (r + q[after, following] - q[s, a])
                else:
                    q[s, a] += ALPHA * (r + max(q[after, 0], q[after, 1], q[after, 2], q[after, 3]) - q[s, a])
                    following = choose(q, after)
                s, a, total = after, following, total + r
            returns[run, episode] = total
    return returns


def peer():
    """The least of three times, and each method's mean return over the last fifth of the episodes."""
    rows, columns = np.divmod(np.arange(48), 12)
    targets = np.stack([np.clip(rows + down, 0, 3) * 12 + np.clip(columns + right, 0, 11)
                        for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1))], axis=1)
    falls = (targets > 36) & (targets < 47)
    arrays, times = (np.where(falls, 36, targets), np.where(falls, -100.0, -1.0)), []
    for _ in range(4):
        start = time.perf_counter()
        results = [cliff(sarsa, *arrays) for sarsa in (True, False)]
        curves = [(each.mean(axis=0), each.std(axis=0)) for each in results]
        times.append(time.perf_counter() - start)
    return min(times[1:]), [mean[400:].mean() for mean, _ in curves]


def compare(bench):
    """Seconds for the peer, and for gridsweep warm and cold."""
    theirs, expected = peer()
    options = f"cliff-walking --method sarsa,q-learning --alpha {ALPHA} --epsilon {EPSILON} --runs {RUNS}"
    cold, warm, *late = map(float, subprocess.check_output([*bench.java("ExperimentTrial"), *options.split()]).split())
    if not np.allclose(late, expected, atol=1):
        sys.exit(f"experiment: the returns are {late} and {expected}")
    return theirs, warm, cold
