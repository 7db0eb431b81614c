"""Models from courses and operations research, whose states may differ in their actions.

Each takes a size, and a factor near 1 by which the seed moves one of its parameters.
"""
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy import sparse, stats
from scipy.sparse import csgraph

END = -1


@dataclass
class Pairs:
    """A row for each state-action pair, by state. What a row lacks of 1 is its chance of ending."""

    first: np.ndarray
    chances: sparse.csr_matrix
    ending: np.ndarray
    rewards: np.ndarray

    @property
    def states(self):
        return len(self.first) - 1

    def write(self, path):
        """In the layout that ModelTrial reads. The state after the last one is terminal."""
        rows = sparse.hstack([self.chances, sparse.csr_matrix(self.ending[:, None])], format="csr")
        with open(path, "wb") as out:
            for whole in ([self.states, len(self.rewards), rows.nnz], self.first, rows.indptr, rows.indices):
                out.write(np.asarray(whole, ">i4").tobytes())
            for real in (rows.data, self.rewards):
                out.write(np.asarray(real, ">f8").tobytes())


def pairs(state, outcomes, reward):
    """From each pair's state and reward, and a list of (next state, chance), all by pair."""
    place = np.empty(len(state), int)
    place[np.argsort(state, kind="stable")] = np.arange(len(state))
    states = state.max() + 1
    after, chance = (np.concatenate([np.broadcast_to(outcome[part], state.shape) for outcome in outcomes])
                     for part in (0, 1))
    rows = sparse.csr_matrix((chance * 1.0, (np.tile(place, len(outcomes)), after % (states + 1))),
                             (len(state), states + 1))
    rows.eliminate_zeros()
    rewards = np.empty(len(state))
    rewards[place] = reward
    first = np.concatenate([[0], np.bincount(state).cumsum()])
    return Pairs(first, rows[:, :states], rows[:, states].toarray().ravel(), rewards)


def every(*sizes):
    return np.unravel_index(np.arange(np.prod(sizes)), sizes)


def from_grid(grid):
    """A maze or a lake, without its terminal cells."""
    full, live = grid.matrices(), ~np.isin(grid.cells[grid.cells != "#"], ["G", "H"])
    rows = full.chances[live.repeat(4)]
    return Pairs(4 * np.arange(live.sum() + 1), rows[:, live], rows @ ~live, full.rewards[live.repeat(4)]), live


def forest(size, factor):
    """The MDP toolboxes' example: wait for the forest to age, at the risk of fire, or cut it."""
    age, cutting = every(size, 2)
    ripe, fire = age == size - 1, 0.1 * factor
    older = np.where(cutting, 0, age + ~ripe)
    return pairs(age, [(0, fire), (older, 1 - fire)], np.where(cutting, np.sign(age) + ripe, 4 * ripe))


def inventory(size, factor):
    """Order up to a level at a fixed and a unit cost. Poisson demand beyond the stock is lost."""
    stock, level = np.nonzero(np.arange(size + 1)[:, None] <= np.arange(size + 1))
    law = stats.poisson(factor * size / 5)
    demands = np.arange(int(law.ppf(1e-6)), int(law.isf(1e-6)) + 1)
    odds = law.pmf(demands) / law.pmf(demands).sum()
    outcomes = [((level - demand).clip(0), p) for demand, p in zip(demands, odds)]
    unsold = sum(left * p for left, p in outcomes)
    ordering = 0.4 * (level - stock) + size / 50 * (level != stock)
    return pairs(stock, outcomes, 0.8 * level - 0.82 * unsold - ordering)


def queue(size, factor):
    """One server with three speeds, who may turn arrivals away."""
    length, admitting, speed = every(size + 1, 2, 3)
    arrival = np.where(admitting & (length < size), 0.4 * factor, 0)
    service = np.where(length > 0, 0.3 + speed / 10, 0)
    outcomes = [((length + 1).clip(0, size), arrival), ((length - 1).clip(0), service),
                (length, 1 - arrival - service)]
    return pairs(length, outcomes, 5 * arrival - length / size - speed * speed / 10)


def riverswim(size, factor):
    """Drift to a small reward, or swim against the current to a large one (Strehl and Littman)."""
    place, swimming = every(size, 2)
    gain, loss = swimming * 0.35 * factor, np.where(swimming, 0.05, 1)
    outcomes = [((place - 1).clip(0), loss), (place, 1 - gain - loss), ((place + 1).clip(0, size - 1), gain)]
    return pairs(place, outcomes, np.where(swimming, place == size - 1, 0.005 * (place == 0)))


