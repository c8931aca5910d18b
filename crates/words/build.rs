//! Cargo notices a change to an embedded file, but not a new one.

fn main() {
    let is_phone =
        std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android" || os == "ios");
    let is_embedded = is_phone || std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if is_embedded { "../../locales" } else { "build.rs" });
}
