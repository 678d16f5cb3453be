"""The drawings of the pieces, each in a box of 100 by 100."""

from ._squares import BISHOP, COLOR_NAMES, KING, KNIGHT, PAWN, PIECE_NAMES, QUEEN, ROOK, Piece

ARMY_COLORS = ("#fffaf0", "#e8503a", "#2b2a30")
_TRIM_COLORS = ("#fffaf0", "#fff", "#55545c")
_LINE_COLORS = ("#2a211b", "#fff", "#e9e6e1")
_OUTLINE_COLORS = ("#2a211b", "#3d0f08", "#060607")


def _ball(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0 "
    return f"M{x - radius} {y}{half}{2 * radius} 0{half}{-2 * radius} 0z"


def _band(width: int, top: int, height: int) -> str:
    return f"M{50 - width / 2} {top}h{width}a1 1 0 0 1 0 {height}h{-width}a1 1 0 0 1 0 {-height}z"


_SKIRT = "M31 70L28 79H72L69 70z"

# The parts of the body, the trim and the lines.
_DRAWINGS = {
    PAWN: (["M43 50C43 63 38 72 32 79H68C62 72 57 63 57 50z", _ball(50, 34, 12.5)],
           _band(20, 45, 7) + _band(38, 78, 10), ""),
    KNIGHT: (["M31 79C30 66 42 60 47 47C43 51 38 52 34 54C31 58 28 62 23 60C18 58 14 54 16 49"
              "C20 41 26 35 30 28C32 24 35 22 38 20L37 9L48 17C69 17 80 39 73 79z"],
             _band(46, 78, 10), "M55 26C66 33 68 50 65 70M23 51l.5-.5" + _ball(37, 33, 1.3)),
    BISHOP: (["M42 63C42 70 37 75 32 79H68C63 75 58 70 58 63z",
              "M50 17C61 25 69 35 68 45C67 52 64 56 60 59H40C36 56 33 52 32 45C31 35 39 25 50 17z",
              _ball(50, 13, 5)], _band(26, 58, 7) + _band(44, 78, 10), "M58 32L49 45"),
    ROOK: (["M35 40L33 70L28 79H72L67 70L65 40z", "M27 16H38V24H44.5V16H55.5V24H62V16H73V36H27z"],
           _band(38, 35, 7) + _band(46, 78, 10), "M39 69H61"),
    QUEEN: ([_SKIRT, "M30 67L15 30L33 48L32 19L44.5 45L50 14L55.5 45L68 19L67 48L85 30L70 67z",
             *(_ball(x, y, 5) for x, y in ((14, 27), (31, 17), (50, 12), (69, 17), (86, 27)))],
            _band(38, 64, 7) + _band(48, 78, 10), ""),
    KING: ([_SKIRT, "M46 5H54V12H61V20H54V36H46V20H39V12H46z",
            "M31 66C25 58 16 52 17 42C18 29 38 25 50 37C62 25 82 29 83 42C84 52 75 58 69 66z"],
           _band(38, 64, 7) + _band(48, 78, 10),
           "M50 42V58M37 57C33 52 26 48 27 42M63 57C67 52 74 48 73 42"),
}


def figure(piece: Piece, centre: complex, size: float, *, is_frozen: bool) -> str:
    body, trim, lines = _DRAWINGS[piece.piece_type]
    color = piece.color
    return "".join([
        f'<g class="{COLOR_NAMES[color]} {PIECE_NAMES[piece.piece_type]}" ',
        f'transform="translate({centre.real:.1f} {centre.imag:.1f}) scale({size / 100:.2f}) ',
        f'translate(-50 -51)" fill="{ARMY_COLORS[color]}" stroke-width="3.4" ',
        'stroke-linecap="round" stroke-linejoin="round" ',
        'stroke="#2c6796" opacity="0.5">' if is_frozen else f'stroke="{_OUTLINE_COLORS[color]}">',
        *(f'<path d="{part}"/>' for part in body),
        f'<path d="{trim}" fill="{_TRIM_COLORS[color]}"/>',
        f'<path d="{lines}" fill="none" stroke="{_LINE_COLORS[color]}"/>' if lines else "",
        "</g>"])
