//! The system's file dialogs, and the files chosen in them. Each dialog blocks until it closes.

#[cfg(desktop)]
mod desktop;
mod dialog;
#[cfg(mobile)]
mod phone;
mod saving;

#[cfg(desktop)]
use self::desktop as system;
pub use self::dialog::{FileKind, no_dialog};
#[cfg(mobile)]
use self::phone as system;
pub use self::saving::{NewFile, save};
#[cfg(any(mobile, target_os = "macos"))]
pub use self::system::from_url;
pub use self::system::{Location, choose, choose_one, name, open, register};
