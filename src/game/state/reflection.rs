//! Lets inspectors and scripts see the components, down to the core's types inside them.

use bevy::prelude::*;
use bevy::reflect::impl_reflect;

use super::course::{Leg, OnRoute};
use super::donkey::{Age, At, Burro, Busy, Counters, Dead, Energy, Grass, Health, Travelling};
use super::remarks::Remarks;
use super::starmap::{Blocked, Hypergiant, Link, OnArrive, OnCross, Star, Visited};
use crate::map::{Counts, Effect, LinkIx, Micro, Milli, StarIx};
use crate::rules::{Actions, Cause, Donkey, OpenActions, Outcome, Step};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<OnRoute>()
        .register_type::<Leg>()
        .register_type::<Burro>()
        .register_type::<Energy>()
        .register_type::<Health>()
        .register_type::<Grass>()
        .register_type::<Age>()
        .register_type::<Counters>()
        .register_type::<At>()
        .register_type::<Dead>()
        .register_type::<Busy>()
        .register_type::<Travelling>()
        .register_type::<Star>()
        .register_type::<Hypergiant>()
        .register_type::<Visited>()
        .register_type::<Link>()
        .register_type::<Blocked>()
        .register_type::<OnCross>()
        .register_type::<OnArrive>()
        .register_type::<Remarks>();
}

// The core cannot derive `Reflect`, because it builds without Bevy.
impl_reflect! { #[type_path = "starburro::map"] struct StarIx(u32); }
impl_reflect! { #[type_path = "starburro::map"] struct LinkIx(u32); }
impl_reflect! { #[type_path = "starburro::map"] struct Milli(i64); }
impl_reflect! { #[type_path = "starburro::map"] struct Micro(i64); }
impl_reflect! { #[type_path = "starburro::map"] struct Counts([i16; 8]); }
impl_reflect! { #[type_path = "starburro::rules"] struct Actions(u8); }
impl_reflect! {
    #[type_path = "starburro::map"]
    struct Effect { energy: Milli, health: Milli, grass: Milli, age: Milli }
}
impl_reflect! {
    #[type_path = "starburro::rules"]
    struct Donkey { energy: Micro, health: Micro, grass: Micro, age: Micro, counters: Counts }
}
impl_reflect! {
    #[type_path = "starburro::rules"]
    enum Cause { Health, Energy, Starvation, OldAge }
}
impl_reflect! {
    #[type_path = "starburro::rules"]
    enum OpenActions { None, Jump, ThirdOffer, SecondOffer, Offers, ResearchAndJump, All }
}
impl_reflect! {
    #[type_path = "starburro::rules"]
    enum Step { Eat, Research, Offer(u8), Hop(StarIx), Jump(StarIx) }
}
impl_reflect! {
    #[type_path = "starburro::rules"]
    struct Outcome {
        step: Step, donkey: Donkey, on_the_way: Donkey,
        arrives: Option<StarIx>, travelled: Milli, open: OpenActions, unasked: Actions,
    }
}
