#!/usr/bin/env python3
"""An agent that learns to beat two random movers, by REINFORCE on a linear policy.

It knows nothing of chess. It has a weight for each type of piece and what it lands on, and one for
each type of piece and where it lands. An even player scores 1 point a game.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import tertius
from tertius.env import ACTIONS, Batch, State

Integers = NDArray[np.int64]

GAMES = 256
PIECES, SQUARES = 18, len(tertius.SQUARES)
KINDS = PIECES + 1  # of what a square holds, where 0 is nothing
WEIGHTS = KINDS * (KINDS + SQUARES)
FROM = np.array([move.from_square for move in ACTIONS])
TO = np.array([move.to_square for move in ACTIONS])


def legal_features(state: State, games: Integers) -> tuple[Integers, Integers, Integers]:
    """For each legal move of these games: its game, its action and its two weights."""
    planes = state.observation[games, :PIECES].reshape(len(games), PIECES, SQUARES)
    holds = np.einsum("gps,p->gs", planes, np.arange(1, KINDS, dtype=np.uint8)).astype(np.int64)
    row, action = np.divmod(np.flatnonzero(state.action_mask[games]), len(ACTIONS))
    first = holds[row, FROM[action]] * (KINDS + SQUARES)
    features = np.stack([first + holds[row, TO[action]], first + KINDS + TO[action]])
    return games[row], action, features


def play(batch: Batch, weights: NDArray[np.float64], steps: int, rate: float,
         random: np.random.Generator) -> NDArray[np.float64]:
    """Learns as it plays, and gives the agent's points in each game that ended."""
    seat = np.arange(len(batch)) % 3
    trace = np.zeros((len(batch), WEIGHTS))  # each game's gradient of its moves' log-probability
    scores, baseline = [], 1.0
    state = batch.reset()
    for _ in range(steps):
        actions = batch.random_actions()
        games = np.flatnonzero(state.player == seat)
        game, action, features = legal_features(state, games)
        logits = weights[features].sum(axis=0)
        drawn = logits + random.gumbel(size=len(logits))
        best = np.full(len(batch), -np.inf)
        np.maximum.at(best, game, drawn)
        is_chosen = drawn == best[game]
        actions[game[is_chosen]] = action[is_chosen]
        odds = np.exp(logits - best[game])
        trace[games] *= 0.95
        np.add.at(trace, (game, features), is_chosen - odds / np.bincount(game, odds)[game])

        state = batch.step(actions)
        for ended in np.flatnonzero(state.done):
            scores.append(state.rewards[ended, seat[ended]])
            weights += rate * (scores[-1] - baseline) * trace[ended]
            baseline += 0.01 * (scores[-1] - baseline)
            trace[ended] = 0
    return np.array(scores, np.float64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="kingcapture", choices=tertius.VARIANTS)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--steps", type=int, default=1000, help="of the batch in each round")
    parser.add_argument("--rate", type=float, default=0.05)
    arguments = parser.parse_args()
    batch = Batch(GAMES, arguments.variant, seed=1)
    weights, random = np.zeros(WEIGHTS), np.random.default_rng(1)
    rates = [0, *[arguments.rate] * arguments.rounds, 0]
    for name, rate in zip(["before", *range(1, arguments.rounds + 1), "after"], rates):
        scores = play(batch, weights, arguments.steps, rate, random)
        error = 1.96 * scores.std() / np.sqrt(len(scores))
        print(f"{name:>6}: {scores.mean():.2f} +- {error:.2f} points in {len(scores)} games",
              flush=True)


if __name__ == "__main__":
    main()
