//! The share sheet and the clipboard of UIKit.

#![allow(unsafe_code, reason = "calls to Objective-C")]

use std::io;
use std::sync::mpsc::channel;

use checkers_words::phrase;
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIPasteboard, UIPopoverArrowDirection, UIViewController,
};
use tauri::{Manager, Runtime, Window};

use super::dialog::Shared;
use super::errors::fault;

pub fn show_share_sheet<R: Runtime>(window: &Window<R>, shared: Shared) -> io::Result<()> {
    let page = window.get_webview_window(window.label()).ok_or(io::ErrorKind::NotFound)?;
    let (sender, answer) = channel();
    let asked = page.with_webview(move |page| {
        // SAFETY: This runs on the main thread, and Tauri gives the window's live view controller.
        let parent = unsafe { page.view_controller().cast::<UIViewController>().as_ref() };
        let _ = sender.send(parent.and_then(|parent| present(parent, shared)));
    });
    asked.map_err(io::Error::other)?;
    answer.recv().ok().flatten().ok_or_else(|| fault(phrase!("dialogs-window-not-ready")))
}

pub fn clipboard_text<R: Runtime>(_: &Window<R>) -> Option<String> {
    // SAFETY: The general pasteboard may be read from any thread.
    unsafe { UIPasteboard::generalPasteboard().string() }.map(|text| text.to_string())
}

fn present(parent: &UIViewController, shared: Shared) -> Option<()> {
    let mut items: Vec<Retained<AnyObject>> = Vec::new();
    items.extend(shared.text.map(|text| NSString::from_str(&text).into()));
    if let Some(path) = shared.file {
        items.push(NSURL::from_file_path(path)?.into());
    }
    // SAFETY: A file's address and a string are both items that the sheet takes.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(
            UIActivityViewController::alloc(parent.mtm()),
            &NSArray::from_retained_slice(&items),
            None,
        )
    };
    // An iPad shows it as a popover, and ends the app if that has no place. With no arrow, it is
    // in the middle of its place.
    if let Some(popover) = sheet.popoverPresentationController() {
        let view = parent.view()?;
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    parent.presentViewController_animated_completion(&sheet, true, None);
    Some(())
}
