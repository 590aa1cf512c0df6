//! The rules and the planners from a plain program: plan an expedition, then follow it.
//!
//! `cargo run --no-default-features --example no_bevy [MAP]`

use std::error::Error;
use std::time::Duration;

use starburro::map::{self, StarIx, StarMap};
use starburro::route::{Answer, Expedition, Monitor, Planner, Request};
use starburro::rules::Situation;
use starburro::text::Text;

const FIRST_MAP: &[u8] = include_bytes!("../data/maps/constellations.json");

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).map(std::fs::read).transpose()?;
    let loaded = map::load(file.as_deref().unwrap_or(FIRST_MAP));
    let map = loaded.map.ok_or("the map has errors, which `starburro check` lists")?;
    let (answer, end) = expedition(&map)?;
    let visited = end.visited.len();
    println!(
        "{:?}: {} to {visited} stars. None beats {}.",
        answer.status, answer.value, answer.bound
    );
    Ok(())
}

/// The longest trip that the donkey survives from the first star, and how it leaves him.
fn expedition(map: &StarMap) -> Result<(Answer, Situation), String> {
    let mut now = Situation::start(map, StarIx(0));
    let monitor = Monitor::with_time_limit(Duration::from_secs(10));
    let answer = Expedition.plan(map, &now, &Request::default(), &monitor);
    for (_, step) in answer.plan.iter().flat_map(|plan| plan.steps()) {
        now.take(map, step).map_err(|refusal| Text::english().say(refusal))?;
        println!("{step:?}: at {} with {} energy", map[now.at].label, now.donkey.energy);
    }
    Ok((answer, now))
}

#[test]
fn the_donkey_survives_the_proven_plan() {
    let map = map::load(FIRST_MAP).map.unwrap();
    let (answer, end) = expedition(&map).unwrap();
    assert_eq!(answer.status, starburro::route::Status::Optimal);
    assert_eq!(end.visited.len(), answer.plan.unwrap().stops.len());
    assert!(end.visited.len() > 5 && end.donkey.is_alive(&map));
}
