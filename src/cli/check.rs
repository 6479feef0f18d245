//! `check`: prints the error of each invalid file, and a table of figures for the valid levels.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{
    english::count,
    terminal::{Failure, Report, is_link, not_solved, read_level_or_pack, with_progress_bar},
};
use crate::{
    design::{AnswerCheck, LevelReview, Metrics},
    level::{Document, InvalidLevel, Level, LevelError, LevelOrPack},
    solver::castle::Limit,
    store::Folder,
    words::printable,
};

struct CheckedLevel {
    path: String,
    /// The level's position in its pack, counted from 1.
    place: Option<usize>,
    level: Level,
    verdict: LevelReview,
}

impl CheckedLevel {
    fn label(&self) -> String {
        label(&self.path, self.place, &self.level)
    }
}

fn label(path: &str, place: Option<usize>, level: &Level) -> String {
    let file = if is_link(Path::new(path)) { "link" } else { path };
    printable(&place.map_or(file.into(), |place| format!("{file} #{place} {}", level.name)))
}

/// A level with its path and its position in its pack.
type FoundLevel = (String, Option<usize>, Level);

pub fn check(paths: &[PathBuf], json: bool, limit: Limit) -> Result<(), Failure> {
    let check_level = |(path, place, level): FoundLevel| {
        let verdict = with_progress_bar(async |progress| LevelReview::of(&level.puzzle, limit, progress).await);
        let verdict = verdict.map_err(|cause| LevelError::new(&label(&path, place, &level), not_solved(cause)))?;
        check_answer(&level, &verdict).map_err(|cause| LevelError::new(&label(&path, place, &level), cause))?;
        Ok(CheckedLevel { path, place, level, verdict })
    };
    let levels = paths.iter().flat_map(|path| files(path)).flat_map(levels_in);
    let (valid, errors): (Vec<CheckedLevel>, Vec<LevelError>) =
        levels.map(|found| check_level(found?)).partition_result();
    for error in &errors {
        _ = writeln!(io::stderr(), "error: {error}");
    }
    let json_errors = errors.iter().map(|error| {
        let at = error.location.as_ref();
        json!({"path": error.origin, "line": at.map(|at| at.line), "column": at.map(|at| at.column), "message": error.cause.to_string()})
    });
    let report = Report {
        text: table(&valid),
        json: json!({"levels": valid.iter().map(level_json).collect_vec(), "errors": json_errors.collect_vec()}),
    };
    let printed = report.print(json);
    match errors.len() {
        0 => printed,
        error_count => {
            let noun = if valid.iter().any(|checked| checked.place.is_some()) { "level" } else { "file" };
            Err(Failure::Input(format!("{error_count} of {} did not pass", count(error_count + valid.len(), noun))))
        }
    }
}

fn check_answer(level: &Level, review: &LevelReview) -> Result<(), String> {
    match level.answer.as_ref().map(|answer| AnswerCheck::of(answer, &level.puzzle, review)) {
        Some(AnswerCheck::Illegal(cause)) => Err(format!("its answer is not legal: {cause}")),
        Some(AnswerCheck::Short { score, par }) => Err(format!("its answer scores {score}, but par is {par}")),
        Some(AnswerCheck::NotAlone | AnswerCheck::Alone) | None => Ok(()),
    }
}

fn rating(metrics: &Metrics) -> String {
    metrics.difficulty().map_or("unrated".into(), |difficulty| difficulty.name().to_lowercase())
}

fn files(path: &Path) -> Vec<Result<PathBuf, LevelError>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let origin = path.to_string_lossy();
    let found = Folder::walk(path);
    if found.is_empty() { vec![Err(LevelError::of_empty_folder(&origin))] } else { found }
}

fn levels_in(file: Result<PathBuf, LevelError>) -> Vec<Result<FoundLevel, LevelError>> {
    match file.and_then(|path| Ok((read_level_or_pack(&path)?, path.to_string_lossy().into_owned()))) {
        Ok((LevelOrPack::Level(document), path)) => vec![Ok((path, None, document.into_level()))],
        Ok((LevelOrPack::Pack(pack), path)) => {
            let found = |(read, place): (Result<Document, InvalidLevel>, usize)| {
                Ok((path.clone(), Some(place), read.map_err(|bad| bad.error)?.into_level()))
            };
            pack.levels.into_iter().zip(1..).map(found).collect()
        }
        Err(error) => vec![Err(error)],
    }
}

fn table(levels: &[CheckedLevel]) -> String {
    let Some(width) = levels.iter().map(|checked| checked.label().width().max(5)).max() else {
        return String::new();
    };
    let rows =
        levels.iter().map(|checked @ CheckedLevel { verdict: LevelReview { metrics, remarks, depth, .. }, .. }| {
            let (optimal, spare) = match metrics {
                Metrics::Castle(castle) => {
                    (format!("{} of {}", castle.solution.optimal(), castle.solution.placements()), "-".into())
                }
                Metrics::Mutalisk(mutalisk) => ("-".into(), mutalisk.spare.to_string()),
            };
            let path = checked.label();
            format!(
                "{path}{}  {:>7}  {optimal:>14}  {spare:>5}  {:>19}  {:>5}  {}\n{}",
                " ".repeat(width - path.width()),
                metrics.best(),
                metrics.obvious_shortfall(),
                depth.map_or("-".into(), |depth| depth.to_string()),
                rating(metrics),
                remarks.iter().map(|remark| format!("    {}\n", remark.phrase().in_english())).format("")
            )
        });
    format!(
        "{:<width$}  optimum      reached by  spare  obvious play off by  depth  difficulty\n{}",
        "level",
        rows.format("")
    )
}

fn level_json(CheckedLevel { path, place, level, verdict }: &CheckedLevel) -> Value {
    let LevelReview { metrics, remarks, depth, best_plans } = verdict;
    let mut json = json!({
        "path": path,
        "name": level.name,
        "kind": level.puzzle.kind().name().to_lowercase(),
        "best": metrics.best(),
        "greedy_shortfall": metrics.shortfall(),
        "obvious_shortfall": metrics.obvious_shortfall(),
        "difficulty": rating(metrics),
        "best_plans": best_plans,
        "remarks": remarks.iter().map(|remark| remark.phrase().in_english()).collect_vec(),
    });
    if let Some(place) = *place {
        json["place"] = place.into();
    }
    match metrics {
        Metrics::Castle(castle) => {
            json["depth"] = (*depth).into();
            json["optimal"] = castle.solution.optimal().into();
            json["placements"] = castle.solution.placements().into();
            if castle.no_dash_shortfall.is_some() {
                json["best_by_dashes"] = castle.solution.best_by_dashes.clone().into();
            }
        }
        Metrics::Mutalisk(mutalisk) => json["spare"] = mutalisk.spare.into(),
    }
    json
}
