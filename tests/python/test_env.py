import importlib.util
import random
import unittest
import zlib

import numpy as np
from support import QUICK_MATE, board_after, duplicates, fen_with, random_game, vectors

import tertius
from tertius import Board, Move, env


def turned(move, thirds):
    squares = ((square + 32 * thirds) % 96 for square in (move.from_square, move.to_square))
    return Move(*squares, move.promotion, move.drop)


def planes_of(board, viewer):
    """Planes 0 to 20 and 23 to 29 as the manual describes them."""
    planes = np.zeros((32, 96), np.uint8)
    for square, piece in board.piece_map().items():
        planes[6 * ((piece.color - viewer) % 3) + piece.piece_type - 1, square] = 1
        commander = board.commander_at(square)
        planes[18:21, square] = commander == viewer, commander is None, board.is_promoted(square)
    for color in tertius.COLORS:
        held = [board.hand(color).get(kind, 0) for kind in tertius.PIECE_TYPES[:5]]
        planes[23:30, 32 * color:32 * color + 32].T[:] = (*held, board.is_out(color),
                                                          board.turn == color)
    return np.roll(planes, -32 * viewer, axis=1).reshape(env.OBSERVATION_SHAPE)


class Actions(unittest.TestCase):
    def test_the_numbering_is_fixed(self):
        names = [move.uci() for move in env.ACTIONS]
        self.assertEqual((len(names), len(set(names))), (3618, 3618))
        self.assertEqual([names[i] for i in (0, 2808, 2812, 3138, 3617)],
                         ["a1b1", "a2a1n", "a2a1k", "P@a1", "Q@l9"])
        self.assertEqual(zlib.crc32(" ".join(names).encode()), 3085915590)

    def test_an_action_is_the_move_from_the_movers_side(self):
        promoting = Board(fen_with(" r - - 0 0 wr", d8="rK", i12="bK", k7="wP"), "takeover")
        for board, *_ in [*vectors("perft.txt"), *vectors("moves.txt", described=True),
                          *vectors("other-goals.txt", described=True), [promoting]]:
            self.assertEqual(env.action_mask(board).sum(), len(board.legal_moves))
            for move in board.legal_moves:
                action = env.move_to_action(board, move)
                self.assertIs(env.action_to_move(board, action), move)
                self.assertIs(board.parse_uci(turned(env.ACTIONS[action], board.turn).uci()), move)

    def test_planes(self):
        described = [*range(21), *range(23, 30)]
        boards = [random_game(variant, 6, 150) for variant in tertius.VARIANTS]
        for board in boards + [board for board, _ in vectors("perft.txt")]:
            for viewer in tertius.COLORS:
                np.testing.assert_array_equal(env.observation(board, viewer)[described],
                                              planes_of(board, viewer)[described])

    def test_planes_of_rights_and_counts(self):
        planes = env.observation(board_after(["e4"]))
        self.assertEqual(np.flatnonzero(planes[21]).tolist(), [0, 7, 32, 39, 64, 71])
        self.assertEqual(np.flatnonzero(planes[22]).tolist(), [64 + tertius.E3])
        planes = env.observation(board_after("Nf3 Nc6 Nj10 Ng1 Nb8 Nk12".split()))
        self.assertEqual((set(planes[30].flat), set(planes[31].flat)), ({6}, {1}))


