//! What 0.2.0 stored opens whole. `tests/fixtures/version-2` is its folder after a short visit, with an export of it.

use std::{fs, path::Path};

use castle_defense::{
    design::Mode,
    level::Scenery,
    store::{Drafts, ImportChoice, Inbox, Incoming, PlayerProgress, Position, SaveFile, Settings, Speed, Store},
    words::Language,
};
use walkdir::WalkDir;

use crate::{
    export::home_with,
    import::import,
    support::{COAST, ERRAND, level, pack},
};

const FOLDER: &str = "tests/fixtures/version-2";

fn assert_is_whole(store: &Store) {
    let (progress, notice) = SaveFile::<PlayerProgress>::open(store);
    assert!(notice.is_none(), "{notice:?}");
    let progress = progress.get();
    assert!(progress.of(&level("Mutalisk(targets: [9])").puzzle).solution().unwrap().first_try);
    assert_eq!((progress.puzzle_counts().solved, progress.daily(20270101, Mode::Mutalisk).unwrap().stars()), (3, 3));
    assert_eq!(
        (Vec::from_iter(progress.days_kept.clone()), &*progress.link_base),
        (vec![20270101], "https://example.org/game/")
    );
    let task = progress.of(&level(ERRAND).puzzle);
    assert!(task.is_hinted());
    assert_eq!(
        task.position(),
        Some(&Position::Plan { slots: vec![Some(1), Some(3)], dashes: vec![], played: Some(1) })
    );

    let settings = Settings { volume: 50, speed: Speed::Fast, language: Language::English, ..Settings::default() };
    assert_eq!(*SaveFile::<Settings>::open(store).0.get(), settings);
    assert_eq!(store.own_collections()[1].to_pack().to_ron(), pack(COAST).to_ron());

    let [listed] = &Drafts::new(store).list()[..] else { panic!("there is one draft") };
    assert_eq!((listed.draft.revision.level.scenery, listed.id.is_some()), (Scenery::Snow, true));
    let text = listed.draft.source.format(&listed.draft.revision).unwrap().text().to_owned();
    assert!(text.contains("..1") && text.contains("/* no name */"), "{text}");
    assert!(listed.draft.source.path().unwrap().ends_with("the-coast/02-level-2.ron"));
}

#[test]
fn the_folder_of_version_2_opens_whole() {
    let (_home, store) = home_with(&[]);
    for file in WalkDir::new(FOLDER).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        store.write_file(file.path().strip_prefix(FOLDER).unwrap(), &fs::read_to_string(file.path()).unwrap()).unwrap();
    }
    assert_is_whole(&store);
    let recent = SaveFile::<PlayerProgress>::open(&store).0.get().recent().to_vec();
    let received = recent.iter().map(|it| Inbox::new(&store).open(&Incoming::Path(it.path.clone().into())).unwrap().0);
    assert_eq!(Vec::from_iter(received.map(|collection| collection.about.name)), ["The Coast", "Errand"]);
}

#[test]
fn an_export_of_version_1_is_imported_whole() {
    let (_home, store) = home_with(&[]);
    import(&store, &fs::read_to_string(Path::new(FOLDER).join("export.ron")).unwrap(), ImportChoice::Everything)
        .unwrap();
    assert_is_whole(&store);
}
