//! A journey as its file holds it, with stars by id.

use serde::{Deserialize, Serialize};

use super::resuming::State;
use crate::game::state::{Course, Journey, Trip};
use crate::map::{Goal, LinkIx, MOST_OFFERS, Milli, StarId, StarIx, StarMap};
use crate::route::{Answer, Request};
use crate::rules::{Actions, Donkey, OpenActions, Outcome, Plan, Situation, Step, Stop};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
    start: SavedSituation,
    now: SavedSituation,
    first_trip: SavedTrip,
    trip: SavedTrip,
    steps: Vec<SavedStep>,
    course: Option<SavedCourse>,
    comets: Option<Vec<[StarId; 2]>>,
    pub ended: bool,
    assisted: bool,
}

/// Hazards are left out: the map and the plugins put their own back.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedSituation {
    donkey: Donkey,
    at: StarId,
    open: OpenActions,
    visited: Vec<StarId>,
    blocked: Vec<[StarId; 2]>,
    random: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedTrip {
    planner: String,
    by_hand: bool,
    destination: Option<StarId>,
    via: Vec<StarId>,
    avoid: Vec<StarId>,
    goal: Goal,
    actions: bool,
    jumps: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedStep {
    step: SavedAction,
    donkey: Donkey,
    on_the_way: Donkey,
    arrives: Option<StarId>,
    travelled: Milli,
    open: OpenActions,
    #[serde(default)]
    unasked: Actions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedAction {
    Eat,
    Research,
    Offer(u8),
    Hop(StarId),
    Jump(StarId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedCourse {
    /// Each is a star, and whether to eat, to research and to jump there.
    stops: Vec<(StarId, bool, bool, bool)>,
    /// The stops at which he takes a trait's offers, and which.
    #[serde(default)]
    offers: Vec<(usize, [bool; MOST_OFFERS])>,
    /// The planner's value and bound.
    proof: Option<[Milli; 2]>,
}

impl Record {
    pub fn of(map: &StarMap, state: &State) -> Self {
        let id = |star: StarIx| map[star].id.clone();
        let ends = |&link: &LinkIx| map[link].ends.map(id);
        let situation = |now: &Situation| SavedSituation {
            donkey: now.donkey,
            at: id(now.at),
            open: now.open,
            visited: now.visited.iter().copied().map(id).collect(),
            blocked: now.blocked.iter().map(ends).collect(),
            random: now.random,
        };
        let trip = |Trip { planner, request, by_hand }: &Trip| SavedTrip {
            planner: planner.clone(),
            by_hand: *by_hand,
            destination: request.destination.map(id),
            via: request.via.iter().copied().map(id).collect(),
            avoid: request.avoid.iter().copied().map(id).collect(),
            goal: request.goal,
            actions: request.actions,
            jumps: request.jumps,
        };
        let step = |&Outcome { step, donkey, on_the_way, arrives, travelled, open, unasked }| {
            let step = match step {
                Step::Eat => SavedAction::Eat,
                Step::Research => SavedAction::Research,
                Step::Offer(index) => SavedAction::Offer(index),
                Step::Hop(to) => SavedAction::Hop(id(to)),
                Step::Jump(to) => SavedAction::Jump(id(to)),
            };
            SavedStep {
                step,
                donkey,
                on_the_way,
                arrives: arrives.map(id),
                travelled,
                open,
                unasked,
            }
        };
        let course = |course: &Course| SavedCourse {
            stops: course
                .plan
                .stops
                .iter()
                .map(|s| (id(s.star), s.eat, s.research, s.jump))
                .collect(),
            offers: (course.plan.stops.iter().map(|stop| stop.offers).enumerate())
                .filter(|(_, offers)| offers.contains(&true))
                .collect(),
            proof: course.answer.as_ref().map(|answer| [answer.value, answer.bound]),
        };
        Self {
            start: situation(&state.journey.start),
            now: situation(&state.situation),
            first_trip: trip(&state.journey.trip),
            trip: trip(&state.trip),
            steps: state.journey.steps.iter().map(step).collect(),
            course: state.course.as_ref().map(course),
            comets: state.comets.as_ref().map(|links| links.iter().map(ends).collect()),
            ended: state.journey.ended,
            assisted: state.journey.assisted,
        }
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn travelled(&self) -> Milli {
        self.steps.iter().map(|step| step.travelled).sum()
    }

    /// There is no state if the map lacks one of its stars or links.
    pub fn state(&self, map: &StarMap) -> Option<State> {
        let index: rustc_hash::FxHashMap<_, _> =
            map.star_indices().map(|star| (&map[star].id, star)).collect();
        let star = |id: &StarId| index.get(id).copied();
        let perhaps = |id: &Option<StarId>| id.as_ref().map_or(Some(None), |id| star(id).map(Some));
        let link = |[from, to]: &[StarId; 2]| map.link_between(star(from)?, star(to)?);
        let situation = |saved: &SavedSituation| {
            Some(Situation {
                donkey: saved.donkey,
                open: saved.open,
                visited: saved.visited.iter().map(star).collect::<Option<_>>()?,
                blocked: saved.blocked.iter().map(link).collect::<Option<_>>()?,
                random: saved.random,
                ..Situation::start(map, star(&saved.at)?)
            })
        };
        let trip = |saved: &SavedTrip| {
            let request = Request {
                destination: perhaps(&saved.destination)?,
                via: saved.via.iter().map(star).collect::<Option<_>>()?,
                avoid: saved.avoid.iter().map(star).collect::<Option<_>>()?,
                goal: saved.goal,
                actions: saved.actions,
                jumps: saved.jumps,
            };
            Some(Trip { planner: saved.planner.clone(), request, by_hand: saved.by_hand })
        };
        let outcome = |saved: &SavedStep| {
            let SavedStep { donkey, on_the_way, travelled, open, unasked, .. } = *saved;
            let step = match &saved.step {
                SavedAction::Eat => Step::Eat,
                SavedAction::Research => Step::Research,
                SavedAction::Offer(index) => Step::Offer(*index),
                SavedAction::Hop(to) => Step::Hop(star(to)?),
                SavedAction::Jump(to) => Step::Jump(star(to)?),
            };
            Some(Outcome {
                step,
                donkey,
                on_the_way,
                arrives: perhaps(&saved.arrives)?,
                travelled,
                open,
                unasked,
            })
        };
        let course = |saved: &SavedCourse| {
            let stop = |&(ref id, eat, research, jump)| {
                Some(Stop { eat, research, jump, ..Stop::at(star(id)?) })
            };
            let mut plan = Plan { stops: saved.stops.iter().map(stop).collect::<Option<_>>()? };
            for &(stop, offers) in &saved.offers {
                plan.stops.get_mut(stop)?.offers = offers;
            }
            // Format version 1 may hold the proof of a plan that ignored its waypoints.
            let passes = plan.passes(&trip(&self.trip)?.request.via);
            let answer = saved
                .proof
                .filter(|_| passes)
                .map(|[value, bound]| Answer::found(plan.clone(), value, bound));
            Some(Course { answer, ..Course::of(plan) })
        };
        Some(State {
            situation: situation(&self.now)?,
            journey: Journey {
                start: situation(&self.start)?,
                trip: trip(&self.first_trip)?,
                steps: self.steps.iter().map(outcome).collect::<Option<_>>()?,
                ended: self.ended,
                assisted: self.assisted,
            },
            trip: trip(&self.trip)?,
            course: self.course.as_ref().and_then(course),
            comets: self.comets.as_ref().map(|links| links.iter().filter_map(link).collect()),
        })
    }
}