class Batches(unittest.TestCase):
    def assert_shows(self, state, boards):
        np.testing.assert_array_equal(state.observation, list(map(env.observation, boards)))
        np.testing.assert_array_equal(state.action_mask, list(map(env.action_mask, boards)))
        self.assertEqual(state.player.tolist(), [board.turn for board in boards])

    def test_it_plays_as_boards_do(self):
        for variant in tertius.VARIANTS:
            batch = env.Batch(4, variant, seed=1)
            boards = [Board(variant=variant) for _ in range(4)]
            self.assert_shows(batch.reset(), boards)
            ended = 0
            while ended < 3:
                actions = batch.random_actions()
                state = batch.step(actions)
                for board, action, done, rewards in zip(boards, actions, state.done, state.rewards):
                    board.push(env.action_to_move(board, action))
                    outcome = board.outcome()
                    self.assertEqual((done, tuple(rewards)),
                                     (bool(outcome), outcome.points if outcome else (0, 0, 0)))
                    if done:
                        ended += 1
                        board.reset()
                if state.done.any() or boards[0].ply() % 8 == 0:
                    self.assert_shows(state, boards)
            self.assertEqual(batch.board(-1).move_stack, boards[-1].move_stack)

    def test_repetition_and_truncation(self):
        for max_plies, plies, truncated in ((100, 12, False), (7, 7, True)):
            batch = env.Batch(1, max_plies=max_plies)
            done = []
            for san in ("Nf3 Nc6 Nj10 Ng1 Nb8 Nk12".split() * 2)[:plies]:
                board = batch.board(0)
                state = batch.step([env.move_to_action(board, board.parse_san(san))])
                self.assert_shows(state, [batch.board(0)])
                done.append(state.done[0])
            self.assertEqual((done.index(True), state.truncated[0], state.rewards.tolist()),
                             (plies - 1, truncated, [[1, 1, 1]]))

    def test_a_bad_step_changes_nothing(self):
        batch = env.Batch(3, seed=1)
        good = batch.random_actions()
        for last in (0, -1, len(env.ACTIONS), 2**40 + good[2]):
            with self.assertRaisesRegex(tertius.IllegalActionError, "game 2"):
                batch.step([*good[:2], last])
        for actions in (good[:2], good[None], good.astype(float), good > 0, 5, None, [[1], [1, 2]]):
            self.assertRaises(tertius.ShapeError, batch.step, actions)
        self.assertEqual([batch.board(index) for index in range(3)], [Board()] * 3)
        batch.step(np.repeat(good, 2).astype(">u2")[::2])
        self.assertEqual(batch.board(2).ply(), 1)

    def test_bad_settings(self):
        self.assertRaises(ValueError, env.Batch, 0)
        self.assertRaises(MemoryError, env.Batch, 2**60)
        self.assertRaises(tertius.InvalidVariantError, env.Batch, 1, "circe", chess960=True)
        self.assertRaises(tertius.InvalidFenError, env.Batch, 1, fen=board_after(QUICK_MATE).fen())

    def test_a_state_outlives_later_steps(self):
        batch = env.Batch(2)
        first = batch.reset()
        batch.step(batch.random_actions())
        self.assert_shows(duplicates(first)[2], [Board()] * 2)

    def test_seeds_and_copies_play_alike(self):
        def play(batch):
            for _ in range(200):
                batch.step(batch.random_actions())
            return [batch.board(index) for index in range(len(batch))]

        batch, same, other = (env.Batch(5, "survival", seed, chess960=True) for seed in (1, 1, 2))
        self.assertGreater(len({batch.board(index).fen() for index in range(5)}), 1)
        self.assertEqual(play(batch), boards := play(same))
        self.assertNotEqual(play(other), boards)
        self.assertEqual(list(map(play, duplicates(batch))), [play(batch)] * 3)


class AEC(unittest.TestCase):
    def test_each_agent_gets_its_points_once(self):
        lot = random.Random(1)
        for variant in tertius.VARIANTS:
            game, points = env.aec(variant), {}
            game.reset(seed=1)
            for agent in game.agent_iter():
                seen, reward, terminated, truncated, _ = game.last()
                self.assertNotIn(agent, points)
                if terminated or truncated:
                    points[agent] = reward
                    game.step(None)
                else:
                    self.assertEqual((agent, reward), (tertius.COLOR_NAMES[game.board.turn], 0))
                    game.step(lot.choice(np.flatnonzero(seen["action_mask"])))
            self.assertEqual(tuple(map(points.get, game.possible_agents)),
                             game.board.outcome().points)

    def test_an_agent_that_falls_leaves_while_the_others_play_on(self):
        game = env.aec("survival", fen=fen_with(" w", e1="wK", d1="wQ", d8="rK", i12="bK"))
        game.step(env.move_to_action(game.board, Move.from_uci("d1d8")))
        self.assertEqual((game.agent_selection, game.last()[1:3]), ("red", (0, True)))
        self.assertRaises(tertius.IllegalActionError, game.step, 1)
        game.step(None)
        self.assertEqual((game.agents, game.agent_selection), (["white", "black"], "black"))

    def test_a_bad_action_changes_nothing(self):
        game = env.aec(render_mode="ansi")
        for action in (0, -1, None, 1.5, "e4"):
            self.assertRaises(tertius.IllegalActionError, game.step, action)
        for twin in (game, *duplicates(game)):
            self.assertEqual((twin.agent_selection, twin.render()), ("white", str(Board())))
        self.assertFalse(game.observe("red")["action_mask"].any())

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "it needs PettingZoo")
    def test_pettingzoos_own_tests(self):
        from pettingzoo.test import api_test, seed_test

        for variant in tertius.VARIANTS:
            api_test(env.aec(variant), num_cycles=1000)
        seed_test(lambda: env.aec(chess960=True))
