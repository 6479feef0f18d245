//! Tells Cargo about input files that it cannot detect, and embeds the Windows manifest.

use std::env;

fn main() {
    // `include_dir!` and `say!` read these folders.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");

    // The binary is a console program, so that shells wait for it and get its exit status. The manifest tells Windows
    // not to open a console when the user double-clicks the binary.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rerun-if-changed=packaging/windows.manifest");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}/packaging/windows.manifest", env!("CARGO_MANIFEST_DIR"));
    }
}
