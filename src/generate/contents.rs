//! Fills a layout with names, meals, research, hazards, a donkey and a mission.

use fastrand::Rng;
use serde_json::{Value, json};

use super::layout::Layout;
use super::{Difficulty, chance, index_below, shuffled};
use crate::map::Goal;

const STAR_NAMES: &str = "Alba Arena Avena Brisa Bruma Canela Cielo Coral Dalia Duna Eco Espiga \
    Faro Flor Gala Grano Heno Hoja Iris Isla Jade Jara Junco Kiwi Lima Lirio Luna Malva Menta Miel \
    Nieve Nube Nuez Ola Oliva Oro Perla Pino Quilla Roble Rosa Sal Salvia Tilo Trigo Uva Vela Yuca";
const FIGURE_NAMES: &str = "Ancora Apis Asellus Bufo Calathus Carota Clavis Cochlea Erinaceus \
    Felis Lanterna Milvus Noctua Olla Papilio Praesepe Rana Rota Scala Solea Talpa Testudo";
const COLORS: &str = "#7cc4ff #8fe3a8 #ffa45c #ff9ec7 #f2dc8a #6fe0dc #b9a2ff #ff8f7a";

/// A map in the public format, whose mission has no title or briefing yet.
pub(super) fn fill(rng: &mut Rng, sky: &Layout, difficulty: Difficulty) -> Value {
    use Goal::{Distance, Research, Stars};
    let (goals, energy, health, grass): (&[Goal], _, _, _) = match difficulty {
        Difficulty::Easy => (&[Stars], 55..=75, 60..=70, 50..=60),
        Difficulty::Normal => (&[Stars, Distance, Research], 45..=70, 60..=80, 25..=45),
        Difficulty::Hard => (&[Stars, Distance, Research], 45..=70, 85..=100, 20..=40),
    };
    let goal = goals[index_below(rng, goals.len())];
    let names = shuffled(rng, STAR_NAMES.split(' '));
    let order = shuffled(rng, 0..sky.points.len());
    let (start, hypergiant) = (order[0], order[1]);

    let mut stars: Vec<Value> = (sky.points.iter().zip(&names))
        .map(|([x, y], name)| json!({ "id": name, "x": x, "y": y, "radius": 0.5 }))
        .collect();
    for &star in &order[1..] {
        add_offers(rng, &mut stars[star], difficulty, goal);
    }
    if difficulty == Difficulty::Hard {
        // A jump to anywhere would undo every dead end.
        let mut far = order[2..].to_vec();
        far.sort_by_key(|&star| -sky.distance([hypergiant, star]));
        let targets = shuffled(rng, far[..far.len() / 2].iter().map(|&star| names[star]));
        add_meal(rng, &mut stars[hypergiant]);
        stars[hypergiant]["hypergiant"] = json!(true);
        stars[hypergiant]["jumpsTo"] = json!(targets[..2]);
        stars[hypergiant]["radius"] = json!(1.2);
    }

    let looks = shuffled(rng, FIGURE_NAMES.split(' ')).into_iter();
    let looks = looks.zip(shuffled(rng, COLORS.split(' ')));
    let constellations = sky.figures.iter().zip(looks).map(|(members, (name, color))| {
        let members: Vec<_> = members.iter().map(|&star| &stars[star]).collect();
        json!({ "name": name, "color": color, "starts": members })
    });
    let mut links = Vec::new();
    for &[a, b] in &sky.links {
        let mut link =
            json!({ "from": names[a], "to": names[b], "distance": sky.distance([a, b]) });
        if difficulty == Difficulty::Hard && chance(rng, 15) {
            let resource = if chance(rng, 50) { "energy" } else { "health" };
            link["onCross"][resource] = json!(-rng.i32(5..=15));
        }
        links.push(link);
    }
    json!({
        "mission": { "title": {}, "briefing": {}, "start": names[start], "goal": goal },
        "burroenergiaInicial": rng.u32(energy),
        "estadoSalud": rng.u32(health),
        "pasto": rng.u32(grass),
        "constellations": constellations.collect::<Vec<_>>(),
        "links": links,
    })
}

fn add_offers(rng: &mut Rng, star: &mut Value, difficulty: Difficulty, goal: Goal) {
    if chance(rng, 40) {
        add_meal(rng, star);
    }
    let scored = goal == Goal::Research;
    if difficulty != Difficulty::Easy && chance(rng, if scored { 60 } else { 25 }) {
        // Research that scores nothing must change his health, or it is no choice.
        let (harm, cure) = if scored { (0..=3, 0..=2) } else { (2..=5, 1..=3) };
        let fifths = if chance(rng, 60) { -rng.i32(harm) } else { rng.i32(cure) };
        star["researchTime"] = json!(rng.u32(1..=if scored { 5 } else { 3 }));
        star["energyPerResearchTime"] = json!(rng.u32(1..=3));
        star["healthImpact"] = json!(5 * fifths);
    }
}

fn add_meal(rng: &mut Rng, star: &mut Value) {
    star["timeToEat"] = json!(rng.u32(3..=10));
    star["amountOfEnergy"] = json!(rng.u32(12..=30));
    star["radius"] = json!(0.75);
}
