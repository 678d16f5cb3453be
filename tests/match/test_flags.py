"""Adjudication, pondering, -config, and the other flags that fastchess users know."""
import re

from harness import MOCK, MatchTest, engine, essence, seating, trio

SHORT = ["-each", "nodes=1", "-maxmoves", "2"]


def scoring(*scores):
    return [word for name, score in zip("abc", scores) for word in engine(name, f"score={score}")]


class Adjudication(MatchTest):
    def outcomes(self, scores, *flags):
        """For each game: the points of a, b and c, and the moves that the engines chose."""
        (self.folder / "games.pgn").unlink(missing_ok=True)
        games = self.play(*scoring(*scores), "-each", "nodes=1", "-maxmoves", "6", *flags)
        self.assertEqual({game["Termination"] for game in games}, {"adjudication"})
        return {(" ".join(points for _, points in sorted(zip(seating(g), g["Result"].split("-")))),
                 g["text"].count("/12")) for g in games}

    def test_a_draw_needs_every_seat_for_long_enough(self):
        draw = ["-draw", "movenumber=0", "movecount=2", "score=10"]
        self.assertEqual(self.outcomes((10, -10, 0), *draw), {("1 1 1", 6)})
        self.assertEqual(self.outcomes((10, -10, 0), *draw, "movenumber=5"), {("1 1 1", 9)})
        self.assertEqual(self.outcomes((10, -11, 0), *draw), {("1 1 1", 18)})

    def test_a_lone_loser_resigns_on_its_turn(self):
        outcomes = self.outcomes((500, 500, -500), "-resign", "movecount=2", "score=500")
        self.assertEqual(outcomes, {("1.5 1.5 0", plies) for plies in (6, 7, 8)})
        self.assertEqual(self.json_of("dynamics", "games.pgn")["rule_sets"][0]["draws"]["value"], 0)

    def test_two_losers_share_what_is_left(self):
        outcomes = self.outcomes((-900, 500, -500), "-resign", "movecount=2", "score=500")
        self.assertEqual(outcomes, {("0.5 2 0.5", 6)})

    def test_nobody_resigns_unless_all_agree(self):
        for scores in [(499, 500, -500), (-500, -500, -500), (500, 500, 500)]:
            self.assertEqual(self.outcomes(scores, "-resign", "score=500"), {("1 1 1", 18)})

    def test_between_the_last_two_1024_is_even(self):
        flags = ["-variant", "survival", "-resign", "score=500", "-draw", "score=10"]
        self.assertEqual({points for points, _ in self.outcomes((2024, 518, -500), *flags)},
                         {"2 1 0"})
        outcomes = self.outcomes((1044, 1005, -500), *flags)
        self.assertEqual(outcomes, {("1.5 1.5 0", plies) for plies in (5, 6, 7)})


class Engines(MatchTest):
    def test_pondering_changes_no_move(self):
        flags = [*trio(names="ab"), "-each", "tc=600", "-maxmoves", "4"]
        plain = self.play(*flags, file="plain.pgn")
        games = self.play(*flags, "-each", "ponder", "-log", "file=log", "engine=true")
        self.assertEqual(essence(games), essence(plain))
        log = (self.folder / "log").read_text()
        self.assertEqual(log.count("< go ponder wtime"), 6 * 12)
        self.assertEqual(log.count("< ponderhit") + log.count("< stop"), 6 * 12)

    def test_a_right_guess_is_a_ponderhit(self):
        self.play(*engine("a"), "ponder=on", *engine("b"), *engine("c"), *SHORT,
                  "-log", "file=log", "engine=true")
        hits = re.findall(r"(?m)^(\w) .* < ponderhit$", (self.folder / "log").read_text())
        self.assertEqual(hits, ["a"] * 6)

    def test_restart_gives_each_game_a_new_process(self):
        self.run_match(*engine("a", "pids=pids"), "restart=on", *trio(names="bc"), *SHORT)
        self.assertEqual(len(self.started_engines()), 1 + 6)

    def test_a_fixed_time_overrides_the_default_clock(self):
        game = self.play(*engine("a"), "st=60", *engine("b"), "-each", "tc=600+0.02s", *SHORT)[0]
        self.assertEqual((game["WhiteTimeControl"], game["RedTimeControl"]),
                         ("60/move", "600+0.02"))


