//! `include_dir!` and `say!` cannot tell Cargo which files they read, so this does.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
