//! The `castle-defense` binary: a command line on the desktop, and just the game in a browser.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    castle_defense::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    castle_defense::game::run_in_browser();
}
