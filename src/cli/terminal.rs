//! What all commands share: reading input, showing progress, printing results and failing.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Write},
    num::NonZero,
    path::Path,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::OneLevel;
use crate::{
    level::{Document, Level, LevelError, LevelOrPack, limits, link},
    solver::{Progress, castle::TooManyPositions, drive},
    store::{Folder, LevelCollection, Store, read_limited},
    words::{Phrase, printable, say},
};

/// The progress bar appears only after this time, so quick work shows no bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{}", printable(.0))]
    Input(String),
    #[error("{}", not_solved(*.0))]
    NotSolved(#[from] TooManyPositions),
    #[error("{0}")]
    Usage(&'static str),
    #[error("the result could not be written: {0}")]
    Output(#[from] io::Error),
}

pub fn not_solved(cause: TooManyPositions) -> Phrase {
    say!("error-not-solved", cause = cause.phrase())
}

/// A command's result, as text for people and as JSON for programs.
pub struct Report {
    pub text: String,
    pub json: serde_json::Value,
}

impl Report {
    /// A result that has its own format, such as a level file, and so has no JSON form.
    pub fn plain(text: String) -> Self {
        Self { text, json: serde_json::Value::Null }
    }

    pub fn titled(self, level: &Level) -> Self {
        Self { text: format!("{}\n\n{}", printable(&level.name), self.text), ..self }
    }

    pub fn print(self, as_json: bool) -> Result<(), Failure> {
        let text = match (as_json, self.json.is_null()) {
            (true, true) => return Err(Failure::Usage("only solve, simulate, hint, explain and check take --json")),
            (true, false) => format!("{}\n", self.json),
            (false, _) => self.text,
        };
        let mut output = io::stdout().lock();
        output.write_all(text.as_bytes())?;
        Ok(output.flush()?)
    }
}

/// Reads a file, standard input for `-`, or a link that is given instead of a path. Returns the name to use in error
/// messages, and the bytes.
pub fn read_input(path: &Path) -> Result<(String, Vec<u8>), LevelError> {
    let (origin, bytes) = if path == Path::new("-") {
        ("stdin".into(), read_limited(io::stdin(), limits::FILE_BYTES))
    } else if is_link(path) {
        ("link".into(), Ok(path.as_os_str().as_encoded_bytes().into()))
    } else {
        (path.to_string_lossy().into_owned(), File::open(path).and_then(|file| read_limited(file, limits::FILE_BYTES)))
    };
    let bytes = bytes.map_err(|error| LevelError::new(&origin, &error))?;
    Ok((origin, bytes))
}

pub fn is_link(path: &Path) -> bool {
    let text = path.to_string_lossy();
    (link::is_in(&text) || text.contains("://")) && !path.exists()
}

pub fn read_level_or_pack(path: &Path) -> Result<LevelOrPack, LevelError> {
    let (origin, bytes) = read_input(path)?;
    LevelOrPack::read(&origin, &bytes)
}

pub fn read_folder(path: &Path) -> Result<LevelCollection, LevelError> {
    let store = Store::new(Folder(".".into()));
    store.read_collection(&store.locate(path))
}

pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "warning: {message}");
}

/// Reads a single level. With a `number`, reads that level of a pack or of a folder.
pub fn read_document(path: &Path, number: Option<NonZero<usize>>) -> Result<Document, LevelError> {
    let Some(number) = number else {
        let (origin, bytes) = read_input(path)?;
        return Document::read(&origin, bytes);
    };
    let contents =
        if path.is_dir() { LevelOrPack::Pack(read_folder(path)?.to_pack()) } else { read_level_or_pack(path)? };
    let levels = match contents {
        LevelOrPack::Level(document) => vec![Ok(document)],
        LevelOrPack::Pack(pack) => pack.levels,
    };
    let missing = say!("error-no-such-level", number = number.get(), count = levels.len());
    let origin = if is_link(path) { "link".into() } else { path.to_string_lossy() };
    levels.into_iter().nth(number.get() - 1).ok_or_else(|| LevelError::new(&origin, missing))?.map_err(|bad| bad.error)
}

pub fn read_level(level: &OneLevel) -> Result<Level, LevelError> {
    read_document(&level.path, level.number).map(Document::into_level)
}

/// Runs `work` until it finishes. The bar is drawn on standard error, and only if standard error is a terminal.
pub fn with_progress_bar<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    const STEPS: f32 = 1000.0;
    let new_bar = || {
        let style = ProgressStyle::with_template("Solving {wide_bar} {percent:>3}%").expect("the template is valid");
        ProgressBar::new(STEPS as u64).with_style(style)
    };
    let (progress, start, mut bar) = (Progress::default(), Instant::now(), None);
    let result = drive(work(&progress), || {
        if start.elapsed() > PROGRESS_BAR_DELAY {
            bar.get_or_insert_with(new_bar).set_position((progress.fraction() * STEPS) as u64);
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
}
