//! The `castle-defense` binary: a command line on the desktop, and just the game in a browser.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    castle_defense::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), &'static str> {
    use castle_defense::{game, store::Store};
    game::run(Store::usual(), game::start_from_page())
}
