//! Begins the course's steps and lets time pass.

use bevy::prelude::*;

use super::undo;
use crate::game::state::{
    Burro, Busy, Course, Dead, Decision, GameSet, Journey, Mode, Notice, Now, Pilot, Planning,
    Settings, Sky, StepBegan, StepShown, Travelling, Trip,
};
use crate::map::{Milli, StarMap};
use crate::mission::Challenge;
use crate::rules::{Outcome, Plan, Refusal, Situation, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pilot>()
        .add_systems(Update, recall_speed.run_if(resource_exists_and_changed::<Settings>))
        .add_systems(Update, (begin_step, pass_time).chain().in_set(GameSet::Travel));
}

pub(super) fn set_off(
    In(mode): In<Mode>,
    mut pilot: ResMut<Pilot>,
    busy: Query<&Busy>,
    dead: Query<&Dead>,
    journey: Res<Journey>,
    course: Res<Course>,
    planning: Res<Planning>,
) {
    // He takes the best so far, but does not give up on a search that has nothing yet.
    if course.next_step().is_some() {
        planning.stop();
    }
    if !journey.ended && dead.is_empty() {
        // The step under way counts as the one step.
        pilot.mode = if mode == Mode::OneStep && !busy.is_empty() { Mode::Waiting } else { mode };
        pilot.paused = false;
    }
}

pub(super) fn set_speed(
    In(speed): In<f32>,
    mut pilot: ResMut<Pilot>,
    settings: Option<ResMut<Settings>>,
) {
    if speed > 0.0 {
        pilot.speed = speed;
        if let Some(mut settings) = settings.filter(|_| speed.is_finite()) {
            settings.speed = speed;
        }
    }
}

fn recall_speed(settings: Res<Settings>, mut pilot: ResMut<Pilot>) {
    if settings.speed > 0.0 {
        pilot.speed = settings.speed;
    }
}

pub(super) fn take_by_hand(
    In(step): In<Step>,
    mut course: ResMut<Course>,
    mut pilot: ResMut<Pilot>,
    mut planning: ResMut<Planning>,
    mut decision: ResMut<Decision>,
    sky: Res<Sky>,
    now: Res<Now>,
    mut trip: ResMut<Trip>,
    mut notices: MessageWriter<Notice>,
) {
    match outcome_by_hand(&sky.map, now.ahead(), step) {
        Ok(_) => {
            trip.by_hand = true;
            planning.cancel();
            *decision = Decision::None;
            *course = Course::of(Plan::of_step(now.ahead().at, step));
            pilot.step_once();
        }
        Err(refusal) => _ = notices.write(Notice(refusal.into())),
    }
}

/// What a step by hand would do. A mission also forbids entering a star twice.
fn outcome_by_hand(map: &StarMap, now: &Situation, step: Step) -> Result<Outcome, Refusal> {
    Challenge::of(map).map_or_else(|| now.outcome(map, step), |mission| mission.outcome(now, step))
}

type Ready = (With<Burro>, Without<Busy>, Without<Dead>);

fn begin_step(
    burro: Single<Entity, Ready>,
    mut pilot: ResMut<Pilot>,
    mut decision: ResMut<Decision>,
    mut journey: ResMut<Journey>,
    sky: Res<Sky>,
    now: Res<Now>,
    trip: Res<Trip>,
    course: Res<Course>,
    planning: Res<Planning>,
    mut commands: Commands,
) {
    let held = pilot.paused || planning.is_searching() || *decision != Decision::None;
    if pilot.mode == Mode::Waiting || held || journey.ended {
        return;
    }
    let Some(Ok(outcome)) = course.next_step().map(|step| now.outcome(&sky.map, step)) else {
        pilot.wait();
        return;
    };
    let jump_is_settled =
        trip.by_hand || trip.planner == Trip::EXPEDITION || pilot.declined_jump_at == Some(now.at);
    if matches!(outcome.step, Step::Hop(_))
        && !jump_is_settled
        && now.jump_targets(&sky.map).next().is_some()
    {
        *decision = Decision::Jump { target: None, before: course.plan.clone() };
        return;
    }
    if !journey.is_under_way() {
        journey.trip = trip.clone();
        journey.start = Situation::clone(&now);
    }
    let seconds = duration(&sky.map, &now, &outcome);
    if seconds > 0.0 {
        commands.queue(undo::remember);
        commands.write_message(StepBegan(outcome));
        commands.write_message(StepShown(outcome.step, now.at));
        if pilot.mode == Mode::OneStep {
            pilot.wait();
        }
    }
    if outcome.donkey.is_alive(&sky.map) {
        commands.queue(|world: &mut World| world.resource_mut::<Course>().plan.drop_first_step());
    }
    let busy = Busy { outcome, progress: 0.0, seconds };
    commands.entity(*burro).insert(Busy { seconds: seconds + busy.unasked_seconds(), ..busy });
    if let Step::Hop(to) | Step::Jump(to) = outcome.step {
        commands.entity(*burro).insert(Travelling { from: now.at, to });
    }
}

/// How long a step is shown for. An action that changes nothing takes no time.
fn duration(map: &StarMap, now: &Situation, outcome: &Outcome) -> f32 {
    let studies = now.research_in(map, outcome) > Milli::ZERO;
    match outcome.step {
        Step::Hop(to) => {
            let sample = &map.links[..map.links.len().min(64)];
            let usual = sample.iter().map(|link| link.distance.to_f64()).sum::<f64>();
            let length =
                map.link_between(now.at, to).map_or(0.0, |link| map[link].distance.to_f64());
            (0.6 + 0.7 * length * sample.len() as f64 / usual.max(0.001)).min(2.4) as f32
        }
        Step::Jump(_) => 1.7,
        Step::Eat | Step::Research if outcome.donkey == now.donkey && !studies => 0.0,
        Step::Eat | Step::Research | Step::Offer(_) => Busy::ACTION_SECONDS,
    }
}

fn pass_time(
    mut busy: Single<&mut Busy>,
    pilot: Res<Pilot>,
    time: Res<Time>,
    mut shown: MessageWriter<StepShown>,
) {
    if busy.seconds == 0.0 || pilot.skipping && !pilot.paused {
        busy.progress = 1.0;
    } else if !pilot.paused {
        let before = busy.shown();
        busy.progress = (busy.progress + time.delta_secs() * pilot.speed / busy.seconds).min(1.0);
        let star = busy.outcome.arrives.filter(|_| busy.shown() != before);
        shown.write_batch(star.map(|star| StepShown(busy.shown(), star)));
    }
}
