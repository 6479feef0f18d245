//! What Cargo cannot see for itself.

use std::env;

fn main() {
    // `include_dir!` and `say!` read these.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");

    // The binary is a console program, so that shells wait for it and get its exit status. The manifest tells Windows
    // to make no console for it when it is double-clicked.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rerun-if-changed=packaging/windows.manifest");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}/packaging/windows.manifest", env!("CARGO_MANIFEST_DIR"));
    }
}
