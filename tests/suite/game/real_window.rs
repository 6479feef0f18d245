//! The real binary in a real window, on a virtual display. `scripts/test` installs what it needs.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use castle_defense::{
    level::campaign,
    store::{Achievements, Folder, Kept, Store},
};
use tempfile::tempdir;

/// Ends its process even when the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A virtual screen, and its name for `DISPLAY`.
fn display() -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(server.spawn().expect("Xvfb is missing; scripts/test installs it"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

fn game(display: &str, home: &std::path::Path) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_castle-defense"));
    game.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
    game.env("CASTLE_DEFENSE_HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::piped());
    game
}

#[test]
fn the_first_level_is_won_by_real_keys_and_survives_a_kill() {
    let ((_server, display), home) = (display(), tempdir().unwrap());
    let mut game = Running(game(&display, home.path()).spawn().unwrap());
    let xdotool = |arguments: &str| {
        let status = Command::new("timeout")
            .args(["120", "xdotool"])
            .args(arguments.split(' '))
            .env("DISPLAY", &display)
            .status();
        assert!(status.unwrap().success(), "xdotool {arguments}");
    };
    xdotool(&format!("search --sync --onlyvisible --pid {} --name Castle windowfocus --sync", game.0.id()));
    let store = Store::new(Folder(home.path().into()));
    let is_won = || Kept::<Achievements>::open(&store).0.get().of(&campaign()[0].levels[0].puzzle).solution().is_some();
    // Keys that come before the first frame are lost, so each try starts by going back to the title.
    let won = (0..20).any(|_| {
        xdotool("key --delay 100 Escape Escape Escape c Return Right Right Return Right Right Return space Return");
        (0..50).any(|_| {
            thread::sleep(Duration::from_millis(100));
            is_won()
        })
    });
    let mut output = game.0.stderr.take().unwrap();
    drop(game);
    let mut log = String::new();
    output.read_to_string(&mut log).unwrap();
    assert!(won && is_won(), "{log}");
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
}

#[test]
fn no_graphics_driver_is_one_plain_sentence() {
    let ((_server, display), home) = (display(), tempdir().unwrap());
    let mut game = game(&display, home.path());
    let output = game
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "none.json")
        .env("VK_DRIVER_FILES", "none.json")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && errors.contains("graphics driver") && errors.lines().count() == 1,
        "{errors}"
    );
}
