//! The pages of My levels. The first page has the drafts, the packs and the loose levels. Each pack has its own page.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    cards::{Card, CardTarget, FileButtons},
    listing::Listing,
    page::PageItem,
    ratings::RatingOf,
    thumbnail::Thumbnail,
};
use crate::{
    game::{
        assets::Art,
        board::Landscape,
        flow::{EditLevel, PlayCollection, ShownPack},
        ui::{RAISED, clipped, error_text},
    },
    store::{LevelCollection, ListedDraft, PlayerProgress},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_entry);
}

/// Plays the level at this index in the shown collection.
#[derive(Event, Clone, PartialEq)]
pub(super) struct PlayEntry(pub usize);

fn play_entry(request: On<PlayEntry>, mut commands: Commands, listing: If<Res<Listing>>, pack: Res<ShownPack>) {
    if let Some(collection) = listing.shown(&pack).filter(|collection| request.0 < collection.entries.len()) {
        commands.trigger(PlayCollection(collection.clone(), Some(request.0)));
    }
}

pub(super) fn items(progress: &PlayerProgress, listing: &Listing, pack: &ShownPack) -> Vec<PageItem> {
    let Some(collection) = listing.shown(pack) else { return Vec::new() };
    let mut items = Vec::new();
    let belongs_on_page =
        |listed: &&ListedDraft| !collection.is_pack() || listed.draft.source.folder() == Some(&collection.path);
    let drafts: Vec<PageItem> = listing.drafts.iter().filter(belongs_on_page).map(draft_card).collect();
    if collection.is_pack() {
        items.extend(collection.entries.is_empty().then(|| PageItem::Note(say!("empty-pack"))));
        items.extend(level_items(collection, progress));
        add_section(&mut items, say!("unsaved-work"), drafts);
        return items;
    }
    items.push(PageItem::Note(match cfg!(target_family = "wasm") {
        true => say!("kept-in-browser"),
        false => say!("kept-in-folder", folder = clipped(&collection.path.to_string_lossy(), 200)),
    }));
    if !listing.recent.is_empty() {
        items.push(PageItem::Recent(listing.recent.clone()));
    }
    add_section(&mut items, say!("unsaved-work"), drafts);
    add_section(&mut items, say!("packs"), listing.packs().iter().map(|pack| pack_card(pack, progress)).collect());
    add_section(&mut items, say!("loose-levels"), level_items(collection, progress));
    items
}

fn add_section(items: &mut Vec<PageItem>, heading: Phrase, contents: Vec<PageItem>) {
    if !contents.is_empty() {
        items.push(PageItem::Heading(heading));
        items.extend(contents);
    }
}

/// Errors come first, so that a long list of levels cannot hide them.
fn level_items(collection: &LevelCollection, progress: &PlayerProgress) -> Vec<PageItem> {
    let file = |index: usize| collection.is_own_folder().then(|| collection.entries[index].path.clone());
    let broken = collection.entries.iter().enumerate().filter_map(|(index, entry)| {
        let error = error_text(&entry.read.as_ref().err()?.error);
        let words = if collection.is_pack() { say!("error-of-level", number = index + 1, error) } else { error };
        Some(PageItem::BrokenFile(words, file(index)))
    });
    let unread = collection.unread.iter().map(|error| PageItem::BrokenFile(error_text(error), None));
    let cards = collection.levels().map(|(index, level)| {
        let position = collection.is_pack().then_some((index, collection.entries.len()));
        let card = Card::of_level(level, Landscape::of_level(level), "".into(), CardTarget::Entry(PlayEntry(index)));
        let title = match position {
            Some(_) => say!("numbered", number = index + 1, name = clipped(&level.name, 19)),
            None => clipped(&level.name, 21),
        };
        let file_buttons = file(index).map(|path| FileButtons { path, position });
        let card = Card {
            name: Some(card.title.clone()),
            title,
            file_buttons,
            update: progress.update_of(&level.puzzle),
            rated: Some(RatingOf { puzzle: level.puzzle.clone(), by_author: level.difficulty }),
            ..card
        };
        card.with_record(&level.puzzle, progress).into()
    });
    broken.chain(unread).chain(cards).collect()
}

fn draft_card(listed: &ListedDraft) -> PageItem {
    let note = if listed.is_open_elsewhere() { say!("open-elsewhere") } else { say!("unsaved") };
    let (level, target) =
        (&listed.draft.revision.level, CardTarget::Edit(EditLevel::Draft(Box::new(listed.clone())).into()));
    Card::of_level(level, Landscape::of_level(level), note, target).into()
}

fn pack_card(pack: &Arc<LevelCollection>, progress: &PlayerProgress) -> PageItem {
    let picture = match pack.levels().next() {
        Some((_, first)) => Thumbnail::Diagram(first.puzzle.clone(), Landscape::of_level(first)),
        None => Thumbnail::Icon(Art::Tent, RAISED),
    };
    let (stars, all) = progress.stars(pack.puzzles());
    let card = Card::new(
        clipped(&pack.about.name, 21),
        picture,
        say!("star-count", stars, all),
        CardTarget::Pack(pack.path.clone()),
    );
    let error_count = pack.errors().count() + pack.unread.len();
    let subtitle = match pack.about.author.as_str() {
        _ if error_count > 0 => say!("levels-with-errors", count = pack.entries.len(), faulty = error_count),
        "" => say!("level-count", count = pack.entries.len()),
        author => say!("levels-by", count = pack.entries.len(), author = clipped(author, 12)),
    };
    let file_buttons = Some(FileButtons { path: pack.path.clone(), position: None });
    Card { name: Some(pack.about.name.as_str().into()), subtitle: Some(subtitle), file_buttons, ..card }.into()
}
