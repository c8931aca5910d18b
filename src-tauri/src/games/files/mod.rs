//! The system's file dialogs, and the files chosen in them. Each dialog blocks until it closes.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod phone;

#[cfg(desktop)]
pub use desktop::*;
#[cfg(mobile)]
pub use phone::*;
