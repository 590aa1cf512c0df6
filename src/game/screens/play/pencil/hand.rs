//! What each gesture and key does to the line.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::gestures::{Gesture, Gestures};
use crate::game::gui::{Action, FINGER, Gui, Picked, Target};
use crate::game::scene::{Chips, InView, MapPointer, Topic, move_cursor, target_at};
use crate::game::simulation::{Line, Planners, Snag};
use crate::game::state::{Course, Decision, Journey, Notice, Now, Order, Pilot, Trip};
use crate::map::StarIx;
use crate::route::Monitor;
use crate::rules::Step;

/// In points: how near a drag must pass to a star's middle, and how often its path is looked at.
const DRAG_REACH: f32 = 17.0;
const DRAG_STRIDE: f32 = 5.0;

/// The star that a press has taken the line by. Any other press moves the view.
#[derive(Default)]
pub(super) struct Grip(Option<StarIx>);

struct Hand<'a> {
    gui: &'a Gui,
    shown: &'a InView<'a>,
    chips: &'a Chips,
    planners: &'a Planners,
    trip: &'a Trip,
    decision: &'a Decision,
    is_flying: bool,
    line: Line<'a>,
    picked: Picked,
    orders: Vec<Order>,
}

pub(super) fn draw(
    gui: Res<Gui>,
    shown: InView,
    chips: Res<Chips>,
    planners: Res<Planners>,
    now: Res<Now>,
    course: Res<Course>,
    trip: Res<Trip>,
    decision: Res<Decision>,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    mut picked: ResMut<Picked>,
    mut pointer: ResMut<MapPointer>,
    mut gestures: Local<Gestures>,
    mut grip: Local<Grip>,
    mut orders: MessageWriter<Order>,
    mut notices: MessageWriter<Notice>,
) {
    if shown.sky.is_changed() {
        (grip.0, pointer.holds_view) = (None, false);
    }
    let (gestures, keys) = (gestures.read(&gui, picked.menu.is_some()), gui.all_asked());
    if gestures.is_empty() && keys.is_empty() || journey.ended {
        return;
    }
    let mut hand = Hand {
        gui: &gui,
        shown: &shown,
        chips: &chips,
        planners: &planners,
        trip: &trip,
        decision: &decision,
        is_flying: pilot.is_flying() && !pilot.is_paused() && *decision == Decision::None,
        line: Line::new(&shown.sky.map, now.ahead(), &course.plan),
        picked: picked.clone(),
        orders: Vec::new(),
    };
    let before = hand.line.plan.clone();
    let mut results: Vec<_> = gestures.into_iter().map(|it| hand.follow(it, &mut grip)).collect();
    results.extend(keys.into_iter().map(|(action, chord)| hand.obey(action, chord.shift)));
    pointer.holds_view = grip.0.is_some();
    picked.set_if_neq(hand.picked);
    notices.write_batch(
        results
            .into_iter()
            .find_map(Result::err)
            .map(|snag| Notice(gui.explain(&shown.sky.map, snag))),
    );
    let stroke = (hand.line.plan != before).then_some(Order::Draw(hand.line.plan));
    orders.write_batch(stroke.into_iter().chain(hand.orders));
}

