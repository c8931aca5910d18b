//! The language of what the system shows for us: the menu, dialogs and the names of files.

use checkers_app::App;
use checkers_words::Language;
use tauri::{Manager, Runtime};

/// `MainActivity.kt` sets it. Android lets each app have a language, which `sys_locale` cannot see.
const ANDROIDS_CHOICE: &str = "CHECKERS_ANDROID_LANGUAGES";

/// The open player's.
pub fn spoken<R: Runtime>(shell: &impl Manager<R>) -> Language {
    shell.state::<App>().player().preferences.language()
}

/// As tags, the most wanted first.
pub fn of_the_system() -> Vec<String> {
    match std::env::var(ANDROIDS_CHOICE) {
        Ok(tags) if cfg!(target_os = "android") => tags.split(',').map(str::to_owned).collect(),
        _ => sys_locale::get_locales().collect(),
    }
}
