/* The commands that answer at once, and bad input. */
#include "program.h"

#include "support/vectors.h"

#include <string.h>
#include <tertius/engine.h>

static const char *const PROMISED_OPTIONS[] = {
    "Threads type spin default 1 min 1 max 1024",
    "Hash type spin default 16 min 1 max 1048576",
    "Clear Hash type button",
    "MultiPV type spin default 1 min 1 max 256",
    "Move Overhead type spin default 10 min 0 max 5000",
    "Ponder type check default false",
    "Algorithm type combo default ",
    "Selective type check default true",
    "EvalFile type string default <empty>",
    "Skill Level type spin default 20 min 0 max 20",
    "Style type combo default balanced var balanced var aggressive var cautious",
    "Ambition type check default true",
    "Seed type spin default 0 min 0 max 2147483647",
    "UCI_Variant type combo default classic var classic var circe var kingcapture var uwa var ",
    "UCI_Chess960 type check default false",
    "UCI_ShowPoints type check default false"};

START_TEST(introduces_itself)
{
    send_line(engine, "uci");
    ck_assert_str_eq(expect_next(engine, "id name Tertius "), tertius_version());
    expect_next(engine, "id author ");
    int times_listed[COUNT_OF(PROMISED_OPTIONS)] = {0};
    while (strcmp(expect_next(engine, ""), "uciok") != 0) {
        ck_assert(starts_with(engine->line, "option name "));
        for (int i = 0; i < COUNT_OF(PROMISED_OPTIONS); i++)
            times_listed[i] +=
                starts_with(engine->line + strlen("option name "), PROMISED_OPTIONS[i]);
    }
    for (int i = 0; i < COUNT_OF(PROMISED_OPTIONS); i++)
        ck_assert_msg(times_listed[i] == 1, "option %s", PROMISED_OPTIONS[i]);
}
END_TEST

START_TEST(is_silent_where_uci_is)
{
    send_line(engine,
              "ucinewgame\ndebug on\ndebug off\nsetoption name Clear Hash\nstop\nponderhit\n"
              "\n# a note: go\nposition startpos moves\nisready");
    expect_next(engine, "readyok");
}
END_TEST

START_TEST(gives_the_moves_and_status_of_the_vectors)
{
    for (VectorReader v = vectors_open("moves.txt"); vectors_next(&v);) {
        set_up(v.fields[0], v.fields[2]);
        send_line(engine, "moves\nstatus");
        require_text(expect_next(engine, *v.fields[4] ? "moves " : "moves"), v.fields[4], "moves");
        require_text(expect_next(engine, "status "), v.fields[3], v.fields[2]);
        expect_position(engine, game);
    }
}
END_TEST

START_TEST(follows_the_games_of_the_vectors)
{
    for (VectorReader v = vectors_open("games.txt"); vectors_next(&v);) {
        set_up(v.fields[0], NULL);
        const char *moves = v.fields[2];
        /* As a GUI does: ever more of the game, with some taken back on the way. */
        for (int length = 1, step = 0; length < (int)strlen(moves); length += ++step % 4 ? 97 : -31)
            send_line(engine, "position fen %s moves %.*s", v.fields[1],
                      length + (int)strcspn(moves + length, " "), moves);
        send_line(engine, "position fen %s moves %s\nstatus\nd", v.fields[1], moves);
        require_text(expect_next(engine, "status "), v.fields[4], v.fields[3]);
        require_text(expect_later(engine, "fen "), v.fields[3], v.fields[0]);
    }
}
END_TEST

START_TEST(lists_the_moves_in_san_in_the_same_order)
{
    send_line(engine, "position fen wK7/8/8/8/8/rK6wP/8/8/7bK/8/8/8 w\nmoves\nmoves san");
    ck_assert_str_eq(expect_next(engine, "moves "), "a1a2 a1b1 a1b2 a7a8b a7a8n a7a8q a7a8r");
    ck_assert_str_eq(expect_next(engine, "moves "), "Ka2 Kb1 Kb2 a8=B+ a8=N a8=Q+ a8=R");
}
END_TEST

START_TEST(converts_a_line_both_ways_and_keeps_the_position)
{
    play_moves(game, "a2a4");
    send_line(engine, "position startpos moves a2a4\n"
                      "coordinates 1... j6 k9 2.a5 Ql5!? j10 3. h3 Ql9#\n"
                      "san j7j6 k11k9 a4a5 i8l5 j11j10 h2h3 l5l9\nsan\nsan j7j6 e2e4");
    ck_assert_str_eq(expect_next(engine, "coordinates "), "j7j6 k11k9 a4a5 i8l5 j11j10 h2h3 l5l9");
    ck_assert_str_eq(expect_next(engine, "san "), "j6 k9 a5 Ql5 j10 h3 Ql9#");
    ck_assert_str_eq(expect_next(engine, "san"), "");
    expect_error(engine, "cannot play e2e4 at ply 2");
    expect_position(engine, game);
}
END_TEST

