//! The page that sends a level or a pack, as a link or as one file.

use bevy::{prelude::*, text::EditableText, ui::Checked};

use crate::{
    game::{
        flow::{EditLevel, GameSystems, Menu, OpenSendPage, Toast},
        input::{AddShortcuts, Chord, DefaultFocus, named, triggers},
        platform::{CopyText, Files, OfferFile, await_disk, forget, link_base},
        saves::Saver,
        ui::{
            BODY, DescribeScreen, GOLD, HEADING, MUTED, SMALL, TEXT, Widgets, button, callout, clipped, column,
            display_if, each, form, form_field, label, menu_page, plain_button, small_button, text, typed,
            wrapping_row,
        },
    },
    level::{LevelOrPack, has_comments, link},
    store::{ListedDraft, PlayerProgress, file_name_for},
    words::{Phrase, say},
};

const IS_DESKTOP: bool = cfg!(not(target_family = "wasm"));

pub(super) fn plugin(app: &mut App) {
    app.add_observer(prepare_to_send).add_observer(edit_draft).add_observer(copy_link_or_save_file);
    app.add_shortcuts([(SendAction::CopyLink, Chord::Char('l')), (SendAction::SaveFile, Chord::Char('f'))]);
    app.add_shortcuts([(SendAction::ToggleComments, Chord::Char('c'))]);
    app.add_systems(OnEnter(Menu::Send), spawn).add_systems(OnExit(Menu::Send), forget::<Outgoing>);
    app.add_systems(Update, update_link.run_if(in_state(Menu::Send)).in_set(GameSystems::React));
    app.describe(in_state(Menu::Send), show_link);
}

#[derive(Event, Clone, Copy, Debug)]
enum SendAction {
    CopyLink,
    SaveFile,
    ToggleComments,
}

#[derive(Resource)]
struct Outgoing {
    name: String,
    summary: Phrase,
    without_comments: String,
    /// `None` if the level or the pack has no comments.
    with_comments: Option<String>,
    /// Comments often give the solution away, so they are sent only if the player asks for that.
    sends_comments: bool,
    /// The address of the web page that the link leads to. It is empty if there is no such page.
    base: String,
    link: String,
    /// The drafts with unsaved changes to the level or the pack. These changes are not sent.
    drafts: Vec<ListedDraft>,
}

impl Outgoing {
    fn ron(&self) -> &str {
        self.with_comments.as_ref().filter(|_| self.sends_comments).unwrap_or(&self.without_comments)
    }
}

#[derive(Event, Clone)]
struct EditDraft(ListedDraft);

#[derive(Debug)]
enum SendPart {
    AboutLink,
    TooLong,
    Address,
    Comments,
    AboutComments,
}

#[derive(Component)]
struct LinkBaseField;

fn prepare_to_send(request: On<OpenSendPage>, mut commands: Commands, progress: Res<PlayerProgress>) {
    let OpenSendPage { contents, saved_at } = request.clone();
    let without_comments = match contents.without_comments().to_ron() {
        Ok(ron) => ron,
        Err(error) => return commands.trigger(Toast::Failure(say!("cannot-be-sent", error = error.headline()))),
    };
    let with_comments = contents.to_ron().ok().filter(|ron| has_comments(ron));
    let summary = match &contents {
        LevelOrPack::Level(_) => say!("sending-level"),
        LevelOrPack::Pack(pack) => say!("sending-pack", count = pack.levels.len()),
    };
    let (name, base) = (contents.name().to_owned(), link_base(&progress));
    let task = move |files: &mut Files| {
        let is_related_draft = |listed: &ListedDraft| {
            let source = &listed.draft.source;
            saved_at.is_some() && [source.path(), source.folder()].contains(&saved_at.as_deref())
        };
        let drafts = files.drafts.list().into_iter().filter(is_related_draft).collect();
        let link = link::to_link(&base, &without_comments);
        Outgoing { name, summary, without_comments, with_comments, sends_comments: false, link, base, drafts }
    };
    await_disk(&mut commands, task, open_page);
}

fn open_page(In(outgoing): In<Outgoing>, mut commands: Commands) {
    commands.insert_resource(outgoing);
    commands.set_state(Menu::Send);
}

