//! `solve --all`. There can be millions of optimal placements, so each placement is written as soon as it is found.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{
    castle,
    terminal::{Failure, with_progress_bar},
};
use crate::{
    design::PlayOptions,
    level::{Castle, Level},
    solver::castle::{Catalogue, Limit},
};

#[derive(Serialize)]
struct WithOptima<'a> {
    #[serde(flatten)]
    solution: Value,
    optima: Optima<'a>,
}

struct Optima<'a> {
    castle: &'a Castle,
    catalogue: Catalogue,
    best: usize,
}

impl Serialize for Optima<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.catalogue.plans(self.best, 0).map(|plan| {
            let mut json = json!({"placement": castle::columns(&plan.placement)});
            if self.castle.has_dashes() {
                json["dashes"] = castle::dashes(&plan, 0);
            }
            json
        }))
    }
}

pub fn solve_all(level: &Level, as_json: bool, limit: Limit) -> Result<(), Failure> {
    let castle =
        level.puzzle.as_castle().ok_or(Failure::Usage("--all lists placements, so it is for castle levels"))?;
    let (report, best) = castle::solve(castle, limit)?;
    let catalogue = with_progress_bar(async |progress| Catalogue::of(castle, limit, progress).await)?;
    let mut output = BufWriter::new(io::stdout().lock());
    if as_json {
        let all = WithOptima { solution: report.json, optima: Optima { castle, catalogue, best } };
        serde_json::to_writer(&mut output, &all).map_err(io::Error::from)?;
        writeln!(output)?;
    } else {
        writeln!(output, "{}\nEvery optimal placement:", report.titled(level).text)?;
        for optimum in catalogue.plans(best, 0) {
            writeln!(output, "{}", PlayOptions::of_plan(&optimum))?;
        }
    }
    Ok(output.flush()?)
}
