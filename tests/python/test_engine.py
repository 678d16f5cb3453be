import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import QUICK_MATE, TERTIUS, TESTS, board_after, duplicates, random_game

import tertius
from tertius import Board, Engine, Move


class AnyEngine:
    def setUp(self):
        self.engine = self.make()
        self.addCleanup(self.engine.close)

    def test_search(self):
        board = board_after(["e4"])
        result = self.engine.search(board, nodes=500)
        self.assertEqual((result.move, result.nodes), (result.pv[0], 500))
        self.assertAlmostEqual(sum(result.points), 3)
        self.assertTrue(board.variation_san(result.pv).startswith("1... "))
        self.assertEqual(duplicates(result), (result,) * 3)
        for limits in ({"time": 0.01}, {"depth": 2}, {"clocks": [0.1] * 3, "increments": [0] * 3}):
            self.assertIn(self.engine.search(board, **limits).move, board.legal_moves)

    def test_mates(self):
        result = self.engine.search(board_after(QUICK_MATE[:-1]), mate=1)
        self.assertEqual((result.move.uci(), result.mate, result.score), ("l5l9", 1, None))
        result = self.engine.search(board_after(QUICK_MATE), nodes=10)
        self.assertEqual((result.move, result.pv, result.points), (None, (), (1, 2, 0)))

    def test_root_moves_and_multipv(self):
        moves = Board().legal_moves[:2]
        lines = self.engine.search(Board(), nodes=200, root_moves=moves, multipv=3).lines
        self.assertEqual({line.pv[0] for line in lines}, set(moves))
        self.assertEqual(len(self.engine.search(Board(), nodes=200).lines), 1)

    def test_bad_requests_leave_it_usable(self):
        search = self.engine.search
        for limits in ({}, {"nodes": 0}, {"time": -1}, {"time": float("nan")}, {"clocks": [1]},
                       {"nodes": 1, "root_moves": []}):
            self.assertRaises(ValueError, search, Board(), **limits)
        with self.assertRaises(tertius.IllegalMoveError):
            search(Board(), nodes=1, root_moves=[Move.from_uci("a1a2")])
        for options in ({"Hush": 1}, {"Hash": 0}, {"Style": "x"}, {"EvalFile": "a\nquit"},
                        {"UCI_Variant": "circe"}, {"EvalFile": "missing.net"}):
            self.assertRaises(tertius.EngineError, self.engine.configure, {"MultiPV": 2, **options})
        self.assertEqual(len(search(Board(), nodes=200).lines), 1)

    def test_analysis_streams_until_it_is_stopped(self):
        with self.engine.analysis(Board()) as analysis:
            depths = [info.depth for info, _ in zip(analysis, range(3))]
        self.assertEqual(depths, sorted(depths))
        self.assertEqual(analysis.wait().move, analysis.info.pv[0])
        infos = list(self.engine.analysis(Board(), depth=3))
        self.assertEqual(infos[-1].depth, 3)

    def test_the_next_call_ends_an_analysis(self):
        analysis = self.engine.analysis(Board())
        board = board_after(["e4"])
        self.assertIn(self.engine.search(board, nodes=50).move, board.legal_moves)
        self.assertIn(analysis.wait().move, Board().legal_moves)

    def test_another_thread_runs_and_can_stop_it(self):
        analysis = self.engine.analysis(Board())
        threading.Timer(0.05, analysis.stop).start()
        self.assertIn(analysis.wait().move, Board().legal_moves)

    def test_threads_take_turns(self):
        boards = [random_game("classic", seed, 10) for seed in range(8)]
        with ThreadPoolExecutor(4) as pool:
            results = pool.map(lambda board: self.engine.search(board, nodes=200), boards)
        for board, result in zip(boards, results):
            self.assertIn(result.move, board.legal_moves)

    def test_ctrl_c_stops_a_search(self):
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.engine.search(Board(), time=3600)
        self.assertEqual(self.engine.search(board_after(QUICK_MATE[:-1]), mate=1).mate, 1)

    def test_copies_and_forks_have_the_options(self):
        self.engine.configure({"multipv": 2, "Threads": 2})
        for twin in duplicates(self.engine):
            with twin:
                self.assertEqual(len(twin.search(Board(), depth=2).lines), 2)
        fork = multiprocessing.get_context("fork").Process(
            target=lambda: sys.exit(len(self.engine.search(Board(), depth=2).lines)))
        fork.start()
        fork.join()
        self.assertEqual((fork.exitcode, len(self.engine.search(Board(), depth=2).lines)), (2, 2))

    def test_closing(self):
        analysis = self.engine.analysis(Board())
        self.engine.quit()
        self.assertRaises(tertius.EngineTerminatedError, analysis.wait)
        self.assertRaises(tertius.EngineTerminatedError, self.engine.search, Board(), nodes=1)


