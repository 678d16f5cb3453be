package threeChess.agents;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import threeChess.Agent;
import threeChess.Board;
import threeChess.Colour;
import threeChess.Piece;
import threeChess.Position;

/**
 * Lets the Tertius engine play in the threeChess framework. Copy this file into
 * src/threeChess/agents/, and add {@code new TertiusAgent()} to the players.
 *
 * <p>System properties: {@code tertius.command}, the program (default: tertius, on the PATH), and
 * {@code tertius.movetime}, milliseconds a move in a game without clocks (default: 1000).
 */
public class TertiusAgent extends Agent {
    private static final int UNTIMED_GRACE_MS = 5000;
    private static final int LEAST_RESTART_MS = 20;
    private static final int MOST_HALVINGS = 31;

    private final String command = System.getProperty("tertius.command", "tertius");
    private final int untimedMoveMs = Integer.getInteger("tertius.movetime", 1000);
    private final String[] options;
    private final Position[] positions = new Position[Uci3.CELLS];
    private EngineProcess engine;
    private int failuresInGame;
    private int lastMoveCount;

    public TertiusAgent() {
        this(new String[0]);
    }

    /** Takes engine options such as "Threads=2" or "Skill Level=5". */
    public TertiusAgent(String... options) {
        this.options = options.clone();
        for (Position position : Position.values()) {
            positions[cellOf(position)] = position;
        }
        // Started here, where no clock is running and a wrong setting stops the tournament at once.
        try {
            engine = new EngineProcess(command, options);
        } catch (IOException e) {
            throw new IllegalStateException("Tertius: " + e.getMessage(), e);
        }
    }

    @Override
    public Position[] playMove(Board board) {
        if (board.getMoveCount() < lastMoveCount) {
            failuresInGame = 0;
        }
        lastMoveCount = board.getMoveCount();
        int[] clocks = Arrays.stream(Colour.values()).mapToInt(board::getTimeLeft).toArray();
        Deadline deadline = new Deadline(patienceMs(clocks, board.getTurn().ordinal()));
        if (engine == null && deadline.totalMs < LEAST_RESTART_MS) {
            return anyLegalMove(board);
        }
        try {
            return askEngine(board, clocks, deadline);
        } catch (IOException e) {
            failuresInGame++;
            // An exception would end the whole tournament, and no move would forfeit the game.
            System.err.println("Tertius: " + e.getMessage() + "; playing a legal move without it");
            if (engine != null) {
                engine.close();
            }
            engine = null;
            return anyLegalMove(board);
        }
    }

    @Override
    public void finalBoard(Board board) {}

    @Override
    public String toString() {
        return options.length == 0 ? "Tertius" : "Tertius " + String.join(", ", options);
    }

    /**
     * Half the clock, and half as much again after each failure, so that an engine which never
     * answers still leaves over a quarter of it.
     */
    private long patienceMs(int[] clocks, int turn) {
        if (Uci3.isUntimed(clocks)) {
            return 2L * (untimedMoveMs + (long) UNTIMED_GRACE_MS);
        }
        return clocks[turn] >> Math.min(1 + failuresInGame, MOST_HALVINGS);
    }

    private Position[] askEngine(Board board, int[] clocks, Deadline deadline) throws IOException {
        if (engine == null) {
            engine = new EngineProcess(command, deadline, options);
        }
        engine.send(
            Uci3.positionCommand(piecesOf(board), board.getTurn().ordinal(), historyOf(board))
            + "\n" + Uci3.goCommand(clocks, untimedMoveMs));
        String answer = engine.poll("bestmove", deadline.halfway());
        if (answer == null) {
            engine.send("stop");
            answer = engine.await("bestmove", deadline);
        }
        int[] move = Uci3.readBestmove(answer);
        if (move.length == 0 || !board.isLegalMove(positions[move[0]], positions[move[1]])) {
            throw new IOException("the engine answered '" + answer + "', which is not legal");
        }
        return new Position[] {positions[move[0]], positions[move[1]]};
    }

    private static int cellOf(Position position) {
        return Uci3.cell(position.getColour().ordinal(), position.getRow(), position.getColumn());
    }

    private String[] piecesOf(Board board) {
        String[] pieces = new String[Uci3.CELLS];
        for (int cell = 0; cell < Uci3.CELLS; cell++) {
            Piece piece = board.getPiece(positions[cell]);
            if (piece != null) {
                pieces[cell] = Uci3.piece(piece.getColour().ordinal(), piece.getType().ordinal());
            }
        }
        return pieces;
    }