def gambler(size, factor):
    """Sutton and Barto's example 4.3. A state is the capital less 1."""
    sums = np.arange(1, size)
    state, bet = np.nonzero(sums <= np.minimum(sums, size - sums)[:, None])
    heads, winning = 0.4 * factor, state + bet + 2 == size
    return pairs(state, [(np.where(winning, END, state + bet + 1), heads), (state - bet - 1, 1 - heads)],
                 heads * winning)


def pig(size, factor):
    """Solitaire Pig, in the fewest turns. A state is the points banked and the points in all."""
    def number(banked, points):
        return np.where(points < size, banked * size - banked * (banked + 1) // 2 + points, END)

    banked, points, holding = every(size, size, 2)
    legal = points >= banked + holding
    banked, points, holding = banked[legal], points[legal], holding[legal]
    bust = np.where(holding, 1, factor / 6)
    kept = np.where(holding, points, banked)
    rolls = [(number(banked, points + pips), (1 - bust) / 5) for pips in range(2, 7)]
    return pairs(number(banked, points), [(number(kept, kept), bust), *rolls], -bust)


def racetrack(size, factor):
    """Barto, Bradtke and Singh's race round an L. Steering may fail, and a crash restarts."""
    lane, fastest, shape = size // 4, 5, (size, size, 11, 11)
    y, x, down, right = every(*shape)
    start = np.ravel_multi_index((0, 0, fastest, fastest), shape)

    def drive(turn_down, turn_right):
        speed = (down + turn_down).clip(0, 10), (right + turn_right).clip(0, 10)
        result, moving = np.full(len(y), start), np.ones(len(y), bool)
        for step in range(1, fastest + 1):
            row, column = (np.rint(at + step / fastest * (v - fastest)).astype(int) for at, v in zip((y, x), speed))
            straight = (size - lane <= row) & (row < size)
            result[moving & straight & (column >= size)] = END
            moving &= (row >= 0) & (row < size) & (column >= 0) & (column < np.where(straight, size, lane))
        return np.where(moving, np.ravel_multi_index((row, column, *speed), shape, mode="clip"), result)

    after = np.column_stack([drive(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)])
    moves = sparse.csr_matrix((np.ones(after.size), np.where(after < 0, start, after).ravel(),
                               9 * np.arange(len(y) + 1)), (len(y), len(y)))
    reached = csgraph.breadth_first_order(moves, start, return_predecessors=False)
    numbers = np.full(len(y) + 1, END)
    numbers[reached] = np.arange(len(reached))
    after, failing = numbers[after[reached]], 0.1 * factor
    outcomes = [(after.ravel(), 1 - failing), (after[:, 4].repeat(9), failing)]
    return pairs(np.arange(len(reached)).repeat(9), outcomes, -1)


def growth(size, factor):
    """Deterministic optimal growth: eat some of the output, and keep the rest as capital."""
    grid = np.linspace(1e-6, 2, size)
    output = grid ** (0.65 * factor)
    capital, saved = np.nonzero(grid < output[:, None])
    return pairs(capital, [(saved, 1)], np.log(output[capital] - grid[saved]))


def savings(size, factor):
    """A household saves against an income that follows a Markov chain of seven levels."""
    wealth, income, saved = every(size, 7, size)
    eaten = (1.03 * wealth - saved) * 20 / size + factor * np.exp((income - 3) / 4)
    wealth, income, saved, eaten = (column[eaten > 0] for column in (wealth, income, saved, eaten))
    odds = stats.norm.pdf(np.arange(7) - 3, 0.8 * (np.arange(7)[:, None] - 3))
    odds /= odds.sum(1, keepdims=True)
    return pairs(7 * wealth + income, [(7 * saved + k, odds[income, k]) for k in range(7)], np.log(eaten))


def tandem(size, factor):
    """Two queues in a row, each with a slow and a fast server."""
    front, back, fast_front, fast_back = every(size, size, 2, 2)
    own = front * size + back
    rates = [(size, 0.25 * factor * (front < size - 1)),
             (1 - size, (0.2 + 0.15 * fast_front) * (front > 0) * (back < size - 1)),
             (-1, (0.2 + 0.15 * fast_back) * (back > 0))]
    outcomes = [(own + move * (rate > 0), rate) for move, rate in rates]
    cost = (front + 2 * back) / size + 0.1 * (fast_front + fast_back)
    return pairs(own, [*outcomes, (own, 1 - sum(rate for _, rate in rates))], -cost)


def replacement(size, factor):
    """Rust's bus engine: running costs grow with the mileage, until the engine is replaced."""
    mileage, replacing = every(size, 2)
    driven = [((mileage * (1 - replacing) + miles).clip(0, size - 1), p) for miles, p in enumerate((0.35, 0.6, 0.05))]
    return pairs(mileage, driven, -np.where(replacing, 10 * factor, 20 * mileage / size))


def seats(size, factor):
    """An airline prices SIZE seats on each of 4 × SIZE days."""
    day, sold, fare = every(4 * size, size, 8)
    own, sale = day * size + sold, 0.7 * factor * np.exp(-fare / 3)
    tomorrow = np.where(day < 4 * size - 1, own + size, END)
    fuller = np.where((tomorrow != END) & (sold < size - 1), tomorrow + 1, END)
    return pairs(own, [(tomorrow, 1 - sale), (fuller, sale)], sale * (1 + fare))


def ruin(size, factor):
    """A random walk between a loss and a win, in which waiting is free."""
    place, betting = every(size, 2)
    up = 0.5 * factor * betting
    outcomes = [(place, 1 - betting), (place - 1, betting - up), (np.where(place < size - 1, place + 1, END), up)]
    return pairs(place, outcomes, up * (place == size - 1))


def network(size, factor):
    """Routing in a random graph, where each hop costs something and one in a hundred arrives."""
    rng = np.random.default_rng(int(1e6 * factor))
    node, _ = every(size, 3)
    hops = [(np.where(rng.random(len(node)) < 0.01, END, rng.integers(size, size=len(node))), p)
            for p in (0.5, 0.3, 0.2)]
    return pairs(node, hops, -rng.uniform(0.5, 1.5, len(node)))


def pancake(size, factor):
    """Sort a stack in the fewest flips of its top. The factor picks the stack that counts as sorted."""
    stacks = list(permutations(range(size)))
    number = {stack: i for i, stack in enumerate(stacks)}
    after = np.array([number[stack[:k][::-1] + stack[k:]] for stack in stacks for k in range(2, size + 1)])
    after[after == int(1e6 * factor) % len(stacks)] = END
    return pairs(np.arange(len(stacks)).repeat(size - 1), [(after, 1)], -1)


def garnet(size, factor):
    """A random graph with rewards of both signs, in which one outcome in fifty ends the episode."""
    rng = np.random.default_rng(int(1e6 * factor))
    node, _ = every(size, 5)
    hops = [(np.where(rng.random(len(node)) < 0.02, END, rng.integers(size, size=len(node))), p)
            for p in rng.dirichlet(np.ones(4), len(node)).T]
    return pairs(node, hops, rng.normal(-1.5, 1, len(node)))


def digraph(size, factor):
    """Shortest ways in a random graph of one-way roads, where one road in a thousand arrives."""
    rng = np.random.default_rng(int(1e6 * factor))
    node, _ = every(size, 4)
    after = np.where(rng.random(len(node)) < 0.001, END, rng.integers(size, size=len(node)))
    return pairs(node, [(after, 1)], -rng.uniform(0.5, 1.5, len(node)))


NEAR_AND_FAR = 0.95, 0.999
# Each model's sizes and discounts.
CATALOGUE = {
    forest: ((10_000, 100_000), NEAR_AND_FAR),
    inventory: ((100, 250), NEAR_AND_FAR),
    queue: ((1_000, 10_000), NEAR_AND_FAR),
    riverswim: ((1_000, 10_000), NEAR_AND_FAR),
    gambler: ((1_000, 3_160), (1,)),
    pig: ((100, 316), (1,)),
    racetrack: ((24, 60), (0.95, 1)),
    growth: ((500, 1_580), NEAR_AND_FAR),
    savings: ((200,), (0.96,)),
    tandem: ((100,), NEAR_AND_FAR),
    replacement: ((10_000,), NEAR_AND_FAR),
    seats: ((100,), (1,)),
    ruin: ((3_000, 30_000), (1,)),
    network: ((20_000,), (0.95, 1)),
    pancake: ((8,), (0.95, 1)),
    garnet: ((10_000,), (0.95, 1)),
    digraph: ((40_000,), (0.95, 1)),
}