fn edit_draft(request: On<EditDraft>, mut commands: Commands) {
    commands.set_state(Menu::None);
    commands.trigger(EditLevel::Draft(Box::new(request.0.clone())));
}

fn unsaved_changes(drafts: &[ListedDraft]) -> impl Bundle + use<> {
    let buttons = drafts.iter().map(|listed| {
        let words = say!("open-draft", name = clipped(&listed.draft.revision.level.name, 20));
        (plain_button(words.clone(), label(words, SMALL, TEXT)), triggers(EditDraft(listed.clone())))
    });
    let node = Node { display: display_if(!drafts.is_empty()), ..column(2) };
    (
        node,
        children![
            callout(say!("sending-without-drafts", count = drafts.len()), GOLD),
            (wrapping_row(2), each(buttons))
        ],
    )
}

fn spawn(mut commands: Commands, outgoing: Res<Outgoing>) {
    let buttons = children![
        button(SendAction::CopyLink, say!("copy-link")),
        button(SendAction::SaveFile, if IS_DESKTOP { say!("save-as-file") } else { say!("download") }),
    ];
    let comments = children![
        (named(SendPart::AboutComments), text("", SMALL, MUTED)),
        (wrapping_row(2), children![small_button(SendAction::ToggleComments, say!("send-comments"))]),
    ];
    let contents = children![
        text(clipped(&outgoing.name, 60), HEADING, GOLD),
        text(outgoing.summary.clone(), BODY, TEXT),
        unsaved_changes(&outgoing.drafts),
        (named(SendPart::TooLong), column(0)),
        (wrapping_row(2), buttons),
        (named(SendPart::Comments), column(2), comments),
        (named(SendPart::AboutLink), text("", SMALL, MUTED)),
        (named(SendPart::Address), form_field(say!("link-base"), &outgoing.base, LinkBaseField)),
    ];
    commands.spawn(menu_page(Menu::Send, say!("send"), children![(form(4), contents)]));
}

fn update_link(field: Single<&EditableText, With<LinkBaseField>>, mut outgoing: ResMut<Outgoing>) {
    let base = typed(&field);
    if base != outgoing.base {
        (outgoing.link, outgoing.base) = (link::to_link(&base, outgoing.ron()), base);
    }
}

fn show_link(mut widgets: Widgets, outgoing: Res<Outgoing>) {
    let length = outgoing.link.chars().count();
    let is_too_long = length > link::SAFE_LENGTH;
    let warning = is_too_long.then(|| say!("link-too-long", length, safe = link::SAFE_LENGTH));
    widgets.get(SendPart::TooLong).list(warning, |words| callout(words.clone(), GOLD));
    widgets.get(SendPart::AboutLink).write(if outgoing.base.is_empty() {
        say!("link-to-paste")
    } else {
        say!("link-to-page")
    });
    widgets.get(SendPart::Comments).show(outgoing.with_comments.is_some());
    widgets.get(SendAction::ToggleComments).set_marker(Checked, outgoing.sends_comments);
    let about_comments =
        if outgoing.sends_comments { say!("comments-are-sent") } else { say!("comments-are-left-out") };
    widgets.get(SendPart::AboutComments).write(about_comments);
    widgets.get(SendPart::Address).show(IS_DESKTOP);
    widgets.get(SendAction::CopyLink).primary(!is_too_long).set_marker(DefaultFocus, !is_too_long);
    widgets.get(SendAction::SaveFile).primary(is_too_long).set_marker(DefaultFocus, is_too_long);
}

fn copy_link_or_save_file(
    action: On<SendAction>,
    mut commands: Commands,
    mut outgoing: ResMut<Outgoing>,
    mut saver: Saver<PlayerProgress>,
) {
    match *action {
        SendAction::CopyLink => {
            commands.trigger(CopyText { text: outgoing.link.clone(), done: say!("link-copied") });
            if IS_DESKTOP {
                let base = outgoing.base.clone();
                saver.update(move |progress| progress.link_base.clone_from(&base));
            }
        }
        SendAction::SaveFile => {
            commands.trigger(OfferFile { name: file_name_for(&outgoing.name), text: outgoing.ron().into() })
        }
        SendAction::ToggleComments => {
            outgoing.sends_comments = !outgoing.sends_comments;
            outgoing.link = link::to_link(&outgoing.base, outgoing.ron());
        }
    }
}
