//! What a player, a panel or a plugin can ask of the simulation.

use bevy::prelude::*;

use super::trip::Trip;
use crate::daily::Date;
use crate::generate::Recipe;
use crate::map::{LinkIx, StarIx};
use crate::rules::{Plan, Step};
use crate::voyage::{Purchase, Ticket};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>();
}

/// A command. Orders are carried out in the order written, and each sees what the last one did.
/// One that the rules forbid is answered with a [`Notice`](crate::game::Notice).
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Order {
    /// Plan this trip, cancelling any search under way.
    Plan(Trip),
    /// Make this the course, as the pencil does. It begins at [`Now::ahead`](crate::game::Now::ahead).
    Draw(Plan),
    /// End the search and keep its best so far.
    StopSearch,
    /// Change what the donkey will do at a stop of the course.
    SetActions {
        /// Its place in the course's plan.
        stop: usize,
        /// Whether he eats there.
        eat: bool,
        /// Whether he researches there.
        research: bool,
    },
    /// Close a link, or open it.
    SetBlocked(LinkIx, bool),
    /// Begin a new journey from this star.
    StartAt(StarIx),
    /// Follow the course.
    Go,
    /// Fly the rest of the course with no time for each step.
    Skip,
    /// Freeze time, even in the middle of a hop.
    Pause,
    /// Finish the step under way, or take the course's next, and wait.
    StepOnce,
    /// How many times faster than usual time passes.
    SetSpeed(f32),
    /// Take one step at once, in place of the course.
    Take(Step),
    /// Light up where the donkey could jump from here.
    OfferJump,
    /// Show what jumping to this star would lead to.
    AimJump(StarIx),
    /// Settle the open [`Decision`](crate::game::Decision): take the new route, or the jump.
    Accept,
    /// Settle it the other way: reopen the link, or do not jump.
    Decline,
    /// End the journey here.
    Finish,
    /// Take up a journey that ended with the donkey alive.
    CarryOn,
    /// Take back the last step or change.
    Undo,
    /// Let comets close and reopen links during the journey.
    SetComets(bool),
    /// In a mission, climb to the next [`Rung`](crate::game::Rung) of the hints.
    Hint,
    /// Let moves of the mission's solution be shown. Its later medals all count as assisted.
    AcceptSpoilers,
    /// Take back all but this many of the journey's steps.
    RetryFrom(usize),
    /// Open the newest saved journey, if [`SavePlugin`](crate::game::SavePlugin) has one.
    Continue,
    /// Open the [`SavedJourney`](crate::game::SavedJourney) with this name.
    Resume(String),
    /// Delete it.
    Discard(String),
    /// Begin the same journey again.
    Restart,
    /// Follow the course where [flying is final](crate::game::Playing::is_final). `Go` only asks.
    Commit,
    /// Make an endless sky and open it. It is of the kind with this name, or else of the seed's.
    OpenEndless(Recipe, Option<String>),
    /// Open the sky of a date that has come.
    OpenDaily(Date),
    /// Play the comet with so many, if that is [on offer](crate::game::CometGame::rounds). With 0,
    /// go back to the mission.
    PlayComet(usize),
    /// Begin a voyage, or go on with it.
    Voyage(VoyageOrder),
}

/// What can be asked between a voyage's skies.
#[derive(Clone, Debug, PartialEq)]
pub enum VoyageOrder {
    /// Deal a new voyage, in place of any that is under way.
    Begin(Ticket),
    /// Buy an item.
    Buy(Purchase),
    /// Sell the item in a slot.
    Sell(usize),
    /// Pay for fresh wares.
    Restock,
    /// Open the next sky. The market stays open until his first step there.
    Enter,
}