class InProcess(AnyEngine, unittest.TestCase):
    make = Engine

    def test_python_can_exit_during_a_search_on_a_small_stack(self):
        subprocess.run([sys.executable, "-c", """if True:
            import threading, tertius
            threading.stack_size(65536)
            engine, searched = tertius.Engine({"Algorithm": "paranoid"}), threading.Event()
            def search():
                engine.search(tertius.Board(), depth=6)
                searched.set()
                engine.search(tertius.Board(), time=3600)
            threading.Thread(target=search, daemon=True).start()
            searched.wait()"""], check=True)


class ChildProcess(AnyEngine, unittest.TestCase):
    def make(self):
        return Engine.popen(TERTIUS, timeout=300)

    def test_it_agrees_with_the_engine_in_this_process(self):
        here = Engine()
        self.assertEqual(here.id["name"], self.engine.id["name"])
        self.assertLessEqual(here.options.items(), self.engine.options.items())
        boards = [random_game(variant, 5, 9) for variant in tertius.VARIANTS]
        for board in [Board.from_chess960_pos(1), *boards]:
            answers = []
            for engine in (here, self.engine):
                engine.new_game()
                result = engine.search(board, nodes=300)
                answers.append((result.pv, result.points, result.score, engine.evaluate(board)))
            self.assertEqual(*answers)


def is_running(pid):
    """An orphan may wait a while for the system to reap it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


class OtherEngines(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.pids = Path(folder.name, "pids")

    def mock(self, fault, timeout=300):
        command = [sys.executable, "-IS", TESTS / "python/mock_engine.py", fault, self.pids]
        return Engine.popen(command, timeout=timeout)

    def impatient(self, fault):
        """Starting may take any time on a busy machine, so only the search gets a short one."""
        engine = self.mock(fault)
        engine._backend._timeout = 0.3
        return engine

    def assert_nothing_is_left(self):
        engine, helper = self.pids.read_text().split()
        self.assertRaises(ProcessLookupError, os.kill, int(engine), 0)
        for _ in range(600):
            if not is_running(helper):
                return
            time.sleep(0.05)
        self.fail("the engine's own child is left")

    def test_a_bare_engine(self):
        with self.mock("none") as engine:
            self.assertEqual((engine.id["name"], engine.options["Book File"].default),
                             ("Mock One", "a b"))
            result = engine.search(Board(), depth=2)
            self.assertEqual((list(map(str, result.pv)), result.score, result.points),
                             (["e2e4", "d7d5"], -5, None))
            with self.assertRaisesRegex(tertius.EngineError, "UCI_Variant"):
                engine.search(Board(variant="circe"), depth=2)
            self.assertRaisesRegex(tertius.EngineError, "eval", engine.evaluate, Board())
        self.assert_nothing_is_left()

    def test_one_that_dies(self):
        for command in ("uci", "position", "go"):
            with self.assertRaisesRegex(tertius.EngineTerminatedError, "status 3"):
                engine = self.mock(f"dies-at-{command}")
                engine.search(Board(), depth=1)
            self.assert_nothing_is_left()
        self.assertRaises(tertius.EngineTerminatedError, engine.search, Board(), depth=1)
        self.assertRaises(FileNotFoundError, Engine.popen, "./no-such-engine")

    def test_one_that_hangs(self):
        for fault, limits in (("hangs-at-go", {"nodes": 1}), ("never-moves", {"time": 0.01}),
                              ("chatters", {"clocks": [0.01] * 3})):
            engine = self.impatient(fault)
            self.assertRaises(tertius.EngineTimeoutError, engine.search, Board(), **limits)
            self.assert_nothing_is_left()
        self.assertRaises(tertius.EngineTimeoutError, Engine.popen, ["sleep", "600"], timeout=0.1)

    def test_one_that_does_not_stop(self):
        engine = self.impatient("never-moves")
        with self.assertRaises(tertius.EngineTimeoutError), engine.analysis(Board()):
            pass
        self.assert_nothing_is_left()

    def test_a_silent_search_may_outlast_the_timeout(self):
        with self.mock("thinks-in-silence") as engine:
            engine._backend._timeout = 2
            self.assertEqual(engine.search(Board(), depth=9).move.uci(), "e2e4")

    def test_one_that_cheats(self):
        engine = self.mock("cheats")
        self.assertRaisesRegex(tertius.EngineError, "e2e5", engine.search, Board(), depth=1)
        self.assert_nothing_is_left()

    def test_one_that_is_dropped_or_ignores_quit(self):
        self.mock("none").search(Board(), depth=1)
        self.assert_nothing_is_left()
        self.mock("hangs-at-quit").close()
        self.assert_nothing_is_left()
