import gzip
import io
import os
import tempfile
import unittest
from pathlib import Path

from support import QUICK_MATE, TESTS, board_after, duplicates, random_game

import tertius
from tertius import Board, Move, pgn

TEXT = """[Event "Quick mate"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Zoë"]
[Red "Bo"]
[Black "Cy"]
[Result "1-2-0"]
[Termination "checkmate"]
[Variant "classic"]

{A trap.} 1. a4 j6 k9 $6 {Opens the diagonal.} 2. a5 Ql5 j10 $4 ({Better is}
2... i10 3. h3 (3. e4)) 3. h3 Ql9# 1-2-0"""


def numbered(count):
    return "".join(TEXT.replace('Round "?"', f'Round "{n}"') + "\n\n" for n in range(count))


def rounds(games):
    return [int(game.headers["Round"]) for game in games]


class Trees(unittest.TestCase):
    def setUp(self):
        self.game = pgn.read_game(io.StringIO(TEXT))

    def test_variations_and_comments_are_kept(self):
        game = self.game
        nodes = game.mainline()
        self.assertEqual((game.comment, game.points), ("A trap.", (1, 2, 0)))
        self.assertEqual((nodes[2].comment, nodes[2].nags),
                         ("Opens the diagonal.", {pgn.NAG_DUBIOUS_MOVE}))
        side = nodes[4].variations[1]
        self.assertEqual((side.san(), side.starting_comment, side.is_mainline(), side.ply()),
                         ("i10", "Better is", False, 6))
        self.assertEqual([node.san() for node in side.variations], ["h3", "e4"])
        self.assertEqual(game.end().board(), board_after(QUICK_MATE))
        self.assertEqual(str(game), TEXT)

    def test_copies(self):
        for twin in duplicates(self.game):
            self.assertEqual(str(twin), TEXT)
            twin.next().comment = "Changed."
        self.assertEqual(str(self.game), TEXT)
        for twin in duplicates(self.game.mainline()[4][1][1]):
            self.assertEqual((twin.san(), str(twin.game())), ("e4", TEXT))

    def test_editing(self):
        game = pgn.Game()
        e4 = game.add_variation(Move.from_uci("e2e4"), comment="a}b")
        d4 = game.add_main_variation(Move.from_uci("d2d4"), nags=[1])
        e4.add_line([Move.from_uci("d7d5")], comment="end")
        self.assertTrue(str(game).endswith("1. d4 $1 (1. e4 {a)b} 1... d5 {end}) *"), str(game))
        game.demote(d4)
        self.assertEqual(game.variations, [e4, d4])
        game.remove_variation(e4.move)
        self.assertEqual(game.mainline_moves(), [d4.move])

    def test_an_illegal_line_adds_nothing(self):
        with self.assertRaises(tertius.IllegalMoveError):
            self.game.add_line(map(Move.from_uci, ["e2e4", "d2d4"]))
        self.assertEqual(str(self.game), TEXT)

    def test_what_could_not_be_read_back_is_not_written(self):
        for name, value in (("Result", "2-1-0"), ("Result", "1-0"), ("A b", "c"), ("Site", "a\nb")):
            game = pgn.read_game(io.StringIO(TEXT))
            game.headers[name] = value
            self.assertRaises(tertius.RecordError, str, game)
        self.game.next().nags.add(256)
        self.assertRaises(tertius.RecordError, str, self.game)

    def test_every_rule_set(self):
        fischer = Board.from_chess960_pos(3)
        fischer.push(fischer.legal_moves[0])
        for board in [fischer, *(random_game(variant, 4) for variant in tertius.VARIANTS)]:
            game = pgn.read_game(io.StringIO(str(pgn.Game.from_board(board))))
            self.assertEqual((game.end().board(), game.mainline_moves(), game.headers["Result"]),
                             (board, board.move_stack, board.result()))


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "games.pgn")

    def test_files_as_people_save_them(self):
        for encoding in ("utf-8", "utf-8-sig", "latin-1", "utf-16"):
            for newline in ("\n", "\r\n", "\r"):
                self.path.write_text(f"{TEXT}\n\n" * 30, encoding, newline=newline)
                for mode, named in (("r", "utf-8"), ("r", encoding), ("rb", None)):
                    with self.subTest((encoding, newline, named)):
                        with open(self.path, mode, encoding=named) as file:
                            self.assertEqual(list(map(str, pgn.read_games(file))), [TEXT] * 30)
                            self.assertIsNone(pgn.read_game(file))

    def test_a_game_can_be_found_again_by_its_offset(self):
        self.path.write_text(numbered(100), "utf-8")
        with open(self.path, encoding="utf-8") as file:
            for handle in (file, io.StringIO(numbered(100))):
                offsets = [handle.tell()]
                while pgn.read_headers(handle):
                    offsets.append(handle.tell())
                for number in (70, 0, 99, 33):
                    handle.seek(offsets[number])
                    self.assertEqual(rounds([pgn.read_game(handle)]), [number])

    def test_pipes_and_compressed_files(self):
        self.path.write_bytes(gzip.compress(numbered(100).encode()))
        with gzip.open(self.path, "rt", encoding="utf-8") as file:
            self.assertEqual(rounds(pgn.read_games(file)), list(range(100)))
        with self.assertRaisesRegex(tertius.RecordError, "not a game record"):
            list(pgn.read_games(self.path))
        for title, encoding in (("", "latin-1"), ("A title\n", "utf-8")):
            reading, writing = os.pipe()
            with open(writing, "w", encoding=encoding) as pipe:
                pipe.write(title + numbered(5))
            with open(reading, encoding="utf-8") as pipe:
                self.assertEqual(pipe.readline() if title else "", title)
                self.assertEqual(rounds(pgn.read_games(pipe)), list(range(5)))

    def test_the_rules_of_games_that_name_none(self):
        handle = io.StringIO("1. e4 *\n\n1. d4 *\n")
        self.assertEqual(pgn.read_game(handle, variant="circe").board().variant, "circe")
        self.assertRaises(ValueError, pgn.read_game, handle)
        self.assertEqual(pgn.read_game(handle, variant="circe").next().san(), "d4")

    def test_reading_goes_on_after_a_bad_game(self):
        handle = io.StringIO(numbered(1).replace("Ql5", "Qh1") + numbered(2)[:-30])
        with self.assertRaisesRegex(tertius.RecordError, "Qh1") as caught:
            pgn.read_game(handle)
        self.assertEqual(caught.exception.line, 12)
        errors = []
        self.assertEqual(rounds(pgn.read_games(handle, on_error=errors.append)), [0])
        self.assertEqual(len(errors), 1)

    def test_a_failing_file_raises_its_own_error(self):
        class Failing(io.BytesIO):
            def read(self, size):
                raise PermissionError

        self.assertRaises(PermissionError, pgn.read_game, Failing())

    def test_a_record_of_version_1(self):
        game, = pgn.read_games(TESTS / "record/cases/written-by-1.0.0.pgn")
        self.assertEqual((game.end().board().result(), game.next().comment), ("1-2-0", "book"))
