"""The commands report, dynamics and check."""
import math
import statistics

from harness import BUILD, MOCK, MatchTest


def record(result, names="abc", moves="", **tags):
    tags = {**dict(zip(("White", "Red", "Black"), names)), "Result": result, **tags}
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{head}\n{moves} {result}\n\n"


def values(figures, *names):
    return [figures[name] and figures[name]["value"] for name in names]


class Report(MatchTest):
    def report(self, *records):
        self.write("games.pgn", "".join(records))
        return self.json_of("report", "games.pgn")

    def test_the_figures_of_a_known_match(self):
        results = ["2-1-0", "2-0-1", "1-1-1", "1-2-0"] * 25
        report = self.report(*(record(result, "abb", Round=i, Termination="Adjudication")
                               for i, result in enumerate(results)))
        a, b = report["players"]
        self.assertEqual((report["games"], report["terminations"]), (100, {"adjudication": 100}))
        self.assertEqual([(p["name"], p["games"], p["points"]) for p in (a, b)],
                         [("a", 100, 150), ("b", 200, 150)])
        # a scores 1, 1, 0.5 and 0.5 in turn, and t is 1.984 for 99 degrees of freedom.
        error = 1.984 * 0.25 / math.sqrt(99)
        self.assertAlmostEqual(a["elo"] - b["elo"], 400 * math.log10(3), places=2)
        self.assertAlmostEqual(2 * a["elo_error"], error * 400 / math.log(10) / (3 / 16), places=1)
        self.assertAlmostEqual(a["alone"]["error"], 2 * error, places=3)
        self.assertEqual((a["alone"]["value"], b["alone"]), (1.5, None))
        self.assertEqual([seat["value"] for seat in report["seats"]], [1.5, 1, 0.5])

    def test_copies_within_a_round_do_not_narrow_the_error(self):
        results = list(enumerate(["2-1-0", "0-1-2", "1-2-0", "1-0-2"] * 5))
        once = self.report(*(record(result, Round=i) for i, result in results))
        often = self.report(*(record(result, Round=f"{i}.{copy}")
                              for i, result in results for copy in range(6)))
        self.assertEqual((often["games"], often["rounds"]), (120, 20))
        for few, many in zip(once["players"], often["players"]):
            self.assertAlmostEqual(few["elo_error"], many["elo_error"], places=3)

    def test_rounds_that_share_an_opening_or_a_game_are_one_unit(self):
        report = self.report(
            record("2-1-0", moves="e4 {book} d5 {book} i9 {book} d4 {book} a6", Round=1),
            record("0-1-2", moves="d4 {book} d5 {book} i9 {book} e4 {book} b6", Round=2),
            record("2-1-0", "cba", moves="e4 {book} d5 i9 d4 a6", Round=3),
            record("2-1-0", moves="e4 d5", Round=4), record("2-1-0", moves="e4 a6", Round=5))
        self.assertEqual([report[key] for key in ("games", "distinct_games", "rounds", "openings")],
                         [5, 4, 5, 3])

    def test_an_sprt_counts_every_game_in_any_order(self):
        for file, result, rounds in [("a", "2-1-0", 30), ("b", "0-1-2", 60)]:
            self.write(file, "".join(record(result, "noo", Round=i, RoundGames=1, Tournament="t",
                                            WhiteFingerprint=file) for i in range(rounds)))
        sprt = ["-sprt", "elo0=0", "elo1=50"]
        report = self.json_of("report", *sprt, "a", "b")
        self.assertEqual(report, self.json_of("report", *sprt, "b", "a"))
        self.assertEqual(self.json_of("report", *sprt, "a")["sprt"]["verdict"], "H1")
        self.assertEqual([report["sprt"][key] for key in ("verdict", "rounds")], ["H0", 60])
        self.assertIn("n played with 2 different", self.run_match("report", "a", "b").stdout)

    def test_an_sprt_does_not_guess_whom_to_test(self):
        self.write("a", record("2-1-0", FirstEngine="a"))
        self.write("b", record("0-1-2", FirstEngine="b"))
        sprt = ["report", "-sprt", "elo0=0", "elo1=50"]
        self.assertIn("engine=NAME", self.run_match(*sprt, "b", "a", status=1).stderr)
        self.assertIn("named x", self.run_match(*sprt, "engine=x", "a", status=1).stderr)
        self.assertEqual(self.json_of(*sprt, "engine=c", "b", "a")["sprt"]["engine"], "c")

    def test_the_normalised_model_scales_with_the_spread(self):
        self.report(*(record(result, "abb", Round=i)
                      for i, result in enumerate(["2-1-0", "2-1-0", "1-1-1", "0-1-2"] * 25)))
        sprt = self.json_of("report", "-sprt", "elo0=0", "elo1=20", "model=normalized", "games.pgn")
        seen = 0.125 / statistics.stdev([1, 1, 0.5, 0] * 25)
        asked = 20 * math.log(10) / 800
        self.assertAlmostEqual(sprt["sprt"]["llr"], 100 * asked * (seen - asked / 2))

    def test_rule_sets_are_rated_apart(self):
        report = self.report(record("0-1-2", Variant="reale"), record("2-1-0"))
        self.assertEqual([(r["rule_set"], r["players"][0]["name"]) for r in report["rule_sets"]],
                         [("classic", "a"), ("reale", "c")])
        self.assertIn("Rule set reale: 1 game", self.run_match("report", "games.pgn").stdout)

    def test_the_crosstable(self):
        report = self.report(record("2-1-0"), record("1-1-1"), record("2-0-1", "abb"))
        self.assertEqual(report["crosstable"][0],
                         {"engine": "a", "opponent": "b", "wins": 3, "draws": 1, "losses": 0})
        self.assertRegex(self.run_match("report", "games.pgn").stdout,
                         r"2 b +\+0 =1 -3 +- +\+1 =1 -0\n")

    def test_a_game_given_twice_counts_once_however_it_is_spelt(self):
        report = self.report(record("2-1-0", moves="1. e4 {x} d5"), record("*"),
                             record("2-1-0", moves="e2e4 d7-d5"), record("2-1-0", moves="1. d4"))
        self.assertEqual(report["games"], 2)

    def test_players_who_never_met_are_rated_apart(self):
        report = self.report(record("2-1-0"), record("2-1-0", "xyz"), record("2-1-0", "sss"))
        elo = {player["name"]: player["elo"] for player in report["players"]}
        self.assertEqual((elo["a"], elo["b"], elo["s"]), (elo["x"], 0, 0))
        self.assertIn("2 groups", self.run_match("report", "games.pgn").stdout)

    def test_names_are_utf8_and_cannot_steer_the_terminal(self):
        self.write("games.pgn", record("2-1-0", ["Zoë", "\033[2J", "c"]).encode("latin-1"))
        self.assertEqual([p["name"] for p in self.json_of("report", "games.pgn")["players"]],
                         ["Zoë", "\033[2J", "c"])
        self.assertNotIn("\033", self.run_match("report", "games.pgn").stdout)

    def test_a_bad_game_is_named_and_the_rest_are_counted(self):
        self.write("games.pgn", record("2-1-0", moves="1. e4\nQq1") + record("1-1-1"))
        done = self.run_match("report", "games.pgn", status=1)
        self.assertRegex(done.stderr, "games.pgn:7: .*Qq1")
        self.assertIn("1 game in 1 round", done.stdout)

    def test_missing_empty_and_growing_files(self):
        self.assertIn("nowhere", self.run_match("report", "nowhere", status=1).stderr)
        self.assertIn("directory", self.run_match("report", ".", status=1).stderr)
        self.assertEqual(self.report()["players"], [])
        done = self.run_match("report", "-", input=record("2-1-0") + record("1-1-1")[:-5])
        self.assertIn("cut off", done.stderr)
        self.assertIn("1 game in", done.stdout)

    def test_too_many_players_are_refused(self):
        self.write("games.pgn", "".join(record("1-1-1", [i] * 3) for i in range(1001)))
        self.assertIn("1000 players", self.run_match("report", "games.pgn", status=1).stderr)


