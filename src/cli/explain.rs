//! `explain`: a castle level's clues, and the candidates that they leave.

use itertools::Itertools;
use serde_json::json;

use super::{
    castle::{cells, columns},
    draw,
    english::count,
    terminal::{Failure, Report, with_progress_bar},
};
use crate::{
    hint::sentences::{Naming, clue_words},
    level::{Level, Placement, Tile},
    solver::castle::{Clues, Scorer},
};

/// The text lists only this many candidates. The JSON has them all.
const MOST_LISTED: usize = 20;

pub fn explain(level: &Level) -> Result<Report, Failure> {
    let no_clues = |why: String| Failure::Input(format!("this level has no clues: {why}"));
    let castle = level.puzzle.as_castle().ok_or(no_clues("only castle levels have them".into()))?;
    let clues =
        with_progress_bar(async |_| Clues::of(castle).await).map_err(|why| no_clues(why.phrase().in_english()))?;
    let deductions = with_progress_bar(async |_| clues.deductions(|_| true).await);
    let texts = deductions.iter().map(|clue| clue_words(castle, clue, Naming::Coordinates).in_english());
    let worded = clues.clues.iter().zip(texts).collect_vec();

    let lines =
        (1..).zip(&worded).map(|(number, (clue, text))| format!("{number}. {text} Placements left: {}.\n", clue.left));
    let verdict = match clues.depth {
        Some(depth) => format!("The level is deducible, with a depth of {depth}."),
        None => "The level is not deducible.".into(),
    };
    let (listed, monsters) = (&clues.candidates[..clues.candidates.len().min(MOST_LISTED)], castle.horde().count());
    let verb = if castle.has(Tile::Sheep) { "scores" } else { "kills" };
    let candidates = listed.iter().zip(Scorer::new(castle).scores(listed));
    let text = format!(
        "{}\nPlacements: {}.\n{}\n{verdict} The clues leave {}:\n{}{}",
        draw::board(castle, &Placement::empty(castle), |_| ' '),
        castle.placements(),
        lines.format(""),
        count(clues.candidates.len(), "candidate"),
        candidates.map(|(placement, score)| format!("--at {placement}  {verb} {score} of {monsters}\n")).format(""),
        if listed.len() < clues.candidates.len() { "… and more, which --json lists.\n" } else { "" },
    );
    let worded =
        worded.iter().map(|(clue, text)| json!({"cells": cells(&clue.monsters), "text": text, "left": clue.left}));
    let json = json!({
        "depth": clues.depth,
        "clues": worded.collect_vec(),
        "candidates": clues.candidates.iter().map(columns).collect_vec(),
    });
    Ok(Report { text, json }.titled(level))
}
