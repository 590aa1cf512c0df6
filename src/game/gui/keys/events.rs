//! Passes keys and clicks to egui, each with the modifiers that were down when it was pressed.
//!
//! bevy_egui gives all of a frame's events the modifiers at the frame's end, so on a slow frame
//! Ctrl+S would arrive as S, and Shift+click as a click.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Event};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext};

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let clicks = correct_clicks.after(EguiInputSet::ReadBevyMessages);
    app.add_systems(PreUpdate, pass_keys_on.in_set(EguiInputSet::ReadBevyMessages))
        .add_systems(PreUpdate, clicks.before(EguiInputSet::WriteEguiEvents));
}

fn follow_modifiers(held: &mut ModifierKeysState, input: &KeyboardInput) {
    let pressed = input.state.is_pressed();
    match input.logical_key {
        Key::Shift => held.shift = pressed,
        Key::Control => held.ctrl = pressed,
        Key::Alt => held.alt = pressed,
        Key::Super | Key::Meta => held.win = pressed,
        _ => {}
    }
}

/// Only the window's own events tell whether a click came before a key or after it.
fn correct_clicks(
    mut window: MessageReader<WindowEvent>,
    at_end_of_frame: Res<ModifierKeysState>,
    mut held: Local<ModifierKeysState>,
    mut events: MessageMutator<EguiInputEvent>,
) {
    let mut at_clicks = Vec::new();
    for event in window.read() {
        match event {
            WindowEvent::KeyboardInput(input) => follow_modifiers(&mut held, input),
            WindowEvent::MouseButtonInput(input)
                if !matches!(input.button, MouseButton::Other(_)) =>
            {
                at_clicks.push(held.to_egui_modifiers());
            }
            _ => {}
        }
    }
    *held = *at_end_of_frame;
    let mut at_clicks = at_clicks.into_iter();
    for input in events.read() {
        if let Event::PointerButton { modifiers, .. } = &mut input.event {
            *modifiers = at_clicks.next().unwrap_or(*modifiers);
        }
    }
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
        follow_modifiers(&mut held, input);
        match &input.logical_key {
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
