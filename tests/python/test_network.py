import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from support import QUICK_MATE, TESTS, TRAINER, board_after, duplicates, random_game

import tertius
from tertius import env, samples
from tertius.network import CENTIPAWNS, SHAPES, Inputs, Network


def setUpModule():
    global folder, played
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
    subprocess.run([TRAINER, "--variant", "classic", "--out", folder / "run", "--generations", "1",
                    "--games", "12", "--nodes", "20", "--threads", "1", "--mixed", "50"],
                   check=True, capture_output=True)
    played = samples.read(folder / "run")


def balanced(outputs):
    """As the engine limits three values, and makes them add up to 0."""
    outputs = outputs.clip(-9000 / CENTIPAWNS, 9000 / CENTIPAWNS)
    shares = (1 + abs(outputs)) ** 2
    return outputs - outputs.sum(1, keepdims=True) * shares / shares.sum(1, keepdims=True)


def fit_value(network, inputs, targets):
    """Gradient descent on the squared error, with the forward pass as the manual gives it."""
    seen = inputs.seen().reshape(3 * len(targets), -1)
    rows, head = network.rows.reshape(seen.shape[1], -1), inputs.head.ravel()
    for _ in range(30):
        x, (slope, bend) = seen @ rows, network.heads[head].transpose(1, 0, 2)
        bent = x.clip(0, 1)
        miss = ((x * (slope + bend * bent)).sum(1) - targets.ravel())[:, None] / len(x)
        rows -= 0.01 * seen.T @ (miss * (slope + bend * np.where(x < 1, 2 * bent, 1)))
        np.subtract.at(network.heads, head, 0.02 * np.stack([miss * x, miss * x * bent], 1))


class Samples(unittest.TestCase):
    def test_they_are_the_trainers(self):
        files = sorted(folder.glob("run/samples/*.npy"))
        self.assertEqual(played["ply"].tolist(),
                         [ply for file in files for ply in np.load(file)["ply"]])
        self.assertEqual(set(played["game"]), set(range(12)))
        self.assertEqual(len(samples.read(files[0], files[0])), 2 * len(np.load(files[0])))

    def test_a_sample_has_the_inputs_of_its_board(self):
        chosen = np.concatenate([played[::9], played[:1]])
        boards = samples.boards(chosen, "classic")
        inputs, expected = Inputs.from_samples(chosen, "classic"), Inputs.from_boards(boards)
        for name in ("turn", "move_features", "move_position", "move_action"):
            np.testing.assert_array_equal(getattr(inputs, name), getattr(expected, name))
        mixed, plain = chosen["favourite"] < 3, chosen["favourite"] == 3
        favoured = chosen["favourite"][:, None] == range(3)
        self.assertTrue(mixed.any() and not mixed.all())
        np.testing.assert_array_equal((inputs.features - expected.features).sum(2), favoured)
        np.testing.assert_array_equal(inputs.head[plain], expected.head[plain])
        np.testing.assert_array_equal(inputs.role, np.select(
            [mixed, plain], [1 + (chosen["learner"] - inputs.turn) % 3, 0], 4))
        self.assertEqual(inputs.move_action.tolist(), [env.move_to_action(board, move)
                                                       for board in boards
                                                       for move in board.legal_moves])
        np.testing.assert_array_equal(np.bincount(inputs.move_position, inputs.move_visits),
                                      chosen["visits"].sum(1))

    def test_what_is_no_sample_is_refused(self):
        whole, path = next(folder.glob("run/samples/*.npy")).read_bytes(), folder / "bad.npy"
        for content in (b"", b"text", whole[:100], whole[:-1], whole.replace(b"'ply'", b"'plx'")):
            path.write_bytes(content)
            self.assertRaises(tertius.SampleError, samples.read, path)
        self.assertRaises(FileNotFoundError, samples.read, folder / "none.npy")
        for array in (np.zeros(3), played[:4].reshape(2, 2), played[["ply"]]):
            self.assertRaises(tertius.ShapeError, Inputs.from_samples, array, "classic")
        self.assertRaises(tertius.NetworkError, Inputs.from_boards, [board_after(QUICK_MATE)])

    def test_damaged_samples_are_read_or_refused(self):
        lot, refused = np.random.default_rng(1), 0
        for index in lot.integers(len(played), size=2000):
            damaged = bytearray(played[index].tobytes())
            for at in lot.integers(len(damaged), size=3):
                damaged[at] = lot.integers(lot.choice([4, 40, 256]))
            try:
                Inputs.from_samples(np.frombuffer(damaged, samples.DTYPE),
                                    lot.choice(tertius.VARIANTS))
            except (tertius.SampleError, tertius.NetworkError):
                refused += 1
        self.assertTrue(0 < refused < 2000)


