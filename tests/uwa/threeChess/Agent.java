package threeChess;

public abstract class Agent {
    public abstract Position[] playMove(Board board);

    public abstract void finalBoard(Board board);
}
