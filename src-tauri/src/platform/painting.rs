//! How WebKitGTK paints the window.

use std::env;
use std::path::Path;

const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
const AUTOMATION: &str = "TAURI_WEBVIEW_AUTOMATION";
/// Where Linux puts a graphics processor: most drivers, NVIDIA's own, and WSL's.
const GPU_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// With no graphics processor, as in many virtual machines, WebKitGTK emulates one and compiles a
/// shader for each kind of paint. Painting directly starts twice as fast and drags more smoothly.
///
/// It must be the first thing that `main` does.
pub fn skip_emulated_gpu() {
    let has_gpu = GPU_DEVICES.iter().any(|device| Path::new(device).exists());
    // Without compositing, WebDriver waits for ever for a screenshot.
    let is_left_alone = [NO_COMPOSITING, AUTOMATION].iter().any(|name| env::var_os(name).is_some());
    if cfg!(target_os = "linux") && !has_gpu && !is_left_alone {
        #[allow(unsafe_code)]
        // SAFETY: this calls C's `setenv`, which races with other threads, and there are none yet.
        unsafe {
            env::set_var(NO_COMPOSITING, "1");
        }
    }
}
