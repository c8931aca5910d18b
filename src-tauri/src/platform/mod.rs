//! What the system provides: the window, its menu, file dialogs, opened files and the log.

#[cfg(desktop)]
pub mod desktop;
pub mod files;
pub mod inbox;
pub mod log;
pub mod page;
pub mod window;
