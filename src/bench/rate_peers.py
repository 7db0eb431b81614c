"""The textbook's methods as one would write them for speed in NumPy and in numba."""
import numba
import numpy as np

THETA = 1e-9


def arrays(problem):
    """Unsigned indices spare numba a test for negatives."""
    m = problem.chances
    return m.indptr.astype(np.uint32), m.indices.astype(np.uint32), m.data, problem.rewards, problem.gamma


@numba.njit(fastmath=True, inline="always")
def look_ahead(pair, values, starts, targets, odds, pay, gamma):
    mean = 0.0
    for i in range(starts[pair], starts[pair + np.uint32(1)]):
        mean += odds[i] * values[targets[i]]
    return pay[pair] + gamma * mean


@numba.njit(fastmath=True, inline="always")
def best(s, actions, values, starts, targets, odds, pay, gamma):
    top = -1e300
    for pair in range(s * actions, s * actions + actions):
        top = max(top, look_ahead(np.uint32(pair), values, starts, targets, odds, pay, gamma))
    return top


@numba.njit(fastmath=True)
def value_iteration(sweeps, order, states, starts, targets, odds, pay, gamma):
    values, actions = np.zeros(states), len(pay) // states
    visit = np.arange(states, dtype=np.uint32)
    if order == "reverse":
        visit = visit[::-1].copy()
    for _ in range(sweeps):
        read, largest = values.copy() if order == "synchronous" else values, 0.0
        if order == "random":
            np.random.shuffle(visit)
        for s in visit:
            top = best(s, actions, read, starts, targets, odds, pay, gamma)
            largest, values[s] = max(largest, abs(top - values[s])), top
        if largest == 0:
            break
    return values


def numpy_value_iteration(problem, sweeps):
    """Only the synchronous order can be written with whole arrays."""
    pairs, states = problem.chances.shape
    action_major = np.arange(pairs).reshape(states, -1).ravel(order="F")
    step, pay = problem.gamma * problem.chances[action_major], problem.rewards[action_major]

    def run():
        values = np.zeros(states)
        for _ in range(sweeps):
            before, values = values, (step @ values + pay).reshape(-1, states).max(axis=0)
            if np.abs(values - before).max() == 0:
                break
        return values

    return run


@numba.njit(inline="always")
def requeue(s, error, heap, place, errors):
    at = place[s]
    while at > 0 and errors[(at - 1) // 2] < error:
        parent = (at - 1) // 2
        heap[at], errors[at] = heap[parent], errors[parent]
        place[heap[at]], at = at, parent
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += child + 1 < len(heap) and errors[child + 1] > errors[child]
        if errors[child] <= error:
            break
        heap[at], errors[at] = heap[child], errors[child]
        place[heap[at]], at = at, child
    heap[at], errors[at], place[s] = s, error, at


@numba.njit(fastmath=True)
def prioritized_sweeping(backups, first, earlier, starts, targets, odds, pay, gamma):
    """The predecessors of s, with s itself, are earlier[first[s]:first[s + 1]]."""
    states = len(first) - 1
    values, errors, actions = np.zeros(states), np.zeros(states), len(pay) // states
    heap, place = np.arange(states), np.arange(states)
    for s in range(states):
        requeue(s, abs(best(s, actions, values, starts, targets, odds, pay, gamma)), heap, place, errors)
    for _ in range(backups):
        top = heap[0]
        values[top] = best(top, actions, values, starts, targets, odds, pay, gamma)
        for s in earlier[first[top]:first[top + 1]]:
            error = abs(best(s, actions, values, starts, targets, odds, pay, gamma) - values[s])
            requeue(s, error, heap, place, errors)
    return values


@numba.njit(fastmath=True)
def policy_iteration(sweeps, states, starts, targets, odds, pay, gamma):
    """Synchronous, from the random policy, for so many sweeps or until the policy is stable."""
    values, actions, policy = np.zeros(states), len(pay) // states, np.zeros(states, np.uint32)
    at_random, improving = True, False
    for done in range(sweeps):
        read, largest, stable = values.copy(), 0.0, not at_random
        for s in range(states):
            own = range(s * actions, s * actions + actions)
            if improving:
                top = -1e300 if at_random else look_ahead(policy[s], read, starts, targets, odds, pay, gamma)
                for pair in own:
                    q = look_ahead(np.uint32(pair), read, starts, targets, odds, pay, gamma)
                    if q > top + 1e-13 * abs(q):
                        top, policy[s], stable = q, pair, False
            elif at_random:
                total = 0.0
                for pair in own:
                    total += look_ahead(np.uint32(pair), read, starts, targets, odds, pay, gamma)
                values[s] = total / actions
            else:
                values[s] = look_ahead(policy[s], read, starts, targets, odds, pay, gamma)
            largest = max(largest, abs(values[s] - read[s]))
        if improving and stable:
            return values, done + 1
        at_random, improving = at_random and not improving, not improving and largest <= THETA
    return values, sweeps


@numba.njit(inline="always")
def epsilon_greedy(q, epsilon):
    """Ties are drawn at random, as the book says."""
    if np.random.random() < epsilon:
        return np.random.randint(len(q))
    top, ties = 0, 1
    for a in range(1, len(q)):
        if q[a] > q[top]:
            top, ties = a, 1
        elif q[a] == q[top]:
            ties += 1
            top = a if np.random.random() * ties < 1 else top
    return top


@numba.njit
def td_control(steps, sarsa, over, goal_pay, step_pay, starts, targets, odds, pay, gamma):
    """Q-learning or SARSA with α = ε = 0.1, on a map that starts in its first state."""
    states = len(over)
    q, s = np.zeros((states, len(pay) // states)), 0
    a = epsilon_greedy(q[s], 0.1)
    for _ in range(steps):
        pair = s * q.shape[1] + a
        draw, i = np.random.random(), np.int64(starts[pair])
        while draw >= odds[i] and i + 1 < starts[pair + 1]:
            draw, i = draw - odds[i], i + 1
        after = np.int64(targets[i])
        reward = goal_pay if after == states - 1 else step_pay
        goes_on = 0 if over[after] else after
        chosen = epsilon_greedy(q[goes_on], 0.1)
        ahead = q[after, chosen]
        if not sarsa:
            for other in range(q.shape[1]):
                ahead = max(ahead, q[after, other])
        q[s, a] += 0.1 * (reward + gamma * ahead - q[s, a])
        s, a = goes_on, chosen
    return q
