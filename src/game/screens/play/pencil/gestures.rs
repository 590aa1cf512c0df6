//! Reads clicks and drags from the pointer's own events, so that a slow frame loses none.

use bevy_egui::egui::{Event, PointerButton, Pos2};

use crate::game::gui::Gui;

/// A press that strays this many points is a drag.
const DRAG_FROM: f32 = 9.0;

pub(super) enum Gesture {
    Press(Pos2),
    Click {
        at: Pos2,
        with_shift: bool,
    },
    /// The press has become a drag.
    Pull,
    Drag([Pos2; 2]),
    /// The drag has ended, at a point unless it was broken off.
    Release(Option<Pos2>),
}

/// The press that is under way on the map.
#[derive(Default)]
pub(super) struct Gestures {
    /// Where it began, or how far its drag has been reported.
    last: Option<Pos2>,
    is_drag: bool,
}

impl Gestures {
    /// A second finger, or the menu that a long press opens, breaks off what the first was doing.
    pub fn read(&mut self, gui: &Gui, menu_is_open: bool) -> Vec<Gesture> {
        if menu_is_open || gui.ctx.multi_touch().is_some() {
            return self.last.take().map(|_| Gesture::Release(None)).into_iter().collect();
        }
        let mut gestures = Vec::new();
        for event in gui.ctx.input(|input| input.events.clone()) {
            match (event, self.last) {
                (
                    Event::PointerButton {
                        button: PointerButton::Primary,
                        pos,
                        pressed,
                        modifiers,
                    },
                    last,
                ) => {
                    let began = (pressed && gui.is_on_map(pos)).then_some(pos);
                    gestures.extend(match last {
                        _ if pressed => began.map(Gesture::Press),
                        Some(_) if self.is_drag => Some(Gesture::Release(Some(pos))),
                        Some(at) => Some(Gesture::Click { at, with_shift: modifiers.shift }),
                        None => None,
                    });
                    *self = Self { last: began, is_drag: false };
                }
                (Event::PointerMoved(to), Some(from))
                    if self.is_drag || from.distance(to) > DRAG_FROM =>
                {
                    gestures.extend((!self.is_drag).then_some(Gesture::Pull));
                    gestures.push(Gesture::Drag([from, to]));
                    *self = Self { last: Some(to), is_drag: true };
                }
                _ => {}
            }
        }
        gestures
    }
}
