//! Every spelling and repair of the format, and finding stars in the result.

use starburro::map::{
    Effect, Goal, LinkIx, Milli, Owner, Preset, Rules, StarId, StarIx, StartingDonkey, UnknownStar,
    load,
};
use starburro::text::{Language, Text};

use super::{loads, pair, sky};

const CLEAN: &str = r#"{ "constellations": [{ "name": "Cañón", "starts": [
  { "id": 1, "label": "Ñu", "coordenates": { "x": 1, "y": 2 }, "linkedTo": [{ "starId": 2, "distance": 6 }] },
  { "id": 2, "label": "織女", "coordenates": { "x": 3, "y": 4 } } ] }], "pasto": 7 }"#;

#[test]
fn other_spellings_and_ways_of_saving_load_the_same() {
    let clean = loads(CLEAN, &[]);
    let listed = r#", "linkedTo": [{ "starId": 2, "distance": 6 }]"#;
    let loose = |key| {
        let list = format!(r#""{key}": [{{ "from": 1, "to": 2, "distance": 6 }}], "pasto""#);
        CLEAN.replace(listed, "").replace(r#""pasto""#, &list)
    };
    let changes = [
        ("starts", "stars"),
        ("label", "name"),
        ("coordenates", "coordinates"),
        ("coordenates", "coordenadas"),
        (r#""coordenates": { "x": 1, "y": 2 }"#, r#""y": 2, "x": 1"#),
        ("linkedTo", "links"),
        ("starId", "to"),
        (": 2", r#": "2""#),
        (": 2", ": 2.0"),
        (": 6", r#": " 0.6e1 ""#),
        ("\n", "\r\n"),
        ("\n", " // \"a\" note, }\n"),
        (": ", "/* ] */:\u{a0}/**/"),
        (" }", ", }"),
        ("}]", "},]"),
        ("Ñ", r"\u00d1"),
        (r#""id""#, r#""radius": null, "jumpsTo": null, "\u0069d""#),
        (
            r#""pasto""#,
            r#""number": [1], "$schema": "x", "formatVersion": 1, "rules": null, "pasto""#,
        ),
    ];
    let texts = changes.map(|(from, to)| CLEAN.replace(from, to));
    for text in texts.into_iter().chain(["links", "edges", "routes"].map(loose)) {
        assert_ne!(text, CLEAN);
        assert_eq!(loads(&text, &[]), clean, "{text}");
    }
    let marked = format!("\u{feff}{CLEAN}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(marked.as_bytes()).map.as_ref(), Some(&clean));
    assert_eq!(load(&wide).map, Some(clean));
}

#[test]
fn what_is_absent_takes_its_default() {
    let loaded = load(pair("", r#""pasto": 300"#).as_bytes());
    assert_eq!(
        loaded.donkey_defaults,
        ["burroenergiaInicial", "estadoSalud", "startAge", "deathAge"]
    );
    let map = loaded.map.unwrap();
    assert_eq!((map.donkey, map.rules), (StartingDonkey::default(), Rules::default()));
    assert_eq!((map.stars[0].label.as_str(), map.stars[0].radius), ("1", 0.5));
    assert_eq!(map.links[0].distance, Milli::whole(5));
    let diagonal = loads(&pair("", "").replace(r#"3, "y": 4"#, r#"1e9, "y": -1e9"#), &[]);
    assert_eq!(diagonal.links[0].distance.to_string(), "1414213562.373");
}

#[test]
fn health_is_a_word_in_either_language_or_a_number() {
    let words = [
        ("Excellent EXCELENTE 100", 100),
        ("good Bueno buena Regular", 75),
        ("Bad malo Mala", 50),
        ("dying Moribundo", 25),
        ("Dead muerto 0", 0),
    ];
    for (word, health) in
        words.iter().flat_map(|(all, health)| all.split(' ').map(|it| (it, *health)))
    {
        let map = loads(&pair("", &format!(r#""estadoSalud": "{word}""#)), &[]);
        assert_eq!(map.donkey.health, Milli::whole(health), "{word}");
    }
}

#[test]
fn numbers_round_from_their_digits_with_halves_away_from_zero() {
    let impact = |number: &str, warnings| {
        loads(&pair(&format!(r#""ageImpact": {number}"#), ""), warnings).stars[0].age_impact.0
    };
    // The nearest doubles to these lie on the other side of the half.
    assert_eq!(impact("1.0005", &[]), 1001);
    assert_eq!(impact("-1.0005", &[]), -1001);
    assert_eq!(impact("0.00149999999999999999999999", &[]), 1);
    assert_eq!(impact("999999999.9994999999999999", &[]), 999_999_999_999);
    assert_eq!(impact("-1e9", &[]), -1_000_000_000_000);
    assert_eq!(impact("5000000000000000000000000E-28", &[]), 1);
    assert_eq!(impact("0e999", &[]), 0);
    assert_eq!(impact("0.0004", &["vanishing-number"]), 0);
    assert_eq!(impact("1e-999", &["vanishing-number"]), 0);
}

#[test]
fn listings_of_a_link_merge() {
    let link = |listings: &str, warnings| {
        let map = loads(&pair(&format!(r#""linkedTo": [{listings}]"#), ""), warnings);
        assert_eq!((map.links.len(), map.neighbours(StarIx(1)).len()), (1, 1));
        (
            map.links[0].distance.0 / 1000,
            map.blocked.len(),
            map.on_cross.values().map(|it| it.age.0).sum(),
        )
    };
    assert_eq!(link(r#"{ "to": 2, "distance": 9 }, { "to": 2, "blocked": true }"#, &[]), (9, 1, 0));
    assert_eq!(link(r#"{ "to": 2, "distance": 0 }"#, &[]), (0, 0, 0));
    let two = r#"{ "to": 2, "distance": 9 }, { "to": "2", "distance": 7 }"#;
    assert_eq!(link(two, &["distances-disagree"]), (7, 0, 0));
    assert_eq!(link(r#"{ "to": 1 }, { "to": "x" }"#, &["self-link", "dangling-link"]), (5, 0, 0));
    let hazards = r#"{ "to": 2, "onCross": { "age": -1 } }, { "to": 2, "onCross": { "age": 2 } }"#;
    assert_eq!(link(hazards, &["hazards-disagree"]), (5, 0, -1000));
}

#[test]
fn copies_are_one_star_and_the_first_to_give_a_field_wins() {
    let text = r##"{ "constellations": [
      { "color": [1, 2, 3], "starts": [{ "id": 1, "timeToEat": 2, "linkedTo": [{ "starId": 2 }] },
                                     { "id": 2, "x": 0, "y": 1, "color": "#F80" }, { "id": 2 }] },
      { "starts": [{ "id": 3, "x": 0, "y": 2 },
                   { "id": "1", "x": 0, "y": 0, "timeToEat": 2, "amountOfEnergy": -4, "links": [{ "to": 3 }] }] }
    ] }"##;
    let map = loads(text, &[]);
    let star = &map.stars[0];
    assert_eq!((star.meal_grass, star.meal_energy), (Milli::whole(2), Milli::whole(4)));
    assert_eq!(map.stars.iter().map(|star| star.shared).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(map.neighbours(StarIx(0)).len(), 2);
    assert_eq!(map.constellations[0].stars, [StarIx(0), StarIx(1)]);
    assert_eq!(map.constellations[1].stars, [StarIx(2), StarIx(0)]);
    assert_eq!(
        (map.constellations[0].color, map.stars[1].color),
        (Some([1, 2, 3]), Some([255, 136, 0]))
    );
    assert_eq!(loads(&text.replace("2, \"amount", "9, \"amount"), &["copies-disagree"]), map);
}

#[test]
fn other_repairs_keep_the_map_and_warn() {
    let jumps = |list, warnings| loads(&pair(list, ""), warnings).stars[0].jumps_to.clone();
    assert_eq!(jumps(r#""jumpsTo": [2, 9]"#, &["dangling-jump"]), Some([StarIx(1)].into()));
    assert_eq!(jumps(r#""jumpsTo": []"#, &[]), Some([].into()));
    let full = loads(&pair("", r#""burroenergiaInicial": 150"#), &["energy-above-100"]);
    assert_eq!(full.donkey.energy, Milli::whole(100));
    let label = |keys, warnings| loads(&pair(keys, ""), warnings).stars[0].label.clone();
    assert_eq!(label(r#""name": "N", "label": "L""#, &["two-spellings"]), "L");
    assert_eq!(label(r#""label": "L", "name": "N""#, &["two-spellings"]), "L");
    assert_eq!(label(r#""label": "A", "label": "B""#, &["repeated-key"]), "B");
    assert_eq!(loads(&pair(r#""color": "red""#, ""), &["unknown-color"]).stars[0].color, None);
    let place = |keys, warnings| loads(&pair(keys, ""), warnings).stars[0].position;
    assert_eq!(place(r#""coordenates": { "x": 0, "y": 0 }"#, &[]), [0.0, 0.0]);
    assert_eq!(place(r#""coordenates": { "x": 0, "y": 1 }"#, &["two-positions"]), [0.0, 1.0]);
    let name = |keys, warnings| loads(&pair("", keys), warnings).name.clone().unwrap();
    let twice = name(r#""name": { "en": "A", "en": "B" }"#, &["repeated-key"]);
    assert_eq!(twice, name(r#""name": { "en": "B", "es": null }"#, &[]));
    let twins = sky(r#"{ "id": 1, "x": 0, "y": 0 }, { "id": 2, "x": -0.0, "y": 0 }"#, "");
    assert_eq!(loads(&twins, &["no-links", "same-position"]).stars.len(), 2);
}

#[test]
fn rules_missions_and_hazards_load() {
    let keys = r#""name": "Sky", "rules": { "preset": "lifespan", "safetyMargin": 0.5, "diesOfAge": false },
        "mission": { "title": { "es-MX": "Lejos", "en": "Far" }, "briefing": { "en": "Go." },
                     "start": "2", "goal": "arrive", "destination": 1 }"#;
    let map = loads(&pair(r#""onArrive": { "grass": -2 }"#, keys), &[]);
    let lifespan = Preset::LIFESPAN.rules(&Default::default()).unwrap();
    assert_eq!(map.rules, Rules { safety_margin: Milli(500), dies_of_age: false, ..lifespan });
    assert_eq!(map.on_arrive[&StarIx(0)], Effect { grass: Milli(-2000), ..Effect::default() });
    let mission = map.mission.as_ref().unwrap();
    assert_eq!(
        (mission.start, mission.goal, mission.destination),
        (StarIx(1), Goal::Arrive, Some(StarIx(0)))
    );
    assert_eq!(Language::ALL.map(|language| mission.title.get(language)), ["Far", "Lejos"]);
    assert_eq!(mission.briefing.get(Language::Spanish), "Go.");
    assert_eq!(map.name.as_ref().unwrap().get(Language::Spanish), "Sky");
}

#[test]
fn plugins_read_unknown_keys() {
    let star = r#""toll": [1, /* two */ 2,], "linkedTo": [{ "starId": 2, "toll": 3 }]"#;
    let map = loads(&pair(star, r#""toll": { "a": true }"#), &["unknown-key"]);
    assert_eq!(map.extra(Owner::Star(StarIx(0)), "toll").unwrap(), Some([1, 2]));
    assert_eq!(map.extra(Owner::Link(LinkIx(0)), "toll").unwrap(), Some(3));
    assert_eq!(map.extra(Owner::Map, "toll").unwrap(), Some(serde_json::json!({ "a": true })));
    assert_eq!(map.extra::<u8>(Owner::Star(StarIx(1)), "toll").unwrap(), None);
    assert!(map.extra::<u8>(Owner::Map, "toll").is_err());
}

#[test]
fn stars_are_found_by_label_or_id() {
    let labels = ["Orión", "vega", "Vega", "Twin", "Twin", "#9"].iter().zip(1..);
    let star = |(label, id)| format!(r#"{{ "id": {id}, "label": "{label}", "x": {id}, "y": 0 }},"#);
    let map = loads(&sky(&labels.map(star).collect::<String>(), ""), &["no-links", "same-label"]);
    for (name, star) in [("ORIO\u{301}N", 0), ("vega", 1), ("Vega", 2), ("#5", 4), ("#9", 5)] {
        assert_eq!(map.find(name), Ok(StarIx(star)), "{name}");
    }
    assert!(matches!(map.find("VEGA"), Err(UnknownStar::Ambiguous { .. })));
    let said = |name| Text::english().say(map.find(name).unwrap_err());
    assert!(said("Twin").ends_with("#4, #5"));
    assert!(said("orion").ends_with("Did you mean Orión?"));
    assert_eq!(said("#77"), r#"No star has the id "77"."#);
    assert!(said("3").ends_with("Did you mean #3?"));
    assert_eq!((map.by_id(&"3".into()), map.by_id(&StarId::Number(9))), (Some(StarIx(2)), None));
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let print = |star, map| loads(&pair(star, map), &[]).fingerprint();
    assert_eq!(print("", ""), 5_669_487_664_108_140_378, "saves depend on this value");
    let looks =
        r##""label": "A", "radius": 2, "color": "#fff", "links": [{ "to": 2, "distance": 5 }]"##;
    assert_eq!(print(looks, r#""name": "Other" /* note */"#), print("", ""));
    let mut prints = vec![
        print("", ""),
        print(r#""hypergiant": true"#, ""),
        print(r#""jumpsTo": []"#, ""),
        print(r#""timeToEat": 1"#, ""),
        print(r#""onArrive": { "age": 1 }"#, ""),
        print(r#""links": [{ "to": 2, "distance": 4 }]"#, ""),
        print(r#""links": [{ "to": 2, "blocked": true }]"#, ""),
        print(r#""links": [{ "to": 2, "onCross": { "age": 1 } }]"#, ""),
        print("", r#""pasto": 1"#),
        print("", r#""rules": { "diesOfAge": true }"#),
        print("", r#""mission": { "start": 1 }"#),
        print("", r#""mission": { "start": 1, "goal": "stars" }"#),
    ];
    prints.sort_unstable();
    assert!(prints.windows(2).all(|two| two[0] != two[1]));
}
