// The shapes that pass between the page and its backend. Players are 0 (white), 1 (red) and
// 2 (black), piece types run from 0 (pawn) to 5 (king), and -1 stands for no cell, piece or player.

interface Piece {
  cell: number;
  type: number;
  colour: number;
  /** Who moves it; -1 if it is frozen. */
  commander: number;
  promoted: boolean;
}

interface Move {
  /** As in the protocol, such as "e2e4". */
  move: string;
  san: string;
  by: number;
  from: number;
  to: number;
  piece: number;
  promotion: number;
  captured: number;
  rebirth: number;
  rookFrom: number;
  rookTo: number;
}

/** All that the page knows about a position. */
interface View {
  fen: string;
  turn: number;
  pieces: Piece[];
  /** By player, then by piece type. */
  hands: number[][];
  out: boolean[];
  /** For each player, the cells of the pieces that attack their king. */
  checkers: number[][];
  legal: Move[];
  /** The last three moves, oldest first. */
  recent: Move[];
  ending: Ending | null;
  /** Each player's points if they agreed to a draw now. */
  drawPoints: number[];
}

interface Ending {
  reason: string;
  points: number[];
}

interface Start {
  variant: string;
  chess960: boolean;
  fen: string;
}

interface Line extends Start {
  moves: string[];
}

interface EngineInfo {
  name: string;
  variants: string[];
  chess960: boolean;
  levels: { min: number; max: number } | null;
  styles: string[];
  maxLines: number;
  showsPoints: boolean;
}

interface Greeting {
  cells: string[];
  variants: { name: string; chess960: boolean }[];
  engines: EngineInfo[];
  saved: unknown;
  /** Something is wrong with the place where games are saved. */
  warning: string | null;
  /** The file named on the command line has not been shown yet. */
  opened: RecordSummary[] | null;
}

interface SearchRequest extends Line {
  /** Each slot has an engine process of its own, and runs one search at a time. */
  slot: number;
  engine: number;
  level?: number;
  style?: string;
  lines?: number;
  /** Search this move alone. */
  only?: string;
  /** The words and numbers of `go`. With none the search is endless. */
  limits: Record<string, number>;
}

interface SearchLine {
  depth: number;
  /** For the player to move; one of `cp` and `mate` is set. */
  cp?: number;
  mate?: number;
  points?: number[];
  pv: Move[];
}

interface SearchReport {
  lines: SearchLine[];
  nps: number;
  timeMs: number;
  best: string | null;
}

interface Search {
  /** Gives null once the search is cancelled, and rejects if the engine fails. */
  result: Promise<SearchReport | null>;
  /** Asks for the best move so far. */
  hurry(): void;
  cancel(): void;
}

type Tags = Record<string, string>;

/** A game of an opened text, or one of its FEN3 lines. */
interface RecordSummary {
  tags?: Tags;
  plies?: number;
  /** Why the game cannot be read. */
  error?: string;
}

/** What a record says about a move, or about the start position. */
interface Notes {
  comment?: string;
  /** Stands before the move. */
  startingComment?: string;
  /** PGN's numeric annotation glyphs. */
  nags?: number[];
}

interface RecordedMove extends Notes {
  /** The index of the move before; -1 for the start position. */
  parent: number;
  move: string;
  san: string;
  by: number;
}

interface GameRecord extends Start, Notes {
  tags: Tags;
  /** In the order of the text: each move, then the variations that replace it, then its line. */
  moves: RecordedMove[];
  ending: Ending | null;
}

interface Seat {
  /** An engine's name, or null for a person. */
  engine: string | null;
  level?: number;
  style?: string;
}

interface TimeControl {
  baseMs: number;
  incrementMs: number;
}

/** An engine's verdict on a position of the game. */
interface Review {
  points: number[];
  /** The expected points that the move played from here gave away. */
  loss: number;
  best: string;
}

interface Arrow {
  move: Move;
  kind: "best" | "other" | "reply";
}