    private static List<int[]> historyOf(Board board) {
        List<int[]> history = new ArrayList<>();
        for (int ply = 0; ply < board.getMoveCount(); ply++) {
            Position[] move = board.getMove(ply);
            history.add(new int[] {cellOf(move[0]), cellOf(move[1])});
        }
        return history;
    }

    private Position[] anyLegalMove(Board board) {
        for (Position from : positions) {
            for (Position to : positions) {
                if (board.isLegalMove(from, to)) {
                    return new Position[] {from, to};
                }
            }
        }
        return new Position[0];
    }
}

/**
 * Cells, positions and clocks as UCI3 text. It uses nothing of the framework: a cell is a number, a
 * piece is text such as "wK" or null, and a move is two cells.
 */
final class Uci3 {
    static final int CELLS = 96;

    /**
     * The engine hears only so many past moves: enough to avoid repeating itself, and too few to
     * expect a fifty-move draw, which the framework does not have.
     */
    static final int RECENT_PLIES = 90;

    private static final String COLOURS = "wrb";
    private static final String[] FILES = {"abcdefgh", "lkjidcba", "hgfeijkl"};
    private static final int[][] RANKS = {{1, 2, 3, 4}, {8, 7, 6, 5}, {12, 11, 10, 9}};
    private static final Pattern BESTMOVE = Pattern.compile("bestmove ([a-l]\\d+)([a-l]\\d+).*");

    private Uci3() {}

    static int cell(int third, int row, int column) {
        return 32 * third + 8 * row + column;
    }

    static String piece(int colour, int type) {
        return "" + COLOURS.charAt(colour) + "PNBRQK".charAt(type);
    }

    static String cellName(int cell) {
        return FILES[cell / 32].charAt(cell % 8) + Integer.toString(RANKS[cell / 32][cell / 8 % 4]);
    }

    /** The cell with that name, or -1. */
    static int cellNamed(String name) {
        int cell = CELLS - 1;
        while (cell >= 0 && !cellName(cell).equals(name)) {
            cell--;
        }
        return cell;
    }

    static String[] startPieces() {
        String[] pieces = new String[CELLS];
        for (int third = 0; third < COLOURS.length(); third++) {
            for (int column = 0; column < 8; column++) {
                pieces[cell(third, 0, column)] =
                    "" + COLOURS.charAt(third) + "RNBQKBNR".charAt(column);
                pieces[cell(third, 1, column)] = COLOURS.charAt(third) + "P";
            }
        }
        return pieces;
    }

    static String fen(String[] pieces, int turn, int ply) {
        StringBuilder text = new StringBuilder();
        int empty = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            empty += pieces[cell] == null ? 1 : 0;
            if (empty > 0 && (pieces[cell] != null || cell % 8 == 7)) {
                text.append(empty);
                empty = 0;
            }
            text.append(pieces[cell] == null ? "" : pieces[cell]);
            text.append(cell % 8 == 7 && cell < CELLS - 1 ? "/" : "");
        }
        return text + " " + COLOURS.charAt(turn) + " - - 0 " + ply;
    }

    /** Carries out a move, and returns its text. */
    static String play(String[] pieces, int from, int to) {
        String mover = pieces[from] == null ? "" : pieces[from];
        boolean promotes = mover.endsWith("P") && to / 8 % 4 == 0;
        pieces[from] = null;
        pieces[to] = promotes ? mover.charAt(0) + "Q" : mover;
        if (mover.endsWith("K") && from % 32 == 4 && Math.abs(to - from) == 2) {
            int rook = to > from ? from + 3 : from - 4;
            pieces[(from + to) / 2] = pieces[rook];
            pieces[rook] = null;
        }
        return cellName(from) + cellName(to) + (promotes ? "q" : "");
    }

    /** Gives the pieces alone if the history does not lead to them, as on a board set up freely. */
    static String positionCommand(String[] pieces, int turn, List<int[]> history) {
        String[] replayed = startPieces();
        int first = Math.max(0, history.size() - RECENT_PLIES);
        for (int[] move : history.subList(0, first)) {
            play(replayed, move[0], move[1]);
        }
        StringBuilder command = new StringBuilder("position fen ");
        command.append(fen(replayed, first % COLOURS.length(), first)).append(" moves");
        for (int[] move : history.subList(first, history.size())) {
            command.append(' ').append(play(replayed, move[0], move[1]));
        }
        boolean leadsThere =
            Arrays.equals(replayed, pieces) && history.size() % COLOURS.length() == turn;
        return leadsThere ? command.toString()
                          : "position fen " + fen(pieces, turn, history.size());
    }

    /** The framework marks a game without clocks by leaving each at 1 ms. */
    static boolean isUntimed(int[] clocks) {
        return Arrays.stream(clocks).allMatch(clock -> clock == 1);
    }

    static String goCommand(int[] clocks, int untimedMoveMs) {
        return isUntimed(clocks)
            ? "go movetime " + untimedMoveMs
            : "go wtime " + clocks[0] + " rtime " + clocks[1] + " btime " + clocks[2];
    }

    /** The two cells of the move, or none. */
    static int[] readBestmove(String line) {
        Matcher parts = BESTMOVE.matcher(line);
        if (!parts.matches() || cellNamed(parts.group(1)) < 0 || cellNamed(parts.group(2)) < 0) {
            return new int[0];
        }
        return new int[] {cellNamed(parts.group(1)), cellNamed(parts.group(2))};
    }
}

