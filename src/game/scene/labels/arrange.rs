//! Decides what is shown and in what order it gets its room.
//!
//! The donkey and the amounts come first, so drawing a line never moves them. Then come the
//! line's end and the stars beyond it, and last the names and the earlier stops.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};

use super::bargains::{Bargains, is_short_of_grass};
use super::chips::Chips;
use super::page::{MOST_CHIP_STARS, MOST_COSTS, Page, Worded};
use super::placing::Room;
use super::tag::Tags;
use super::wording::{Style, Wording};
use crate::game::gui::{Gui, Picked, Target};
use crate::game::scene::draft::Draft;
use crate::game::scene::insight::Distances;
use crate::game::scene::stars::InView;
use crate::game::state::{Busy, Course, Journey, Now, Pilot, Screen, Trip};
use crate::map::StarIx;

const MOST_NAMES: usize = 110;
const MOST_WORDED: usize = 4000;

/// What the last arrangement was made from.
#[derive(Default)]
pub(super) struct Last {
    covered: Vec<Rect>,
    style: Style,
    /// How full the fonts' atlas was. egui empties it now and then, which spoils what is worded.
    atlas: f32,
    worded: Worded,
}

pub(super) fn arrange(
    gui: Res<Gui>,
    shown: InView,
    picked: Res<Picked>,
    now: Res<Now>,
    trip: Res<Trip>,
    course: Res<Course>,
    draft: Res<Draft>,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    distances: Res<Distances>,
    screen: Res<State<Screen>>,
    busy: Query<&Busy>,
    mut tags: ResMut<Tags>,
    mut chips: ResMut<Chips>,
    mut last: Local<Last>,
) {
    let (covered, style) = (gui.covered(), Style::of(&gui, &shown));
    let atlas = gui.ctx.fonts(|fonts| fonts.font_atlas_fill_ratio());
    let new_words = [
        std::mem::replace(&mut last.style, style) != style,
        std::mem::replace(&mut last.atlas, atlas) > atlas || last.worded.count() > MOST_WORDED,
        gui.is_changed() || screen.is_changed() || distances.is_changed(),
        shown.sky.is_changed() || shown.reach.is_changed() || journey.is_changed(),
        now.is_changed() || trip.is_changed() || course.is_changed(),
    ];
    let moves =
        shown.is_changed() || picked.is_changed() || draft.is_changed() || pilot.is_changed();
    if new_words.contains(&true) {
        last.worded = default();
    } else if !moves && last.covered == covered {
        return;
    }
    last.covered.clone_from(&covered);
    let map = &shown.sky.map;
    let is_playing = *screen.get() == Screen::Play;
    let discs =
        shown.stars().iter().take(if shown.roominess() > 0.3 { MOST_NAMES * 2 } else { 20 });
    let disc = |&star| {
        Rect::from_center_size(shown.point(star), egui::Vec2::splat(2.0 * shown.radius(star) + 2.0))
    };
    let links: Vec<_> = shown.links().take_while(|_| shown.links().len() <= MOST_COSTS).collect();
    // A crowd is lettered anew in every frame of a pan, and keeps clear only of the route.
    let is_few = shown.stars().len() <= MOST_CHIP_STARS;
    let legs = shown.highlights.legs.iter().take(MOST_NAMES / 2);
    let mut page = Page {
        words: Wording {
            gui: &gui,
            shown: &shown,
            now: &now,
            course: &course,
            journey: &journey,
            is_playing,
            style,
            bargains: Bargains::of(map),
            is_short_of_grass: is_short_of_grass(map),
            unasked: busy.single().map_or_else(|_| default(), |busy| busy.outcome.unasked),
            stocks: default(),
            line: default(),
        },
        worded: &mut last.worded,
        painter: gui.map_painter(),
        room: Room {
            bounds: shown.view.free().shrink(2.0),
            stars: discs.clone().take_while(|_| is_few).map(|&star| shown.point(star)).collect(),
            taken: discs.map(disc).chain(covered).collect(),
            lines: match is_few {
                true => links.iter().map(|&link| shown.ends(link)).collect(),
                false => legs.map(|leg| leg.ends.map(|end| shown.point(end))).collect(),
            },
        },
        tags: default(),
        chips: default(),
    };
    let is_moving = pilot.is_flying() && !journey.ended || !busy.is_empty();
    if is_playing {
        let left = chips.donkey.filter(|_| is_moving);
        page.seat_donkey(left.map_or(now.at, |(star, _)| star));
    }
    page.show_amounts(links);
    let mut named = Vec::new();
    let mut name = |page: &mut Page, star, reach| {
        if !named.contains(&star) {
            let word = || page.words.name(star, &trip.request, &distances).into();
            let tag = page.worded.names.entry(star).or_insert_with(word).clone();
            named.extend(page.put(tag, star, reach, egui::Vec2::DOWN).then_some(star));
        }
    };
    trip.request.destination.into_iter().for_each(|star| name(&mut page, star, 42.0));
    let drawn = course.plan.stops.len().max(1);
    if is_playing && !journey.ended {
        let end = course.forecast.as_ref().map_or(now.ahead(), |forecast| &forecast.end);
        page.read_end(end, drawn > 1);
        if !is_moving && page.is_roomy() {
            page.read_next_stops(end);
        }
    }
    // A mission's names keep their places while the readings of earlier stops come and go.
    for reach in [0.0, 21.0, 42.0].into_iter().filter(|_| is_few && map.mission.is_some()) {
        shown.stars().iter().for_each(|&star| name(&mut page, star, reach));
    }
    if let Some((plan, forecast)) = draft.or(&course).filter(|_| is_playing && !journey.ended) {
        page.read_stops(plan, forecast, drawn);
    }
    let chosen = [picked.hovered.and_then(Target::star), Some(now.at), picked.inspected];
    // From afar, the names of a long route's first stops would only bury its start.
    let stops = &shown.highlights.stops;
    let legible = |_: &StarIx| shown.roominess() > 0.3 || stops.len() < 20;
    let on_screen = |star: &StarIx| shown.view.free().contains(shown.point(*star));
    let planned = stops.iter().copied().take_while(legible).filter(on_screen).take(MOST_NAMES / 2);
    // In a crowd only the largest stars are named.
    let crowd = (MOST_NAMES as f32 * (1.6 * shown.roominess()).min(1.0).powi(2)) as usize;
    let others = shown.stars().iter().copied().take(crowd);
    for star in chosen.into_iter().flatten().chain(planned).chain(others) {
        name(&mut page, star, 0.0);
    }
    (*tags, *chips) = (page.tags, page.chips);
}
