"""Seeded problems, each as a file for gridsweep and, where a peer runs, as matrices."""
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse, stats

MOVES = np.array([(-1, 0), (0, 1), (1, 0), (0, -1)])
COSTLY_GOAL = "G = { terminal = true }"


@dataclass
class Matrices:
    """Row s * actions + a holds action a of state s. A terminal state loops on itself for free."""

    chances: sparse.csr_matrix
    rewards: np.ndarray
    gamma: float


@dataclass
class Grid:
    cells: np.ndarray
    gamma: float = 0.999
    slip: float = 0.1
    step: float = -1
    keys: str = ""
    tiles: str = COSTLY_GOAL
    suffix = "toml"

    def text(self):
        rows = "\n".join("".join(row) for row in self.cells)
        return (f"gamma = {self.gamma}\nstep_reward = {self.step}\n{self.keys}\n"
                f"slip = {{ left = {self.slip}, right = {self.slip} }}\n"
                f"map = '''\n{rows}\n'''\n[tiles]\n{self.tiles}\n")

    def matrices(self):
        """For maps of floor, walls, holes and goals. A goal pays 1 if steps are free."""
        places = np.argwhere(self.cells != "#")
        own = np.arange(len(places))
        number = np.full(np.add(self.cells.shape, 2), -1)
        number[tuple((places + 1).T)] = own
        kind = self.cells[tuple(places.T)]
        over = (kind == "G") | (kind == "H")
        landing = np.stack([number[tuple((places + 1 + move).T)] for move in MOVES], axis=1)
        landing = np.where((landing < 0) | over[:, None], own[:, None], landing)
        targets = landing[:, (np.arange(4)[:, None] + [-1, 0, 1]) % 4]
        odds = np.broadcast_to([self.slip, 1 - 2 * self.slip, self.slip], targets.shape)
        pay = np.where(kind[targets] == "G", self.step or 1, self.step) * ~over[:, None, None]
        return Matrices(rows_of(targets, odds), (odds * pay).sum(2).ravel(), self.gamma)


@dataclass
class Table:
    """Outcomes by state, action and outcome; the target -1 is a terminal state."""

    targets: np.ndarray
    odds: np.ndarray
    rewards: np.ndarray
    suffix = "csv"

    def text(self):
        s, a, _ = np.indices(self.targets.shape).reshape(3, -1)
        columns = s, a, self.targets.ravel(), self.odds.ravel(), self.rewards[s, a]
        lines = (",".join(map(repr, row)) for row in zip(*(c.tolist() for c in columns)))
        return "state,action,next,probability,reward\n" + "\n".join(lines) + "\n"

    def matrices(self):
        return Matrices(rows_of(self.targets, self.odds), self.rewards.ravel(), 0.99)


def rows_of(targets, odds):
    states, actions, width = targets.shape
    pairs = np.arange(states * actions).repeat(width)
    return sparse.csr_matrix((odds.ravel(), (pairs, targets.ravel())), (states * actions, states))


def scattered(side, share, obstacle, rng):
    """Obstacles at random, with S and G connected in opposite corners and pockets filled in."""
    while True:
        regions = ndimage.label(rng.random((side, side)) >= share)[0]
        if regions[0, 0] == regions[-1, -1] != 0:
            cells = np.where(regions == regions[0, 0], ".", obstacle)
            cells[0, 0], cells[-1, -1] = "S", "G"
            return cells


def maze(side, rng, gamma=0.999):
    return Grid(scattered(side, 0.2, "#", rng), gamma)


def lake(side, rng, gamma=0.99, holes=0.02):
    return Grid(scattered(side, holes, "H", rng), gamma, slip=1 / 3, step=0, tiles="")


def frozen_lake():
    cells = np.array([list(row) for row in "SFFF FHFH FFFH HFFG".split()])
    return Grid(cells, 0.99, slip=1 / 3, step=0, tiles="")


def random(states, rng):
    shape = states, 4
    return Table(rng.integers(states, size=(*shape, 5)), rng.dirichlet(np.ones(5), shape),
                 rng.random(shape).round(4))


