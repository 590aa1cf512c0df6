//! Puts the donkey, the links' costs, the chips and the names where there is room.

use std::sync::Arc;

use bevy_egui::egui::{self, Painter, Pos2, Rect, vec2};
use rustc_hash::FxHashMap;

use super::chips::{Chip, Chips, Topic};
use super::placing::{Room, Spot, Want, Wish};
use super::tag::{Placed, Tag, Tags};
use super::wording::Wording;
use crate::game::scene::stature::{BODY, donkey_size};
use crate::map::{LinkIx, StarIx};

/// A view with more stars or links than these is too crowded for all their amounts.
pub(super) const MOST_CHIP_STARS: usize = 70;
pub(super) const MOST_COSTS: usize = 160;
/// In points. A tag that is farther from its star is tied to it.
const LOOSE: f32 = 9.0;
/// In how many orders a mission's amounts may be placed.
const TRIES: usize = 12;

type Pile = Arc<[(Topic, Arc<Tag>)]>;

/// The tags that are already worded and measured, which moving the view does not change.
#[derive(Default)]
pub(super) struct Worded {
    links: FxHashMap<LinkIx, Pile>,
    piles: FxHashMap<StarIx, Pile>,
    pub names: FxHashMap<StarIx, Arc<Tag>>,
}

impl Worded {
    pub fn count(&self) -> usize {
        self.links.len() + self.piles.len() + self.names.len()
    }
}

pub(super) struct Page<'a> {
    pub words: Wording<'a>,
    pub worded: &'a mut Worded,
    pub painter: Painter,
    pub room: Room,
    pub tags: Tags,
    pub chips: Chips,
}

impl Page<'_> {
    fn wish(&self, star: StarIx, reach: f32, side: egui::Vec2, shuns_lines: f32) -> (Pos2, Wish) {
        let shown = self.words.shown;
        let least = (shown.radius(star) + 1.0) * 1.42 + 2.0;
        (shown.point(star), Wish { gap: [least, least + reach], side, shuns_lines })
    }

    /// Says whether it found room.
    pub fn put(&mut self, tag: Arc<Tag>, star: StarIx, reach: f32, side: egui::Vec2) -> bool {
        let (at, wish) = self.wish(star, reach, side, 8.0);
        let Some(rect) = self.room.beside(at, tag.size(&self.painter), wish) else { return false };
        let is_loose = rect.distance_to_pos(at) > wish.gap[0] + LOOSE;
        let has_ground =
            tag.fill.is_opaque() || !tag.edge.is_empty() || self.room.is_on_a_line(rect);
        self.tags.0.push(Placed { tag, rect, tie: is_loose.then_some(at), has_ground });
        true
    }

    pub fn seat_donkey(&mut self, star: StarIx) {
        let (at, wish) = self.wish(star, 28.0, egui::Vec2::UP, 24.0);
        let body = BODY * donkey_size(self.words.shown);
        // Where no place is free, he stands on his star all the same.
        let above = Rect::from_center_size(at - vec2(0.0, wish.gap[0] + body.y / 2.0), body);
        let rect = self.room.beside(at, body, wish).unwrap_or_else(|| self.room.take(above));
        self.chips.donkey = Some((star, rect));
    }

    pub fn is_roomy(&self) -> bool {
        let shown = self.words.shown;
        let fits = shown.sky.map.mission.is_some() || shown.spacing() > 70.0;
        fits && shown.stars().len() <= MOST_CHIP_STARS
    }

    /// Places the links' costs and the stars' chips.
    pub fn show_amounts(&mut self, links: Vec<LinkIx>) {
        let shows_all = self.is_roomy() && self.words.shown.sky.map.mission.is_some();
        let (mut piles, mut wants) = (Vec::new(), Vec::new());
        for (pile, want) in self.costs(links, shows_all).into_iter().chain(self.offers()) {
            piles.push(pile);
            wants.push(want);
        }
        let spots = self.room.fit(&wants, if shows_all { TRIES } else { 1 });
        for (pile, spot) in piles.iter().zip(spots) {
            let Some(Spot { rect: whole, tie, .. }) = spot else { continue };
            let (middle, mut top) = (tie.unwrap_or(whole.center()).x, whole.top());
            for (topic, tag) in pile.iter().cloned() {
                let size = tag.size(&self.painter);
                let left = (middle - size.x / 2.0).min(whole.right() - size.x).max(whole.left());
                let rect = Rect::from_min_size(egui::pos2(left, top), size);
                top += size.y + self.gap();
                self.chips.placed.push(Chip { topic, rect });
                self.tags.0.push(Placed { tag, rect, tie, has_ground: true });
            }
        }
    }

    /// Fingers need room between two chips.
    fn gap(&self) -> f32 {
        if self.words.gui.is_for_fingers() { 4.0 } else { 1.0 }
    }

    fn costs(&mut self, mut links: Vec<LinkIx>, shows_all: bool) -> Vec<(Pile, Want)> {
        let Wording { shown, now, .. } = self.words;
        let map = &shown.sky.map;
        let is_special =
            |link: &_| now.blocked.contains(link) || now.crossing(map, *link).is_some();
        let hazards = now.hazards.on_cross.keys().chain(map.mechanics.on_links.keys());
        links.extend(now.blocked.iter().chain(hazards).take(MOST_COSTS));
        links.sort_by_key(|link| (!is_special(link), *link));
        links.dedup();
        let wish = Wish { gap: [4.0, 70.0], side: egui::Vec2::ZERO, shuns_lines: 8.0 };
        let cost = |link| {
            let ends = shown.ends(link);
            if ends[0].distance(ends[1]) < 52.0 && !shows_all && !now.blocked.contains(&link) {
                return None;
            }
            let word = || [(Topic::Hop(link), self.words.link(link).into())].into();
            let pile = self.worded.links.entry(link).or_insert_with(word).clone();
            let size = pile[0].1.size(&self.painter);
            Some((pile, Want::Along { ends, size, otherwise: shows_all.then_some(wish) }))
        };
        links.into_iter().filter_map(cost).collect()
    }

    /// A star's chips lie one under another. The tallest piles are the hardest to place.
    fn offers(&mut self) -> Vec<(Pile, Want)> {
        let shown = self.words.shown;
        let in_sight =
            |star: &&StarIx| self.is_roomy() && self.room.bounds.contains(shown.point(**star));
        let stars: Vec<_> = shown.stars().iter().filter(in_sight).collect();
        let word = |star| {
            self.words.chips(star).into_iter().map(|(topic, tag)| (topic, tag.into())).collect()
        };
        let pile =
            |&star| (star, self.worded.piles.entry(star).or_insert_with(|| word(star)).clone());
        let mut piles: Vec<(_, Pile)> = stars.into_iter().map(pile).collect();
        piles.retain(|(_, pile)| !pile.is_empty());
        piles.sort_by_key(|(star, pile)| (std::cmp::Reverse(pile.len()), *star));
        let (gap, reach) = (self.gap(), if shown.sky.map.mission.is_some() { 140.0 } else { 28.0 });
        let want = |(star, pile): (_, Pile)| {
            let sizes = pile.iter().map(|(_, tag)| tag.size(&self.painter));
            let size =
                sizes.fold(vec2(0.0, -gap), |all, it| vec2(all.x.max(it.x), all.y + gap + it.y));
            let (at, wish) = self.wish(star, reach, egui::Vec2::DOWN, 12.0);
            (pile, Want::Beside { at, size, wish })
        };
        piles.into_iter().map(want).collect()
    }
}