START_TEST(converts_the_games_of_the_vectors_there_and_back)
{
    for (VectorReader v = vectors_open("games.txt"); vectors_next(&v);) {
        set_up(v.fields[0], v.fields[1]);
        send_line(engine, "san %s", v.fields[2]);
        send_line(engine, "coordinates %s", expect_next(engine, "san "));
        require_text(expect_next(engine, "coordinates "), v.fields[2], v.fields[0]);
    }
}
END_TEST

START_TEST(does_not_mistake_a_longer_move_for_a_continuation)
{
    const char *fen = "wK7/8/8/8/7rK/8/8/8/bK7/8/8/4wR3 w";
    send_line(engine, "position fen %s moves i9i10\nposition fen %s moves i9i101", fen, fen);
    expect_error(engine, "i9i101");
}
END_TEST

START_TEST(evaluates_and_counts)
{
    play_moves(game, "e2e4");
    int values[TERTIUS_PLAYERS];
    tertius_evaluate(game, values);
    char expected[64];
    snprintf(expected, sizeof expected, "w %d r %d b %d", values[0], values[1], values[2]);
    send_line(engine, "position startpos moves e2e4\neval\nposition startpos\ngo perft 3");
    ck_assert_str_eq(expect_next(engine, "eval "), expected);
    for (int i = 0; i < 20; i++)
        ck_assert_str_eq(expect_next(engine, "") + strlen("e2e4"), ": 400");
    ck_assert_str_eq(expect_next(engine, "Nodes searched: "), "8000");
}
END_TEST

START_TEST(draws_the_board_and_says_what_it_cannot_show)
{
    set_up("reale", "wKwQ~6/8/8/8/rQ7/8/8/8/bK7/8/8/wR7[wPwPbN] b - - 0 9 rw");
    send_line(engine, "d");
    expect_later(engine,
                 " 8  ..  ::  ..  ::  ..  ::  ..  rQ  8   12  ..  ::  ..  ::  ..  ::  ..  bK  12");
    expect_later(engine, " 1  wK  wQ~ ::  ..  - - ");
    expect_later(engine, "reale: black to move");
    expect_next(engine, "white has in hand PP");
    expect_next(engine, "red is out, and its army is frozen");
    expect_next(engine, "black's king is attacked from h9");
    expect_next(engine, "black has in hand N");
    expect_next(engine, "fen ");
}
END_TEST

START_TEST(reads_text_as_people_save_it)
{
    send_line(engine, "\xEF\xBB\xBFsetoption\tname  uci_VARIANT value  CIRCE \r\n\r\n"
                      "SetOption Name move   OVERHEAD Value 5\r\n"
                      "  position\tstartpos\xC2\xA0moves E2E4\t d7D5  \r");
    tertius_position *expected = position_of("circe", NULL);
    play_moves(expected, "e2e4 d7d5");
    expect_position(engine, expected);
    tertius_position_free(expected);
    fputs("isready", engine->input);
    end_input(engine);
    expect_next(engine, "readyok");
}
END_TEST

START_TEST(hands_the_engine_a_value_as_it_was_typed)
{
    send_line(engine, "setoption  name Hash  value \t my  value\xC2\xA0#2 \r");
    expect_error(engine, "'my  value??#2'");
    send_line(engine, "setoption name Hash value %04096d\nisready", 1);
    expect_next(engine, "readyok");
    send_line(engine, "setoption name Hash value %04097d", 1);
    expect_error(engine, "longer than 4096 bytes");
}
END_TEST

START_TEST(sets_up_each_rule_set_when_it_changes)
{
    for (size_t i = 1; tertius_variant_name(i); i++) {
        send_line(engine, "position startpos moves e2e4\nsetoption name UCI_Variant value %s",
                  tertius_variant_name(i));
        tertius_position *start = position_of(tertius_variant_name(i), NULL);
        expect_position(engine, start);
        tertius_position_free(start);
    }
}
END_TEST

START_TEST(tells_of_the_other_goals)
{
    send_line(engine, "setoption name UCI_Variant value antichess\n"
                      "position fen 6wN1/8/8/6rP1/8/8/8/8/bK7/8/8/8 w moves g1f3\nmoves\nd");
    expect_next(engine, "moves g4f3");
    expect_later(engine, "antichess: red to move, and must capture");
    expect_later(engine, "fen ");
    send_line(engine, "position fen 8/8/5wN2/6rP1/8/8/8/8/bK7/8/8/8 r moves g4f3\nstatus\neval");
    expect_next(engine, "status no-pieces 2-0.5-0.5");
    expect_next(engine, "eval w 30000 r -1024 b -1024");
    send_line(engine,
              "setoption name UCI_Variant value extinction\n"
              "position fen wRwNwBwQwK3/8/8/8/1rNrBrQrK2rR/rP5wP1/8/8/bRbNbBbQbK3/bP7/8/8 w\n"
              "d\nposition chess960 1");
    expect_later(engine, "white's last piece of a type is attacked from a8");
    expect_later(engine, "fen ");
    expect_error(engine, "Chess960 cannot be combined with extinction");
}
END_TEST