def car_rental():
    """Sutton and Barto's example 4.2. A move of more cars than there are moves them all."""
    cars = np.arange(21)

    def poisson(mean, cap):
        return np.where(cars < cap, stats.poisson.pmf(cars, mean),
                        (cars == cap) * stats.poisson.sf(cap - 1, mean))

    def site(requests, returns):
        rented = np.array([poisson(requests, n) for n in cars])
        left = np.array([np.roll(rented[n][::-1], n + 1) for n in cars])
        back = np.array([np.roll(poisson(returns, 20 - n), n) for n in cars])
        return left @ back, 10 * rented @ cars

    (first, first_pay), (second, second_pay) = site(3, 3), site(4, 2)
    here, there, wish = np.meshgrid(cars, cars, np.arange(-5, 6), indexing="ij")
    moved = np.clip(wish, -there, here)
    a, b = np.minimum(here - moved, 20).ravel(), np.minimum(there + moved, 20).ravel()
    rewards = first_pay[a] + second_pay[b] - 2 * np.abs(moved).ravel()
    return Matrices(sparse.csr_matrix(np.kron(first, second)[a * 21 + b]), rewards, 0.9)


def winding(side):
    cells = np.full((side, side), ".")
    cells[1::2] = "#"
    cells[1::4, -1] = cells[3::4, 0] = "."
    cells[0, 0], cells[-1, -1] = "S", "G"
    return Grid(cells)


def many_goals(side, rng):
    cells = scattered(side, 0.2, "#", rng)
    cells[(rng.random(cells.shape) < 0.01) & (cells == ".")] = "G"
    cells[(rng.random(cells.shape) < 0.002) & (cells == ".")] = "+"
    tiles = COSTLY_GOAL + '\n"+" = { exit = 40 }'
    return Grid(cells, tiles=tiles)


def wind_and_jumps(side, rng):
    cells = scattered(side, 0.05, "#", rng)
    for mark in "JJJJJJJJaaaa":
        cells[tuple(rng.integers(1, side - 1, 2))] = mark
    wind = [*rng.choice([0, 0, 0, 1, 2], side - 1).tolist(), 0]
    return Grid(cells, keys=f"wind = {wind}", tiles=COSTLY_GOAL + '\nJ = { jump = "a" }\na = {}')


def endless(side, rng):
    """No goal: a jump pays, and lands far away."""
    cells = np.full((side, side), ".")
    cells[0, side // 3], cells[tuple(rng.integers(side // 2, side, 2))] = "J", "a"
    return Grid(cells, 0.99, step=0, tiles='J = { jump = "a", leave = 10 }\na = {}')


def taxi():
    """Dietterich's taxi: a state is (row, column, passenger, destination), passenger 4 aboard."""
    stands, walls = [(0, 0), (0, 4), (4, 0), (4, 3)], {(0, 1), (1, 1), (3, 0), (4, 0), (3, 2), (4, 2)}
    shape = 5, 5, 5, 4
    targets, rewards = np.zeros((500, 6, 1), int), np.full((500, 6), -1.0)
    for s, (row, column, rider, goal) in enumerate(np.ndindex(shape)):
        stand = stands.index((row, column)) if (row, column) in stands else None
        east = column + (column < 4 and (row, column) not in walls)
        west = column - (column > 0 and (row, column - 1) not in walls)
        picks, drops = rider == stand, rider == 4 and stand is not None
        after = [(min(row + 1, 4), column, rider), (max(row - 1, 0), column, rider),
                 (row, east, rider), (row, west, rider),
                 (row, column, 4 if picks else rider), (row, column, stand if drops else rider)]
        targets[s, :, 0] = [np.ravel_multi_index((*place, goal), shape) for place in after]
        rewards[s, 4:] = -1 if picks else -10, -1 if drops else -10
        if drops and stand == goal:
            targets[s, 5], rewards[s, 5] = -1, 20
    return Table(targets, np.ones(targets.shape), rewards)


def shapes(rng):
    """Problems on which a clever schedule might lose to a plain one."""
    return {
        "winding": winding(61),
        "open-room": Grid(scattered(100, 0, "#", rng)),
        "many-goals": many_goals(100, rng),
        "wind-and-jumps": wind_and_jumps(60, rng),
        "diagonals": Grid(scattered(60, 0.2, "#", rng), keys="diagonals = true"),
        "endless": endless(40, rng),
        "maze-gamma-1": maze(40, rng, 1),
        "lake-gamma-1": lake(30, rng, 1),
        "lake-gamma-0.9999": lake(30, rng, 0.9999),
        "taxi": taxi(),
    }
