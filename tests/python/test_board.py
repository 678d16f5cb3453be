import unittest
from xml.etree import ElementTree

from support import QUICK_MATE, board_after, duplicates, fen_with, random_game, vectors

import tertius
from tertius import BLACK, RED, WHITE, Board, Move, Piece

KINGS = {"e1": "wK", "d8": "rK", "i12": "bK"}


def perft(board, depth):
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


def status_of(board):
    outcome = board.outcome()
    return f"{outcome.ending} {board.result()}" if outcome else "ongoing"


class Rules(unittest.TestCase):
    def test_perft(self):
        for board, counts in vectors("perft.txt"):
            self.assertEqual(perft(board, 2), int(counts.split()[1]), board.fen())

    def test_whole_games(self):
        for board, moves, fen, status in vectors("games.txt"):
            for text in moves.split():
                board.push(Move.from_uci(text))
            self.assertEqual((board.fen(), " ".join(map(str, board.move_stack))), (fen, moves))
            self.assertEqual(status_of(board), status)

    def test_other_goals(self):
        for board, text, fen, status, moves, _ in vectors("other-goals.txt", described=True):
            if text:
                board.push(Move.from_uci(text))
            self.assertEqual((board.fen(), status_of(board)), (fen, status))
            self.assertEqual(sorted(map(str, board.legal_moves)), moves.split())

    def test_what_the_other_goals_ask(self):
        fen = fen_with(" w", a1="wR", a8="rR", b8="rN", b7="rP", **KINGS)
        atomic, antichess = Board(fen, "atomic"), Board(fen, "antichess")
        self.assertEqual(atomic.blast(Move.from_uci("a1a8")), {tertius.A1, tertius.A8, tertius.B8})
        self.assertEqual((atomic.must_capture(), antichess.must_capture()), (False, True))
        self.assertEqual((atomic.vital_pieces(RED), antichess.vital_pieces(RED)),
                         ({tertius.D8}, set()))

    def test_every_rule_set_spells_its_moves_and_takes_them_back(self):
        for variant in tertius.VARIANTS:
            board = random_game(variant, 1)
            self.assertIn(board.outcome().ending, tertius.ENDINGS)
            self.assertEqual(sum(board.outcome().points), 3)
            for played in reversed(board.move_stack):
                self.assertIs(board.pop(), played)
                for move in board.legal_moves if board.ply() % 10 == 0 else [played]:
                    self.assertIs(board.parse_san(board.san(move)), move)
                    self.assertIs(Move.from_uci(board.uci(move)), move)
            self.assertEqual(board, Board(variant=variant))

    def test_outcome(self):
        self.assertIsNone(Board().outcome())
        board = board_after(QUICK_MATE)
        outcome = board.outcome()
        self.assertEqual((outcome.ending, repr(outcome.points), outcome.winner),
                         ("checkmate", "(1, 2, 0)", RED))
        self.assertTrue(board.is_checkmate() and board.is_check() and not board.is_stalemate())
        self.assertEqual(board.checkers(), {tertius.L9})
        resigned = board_after(["resign"]).outcome()
        self.assertEqual((resigned.points, resigned.winner), ((0, 1.5, 1.5), None))

    def test_castling_has_two_spellings(self):
        fen = fen_with(" w h1", h1="wR", **KINGS)
        for chess960, spelling in ((False, "e1g1"), (True, "e1h1")):
            board = Board(fen, chess960=chess960)
            self.assertIn(Move.from_uci(spelling), board.legal_moves)
            self.assertTrue(board.is_castling(Move.from_uci("e1h1")))
            board.push(Move.from_uci("e1h1"))
            self.assertEqual((board.peek().uci(), board.king(WHITE)), (spelling, tertius.G1))

    def test_captures(self):
        board = board_after("a4 l6 l10 a5 b5 l9".split())
        self.assertTrue(board.is_en_passant(board.parse_san("axb6")))
        self.assertTrue(board.is_capture(board.parse_san("axb6")))
        self.assertFalse(board.is_capture(board.parse_san("a6")))

    def test_reading_the_board(self):
        board = Board()
        self.assertEqual([getattr(tertius, name.upper()) for name in tertius.SQUARE_NAMES],
                         list(tertius.SQUARES))
        self.assertEqual(board.piece_at(tertius.parse_square("i8")), Piece(tertius.QUEEN, RED))
        self.assertIsNone(board.piece_at(tertius.E4))
        self.assertEqual((len(board.piece_map()), board_after(["Nf3"]).halfmove_clock), (48, 1))
        self.assertEqual(board.pieces(tertius.ROOK, BLACK), {tertius.H12, tertius.L12})
        self.assertEqual(board.attacks(tertius.B1), {tertius.A3, tertius.C3, tertius.D2})
        self.assertEqual(board.attackers(WHITE, tertius.A3), {tertius.B1, tertius.B2})
        self.assertIn(" 1 wR wN wB wQ wK wB wN wR\n    a  b  c  d  e  f  g  h", str(board))
        self.assertEqual(Board.from_chess960_pos(0).piece_type_at(tertius.A1), tertius.BISHOP)

    def test_hands_and_fallen_armies(self):
        board = Board("wKwQ~6/8/8/8/rQ7/8/8/8/bK7/8/8/8[wPwPbN] b - - 0 9 rw", "reale")
        self.assertEqual(board.hand(WHITE), {tertius.PAWN: 2})
        self.assertTrue(board.is_out(RED) and board.is_promoted(tertius.B1))
        self.assertEqual((board.color_at(tertius.L8), board.commander_at(tertius.L8)), (RED, None))
        self.assertIn(Move(tertius.E4, tertius.E4, drop=tertius.KNIGHT), board.legal_moves)

    def test_variation_san(self):
        moves = board_after(QUICK_MATE).move_stack
        self.assertEqual(board_after(["a4"]).variation_san(moves[1:]),
                         "1... j6 k9 2. a5 Ql5 j10 3. h3 Ql9#")


