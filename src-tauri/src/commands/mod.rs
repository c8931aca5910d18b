//! One thin function for each call from the page. `cargo xtask bindings` writes the page's side.

mod backups;
#[cfg(test)]
mod bindings;
mod club;
mod data;
mod dispatch;
mod friends;
mod games;
mod jobs;
mod list;
mod openings;
mod play;
mod players;
mod practice;
mod review;
mod sharing;
mod shell;
mod solving;
mod study;

use serde::Serialize;
use tauri::ipc::Channel;

pub use self::jobs::Jobs;
pub use self::list::handler;

/// Reports on a channel. A job is worth finishing even if the page that asked for it has gone.
fn through<T: Serialize>(channel: Channel<T>) -> impl Fn(T) {
    move |report| _ = channel.send(report)
}
