package threeChess.agents;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Test;

/** Needs -Dtertius.command, and is run from the top of the checkout. */
public class TertiusAgentTest {
    private static final String COMMAND = System.getProperty("tertius.command");
    private static final long PATIENCE_MS = 60000;

    /** Green's rook can take Blue's king along the file that they share. */
    private static final String[] KING_TO_TAKE = {"BA1 BLUE KING", "GH1 GREEN ROOK",
                                                  "GA1 GREEN KING", "RB1 RED KING"};

    private static String moveOf(TertiusAgent agent, int clock, String... legalMoves) {
        return Arrays.toString(agent.playMove(new SetBoard(clock, KING_TO_TAKE, legalMoves)));
    }

    @Test
    public void namesCells() {
        assertEquals("a1", Uci3.cellName(Uci3.cell(0, 0, 0)));
        assertEquals("l8", Uci3.cellName(Uci3.cell(1, 0, 0)));
        assertEquals("i9", Uci3.cellName(Uci3.cell(2, 3, 4)));
        for (int cell = 0; cell < Uci3.CELLS; cell++) {
            assertEquals(cell, Uci3.cellNamed(Uci3.cellName(cell)));
        }
    }

    @Test
    public void readsBestmoves() {
        assertArrayEquals(new int[] {75, 91}, Uci3.readBestmove("bestmove e11e9 ponder e2e4 d7d5"));
        assertArrayEquals(new int[] {47, 39}, Uci3.readBestmove("bestmove a7a8q"));
        assertArrayEquals(new int[0], Uci3.readBestmove("bestmove (none)"));
        assertArrayEquals(new int[0], Uci3.readBestmove("bestmove a9a1"));
    }

    @Test
    public void passesOnTheClocks() {
        assertEquals("go wtime 1 rtime 2 btime 3", Uci3.goCommand(new int[] {1, 2, 3}, 50));
        assertEquals("go movetime 50", Uci3.goCommand(new int[] {1, 1, 1}, 50));
    }

    @Test
    public void writesTheStartOfTheVectors() throws IOException {
        String line = "uwa;" + Uci3.fen(Uci3.startPieces(), 0, 0) + ";";
        assertTrue(Files.readAllLines(Paths.get("tests/vectors/perft.txt"))
                       .stream()
                       .anyMatch(vector -> vector.startsWith(line)));
    }

    /** Prefers pawn moves and castling, whose text or effect the agent has to work out. */
    private static String chooseMove(String[] moves, String[] pieces, Random random) {
        String chosen = null;
        for (int tries = 0; tries < 3; tries++) {
            chosen = moves[1 + random.nextInt(moves.length - 1)];
            if (pieces[Uci3.readBestmove("bestmove " + chosen)[0]].matches(".[PNBQ]")) {
                break;
            }
        }
        return Arrays.stream(moves)
            .filter(move -> move.matches("e1[cg]1|d8[bj]8|i12[fk]12"))
            .findFirst()
            .orElse(chosen);
    }

    private static List<String> playRandomGame(EngineProcess engine, Random random)
        throws IOException {
        String[] pieces = Uci3.startPieces();
        List<int[]> history = new ArrayList<>();
        List<String> played = new ArrayList<>();
        while (history.size() < 400) {
            String command = Uci3.positionCommand(pieces, history.size() % 3, history);
            assertTrue(command, command.contains(" moves"));
            engine.send(command + "\nd\nmoves");
            String ours = Uci3.fen(pieces, history.size() % 3, history.size());
            String theirs = engine.await("fen ", PATIENCE_MS);
            assertEquals(ours.split(" ")[0], theirs.split(" ")[1]);
            String[] moves = engine.await("moves", PATIENCE_MS).split(" ");
            if (moves.length == 1) {
                break;
            }
            String text = chooseMove(moves, pieces, random);
            int[] move = Uci3.readBestmove("bestmove " + text);
            played.add(pieces[move[0]].charAt(1) + text);
            assertEquals(text, Uci3.play(pieces, move[0], move[1]));
            history.add(move);
        }
        return played;
    }

