package threeChess;

public interface Board {
    Piece getPiece(Position position);

    Colour getTurn();

    int getTimeLeft(Colour colour);

    int getMoveCount();

    Position[] getMove(int ply);

    boolean isLegalMove(Position from, Position to);
}
