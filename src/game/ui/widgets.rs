//! Changes existing widgets. A value is written only if it differs from the current value. So a system can simply say
//! what its widgets should show, and presses, the focus and scroll positions are not lost.

use std::{collections::VecDeque, fmt::Debug};

use bevy::{ecs::system::SystemParam, prelude::*, ui::InteractionDisabled};

use super::{
    buttons::Primary,
    screen_layout::{HiddenByScreen, Responsive, ScreenLayout},
};
use crate::{
    game::input::{WidgetId, WidgetIndex, named},
    words::Phrase,
};

#[derive(SystemParam)]
pub struct Widgets<'w, 's> {
    commands: Commands<'w, 's>,
}

impl<'w, 's> Widgets<'w, 's> {
    /// The button of an action, or the widget that was spawned with `named(id)`. It is an error if there is none.
    pub fn get(&mut self, id: impl Debug) -> Widget<'_, 'w, 's> {
        Widget { commands: &mut self.commands, target: Target::Named(named(id)) }
    }

    pub fn entity(&mut self, entity: Entity) -> Widget<'_, 'w, 's> {
        Widget { commands: &mut self.commands, target: Target::Entity(entity) }
    }
}

/// One widget to change. The changes are commands, so they also work for a widget that an earlier command of the same
/// system spawns.
pub struct Widget<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    target: Target,
}

#[derive(Clone)]
enum Target {
    Named(WidgetId),
    Entity(Entity),
}

/// The item that a child of a list was made for.
#[derive(Component)]
struct ListItem<T>(T);

impl Widget<'_, '_, '_> {
    /// A hidden widget takes no space, cannot get the focus, and its key does not work.
    pub fn show(self, is_shown: bool) -> Self {
        self.change(move |mut widget| show(&mut widget, is_shown))
    }

    pub fn enable(self, is_enabled: bool) -> Self {
        self.set_marker(InteractionDisabled, !is_enabled)
    }

    pub fn primary(self, is_primary: bool) -> Self {
        self.set_marker(Primary, is_primary)
    }

    pub fn set_marker<C: Component>(self, marker: C, is_marked: bool) -> Self {
        self.change(move |mut widget| {
            if !is_marked {
                widget.remove::<C>();
            } else if !widget.contains::<C>() {
                widget.insert(marker);
            }
        })
    }

    /// Sets the words of a text or a button.
    pub fn write(self, words: impl Into<Phrase>) -> Self {
        self.set(words.into())
    }

    pub fn set<C: Component + PartialEq>(self, value: C) -> Self {
        self.change(move |mut widget| {
            if widget.get::<C>() != Some(&value) {
                widget.insert(value);
            }
        })
    }

    /// Gives the widget one child for each item, and hides the widget while there are no items. A child is kept as long
    /// as its item is in the list.
    pub fn list<T: PartialEq + Send + Sync + 'static, B: Bundle>(
        self,
        items: impl IntoIterator<Item = T>,
        child: impl Fn(&T) -> B + Send + 'static,
    ) -> Self {
        self.list_with(items, move |item, entity| {
            entity.insert(child(item));
        })
    }

    /// Like [`Self::list`], for children of several bundle types.
    pub fn list_with<T: PartialEq + Send + Sync + 'static>(
        self,
        items: impl IntoIterator<Item = T>,
        build: impl Fn(&T, &mut EntityWorldMut) + Send + 'static,
    ) -> Self {
        let items = Vec::from_iter(items);
        self.show(!items.is_empty()).change(move |mut list| {
            let before = list.get::<Children>().map_or(Vec::new(), |children| children.to_vec());
            let after = list.world_scope(|world| {
                let (mut unmatched, mut after) = (VecDeque::from(before.clone()), Vec::new());
                for item in items {
                    let matches_item =
                        |&child: &Entity| world.get::<ListItem<T>>(child).is_some_and(|listed| listed.0 == item);
                    let existing = unmatched.iter().position(matches_item).and_then(|index| unmatched.remove(index));
                    after.push(existing.unwrap_or_else(|| {
                        let mut child = world.spawn_empty();
                        build(&item, &mut child);
                        child.insert(ListItem(item)).id()
                    }));
                }
                for child in unmatched {
                    world.despawn(child);
                }
                after
            });
            if after != before {
                list.replace_children(&after);
            }
        })
    }

    fn change(self, change: impl FnOnce(EntityWorldMut) + Send + 'static) -> Self {
        let target = self.target.clone();
        self.commands.queue(move |world: &mut World| -> Result {
            let entity = match target {
                Target::Named(id) => world.resource::<WidgetIndex>().find(&id).ok_or_else(|| format!("no {id:?}"))?,
                Target::Entity(entity) => entity,
            };
            change(world.get_entity_mut(entity)?);
            Ok(())
        });
        self
    }
}

fn show(widget: &mut EntityWorldMut, is_shown: bool) {
    if widget.contains::<HiddenByScreen>() != is_shown {
        return;
    }
    let display = if is_shown {
        widget.remove::<HiddenByScreen>().insert(Visibility::Inherited);
        widget
            .get::<Responsive>()
            .map_or(Display::Flex, |responsive| responsive.display(*widget.resource::<ScreenLayout>()))
    } else {
        widget.insert((HiddenByScreen, Visibility::Hidden));
        Display::None
    };
    if let Some(mut node) = widget.get_mut::<Node>() {
        node.display = display;
    }
}