class Output(MatchTest):
    def test_rating_interval_and_quiet(self):
        output = self.run_match(*trio(), *SHORT, "-ratinginterval", "2").stdout
        self.assertEqual(re.findall(r"(\d) of 6 games done", output), ["2", "4", "6"])
        self.assertRegex(self.run_match(*trio(), *SHORT, "-quiet").stdout, "^\n6 games in 1 round")

    def test_log_levels(self):
        for level, games, lines in [("trace", 6, True), ("info", 6, False), ("warn", 0, False)]:
            self.run_match(*trio(), *SHORT, "-log", f"file={level}", f"level={level}")
            log = (self.folder / level).read_text()
            self.assertEqual((log.count("\nGame ") + log.startswith("Game "), "< go" in log),
                             (games, lines))

    def test_each_notation_gives_the_same_games(self):
        self.write("line", '[FEN "4wK2wR/8/8/8/6rK1/wP7/8/8/5bK2/8/8/8 w h1"]\n'
                           "O-O Kb7 Kj11 l8=N *")
        flags = [*trio(), "-each", "nodes=1", "-maxmoves", "30", "-variant", "reale",
                 "-openings", "file=line"]
        for notation, moves in [("san", "O-O Kb7 Kj11 l8=N"), ("uci", "e1g1 b8b7 j12j11 l7l8n"),
                                ("lan", "O-O Kb8-b7 Kj12-j11 l7-l8=N")]:
            games = self.play(*flags, "-pgnout", f"notation={notation}", file=notation)
            self.assertEqual(games[0]["moves"][:4], moves.split())
            lines = (self.folder / notation).read_text().splitlines()
            self.assertLess(max(len(line) for line in lines if not line.startswith("[")), 80)
        self.assertEqual(self.json_of("report", "san", "uci", "lan"), self.json_of("report", "san"))

    def test_two_player_spellings(self):
        done = self.run_match(*trio(), *SHORT, "-repeat", "-variant", "standard", "-pgnout", "a")
        self.assertIn("every seating", done.stderr)
        self.assertEqual(self.games("a")[0]["Variant"], "classic")
        self.assertEqual(self.play(*trio(), *SHORT, "-variant", "fischerandom")[0]["Chess960"],
                         "true")


class ConfigFile(MatchTest):
    TEXT = (f"# Zoë's match\ntertius-match -engine 'cmd={MOCK}' name=Zoë \\\n"
            f'  -engine "cmd={MOCK}" "name=b #2"  # it\'s the old one\n\n'
            "-each nodes=1\n-maxmoves 2 -rounds 3")

    def test_as_people_save_it_and_under_what_is_typed(self):
        typed = self.play("-engine", f"cmd={MOCK}", "name=Zoë", "-engine", f"cmd={MOCK}",
                          "name=b #2", *SHORT)
        for encoding, newline in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"),
                                  ("latin-1", "\r")]:
            self.write("match.conf", self.TEXT.replace("\n", newline).encode(encoding))
            games = self.play("-rounds", "1", "-config", "file=match.conf", file=encoding)
            self.assertEqual(essence(games), essence(typed))

    def test_a_fault_is_named_with_its_line(self):
        for text, cause in [(self.TEXT.replace("nodes", "knots"), "match.conf:5: -each: 'knots"),
                            (self.TEXT + " -round 2", "match.conf:6: -round: no such flag"),
                            ("\n-event 'a", "match.conf:2: a quote"), ('{"rounds": 2}', "not JSON"),
                            ("-config file=match.conf", "cannot stand"), ("-a\0", "not a text"),
                            ("# to do", "holds no flags")]:
            self.write("match.conf", text)
            self.assertIn(cause, self.run_match("-config", "file=match.conf", status=2).stderr)
