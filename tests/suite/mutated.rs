//! Readers never panic on mutated input, and what they accept survives writing and reading again.

use castle_defense::{
    level::{Document, Kind, Level, LevelOrPack, Pack, judge, link},
    store::{Folder, PlayerProgress, SaveFile, Store},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{COAST, CROSSFIRE, level, seeded};

fn mutations(source: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let source = source.into();
    let byte = prop_oneof![4 => proptest::sample::select(b"0129.#,:\"\\()[]/* \n-r".to_vec()), 1 => any::<u8>()];
    vec((any::<Index>(), 0..5, byte), 1..4).prop_map(move |changes| {
        let mut bytes = source.clone();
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
        Err(error) => prop_assert!(!error.cause.to_string().is_empty() && error.to_string().len() < 2000),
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
    fn packs(bytes in mutations(COAST)) {
        match LevelOrPack::read("x.ron", &bytes) {
            Ok(LevelOrPack::Pack(pack)) => {
                let levels = |pack: &Pack| pack.levels.iter().flatten().map(|read| read.level().clone()).collect::<Vec<_>>();
                for read in &pack.levels {
                    survives(read.clone().map(Document::into_level).map_err(|bad| bad.error))?;
                }
                if pack.levels.iter().all(Result::is_ok) {
                    prop_assert_eq!(levels(&crate::support::pack(&pack.to_ron()?)), levels(&pack));
                }
            }
            Ok(LevelOrPack::Level(document)) => survives(Ok(document.into_level()))?,
            Err(error) => survives(Err(error))?,
        }
    }

    #[test]
    fn a_level_in_a_pack(middle in mutations("archers: [(range: 2, ties: Right)],\nfield: [\"1.1\"], // c\nwall: \".#.\"\n")) {
        let (outer, middle) = ("Mutalisk(targets: [9])", String::from_utf8_lossy(&middle).replace('\0', ""));
        let pack = crate::support::pack(&format!("Pack(levels: [\n{outer},\nCastle(\n{middle}\n),\n{outer},\n])"));
        for end in [pack.levels.first(), pack.levels.last()] {
            prop_assert_eq!(end.and_then(|read| read.as_ref().ok()).map(|read| read.text().trim()), Some(outer));
        }
    }

    #[test]
    fn judge_text(bytes in prop_oneof![mutations("2 3 1\n1 0 1\n0 1 1\n"), mutations("3\n12 10 4\n--> 2\n1 9")]) {
        for kind in [Kind::Castle, Kind::Mutalisk] {
            survives(judge::read(kind, "stdin", &bytes).map(|mut cases| cases.remove(0)))?;
        }
        survives(LevelOrPack::ron_in("clipboard", &bytes).and_then(|ron| Level::from_ron("clipboard", &ron)))?;
    }

    #[test]
    fn links(bytes in mutations(link::to_link("", &level(CROSSFIRE).to_ron()))) {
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
        let (mut kept, notice) = SaveFile::<PlayerProgress>::open(&store);
        let read = kept.get().clone();
        kept.update(|_| {});
        let (again, _) = SaveFile::<PlayerProgress>::open(&store);
        prop_assert_eq!(again.get(), &read);
        if notice.is_some() {
            let mut files = std::fs::read_dir(home.path())?.flatten();
            prop_assert!(files.any(|file| std::fs::read(file.path()).is_ok_and(|kept| kept == bytes)));
        }
    }
}
