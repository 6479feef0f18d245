//! Nothing that a player stored is lost, whatever goes wrong.

use std::{
    any::Any,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicIsize, Ordering},
    },
};

use castle_defense::{
    design::Difficulty,
    level::{Kind, Level, Puzzle, Targets},
    mutalisk::Attack,
    store::{
        Achievements, Draft, Folder, Keep, Kept, LevelFile, Moves, Notice, SaveError, Settings, Speed, Storage, Store,
    },
};
use tempfile::TempDir;

use crate::support::{CROSSFIRE, level};

/// A folder that takes only so many more writes. To the files, a full disk and a process that is
/// killed between two writes are the same thing.
struct Failing {
    folder: Folder,
    writes_left: Arc<AtomicIsize>,
}

impl Storage for Failing {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.writes_left.fetch_sub(1, Ordering::Relaxed) {
            1.. => self.folder.write(path, bytes),
            _ => Err(io::ErrorKind::StorageFull.into()),
        }
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(path, limit)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.folder.remove(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.folder.list(folder)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.folder.lock()
    }

    fn locate(&self, path: &Path) -> PathBuf {
        self.folder.locate(path)
    }
}

fn home() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(Folder(home.path().into()));
    (home, store)
}

pub fn failing(home: &TempDir, writes: isize) -> (Store, Arc<AtomicIsize>) {
    let writes_left = Arc::new(AtomicIsize::new(writes));
    (Store::new(Failing { folder: Folder(home.path().into()), writes_left: writes_left.clone() }), writes_left)
}

fn puzzle(number: u8) -> Puzzle {
    Puzzle::Mutalisk(Targets::new(vec![1 + number % 9, 1 + number / 9]).unwrap())
}

fn win(progress: &mut Kept<Achievements>, number: u8) -> Option<Notice> {
    progress.update(|all| {
        all.of_mut(&puzzle(number)).par = Some(1);
        all.of_mut(&puzzle(number)).add_attempt(Moves::Attacks(vec![Attack(vec![0, 1])]), 1);
    })
}

fn open(store: &Store) -> Kept<Achievements> {
    Kept::open(store).0
}

fn is_won(store: &Store, number: u8) -> bool {
    open(store).get().of(&puzzle(number)).solution().is_some()
}

