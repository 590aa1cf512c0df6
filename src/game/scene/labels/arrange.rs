//! Decides what is shown and in what order it gets its room.
//!
//! The donkey and the amounts come first, so drawing a line never moves them. Names come last.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2, Rect, vec2};

use super::chips::{Chip, Chips, Offer};
use super::placing::{Room, Wish};
use super::tag::{Tag, Tags};
use super::wording::Wording;
use crate::game::gui::{Gui, Picked, Target};
use crate::game::scene::draft::Draft;
use crate::game::scene::highlights::MOST_LEGS;
use crate::game::scene::insight::Distances;
use crate::game::scene::route::is_hungry;
use crate::game::scene::stars::InView;
use crate::game::scene::stature::{BODY, donkey_size};
use crate::game::state::{Busy, Course, Journey, Now, Pilot, Screen, Trip};
use crate::map::{LinkIx, StarIx};
use crate::rules::{Forecast, Plan};

const MOST_NAMES: usize = 110;
/// A view with more stars or links than these is too crowded for all their amounts.
const MOST_CHIP_STARS: usize = 70;
const MOST_COSTS: usize = 160;
const MOST_READINGS: usize = 60;
/// In points. A tag that is farther from its star is tied to it.
const LOOSE: f32 = 9.0;

struct Page<'a> {
    words: Wording<'a>,
    painter: Painter,
    room: Room,
    tags: Tags,
    chips: Chips,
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
    mut last_covered: Local<Vec<Rect>>,
) {
    let covered = gui.covered();
    let changes = [
        std::mem::replace(&mut *last_covered, covered.clone()) != covered,
        gui.is_changed() || shown.is_changed() || shown.reach.is_changed(),
        picked.is_changed() || draft.is_changed() || distances.is_changed(),
        now.is_changed() || trip.is_changed() || course.is_changed(),
        journey.is_changed() || pilot.is_changed(),
    ];
    if !changes.contains(&true) {
        return;
    }
    let is_playing = *screen.get() == Screen::Play;
    let discs =
        shown.stars().iter().take(if shown.roominess() > 0.3 { MOST_NAMES * 2 } else { 20 });
    let disc = |&star| {
        Rect::from_center_size(shown.point(star), egui::Vec2::splat(2.0 * shown.radius(star) + 2.0))
    };
    let links: Vec<_> = shown.links().take_while(|_| shown.links().len() <= MOST_COSTS).collect();
    // A crowd is lettered anew in every frame of a pan, and gets no such care.
    let is_few = shown.stars().len() <= MOST_CHIP_STARS;
    let mut page = Page {
        words: Wording { gui: &gui, shown: &shown, now: &now, course: &course, is_playing },
        painter: gui.map_painter(),
        room: Room {
            bounds: shown.view.free().shrink(2.0),
            stars: discs.clone().take_while(|_| is_few).map(|&star| shown.point(star)).collect(),
            taken: discs.map(disc).chain(covered).collect(),
            lines: links.iter().take_while(|_| is_few).map(|&link| shown.ends(link)).collect(),
        },
        tags: default(),
        chips: default(),
    };
    if is_playing {
        let is_moving = pilot.is_flying() && !journey.ended || !busy.is_empty();
        let left = chips.donkey.filter(|_| is_moving);
        page.seat_donkey(left.map_or(now.at, |(star, _)| star));
    }
    // A finished mission is a picture.
    if !(is_playing && journey.ended && shown.sky.map.mission.is_some()) {
        page.price_links(links);
        page.offer_chips();
    }
    let mut named = Vec::new();
    let mut name = |page: &mut Page, star, reach| {
        if !named.contains(&star) {
            named.push(star);
            page.put(
                page.words.name(star, &trip.request, &distances),
                star,
                reach,
                egui::Vec2::DOWN,
            );
        }
    };
    trip.request.destination.into_iter().for_each(|star| name(&mut page, star, 42.0));
    if let Some((plan, forecast)) = draft.or(&course).filter(|_| is_playing && !journey.ended) {
        page.read_stops(plan, forecast, course.plan.stops.len());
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

impl Page<'_> {
    fn wish(&self, star: StarIx, reach: f32, side: egui::Vec2, shuns_lines: f32) -> (Pos2, Wish) {
        let shown = self.words.shown;
        let least = (shown.radius(star) + 1.0) * 1.42 + 2.0;
        (shown.point(star), Wish { gap: [least, least + reach], side, shuns_lines })
    }

    /// Says whether it found room.
    fn put(&mut self, tag: Tag, star: StarIx, reach: f32, side: egui::Vec2) -> bool {
        let (at, wish) = self.wish(star, reach, side, 8.0);
        let Some(rect) = self.room.beside(at, tag.size(&self.painter), wish) else { return false };
        let is_loose = rect.distance_to_pos(at) > wish.gap[0] + LOOSE;
        self.tags.0.push((tag, rect, is_loose.then_some(at)));
        true
    }

    fn seat_donkey(&mut self, star: StarIx) {
        let (at, wish) = self.wish(star, 28.0, egui::Vec2::UP, 24.0);
        let body = BODY * donkey_size(self.words.shown);
        // Where no place is free, he stands on his star all the same.
        let above = Rect::from_center_size(at - vec2(0.0, wish.gap[0] + body.y / 2.0), body);
        let rect = self.room.beside(at, body, wish).unwrap_or_else(|| self.room.take(above));
        self.chips.donkey = Some((star, rect));
    }

    fn is_roomy(&self) -> bool {
        let shown = self.words.shown;
        let fits = shown.sky.map.mission.is_some() || shown.spacing() > 70.0;
        fits && shown.stars().len() <= MOST_CHIP_STARS
    }

    fn price_links(&mut self, mut links: Vec<LinkIx>) {
        let Wording { shown, now, .. } = self.words;
        let is_special =
            |link: &_| now.blocked.contains(link) || now.hazards.on_cross.contains_key(link);
        links.extend(now.blocked.iter().chain(now.hazards.on_cross.keys()).take(MOST_COSTS));
        links.sort_by_key(|link| (!is_special(link), *link));
        links.dedup();
        let shows_all = self.is_roomy() && shown.sky.map.mission.is_some();
        for link in links {
            let ends = shown.ends(link);
            if ends[0].distance(ends[1]) < 52.0 && !shows_all && !now.blocked.contains(&link) {
                continue;
            }
            let (tag, middle) = (self.words.link(link), ends[0].lerp(ends[1], 0.5));
            let size = tag.size(&self.painter);
            let wish = Wish { gap: [4.0, 70.0], side: egui::Vec2::ZERO, shuns_lines: 8.0 };
            let on_it = self.room.along(ends, size).map(|rect| (rect, None));
            let tied =
                || Some((shows_all.then(|| self.room.beside(middle, size, wish))??, Some(middle)));
            if let Some((rect, tie)) = on_it.or_else(tied) {
                self.chips.placed.push(Chip { offer: Offer::Hop(link), rect });
                self.tags.0.push((tag, rect, tie));
            }
        }
    }

    /// A star's chips lie one under another. The tallest piles are the hardest to place.
    fn offer_chips(&mut self) {
        let shown = self.words.shown;
        let in_sight =
            |star: &&StarIx| self.is_roomy() && self.room.bounds.contains(shown.point(**star));
        let stars = shown.stars().iter().filter(in_sight);
        let mut piles: Vec<_> = stars.map(|&star| (star, self.words.chips(star))).collect();
        piles.retain(|(_, pile)| !pile.is_empty());
        piles.sort_by_key(|(star, pile)| (std::cmp::Reverse(pile.len()), *star));
        // Fingers need room between two chips.
        let gap = if self.words.gui.is_for_fingers() { 6.0 } else { 1.0 };
        let reach = if shown.sky.map.mission.is_some() { 140.0 } else { 28.0 };
        for (star, pile) in piles {
            let sizes: Vec<_> = pile.iter().map(|(_, tag)| tag.size(&self.painter)).collect();
            let width = sizes.iter().map(|size| size.x).fold(0.0, f32::max);
            let height = sizes.iter().map(|size| size.y + gap).sum::<f32>() - gap;
            let (at, wish) = self.wish(star, reach, egui::Vec2::DOWN, 12.0);
            let Some(whole) = self.room.beside(at, vec2(width, height), wish) else { continue };
            let mut top = whole.top();
            for ((offer, tag), size) in pile.into_iter().zip(sizes) {
                let left = (at.x - size.x / 2.0).min(whole.right() - size.x).max(whole.left());
                let rect = Rect::from_min_size(egui::pos2(left, top), size);
                top += size.y + gap;
                self.chips.placed.push(Chip { offer, rect });
                self.tags.0.push((tag, rect, Some(at)));
            }
        }
    }

    /// The line's end comes first. Stops from `drawn` on are only a draft.
    fn read_stops(&mut self, plan: &Plan, forecast: &Forecast, drawn: usize) {
        let Wording { shown, gui, .. } = self.words;
        let alive = forecast.death.map_or(plan.stops.len(), |death| death.stop);
        let most = if self.is_roomy() { MOST_READINGS } else { 1 };
        let stops = (1..alive.min(forecast.after.len()).min(plan.stops.len())).rev().take(most);
        // The draft's stops take what room the line's have left, so that those stay still.
        let (drafted, inked): (Vec<_>, Vec<_>) = stops.partition(|&stop| stop >= drawn);
        for stop in inked.into_iter().chain(drafted) {
            let (star, is_end) = (plan.stops[stop].star, stop + 1 == plan.stops.len());
            let color = if stop < drawn { gui.theme.route } else { gui.theme.text_dim };
            let reaches = [(true, 14.0), (false, 14.0), (false, if is_end { 56.0 } else { 28.0 })];
            _ = reaches.into_iter().any(|(in_full, reach)| {
                let tag = self.words.reading(forecast.after[stop], in_full, color);
                self.put(tag, star, reach, egui::Vec2::UP)
            });
        }
        let gets_hungry = |&stop: &usize| {
            is_hungry(shown, forecast, stop) && !is_hungry(shown, forecast, stop - 1)
        };
        for stop in (1..plan.stops.len().min(MOST_LEGS)).filter(gets_hungry).take(3) {
            self.put(self.words.hunger(), plan.stops[stop].star, 42.0, egui::Vec2::UP);
        }
    }
}
