//! On macOS, Quit in the menu and Cmd+Q would end the game at once. This module makes them act like the window's close
//! button, which asks first if there is unsaved work.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use objc2::{MainThreadMarker, runtime::AnyObject, sel};
use objc2_app_kit::NSApplication;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, send_quit_to_window.run_if(on_message::<WindowCreated>));
}

#[expect(unsafe_code, reason = "winit has no way to change its menu")]
fn send_quit_to_window(_on_main_thread: NonSendMarker) {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let menu = app.mainMenu().and_then(|bar| bar.itemAtIndex(0)?.submenu());
    let quit = menu
        .and_then(|menu| menu.itemArray().to_vec().into_iter().find(|item| item.action() == Some(sel!(terminate:))));
    let (Some(quit), Some(delegate)) = (quit, app.windows().to_vec().iter().find_map(|window| window.delegate()))
    else {
        return;
    };
    let target: &AnyObject = delegate.as_ref();
    // SAFETY: winit's window delegate has this method. The method takes one object, as a menu action must. The delegate
    // lives as long as the game's window.
    unsafe {
        quit.setTarget(Some(target));
        quit.setAction(Some(sel!(windowShouldClose:)));
    }
}
