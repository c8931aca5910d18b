//! Keeps order for each thing that needs it. A command waits for the earlier ones that change what
//! it changes or reads, and for no others.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use Thing::{Games, Guessing, Openings, Play, Players, Practice, Review, Settings, Study};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Thing {
    Games,
    Guessing,
    Openings,
    Play,
    Players,
    Practice,
    Review,
    Settings,
    Study,
}

const EVERYTHING: &[Thing] =
    &[Games, Guessing, Openings, Play, Players, Practice, Review, Settings, Study];

struct Rule {
    commands: &'static [&'static str],
    changes: &'static [Thing],
    reads: &'static [Thing],
}

/// A command that is not here runs at once. A search that the next change should stop only reads,
/// or that change would wait for it.
const RULES: &[Rule] = &[
    Rule {
        commands: &[
            "change_level",
            "new_game",
            "play_move",
            "play_on",
            "redo",
            "rematch",
            "resign",
            "start_at_level",
            "tick_clock",
            "undo",
        ],
        changes: &[Play],
        reads: &[],
    },
    Rule { commands: &["current_game", "ladder"], changes: &[], reads: &[Play] },
    Rule { commands: &["resume_game"], changes: &[Play], reads: &[Games] },
    Rule {
        commands: &["edit_study", "keep_study_desk", "keep_study_place", "start_analysis"],
        changes: &[Study],
        reads: &[],
    },
    Rule { commands: &["current_study", "study_desk"], changes: &[], reads: &[Games, Study] },
    Rule { commands: &["open_study"], changes: &[Study], reads: &[Games, Play] },
    Rule {
        commands: &["save_study", "save_study_for_later"],
        changes: &[Games, Study],
        reads: &[Play],
    },
    Rule {
        commands: &["review_together", "start_review"],
        changes: &[Review],
        reads: &[Games, Play, Study],
    },
    Rule { commands: &["keep_review"], changes: &[Games, Study], reads: &[Play, Review] },
    Rule {
        commands: &[
            "delete_collection",
            "edit_game_details",
            "erase_games",
            "make_collection",
            "move_games",
            "rename_collection",
            "restore_games",
            "star_games",
            "undo_delete",
        ],
        changes: &[Games],
        reads: &[],
    },
    Rule {
        commands: &[
            "act_in_friend_game",
            "delete_friend_game",
            "friend_rematch",
            "start_friend_game",
        ],
        changes: &[Games],
        reads: &[Players],
    },
    Rule { commands: &["friend_game", "friend_games"], changes: &[], reads: &[Games] },
    Rule { commands: &["receive_message"], changes: EVERYTHING, reads: &[] },
    Rule { commands: &["delete_games"], changes: &[Games, Play], reads: &[] },
    Rule {
        commands: &["finish_hunt", "remove_task", "restart_task", "start_task", "task_move"],
        changes: &[Practice],
        reads: &[Openings],
    },
    Rule {
        commands: &["course", "mistake_overview", "puzzle_overview", "task_hint"],
        changes: &[],
        reads: &[Practice],
    },
    Rule { commands: &["open_problem", "problem_books"], changes: &[], reads: &[Games, Practice] },
    Rule { commands: &["add_study_line", "choose_opening"], changes: &[Openings], reads: &[Study] },
    Rule {
        commands: &["opening", "openings", "steps_left_today"],
        changes: &[],
        reads: &[Games, Openings, Practice],
    },
    Rule {
        commands: &["guess_move", "guessing_sides", "open_guessing", "restart_guessing"],
        changes: &[Guessing],
        reads: &[],
    },
    Rule { commands: &["save_settings", "settings"], changes: &[Settings], reads: &[] },
    Rule { commands: &["words"], changes: &[], reads: &[Settings] },
    Rule {
        commands: &["add_player", "bring_back_player", "edit_player", "erase_player", "players"],
        changes: &[Players],
        reads: &[],
    },
    Rule {
        commands: &["change_pin", "clear_forgotten_pin", "enter_pin", "has_pin"],
        changes: &[Settings],
        reads: &[],
    },
    Rule {
        commands: &["begin_round_robin", "delete_round_robin", "enter_result"],
        changes: &[Players],
        reads: &[Play],
    },
    Rule {
        commands: &["play_pairing", "remove_player", "switch_player"],
        changes: EVERYTHING,
        reads: &[],
    },
    Rule {
        commands: &["merge_backup", "replace_with_backup", "undo_restore"],
        changes: EVERYTHING,
        reads: &[],
    },
    Rule {
        commands: &[
            "back_up",
            "backups",
            "club",
            "progress",
            "round_robin",
            "save_paper",
            "share_backup",
        ],
        changes: &[],
        reads: EVERYTHING,
    },
];

/// Set when a command has ended.
type End = Arc<OnceLock<()>>;

/// The latest command to change each thing.
#[derive(Default)]
pub struct Turns(HashMap<Thing, End>);

/// One command's. It ends when it is dropped.
pub struct Turn {
    earlier: Vec<End>,
    end: End,
}

impl Turns {
    pub fn take(&mut self, command: &str) -> Turn {
        let mut turn = Turn { earlier: Vec::new(), end: End::default() };
        if let Some(rule) = RULES.iter().find(|rule| rule.commands.contains(&command)) {
            let things = rule.changes.iter().chain(rule.reads);
            turn.earlier = things.filter_map(|thing| self.0.get(thing).cloned()).collect();
            self.0.extend(rule.changes.iter().map(|&thing| (thing, turn.end.clone())));
        }
        turn
    }
}

impl Turn {
    pub fn wait(&self) {
        for end in &self.earlier {
            end.wait();
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        _ = self.end.set(());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_due(turn: &Turn) -> bool {
        turn.earlier.iter().all(|end| end.get().is_some())
    }

    #[test]
    fn a_command_waits_only_for_changes_to_its_own_things() {
        for (first, second, waits) in [
            ("play_move", "undo", true),
            ("play_move", "open_study", true),
            ("edit_study", "edit_study", true),
            ("task_move", "puzzle_overview", true),
            ("save_settings", "switch_player", true),
            ("switch_player", "edit_study", true),
            ("open_problem", "play_move", false),
            ("open_problem", "start_task", false),
            ("task_hint", "restart_task", false),
            ("task_move", "play_move", false),
            ("task_move", "save_settings", false),
            ("guess_move", "edit_study", false),
            ("computer_move", "undo", false),
        ] {
            let mut turns = Turns::default();
            let (earlier, later) = (turns.take(first), turns.take(second));
            assert_eq!(is_due(&later), !waits, "{second} after {first}");
            drop(earlier);
            assert!(is_due(&later), "{second} after {first}");
        }
    }

    #[test]
    fn the_rules_name_only_real_commands_and_each_once() {
        let bindings = include_str!("../../../../ui/backend/commands.ts");
        let mut named = std::collections::HashSet::new();
        for command in RULES.iter().flat_map(|rule| rule.commands) {
            assert!(bindings.contains(&format!("(\"{command}\"")), "there is no {command}");
            assert!(named.insert(command), "{command} has two rules");
        }
    }
}
