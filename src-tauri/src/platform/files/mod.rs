//! The system's file dialogs, share sheet and clipboard. Each dialog blocks until it closes.
//! Every saved file is made whole, read back and compared before it takes another's place.

#[cfg(target_os = "android")]
mod android;
mod checked;
#[cfg(desktop)]
mod desktop;
mod dialog;
mod errors;
#[cfg(any(target_os = "android", test))]
mod in_place;
#[cfg(target_os = "ios")]
mod ios;
mod kinds;
mod outgoing;
#[cfg(mobile)]
mod phone;
mod sharing;

#[cfg(target_os = "android")]
pub use self::android::clipboard_text;
#[cfg(desktop)]
use self::desktop as system;
#[cfg(desktop)]
pub use self::desktop::clipboard_text;
pub use self::dialog::NewFile;
pub use self::errors::no_dialog;
#[cfg(target_os = "ios")]
pub use self::ios::clipboard_text;
pub use self::kinds::FileKind;
#[cfg(mobile)]
use self::phone as system;
pub use self::sharing::{share_file, share_file_with_text, share_text};
#[cfg(any(mobile, target_os = "macos"))]
pub use self::system::from_url;
pub use self::system::{Location, choose, choose_folder, choose_one, name, open, register, save};
