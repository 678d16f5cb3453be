package threeChess;

import java.util.stream.IntStream;

/** Numbered column by column, as in the framework and unlike the engine's cells. */
public final class Position {
    private final int number;

    private Position(int number) {
        this.number = number;
    }

    public static Position[] values() {
        return IntStream.range(0, 96).mapToObj(Position::new).toArray(Position[] ::new);
    }

    public Colour getColour() {
        return Colour.values()[number / 32];
    }

    public int getRow() {
        return number % 4;
    }

    public int getColumn() {
        return number / 4 % 8;
    }

    /** The framework's name, such as GA1. */
    @Override
    public String toString() {
        return "" + getColour().name().charAt(0) + (char) ('A' + getColumn()) + (getRow() + 1);
    }
}
