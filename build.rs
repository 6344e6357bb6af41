//! Tells cargo of what it cannot see for itself: the embedded folders of assets, and Windows' manifest.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    // With it, Windows 11 from 24H2 on makes no console for a double-click, yet a terminal still waits for a command.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let root = env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{root}\\assets\\windows.manifest");
    }
}
