//! A designer's pinned answer, and the count of best plans.

use castle_defense::{
    design::{AnswerCheck, Edit, MOST_PLANS_COUNTED},
    level::{ArcherId, Document, Level, LevelOrPack, Revision, TrackedDocument, has_comments},
};

use crate::{
    design::{after, trickier_edits, verdict},
    support::level,
};

const DASHING: &str = r#"Castle(
    // Two waves.
    archers: [(range: 1)],
    field: ["..1", "...", "1.."],
    dashes: 1,
    answer: "--at 1  --dash=2,1,3", // Run right.
    difficulty: hard,
)"#;

fn check(level: &Level) -> AnswerCheck {
    AnswerCheck::of(level.answer.as_ref().unwrap(), &level.puzzle, &verdict(&level.puzzle))
}

#[test]
fn an_answer_is_alone_or_not_alone_or_short_or_illegal() {
    let with = |answer: &str, ron| check(&Level { answer: Some(answer.into()), ..level(ron) });
    assert_eq!(check(&level(DASHING)), AnswerCheck::Alone);
    assert_eq!(with("--at 1", DASHING), AnswerCheck::Short { score: 1, par: 2 });
    assert_eq!(with("--attack 1, 3, 2 --attack 2,1,3", "Mutalisk(targets: [12, 10, 4])"), AnswerCheck::Alone);
    assert_eq!(with("--attack 1,2", "Mutalisk(targets: [3, 3])"), AnswerCheck::NotAlone);
    for (answer, cause) in
        [("2", "write options"), ("--at 9", "no column 9"), ("--at _", "needs a column"), ("--attack 1", "Mutalisk")]
    {
        assert!(matches!(with(answer, DASHING), AnswerCheck::Illegal(found) if found.contains(cause)), "{answer}");
    }
}

#[test]
fn a_raid_counts_its_ways_to_share_the_hits() {
    let plans = |targets| verdict(&level(&format!("Mutalisk(targets: {targets})")).puzzle).best_plans;
    assert_eq!([plans("[9, 3, 1]"), plans("[1, 1, 1]"), plans("[13, 13, 13]")], [1, 6, 1]);
    assert_eq!(plans(&format!("{:?}", [99; 20])), MOST_PLANS_COUNTED);
}

#[test]
fn an_answer_moves_with_its_columns() {
    let revision = Revision::new(level(DASHING));
    for (edit, answer) in [
        (Edit::Mirror, "--at 3 --dash 2,3,1"),
        (Edit::InsertColumn(1), "--at 1 --dash 2,1,4"),
        (Edit::RemoveColumns { first: 1, count: 1 }, "--at 1 --dash 2,1,2"),
        (Edit::Shift { down: 0, right: 1 }, "--at 2 --dash 2,2,1"),
        (Edit::Rows(5), "--at 1  --dash=2,1,3"),
    ] {
        let edited = edit.revise(&revision).unwrap().level;
        assert_eq!((edited.answer.as_deref(), check(&edited)), (Some(answer), AnswerCheck::Alone));
    }
    let and_back = Edit::RemoveArcher(ArcherId(1)).revise(&Edit::AddArcher.revise(&revision).unwrap()).unwrap();
    assert_eq!(check(&and_back.level), AnswerCheck::Alone);
}

#[test]
fn suggestions_keep_the_answer() {
    let free = level("Mutalisk(targets: [12, 10, 3])");
    let pinned = Level { answer: Some("--attack 1,3,2 --attack 2,1".into()), ..free.clone() };
    let kept_by = |level: &Level| {
        let edited =
            trickier_edits(level).into_iter().map(|it| Level { puzzle: after(&it, &level.puzzle), ..pinned.clone() });
        Vec::from_iter(edited.map(|edited| check(&edited).reaches_par()))
    };
    assert!(check(&pinned).reaches_par() && kept_by(&free).contains(&false));
    assert!(!kept_by(&pinned).contains(&false));
}

#[test]
fn what_is_sent_has_no_answer_and_may_have_no_comments() {
    for text in [DASHING.to_owned(), format!("// A pack.\nPack(levels: [\n{DASHING}])")] {
        let contents = LevelOrPack::read("a.ron", text.as_bytes()).unwrap();
        let [sent, plain] = [contents.to_ron().unwrap(), contents.without_comments().to_ron().unwrap()];
        assert!(
            sent.contains("Two waves")
                && sent.contains("hard")
                && !sent.contains("answer")
                && !sent.contains("Run right")
        );
        assert!(!has_comments(&plain) && plain.contains("Hard") && !plain.contains("answer"));
    }
}

#[test]
fn pinning_and_unpinning_keeps_the_rest_of_the_file() {
    let text = "Mutalisk(\n    targets: [9], // One.\n    lesson: Attacks,\n)\n";
    let file = TrackedDocument::new(Document::read("a.ron", text.into()).unwrap());
    let mut pinned = file.revision().clone();
    pinned.level.answer = Some("--attack 1".into());
    let saved = file.rewritten("a.ron", &pinned).unwrap();
    assert_eq!(saved.document().text(), text.replace("Attacks,\n", "Attacks,\n    answer: \"--attack 1\",\n"));
    assert_eq!(saved.rewritten("a.ron", file.revision()).unwrap().document().text(), text);
}
