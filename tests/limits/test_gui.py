"""Each stated limit of `tertius-gui`, just past its value."""
import http.client
import json
import subprocess
import tempfile
import unittest
import urllib.parse

from capped import MAX_PLIES, MIB, PATIENCE, PROGRAM, TERTIUS, caps, run, shuffle

KINGS = "wK7/8/8/8/rK7/8/8/8/bK7/8/8/8 w\n"
OPEN = '{"window": 0, "variant": "classic"}'
ARGUMENTS = ["--no-browser", "--engine", TERTIUS]


class CommandLineLimits(unittest.TestCase):
    def test_flags(self):
        for flags, cause in ((["--port", "65536"], "65535"),
                             (["--engine", TERTIUS] * 32, "too many")):
            with self.subTest(cause):
                result = run(*ARGUMENTS, *flags)
                self.assertEqual(result.returncode, 2, result.stdout)
                self.assertIn(cause, result.stdout)


class ServerLimits(unittest.TestCase):
    def start(self, *arguments):
        state = tempfile.TemporaryDirectory()
        self.addCleanup(state.cleanup)
        options = caps(memory_mib=256)
        options["env"]["XDG_STATE_HOME"] = state.name
        server = subprocess.Popen([PROGRAM, *ARGUMENTS, *arguments], text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        return server

    def connect(self):
        self.address = urllib.parse.urlsplit(self.start().stdout.readline().strip())
        self.assertEqual(self.address.hostname, "127.0.0.1")

    def post(self, route, body, headers={}):
        connection = http.client.HTTPConnection(self.address.netloc, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request("POST", f"{self.address.path}api/{route}", body, headers)
        return json.load(connection.getresponse())

    def test_file(self):
        with tempfile.NamedTemporaryFile() as file:
            file.truncate(32 * MIB + 1)
            server = self.start(file.name)
            self.assertEqual(server.wait(PATIENCE), 1)
            self.assertIn("32 MiB", server.stdout.read())

    def test_request(self):
        self.connect()
        refusal = self.post("open", None, {"Content-Length": 32 * MIB + 1})
        self.assertIn("32 MiB", refusal["error"])
        self.assertNotIn("error", self.post("open", (OPEN + KINGS).ljust(32 * MIB)))

    def test_games_in_a_file(self):
        self.connect()
        self.assertRegex(self.post("open", OPEN + KINGS * 50001)["error"], "50,?000")
        self.assertNotIn("error", self.post("open", OPEN + KINGS))

    def test_plies(self):
        self.connect()
        start = self.post("start", '{"variant": "classic", "arrangement": 518, "first": 0}')
        longest, longer = (self.post("position", json.dumps({**start, "moves": shuffle(plies)}))
                           for plies in (MAX_PLIES, MAX_PLIES + 1))
        self.assertNotIn("error", longest)
        self.assertIn(str(MAX_PLIES), longer["error"])
