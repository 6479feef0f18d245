//! The command line.

mod args;
mod castle;
mod check;
mod draw;
mod english;
mod explain;
mod mutalisk;
mod optima;
mod sharing;
mod simulate;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::{
    io::{self, Write},
    num::NonZero,
    path::Path,
    process::ExitCode,
};

use clap::CommandFactory;

use self::{
    args::{Cli, Command},
    english::count,
    terminal::{Failure, Report, read_input, read_level, with_progress_bar},
};
use crate::{
    design::generate,
    level::{Kind, Level, Placement, Puzzle, judge},
    mutalisk::Health,
    solver::{
        self,
        castle::{Limit, solve_without_dashes},
    },
};

pub fn main() -> ExitCode {
    let Cli { command, json, no_limit } = Cli::read();
    let limit = if no_limit { Limit::NONE } else { Limit::USUAL };
    match run(command.unwrap_or(Command::Play { level: None }), json, limit) {
        Ok(()) => ExitCode::SUCCESS,
        // The program that closed the pipe has read all that it needs, so this is not an error.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn run(command: Command, json: bool, limit: Limit) -> Result<(), Failure> {
    let report = match command {
        #[cfg(feature = "window")]
        Command::Play { level } => return window::play(level),
        #[cfg(feature = "window")]
        Command::Edit { level, number } => return window::edit(level, number),
        #[cfg(not(feature = "window"))]
        Command::Play { .. } | Command::Edit { .. } => {
            return Err(Failure::Input("this build has no window; build with the default features to play".into()));
        }
        Command::Check { paths } => return check::check(&paths, json, limit),
        Command::Pack { folder, name, author } => sharing::pack(&folder, name, author)?,
        Command::Link { level, base } => sharing::link(&level, &base)?,
        Command::Solve { level, all: true } => return optima::solve_all(&read_level(&level)?, json, limit),
        Command::Solve { level, all: false } => {
            let level = read_level(&level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => castle::solve(castle, limit)?.0,
                Puzzle::Mutalisk(targets) => mutalisk::solve(targets),
            };
            report.titled(&level)
        }
        Command::Simulate(position) => {
            let level = read_level(&position.level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => simulate::battle(castle, &position, json, limit)?,
                Puzzle::Mutalisk(targets) => mutalisk::simulate(targets, &position)?,
            };
            report.titled(&level)
        }
        Command::Hint { position, steps, played } => {
            let level = read_level(&position.level)?;
            let report = match &level.puzzle {
                Puzzle::Castle(castle) => castle::hint(castle, &position, played, steps.get(), limit)?,
                Puzzle::Mutalisk(targets) => mutalisk::hint(targets, &position, steps.get())?,
            };
            report.titled(&level)
        }
        Command::Explain(level) => explain::explain(&read_level(&level)?)?,
        Command::Generate(wishes) => {
            let recipe = wishes.recipe()?;
            Report::plain(with_progress_bar(async |_| generate(recipe).await).to_ron())
        }
        Command::Judge { kind } => {
            Report::plain(read_cases(kind)?.iter().map(|case| format!("{}\n", optimum(&case.puzzle))).collect())
        }
        Command::Import { kind, case } => Report::plain(choose_case(&read_cases(kind)?, case)?.to_ron()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "castle-defense", &mut script);
            Report::plain(String::from_utf8_lossy(&script).into_owned())
        }
    };
    report.print(json)
}

fn read_cases(kind: Kind) -> Result<Vec<Level>, Failure> {
    let (origin, bytes) = read_input(Path::new("-"))?;
    Ok(judge::read(kind, &origin, &bytes)?)
}

fn choose_case(cases: &[Level], case: Option<NonZero<usize>>) -> Result<&Level, Failure> {
    let case_count = count(cases.len(), "case");
    match (case, cases) {
        (None, [only]) => Ok(only),
        (None, _) => Err(Failure::Input(format!("the text holds {case_count}; choose one with --case N"))),
        (Some(case), _) => cases
            .get(case.get() - 1)
            .ok_or_else(|| Failure::Input(format!("there is no case {case}: the text holds {case_count}"))),
    }
}

fn optimum(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Castle(castle) => {
            with_progress_bar(async |progress| solve_without_dashes(castle, &Placement::empty(castle), progress).await)
                .best()
        }
        Puzzle::Mutalisk(targets) => solver::mutalisk::par(&Health::new(targets)),
    }
}
