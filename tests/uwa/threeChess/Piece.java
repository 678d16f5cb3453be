package threeChess;

public interface Piece {
    PieceType getType();

    Colour getColour();
}