class Networks(unittest.TestCase):
    path = property(lambda _: folder / "my network.net")

    def assert_engine_agrees(self, engine, network, boards):
        inputs = Inputs.from_boards(boards)
        np.testing.assert_allclose([engine.evaluate(board) for board in boards],
                                   balanced(network.outputs(inputs)) * CENTIPAWNS, atol=8)

    def test_files_go_through_unchanged(self):
        for network in (Network.read(TESTS.parent / "nets/circe.net"), Network.built_in("circe")):
            for twin in duplicates(network):
                twin.write(self.path)
                self.assertEqual(self.path.read_bytes(),
                                 (TESTS.parent / "nets/circe.net").read_bytes())

    def test_the_forward_pass_is_the_engines(self):
        for variant in tertius.VARIANTS:
            boards = [random_game(variant, seed, 10 + seed) for seed in range(9)]
            boards = [board for board in boards
                      if board.legal_moves and not any(map(board.is_out, tertius.COLORS))]
            self.assert_engine_agrees(tertius.Engine(), Network.built_in(variant), boards)

    def test_a_network_fitted_here_plays(self):
        chosen = played[::len(played) // 100]
        inputs, targets = Inputs.from_samples(chosen, "classic"), chosen["target"] / 1000 - 1
        network = Network.fresh(1)
        before = np.square(network.outputs(inputs) - targets).mean()
        fit_value(network, inputs, targets)
        network.write(self.path)
        stored, engine = network.rounded(), tertius.Engine({"EvalFile": self.path})
        self.assertLess(np.square(stored.outputs(inputs) - targets).mean(), before / 2)
        boards = samples.boards(chosen, "classic")
        self.assert_engine_agrees(engine, stored, boards)
        self.assertNotEqual(engine.evaluate(boards[5]), tertius.Engine().evaluate(boards[5]))
        self.assertIn(engine.search(boards[5], nodes=100).move, boards[5].legal_moves)

    def test_the_engine_tries_the_likeliest_move_first(self):
        network = Network.fresh(2)
        network.moves *= 30
        network.context += np.random.default_rng(1).normal(0, 0.05, SHAPES["context"])
        network.write(self.path)
        stored, engine = Network.read(self.path), tertius.Engine({"EvalFile": self.path})
        for seed in range(9):
            board = random_game("classic", seed, seed)
            logits = stored.logits(Inputs.from_boards([board]))
            engine.new_game()
            chosen = board.legal_moves.index(engine.search(board, nodes=1).move)
            self.assertAlmostEqual(logits[chosen], logits.max(), delta=0.05)

    def test_bad_weights_leave_the_old_file(self):
        Network.fresh().write(self.path)
        before = self.path.read_bytes()
        for weight in (np.nan, np.inf, 1000):
            network = Network.fresh()
            network.rows[5, 1, 2] = weight
            self.assertRaisesRegex(tertius.NetworkError, "rows", network.write, self.path)
        network.rows = network.rows.T
        self.assertRaisesRegex(tertius.ShapeError, "rows", network.write, self.path)
        self.assertRaises(tertius.ShapeError, Network, **vars(network))
        self.assertEqual(self.path.read_bytes(), before)
        for content in (b"", before[:-1], before[:-1] + b"x"):
            self.path.write_bytes(content)
            self.assertRaises(tertius.NetworkError, Network.read, self.path)
        self.assertRaises(FileNotFoundError, Network.read, folder / "none.net")
