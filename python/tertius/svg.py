"""The hexagon as SVG. It has no style sheet and no ids, so any number can stand in one page.

Points are complex numbers. The centre is 0, and the imaginary part grows downward.
"""

from __future__ import annotations

import cmath
import html
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._core import Move
from ._squares import COLORS, SQUARES, WHITE, Color, Piece, Square, locate, square_name
from ._svg_pieces import ARMY_COLORS, figure

if TYPE_CHECKING:
    from ._board import Board

__all__ = ["Arrow", "SvgWrapper", "board"]

_RADIUS = 500
_APOTHEM = _RADIUS * math.sqrt(3) / 2
_FRAME = 42
_HAND = 90
_ARROW_COLORS = {"green": "#15781b", "red": "#b3261e", "blue": "#1f5fbf", "yellow": "#e6a100"}


@dataclass(frozen=True)
class Arrow:
    """From a square to itself, it is a ring."""

    tail: Square
    head: Square
    color: str = "green"


class SvgWrapper(str):
    """Text that a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return self


def _grid_point(row: float, column: float) -> complex:
    """In the bottom third, which is two kites of 4 by 4 cells."""
    outward = (column - 4) / 4
    near = complex(outward * _RADIUS / 2, _APOTHEM)
    far = complex(outward * _RADIUS * 0.75, abs(outward) * _APOTHEM / 2)
    return near + (far - near) * row / 4


def _polygon(points: Iterable[complex], paint: str) -> str:
    listed = " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)
    return f'<polygon points="{listed}" {paint}/>'


def _circle(centre: complex, radius: float, paint: str) -> str:
    return f'<circle cx="{centre.real:.1f}" cy="{centre.imag:.1f}" r="{radius:.1f}" {paint}/>'


def _text(point: complex, text: str, color: str) -> str:
    return f'<text x="{point.real:.1f}" y="{point.imag + 7:.1f}" fill="{color}">{text}</text>'


@dataclass(frozen=True)
class _View:
    bottom: Color

    def place(self, third: Color, point: complex) -> complex:
        return point * cmath.rect(1, (third - self.bottom) * math.tau / 3)

    def corners(self, square: Square) -> list[complex]:
        square_name(square)  # refuses what is no square
        third, row, column = locate(square)
        return [self.place(third, _grid_point(row + up, column + right))
                for up, right in ((0, 0), (0, 1), (1, 1), (1, 0))]

    def centre(self, square: Square) -> complex:
        return sum(self.corners(square)) / 4

    def piece_size(self, square: Square) -> float:
        a, b, c, d = self.corners(square)
        return 25 + 0.31 * min(abs(a + d - b - c), abs(a + b - c - d))

    def frame(self) -> Iterator[str]:
        radius = _RADIUS * (_APOTHEM + _FRAME) / _APOTHEM
        yield _polygon((cmath.rect(radius, corner * math.tau / 6) for corner in range(6)),
                       'fill="#54402f"')
        for square in SQUARES:
            _, row, column = locate(square)
            shade = "#f0dfc0" if (row + column) % 2 else "#b9946c"
            yield _polygon(self.corners(square),
                           f'class="square {square_name(square)}" fill="{shade}"')

    def coordinates(self) -> Iterator[str]:
        for square in SQUARES:
            (third, row, column), name = locate(square), square_name(square)
            if row == 0:
                point = _grid_point(0, column + 0.5) + 0.5j * _FRAME
                yield _text(self.place(third, point), name[0], "#ecdcc3")
            if column in (0, 7):
                outward = complex(math.copysign(math.sqrt(3), column - 4), 1) * _FRAME / 4
                point = _grid_point(row + 0.5, 8 if column else 0) + outward
                yield _text(self.place(third, point), name[1:], "#ecdcc3")

    def pieces(self, position: Board) -> Iterator[str]:
        for square, piece in position.piece_map().items():
            centre, size = self.centre(square), self.piece_size(square)
            commander = position.commander_at(square)
            if commander is not None and commander != piece.color:
                yield _circle(centre, 0.43 * size,
                              f'class="commanded" fill="{ARMY_COLORS[commander]}" opacity="0.7"')
            yield figure(piece, centre, size, is_frozen=commander is None)

    def hands(self, position: Board) -> Iterator[str]:
        for color in COLORS:
            for slot, (piece_type, count) in enumerate(position.hand(color).items()):
                edge = complex(70 * slot - 140, _APOTHEM + _FRAME)
                yield figure(Piece(piece_type, color), self.place(color, edge + 32j), 56,
                             is_frozen=False)
                yield _text(self.place(color, edge + 74j), str(count), "#808080")

    def turn(self, color: Color) -> str:
        centre = self.place(color, complex(_RADIUS / 2 + 4, _APOTHEM + _FRAME / 2))
        return _circle(centre, 11, f'class="turn" fill="{ARMY_COLORS[color]}" stroke="#ecdcc3"')

    def arrow(self, arrow: Arrow) -> str:
        tail, head = self.centre(arrow.tail), self.centre(arrow.head)
        color = html.escape(_ARROW_COLORS.get(arrow.color, arrow.color))
        paint = 'class="arrow" opacity="0.75"'
        if arrow.tail == arrow.head:
            return _circle(head, 0.45 * self.piece_size(arrow.head),
                           f'{paint} fill="none" stroke="{color}" stroke-width="7"')
        length, heading = abs(head - tail), (head - tail) / abs(head - tail)
        side = [7j, length - 32 + 7j, length - 32 + 20j]
        outline = [*side, length, *(point.conjugate() for point in reversed(side))]
        return _polygon((tail + heading * point for point in outline), f'{paint} fill="{color}"')


def _as_arrow(arrow: Arrow | Move | tuple[Square, Square]) -> Arrow:
    if isinstance(arrow, Move):
        return Arrow(arrow.from_square, arrow.to_square)
    return arrow if isinstance(arrow, Arrow) else Arrow(*arrow)


def board(board: Board | None = None, *, orientation: Color = WHITE, lastmove: Move | None = None,
          check: Square | None = None, arrows: Iterable[Arrow | Move | tuple[Square, Square]] = (),
          fill: Mapping[Square, str] | None = None, size: int | None = None,
          coordinates: bool = True) -> SvgWrapper:
    """`orientation` is the player at the bottom, and `size` the width in pixels."""
    if orientation not in COLORS:
        raise IndexError(f"there is no colour {orientation}")
    view = _View(orientation)
    parts = list(view.frame())
    if lastmove and lastmove != Move.resign():
        parts += (_polygon(view.corners(square), 'class="lastmove" fill="#e3d13a" opacity="0.55"')
                  for square in {lastmove.from_square, lastmove.to_square})
    if check is not None:
        parts.append(_polygon(view.corners(check), 'class="check" fill="#e01b0f" opacity="0.6"'))
    parts += (_polygon(view.corners(square), f'fill="{html.escape(color)}"')
              for square, color in (fill or {}).items())
    if coordinates:
        parts += view.coordinates()
    hands = list(view.hands(board)) if board else []
    if board:
        parts += [*view.pieces(board), *hands, view.turn(board.turn)]
    parts += (view.arrow(_as_arrow(arrow)) for arrow in arrows)

    width = 2 * (_RADIUS + _FRAME + 10 + (_HAND / 2 if hands else 0))
    height = 2 * (_APOTHEM + _FRAME + 2 + (_HAND if hands else 0))
    pixels = f' width="{size:g}" height="{size * height / width:.0f}"' if size else ""
    return SvgWrapper(
        f'<svg xmlns="http://www.w3.org/2000/svg"{pixels} viewBox="{-width / 2:.0f} '
        f'{-height / 2:.0f} {width:.0f} {height:.0f}" font-family="sans-serif" font-size="21" '
        f'text-anchor="middle">{"".join(parts)}</svg>')
