"""A game as a tree of moves. Nothing here recurs, since a game may have 20,000 plies."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import _core
from ._board import Board, Points
from ._core import Move
from ._squares import Color
from .errors import RecordError

if TYPE_CHECKING:
    from ._core import _Entry

_RULE_TAGS = ("FEN", "Variant", "Chess960")


class GameNode:
    """A position of a game: the first, or the one after a move."""

    def __init__(self, game: Game, parent: GameNode | None, move: Move | None) -> None:
        self._game = game
        self.parent = parent
        self.move = move
        self.variations: list[ChildNode] = []
        """The moves from here. The first is the main one."""
        self.comment = ""
        self.starting_comment = ""
        self.nags: set[int] = set()

    def game(self) -> Game:
        return self._game

    root = game

    def board(self) -> Board:
        """A new board with the moves up to here."""
        return self._game._board_at(self)

    def ply(self) -> int:
        return self.board().ply()

    def turn(self) -> Color:
        return self.board().turn

    def next(self) -> ChildNode | None:
        return self.variations[0] if self.variations else None

    def end(self) -> GameNode:
        return [self, *self.mainline()][-1]

    def is_end(self) -> bool:
        return not self.variations

    def is_mainline(self) -> bool:
        return all(node.parent.next() is node for node in self._ancestry())

    def _ancestry(self) -> Iterator[ChildNode]:
        node = self
        while isinstance(node, ChildNode):
            yield node
            node = node.parent

    def mainline(self) -> list[ChildNode]:
        """The nodes after this one, by the main move each time."""
        nodes = []
        node = self.next()
        while node:
            nodes.append(node)
            node = node.next()
        return nodes

    def mainline_moves(self) -> list[Move]:
        return [node.move for node in self.mainline()]

    def variation(self, move: int | Move | GameNode) -> ChildNode:
        """The child with that index or move."""
        if isinstance(move, int):
            return self.variations[move]
        for child in self.variations:
            if move is child or move == child.move:
                return child
        raise KeyError(move)

    __getitem__ = variation

    def has_variation(self, move: Move) -> bool:
        return any(child.move == move for child in self.variations)

    def add_variation(self, move: Move, *, comment: str = "", starting_comment: str = "",
                      nags: Iterable[int] = ()) -> ChildNode:
        """Adds a legal move after any that are there."""
        nags = set(nags)
        child = self._add_all([move])[0]
        child.comment, child.starting_comment, child.nags = comment, starting_comment, nags
        return child

    def add_main_variation(self, move: Move, *, comment: str = "",
                           nags: Iterable[int] = ()) -> ChildNode:
        child = self.add_variation(move, comment=comment, nags=nags)
        self.promote_to_main(child)
        return child

    def add_line(self, moves: Iterable[Move], *, comment: str = "") -> GameNode:
        """Adds all the moves or none, and returns the last node, which gets the comment."""
        last = [self, *self._add_all(moves)][-1]
        last.comment = f"{last.comment} {comment}".strip()
        return last

    def _add_all(self, moves: Iterable[Move]) -> list[ChildNode]:
        board = self.board()
        spelt = []
        for move in moves:
            board.push(move)
            spelt.append(board.peek())
        nodes: list[ChildNode] = []
        for move in spelt:
            nodes.append(ChildNode(nodes[-1] if nodes else self, move))
        return nodes

    def remove_variation(self, move: int | Move | GameNode) -> None:
        self.variations.remove(self.variation(move))

    def promote_to_main(self, move: int | Move | GameNode) -> None:
        self._shift(move, -len(self.variations))

    def promote(self, move: int | Move | GameNode) -> None:
        self._shift(move, -1)

    def demote(self, move: int | Move | GameNode) -> None:
        self._shift(move, 1)

    def _shift(self, move: int | Move | GameNode, places: int) -> None:
        index = self.variations.index(self.variation(move))
        self.variations.insert(max(0, index + places), self.variations.pop(index))

    def _repr_svg_(self) -> str:
        return self.board()._repr_svg_()


class ChildNode(GameNode):
    """Made by its parent's add_variation()."""

    parent: GameNode
    move: Move

    def __init__(self, parent: GameNode, move: Move) -> None:
        super().__init__(parent.game(), parent, move)
        parent.variations.append(self)

    def san(self) -> str:
        return self.parent.board().san(self.move)

    def uci(self) -> str:
        return self.move.uci()

    def __repr__(self) -> str:
        return f"<ChildNode {self.move}>"

    def __reduce__(self) -> tuple[Any, ...]:
        path = [node.parent.variations.index(node) for node in self._ancestry()]
        return _node_at, (self._game, path[::-1])


