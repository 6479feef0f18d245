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
    design::{Edit, Mode, Recipe, generate},
    level::{Difficulty, Document, Level, LevelError, Puzzle, Revision, Targets},
    mutalisk::Attack,
    solver::finish,
    store::{
        Claim, Draft, Drafts, EditSource, Folder, Format, Moves, Notice, PlayerProgress, Save, SaveData, SaveError,
        SaveFile, Settings, Speed, Storage, Store, Unavailable,
    },
    words::Language,
};
use tempfile::TempDir;

use crate::support::{CROSSFIRE, level};

/// A folder that takes only so many more writes, and then is full. Or else it takes so many more changes of any kind,
/// and then none at all, which to the files is the same as a process that is killed.
struct Failing {
    folder: Folder,
    writes_left: Arc<AtomicIsize>,
    is_killed: bool,
}

impl Failing {
    fn count(&self, is_counted: bool) -> io::Result<()> {
        let has_room = !is_counted || self.writes_left.fetch_sub(1, Ordering::Relaxed) > 0;
        if has_room { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
    }
}

impl Storage for Failing {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.count(true).and_then(|()| self.folder.write(path, bytes))
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(path, limit)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.count(self.is_killed).and_then(|()| self.folder.remove(path))
    }

    fn remove_all(&self, folder: &Path) -> io::Result<()> {
        self.count(self.is_killed).and_then(|()| self.folder.remove_all(folder))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.count(self.is_killed).and_then(|()| self.folder.rename(from, to))
    }

    fn exists(&self, path: &Path) -> bool {
        self.folder.exists(path)
    }

    fn fingerprint(&self, folder: &Path) -> u64 {
        self.folder.fingerprint(folder)
    }

    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
        self.folder.list(folder)
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        self.folder.lock()
    }

    fn claim(&self, path: &Path) -> Option<Claim> {
        self.folder.claim(path)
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
    let folder = Folder(home.path().into());
    (Store::new(Failing { folder, writes_left: writes_left.clone(), is_killed: false }), writes_left)
}

pub fn killed_after(home: &TempDir, changes: isize) -> Store {
    Store::new(Failing { folder: Folder(home.path().into()), writes_left: Arc::new(changes.into()), is_killed: true })
}

#[test]
fn a_drive_without_locks_takes_saves() {
    let (home, store) = home();
    // No lock can be had on a folder.
    fs::create_dir(home.path().join(".lock")).unwrap();
    assert!(win(&mut open(&store), 1).is_none() && is_won(&store, 1));
    let mut drafts = Drafts::new(&store);
    let source = EditSource::unsaved(Document::of(level(CROSSFIRE)), None);
    drafts.keep(Draft { revision: source.latest().revision().clone(), source });
    drafts.write().unwrap();
}

fn puzzle(number: u8) -> Puzzle {
    Puzzle::Mutalisk(Targets::new(vec![1 + number % 9, 1 + number / 9]).unwrap())
}

fn win(progress: &mut SaveFile<PlayerProgress>, number: u8) -> Option<Notice> {
    progress.update(move |all| {
        all.of_mut(&puzzle(number)).par = Some(1);
        all.of_mut(&puzzle(number)).add_attempt(Moves::Attacks(vec![Attack(vec![0, 1])]), 1);
    })
}

fn open(store: &Store) -> SaveFile<PlayerProgress> {
    SaveFile::open(store).0
}

fn is_won(store: &Store, number: u8) -> bool {
    open(store).get().of(&puzzle(number)).solution().is_some()
}

fn home_of_version_1() -> (TempDir, Store) {
    let (home, store) = home();
    fs::create_dir(home.path().join("drafts")).unwrap();
    for name in ["progress.ron", "settings.ron", "drafts/0000000001-0.ron"] {
        fs::copy(Path::new("tests/fixtures/version-1").join(name), home.path().join(name)).unwrap();
    }
    (home, store)
}

