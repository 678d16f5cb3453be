package threeChess.agents;

import java.util.Arrays;
import threeChess.Board;
import threeChess.Colour;
import threeChess.Piece;
import threeChess.PieceType;
import threeChess.Position;

/** A board set up by hand, with Green to move. */
final class SetBoard implements Board {
    private final int clock;
    private final String[] pieces;
    private final String[] legalMoves;

    /** Takes pieces such as "GA1 GREEN KING", and moves such as "GA1 GA2". */
    SetBoard(int clock, String[] pieces, String... legalMoves) {
        this.clock = clock;
        this.pieces = pieces;
        this.legalMoves = legalMoves;
    }

    @Override
    public Piece getPiece(Position position) {
        for (String piece : pieces) {
            String[] words = piece.split(" ");
            if (words[0].equals(position.toString())) {
                return pieceOf(Colour.valueOf(words[1]), PieceType.valueOf(words[2]));
            }
        }
        return null;
    }

    private static Piece pieceOf(Colour colour, PieceType type) {
        return new Piece() {
            @Override
            public PieceType getType() {
                return type;
            }

            @Override
            public Colour getColour() {
                return colour;
            }
        };
    }

    @Override
    public Colour getTurn() {
        return Colour.GREEN;
    }

    @Override
    public int getTimeLeft(Colour colour) {
        return clock;
    }

    @Override
    public int getMoveCount() {
        return 0;
    }

    @Override
    public Position[] getMove(int ply) {
        throw new IndexOutOfBoundsException();
    }

    @Override
    public boolean isLegalMove(Position from, Position to) {
        return Arrays.asList(legalMoves).contains(from + " " + to);
    }
}
