// Generated from src-tauri by `cargo xtask bindings`.

export type BallotView = { number: number, moves: string, name: string | null, verdict: string, asRed: Results, asWhite: Results, };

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

export type Arrow = { path: Array<number>, tone: ArrowTone, };

export type ArrowTone = "advice" | "threat";

export type About = { version: string, dataFolder: string, };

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

export type PageEvent = { "kind": "notice", text: string, } | { "kind": "unsaved", cause: string, } | { "kind": "hovering", files: boolean, } | { "kind": "files-waiting" } | { "kind": "menu", command: MenuCommand, };

export type MenuCommand = "new-game" | "import" | "undo" | "redo" | "flip" | "play" | "learn" | "puzzles" | "games" | "study" | "settings" | "how-to-play" | "about" | "full-screen" | "quit";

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
quietMoves: number | null, ballot: number | null, opening: string | null, setup: GameSetup, rating: RatingView, };

export type ComputerView = { side: Side, level: number, };

export type LevelView = { number: number, name: string, description: string, rating: number, };

export type EndingView = { winner: Side | null, reason: Reason, };

export type Reason = "no-pieces" | "no-moves" | "resignation" | "repetition" | "forty-moves" | "agreement";

export type RatingView = {
/**
 * Nothing until a game has counted.
 */
value: number | null,
/**
 * What the game on the board did to it, if it counted.
 */
change: number | null,
/**
 * The level to try, when this game shows that the player is ready for it.
 */
nextLevel: number | null, };

export type HintView = {
/**
 * What to look for, without naming the piece.
 */
idea: string, best: MoveView,
/**
 * The position after that move, and after each that is expected to follow.
 */
line: Array<Frame>, };

export type WarningView = { text: string, arrows: Array<Arrow>, };

export type TaskRequest = { "kind": "exercise", lesson: string, index: number, } | { "kind": "classic", name: string, } | { "kind": "drill", name: string, } | { "kind": "puzzle", theme: string | null, } | { "kind": "daily", day: number, } | { "kind": "mistake" };

export type TaskView = { instruction: string, player: Side, startFen: string,
/**
 * Where the player moves next.
 */
frame: Frame, legalMoves: Array<MoveView>, feedback: Feedback | null,
/**
 * Once it is solved: what that did to a rating or a schedule, and the lesson on its idea.
 */
news: string | null, lesson: LessonLink | null, };

export type Feedback = { judgement: Judgement, text: string,
/**
 * The position after the player's move, and after each move that answers it.
 */
line: Array<Frame>, };

export type Judgement = "going" | "solved" | "wrong";

export type PuzzlesView = {
/**
 * Nothing until a puzzle has been tried.
 */
rating: number | null, solved: number, dailyDone: boolean, themes: Array<ThemeRow>, };

export type ThemeRow = { name: string, title: string, description: string, puzzles: number, solved: number, };

export type CourseView = {
/**
 * In teaching order.
 */
lessons: Array<LessonRow>, classics: Array<DrillRow>, endless: Array<DrillRow>, };

export type LessonRow = { name: string, title: string, stage: string, exercises: number, solved: number, };

export type DrillRow = { name: string, title: string, detail: string, done: boolean, };

export type LessonView = { title: string, text: string,
/**
 * The side that the demonstration is seen from.
 */
player: Side, demo: Array<DemoStepView>, exercises: number, solved: number, next: LessonLink | null, };

export type DemoStepView = { frame: Frame, text: string, arrows: Array<Arrow>, };

export type LessonLink = { name: string, title: string, };

export type MistakesView = { due: number, waiting: number, learnt: number,
/**
 * By the winning chances that they cost, the most first.
 */
costliest: Array<CostlyIdea>, };

export type CostlyIdea = { title: string, blunders: number, lesson: LessonLink | null, };

/**
 * The screen whose game is reviewed.
 */
export type ReviewOf = "play" | "study";

export type ReviewView = { frames: Array<Frame>, red: string, white: string,
/**
 * The side that the player had, in a game against the computer.
 */
player: Side | null, };

export type Report = { "note": NoteView } | { "summary": Summary };

export type NoteView = { ply: number, label: Label, lesson: LessonLink | null, text: string,
/**
 * Red's, from 0 to 1.
 */
chancesBefore: number, chancesAfter: number, arrows: Array<Arrow>,
/**
 * For an inaccuracy or worse: what follows the move, the better line, and the other moves.
 */
refutation: Array<Frame>, better: Array<Frame>, legalMoves: Array<MoveView>, };

export type Label = "book" | "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Summary = {
/**
 * Accuracy, from 0 to 100.
 */
red: number | null, white: number | null, turningPoints: Array<number>, };

export type RetryView = { isGoodEnough: boolean, text: string,
/**
 * The move tried, then its refutation if it has one.
 */
line: Array<Frame>, };

/**
 * What to put on the board.
 */
export type Subject = "blank" | { "position": string } | { "ballot": number } | { "game": GameRef } | "live";

export type Edit = { "go": number } | { "step": Step } | { "play": string } | { "comment": string } | "promote" | "delete";

export type Step = "first" | "previous" | "next" | "last";

export type StudyView = { title: string, subtitle: string, details: Details,
/**
 * The side that the player had, in a game of their own.
 */
player: Side | null, unsaved: boolean,
/**
 * The comment on the whole game.
 */
introduction: string, paragraphs: Array<Paragraph>, node: number, parent: number | null, atEnd: boolean, inVariation: boolean, comment: string, frame: Frame, fen: string, legalMoves: Array<MoveView>, opening: string | null, };

/**
 * The tags that the player can edit.
 */
export type Details = { event: string, red: string, white: string, };

/**
 * A run of moves that no variation interrupts.
 */
export type Paragraph = {
/**
 * 0 for the main line.
 */
depth: number, moves: Array<TreeMove>, };

export type TreeMove = { node: number, number: string | null, text: string, comment: string, };

export type AnalysisView = { depth: number,
/**
 * Whether the lines are the tables' verdicts on every move.
 */
fromTables: boolean,
/**
 * Red's expected share of the point.
 */
redShare: number, lines: Array<LineView>, };

export type LineView = { score: string, first: MoveView, moves: Array<string>, };

export type ExplorerRow = { notation: string, inBook: boolean, games: number, redWins: number, draws: number, whiteWins: number, };

export type Settings = { board: BoardStyle, theme: Theme, squareNumbers: boolean, textSize: TextSize, sound: boolean, animation: AnimationSpeed, coachMode: boolean,
/**
 * Until then, Play points to How to play.
 */
hasReadHelp: boolean, };

export type BoardStyle = "tournament" | "walnut" | "high-contrast";

export type Theme = "system" | "light" | "dark";

export type TextSize = "normal" | "large" | "larger" | "largest";

export type AnimationSpeed = "off" | "fast" | "normal" | "slow";