START_TEST(takes_the_rules_in_either_order)
{
    send_line(engine,
              "setoption name UCI_Chess960 value true\nsetoption name UCI_Variant value uwa\n"
              "setoption name UCI_Chess960 value false\nstatus\n"
              "setoption name UCI_Chess960 value true\nposition startpos");
    expect_next(engine, "status ongoing");
    expect_error(engine, "uwa");
    ck_assert_ptr_nonnull(strstr(engine->line, "Chess960"));
    send_line(engine, "setoption name UCI_Variant value reale\nposition chess960 0\nd");
    expect_later(engine, "fen wBwBwQwNwNwRwKwR/");
}
END_TEST

START_TEST(writes_castling_by_the_option)
{
    set_up("classic", "4wK2wR/8/8/8/rK7/8/8/8/7bK/8/8/8 w h1");
    send_line(engine, "moves\nsetoption name UCI_Chess960 value true\nmoves");
    ck_assert(strstr(expect_next(engine, "moves"), "e1g1") && !strstr(engine->line, "e1h1"));
    ck_assert(strstr(expect_next(engine, "moves"), "e1h1") && !strstr(engine->line, "e1g1"));
}
END_TEST

static const char *const HARMLESS_FAULTS[][2] = {
    {"frobnicate now", "frobnicate"},
    {"\x1b[2J\xff", "'?[2J?'"},
    {"debug perhaps", "on or off"},
    {"setoption Hash 3", "name"},
    {"setoption name Colour value red", "Colour"},
    {"setoption name Hash value 0", "Hash"},
    {"setoption name Hash value 1048577", "Hash"},
    {"setoption name Hash", "Hash"},
    {"setoption name Threads value 1025", "Threads"},
    {"setoption name Threads value 2x", "Threads"},
    {"setoption name MultiPV value 99999999999999999999", "MultiPV"},
    {"setoption name Algorithm value best", "best"},
    {"setoption name Ponder value maybe", "maybe"},
    {"setoption name UCI_Variant value horde", "horde"},
    {"go perft", "depth"},
    {"go perft -1", "-1"},
    {"go perft 121", "121"},
    {"bench deep", "deep"},
    {"moves e2e4", "no arguments"}};

START_TEST(reports_a_fault_in_one_line_and_carries_on)
{
    play_moves(game, "e2e4");
    send_line(engine, "position startpos moves e2e4");
    for (int i = 0; i < COUNT_OF(HARMLESS_FAULTS); i++) {
        send_line(engine, "%s\nisready", HARMLESS_FAULTS[i][0]);
        expect_error(engine, HARMLESS_FAULTS[i][1]);
        expect_next(engine, "readyok");
    }
    expect_position(engine, game);
}
END_TEST

START_TEST(finds_a_command_after_unknown_words)
{
    send_line(engine, "joho isready");
    expect_error(engine, "joho");
    expect_next(engine, "readyok");
}
END_TEST

static void expect_no_position(void)
{
    send_line(engine, "go depth 1\nmoves\nposition startpos");
    expect_error(engine, "no position");
    expect_next(engine, "bestmove (none)");
    expect_error(engine, "no position");
    expect_position(engine, game);
}

static const char *const REFUSED_POSITIONS[][2] = {{"", "startpos"},
                                                   {"start", "'start'"},
                                                   {"startpos e2e4", "moves"},
                                                   {"startpos moves e2e4 e2e4", "e2e4 at ply 1"},
                                                   {"startpos moves resign d7d5", "d7d5"},
                                                   {"startpos moves e2e4e2e4e2e4e2e4", "too long"},
                                                   {"chess960 960", "959"},
                                                   {"chess960 moves e2e4", "959"},
                                                   {"fen", ""},
                                                   {"fen 8/8/8/8/8/8/8/8/8/8/8/8 w", "king"}};

START_TEST(has_no_position_after_refusing_one)
{
    for (int i = 0; i < COUNT_OF(REFUSED_POSITIONS); i++) {
        send_line(engine, "position %s", REFUSED_POSITIONS[i][0]);
        expect_error(engine, REFUSED_POSITIONS[i][1]);
        expect_no_position();
    }
}
END_TEST

