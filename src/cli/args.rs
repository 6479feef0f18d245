//! The commands and their options.

use std::{
    ffi::{OsStr, OsString},
    num::NonZero,
    path::{Path, PathBuf},
};

use clap::{Args, CommandFactory, Parser, Subcommand};

use super::terminal::Failure;
use crate::{
    design::{Extras, Mode, PlayOptions, Recipe},
    level::{Difficulty, Kind},
};

const USAGE: &str = "castle-defense [OPTIONS] [COMMAND]\n       castle-defense <LEVEL>";
const EXAMPLES: &str = "\
Examples:
  castle-defense                                  play the campaign
  castle-defense coast.ron                        play a level or a pack that you were given
  castle-defense edit my-level.ron                design a level, new or old
  castle-defense solve my-level.ron               show the best placement
  castle-defense simulate my-level.ron --at 2,4,7
  castle-defense simulate my-level.ron --at 2,4,7 --dash 3,2,6
  castle-defense hint my-level.ron --at 2,_,7 --steps 2
  castle-defense explain coast.ron --level 3      show the clues that lead to the answer
  castle-defense check levels/
  castle-defense pack levels/coast > coast.ron
  castle-defense link coast.ron --base https://example.org/game/
  castle-defense generate castle --difficulty hard --seed 7 > hard.ron
  echo 3 12 10 4 | castle-defense judge mutalisk

CASTLE_DEFENSE_HOME overrides the folder for progress, settings and your own levels.";

/// A puzzle game: put archers on a wall and stop as many monsters as can be stopped.
#[derive(Parser)]
#[command(name = "castle-defense", version, override_usage = USAGE, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print the result as one JSON object (solve, simulate, hint, explain and check)
    #[arg(long, global = true)]
    pub json: bool,
    /// Go on solving a level with dashes past the limit on positions, whatever time and memory that takes
    #[arg(long, global = true)]
    pub no_limit: bool,
}

impl Cli {
    /// If the first argument is a level and not a command, `play` is assumed. Any other unknown word there is reported
    /// as a mistyped command.
    pub fn read() -> Self {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        if args.get(1).is_some_and(|word| Self::command().find_subcommand(word).is_none() && looks_like_a_level(word)) {
            args.insert(1, "play".into());
        }
        Self::parse_from(args)
    }
}

fn looks_like_a_level(word: &OsStr) -> bool {
    let (path, text) = (Path::new(word), word.to_string_lossy());
    // `find_subcommand` does not find `help`, because Clap adds that command only while it parses.
    text != "help" && (path.exists() || text == "-" || !text.starts_with('-') && text.contains(['.', '/', '\\', '#']))
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the game, or a level, a pack or a folder, which reloads whenever its file changes
    Play {
        /// A file, a folder, a link, or - for standard input
        level: Option<PathBuf>,
    },
    /// Open the level editor
    Edit {
        /// A level file, which need not exist yet, or - for standard input
        level: Option<PathBuf>,
        /// Which level of a pack or a folder to edit
        #[arg(long = "level", value_name = "N", requires = "level")]
        number: Option<NonZero<usize>>,
    },
    /// Find the optimum of a level
    Solve {
        #[command(flatten)]
        level: OneLevel,
        /// Castle: list every optimal placement
        #[arg(long)]
        all: bool,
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
    /// List the clues of a castle level, and the placements that they leave
    Explain(OneLevel),
    /// Report errors and design figures for levels, packs, or folders of them
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print a folder of levels as one pack
    Pack {
        folder: PathBuf,
        /// The pack's name, in place of the folder's
        #[arg(long)]
        name: Option<String>,
        #[arg(long)]
        author: Option<String>,
    },
    /// Print a link that holds a level or a pack
    Link {
        /// A file, a folder, or - for standard input
        level: PathBuf,
        /// The address of the game's web page; without it, the link is one to paste into the game
        #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
        base: String,
    },
    /// Print a new level; the same seed always gives the same one
    Generate(Wishes),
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

/// The options of `generate`.
#[derive(Args)]
pub struct Wishes {
    kind: Kind,
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Keep to three alike archers, plain monsters and a whole wall
    #[arg(long, conflicts_with_all = ["sheep", "kegs", "tunnel"])]
    classic: bool,
    /// Make a castle level with dashes
    #[arg(long)]
    dashes: bool,
    /// Make a castle level that can be reasoned out from its clues
    #[arg(long, conflicts_with = "dashes")]
    deducible: bool,
    /// Put sheep in a castle level
    #[arg(long)]
    sheep: bool,
    /// Put kegs in a castle level
    #[arg(long)]
    kegs: bool,
    /// Make a Mutalisk level in a tunnel
    #[arg(long)]
    tunnel: bool,
}

impl Wishes {
    pub fn recipe(&self) -> Result<Recipe, Failure> {
        let Self { kind, difficulty, seed, classic, dashes, deducible, sheep, kegs, tunnel } = *self;
        let mode = match kind {
            Kind::Castle if tunnel => return Err(Failure::Usage("--tunnel is for Mutalisk levels")),
            Kind::Castle if dashes => Mode::Dashes,
            Kind::Castle if deducible => Mode::Deducible,
            Kind::Castle => Mode::Castle,
            Kind::Mutalisk if dashes => return Err(Failure::Usage("--dashes is for castle levels")),
            Kind::Mutalisk if deducible => return Err(Failure::Usage("--deducible is for castle levels")),
            Kind::Mutalisk if sheep || kegs => return Err(Failure::Usage("--sheep and --kegs are for castle levels")),
            Kind::Mutalisk if tunnel => Mode::Tunnel,
            Kind::Mutalisk => Mode::Mutalisk,
        };
        Ok(Recipe { mode, difficulty, seed, classic, extras: Extras { sheep, kegs } })
    }
}

#[derive(Args)]
pub struct OneLevel {
    /// A level file, or - for standard input
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    /// Which level of a pack or a folder to take
    #[arg(long = "level", value_name = "N")]
    pub number: Option<NonZero<usize>>,
}

#[derive(Args)]
pub struct Position {
    #[command(flatten)]
    pub level: OneLevel,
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

impl Position {
    pub fn options(&self) -> Result<PlayOptions, Failure> {
        PlayOptions::new(self.at.as_deref(), &self.dash, &self.attack).map_err(Failure::Input)
    }
}
