//! A journey as its file holds it: stars by id, and the map by where it is and a hash.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::game::state::{Course, Journey, MapSource, Sky, Trip};
use crate::map::{Goal, LinkIx, Milli, Preset, StarId, StarIx, StarMap};
use crate::route::{Answer, Request};
use crate::rules::{Donkey, OpenActions, Outcome, Plan, Situation, Step, Stop};

/// Everything that Continue brings back, in the terms of an open map.
pub(super) struct State {
    pub situation: Situation,
    pub journey: Journey,
    pub trip: Trip,
    /// The course, unless it was still being planned.
    pub course: Option<Course>,
    /// The links that comets have blocked, if comets are on.
    pub comets: Option<Vec<LinkIx>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedJourney {
    map: SavedMap,
    pub rules: Option<Preset>,
    fingerprint: String,
    start: SavedSituation,
    now: SavedSituation,
    first_trip: SavedTrip,
    trip: SavedTrip,
    steps: Vec<SavedStep>,
    course: Option<SavedCourse>,
    comets: Option<Vec<[StarId; 2]>>,
    ended: bool,
    assisted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedMap {
    File(PathBuf),
    Content(String),
    Text(std::sync::Arc<str>),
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedAction {
    Eat,
    Research,
    Hop(StarId),
    Jump(StarId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedCourse {
    /// Each is a star, and whether to eat, to research and to jump there.
    stops: Vec<(StarId, bool, bool, bool)>,
    /// The planner's value and bound.
    proof: Option<[Milli; 2]>,
}

impl SavedJourney {
    /// A map that was made in memory cannot be found again, so its journeys are not saved.
    pub(super) fn new(sky: &Sky, fingerprint: u64, state: &State) -> Option<Self> {
        let id = |star: StarIx| sky.map[star].id.clone();
        let ends = |&link: &LinkIx| sky.map[link].ends.map(id);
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
        let step = |&Outcome { step, donkey, on_the_way, arrives, travelled, open }| {
            let step = match step {
                Step::Eat => SavedAction::Eat,
                Step::Research => SavedAction::Research,
                Step::Hop(to) => SavedAction::Hop(id(to)),
                Step::Jump(to) => SavedAction::Jump(id(to)),
            };
            SavedStep { step, donkey, on_the_way, arrives: arrives.map(id), travelled, open }
        };
        let course = |course: &Course| SavedCourse {
            stops: course
                .plan
                .stops
                .iter()
                .map(|s| (id(s.star), s.eat, s.research, s.jump))
                .collect(),
            proof: course.answer.as_ref().map(|answer| [answer.value, answer.bound]),
        };
        Some(Self {
            map: match &sky.source {
                MapSource::File(path) => SavedMap::File(std::path::absolute(path).ok()?),
                MapSource::Content(path) => SavedMap::Content(path.clone()),
                MapSource::Text(text) => SavedMap::Text(text.clone()),
                MapSource::Made(_) => return None,
            },
            rules: sky.rules,
            fingerprint: format!("{fingerprint:016x}"),
            start: situation(&state.journey.start),
            now: situation(&state.situation),
            first_trip: trip(&state.journey.trip),
            trip: trip(&state.trip),
            steps: state.journey.steps.iter().map(step).collect(),
            course: state.course.as_ref().map(course),
            comets: state.comets.as_ref().map(|links| links.iter().map(ends).collect()),
            ended: state.journey.ended,
            assisted: state.journey.assisted,
        })
    }

    pub fn source(&self) -> MapSource {
        match self.map.clone() {
            SavedMap::File(path) => MapSource::File(path),
            SavedMap::Content(path) => MapSource::Content(path),
            SavedMap::Text(text) => MapSource::Text(text),
        }
    }

    /// There is no state if the map is no longer the one that the journey was flown on.
    pub(super) fn state(&self, map: &StarMap) -> Option<State> {
        if self.fingerprint != format!("{:016x}", map.fingerprint()) {
            return None;
        }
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
            let SavedStep { donkey, on_the_way, travelled, open, .. } = *saved;
            let step = match &saved.step {
                SavedAction::Eat => Step::Eat,
                SavedAction::Research => Step::Research,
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
            })
        };
        let course = |saved: &SavedCourse| {
            let stop = |&(ref id, eat, research, jump)| {
                Some(Stop { star: star(id)?, eat, research, jump })
            };
            let plan = Plan { stops: saved.stops.iter().map(stop).collect::<Option<_>>()? };
            let answer =
                saved.proof.map(|[value, bound]| Answer::found(plan.clone(), value, bound));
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
