//! Fills a layout with what a kind of sky has, as a map's JSON.

use serde_json::{Map, Value, json};

use super::dice::Dice;
use super::kind::{Kind, Place, Sprinkle};
use super::layout::Layout;
use super::names;

/// The size of sky that a kind's donkey is written for.
const USUAL_STARS: i64 = 16;
/// With grass for more stars than this, a gold takes too long to prove.
const MOST_FED_STARS: i64 = 24;

/// A sky that has yet to be judged.
pub(crate) struct Draft {
    pub json: Value,
    /// By id.
    pub exits: Vec<&'static str>,
}

/// A star or a link, while things are put on it.
struct Spot {
    json: Value,
    load: usize,
    from_start: i64,
    is_exit: bool,
}

impl Draft {
    pub fn random(dice: &mut Dice, kind: &Kind, stars: u32) -> Self {
        let sky = Layout::random(dice, stars, kind.density);
        let (names, (start, exits)) = (names::of_stars(dice), ends(dice, &sky, kind.exits));
        let spot = |json, ends: &[usize]| Spot {
            json,
            load: 0,
            from_start: ends.iter().map(|&end| sky.distance([start, end])).sum(),
            is_exit: ends.iter().any(|end| exits.contains(end)),
        };

        let (mut by_length, mut lengths) = (sky.links.clone(), kind.lengths.clone());
        by_length.sort_by_key(|&link| sky.distance(link));
        lengths.sort();
        let length = |rank: usize| lengths[rank * lengths.len() / by_length.len()];
        let link = |(rank, &ends): (usize, &[usize; 2])| {
            let ends = dice.shuffled(ends);
            let (from, to) = (names[ends[0]], names[ends[1]]);
            spot(json!({ "from": from, "to": to, "distance": length(rank) }), &ends)
        };
        let mut links: Vec<_> = by_length.iter().enumerate().map(link).collect();
        for sprinkle in &kind.links {
            sprinkle.onto(dice, &mut links, None);
        }

        // Drawn to the scale of the distances, in hundredths.
        let middle = by_length.len() / 2;
        let (drawn, told) = (sky.distance(by_length[middle]), i64::from(length(middle).max(1)));
        let star = |(star, point): (usize, &[i64; 2])| {
            let [x, y] = point.map(|it| (it * told * 100 / drawn) as f64 / 100.0);
            spot(json!({ "id": names[star], "x": x, "y": y }), &[star])
        };
        let mut stars: Vec<_> = sky.points.iter().enumerate().map(star).collect();
        for sprinkle in &kind.stars {
            for giant in sprinkle.onto(dice, &mut stars, Some(start)) {
                if sprinkle.jumps > 0 {
                    let landings = landings(dice, &sky, giant, start, &exits).into_iter();
                    let landings = landings.take(sprinkle.jumps as usize);
                    stars[giant].json["jumpsTo"] = landings.map(|star| names[star]).collect();
                }
            }
        }

        let figures = sky.figures.iter().zip(names::of_figures(dice));
        let figures = figures.map(|(members, (name, color))| {
            let members: Value = members.iter().map(|&star| stars[star].json.take()).collect();
            json!({ "name": name, "color": color, "stars": members })
        });
        let size = sky.points.len() as i64;
        let mut json = json!({
            "mission": { "start": names[start], "goal": kind.goal },
            "rules": dice.roll(&kind.rules.clone().into()),
            "burroenergiaInicial": scaled(dice.roll(&kind.donkey.energy), size.min(USUAL_STARS)),
            "estadoSalud": dice.roll(&kind.donkey.health),
            "pasto": scaled(dice.roll(&kind.donkey.grass), size.min(MOST_FED_STARS)),
            "constellations": figures.collect::<Value>(),
            "links": links.into_iter().map(|link| link.json).collect::<Value>(),
        });
        if let Some(&exit) = exits.first() {
            json["mission"]["destination"] = names[exit].into();
        }
        Self { json, exits: exits.into_iter().map(|exit| names[exit]).collect() }
    }
}

fn scaled(amount: Value, stars: i64) -> Value {
    amount.as_i64().map_or(amount, |whole| (whole.saturating_mul(stars) / USUAL_STARS).into())
}

/// The start, which has a choice of links if any star does, and the exits, from top to bottom.
fn ends(dice: &mut Dice, sky: &Layout, exits: u32) -> (usize, Vec<usize>) {
    let mut stars = dice.shuffled(0..sky.points.len());
    if exits > 0 {
        stars.sort_by_key(|&star| sky.points[star][0]);
    }
    let mut far = stars.split_off(stars.len() - exits as usize);
    far.sort_by_key(|&star| -sky.points[star][1]);
    (stars.iter().copied().find(|&star| sky.degree(star) > 1).unwrap_or(stars[0]), far)
}

/// The farther half of the stars, in no order. A jump to anywhere would undo every dead end.
fn landings(
    dice: &mut Dice,
    sky: &Layout,
    giant: usize,
    start: usize,
    exits: &[usize],
) -> Vec<usize> {
    let may_land = |star: &usize| *star != start && !exits.contains(star);
    let mut stars: Vec<_> = (0..sky.points.len()).filter(may_land).collect();
    stars.sort_by_key(|&star| sky.distance([giant, star]));
    dice.shuffled(stars.split_off(stars.len() / 2))
}

impl Sprinkle {
    /// Gives the places of those that got it.
    fn onto(&self, dice: &mut Dice, spots: &mut [Spot], except: Option<usize>) -> Vec<usize> {
        let fits =
            |&at: &usize| Some(at) != except && spots[at].is_exit == (self.place == Place::Exits);
        let mut open: Vec<_> = (0..spots.len()).filter(fits).collect();
        open.sort_by_key(|&at| spots[at].from_start);
        let (near, far) = open.split_at(open.len() / 2);
        let part = match self.place {
            Place::Near => near,
            Place::Far => far,
            Place::Anywhere | Place::Exits => &open,
        };
        let mut chosen = dice.shuffled(part.iter().copied());
        chosen.sort_by_key(|&at| spots[at].load);
        let share = (spots.len() * self.percent.min(100) as usize + 50) / 100;
        chosen.truncate(share.saturating_add(self.count as usize));
        for &at in &chosen {
            spots[at].add(dice, &self.with);
        }
        chosen
    }
}

impl Spot {
    fn add(&mut self, dice: &mut Dice, keys: &Map<String, Value>) {
        self.load += 1;
        let Value::Object(keys) = dice.roll(&keys.clone().into()) else { return };
        for (key, value) in keys {
            match (&mut self.json[key], value) {
                (Value::Array(list), Value::Array(more)) => {
                    let new: Vec<_> = more.into_iter().filter(|it| !list.contains(it)).collect();
                    list.extend(new);
                }
                (old, value) => *old = value,
            }
        }
    }
}
