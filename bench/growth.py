"""How time and memory grow with ten times the Hash, the search time and the game's length."""

from itertools import cycle, islice

from table import print_table
from uci import Engine

KNIGHTS_OUT_AND_BACK = ["g1f3", "b8c6", "k12j10", "f3g1", "c6b8", "j10k12"]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.2f}"


def search_figures(engine: Engine, time_ms: int) -> list[str]:
    last = engine.search(f"movetime {time_ms}")[-1]
    return [str(last.depth), f"{last.nodes / last.seconds / 1e6:.2f}", f"{engine.memory_mib():.1f}"]


def with_hash(command: str, mib: int) -> list[str]:
    with Engine(command, {"Hash": 1}) as engine:
        setting = engine.time_of(f"setoption name Hash value {mib}")
        figures = search_figures(engine, 1000)
        return [str(mib), milliseconds(setting), milliseconds(engine.time_of("ucinewgame")),
                *figures]


def with_search_time(command: str, time_ms: int) -> list[str]:
    with Engine(command) as engine:
        return [str(time_ms), *search_figures(engine, time_ms)]


def with_game_length(command: str, plies: int) -> list[str]:
    *moves, last = islice(cycle(KNIGHTS_OUT_AND_BACK), plies)
    game = "position startpos moves " + " ".join(moves)
    with Engine(command) as engine:
        times = [engine.time_of(game), engine.time_of(f"{game} {last}"),
                 engine.search("depth 1")[-1].seconds]
        return [str(plies), *map(milliseconds, times), f"{engine.memory_mib():.1f}"]


def print_growth(command: str) -> None:
    searched = ["depth", "M nodes/s", "peak MiB"]
    print_table(["Hash, 1 s search", "ms to set", "ms to clear", *searched],
                [with_hash(command, mib) for mib in (16, 160, 1600)])
    print_table(["search ms", *searched],
                [with_search_time(command, time_ms) for time_ms in (100, 1000, 10000)])
    print_table(["plies", "ms to set up", "ms for one more", "ms to depth 1", "peak MiB"],
                [with_game_length(command, plies) for plies in (200, 2000, 20000)])
