//! Runs commands off the main thread, side by side, but in order where the order matters.

mod arrivals;
mod turns;

use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use checkers_app::{CommandError, survive};
use checkers_words::phrase;
use tauri::Runtime;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Invoke;

use self::arrivals::Stamp;
use self::turns::Turns;

/// How long a call waits for one that was sent before it, and has not come.
const PATIENCE: Duration = Duration::from_secs(1);

/// Wraps Tauri's handler, which would run each command on the main thread, and leave the page
/// waiting for ever for one that panics.
pub fn off_the_main_thread<R: Runtime>(
    handler: impl Fn(Invoke<R>) -> bool + Send + Sync + 'static,
) -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    let (handler, mut turns) = (Arc::new(handler), Turns::default());
    let start = move |invoke: Invoke<R>| match invoke.message.command() {
        // It takes no time, and has then been heard before any later job begins.
        "stop_job" => answer(&*handler, invoke),
        command => {
            let (handler, turn) = (handler.clone(), turns.take(command));
            spawn_blocking(move || {
                turn.wait();
                answer(&*handler, invoke);
            });
        }
    };
    let (sender, calls) = channel();
    std::thread::spawn(move || arrivals::sort(calls, PATIENCE, start));
    move |invoke| sender.send((Stamp::read(invoke.message.headers()), invoke)).is_ok()
}

fn answer<R: Runtime>(handler: impl Fn(Invoke<R>) -> bool, invoke: Invoke<R>) {
    let resolver = invoke.resolver.clone();
    match survive(|| handler(invoke)) {
        Ok(true) => {}
        Ok(false) => resolver.reject(CommandError::input(phrase!("dialogs-no-such-command"))),
        Err(error) => resolver.reject(error),
    }
}

#[cfg(test)]
mod tests;
