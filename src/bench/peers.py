"""The fastest solvers that we know of outside gridsweep. Each returns a function to time."""
import numba
import numpy as np

TOLERANCE = 1e-6


def modified_policy_iteration(problem, evaluations):
    """scipy, or BLAS when the matrix is dense. Stops on the span of the residual."""
    pairs, states = problem.chances.shape
    horizon = problem.gamma / (1 - problem.gamma)
    action_major = np.arange(pairs).reshape(states, -1).ravel(order="F")
    step, pay = problem.gamma * problem.chances[action_major], problem.rewards[action_major]
    if 2 * step.nnz > pairs * states:
        step = step.toarray()
    own = np.arange(states)

    def solve():
        values = np.zeros(states)
        while True:
            q = (step @ values + pay).reshape(-1, states)
            improved = q.max(axis=0)
            moves, values = improved - values, improved
            low, high = moves.min(), moves.max()
            if horizon * (high - low) / 2 < TOLERANCE:
                return values + horizon * (high + low) / 2
            greedy = own + states * q.argmax(axis=0)
            greedy_step, greedy_pay = step[greedy], pay[greedy]
            for _ in range(evaluations):
                values = greedy_step @ values + greedy_pay

    return solve


@numba.njit(fastmath=True)
def sweep_until(small, starts, targets, odds, pay, gamma, states):
    values, actions, largest = np.zeros(states), len(pay) // states, np.inf
    while largest >= small:
        largest = 0.0
        for s in range(states):
            top = -1e300
            for pair in range(s * actions, s * actions + actions):
                mean = 0.0
                for i in range(starts[pair], starts[pair + 1]):
                    mean += odds[i] * values[targets[i]]
                top = max(top, pay[pair] + gamma * mean)
            largest = max(largest, abs(top - values[s]))
            values[s] = top
    return values


def in_place_value_iteration(problem):
    """numba, compiled before the clock starts. Unsigned indices spare it a test for negatives."""
    m = problem.chances
    arrays = (m.indptr.astype(np.uint32), m.indices.astype(np.uint32), m.data, problem.rewards,
              problem.gamma, m.shape[1])
    sweep_until(1e99, *arrays)
    return lambda: sweep_until(TOLERANCE * (1 - problem.gamma) / problem.gamma, *arrays)


@numba.njit
def play(episodes, starts, targets, odds, over, gamma):
    states = len(over)
    sums, counts = np.zeros(states), np.zeros(states)
    last_episode, first_step = np.full(states, -1), np.zeros(states, np.int64)
    trail, steps = np.empty(100_000, np.int64), 0
    for episode in range(episodes):
        s = length = 0
        while not over[s]:
            if last_episode[s] != episode:
                last_episode[s], first_step[s] = episode, length
            trail[length] = s
            length += 1
            draw, i = np.random.random(), starts[s]
            while draw >= odds[i] and i + 1 < starts[s + 1]:
                draw -= odds[i]
                i += 1
            s = targets[i]
        steps += length
        gain = 1.0 if s == states - 1 else 0.0
        for t in range(length - 1, -1, -1):
            if first_step[trail[t]] == t:
                sums[trail[t]] += gain
                counts[trail[t]] += 1
            gain *= gamma
    return steps, sums[0] / counts[0]


def first_visit_monte_carlo(lake, episodes):
    """numba, under the optimal policy, from the first cell of a lake whose goal is its last."""
    problem = lake.matrices()
    q = problem.rewards + problem.gamma * (problem.chances @ in_place_value_iteration(problem)())
    m = problem.chances[4 * np.arange(lake.cells.size) + q.reshape(-1, 4).argmax(axis=1)]
    arrays = m.indptr, m.indices, m.data, np.isin(lake.cells.ravel(), ["G", "H"]), problem.gamma
    play(1, *arrays)
    return lambda: play(episodes, *arrays)
