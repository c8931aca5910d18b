//! Runs commands and background jobs off the main thread, so that none holds up the window or
//! another command, and a panic costs only the one job.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tauri::Runtime;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Invoke;

use crate::error::{CommandError, CommandResult, ErrorKind};
use crate::error_log;
use crate::page::Page;

/// Wraps Tauri's handler, which would run each command on the main thread, and leave the page
/// waiting for ever for one that panics.
pub fn commands<R: Runtime>(
    handler: impl Fn(Invoke<R>) -> bool + Send + Sync + 'static,
) -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    let handler = Arc::new(handler);
    move |invoke| {
        let (handler, resolver) = (handler.clone(), invoke.resolver.clone());
        spawn_blocking(move || match survive(|| handler(invoke)) {
            Ok(true) => {}
            Ok(false) => resolver.reject(CommandError::input("there is no such command")),
            Err(error) => resolver.reject(error),
        });
        true
    }
}

/// Starts a job that outlasts its command.
pub fn spawn(page: &Page, job: impl FnOnce() + Send + 'static) {
    let page = page.clone();
    spawn_blocking(move || {
        if let Err(error) = survive(job) {
            page.tell(format!("Something went wrong: {}", error.message));
        }
    });
}

fn survive<T>(job: impl FnOnce() -> T) -> CommandResult<T> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|_| {
        let file = error_log::FILE_NAME;
        let message = format!("the app met a fault of its own. The details are in {file}.");
        CommandError::new(ErrorKind::Internal, message)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use serde_json::Value;
    use tauri::ipc::{CallbackFn, Channel};
    use tauri::test::{INVOKE_KEY, get_ipc_response, mock_builder, mock_context, noop_assets};
    use tauri::webview::InvokeRequest;
    use tauri::{Manager, WebviewWindowBuilder};

    use super::*;
    use crate::error_log::ErrorLog;

    #[tauri::command]
    fn faulty() {
        panic!("in a command");
    }

    #[tauri::command]
    fn sound() {}

    #[test]
    fn a_panic_is_shown_and_logged_and_the_next_command_works() {
        let folder = tempfile::tempdir().unwrap();
        ErrorLog::new(folder.path()).record_panics();
        let builder = mock_builder().manage(Page::default());
        let builder = builder.invoke_handler(commands(tauri::generate_handler![faulty, sound]));
        let app = builder.build(mock_context(noop_assets())).unwrap();
        let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
        let call = |command: &str| {
            let request = InvokeRequest {
                cmd: command.to_owned(),
                callback: CallbackFn(0),
                error: CallbackFn(1),
                url: window.url().unwrap(),
                body: Default::default(),
                headers: Default::default(),
                invoke_key: INVOKE_KEY.to_owned(),
            };
            get_ipc_response(&window, request)
        };
        assert_eq!(call("faulty").unwrap_err()["kind"], "internal");
        assert_eq!(call("unknown").unwrap_err()["kind"], "input");
        assert!(call("sound").is_ok());

        let (sender, events) = channel();
        let forward = Channel::new(move |body| {
            sender.send(body.deserialize::<Value>().unwrap()).unwrap();
            Ok(())
        });
        crate::page::listen(app.state(), forward);
        spawn(&app.state(), || panic!("in a job"));
        assert!(events.recv().unwrap()["text"].as_str().unwrap().contains("errors.log"));

        let log = std::fs::read_to_string(folder.path().join("errors.log")).unwrap();
        assert!(["in a command", "in a job", "jobs.rs"].iter().all(|part| log.contains(part)));
    }
}