/// These files were written by the first release. They must open whole in every later one.
#[test]
fn files_of_version_1_open_whole() {
    let (_home, store) = home_of_version_1();
    let (progress, notice) = SaveFile::<PlayerProgress>::open(&store);
    assert!(notice.is_none(), "{notice:?}");
    let castle = progress.get().of(&level(CROSSFIRE).puzzle);
    assert_eq!((castle.stars(), castle.is_hinted(), castle.attempts().len()), (3, true, 2));
    assert_eq!(castle.best().unwrap().moves, Moves::Slots(vec![4, 5, 0]));
    let mutalisk = progress.get().of(&level("Mutalisk(targets: [12, 10, 4])").puzzle).solution().unwrap();
    assert_eq!(mutalisk.moves, Moves::Attacks(vec![Attack(vec![0, 2, 1]), Attack(vec![1, 0, 2])]));
    assert!(mutalisk.first_try && !mutalisk.hinted);
    assert_eq!(progress.get().endless(Mode::Castle, Difficulty::Hard).round, 4);

    let settings = Settings {
        volume: 20,
        speed: Speed::Fast,
        reduced_motion: true,
        interface_scale: 110,
        full_screen: true,
        language: Language::System,
    };
    assert_eq!(SaveFile::<Settings>::open(&store).0.get(), &settings);
    let draft = Drafts::new(&store).list().remove(0).draft;
    assert_eq!(draft.revision.level, level(r#"Mutalisk(name: "Draft", targets: [5, 6])"#));
    assert_eq!(draft.source.on_disk().unwrap().bytes(), b"Mutalisk(targets:[5])");
    assert_eq!(draft.source.path(), Some(Path::new("levels/draft.ron")));
}

#[test]
fn a_migration_keeps_the_old_file_and_works_with_no_room_to_write() {
    let (home, store) = home_of_version_1();
    let (text, old) = (|name| fs::read_to_string(home.path().join(name)).unwrap(), open(&failing(&home, 0).0));
    let version_1 = text("progress.ron");
    assert!(version_1.contains("version: 1") && old.get().of(&level(CROSSFIRE).puzzle).stars() == 3);
    open(&store);
    assert!(text("progress.ron").contains("version: 3") && text("progress.version-1-1.ron") == version_1);
    assert_eq!(open(&store).get(), old.get());
}

#[test]
fn a_migration_finds_the_endless_rounds_that_were_dropped() {
    let (home, store) = home();
    let second = finish(async |_| generate(Recipe::endless(Mode::Mutalisk, Difficulty::Easy, 1)).await).puzzle;
    open(&store).update(move |all| {
        all.of_mut(&second).par = Some(3);
        all.of_mut(&second).add_attempt(Moves::Attacks(Vec::new()), 3);
    });
    let text = fs::read_to_string(home.path().join("progress.ron")).unwrap().replace("version: 3", "version: 1");
    let version_1 = format!("{}endless: {{(Mutalisk, easy): 3}}))", text.split("endless").next().unwrap());
    fs::write(home.path().join("progress.ron"), version_1).unwrap();
    assert_eq!(open(&store).get().endless(Mode::Mutalisk, Difficulty::Easy).skipped, [0, 2].into());
}

#[test]
fn a_draft_of_version_1_keeps_its_comments_on_their_rows() {
    let (home, store) = home();
    let edited = [Edit::Rows(4), Edit::Columns(8)]
        .iter()
        .fold(Revision::new(level(CROSSFIRE)), |revision, edit| edit.revise(&revision).unwrap());
    let data = format!(
        "level: {:?}, path: Some(\"a.ron\"), original: Some({:?})",
        edited.level.to_ron(),
        CROSSFIRE.as_bytes()
    );
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::write(home.path().join("drafts/0000000001-0.ron"), format!("(version: 1, data: ({data}))")).unwrap();
    let Draft { revision, source } = Drafts::new(&store).list().remove(0).draft;
    assert!(source.format(&revision).unwrap().text().contains("\"1..1..1.\", // the rearguard"));
}

#[test]
fn progress_follows_the_puzzle_and_not_its_name() {
    let mut progress = PlayerProgress::default();
    progress.of_mut(&level(CROSSFIRE).puzzle).add_attempt(Moves::Slots(vec![0, 2, 3]), 5);
    assert_eq!(progress.of(&level(&CROSSFIRE.replace("Crossfire", "Renamed")).puzzle).attempts().len(), 1);
    for (old, new) in [("1..1..1", "1..1..."), (".#.....", "......."), ("Right", "Left")] {
        assert!(progress.of(&level(&CROSSFIRE.replace(old, new)).puzzle).attempts().is_empty());
    }
}

#[test]
fn the_best_attempt_and_its_marks_outlast_any_number_of_others() {
    let mut progress = PlayerProgress::default();
    let record = progress.of_mut(&level(CROSSFIRE).puzzle);
    record.add_attempt(Moves::Slots(vec![0]), 7);
    record.take_hint();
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
fn a_refused_change_is_made_once_when_there_is_room_again() {
    let (home, store) = home();
    let (full, writes_left) = failing(&home, 0);
    let mut settings = SaveFile::<Settings>::open(&full).0;
    settings.update(|settings| settings.volume -= 10);
    assert!(settings.sync().is_some() && settings.has_unsaved_changes() && settings.get().volume == 50);
    // There is room for the file, but not for its spare copy.
    writes_left.store(1, Ordering::Relaxed);
    assert!(settings.sync().is_none() && settings.sync().is_none() && !settings.has_unsaved_changes());
    assert_eq!(SaveFile::<Settings>::open(&store).0.get().volume, 50);
}

#[test]
fn two_games_keep_each_others_settings() {
    let (_home, store) = home();
    let [mut one, mut two] = [(); 2].map(|()| SaveFile::<Settings>::open(&store).0);
    one.update(|settings| settings.volume = 10);
    two.update(|settings| settings.speed = Speed::Fast);
    assert_eq!(
        SaveFile::<Settings>::open(&store).0.get(),
        &Settings { volume: 10, speed: Speed::Fast, ..Settings::default() }
    );
}

#[test]
fn a_mistyped_setting_is_named_and_costs_only_itself() {
    let whole = Settings {
        volume: 20,
        speed: Speed::Fast,
        reduced_motion: true,
        interface_scale: 110,
        full_screen: true,
        language: Language::System,
    };
    let without_volume = Settings { volume: Settings::default().volume, ..whole.clone() };
    let slips = [
        (
            "Fast",
            "Fsat",
            "speed takes Slow, Normal or Fast, not `Fsat`",
            Settings { speed: Speed::Normal, ..whole.clone() },
        ),
        (
            "motion: true",
            "motion: yes",
            "reduced_motion takes true or false",
            Settings { reduced_motion: false, ..whole },
        ),
        ("20", "20%", "volume takes a number from 0 to 100, not `20%`", without_volume.clone()),
        ("20,", "loud, /* speed: Slow,\n volume: 90, */", "volume takes", without_volume.clone()),
        ("20", "200", "volume takes", without_volume.clone()),
        ("20", "\"20", "volume takes", without_volume.clone()),
        ("20", "", "volume takes", without_volume.clone()),
        ("volume", "volum", "no setting called `volum`", without_volume),
    ];
    for (right, wrong, message, expected) in slips {
        let (home, store) = home_of_version_1();
        let text = fs::read_to_string(home.path().join("settings.ron")).unwrap().replace(right, wrong);
        fs::write(home.path().join("settings.ron"), &text).unwrap();
        let (settings, notice) = SaveFile::<Settings>::open(&store);
        let notice = notice.unwrap().phrase().in_english();
        assert!(notice.contains(message), "{notice}");
        assert_eq!(settings.get(), &expected, "{wrong}");
        assert_eq!(fs::read_to_string(home.path().join("settings.damaged-1.ron")).unwrap(), text);
    }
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

fn survives_damage_and_newer_versions<T: SaveData + std::fmt::Debug + 'static>(change: fn(&mut T)) {
    let (home, store) = home();
    let file = home.path().join(format!("{}.ron", T::NAME));
    let mut kept = SaveFile::<T>::open(&store).0;
    kept.update(change);
    for (number, damage) in [(1, "garbage"), (2, "")] {
        fs::write(&file, damage).unwrap();
        let (reopened, notice) = SaveFile::<T>::open(&store);
        assert!(matches!(notice, Some(Notice::Damaged { restored: true, .. })));
        assert_eq!(reopened.get(), kept.get());
        assert_eq!(fs::read_to_string(home.path().join(format!("{}.damaged-{number}.ron", T::NAME))).unwrap(), damage);
    }
    fs::remove_file(&file).unwrap();
    let (reopened, notice) = SaveFile::<T>::open(&store);
    assert!(matches!(notice, Some(Notice::Missing(_))) && reopened.get() == kept.get());

    let future = "(version: 99, data: [Unheard(of: 1)], more: true)";
    fs::write(&file, future).unwrap();
    assert!(matches!(SaveFile::<T>::open(&store).1, Some(Notice::Newer(_))));
    assert!(matches!(kept.update(change), Some(Notice::Newer(_))));
    assert_eq!(fs::read_to_string(&file).unwrap(), future);
}

#[test]
fn damaged_or_missing_files_are_restored_and_newer_ones_left_alone() {
    survives_damage_and_newer_versions(|progress: &mut PlayerProgress| progress.of_mut(&puzzle(0)).take_hint());
    survives_damage_and_newer_versions(|settings: &mut Settings| settings.volume = 10);
}

fn save_new(store: &Store, level: Level) -> (EditSource, PathBuf) {
    let mut source = EditSource::unsaved(Document::of(level), None);
    source.save(store, &source.latest().revision().clone(), Save::IfUnchanged).unwrap();
    let path = source.path().unwrap().into();
    (source, path)
}

#[test]
fn a_name_stays_a_name_and_replaces_no_other_level() {
    let (_home, store) = home();
    let names = ["../../escape", "a/b\\c", "\"quoted\"", "..", "", "CON", "캐슬", "twin", "twin", &"긴".repeat(300)];
    for name in names {
        let (_, path) = save_new(&store, Level::new(name, puzzle(0)));
        assert_eq!(path.parent().unwrap(), store.levels_folder());
        assert_eq!(store.read_level(&path).unwrap().level().name, name);
    }
    assert_eq!(store.own_collections()[0].entries.len(), names.len());
}

#[test]
fn a_failed_or_conflicting_save_leaves_the_file_whole() {
    let (home, store) = home();
    let (mut source, path) = save_new(&store, level(CROSSFIRE));
    let edited = Edit::Rows(5).revise(source.latest().revision()).unwrap();
    assert!(matches!(source.save(&failing(&home, 0).0, &edited, Save::IfUnchanged), Err(SaveError::Io(_))));
    assert_eq!(store.read_level(&path).unwrap().level(), &level(CROSSFIRE));

    fs::write(&path, CROSSFIRE).unwrap();
    assert!(matches!(source.save(&store, &edited, Save::IfUnchanged), Err(SaveError::Conflict)));
    let mut unaware = EditSource::unsaved(Document::of(level(CROSSFIRE)), Some(path.clone()));
    assert!(matches!(unaware.save(&store, &edited, Save::IfUnchanged), Err(SaveError::Conflict)));

    let mut protection = fs::metadata(&path).unwrap().permissions();
    protection.set_readonly(true);
    fs::set_permissions(&path, protection).unwrap();
    assert!(source.save(&store, &edited, Save::Overwrite).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), CROSSFIRE);
}

#[test]
fn a_copy_keeps_the_comments_and_the_name_that_its_file_gave_it() {
    let (_home, store) = home();
    let document = Document::read("Old Name.ron", "Mutalisk(targets: [9]) // note".into()).unwrap();
    let mut source = EditSource::of_file(document, "Old Name.ron".into());
    source.save(&store, &source.latest().revision().clone(), Save::Into(None)).unwrap();
    let copy = fs::read_to_string(source.path().unwrap()).unwrap();
    assert_eq!(copy, "Mutalisk(name: \"Old Name\", targets: [9]) // note");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_changes_the_file_behind_it() {
    let (home, store) = home();
    let (_, real) = save_new(&store, level(CROSSFIRE));
    let link = home.path().join("link.ron");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut source = EditSource::of_file(store.read_level(&link).unwrap(), link.clone());
    source.save(&store, &Revision::new(Level::new("New", puzzle(0))), Save::IfUnchanged).unwrap();
    assert!(link.is_symlink());
    assert_eq!(store.read_level(&real).unwrap().level().name, "New");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_a_pack_under_the_links_name() {
    let (home, store) = home();
    save_new(&store, level(CROSSFIRE));
    let elsewhere = tempfile::tempdir().unwrap();
    for name in ["level10.ron", "level2.ron"] {
        fs::write(elsewhere.path().join(name), "Mutalisk(targets: [9])").unwrap();
    }
    std::os::unix::fs::symlink(elsewhere.path(), home.path().join("levels/shared")).unwrap();
    let listed = store.own_collections().into_iter().flat_map(|collection| {
        let pack = PathBuf::from(if collection.is_pack() { &collection.about.name } else { "" });
        collection.entries.into_iter().map(move |entry| pack.join(&entry.level().unwrap().name))
    });
    assert_eq!(listed.collect::<Vec<_>>(), ["Crossfire", "shared/level2", "shared/level10"].map(PathBuf::from));
}

fn keep(drafts: &mut Drafts, draft: Draft) -> std::io::Result<()> {
    drafts.keep(draft);
    drafts.write()
}

fn draft(number: u8) -> Draft {
    let source = EditSource::unsaved(Document::of(Level::new("Draft", puzzle(number))), None);
    Draft { revision: source.latest().revision().clone(), source }
}

fn drafted(store: &Store) -> Vec<Puzzle> {
    Drafts::new(store).list().into_iter().map(|listed| listed.draft.revision.level.puzzle).collect()
}

#[test]
fn only_one_game_at_a_time_has_a_draft() {
    let (_home, store) = home();
    let [mut one, mut two] = [(); 2].map(|()| Drafts::new(&store));
    keep(&mut one, draft(0)).unwrap();
    assert!(two.list()[0].is_open_elsewhere());
    one.close();

    let listed = two.list().remove(0);
    assert_eq!((one.resume(&listed), two.resume(&listed)), (Ok(()), Err(Unavailable::OpenElsewhere)));
    keep(&mut one, draft(1)).unwrap();
    assert_eq!(two.resume(&listed), Err(Unavailable::Gone));
    keep(&mut two, draft(2)).unwrap();
    assert_eq!(drafted(&store), [puzzle(1), puzzle(2)]);
    two.discard();
    assert_eq!(drafted(&store), [puzzle(1)]);

    drop(one);
    assert!(two.resume(&two.list()[0]).is_ok(), "a game that has ended holds nothing");
}

#[test]
fn a_draft_that_finds_no_room_waits_in_memory() {
    let (home, store) = home();
    let (full, writes_left) = failing(&home, 1);
    let mut drafts = Drafts::new(&full);
    assert!(keep(&mut drafts, draft(0)).is_ok() && keep(&mut drafts, draft(1)).is_err());
    drafts.close();
    assert!(keep(&mut drafts, draft(2)).is_err());
    assert_eq!((drafts.list().len(), drafts.only_in_memory().count(), drafted(&store)), (2, 2, vec![puzzle(0)]));
    writes_left.store(9, Ordering::Relaxed);
    drafts.write().unwrap();
    assert_eq!((drafts.only_in_memory().count(), drafted(&store)), (0, vec![puzzle(1), puzzle(2)]));
}

#[test]
fn an_open_draft_whose_file_is_removed_is_written_again() {
    let (home, store) = home();
    let mut drafts = Drafts::new(&store);
    keep(&mut drafts, draft(0)).unwrap();
    fs::remove_dir_all(home.path().join("drafts")).unwrap();
    drafts.write().unwrap();
    assert_eq!(drafted(&store), [puzzle(0)]);
}

/// It counts its migrations, since a real one can take a second.
#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Counted;

static MIGRATIONS: AtomicIsize = AtomicIsize::new(0);

impl Format for Counted {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        MIGRATIONS.fetch_add(1, Ordering::Relaxed);
        Some(Self)
    }
}

impl SaveData for Counted {
    const NAME: &str = "counted";
}

#[test]
fn a_migration_that_cannot_be_saved_is_not_made_again_at_each_try() {
    let (home, _) = home();
    for name in ["counted.backup.ron", "counted.ron"] {
        fs::write(home.path().join(name), "(version: 1, data: ())").unwrap();
        let mut kept = SaveFile::<Counted>::open(&failing(&home, 0).0).0;
        assert!(kept.sync().is_some() && kept.sync().is_some());
        assert_eq!(MIGRATIONS.swap(0, Ordering::Relaxed), 1);
    }
}