    @Test
    public void keepsInStepWithTheEngine() throws IOException {
        EngineProcess engine = new EngineProcess(COMMAND);
        Random random = new Random(1);
        List<String> played = new ArrayList<>();
        for (int game = 0; game < 30; game++) {
            played.addAll(playRandomGame(engine, random));
        }
        engine.close();
        for (String kind : new String[] {"P.*q", "K(e1g1|d8b8|i12k12)", "K(e1c1|d8j8|i12f12)"}) {
            assertTrue(kind, played.stream().anyMatch(move -> move.matches(kind)));
        }
    }

    @Test
    public void takesTheKingWithAndWithoutAClock() {
        TertiusAgent agent = new TertiusAgent("Hash=1");
        assertEquals("[GH1, BA1]", moveOf(agent, 60000, "GA1 GA2", "GH1 BA1"));
        assertEquals("[GH1, BA1]", moveOf(agent, 1, "GA1 GA2", "GH1 BA1"));
    }

    @Test
    public void neverPassesOnAMoveThatTheFrameworkRefuses() {
        TertiusAgent agent = new TertiusAgent();
        assertEquals("[GA1, GA2]", moveOf(agent, 60000, "GA1 GA2"));
        assertEquals("[GH1, BA1]", moveOf(agent, 60000, "GA1 GA2", "GH1 BA1"));
    }

    /** Plays with tests/uwa/stuck-engine.sh, and returns what the agent says on standard error. */
    private static String complaintsOver(int moves, int clock, String fault, String expectedMove)
        throws IOException {
        PrintStream errors = System.err;
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        Path mark = Files.createTempFile("tertius", ".started");
        Files.delete(mark);
        System.setProperty("tertius.command", "tests/uwa/stuck-engine.sh");
        System.setErr(new PrintStream(complaints, true));
        try {
            TertiusAgent agent = new TertiusAgent("Mark=" + mark, "Fault=" + fault);
            for (int move = 0; move < moves; move++) {
                assertEquals(expectedMove, moveOf(agent, clock, "GA1 GA2", "GH1 BA1"));
            }
        } finally {
            System.setErr(errors);
            System.setProperty("tertius.command", COMMAND);
            Files.deleteIfExists(mark);
        }
        return complaints.toString();
    }

    @Test
    public void waitsEverLessOfItsClockForASilentEngine() throws IOException {
        String complaints = complaintsOver(50, 400, "silent", "[GA1, GA2]");
        assertEquals("200 100 50 25", complaints.replaceAll("\\D+", " ").trim());
        assertTrue(complaints, complaints.startsWith("Tertius: no bestmove within 200 ms"));
        assertFalse(complaints, complaints.contains("no bestmove within 100 ms"));
    }

    @Test
    public void stopsAnEngineThatThinksTooLong() throws IOException {
        assertEquals("", complaintsOver(1, 4000, "slow", "[GH1, BA1]"));
    }

    private static void assertRefused(String cause, String command, String... options) {
        String message =
            assertThrows(IOException.class, () -> new EngineProcess(command, options)).getMessage();
        assertTrue(message, message.contains(cause));
    }

    @Test
    public void saysWhyItCannotStart() {
        assertRefused("-Dtertius.command", "no/such/program");
        assertRefused("Hash", COMMAND, "Hash=many");
        assertRefused("one line", COMMAND, "Hash=1\nquit");
    }

    @Test
    public void noticesAnEngineThatIsSilentOrGone() throws IOException {
        EngineProcess engine = new EngineProcess(COMMAND);
        assertEquals(
            "no bestmove within 1 ms",
            assertThrows(IOException.class, () -> engine.await("bestmove", 1)).getMessage());
        engine.send("quit");
        assertEquals("the engine has exited",
                     assertThrows(IOException.class, () -> engine.await("bestmove", PATIENCE_MS))
                         .getMessage());
    }
}