class Refusals(unittest.TestCase):
    def test_change_nothing(self):
        board = Board(fen_with(" w", a1="wN", c1="wN", **KINGS))
        board.push_san("Kf1"), board.push_san("Kc8"), board.push_san("Kj12")
        before = board.fen(), board.move_stack
        for error, call, argument in [
                (tertius.IllegalMoveError, board.push, Move.from_uci("e2e4")),
                (tertius.IllegalMoveError, board.push_san, "Qh4"),
                (tertius.IllegalMoveError, board.push_uci, "a1a2"),
                (tertius.IllegalMoveError, board.san, Move.from_uci("a1a2")),
                (tertius.AmbiguousMoveError, board.push_san, "Nb3"),
                (tertius.InvalidMoveError, board.push_san, "héllo"),
                (tertius.InvalidMoveError, board.push_uci, ""),
                (tertius.InvalidFenError, board.set_fen, "8/8 w"),
                (tertius.InvalidFenError, board.set_fen, fen_with(" w", e1="wK")),
                (tertius.InvalidVariantError, lambda name: board.__init__(None, name), "shogi"),
                (TypeError, board.push, "a1b3"),
                (IndexError, board.piece_at, 96)]:
            with self.subTest(argument):
                self.assertRaises(error, call, argument)
                self.assertEqual((board.fen(), board.move_stack), before)
        self.assertRaises(IndexError, Board().pop)

    def test_moves_that_no_board_has(self):
        for text in ("", "e2", "e2e2", "e2e4p", "e2e4qq", "K@e4", "e2e5", "@e4", "N@", "a7a8 "):
            self.assertRaises(tertius.InvalidMoveError, Move.from_uci, text)
        for fields in ((0, 0), (0, 96), (-1, 2), (0, 1, 7), (0, 1, None, 2), (1, 1, 2, 2)):
            self.assertRaises(tertius.InvalidMoveError, Move, *fields)

    def test_the_longest_game(self):
        board = Board()
        moves = board_after(["Nf3", "Nc6", "Nj10"]).move_stack
        moves += [Move(move.to_square, move.from_square) for move in moves]
        for ply in range(tertius.MAX_PLIES):
            board.push(moves[ply % 6])
        self.assertRaises(tertius.LimitError, board.push, board.legal_moves[0])
        game = tertius.pgn.Game.from_board(board)
        self.assertEqual(duplicates(game)[2].end().board().move_stack, board.move_stack)