class Game(GameNode):
    """The root of the tree. Its headers FEN, Variant and Chess960 give the first position."""

    def __init__(self, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(self, None, None)
        self.headers = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?",
                        "White": "?", "Red": "?", "Black": "?", "Result": "*",
                        "Variant": "classic", **(headers or {})}
        self._last_asked: tuple[list[str | None], GameNode, Board] | None = None

    @classmethod
    def from_board(cls, board: Board) -> Game:
        game = cls()
        game.setup(board.root())
        game.add_line(board.move_stack)
        if outcome := board.outcome():
            game.headers.update(Result=outcome.result(), Termination=outcome.ending)
        return game

    def setup(self, board: Board) -> None:
        """Makes the board's rules and position the game's first."""
        for name in (*_RULE_TAGS, "SetUp"):
            self.headers.pop(name, None)
        self.headers["Variant"] = board.variant
        if board.chess960:
            self.headers["Chess960"] = "true"
        if board != Board(None, board.variant, board.chess960):
            self.headers.update(SetUp="1", FEN=board.fen())

    @property
    def points(self) -> Points | None:
        """The header Result as numbers, or None for an unfinished game."""
        result = self.headers.get("Result", "*")
        if result == "*":
            return None
        white, red, black = map(float, result.split("-"))
        return white, red, black

    def _board_at(self, node: GameNode) -> Board:
        """It goes on from the node last asked for if it can, so that a walk replays nothing."""
        rules = fen, variant, chess960 = [self.headers.get(name) for name in _RULE_TAGS]
        known_rules, known_node, known_board = self._last_asked or (None, None, None)
        moves = []
        at = node
        while isinstance(at, ChildNode) and (at is not known_node or rules != known_rules):
            moves.append(at.move)
            at = at.parent
        if known_board and isinstance(at, ChildNode):
            board = known_board.copy()
        else:
            board = Board(fen, variant or "classic", str(chess960).lower() in ("true", "1", "yes"))
        for move in reversed(moves):
            board.push(move)
        self._last_asked = rules, node, board
        return board.copy()

    def _entries(self) -> Iterator[_Entry]:
        waiting: list[tuple[int, GameNode]] = [(0, self)]
        while waiting:
            depth, node = waiting.pop()
            if not all(nag in range(256) for nag in node.nags):
                raise RecordError(f"a NAG is a number from 0 to 255, unlike one of {node.nags}")
            yield depth, node.move, node.comment, node.starting_comment, bytes(sorted(node.nags))
            waiting += ((depth + 1, child) for child in reversed(node.variations))

    def __str__(self) -> str:
        """The record in PGN's export format, with no line end after it."""
        derived = [name.lower() for name in (*_RULE_TAGS, "SetUp")]
        tags = tuple((name, value) for name, value in self.headers.items()
                     if name.lower() not in derived and (name, value) != ("Result", "*"))
        text = _core.record_text(self.board(), tags, tuple(self._entries()))
        # Only the reader tells whether the result fits the last position.
        found = _core.Reader("classic", False).next(io.BytesIO(text.encode()).read)[2]
        if isinstance(found, str):
            raise RecordError(found)
        return text.rstrip("\n")

    def __repr__(self) -> str:
        names = ", ".join(self.headers.get(seat, "?") for seat in ("White", "Red", "Black"))
        return f"<Game of {names}: {self.headers.get('Result', '*')}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return game_of, (list(self.headers.items()), list(self._entries()))


def game_of(tags: Iterable[tuple[str, str]], entries: Iterable[_Entry]) -> Game:
    game = Game()
    game.headers = dict(tags)
    line: list[GameNode] = [game]
    for depth, move, comment, starting_comment, nags in entries:
        if move:
            line[depth:] = [ChildNode(line[depth - 1], move)]
        node = line[-1]
        node.comment, node.starting_comment, node.nags = comment, starting_comment, set(nags)
    return game


def _node_at(node: GameNode, path: Iterable[int]) -> GameNode:
    for index in path:
        node = node.variations[index]
    return node
