// The shapes that pass between the page and its backend. Players are 0 (white), 1 (red) and
// 2 (black), piece types run from 0 (pawn) to 5 (king), and -1 stands for no cell, piece or player.

interface Piece {
  cell: number;
  type: number;
  colour: number;
  /** Who moves it; -1 if it is frozen. */
  commander: number;
  promoted: boolean;
  /** Its player loses the game with it. */
  vital?: boolean;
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
  /** What it captures. */
  victim: Piece | null;
  /** All that its capture blows up, the capturer included. */
  blast: Piece[];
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
  /** For each player, the attacks on their vital pieces. */
  checks: { from: number; to: number }[][];
  mustCapture: boolean;
  legal: Move[];
  /** The last three moves, oldest first. */
  recent: Move[];
  ending: Ending | null;
  /** Whether a checkmate was one before the last move too; null if that cannot be told. */
  mateStood: boolean | null;
  /** Each player's points if they agreed to a draw now. */
  drawPoints: number[];
}

interface Ending {
  reason: string;
  points: number[];
}

interface Rules {
  variant: string;
  chess960: boolean;
}

interface Start extends Rules {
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
  saved: import("./storage/memory.js").Saved | null;
  /** What version 1.0.0 saved, by the name of the file. */
  oldStates: Record<string, import("./storage/old-states.js").OldState>;
  /** Where games are kept, unless that is in the browser. */
  folder: string | null;
  /** Something is wrong with the place where the state is saved. */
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
  /** Given for analysis, which takes the three players for equals. */
  lines?: number;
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
  nodes: number;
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

/** What host.js exports. The routes are those of server/routes.c and server/chess_routes.c. */
interface Host {
  call(route: string, fields: object, file?: Blob): Promise<any>;
  search(request: SearchRequest, onReport?: (report: SearchReport) => void): Search;
}

/** Replies that leave the last mover with 0 points before their next turn. */
interface Threat<Reply = Move> {
  /** Neither opponent can do it without the other. */
  joint: boolean;
  line: Reply[];
}

type Tags = Record<string, string>;

/** A game of an opened text, or one of its FEN3 lines. */
interface RecordSummary {
  tags?: Tags;
  plies?: number;
  /** Why the game cannot be read. */
  error?: string;
}

interface GameFile {
  name: string;
  /** The version that was last read or written here. */
  stamp?: string;
}

interface KeptGame extends RecordSummary, GameFile {
  /** In milliseconds since 1970. */
  modified: number;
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
  /** The effort behind it. */
  nodes: number;
  /** The move to play from here, in SAN. */
  best?: string;
  /** The type of a piece that the move to here loses. */
  drops?: number;
  threat?: Threat<string>;
}

interface Arrow {
  move: Move;
  kind: "best" | "other" | "reply" | "better";
}
