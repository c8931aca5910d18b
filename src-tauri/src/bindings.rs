//! Generates the TypeScript for the types that cross to the page.

use ts_rs::{Config, TS};

use crate::{
    ballots, board_view, data, endgames, error, games, page, play, practice, review, settings,
    study,
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/backend/types.ts");

macro_rules! declarations {
    ($($module:ident: [$($name:ident),+]),+ $(,)?) => {
        [$($(declaration::<$module::$name>()),+),+].concat()
    };
}

fn declaration<T: TS>() -> String {
    let declared = T::decl(&Config::new().with_large_int("number"));
    let lines: Vec<&str> = declared.lines().map(str::trim_end).collect();
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), lines.join("\n"))
}

#[test]
fn the_typescript_is_up_to_date() {
    let declarations = declarations! {
        ballots: [BallotView, Results],
        board_view: [Side, Piece, PlacedPiece, MoveView, Frame, Arrow, ArrowTone],
        data: [About],
        endgames: [TablesView],
        error: [CommandError, ErrorKind],
        games: [GameRef, GameFilter, GameOrder, Score, GameRow, LibraryView, CollectionView, LevelRecord],
        games: [Progress, ImportView, ImportOutcome, FaultView],
        page: [PageEvent, MenuCommand],
        play: [GameSetup, PlayAs, Start, Giver, GameView, ComputerView, LevelView, EndingView, Reason],
        play: [RatingView, HintView, WarningView],
        practice: [TaskRequest, TaskView, Feedback, Judgement, PuzzlesView, ThemeRow],
        practice: [CourseView, LessonRow, DrillRow, LessonView, DemoStepView, LessonLink],
        practice: [MistakesView, CostlyIdea],
        review: [ReviewOf, ReviewView, Report, NoteView, Label, Summary, RetryView],
        study: [Subject, Edit, Step, StudyView, Details, Paragraph, TreeMove],
        study: [AnalysisView, LineView, ExplorerRow],
        settings: [Settings, BoardStyle, Theme, TextSize, AnimationSpeed],
    };
    let expected =
        format!("// Generated from src-tauri by `cargo xtask bindings`.\n{declarations}");
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(PATH, &expected).unwrap();
    }
    let written = std::fs::read_to_string(PATH).unwrap();
    assert!(written == expected, "ui/backend/types.ts is stale: run `cargo xtask bindings`");
}
