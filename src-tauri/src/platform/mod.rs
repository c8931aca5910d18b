//! What the system provides: the window, its menu, file dialogs, opened files and the log.

#[cfg(desktop)]
pub mod desktop;
pub mod files;
pub mod housekeeping;
#[cfg(target_os = "ios")]
pub mod icloud;
pub mod inbox;
pub mod language;
pub mod log;
pub mod page;
#[cfg(any(target_os = "ios", test))]
pub mod scene;
pub mod window;
