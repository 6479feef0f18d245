//! Readers never panic on mutated input, and what they accept survives writing and reading again.

use castle_defense::{
    level::{Document, Kind, Level, judge, link},
    store::{Achievements, Folder, SaveFile, Store},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{CROSSFIRE, level, seeded};

fn mutations(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let original = original.into();
    let byte = prop_oneof![4 => proptest::sample::select(b"0129.#,:\"\\()[]/* \n-r".to_vec()), 1 => any::<u8>()];
    vec((any::<Index>(), 0..5, byte), 1..4).prop_map(move |changes| {
        let mut bytes = original.clone();
        for (index, kind, byte) in changes {
            let at = index.index(bytes.len());
            match kind {
                0 => bytes.insert(at, byte),
                1 if bytes.len() > 1 => _ = bytes.remove(at),
                2 => bytes.truncate(at + 1),
                _ => bytes[at] = byte,
            }
        }
        bytes
    })
}

fn survives(result: Result<Level, castle_defense::level::LevelError>) -> Result<(), TestCaseError> {
    match result {
        Ok(level) => prop_assert_eq!(Level::from_ron("x.ron", &level.to_ron())?, level),
        Err(error) => prop_assert!(!error.cause.is_empty() && error.to_string().len() < 2000),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn levels(bytes in prop_oneof![mutations(CROSSFIRE), mutations("Mutalisk(name: \"é\", targets: [12, 10, 4])")]) {
        survives(Document::read("x.ron", bytes).map(Document::into_level))?;
    }

    #[test]
    fn judge_text(bytes in prop_oneof![mutations("2 3 1\n1 0 1\n0 1 1\n"), mutations("3\n12 10 4\n--> 2\n1 9")]) {
        for kind in [Kind::Castle, Kind::Mutalisk] {
            survives(judge::read(kind, "stdin", &bytes).map(|mut cases| cases.remove(0)))?;
        }
        survives(Document::read_pasted("clipboard", &String::from_utf8_lossy(&bytes)).map(Document::into_level))?;
    }

    #[test]
    fn links(bytes in mutations(link::to_fragment(&level(CROSSFIRE)))) {
        if let Ok(read) = Document::read("link", bytes) {
            prop_assert_eq!(read.into_level(), level(CROSSFIRE));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn progress_files(bytes in mutations(&include_bytes!("../fixtures/version-1/progress.ron")[..])) {
        let home = tempfile::tempdir()?;
        let store = Store::new(Folder(home.path().into()));
        std::fs::write(home.path().join("progress.ron"), &bytes)?;
        let (mut kept, notice) = SaveFile::<Achievements>::open(&store);
        let read = kept.get().clone();
        kept.update(|_| {});
        let (again, _) = SaveFile::<Achievements>::open(&store);
        prop_assert_eq!(again.get(), &read);
        if notice.is_some() {
            let mut files = std::fs::read_dir(home.path())?.flatten();
            prop_assert!(files.any(|file| std::fs::read(file.path()).is_ok_and(|kept| kept == bytes)));
        }
    }
}
