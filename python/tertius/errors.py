"""What the package raises. A call that refuses its arguments has changed nothing."""


class InvalidVariantError(ValueError):
    """No such rule set or Chess960 position, or a rule set that has no Chess960."""


class InvalidFenError(ValueError):
    """Text that is no FEN3, or a position that the rule set does not allow."""


class InvalidMoveError(ValueError):
    """Text or squares that are no move on any board."""


class IllegalMoveError(ValueError):
    """A move that cannot be played here."""


class AmbiguousMoveError(ValueError):
    """SAN that fits more than one legal move."""


class IllegalActionError(IllegalMoveError):
    """An action outside the mask."""


class ShapeError(ValueError):
    """An array of the wrong shape or type."""


class LimitError(ValueError):
    """Past a stated limit of the library, such as the plies in a game."""


class RecordError(ValueError):
    """A game that cannot be read or written."""

    line: int | None = None
    """Where the fault was read, from 1, counted from where reading began."""


class NetworkError(ValueError):
    """A network file that is damaged or made for other inputs, or weights that no file can hold."""


class SampleError(ValueError):
    """A file or an array that does not hold the trainer's samples."""


class EngineError(RuntimeError):
    """An engine has refused something, or broken the protocol."""


class EngineTerminatedError(EngineError):
    """The engine has died, or has been closed."""


class EngineTimeoutError(EngineTerminatedError, TimeoutError):
    """The engine did not answer in time, and has been ended."""
