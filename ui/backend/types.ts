// Generated from src-tauri by `cargo xtask bindings`.

export type BallotView = { number: number, moves: string, name: string | null, asRed: Results, asWhite: Results, };

export type Results = { wins: number, draws: number, losses: number, };

export type Side = "red" | "white";

export type Piece = "red-man" | "red-king" | "white-man" | "white-king";

export type PlacedPiece = { square: number, piece: Piece, };

export type MoveView = { notation: string,
/**
 * The starting square, then each landing.
 */
path: Array<number>,
/**
 * One for each jump, in order.
 */
captures: Array<PlacedPiece>,
/**
 * What a man becomes, when the move crowns it.
 */
crowned: Piece | null, };

/**
 * A position, with the move that led to it.
 */
export type Frame = { pieces: Array<PlacedPiece>, turn: Side, lastMove: MoveView | null, };

export type TablesView = {
/**
 * How much of the six-piece tables is on disk, from 0 to 1.
 */
built: number, bytes: number,
/**
 * A sentence for each file that is not believed.
 */
damage: Array<string>, };

export type CommandError = { kind: ErrorKind, message: string, };

export type ErrorKind = "stale" | "refused" | "input" | "storage" | "internal";

/**
 * Names a played, imported or saved game.
 */
export type GameRef = number;

/**
 * An empty text matches every game.
 */
export type GameFilter = { collection: number | null, words: string, player: string, event: string, from: string, until: string, result: Score | null, opening: string, fen: string, order: GameOrder, };

export type GameOrder = "listed" | "newest" | "oldest";

export type Score = "red" | "draw" | "white" | "unfinished";

export type GameRow = { game: GameRef, red: string, white: string, event: string, date: string, opening: string | null, score: Score,
/**
 * Whole moves, as they are numbered.
 */
moves: number,
/**
 * Where the game ended, or for a problem where it starts.
 */
picture: Frame,
/**
 * The player's side, in a game against the computer.
 */
player: Side | null,
/**
 * Whether it was played here and is unfinished.
 */
resumable: boolean, };

export type LibraryView = {
/**
 * The player's own games first, even when there are none.
 */
collections: Array<CollectionView>, openings: Array<string>,
/**
 * For each level that a game was finished against.
 */
record: Array<LevelRecord>, };

export type CollectionView = { id: number, name: string, games: number, };

export type LevelRecord = { level: number, wins: number, draws: number, losses: number,
/**
 * How many of the wins came with undo, a hint or a change of level.
 */
assistedWins: number, };

export type FileEvent = "hovering" | "left" | "waiting";

export type Progress = {
/**
 * From 0 to 1.
 */
share: number, games: number, };

export type ImportView = {
/**
 * The file's name, or what pasted games are called.
 */
name: string, outcome: ImportOutcome, };

export type ImportOutcome = { "kind": "read", collection: number, added: number, duplicates: number, faulty: number, ofOtherVariants: number, faults: Array<FaultView>, } | { "kind": "cancelled" } | { "kind": "failed", cause: string, };

export type FaultView = { game: number, line: number, cause: string, };

export type GameSetup = { twoPlayers: boolean, playAs: PlayAs, level: number, };

export type PlayAs = "red" | "white" | "random";

/**
 * A start other than the usual one.
 */
export type Start = { "kind": "position", fen: string, } | { "kind": "ballot", number: number | null, } | { "kind": "handicap", men: number, giver: Giver, };

export type Giver = "player" | "opponent";

export type GameView = {
/**
 * Rises with every change. A move names the revision that it was made on.
 */
revision: number,
/**
 * The start, then the position after each move.
 */
frames: Array<Frame>,
/**
 * Empty unless a person is to move.
 */
legalMoves: Array<MoveView>, computer: ComputerView | null, computerToMove: boolean, ending: EndingView | null, computerOffersDraw: boolean, canUndo: boolean, canRedo: boolean,
/**
 * Whether the position stands for the second time.
 */
repeated: boolean,
/**
 * The moves by each side that count towards the 40, once the draw is near.
 */
quietMoves: number | null, ballot: number | null, opening: string | null, setup: GameSetup,
/**
 * Why the game is not saved, if it is not.
 */
saveFailure: string | null, };

export type ComputerView = { side: Side, level: number, };

export type LevelView = { number: number, name: string, description: string, };

export type EndingView = { winner: Side | null, reason: Reason, };

export type Reason = "no-pieces" | "no-moves" | "resignation" | "repetition" | "forty-moves" | "agreement";

export type Settings = { board: BoardStyle, theme: Theme, squareNumbers: boolean, textSize: TextSize, sound: boolean, animation: AnimationSpeed, };

export type BoardStyle = "tournament" | "walnut" | "high-contrast";

export type Theme = "system" | "light" | "dark";

export type TextSize = "normal" | "large" | "larger";

export type AnimationSpeed = "off" | "fast" | "normal" | "slow";
