//! The real binary in a real window, on a virtual display. `scripts/test` installs what it needs.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use castle_defense::store::{Folder, PlayerProgress, SaveFile, Store};
use tempfile::{TempDir, tempdir};

use crate::support::campaign;

const WIN_THE_FIRST_LEVEL: &str =
    "key --delay 100 Escape Escape Escape c r Return Right Right Return Right Right Return space";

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
        .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(server.spawn().expect("Xvfb is missing; scripts/test installs it"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

fn game(display: &str, home: &std::path::Path) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_castle-defense"));
    game.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG").env("TERM", "dumb");
    game.env("CASTLE_DEFENSE_HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::piped());
    game
}

/// The game in a window that has the keyboard.
struct Desk {
    game: Running,
    display: String,
    home: TempDir,
    _server: Running,
}

impl Desk {
    /// `prepare` gets the display's name and the game's command, before the game starts.
    fn new(prepare: impl FnOnce(&str, &mut Command)) -> Self {
        let ((_server, display), home) = (display(), tempdir().unwrap());
        let mut command = game(&display, home.path());
        prepare(&display, &mut command);
        let desk = Self { game: Running(command.spawn().unwrap()), display, home, _server };
        desk.xdotool(&format!(
            "search --sync --onlyvisible --pid {} --name Castle windowfocus --sync",
            desk.game.0.id()
        ));
        desk
    }

    fn xdotool(&self, arguments: &str) {
        run_on(&self.display, &format!("timeout 120 xdotool {arguments}"));
    }

    /// Keys that come before the first frame are lost, so these are given until they have worked.
    fn repeat(&self, arguments: &str, has_worked: impl Fn() -> bool) -> bool {
        (0..20).any(|_| {
            self.xdotool(arguments);
            within(Duration::from_secs(5), &has_worked)
        })
    }

    fn store(&self) -> Store {
        Store::new(Folder(self.home.path().into()))
    }
}

fn run_on(display: &str, line: &str) {
    let (program, arguments) = line.split_once(' ').unwrap();
    let status = Command::new(program).args(arguments.split(' ')).env("DISPLAY", display).status();
    assert!(status.unwrap().success(), "{line}");
}

fn within(patience: Duration, is_done: impl Fn() -> bool) -> bool {
    let step = Duration::from_millis(100);
    (0..patience.div_duration_f32(step) as usize).any(|_| {
        thread::sleep(step);
        is_done()
    })
}

#[test]
fn the_first_level_is_won_by_real_keys_and_survives_a_kill() {
    let mut desk = Desk::new(|_, _| {});
    let store = desk.store();
    let is_won =
        || SaveFile::<PlayerProgress>::open(&store).0.get().of(&campaign()[0].levels[0].puzzle).solution().is_some();
    let won = desk.repeat(WIN_THE_FIRST_LEVEL, is_won);
    let mut output = desk.game.0.stderr.take().unwrap();
    drop(desk.game);
    let mut log = String::new();
    output.read_to_string(&mut log).unwrap();
    assert!(won && is_won(), "{log}");
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
}

#[test]
fn a_battle_takes_less_than_a_gigabyte() {
    let desk = Desk::new(|_, _| {});
    let has_fought = || SaveFile::<PlayerProgress>::open(&desk.store()).0.get().puzzle_counts().tried > 0;
    assert!(desk.repeat(WIN_THE_FIRST_LEVEL, has_fought));
    // The battle is still being drawn.
    thread::sleep(Duration::from_secs(5));
    let status = fs::read_to_string(format!("/proc/{}/status", desk.game.0.id())).unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    assert!(kilobytes.parse::<u32>().unwrap() < 1_000_000, "{kilobytes} kB");
}

#[test]
fn caps_lock_is_a_ctrl_where_the_system_makes_it_one() {
    // The first makes it a Ctrl key. The second leaves it a Caps Lock key, which acts as Ctrl.
    for option in ["ctrl:nocaps", "caps:ctrl_modifier"] {
        let desk = Desk::new(|display, game| {
            run_on(display, &format!("setxkbmap us -option {option}"));
            game.arg("edit");
        });
        // X11's numbers for the places of Caps Lock and S. Saving asks for a name, which is to be "w".
        let is_saved = || !desk.store().own_collections()[0].entries.is_empty();
        assert!(
            desk.repeat("keydown 66 sleep 0.1 key 39 sleep 0.1 keyup 66 sleep 2 key w Return", is_saved),
            "{option}"
        );
    }
}

#[test]
fn the_sound_device_is_open_only_while_there_is_something_to_hear() {
    let alsa = tempfile::NamedTempFile::new().unwrap();
    fs::write(&alsa, "pcm.default { type null }").unwrap();
    let desk = Desk::new(|_, game| _ = game.env("ALSA_CONFIG_PATH", alsa.path()));
    let is_open = || {
        let mut threads = fs::read_dir(format!("/proc/{}/task", desk.game.0.id())).unwrap().flatten();
        threads.any(|thread| fs::read_to_string(thread.path().join("comm")).is_ok_and(|name| name.contains("alsa")))
    };
    assert!(!is_open());
    assert!(desk.repeat("key --delay 100 c Return", is_open));
    assert!(within(Duration::from_secs(120), || !is_open()));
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

#[test]
fn a_start_that_fails_with_no_terminal_is_shown_in_a_box() {
    let home = tempdir().unwrap();
    let (zenity, shown) = (home.path().join("zenity"), home.path().join("shown"));
    // Another program writes it. A file that this process has open for writing could be busy when it is to run.
    let write = format!(r#"printf '#!/bin/sh\necho "$@" >{}' >"$0" && chmod +x "$0""#, shown.display());
    assert!(Command::new("sh").args(["-c", &write]).arg(zenity).status().unwrap().success());
    let mut game = game("", home.path());
    game.arg("missing.ron").env("PATH", home.path());
    assert_eq!(game.output().unwrap().status.code(), Some(1));
    assert!(!shown.exists());
    assert_eq!(game.env_remove("TERM").output().unwrap().status.code(), Some(1));
    assert!(fs::read_to_string(shown).unwrap().contains("The game could not start: missing.ron"));
}

#[test]
fn with_no_file_dialog_an_export_is_saved_in_the_games_folder() {
    let desk = Desk::new(|_, game| _ = game.env("PATH", "").env("DBUS_SESSION_BUS_ADDRESS", "unix:path=none"));
    assert!(desk.repeat("key --delay 100 o e", || desk.home.path().join("outgoing").exists()));
}

#[test]
fn a_question_that_is_asked_after_a_long_sleep_waits_for_its_answer() {
    let desk = Desk::new(|_, _| {});
    let first_puzzle = &campaign()[0].levels[0].puzzle;
    let is_in_editor = || SaveFile::<PlayerProgress>::open(&desk.store()).0.get().of(first_puzzle).is_revealed();
    // The first E asks whether to show the answer, and the second E says yes.
    assert!(desk.repeat("key --delay 100 Escape Escape c sleep 7 key e sleep 1.5 key e", is_in_editor));
}
