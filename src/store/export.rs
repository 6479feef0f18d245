//! All of a player's data in one file, which any copy of the game can import.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Draft, Drafts, Format, Incoming, LevelCollection, PlayerProgress, Settings, Store,
    collections::{ABOUT_FILE, collections_of},
    draft::StoredDraft,
    format::{Contents, format},
    names::{file_name, is_ron, name_and_numbered_names},
};
use crate::{
    level::{LevelError, OtherFile, decode, play_order},
    words::{Phrase, say},
};

const MAX_MEBIBYTES: usize = 32;
/// After an export is read, the paths of its files start with this folder. The folder does not exist on any disk.
const ROOT: &str = "export";

#[derive(Default)]
pub struct Export {
    pub progress: PlayerProgress,
    pub settings: Settings,
    /// The text of each file, by its path within My levels. Paths have `/` between their parts. The drafts' paths are
    /// relative too.
    levels: BTreeMap<String, String>,
    pub drafts: Vec<Draft>,
}

/// Each part has the same format as its own file, so that it has its own version and migrations.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredExport {
    checksum: String,
    progress: String,
    settings: String,
    levels: BTreeMap<String, String>,
    drafts: Vec<String>,
}

impl Format for StoredExport {
    const VERSION: u32 = 1;
}

impl StoredExport {
    fn hash(&self) -> String {
        let levels = self.levels.iter().flat_map(|(path, text)| [path, text]);
        let parts = [&self.progress, &self.settings].into_iter().chain(levels).chain(&self.drafts).join("\0");
        blake3::hash(parts.as_bytes()).to_hex()[..32].to_owned()
    }
}

impl Export {
    /// An export holds no path from outside My levels, because a path can have the player's name in it.
    pub fn gather(
        store: &Store,
        progress: PlayerProgress,
        settings: Settings,
        drafts: &Drafts,
    ) -> Result<Self, LevelError> {
        let root = store.levels_folder();
        let (mut levels, mut names) = (BTreeMap::new(), NamesInExport::default());
        for path in store.0.list(&root).into_iter().filter_ok(|path| is_level_file(path)) {
            let path = path?;
            levels.insert(names.assign(&root, &path), decode(&path.to_string_lossy(), &store.read_existing(&path)?)?);
        }
        let portable = |Draft { revision, source }| Draft {
            revision,
            source: source.moved(|path| names.assigned.get(path).map(PathBuf::from)),
        };
        let drafts = drafts.list().into_iter().map(|listed| portable(listed.draft)).collect();
        Ok(Self { progress: progress.without_paths(), settings, levels, drafts })
    }

    pub fn to_text(&self) -> Result<String, Phrase> {
        let stored = || {
            let mut stored = StoredExport {
                checksum: String::new(),
                progress: format(&self.progress)?,
                settings: format(&self.settings)?,
                levels: self.levels.clone(),
                drafts: self.drafts.iter().map(|draft| format(&StoredDraft::of(draft))).try_collect()?,
            };
            stored.checksum = stored.hash();
            format(&stored)
        };
        let text = format!("{}\n{}\n", OtherFile::EXPORT_HEADING, stored().map_err(|error| Phrase::from(&error))?);
        check_size(text.as_bytes())?;
        Ok(text)
    }

    /// `None` for a file that is not meant for importing, such as a level. A progress file is read as an export that
    /// holds only progress.
    pub fn read(store: &Store, incoming: &Incoming) -> Option<Result<Self, Phrase>> {
        let kind_of = |start: &[u8]| OtherFile::of(start).filter(|kind| kind.can_be_imported());
        match incoming {
            Incoming::Bytes { bytes, .. } => Some(Self::parse(kind_of(bytes)?, bytes)),
            Incoming::Path(path) => {
                let kind = kind_of(&store.0.read(path, OtherFile::START_BYTES).ok()??)?;
                let bytes = store.0.read(path, MAX_MEBIBYTES << 20).map_err(|error| Phrase::from(&error));
                Some(bytes.and_then(|bytes| Self::parse(kind, &bytes.unwrap_or_default())))
            }
        }
    }

    fn parse(kind: OtherFile, bytes: &[u8]) -> Result<Self, Phrase> {
        check_size(bytes)?;
        if kind == OtherFile::Progress {
            return Ok(Self { progress: parse_part(bytes)?, ..Self::default() });
        }
        let stored: StoredExport = parse_part(bytes)?;
        let draft =
            |text: &String| parse_part::<StoredDraft>(text.as_bytes())?.into_draft().ok_or(say!("export-damaged"));
        let is_valid_path = |path: &String| is_level_file(Path::new(path));
        if stored.checksum != stored.hash() || !stored.levels.keys().all(is_valid_path) {
            return Err(say!("export-damaged"));
        }
        Ok(Self {
            progress: parse_part(stored.progress.as_bytes())?,
            settings: parse_part(stored.settings.as_bytes())?,
            drafts: stored.drafts.iter().map(draft).try_collect()?,
            levels: stored.levels,
        })
    }

    /// The export's loose levels, and then each of its packs.
    pub fn collections(&self) -> Vec<LevelCollection> {
        let files = self.files();
        let paths = files.keys().cloned().sorted_by(|a, b| play_order(a, b)).map(Ok).collect();
        collections_of(ROOT.as_ref(), paths, &|path| Ok(files.get(path).map(|text| text.as_bytes().into())))
    }

    /// The text of each file, by the path that the file has in [`Self::collections`].
    pub(super) fn files(&self) -> HashMap<PathBuf, &str> {
        self.levels.iter().map(|(relative_path, text)| (Self::path_of(relative_path), text.as_str())).collect()
    }

    /// Converts a path within My levels to the path that [`Self::collections`] uses. A draft from Windows has
    /// backslashes in its path.
    pub(super) fn path_of(relative_path: &str) -> PathBuf {
        let parts = relative_path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        std::iter::once(ROOT).chain(parts).join("/").into()
    }
}

/// An export stores file names as text. Two names that are not valid Unicode can become the same text. The second name
/// then gets a number.
#[derive(Default)]
struct NamesInExport {
    assigned: HashMap<PathBuf, String>,
    taken: HashSet<String>,
}

impl NamesInExport {
    fn assign(&mut self, root: &Path, path: &Path) -> String {
        if let Some(name) = self.assigned.get(path) {
            return name.clone();
        }
        let folder = path.parent().filter(|&folder| folder != root);
        let folder = folder.map_or(String::new(), |folder| self.assign(root, folder) + "/");
        let own_name = file_name(path).replace('\\', "-");
        let mut names = name_and_numbered_names(&own_name).map(|name| folder.clone() + &name);
        let name = names.find(|name| self.taken.insert(name.clone())).expect("the numbers never end");
        self.assigned.insert(path.into(), name.clone());
        name
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.len() > MAX_MEBIBYTES << 20 { Err(say!("export-too-large", mebibytes = MAX_MEBIBYTES)) } else { Ok(()) }
}

fn parse_part<T: Format>(bytes: &[u8]) -> Result<T, Phrase> {
    match Contents::parse(bytes) {
        Contents::Newer => Err(say!("export-newer")),
        contents => contents.data().ok_or(say!("export-damaged")),
    }
}

fn is_level_file(path: &Path) -> bool {
    is_ron(path) || path.ends_with(ABOUT_FILE)
}
