//! The moments when a journey waits for the player: a link blocked ahead, and a jump on offer.

use bevy::prelude::*;

use crate::game::state::{
    Blocked, Course, Decision, Disturbed, GameSet, LinkBlocked, Notice, Now, Pilot, Planning,
    Reading, Searching, Sky, Trip,
};
use crate::map::StarIx;
use crate::rules::{Plan, Refusal, Step};

pub(super) fn plugin(app: &mut App) {
    let react = react_to_changes.after(Reading::First).before(Searching);
    app.init_resource::<Decision>().add_systems(Update, react.in_set(GameSet::Planning));
}

fn react_to_changes(
    mut links: MessageReader<LinkBlocked>,
    mut disturbances: MessageReader<Disturbed>,
    mut planning: ResMut<Planning>,
    mut decision: ResMut<Decision>,
    mut course: ResMut<Course>,
    mut pilot: ResMut<Pilot>,
    trip: Res<Trip>,
    sky: Res<Sky>,
    now: Res<Now>,
    mut notices: MessageWriter<Notice>,
) {
    let (links_changed, disturbed) = (links.read().count() > 0, disturbances.read().count() > 0);
    if !links_changed && !disturbed {
        return;
    }
    // The first blocked link of a plan, and the stop before it.
    let blocked_on = |plan: &Plan| {
        let hops = plan.stops.windows(2).enumerate().filter(|(_, pair)| !pair[0].jump);
        hops.filter_map(|(stop, pair)| {
            Some((stop, sky.map.link_between(pair[0].star, pair[1].star)?))
        })
        .find(|(_, link)| now.blocked.contains(link))
    };
    if trip.by_hand {
        // A pencilled line is the player's to mend.
        if let Some((stop, _)) = blocked_on(&course.plan) {
            course.plan.stops.truncate(stop + 1);
            pilot.wait();
            notices.write(Notice("pencil-cut".into()));
        }
        return;
    }
    match &*decision {
        Decision::None if pilot.is_flying() && !disturbed && !planning.is_searching() => {
            let Some((_, link)) = blocked_on(&course.plan) else {
                // The course still works, but what was proven of it no longer holds.
                course.answer = None;
                return;
            };
            *decision = Decision::Detour { link, before: course.plan.clone() };
        }
        Decision::Detour { link, .. } if !now.blocked.contains(link) => *decision = Decision::None,
        _ => {}
    }
    planning.ask_again();
}

pub(super) fn offer_jump(
    mut decision: ResMut<Decision>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    mut notices: MessageWriter<Notice>,
) {
    if *decision != Decision::None {
        return;
    }
    if now.ahead().jump_targets(&sky.map).next().is_some() {
        *decision = Decision::Jump { target: None, before: course.plan.clone() };
    } else {
        let refusal = now.ahead().outcome(&sky.map, Step::Jump(now.ahead().at)).err();
        let why = refusal.filter(|&refusal| refusal != Refusal::AlreadyVisited);
        notices.write(Notice(why.map_or("notice-nowhere-to-jump".into(), Into::into)));
    }
}

pub(super) fn aim_jump(
    In(star): In<StarIx>,
    mut decision: ResMut<Decision>,
    mut planning: ResMut<Planning>,
    sky: Res<Sky>,
    now: Res<Now>,
    mut notices: MessageWriter<Notice>,
) {
    let Decision::Jump { target, .. } = &mut *decision else { return };
    match now.ahead().outcome(&sky.map, Step::Jump(star)) {
        Ok(_) => {
            *target = Some(star);
            planning.ask_again();
        }
        Err(refusal) => _ = notices.write(Notice(refusal.into())),
    }
}

pub(super) fn settle(
    In(accepted): In<bool>,
    mut decision: ResMut<Decision>,
    mut planning: ResMut<Planning>,
    mut course: ResMut<Course>,
    mut pilot: ResMut<Pilot>,
    sky: Res<Sky>,
    now: Res<Now>,
    trip: Res<Trip>,
    mut commands: Commands,
) {
    let before = match (accepted, &*decision) {
        (_, Decision::None) | (true, Decision::Jump { target: None, .. }) => return,
        (true, _) => {
            planning.stop();
            None
        }
        (false, Decision::Detour { link, before }) => {
            commands.entity(sky.link(*link)).remove::<Blocked>();
            Some(before)
        }
        (false, Decision::Jump { before, .. }) => {
            pilot.declined_jump_at = Some(now.ahead().at);
            Some(before)
        }
    };
    if let Some(plan) = before {
        planning.cancel();
        *course = Course::of(plan.clone());
        // A link may have been blocked while the offer stood.
        if matches!(*decision, Decision::Jump { .. })
            && plan.forecast(&sky.map, now.ahead()).is_err()
        {
            planning.ask_again();
        }
    }
    *decision = Decision::None;
    if trip.by_hand {
        pilot.step_once()
    } else {
        pilot.go()
    };
}
