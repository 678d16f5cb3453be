"""No call may crash the interpreter, or keep memory."""

import gc
import io
import itertools
import random
import sys
import unittest

from support import QUICK_MATE, board_after, random_game

import tertius
from tertius import Board, Move, _core, env, network


def odd_arguments():
    return [None, True, -1, 0, 1, 96, 2**31, 2**64, 0.5, "", "e4", "classic", "\0", "\ud800",
            "é" * 999, b"", b"\xff" * 296, (), (None,), (Board(),), (("Event", 1),),
            ((1, Move(8, 16), "", "", b""),), [], {}, {"nodes": "x"}, Move(0, 1), Move.resign(),
            Board(), Board.__new__(Board), board_after(QUICK_MATE), random_game("reale", 1),
            lambda size: b"x" * (size + 1), lambda size: None, io.BytesIO(b"1. e4 *").read]


def callables():
    yield from (value for value in vars(_core).values() if callable(value))
    for thing in (Move(0, 1), Board().legal_moves, _core.Position(), _core.Engine(),
                  _core.Reader("classic", False), _core.Batch(2, (Board(),), 9, 1)):
        yield from (getattr(thing, name) for name in vars(type(thing))
                    if callable(getattr(thing, name)))


class Misuse(unittest.TestCase):
    def test_any_arguments_give_a_result_or_an_exception(self):
        lot, outcomes = random.Random(1), set()
        for call in callables():
            odd = odd_arguments()
            if call is _core.Engine:
                odd = odd[:1]  # it ignores them, and takes a while
            if call is _core.Batch:
                odd.remove(2**31)
            lists = [(), *zip(odd), *itertools.product(odd, odd),
                     *(lot.choices(odd, k=lot.choice([3, 4])) for _ in range(10 * len(odd)))]
            for arguments in lists:
                try:
                    call(*arguments)
                    outcomes.add(None)
                except Exception as error:
                    outcomes.add(type(error))
        self.assertNotIn(SystemError, outcomes)
        self.assertLess({None, TypeError, tertius.IllegalMoveError, tertius.SampleError}, outcomes)

    def test_a_file_that_reads_itself(self):
        reader = _core.Reader("classic", False)
        self.assertRaises(RuntimeError, reader.next, lambda size: reader.next(bytes))

    def test_a_board_may_change_during_its_search(self):
        board = Board()
        with tertius.Engine().analysis(board) as analysis:
            board.set_fen(board_after(QUICK_MATE).fen())
            del board
            self.assertIn(next(analysis).pv[0], Board().legal_moves)

    def test_nothing_is_kept(self):
        engine, batch = tertius.Engine(), env.Batch(2, seed=1)

        def use():
            board = board_after(QUICK_MATE[:-1])
            board.piece_map(), board.hand(0), board.checkers(), board.legal_moves, board.root()
            tertius.pgn.read_game(io.StringIO(str(tertius.pgn.Game.from_board(board))))
            engine.search(board, nodes=5), env.action_mask(board), env.observation(board)
            batch.reset(1), batch.step(batch.random_actions()), batch.board(0)
            network.Inputs.from_boards([board])
            self.assertRaises(tertius.IllegalMoveError, board.push, Move(0, 1))

        def blocks_after(rounds):
            for _ in range(rounds):
                use()
            gc.collect()
            return sys.getallocatedblocks() + sys.getrefcount(Move.from_uci("a2a4"))

        before = blocks_after(200)
        self.assertLess(blocks_after(400) - before, 200)