impl Hand<'_> {
    fn follow(&mut self, gesture: Gesture, grip: &mut Grip) -> Result<(), Snag> {
        match (gesture, grip.0) {
            (Gesture::Press(at), _) => {
                let is_in_hand = |&star: &StarIx| {
                    self.line.stop_at(star).is_some()
                        || self.line.step_to(star) == Some(Step::Hop(star))
                };
                let on_donkey = self.chips.donkey.filter(|(_, room)| room.contains(at));
                let star = self.star_at(at).or(on_donkey.map(|(star, _)| star));
                grip.0 = star.filter(is_in_hand).filter(|_| *self.decision == Decision::None);
            }
            (Gesture::Click { at, with_shift }, _) => {
                grip.0 = None;
                return self.click(at, with_shift);
            }
            (Gesture::Pull, Some(star)) => return self.draw_to(star),
            (Gesture::Drag([from, to]), Some(_)) => {
                let strides = (from.distance(to) / DRAG_STRIDE).ceil().max(1.0);
                let mut result = Ok(());
                for stride in 1..=strides as usize {
                    if let Some(star) =
                        self.star_within(from.lerp(to, stride as f32 / strides), DRAG_REACH)
                    {
                        result = self.line.drag_over(star).and(result);
                    }
                }
                self.picked.inspected = Some(self.line.tip());
                return result;
            }
            (Gesture::Release(at), Some(_)) => {
                grip.0 = None;
                if let Some(star) = at.and_then(|at| self.star_at(at)) {
                    return self.draw_to(star);
                }
            }
            (Gesture::Pull | Gesture::Drag(_) | Gesture::Release(_), None) => {}
        }
        Ok(())
    }

    fn obey(&mut self, action: Action, with_shift: bool) -> Result<(), Snag> {
        let (tip, last) = (self.line.tip(), self.line.plan.stops.len() - 1);
        let cursor = self.picked.cursor.and_then(Target::star);
        let in_hand = cursor.unwrap_or(tip);
        match action {
            Action::Choose => {
                return self.picked.cursor.map_or(Ok(()), |it| self.choose(it, with_shift));
            }
            Action::Eat => return self.take(Topic::Offer(in_hand, Step::Eat)),
            Action::Research => return self.take(Topic::Offer(in_hand, Step::Research)),
            Action::Offer1 => return self.take(Topic::Offer(in_hand, Step::Offer(0))),
            Action::Offer2 => return self.take(Topic::Offer(in_hand, Step::Offer(1))),
            Action::Offer3 => return self.take(Topic::Offer(in_hand, Step::Offer(2))),
            Action::Jump => return self.line.toggle_jump(last.saturating_sub(1)),
            Action::Erase => match self.trip.request.via.last().filter(|_| !self.trip.by_hand) {
                Some(&waypoint) => self.orders.push(Order::Plan(self.trip.through(waypoint))),
                None => {
                    self.line.end_at(last.saturating_sub(1));
                    self.picked.inspected = Some(self.line.tip());
                    self.picked.cursor = cursor.map(|_| Target::Star(self.line.tip()));
                }
            },
            _ => move_cursor(self.shown, &mut self.picked, tip, action),
        }
        Ok(())
    }

    fn star_within(&self, point: Pos2, reach: f32) -> Option<StarIx> {
        let nearest = self.shown.index.stars.nearest(self.shown.view.to_map(point)).map(StarIx);
        nearest.filter(|&star| self.shown.point(star).distance(point) <= reach)
    }

    fn star_at(&self, point: Pos2) -> Option<StarIx> {
        let by_finger =
            || self.star_within(point, FINGER / 2.0).filter(|_| self.gui.is_for_fingers());
        target_at(self.shown, point).and_then(Target::star).or_else(by_finger)
    }

    fn click(&mut self, at: Pos2, with_shift: bool) -> Result<(), Snag> {
        let star = self.star_at(at);
        let slack = if self.gui.is_for_fingers() { FINGER / 3.0 } else { 3.0 };
        let off_star = |star| self.shown.point(star).distance(at) - self.shown.radius(star);
        let is_nearer = |&(_, off): &(Topic, f32)| off <= star.map_or(slack, off_star).min(slack);
        if let Some((topic, _)) = self.chips.nearest(at).filter(is_nearer)
            && *self.decision == Decision::None
        {
            return self.take(topic);
        }
        let link = || target_at(self.shown, at).filter(|_| self.shown.sky.map.mission.is_none());
        match star.map(Target::Star).or_else(link) {
            Some(target) => return self.choose(target, with_shift),
            None if self.is_flying => self.orders.push(Order::Skip),
            None => {}
        }
        Ok(())
    }

    fn choose(&mut self, target: Target, with_shift: bool) -> Result<(), Snag> {
        let star = match target {
            Target::Star(star) => *self.picked.inspected.insert(star),
            Target::Link(link) => {
                let is_blocked = self.shown.highlights.blocked.contains(&link);
                self.orders.push(Order::SetBlocked(link, !is_blocked));
                return Ok(());
            }
        };
        let is_sandbox = self.shown.sky.map.mission.is_none();
        let is_far = star != self.line.tip() && self.line.step_to(star).is_none();
        self.orders.push(match *self.decision {
            Decision::Jump { target, .. } if target == Some(star) => Order::Accept,
            Decision::Jump { .. } => Order::AimJump(star),
            _ if is_sandbox && with_shift => Order::Plan(self.trip.through(star)),
            // With no line yet, a star that is not next door is the planner's to reach.
            _ if is_sandbox && is_far && self.line.plan.stops.len() == 1 => {
                Order::Plan(Trip { by_hand: false, ..self.trip.to(Some(star)) })
            }
            _ => return self.draw_to(star),
        });
        Ok(())
    }

    fn draw_to(&mut self, star: StarIx) -> Result<(), Snag> {
        self.picked.inspected = Some(star);
        self.line.draw_to(star, &*self.planners.shortest, &Monitor::default())
    }

    /// A chip on the line is taken or skipped. One off the line is drawn to and taken.
    fn take(&mut self, topic: Topic) -> Result<(), Snag> {
        let Some(star) = topic.star() else { return Ok(()) };
        let drawn = self.line.plan.stops.iter().position(|stop| stop.star == star);
        if drawn.is_none() {
            self.draw_to(star)?;
        }
        let index = drawn.unwrap_or(self.line.plan.stops.len() - 1);
        let stop = self.line.plan.stops[index];
        let is_unasked = |action| self.shown.sky.map.is_unasked(action);
        match topic {
            Topic::Offer(_, action)
                if drawn.is_some() || !(stop.taken().has(action) || is_unasked(action)) =>
            {
                self.line.toggle(index, action)
            }
            Topic::Jump(_) if drawn.is_some() => self.line.toggle_jump(index),
            _ => Ok(()),
        }
    }
}
