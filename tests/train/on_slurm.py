"""tertius-train on a real Slurm: scripts/private-slurm provides one."""

from trainer import TrainerTest

HEADER_SIZE = 512


class OnSlurm(TrainerTest):
    def samples(self):
        return [path.read_bytes()[HEADER_SIZE:]
                for path in sorted(self.folder.glob("samples/00001-*"))]

    def test_tasks_play_the_games_of_a_local_run(self):
        self.train("--generations", 1, "--slurm", 2)
        self.assert_generations(1)
        spread = self.samples()
        self.assertEqual(len(spread), 2)
        self.folder = self.folder.with_name("local")
        self.train("--generations", 1, "--threads", 1)
        self.assertEqual(self.samples(), [b"".join(spread)])
