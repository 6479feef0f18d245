//! The commands and their options.

use std::{num::NonZero, path::PathBuf, str::FromStr};

use clap::{Args, Parser, Subcommand};

use crate::{design::Difficulty, level::Kind};

const EXAMPLES: &str = "\
Examples:
  castle-defense                                  play the campaign
  castle-defense edit my-level.ron                design a level, new or old
  castle-defense solve my-level.ron               show the best placement
  castle-defense simulate my-level.ron --at 2,4,7
  castle-defense simulate my-level.ron --at 2,4,7 --dash 3,2,6
  castle-defense hint my-level.ron --at 2,_,7 --steps 2
  castle-defense check levels/
  castle-defense generate castle --difficulty hard --seed 7 > hard.ron
  echo 3 12 10 4 | castle-defense judge mutalisk

CASTLE_DEFENSE_HOME overrides the folder for progress, settings and your own levels.";

/// A puzzle game: put archers on a wall and stop as many monsters as can be stopped.
#[derive(Parser)]
#[command(name = "castle-defense", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print the result as one JSON object (solve, simulate, hint and check)
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the game, or one level, which reloads whenever its file changes
    Play {
        /// A level file, or - for standard input
        level: Option<PathBuf>,
    },
    /// Open the level editor
    Edit {
        /// A level file, which need not exist yet, or - for standard input
        level: Option<PathBuf>,
    },
    /// Find the optimum of a level
    Solve {
        /// A level file, or - for standard input
        level: PathBuf,
    },
    /// Show a battle tick by tick, or a Mutalisk level attack by attack
    Simulate(Position),
    /// Give advice from a position, vaguest first
    Hint {
        #[command(flatten)]
        position: Position,
        /// How many steps of the advice to print
        #[arg(long, default_value = "1", value_name = "N")]
        steps: NonZero<usize>,
        /// With dashes: advise after so many ticks, and not just after the last dash
        #[arg(long, value_name = "N", requires = "at")]
        played: Option<usize>,
    },
    /// Report errors and design figures for levels, or folders of them
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print a new level; the same seed always gives the same one
    Generate {
        kind: Kind,
        #[arg(long, default_value = "medium")]
        difficulty: Difficulty,
        #[arg(long, default_value_t = 1, value_name = "N")]
        seed: u64,
        /// Keep to three alike archers, plain monsters and a whole wall
        #[arg(long)]
        classic: bool,
        /// Make a castle level with dashes
        #[arg(long)]
        dashes: bool,
    },
    /// Read judge text from standard input and print the bare answer to each case
    Judge { kind: Kind },
    /// Read judge text from standard input and print it as a level
    Import {
        kind: Kind,
        /// Which case to take, if the text holds several
        #[arg(long, value_name = "N")]
        case: Option<NonZero<usize>>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Position {
    /// A level file, or - for standard input
    pub level: PathBuf,
    /// Castle: each archer's column in roster order, such as 2,4,7; in a hint, _ is one not yet placed
    #[arg(long, value_name = "COLUMNS", allow_hyphen_values = true, conflicts_with = "attack")]
    pub at: Option<String>,
    /// Castle: a dash as TICK,FROM,TO, such as 3,2,6; repeat it for each dash
    #[arg(long, value_name = "TICK,FROM,TO", allow_hyphen_values = true, requires = "at")]
    pub dash: Vec<String>,
    /// Mutalisk: the targets of one attack in order, such as 1,3,2; repeat it for each attack
    #[arg(long, value_name = "TARGETS", allow_hyphen_values = true)]
    pub attack: Vec<String>,
}

/// Reads a list such as `2,_,7` into numbers that count from 0.
pub fn numbers(list: &str) -> Result<Vec<Option<usize>>, String> {
    let number = |word: &str| match word.trim() {
        "_" => Ok(None),
        word => NonZero::<usize>::from_str(word)
            .map(|number| Some(number.get() - 1))
            .map_err(|_| format!("{word:?} is not a number from 1 up; write a list such as 1,3,2")),
    };
    list.split(',').map(number).collect()
}
