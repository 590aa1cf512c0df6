//! Passes keys to egui, each with the modifiers that were down when it was pressed.
//!
//! bevy_egui gives all of a frame's keys the modifiers at the frame's end, so on a slow frame
//! Ctrl+S would arrive as S.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Event};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext};

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, pass_keys_on.in_set(EguiInputSet::ReadBevyMessages));
}

fn pass_keys_on(
    mut keys: MessageReader<KeyboardInput>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    at_end_of_frame: Res<ModifierKeysState>,
    mut held: Local<ModifierKeysState>,
    mut clipboard: ResMut<EguiClipboard>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    let mut send = |event| _ = events.write(EguiInputEvent { context: *context, event });
    for input in keys.read() {
        let pressed = input.state.is_pressed();
        let types = pressed && held.text_input_is_allowed();
        match &input.logical_key {
            Key::Shift => held.shift = pressed,
            Key::Control => held.ctrl = pressed,
            Key::Alt => held.alt = pressed,
            Key::Super | Key::Meta => held.win = pressed,
            Key::Space if types => send(Event::Text(" ".into())),
            Key::Character(text) if types && !text.contains(char::is_control) => {
                send(Event::Text(text.to_string()));
            }
            _ => {}
        }
        // A keyboard with no Latin letters goes by the places of its keys.
        let physical_key = bevy_to_egui_physical_key(&input.key_code);
        let Some(key) = bevy_to_egui_key(&input.logical_key).or(physical_key) else { continue };
        let modifiers = held.to_egui_modifiers();
        send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        match key {
            _ if !(pressed && modifiers.command) => {}
            egui::Key::C => send(Event::Copy),
            egui::Key::X => send(Event::Cut),
            egui::Key::V => clipboard.get_text().map(Event::Text).into_iter().for_each(&mut send),
            _ => {}
        }
    }
    // That state also knows of modifiers that were let go while the window had no focus.
    *held = *at_end_of_frame;
}
