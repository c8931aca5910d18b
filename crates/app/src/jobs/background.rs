//! A failure, even a panic, costs only the one job, and is always heard of.

use std::panic::{AssertUnwindSafe, catch_unwind};

use checkers_words::{Phrase, phrase};

use crate::error::{CommandError, CommandResult, ErrorKind};

/// Starts a job that outlasts its command. `on_failure` hears why it failed, unless it was only
/// stopped.
pub fn spawn(
    job: impl FnOnce() -> CommandResult<()> + Send + 'static,
    on_failure: impl FnOnce(Phrase) + Send + 'static,
) {
    std::thread::spawn(move || match survive(job).flatten() {
        Err(error) if error.kind != ErrorKind::Stale => {
            log::error!("a background job failed: {}", error.message);
            on_failure(error.message);
        }
        _ => {}
    });
}

/// Turns a panic into an error. The panic hook has logged it by then.
pub fn survive<T>(job: impl FnOnce() -> T) -> CommandResult<T> {
    catch_unwind(AssertUnwindSafe(job))
        .map_err(|_| CommandError::new(ErrorKind::Internal, phrase!("errors-panic")))
}

#[test]
fn every_end_but_success_and_being_stopped_is_heard_of() {
    let heard = |job: fn() -> CommandResult<()>| {
        let (sender, failures) = std::sync::mpsc::channel();
        spawn(job, move |message| sender.send(message).unwrap());
        failures.recv().ok()
    };
    assert!(heard(|| panic!("in a job")).unwrap().to_string().contains("errors.log"));
    assert_eq!(heard(|| Err(CommandError::refused("no".into()))).unwrap(), "no");
    assert_eq!([heard(|| Err(CommandError::stale())), heard(|| Ok(()))], [None, None]);
}