/// These files were written by the first release. They must open whole in every later one.
#[test]
fn files_of_version_1_open_whole() {
    let (home, store) = home();
    fs::create_dir(home.path().join("drafts")).unwrap();
    for name in ["progress.ron", "settings.ron", "drafts/0000000001-0.ron"] {
        fs::copy(Path::new("tests/fixtures/version-1").join(name), home.path().join(name)).unwrap();
    }
    let (progress, notice) = Kept::<Achievements>::open(&store);
    assert!(notice.is_none(), "{notice:?}");
    let castle = progress.get().of(&level(CROSSFIRE).puzzle);
    assert_eq!((castle.stars(), castle.hinted, castle.attempts().len()), (3, true, 2));
    assert_eq!(castle.best().unwrap().moves, Moves::Slots(vec![4, 5, 0]));
    let mutalisk = progress.get().of(&level("Mutalisk(targets: [12, 10, 4])").puzzle).solution().unwrap();
    assert_eq!(mutalisk.moves, Moves::Attacks(vec![Attack(vec![0, 2, 1]), Attack(vec![1, 0, 2])]));
    assert!(mutalisk.first_try && !mutalisk.hinted);
    assert_eq!(progress.get().endless_rounds(Kind::Castle, Difficulty::Hard), 4);

    let settings =
        Settings { volume: 20, speed: Speed::Fast, reduced_motion: true, interface_scale: 110, full_screen: true };
    assert_eq!(Kept::<Settings>::open(&store).0.get(), &settings);
    let (_, draft) = store.drafts().remove(0);
    assert_eq!(draft.level, level(r#"Mutalisk(name: "Draft", targets: [5, 6])"#));
    assert_eq!(draft.file.unwrap().document.unwrap().bytes(), b"Mutalisk(targets:[5])");
}

#[test]
fn progress_follows_the_puzzle_and_not_its_name() {
    let mut progress = Achievements::default();
    progress.of_mut(&level(CROSSFIRE).puzzle).add_attempt(Moves::Slots(vec![0, 2, 3]), 5);
    assert_eq!(progress.of(&level(&CROSSFIRE.replace("Crossfire", "Renamed")).puzzle).attempts().len(), 1);
    for (old, new) in [("1..1..1", "1..1..."), (".#.....", "......."), ("Right", "Left")] {
        assert!(progress.of(&level(&CROSSFIRE.replace(old, new)).puzzle).attempts().is_empty());
    }
}

#[test]
fn the_best_attempt_and_its_marks_outlast_any_number_of_others() {
    let mut progress = Achievements::default();
    let record = progress.of_mut(&level(CROSSFIRE).puzzle);
    record.add_attempt(Moves::Slots(vec![0]), 7);
    record.hinted = true;
    (1..40).for_each(|slot| record.add_attempt(Moves::Slots(vec![slot]), 7 - slot % 3));
    record.add_attempt(Moves::Slots(vec![0]), 7);
    let best = record.best().unwrap();
    assert!(best.moves == Moves::Slots(vec![0]) && best.first_try && !best.hinted && record.attempts().len() < 20);
}

#[test]
fn stopping_at_any_write_loses_no_earlier_result() {
    for (writes, damaged) in itertools::iproduct!(0..6, [false, true]) {
        let (home, store) = home();
        win(&mut open(&store), 0);
        if damaged {
            fs::write(home.path().join("progress.ron"), "(version: 1, da").unwrap();
        }
        win(&mut open(&failing(&home, writes).0), 1);
        assert!(is_won(&store, 0), "after {writes} writes");
    }
}

#[test]
fn a_result_that_a_full_disk_refused_goes_out_with_the_next() {
    let (home, store) = home();
    let (full, writes_left) = failing(&home, 0);
    let mut progress = open(&full);
    assert!(matches!(win(&mut progress, 0), Some(Notice::Failed(..))));
    writes_left.store(10, Ordering::Relaxed);
    assert!(win(&mut progress, 1).is_none());
    assert!(is_won(&store, 0) && is_won(&store, 1));
}

#[test]
fn two_games_at_once_keep_each_others_results() {
    let (_home, store) = home();
    std::thread::scope(|scope| {
        for first in [0, 10] {
            let mut progress = open(&store);
            scope.spawn(move || (first..first + 10).for_each(|number| assert!(win(&mut progress, number).is_none())));
        }
    });
    assert!((0..20).all(|number| is_won(&store, number)));
}

fn survives_damage_and_newer_versions<T: Keep + Clone + PartialEq + std::fmt::Debug>(change: impl Fn(&mut T)) {
    let (home, store) = home();
    let file = home.path().join(format!("{}.ron", T::NAME));
    let mut kept = Kept::<T>::open(&store).0;
    kept.update(&change);
    for (number, damage) in [(1, "garbage"), (2, "")] {
        fs::write(&file, damage).unwrap();
        let (reopened, notice) = Kept::<T>::open(&store);
        assert!(matches!(notice, Some(Notice::Damaged { restored: true, .. })));
        assert_eq!(reopened.get(), kept.get());
        assert_eq!(fs::read_to_string(home.path().join(format!("{}.damaged-{number}.ron", T::NAME))).unwrap(), damage);
    }
    fs::remove_file(&file).unwrap();
    let (reopened, notice) = Kept::<T>::open(&store);
    assert!(matches!(notice, Some(Notice::Missing(_))) && reopened.get() == kept.get());

    let future = "(version: 99, data: [Unheard(of: 1)], more: true)";
    fs::write(&file, future).unwrap();
    assert!(matches!(Kept::<T>::open(&store).1, Some(Notice::Newer(_))));
    assert!(matches!(kept.update(&change), Some(Notice::Newer(_))));
    assert_eq!(fs::read_to_string(&file).unwrap(), future);
}

#[test]
fn damaged_or_missing_files_are_restored_and_newer_ones_left_alone() {
    survives_damage_and_newer_versions(|progress: &mut Achievements| progress.of_mut(&puzzle(0)).hinted = true);
    survives_damage_and_newer_versions(|settings: &mut Settings| settings.volume = 10);
}

#[test]
fn a_name_stays_a_name_and_replaces_no_other_level() {
    let (_home, store) = home();
    let names = ["../../escape", "a/b\\c", "\"quoted\"", "..", "", "CON", "캐슬", "twin", "twin", &"긴".repeat(300)];
    for name in names {
        let file = store.save_new_level(&Level::new(name, puzzle(0))).unwrap();
        assert_eq!(file.path.parent().unwrap(), store.levels_folder());
        assert_eq!(store.read_level(&file.path).unwrap().level().name, name);
    }
    assert_eq!(store.own_levels().len(), names.len());
}

#[test]
fn a_failed_or_conflicting_save_leaves_the_file_whole() {
    let (home, store) = home();
    let file = store.save_new_level(&level(CROSSFIRE)).unwrap();
    let edited = Level { name: "Edited".into(), ..level(CROSSFIRE) };
    assert!(matches!(failing(&home, 0).0.save_level(&file, &edited), Err(SaveError::Io(_))));
    assert_eq!(store.read_level(&file.path).unwrap().level(), &level(CROSSFIRE));

    fs::write(&file.path, CROSSFIRE).unwrap();
    assert!(matches!(store.save_level(&file, &edited), Err(SaveError::Conflict)));
    assert!(matches!(
        store.save_level(&LevelFile { document: None, ..file.clone() }, &edited),
        Err(SaveError::Conflict)
    ));

    let mut protection = fs::metadata(&file.path).unwrap().permissions();
    protection.set_readonly(true);
    fs::set_permissions(&file.path, protection).unwrap();
    assert!(store.overwrite_level(&file, &edited).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(&file.path).unwrap(), CROSSFIRE);
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_changes_the_file_behind_it() {
    let (home, store) = home();
    let real = store.save_new_level(&level(CROSSFIRE)).unwrap();
    let link = home.path().join("link.ron");
    std::os::unix::fs::symlink(&real.path, &link).unwrap();
    store.save_level(&LevelFile { path: link.clone(), ..real.clone() }, &Level::new("New", puzzle(0))).unwrap();
    assert!(link.is_symlink());
    assert_eq!(store.read_level(&real.path).unwrap().level().name, "New");
}

#[test]
fn two_games_that_resume_one_draft_both_keep_their_work() {
    let (_home, store) = home();
    let draft = |number| Draft { level: Level::new("Draft", puzzle(number)), file: None };
    let shared = store.keep_draft(&draft(0), None).unwrap();
    store.keep_draft(&draft(1), Some(&shared)).unwrap();
    store.keep_draft(&draft(2), Some(&shared)).unwrap();
    assert_eq!(store.drafts().into_iter().map(|(_, draft)| draft).collect::<Vec<_>>(), [draft(1), draft(2)]);
}