class Named(Board):
    pass


class Copies(unittest.TestCase):
    def test_boards_keep_their_rules_and_moves(self):
        for board in [Board.from_chess960_pos(7), *(random_game(v, 2) for v in tertius.VARIANTS)]:
            for twin in duplicates(board):
                self.assertEqual((twin, twin.move_stack, twin.outcome()),
                                 (board, board.move_stack, board.outcome()))
                twin.set_fen(fen_with(" r", **KINGS) if board.chess960 else tertius.STARTING_FEN)
                self.assertNotEqual(twin, board)
            self.assertEqual(eval(repr(board)), board.copy(stack=False))

    def test_subclasses_keep_their_attributes(self):
        board = Named()
        board.name = "mine"
        for twin in duplicates(board):
            self.assertEqual((type(twin), twin.name), (Named, "mine"))

    def test_values(self):
        for value in (Move.from_uci("a7a8q"), Move.from_uci("N@e4"), Move.resign(), Piece(1, 2),
                      Board().legal_moves, board_after(QUICK_MATE).outcome()):
            self.assertEqual(duplicates(value), (value,) * 3)


class Pictures(unittest.TestCase):
    def shapes(self, text, name):
        return [shape for shape in ElementTree.fromstring(text).iter()
                if name in shape.get("class", "").split()]

    def test_a_board_shows_its_last_move_and_check(self):
        text = board_after(QUICK_MATE)._repr_svg_()
        self.assertEqual([len(self.shapes(text, name)) for name in ("square", "red", "check")],
                         [96, 16, 1])
        self.assertEqual({shape.get("points") for shape in self.shapes(text, "lastmove")},
                         {self.shapes(text, name)[0].get("points") for name in ("l5", "l9")})

    def test_an_arrow_ends_on_its_square(self):
        for orientation, king in ((WHITE, tertius.E1), (RED, tertius.D8), (BLACK, tertius.I12)):
            text = tertius.svg.board(Board(), arrows=[(tertius.E4, king)], orientation=orientation)
            tip = self.shapes(text, "arrow")[0].get("points").split()[3]
            self.assertEqual(tip, "33.2,382.3")
            self.assertIn("translate(33.2 382.3)",
                          self.shapes(text, "king")[orientation].get("transform"))

    def test_the_piece_in_danger_is_marked(self):
        text = board_after("d4 l6 l10 Qd3 l5 l9 Qc4 b5 h10".split(),
                           variant="extinction")._repr_svg_()
        self.assertEqual([shape.get("points") for shape in self.shapes(text, "check")],
                         [self.shapes(text, "c4")[0].get("points")])

    def test_colours_stay_text(self):
        color = '"/><script>'
        text = tertius.svg.board(arrows=[tertius.svg.Arrow(1, 1, color)], fill={2: color})
        self.assertEqual(self.shapes(text, "arrow")[0].get("stroke"), color)
        self.assertNotIn("<script", text)

    def test_every_rule_set(self):
        for variant in tertius.VARIANTS:
            board = random_game(variant, 3)
            held = sum(len(board.hand(color)) for color in tertius.COLORS)
            drawn = sum(len(self.shapes(board._repr_svg_(), name)) for name in tertius.COLOR_NAMES)
            self.assertEqual(drawn, len(board.piece_map()) + held)