class Dynamics(MatchTest):
    FAULTS = ("attack_cost", "kingmaking", "ganging_up")

    def measure(self, *records):
        self.write("games.pgn", "".join(records))
        return self.json_of("dynamics", "games.pgn")["rule_sets"]

    def test_length_draws_and_seats_for_each_rule_set(self):
        classic, reale = self.measure(
            record("1-1-1", moves="e4 d5 i9"), record("1-1-1", moves="e4 d5 i9"),
            record("0-1.5-1.5", moves="resign"), record("2-1-0", Variant="reale+960"))
        self.assertEqual([(r["name"], r["games"]) for r in (classic, reale)],
                         [("classic", 2), ("reale+960", 1)])
        self.assertEqual(values(classic, "plies", "draws", "white", "red", "black", *self.FAULTS),
                         [2, 0.5, 0.5, 1.25, 1.25, None, None, None])
        self.assertRegex(self.run_match("dynamics", "games.pgn").stdout, r"Share of draws +0\.500")

    def test_an_exchange_compares_the_bystander_with_the_attacker(self):
        for moves, cost in [("c4 d5 l10 cxd5 a6 l9", None), ("d4 c5 l10 dxc5 b6 l9 a3 bxc5", None),
                            ("d4 c5 l10 a3 cxd4 l9 Qxd4", 1),
                            ("d4 c5 l10 a3 cxd4 l9 a4 a6 k10 Qxd4", None)]:
            with self.subTest(moves):
                figures = self.measure(record("0-1-2", moves=moves))[0]
                self.assertEqual(values(figures, "attack_cost"), [cost])

    def test_ganging_up_is_hitting_the_same_victim(self):
        # White takes a red pawn, and then black's rook takes a red or a white one.
        fen = "wR3wK3/rP7/8/8/6rK1/8/8/8/5bK2/8/8/rP1bR1wP3 w"
        for capture, share in [("f9h9", 1), ("f9i9", 0)]:
            game = record("2-1-0", moves=f"a1a2 b8b7 {capture}", FEN=fen)
            self.assertEqual(values(self.measure(game)[0], "ganging_up"), [share])

    def test_kingmaking_is_the_spared_player_coming_out_ahead(self):
        # White has a bare king, and takes a red pawn with it.
        fen = "4wK3/4rP3/8/8/rR5rK1/8/8/8/5bK1bR/8/8/8 w"
        for result, share in [("0-1-2", 1), ("0-2-1", 0), ("1-1-1", 0.5)]:
            game = record(result, moves="e1e2", FEN=fen)
            self.assertEqual(values(self.measure(game)[0], "kingmaking"), [share])
        not_lost = record("0-1-2", moves="e1e2", FEN=fen.replace("4wK3", "wR3wK3"))
        self.assertEqual(values(self.measure(not_lost)[0], "kingmaking"), [None])

    def test_kingmaking_counts_blasts_and_no_lack_of_pieces_in_antichess(self):
        # White's last pawn takes a red one, beside a black rook.
        fen = "wK7/4wP3/5rPbR1/8/rRrR4rK1/8/8/8/5bKbQbR/8/8/8 w"
        for variant, share in [("kingcapture", 1), ("atomic", 0), ("antichess", None)]:
            game = record("0-1-2", moves="e2f3", FEN=fen, Variant=variant)
            self.assertEqual(values(self.measure(game)[0], "kingmaking"), [share])

    def test_promoting_the_last_pawn_is_no_draw(self):
        fen = "wRwNwBwQwK3/8/8/8/rRrNrBrQrK3/rP5wP1/8/8/bRbNbBbQbK3/bP7/8/8 w"
        game = record("0-1.5-1.5", moves="b8=K", FEN=fen, Variant="extinction")
        self.assertEqual(values(self.measure(game)[0], "draws"), [0])

    def test_captures_and_checks_for_each_engine(self):
        fen = "wR3wK3/rP7/8/8/6rK1/8/8/8/5bK2/8/8/8 w"
        game = record("2-1-0", "abb", "a1a2 b8b7 j12j11 a2b2 b7c7 j11j12 b2c2", FEN=fen)
        self.assertEqual([[e["name"], *values(e, "captures", "checks")]
                          for e in self.measure(game)[0]["engines"]], [["a", 1, 2], ["b", 0, 0]])