START_TEST(takes_a_line_of_one_mebibyte_and_no_more)
{
    send_line(engine, "%-*s\r", 1 << 20, "isready");
    expect_next(engine, "readyok");
    send_line(engine, "%-*s", (1 << 20) + 1, "position startpos");
    expect_error(engine, "1 MiB");
    expect_no_position();
    send_line(engine, "%-*s quit", 3 << 20, "go infinite");
    expect_error(engine, "1 MiB");
    expect_legal_bestmove(engine, game);
}
END_TEST

static void send_knight_moves(int plies)
{
    static const char *const CYCLE[] = {"g1f3", "b8c6", "k12j10", "f3g1", "c6b8", "j10k12"};
    fputs("position startpos moves", engine->input);
    for (int ply = 0; ply < plies; ply++)
        fprintf(engine->input, " %s", CYCLE[ply % COUNT_OF(CYCLE)]);
    fputc('\n', engine->input);
}

START_TEST(takes_a_game_of_20000_plies_and_no_more)
{
    send_knight_moves(TERTIUS_MAX_PLIES);
    send_line(engine, "status\ngo depth 3");
    expect_next(engine, "status fifty-moves 1-1-1");
    tertius_position *same = position_of("classic", NULL);
    play_moves(same, "g1f3 b8c6");
    expect_legal_bestmove(engine, same);
    tertius_position_free(same);
    send_knight_moves(TERTIUS_MAX_PLIES + 1);
    send_line(engine, " ");
    expect_error(engine, "20000");
    expect_no_position();
}
END_TEST

typedef struct Call {
    const char *command;
    int status;
    const char *line; /* the start of one that it must print */
} Call;

static const Call CALLS[] = {
    {"\"$0\" --version", 0, "tertius "},
    {"\"$0\" --help", 0, "  position "},
    {"\"$0\" help", 0, "  quit "},
    {"\"$0\" go depth 4", 0, "info depth 4 "},
    {"\"$0\" go infinite", 0, "bestmove "},
    {"\"$0\" 'go perft' 4", 0, "Nodes searched: 178080"},
    {"echo go depth 5 | \"$0\"", 0, "info depth 5 "},
    {"echo nonsense | \"$0\"", 0, ERROR_LINE},
    {"printf '\\377\\376u\\0c\\0i\\0\\r\\0\\n\\0' | \"$0\"", 0, "uciok"},
    {"\"$0\" position startpos moves e2e5", 1, ERROR_LINE},
    {"\"$0\" uci 2>&1 >&-", 1, "tertius: cannot write"},
    {"\"$0\" nonsense", 2, ERROR_LINE},
    {"\"$0\" go depth x", 2, ERROR_LINE},
    {"\"$0\" --nonsense 2>&1", 2, "tertius: unknown option --nonsense"},
};

START_TEST(runs_from_the_shell)
{
    Program shell = program_start_in_shell(CALLS[_i].command);
    bool printed = false;
    for (const char *line; (line = read_line(&shell));)
        printed |= starts_with(line, CALLS[_i].line);
    ck_assert_msg(printed, "%s printed no '%s'", CALLS[_i].command, CALLS[_i].line);
    ck_assert_int_eq(program_finish(&shell), CALLS[_i].status);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("commands");
    TCase *answers = add_engine_case(suite, "answers");
    tcase_add_test(answers, introduces_itself);
    tcase_add_test(answers, is_silent_where_uci_is);
    tcase_add_test(answers, gives_the_moves_and_status_of_the_vectors);
    tcase_add_test(answers, follows_the_games_of_the_vectors);
    tcase_add_test(answers, lists_the_moves_in_san_in_the_same_order);
    tcase_add_test(answers, converts_a_line_both_ways_and_keeps_the_position);
    tcase_add_test(answers, converts_the_games_of_the_vectors_there_and_back);
    tcase_add_test(answers, evaluates_and_counts);
    tcase_add_test(answers, draws_the_board_and_says_what_it_cannot_show);
    tcase_add_test(answers, sets_up_each_rule_set_when_it_changes);
    tcase_add_test(answers, tells_of_the_other_goals);
    tcase_add_test(answers, takes_the_rules_in_either_order);
    tcase_add_test(answers, writes_castling_by_the_option);
    TCase *input = add_engine_case(suite, "input");
    tcase_add_test(input, reads_text_as_people_save_it);
    tcase_add_test(input, hands_the_engine_a_value_as_it_was_typed);
    tcase_add_test(input, does_not_mistake_a_longer_move_for_a_continuation);
    tcase_add_test(input, reports_a_fault_in_one_line_and_carries_on);
    tcase_add_test(input, finds_a_command_after_unknown_words);
    tcase_add_test(input, has_no_position_after_refusing_one);
    tcase_add_test(input, takes_a_line_of_one_mebibyte_and_no_more);
    tcase_add_test(input, takes_a_game_of_20000_plies_and_no_more);
    tcase_add_loop_test(add_case(suite, "shell"), runs_from_the_shell, 0, COUNT_OF(CALLS));
    return suite;
}