/** The end of a wait that may span several answers. */
final class Deadline {
    final long totalMs;
    private final long startNanos = System.nanoTime();

    Deadline(long totalMs) {
        this.totalMs = totalMs;
    }

    long nanosLeft() {
        return TimeUnit.MILLISECONDS.toNanos(totalMs) - (System.nanoTime() - startNanos);
    }

    Deadline halfway() {
        return new Deadline(TimeUnit.NANOSECONDS.toMillis(nanosLeft()) / 2);
    }
}

/** A running engine, set to the framework's rules. It exits by itself when this program does. */
final class EngineProcess {
    private static final int START_PATIENCE_MS = 30000;
    private static final String ERROR = "info string error: ";

    private final Process process;
    private final Writer input;
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();

    EngineProcess(String command, String... options) throws IOException {
        this(command, new Deadline(START_PATIENCE_MS), options);
    }

    EngineProcess(String command, Deadline deadline, String... options) throws IOException {
        try {
            process =
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        } catch (IOException e) {
            throw new IOException(
                "cannot start '" + command + "'; put it on the PATH or give -Dtertius.command=PATH",
                e);
        }
        input = new OutputStreamWriter(process.getOutputStream(), StandardCharsets.UTF_8);
        Thread reader = new Thread(this::collectAnswers, "tertius");
        reader.setDaemon(true);
        reader.start();
        try {
            configure(deadline, options);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    private void configure(Deadline deadline, String... options) throws IOException {
        send("uci");
        await("uciok", deadline);
        send("setoption name UCI_Variant value uwa");
        // The framework's clock also runs through Java's pauses.
        send("setoption name Move Overhead value 30");
        for (String option : options) {
            if (option.contains("\n") || option.contains("\r")) {
                throw new IOException("an option must be one line");
            }
            send("setoption name " + option.replaceFirst("=", " value "));
        }
        send("isready");
        await("readyok", deadline);
    }

    private void collectAnswers() {
        String ending = "the engine has exited";
        try (BufferedReader output = new BufferedReader(
                 new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8))) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (!line.startsWith("info depth ")) {
                    answers.add(line);
                }
            }
        } catch (IOException e) {
            ending = "the engine cannot be read: " + e.getMessage();
        }
        answers.add(ERROR + ending);
    }

    void send(String lines) throws IOException {
        input.write(lines + "\n");
        input.flush();
    }

    String await(String start, long timeoutMs) throws IOException {
        return await(start, new Deadline(timeoutMs));
    }

    /** The next line that starts so. Throws if an error, the end or the deadline comes first. */
    String await(String start, Deadline deadline) throws IOException {
        String line = poll(start, deadline);
        if (line == null) {
            throw new IOException("no " + start + " within " + deadline.totalMs + " ms");
        }
        return line;
    }

    /** As await, but gives null at the deadline, even while other lines keep coming. */
    String poll(String start, Deadline deadline) throws IOException {
        try {
            do {
                String line = answers.poll(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
                if (line != null && line.startsWith(ERROR)) {
                    throw new IOException(line.substring(ERROR.length()));
                } else if (line == null || line.startsWith(start)) {
                    return line;
                }
            } while (deadline.nanosLeft() > 0);
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    void close() {
        process.destroyForcibly();
    }
}