class Check(MatchTest):
    def test_good_engines_pass(self):
        for command, step in [([BUILD / "tools/match/random-engine"], "the rule set atomic"),
                              ([MOCK, "seed=1"], "the rule set reale"),
                              ([BUILD / "engine/protocol/tertius"], "Chess960")]:
            self.assertIn(f"ok    {step}", self.run_match("check", *command).stdout)

    def test_the_failed_exchange_is_shown(self):
        for arguments, shown in [
            ("fault=startup", r"FAIL  uci: .*no network file\n +sent +uci"),
            ("fault=none from=1", r"FAIL  a move for red: .*not a legal move\n"
                                  r" +sent +position startpos moves e2e4\n +sent +go depth 2\n"
                                  r"(.*\n)* +received +bestmove \(none\)"),
            ("fault=crash from=2", "FAIL  a move for black: no bestmove: it .*assertion"),
            ("fault=pv", "FAIL  a move for white: 'a1a1' in the line"),
            ("fault=resign", "FAIL  a move for white: bestmove 'resign' is not a legal move"),
            ("fault=other", "FAIL  a move for white: .*first move of the last main pv"),
            ("fault=twice", "FAIL  a move for white: .*when none was due"),
            ("fault=eager", "FAIL  go infinite.*when none was due"),
        ]:
            with self.subTest(arguments):
                done = self.run_match("check", f"'{MOCK}' {arguments}", status=1)
                self.assertRegex(done.stdout, shown)
