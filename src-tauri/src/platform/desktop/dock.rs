//! A Mac's Dock, and logging out, quit an app without closing its window or choosing its menu's
//! Quit. AppKit asks the application's delegate first, and Tauri's has no answer to that.

#![allow(unsafe_code, reason = "calls to Objective-C")]

use std::sync::OnceLock;

use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, ffi, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply};
use tauri::AppHandle;

use crate::platform::window::may_close;

type ShouldTerminate =
    extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> NSApplicationTerminateReply;

static SHELL: OnceLock<AppHandle> = OnceLock::new();

pub fn guard_quitting(shell: &AppHandle) {
    SHELL.get_or_init(|| shell.clone());
    let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
    let Some(delegate) = application.and_then(|application| application.delegate()) else {
        return;
    };
    let class = std::ptr::from_ref(AsRef::<AnyObject>::as_ref(&*delegate).class()).cast_mut();
    // SAFETY: The function has the signature that AppKit gives this selector, which the encoding
    // spells: an unsigned result, the receiver, the selector and one object.
    let added = unsafe {
        let method = std::mem::transmute::<ShouldTerminate, Imp>(should_terminate);
        ffi::class_addMethod(class, sel!(applicationShouldTerminate:), method, c"Q@:@".as_ptr())
    };
    if !added.as_bool() {
        log::warn!("quitting from the Dock will not ask about unsaved work");
    }
}

extern "C-unwind" fn should_terminate(
    _delegate: *mut AnyObject,
    _selector: Sel,
    _application: *mut AnyObject,
) -> NSApplicationTerminateReply {
    if SHELL.get().is_none_or(may_close) {
        NSApplicationTerminateReply::TerminateNow
    } else {
        NSApplicationTerminateReply::TerminateCancel
    }
}
