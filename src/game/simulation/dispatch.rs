//! Carries out orders one by one, in the order written.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::comets::set_comets;
use super::death::{carry_on, finish_journey};
use super::decisions::{aim_jump, offer_jump, settle};
use super::missions::{accept_spoilers, ask_for_hint, retry_from};
use super::modes::{self, commit, open_daily, open_endless, play_comet};
use super::pencil::draw;
use super::planning::{change_trip, set_actions};
use super::saving::{SavedJourneys, discard_journey, resume_journey};
use super::travel::{set_off, set_speed, take_by_hand};
use super::undo::{restart, set_blocked, undo};
use crate::game::state::{GameSet, Mode, Notice, Order, Pilot, Planning, Sky, read_situation};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dispatch.in_set(GameSet::Input));
}

fn dispatch(world: &mut World, mut cursor: Local<MessageCursor<Order>>) -> Result {
    let orders: Vec<_> = cursor.read(world.resource::<Messages<Order>>()).cloned().collect();
    for order in orders {
        // Each order sees what those before it did.
        read_situation(world);
        if !modes::takes_over(world, &order) {
            carry_out(world, order)?;
        }
    }
    Ok(())
}

fn carry_out(world: &mut World, order: Order) -> Result {
    match order {
        Order::SetBlocked(..) | Order::StartAt(_)
            if world.resource::<Sky>().map.mission.is_some() =>
        {
            world.write_message(Notice("notice-mission-fixed".into()));
        }
        Order::Plan(trip) => world.run_system_cached_with(change_trip, trip)?,
        Order::Draw(plan) => draw(world, plan),
        Order::StopSearch => world.resource::<Planning>().stop(),
        Order::SetActions { stop, eat, research } => {
            world.run_system_cached_with(set_actions, (stop, eat, research))?;
        }
        Order::SetBlocked(link, blocked) => set_blocked(world, link, blocked),
        Order::StartAt(star) => restart(world, Some(star)),
        Order::Go => world.run_system_cached_with(set_off, Mode::Flying)?,
        Order::Skip => {
            world.run_system_cached_with(set_off, Mode::Flying)?;
            let mut pilot = world.resource_mut::<Pilot>();
            pilot.skipping = pilot.is_flying();
        }
        Order::Pause => world.resource_mut::<Pilot>().paused = true,
        Order::StepOnce => world.run_system_cached_with(set_off, Mode::OneStep)?,
        Order::SetSpeed(speed) => world.run_system_cached_with(set_speed, speed)?,
        Order::Take(step) => world.run_system_cached_with(take_by_hand, step)?,
        Order::OfferJump => world.run_system_cached(offer_jump)?,
        Order::AimJump(star) => world.run_system_cached_with(aim_jump, star)?,
        Order::Accept => world.run_system_cached_with(settle, true)?,
        Order::Decline => world.run_system_cached_with(settle, false)?,
        Order::Finish => world.run_system_cached(finish_journey)?,
        Order::CarryOn => world.run_system_cached(carry_on)?,
        Order::Undo => undo(world),
        Order::SetComets(on) => world.run_system_cached_with(set_comets, on)?,
        Order::Hint => world.run_system_cached(ask_for_hint)?,
        Order::AcceptSpoilers => world.run_system_cached(accept_spoilers)?,
        Order::RetryFrom(steps) => retry_from(world, steps),
        Order::Continue | Order::Resume(_) | Order::Discard(_)
            if !world.contains_resource::<SavedJourneys>() => {}
        Order::Continue => world.run_system_cached_with(resume_journey, None)?,
        Order::Resume(name) => world.run_system_cached_with(resume_journey, Some(name))?,
        Order::Discard(name) => world.run_system_cached_with(discard_journey, name)?,
        Order::Restart => restart(world, None),
        Order::Commit => commit(world),
        Order::OpenEndless(recipe, kind) => open_endless(world, recipe, kind),
        Order::OpenDaily(date) => open_daily(world, date),
        Order::Voyage(order) => modes::steer(world, order),
        Order::PlayComet(comets) => play_comet(world, comets),
    }
    Ok(())
}
