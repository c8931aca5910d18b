//! Runs commands off the main thread, so that none holds up the window or another command.

use std::sync::Arc;

use checkers_app::{CommandError, survive};
use tauri::Runtime;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Invoke;

/// Wraps Tauri's handler, which would run each command on the main thread, and leave the page
/// waiting for ever for one that panics.
pub fn off_the_main_thread<R: Runtime>(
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

#[cfg(test)]
mod tests {
    use tauri::WebviewWindowBuilder;
    use tauri::ipc::CallbackFn;
    use tauri::test::{INVOKE_KEY, get_ipc_response, mock_builder, mock_context, noop_assets};
    use tauri::webview::InvokeRequest;

    use super::*;

    #[tauri::command]
    fn faulty() {
        panic!("in a command");
    }

    #[tauri::command]
    fn sound() {}

    #[test]
    fn a_panic_is_answered_and_the_next_command_works() {
        let handler = off_the_main_thread(tauri::generate_handler![faulty, sound]);
        let app =
            mock_builder().invoke_handler(handler).build(mock_context(noop_assets())).unwrap();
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
    }
}
