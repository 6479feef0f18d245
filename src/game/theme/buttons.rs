//! Buttons. A shortcut exists only as part of a button, so every key has a visible one.

use std::sync::Arc;

use bevy::{
    input_focus::tab_navigation::TabIndex,
    picking::hover::Hovered,
    prelude::*,
    ui::{InteractionDisabled, Pressed, auto_directional_navigation::AutoDirectionalNavigation},
    ui_widgets::{Activate, ActivateOnPress, Button},
};

use super::*;
use crate::game::input::{DefaultFocus, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.add_systems(Update, shade.in_set(GameSystems::Draw));
}

/// The system that a button runs.
#[derive(Component, Clone)]
pub struct Action(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Action {
    pub fn run<M: 'static>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |commands| commands.run_system_cached(system)))
    }

    pub fn with<T: Clone + Send + Sync + 'static, M: 'static>(
        system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
        input: T,
    ) -> Self {
        Self(Arc::new(move |commands| commands.run_system_cached_with(system, input.clone())))
    }

    pub fn go<S: bevy::state::state::FreelyMutableState>(state: S) -> Self {
        Self(Arc::new(move |commands| commands.set_state(state.clone())))
    }
}

fn act(activate: On<Activate>, actions: Query<&Action>, mut commands: Commands) {
    if let Ok(action) = actions.get(activate.entity) {
        (action.0)(&mut commands);
    }
}

/// A button's colour at rest.
#[derive(Component)]
pub struct Fill(pub Color);

/// Makes any node a button. `name` is how the focus finds it again after its panel is refilled.
pub fn pressable(name: String, action: Action, fill: Color) -> impl Bundle {
    let focus = (TabIndex(0), AutoDirectionalNavigation::default());
    // A panel can be refilled between a press and its release, which would lose the click.
    let button = (Button, ActivateOnPress);
    (Name::new(name), button, action, Fill(fill), BackgroundColor(fill), Hovered::default(), Pickable::default(), focus)
}

fn shade(mut buttons: Query<(&Fill, &Hovered, Has<Pressed>, Has<InteractionDisabled>, &mut BackgroundColor)>) {
    for (&Fill(fill), hovered, pressed, disabled, mut background) in &mut buttons {
        background.set_if_neq(BackgroundColor(match (disabled, pressed, hovered.get()) {
            (true, ..) => RAISED.with_alpha(0.35),
            (_, true, _) => fill.mix(&INK, 0.2),
            (.., true) => fill.mix(&Color::WHITE, 0.1),
            _ => fill,
        }));
    }
}

pub struct ButtonBuilder {
    words: String,
    name: Option<String>,
    action: Action,
    key: Option<Chord>,
    fill: Color,
    size: f32,
    enabled: bool,
    focus: Focus,
}

#[derive(PartialEq)]
enum Focus {
    Never,
    Possible,
    Default,
}

pub fn button(words: impl Into<String>, action: Action) -> ButtonBuilder {
    ButtonBuilder {
        words: words.into(),
        name: None,
        action,
        key: None,
        fill: RAISED,
        size: BODY,
        enabled: true,
        focus: Focus::Possible,
    }
}

impl ButtonBuilder {
    pub fn key(self, key: impl Into<Option<Chord>>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// For a button whose words change, or do not tell it from its neighbours.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The thing to do next, or the option that is chosen.
    pub fn lit(self, lit: bool) -> Self {
        Self { fill: if lit { GOLD } else { RAISED }, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn focused(self) -> Self {
        Self { focus: Focus::Default, ..self }
    }

    pub fn unfocusable(self) -> Self {
        Self { focus: Focus::Never, ..self }
    }

    pub fn spawn<'a>(self, ui: &'a mut Ui) -> EntityCommands<'a> {
        let is_lit = self.fill == GOLD && self.enabled;
        let (ink, key_ink) = match (self.enabled, is_lit) {
            (false, _) => (MUTED.with_alpha(0.45), MUTED.with_alpha(0.3)),
            (true, true) => (INK, INK),
            (true, false) => (TEXT, MUTED),
        };
        let height = px(self.size * 3.0 - 13.0);
        let node = Node {
            height,
            min_width: height,
            padding: px(self.size * 1.2 - 10.0).horizontal(),
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            border: px(2).bottom(),
            border_radius: BorderRadius::all(gap(2)),
            ..row(2)
        };
        let name = self.name.unwrap_or_else(|| self.words.clone());
        let mut button =
            ui.spawn((pressable(name, self.action, self.fill), node, BorderColor::all(INK.with_alpha(0.6))));
        if !self.words.is_empty() {
            button.with_child(label(self.words, self.size, ink));
        }
        if let Some(key) = self.key {
            let cap = Node {
                padding: gap(1).horizontal(),
                border: px(1).all(),
                border_radius: BorderRadius::all(gap(1)),
                ..default()
            };
            button.insert(Shortcut(key));
            button.with_child((
                cap,
                BorderColor::all(key_ink.with_alpha(0.3)),
                children![label(key.to_string(), SMALL - 1.0, key_ink)],
            ));
        }
        button
            .insert_if(InteractionDisabled, || !self.enabled)
            .insert_if(DefaultFocus, || self.focus == Focus::Default);
        if self.focus == Focus::Never {
            button.remove::<(TabIndex, AutoDirectionalNavigation)>();
        }
        button
    }
}

/// A value between − and + buttons. `step` makes the action for −1 or +1.
pub fn stepper(ui: &mut Ui, name: &str, value: String, width: f32, step: impl Fn(isize) -> Action) {
    ui.spawn(row(0)).with_children(|ui| {
        button("−", step(-1)).named(format!("{name} −")).size(SMALL).spawn(ui);
        ui.spawn((
            Node { width: px(width), justify_content: JustifyContent::Center, ..default() },
            children![label(value, BODY, TEXT)],
        ));
        button("+", step(1)).named(format!("{name} +")).size(SMALL).spawn(ui);
    });
}

/// A caption on the left, and a control on the right.
pub fn setting(ui: &mut Ui, caption: &str, size: f32, control: impl FnOnce(&mut Ui)) {
    ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(2) }).with_children(|ui| {
        ui.spawn(label(caption, size, MUTED));
        control(ui);
    });
}
