//! A move is saved in a small file of its own, and is as safe there as in `progress.ron`.

use std::fs;

use castle_defense::{
    level::{Puzzle, Targets},
    store::{Folder, Moves, Notice, PlayerProgress, Position, SaveFile, SaveKind, Store},
};
use tempfile::{TempDir, tempdir};

fn puzzle(number: u8) -> Puzzle {
    Puzzle::Mutalisk(Targets::new(vec![number]).unwrap())
}

fn open(home: &TempDir) -> SaveFile<PlayerProgress> {
    SaveFile::open(&Store::new(Folder(home.path().into()))).0
}

fn with_attempts(home: &TempDir, puzzles: u8) -> SaveFile<PlayerProgress> {
    let mut file = open(home);
    file.update(move |all| (1..=puzzles).for_each(|it| all.of_mut(&puzzle(it)).add_attempt(Moves::Slots(vec![0]), 1)));
    file
}

fn position(slot: usize) -> Position {
    Position::Castle(vec![Some(slot)])
}

fn make_move(file: &mut SaveFile<PlayerProgress>, number: u8, slot: usize) -> SaveKind {
    file.update_record(&puzzle(number), move |record| record.move_to(position(slot)))
}

#[test]
fn a_move_writes_as_much_after_many_levels_as_after_one_and_survives_a_crash() {
    let sizes = [1, 99].map(|puzzles| {
        let home = tempdir().unwrap();
        let read = |name: &str| fs::read(home.path().join(name)).unwrap();
        let mut file = with_attempts(&home, puzzles);
        let before = read("progress.ron");
        for slot in 0..5 {
            assert!(matches!(make_move(&mut file, 1, slot), SaveKind::OneRecord));
        }
        assert!(read("progress.ron") == before && read("progress.backup.ron") == before);
        let size = read("progress.moves.ron").len();
        assert_eq!(open(&home).get().of(&puzzle(1)).position(), Some(&position(4)));
        assert_eq!(open(&home).get(), file.get());
        size
    });
    assert_eq!(sizes[0], sizes[1]);
}

#[test]
fn two_copies_keep_each_others_moves_and_results() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (with_attempts(&home, 2), open(&home));
    make_move(&mut first, 1, 3);
    make_move(&mut second, 2, 4);
    second.update(|all| all.of_mut(&puzzle(1)).add_attempt(Moves::Slots(vec![7]), 2));
    make_move(&mut first, 1, 5);
    let saved = open(&home).get().clone();
    assert_eq!([1, 2].map(|it| saved.of(&puzzle(it)).position().cloned()), [Some(position(5)), Some(position(4))]);
    assert_eq!(saved.of(&puzzle(1)).attempts().len(), 2);
}

#[test]
fn a_damaged_file_of_moves_is_set_aside_and_costs_no_result() {
    let home = tempdir().unwrap();
    let before = with_attempts(&home, 2).get().clone();
    fs::write(home.path().join("progress.moves.ron"), "(version: 1, da").unwrap();
    let (file, notice) = SaveFile::<PlayerProgress>::open(&Store::new(Folder(home.path().into())));
    let Some(Notice::Damaged { kept_as: aside, .. }) = notice else { panic!("{notice:?}") };
    assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), "(version: 1, da");
    assert_eq!(*file.get(), before);
}

#[test]
fn moves_go_with_a_damaged_progress_file_but_never_over_a_newer_one() {
    let home = tempdir().unwrap();
    let path = |name: &str| home.path().join(name);
    let mut file = with_attempts(&home, 1);
    make_move(&mut file, 1, 3);
    let old_moves = fs::read(path("progress.moves.ron")).unwrap();
    fs::write(path("progress.ron"), "(version: 3, da").unwrap();
    assert_eq!(open(&home).get().of(&puzzle(1)).position(), Some(&position(3)));

    // The game is killed after a full save, before it has emptied the file of moves.
    file.update(|all| all.of_mut(&puzzle(1)).add_attempt(Moves::Slots(vec![7]), 2));
    fs::write(path("progress.moves.ron"), old_moves).unwrap();
    assert_eq!(open(&home).get().of(&puzzle(1)).attempts().len(), 2);
}
