//! Copying stars, and pasting them into the same map or another.

use fastrand::Rng;
use starburro::map::editor::Editor;
use starburro::map::{Owner, Star, StarId, StarIx, StarMap, load};

use super::generated::random_document;
use super::{codes, sky};

/// What a copy must keep of some stars and of the links among them.
fn shape(map: &StarMap, ids: &[StarId]) -> Vec<String> {
    let stars: Vec<_> = ids.iter().map(|id| map.by_id(id).unwrap()).collect();
    let describe = |&star: &StarIx| {
        let link = |&other| {
            let link = map.link_between(star, other)?;
            Some((map[link].distance, map.blocked.contains(&link), map.on_cross.get(&link)))
        };
        let links: Vec<_> = stars.iter().map(link).collect();
        let jumps = map[star].jumps_to.as_ref();
        let jumps =
            jumps.map(|jumps| stars.iter().map(|it| jumps.contains(it)).collect::<Vec<_>>());
        let offset = [0, 1].map(|axis| {
            ((map[star].position[axis] - map[stars[0]].position[axis]) * 1e3).round() as i64
        });
        let Star { meal_grass, meal_energy, health_impact, hypergiant, color, .. } = &map[star];
        let lore = map.extra::<serde_json::Value>(Owner::Star(star), "lore").unwrap();
        let own = (meal_grass, meal_energy, health_impact, hypergiant, color, lore);
        format!("{own:?} {offset:?} {links:?} {jumps:?} {:?}", map.on_arrive.get(&star))
    };
    stars.iter().map(describe).collect()
}

#[test]
fn pasted_stars_are_like_those_copied_and_join_nothing_else() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let [source, other] = [(); 2]
            .map(|()| Editor::from_bytes(random_document(rng).to_string().as_bytes()).unwrap());
        let ids = source.map().stars.iter().map(|star| star.id.clone());
        let ids: Vec<_> = ids.filter(|_| rng.u8(..4) > 0).collect();
        let Some(text) = source.copy(&ids) else { continue };
        assert_eq!(
            shape(&load(text.as_bytes()).map.unwrap(), &ids),
            shape(source.map(), &ids),
            "{text}"
        );
        for mut target in [source.clone(), other] {
            let before = target.map().clone();
            let (edit, new) = target.paste(&text, 0, [200.0, -100.0]).unwrap();
            target.apply([edit]).unwrap();
            let (map, old) =
                (target.map(), before.stars.iter().map(|it| it.id.clone()).collect::<Vec<_>>());
            assert_eq!(shape(map, &new), shape(source.map(), &ids), "{text}");
            assert_eq!(shape(map, &old), shape(&before, &old));
            assert!(
                map.links.iter().all(
                    |it| new.contains(&map[it.ends[0]].id) == new.contains(&map[it.ends[1]].id)
                )
            );
        }
    }
}

#[test]
fn names_that_are_taken_get_a_number_and_other_text_is_refused() {
    let stars = r#"{ "id": "Alba", "x": 0, "y": 0, "links": [{ "to": 7 }] }, { "id": 7, "label": "Eco 2", "x": 20, "y": 0 }"#;
    let mut editor = Editor::from_bytes(sky(stars, "").as_bytes()).unwrap();
    let (edit, _) = editor.paste(editor.text(), 0, [10.0, 30.0]).unwrap();
    assert_eq!(codes(editor.apply([edit]).unwrap()), [""; 0]);
    let added: Vec<_> =
        editor.map().stars[2..].iter().map(|it| (&*it.label, it.position)).collect();
    assert_eq!(added, [("Alba 2", [0.0, 30.0]), ("Eco 3", [20.0, 30.0])]);
    for text in ["", "Vega", "{}", "[1]"] {
        assert_eq!(editor.paste(text, 0, [0.0; 2]).unwrap_err().code, "edit-nothing-to-paste");
    }
}
