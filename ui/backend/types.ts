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
