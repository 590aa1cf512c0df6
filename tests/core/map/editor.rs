//! Edits, undo and redo.

use fastrand::Rng;
use starburro::map::editor::{Edit, Editor, LinkValue, StarValue};
use starburro::map::{
    Effect, Goal, Localized, Milli, Mission, Preset, Rules, Star, StarId, StarIx, StarMap,
    StartingDonkey,
};
use starburro::text::Language;

use super::generated::random_document;
use super::handwriting::handwritten;
use super::{codes, pair};

const ONE: StarId = StarId::Number(1);
const TWO: StarId = StarId::Number(2);

fn editing(text: &str) -> Editor {
    Editor::from_bytes(text.as_bytes()).unwrap()
}

#[test]
fn every_value_of_a_star_and_a_link_can_be_set() {
    let mut editor = editing(&pair(r#""links": [{ "to": 2, "distance": 9 }]"#, ""));
    let effect = Effect { health: Milli(-1), ..Effect::default() };
    let values = [
        StarValue::Label("Ñu".into()),
        StarValue::Radius(0.7),
        StarValue::Color(Some([1, 2, 3])),
        StarValue::Hypergiant(true),
        StarValue::MealGrass(Milli(1)),
        StarValue::MealEnergy(Milli(2)),
        StarValue::ResearchTime(Milli(3)),
        StarValue::EnergyPerResearchTime(Milli(4)),
        StarValue::HealthImpact(Milli(-5)),
        StarValue::AgeImpact(Milli(-6000)),
        StarValue::JumpsTo(Some(vec![TWO])),
        StarValue::OnArrive(effect),
    ];
    editor.apply(values.map(|value| Edit::SetStar(ONE, value))).unwrap();
    let link = [LinkValue::Distance(None), LinkValue::Blocked(true), LinkValue::OnCross(effect)];
    assert!(editor.states_distance(&[TWO, ONE]));
    editor.apply(link.map(|value| Edit::SetLink([TWO, ONE], value))).unwrap();
    let map = editor.apply([Edit::MoveStar(ONE, [3.0, -0.25])]).unwrap().map.as_ref().unwrap();
    let expected = Star {
        id: ONE,
        label: "Ñu".into(),
        position: [3.0, -0.25],
        radius: 0.7,
        color: Some([1, 2, 3]),
        hypergiant: true,
        meal_grass: Milli(1),
        meal_energy: Milli(2),
        research_time: Milli(3),
        energy_per_research_time: Milli(4),
        health_impact: Milli(-5),
        age_impact: Milli(-6000),
        jumps_to: Some([StarIx(1)].into()),
        ..Star::default()
    };
    assert_eq!(
        (&map.stars[0], map.links[0].distance, map.blocked.len()),
        (&expected, Milli(4250), 1)
    );
    assert!(map.on_arrive.values().chain(map.on_cross.values()).eq([&effect; 2]));
}

#[test]
fn the_donkey_the_rules_and_the_mission_write_only_what_changed() {
    let mut editor =
        editing(&pair("", r#""burroenergiaInicial": 150, "mission": { "start": 1, "par": 3 }"#));
    let donkey = StartingDonkey { health: Milli::whole(75), ..editor.map().donkey };
    let rules =
        Rules { safety_margin: Milli(250), ..Preset::LIFESPAN.rules(&Default::default()).unwrap() };
    let (title, briefing, destination) = ("Far".into(), "".into(), Some(StarIx(0)));
    let mission =
        Some(Mission { title, briefing, start: StarIx(1), goal: Goal::Arrive, destination });
    let edits = [Edit::SetDonkey(donkey), Edit::SetRules(Preset::LIFESPAN, rules)];
    editor.apply(edits.into_iter().chain([Edit::SetMission(mission.clone())])).unwrap();
    let (map, text) = (editor.map(), editor.text());
    assert_eq!((map.donkey, map.rules, &map.mission), (donkey, rules, &mission));
    assert!(
        ["150", "Good", "lifespan", "\"par\""].iter().all(|kept| text.contains(kept)),
        "{text}"
    );
    assert!(!["pasto", "diesOfAge", "briefing"].iter().any(|key| text.contains(key)), "{text}");
}

#[test]
fn a_text_is_changed_under_the_authors_own_code_for_its_language() {
    for code in ["es", "ES", "es-MX"] {
        let named = |text: &str| Localized::ByLanguage([(code.into(), text.into())].into());
        let mut name = named("Lira");
        name.set(Language::Spanish, "Arpa".into());
        assert_eq!(name, named("Arpa"));
    }
}

#[test]
fn an_edit_that_would_break_the_map_changes_nothing() {
    let mut editor = editing(&pair("", r#""mission": { "start": 1 }"#));
    let before = editor.clone();
    for (edit, code) in [
        (Edit::SetStar(ONE, StarValue::MealGrass(Milli(-1))), "negative"),
        (Edit::MoveStar(ONE, [f64::NEG_INFINITY, 0.0]), "number-too-large"),
        (Edit::DeleteStar(ONE), "edit-mission-star"),
        (Edit::DeleteStar("none".into()), "edit-no-target"),
        (Edit::AddStar { id: TWO, constellation: 0, position: [9.0; 2] }, "edit-id-taken"),
        (Edit::AddLink([ONE, ONE]), "edit-self-link"),
        (Edit::Leave(TWO, 0), "edit-last-constellation"),
        (Edit::DeleteConstellation(0), "edit-last-constellation"),
    ] {
        let harmless = Edit::SetName(Some("Changed".into()));
        assert_eq!(editor.apply([harmless, edit]).unwrap_err().code, code);
        assert_eq!((editor.text(), editor.map()), (before.text(), before.map()));
        assert!(!editor.can_undo() && !editor.is_modified());
    }
}

#[test]
fn a_drag_is_one_step_and_a_new_id_adopts_no_dangling_link() {
    let mut editor = editing(&pair(r#""links": [{ "to": 3 }], "jumpsTo": [4]"#, ""));
    assert_eq!(editor.unused_id(), StarId::Number(5));
    editor.apply([Edit::MoveStar(ONE, [1.0, 0.0])]).unwrap();
    let onto_the_other = editor.amend([Edit::MoveStar(ONE, [3.0, 4.0])]).unwrap();
    assert!(codes(onto_the_other).contains(&"same-position"));
    editor.undo();
    assert!(!editor.can_undo() && !editor.is_modified());
    editor.amend([Edit::DeleteLink([ONE, TWO])]).unwrap();
    assert!(editor.map().links.is_empty() && editor.can_undo() && !editor.can_redo());
}

/// What a change of constellations must leave alone.
pub fn sky_by_id(map: &StarMap) -> Vec<String> {
    let id = |star: StarIx| map[star].id.to_string();
    let sorted = |mut all: Vec<String>| {
        all.sort();
        all
    };
    let describe = |star: StarIx| {
        let links =
            map.neighbours(star).iter().map(|it| format!("{} {}", id(it.star), it.distance));
        let jumps = map[star].jumps_to.iter().flatten().map(|&to| id(to));
        let own = Star { constellation: 0, shared: false, jumps_to: None, ..map[star].clone() };
        format!("{own:?} {:?} {:?}", sorted(links.chain(jumps).collect()), map.on_arrive.get(&star))
    };
    sorted(map.star_indices().map(describe).collect())
}

#[test]
fn random_edits_do_what_they_say_and_undo_exactly() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut editor = editing(&handwritten(&random_document(rng), rng));
        let mut history = vec![editor.text().to_owned()];
        for _ in 0..12 {
            let old = editor.map().clone();
            let [a, b] = [(); 2].map(|()| old.stars[rng.usize(..old.stars.len())].id.clone());
            let group = rng.usize(..old.constellations.len());
            let edits = [
                Edit::AddStar { id: editor.unused_id(), constellation: group, position: [7.0; 2] },
                Edit::MoveStar(a.clone(), [7.0; 2]),
                Edit::SetStar(a.clone(), StarValue::MealGrass(Milli(7))),
                Edit::DeleteStar(a.clone()),
                Edit::AddLink([a.clone(), b.clone()]),
                Edit::DeleteLink([a.clone(), b.clone()]),
                Edit::AddConstellation { name: "New".into(), color: None },
                Edit::DeleteConstellation(group),
                Edit::Join(a.clone(), group),
                Edit::Leave(a.clone(), group),
            ];
            let edit = rng.choice(edits).unwrap();
            if editor.apply([edit.clone()]).is_err() {
                continue;
            }
            let map = editor.map();
            let star = |id| map.by_id(id).unwrap();
            let is_member = || map.constellations[group].stars.contains(&star(&a));
            let same_sky = || sky_by_id(map) == sky_by_id(&old);
            let done = match &edit {
                Edit::AddStar { id, .. } => map.neighbours(star(id)).is_empty(),
                Edit::MoveStar(..) => map[star(&a)].position == [7.0; 2],
                Edit::SetStar(..) => map[star(&a)].meal_grass == Milli(7),
                Edit::DeleteStar(_) => {
                    map.by_id(&a).is_none() && map.stars.len() + 1 == old.stars.len()
                }
                Edit::AddLink(_) => map.link_between(star(&a), star(&b)).is_some(),
                Edit::DeleteLink(_) => map.link_between(star(&a), star(&b)).is_none(),
                Edit::Join(..) => is_member() && same_sky(),
                Edit::Leave(..) => !is_member() && same_sky(),
                _ => map.constellations.len() != old.constellations.len() && same_sky(),
            };
            assert!(done, "{edit:?} on {}", history.last().unwrap());
            history.push(editor.text().into());
        }
        history.dedup();
        for earlier in history.iter().rev().skip(1) {
            editor.undo().unwrap();
            assert_eq!(editor.text(), earlier, "seed {seed}");
        }
        assert!(editor.undo().is_none());
        while editor.redo().is_some() {}
        assert_eq!(editor.text(), history.last().unwrap(), "seed {seed}");
    }
}
