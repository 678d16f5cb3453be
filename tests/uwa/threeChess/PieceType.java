package threeChess;

public enum PieceType { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING }
