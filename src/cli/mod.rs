//! The command line.

mod args;
mod castle;
mod check;
mod draw;
mod mutalisk;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, Parser};

use self::{
    args::{Cli, Command},
    terminal::{Failure, Report, read_input, read_level, with_progress_bar},
};
use crate::{
    design::{Recipe, generate},
    level::{Kind, Level, Puzzle, judge},
    mutalisk::Health,
    solver,
};

pub fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    match run(command.unwrap_or(Command::Play { level: None }), json) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has read all that they wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn run(command: Command, json: bool) -> Result<(), Failure> {
    let report = match command {
        #[cfg(feature = "window")]
        Command::Play { level } => return window::play(level),
        #[cfg(feature = "window")]
        Command::Edit { level } => return window::edit(level),
        #[cfg(not(feature = "window"))]
        Command::Play { .. } | Command::Edit { .. } => {
            return Err(Failure::Input("this build has no window; build with the default features to play".into()));
        }
        Command::Check { paths } => return check::check(&paths, json),
        Command::Solve { level } => {
            let level = read_level(&level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => castle::solve(castle),
                Puzzle::Mutalisk(targets) => mutalisk::solve(targets),
            };
            report.titled(&level)
        }
        Command::Simulate(position) => {
            let level = read_level(&position.level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => castle::simulate(castle, &position)?,
                Puzzle::Mutalisk(targets) => mutalisk::simulate(targets, &position)?,
            };
            report.titled(&level)
        }
        Command::Hint { position, steps } => {
            let level = read_level(&position.level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => castle::hint(castle, &position, steps.get())?,
                Puzzle::Mutalisk(targets) => mutalisk::hint(targets, &position, steps.get())?,
            };
            report.titled(&level)
        }
        Command::Generate { kind, difficulty, seed, classic } => Report::plain(
            with_progress_bar(async |_| generate(Recipe { kind, difficulty, seed, classic }).await).to_ron(),
        ),
        Command::Judge { kind } => Report::plain(format!("{}\n", optimum(&read_judge_text(kind)?.puzzle))),
        Command::Import { kind } => Report::plain(read_judge_text(kind)?.to_ron()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "castle-defense", &mut script);
            Report::plain(String::from_utf8_lossy(&script).into_owned())
        }
    };
    report.print(json)
}

fn read_judge_text(kind: Kind) -> Result<Level, Failure> {
    let (origin, bytes) = read_input(Path::new("-"))?;
    Ok(judge::read(kind, &origin, &bytes)?)
}

fn optimum(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Castle(castle) => {
            with_progress_bar(async |progress| solver::castle::solve(castle, progress).await).best()
        }
        Puzzle::Mutalisk(targets) => solver::mutalisk::plan(&Health::new(targets)).len(),
    }
}
