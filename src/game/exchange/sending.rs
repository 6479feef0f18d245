//! The page from which a level or a pack leaves, as a link or as one file.

use bevy::{prelude::*, text::EditableText};

use crate::{
    game::{
        flow::{GameSystems, Menu, SendOut, Toast},
        input::Action,
        platform::{CopyText, OfferFile, forget, page_address},
        saves::Saver,
        ui::{
            BODY, GOLD, HEADING, MUTED, SMALL, TEXT, Widgets, button, callout, clipped, column, form, form_field,
            menu_page, text, typed, wrapping_row,
        },
    },
    level::{LevelOrPack, link},
    store::{Achievements, file_name_for},
    words::{Phrase, say},
};

const IS_DESKTOP: bool = cfg!(not(target_family = "wasm"));

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(respond.run_if(in_state(Menu::Send)));
    app.add_systems(OnEnter(Menu::Send), spawn).add_systems(OnExit(Menu::Send), forget::<Outgoing>);
    app.add_systems(Update, (follow_base, describe).chain().run_if(in_state(Menu::Send)).in_set(GameSystems::Describe));
}

#[derive(Resource)]
struct Outgoing {
    name: String,
    summary: Phrase,
    ron: String,
    /// The page that the link leads to, if any.
    base: String,
    link: String,
}

#[derive(Component, PartialEq)]
enum SendPart {
    AboutLink,
    TooLong,
    Address,
}

#[derive(Component)]
struct BaseField;

fn begin(request: On<SendOut>, mut commands: Commands, achievements: Res<Achievements>) {
    let ron = match request.0.to_ron() {
        Ok(ron) => ron,
        Err(error) => return commands.trigger(Toast::Problem(say!("cannot-be-sent", error = error.headline()))),
    };
    let summary = match &request.0 {
        LevelOrPack::Level(_) => say!("sending-level"),
        LevelOrPack::Pack(pack) => say!("sending-pack", count = pack.levels.len()),
    };
    let base = page_address().unwrap_or_else(|| achievements.link_base.clone());
    commands.insert_resource(Outgoing {
        name: request.0.name().into(),
        summary,
        link: link::to_link(&base, &ron),
        ron,
        base,
    });
    commands.set_state(Menu::Send);
}

fn spawn(mut commands: Commands, outgoing: Res<Outgoing>) {
    let buttons = children![
        button(Action::CopyLink, say!("copy-link")),
        button(Action::SaveFile, if IS_DESKTOP { say!("save-as-file") } else { say!("download") }),
    ];
    let contents = children![
        text(clipped(&outgoing.name, 60), HEADING, GOLD),
        text(outgoing.summary.clone(), BODY, TEXT),
        (SendPart::TooLong, column(0)),
        (wrapping_row(2), buttons),
        (SendPart::AboutLink, text("", SMALL, MUTED)),
        (SendPart::Address, form_field(say!("link-base"), &outgoing.base, BaseField)),
    ];
    commands.spawn(menu_page(Menu::Send, say!("send"), children![(form(4), contents)]));
}

fn follow_base(field: Single<&EditableText, With<BaseField>>, mut outgoing: ResMut<Outgoing>) {
    let base = typed(&field);
    if base != outgoing.base {
        (outgoing.link, outgoing.base) = (link::to_link(&base, &outgoing.ron), base);
    }
}

fn describe((mut parts, mut buttons): (Widgets<SendPart>, Widgets<Action>), outgoing: Res<Outgoing>) {
    let length = outgoing.link.chars().count();
    let is_too_long = length > link::SAFE_LENGTH;
    let warning = is_too_long.then(|| say!("link-too-long", length, safe = link::SAFE_LENGTH));
    parts.get(SendPart::TooLong).list(warning, |words| callout(words.clone(), GOLD));
    parts.get(SendPart::AboutLink).write(if outgoing.base.is_empty() {
        say!("link-to-paste")
    } else {
        say!("link-to-page")
    });
    parts.get(SendPart::Address).show(IS_DESKTOP);
    buttons.get(Action::CopyLink).light(!is_too_long);
    buttons.get(Action::SaveFile).light(is_too_long);
}

fn respond(action: On<Action>, mut commands: Commands, outgoing: Res<Outgoing>, mut saver: Saver<Achievements>) {
    match *action {
        Action::CopyLink => {
            commands.trigger(CopyText { text: outgoing.link.clone(), done: say!("link-copied") });
            if IS_DESKTOP {
                let base = outgoing.base.clone();
                saver.update(move |achievements| achievements.link_base.clone_from(&base));
            }
        }
        Action::SaveFile => {
            commands.trigger(OfferFile { name: file_name_for(&outgoing.name), text: outgoing.ron.clone() })
        }
        _ => {}
    }
}
