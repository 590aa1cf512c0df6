//! Whether, and how fast, the donkey follows the course.

use bevy::prelude::*;

use crate::map::StarIx;

/// Whether, and how fast, the donkey follows the course.
#[derive(Resource, Clone, Debug)]
pub struct Pilot {
    pub(crate) mode: Mode,
    pub(crate) paused: bool,
    pub(crate) speed: f32,
    /// Steps take no time, until he next waits.
    pub(crate) skipping: bool,
    pub(crate) declined_jump_at: Option<StarIx>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Waiting,
    OneStep,
    Flying,
}

impl Default for Pilot {
    fn default() -> Self {
        Self {
            mode: Mode::Waiting,
            paused: false,
            speed: 1.0,
            skipping: false,
            declined_jump_at: None,
        }
    }
}

impl Pilot {
    /// Whether he means to follow the course to its end, even if time is paused.
    pub fn is_flying(&self) -> bool {
        self.mode == Mode::Flying
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How many times faster than usual time passes.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub(crate) fn go(&mut self) {
        (self.mode, self.paused) = (Mode::Flying, false);
    }

    pub(crate) fn step_once(&mut self) {
        (self.mode, self.paused) = (Mode::OneStep, false);
    }

    /// Lets the step under way finish, and begins no other.
    pub(crate) fn wait(&mut self) {
        (self.mode, self.skipping) = (Mode::Waiting, false);
    }

    pub(crate) fn halt(&mut self) {
        *self = Self { speed: self.speed, ..default() };
    }
}
