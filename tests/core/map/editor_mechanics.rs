//! Editing counters, traits, one-way links and presets.

use fastrand::Rng;
use serde_json::json;
use starburro::content::Content;
use starburro::map::editor::{Edit, Editor, LinkValue, Mechanic, StarValue};
use starburro::map::{
    Counter, Goal, Looks, Micro, Milli, Mission, Preset, StarId, StarIx, StartingDonkey, Stock,
    Terms, Trait,
};

use super::editor::sky_by_id;
use super::generated::random_document;
use super::handwriting::handwritten;
use super::{codes, pair};

const ONE: StarId = StarId::Number(1);
const TWO: StarId = StarId::Number(2);

fn editing(text: &str) -> Editor {
    Editor::from_bytes(text.as_bytes()).unwrap()
}

fn coins(amount: i64) -> Terms {
    let mut terms = Terms::default();
    terms.effect.set(Stock::Counter(0), Micro::whole(amount));
    terms
}

/// A market on the first star, a toll on the link, and coins for a goal.
fn with_a_toll(text: &str) -> Editor {
    let mut editor = editing(text);
    let looks =
        Looks { name: "Coins".into(), about: Some("Shiny".into()), icon: Some("coins".into()) };
    let counter = Counter { key: "coins".into(), looks };
    editor.apply([Edit::SetCounter { counter, start: 2, most: 20 }]).unwrap();
    let (title, briefing, goal) = ("".into(), "".into(), Goal::Counter(0));
    let edits = [
        Edit::SetTrait(Trait { key: "toll".into(), terms: coins(-3), ..Trait::default() }),
        Edit::SetTrait(Trait { key: "market".into(), offer: Some(coins(2)), ..Trait::default() }),
        Edit::SetStar(ONE, StarValue::Traits(vec!["market".into()])),
        Edit::SetLinkTraits([ONE, TWO], vec!["toll".into()]),
        Edit::SetLink([ONE, TWO], LinkValue::OneWay(true)),
        Edit::SetMission(Some(Mission {
            title,
            briefing,
            start: StarIx(1),
            goal,
            destination: None,
        })),
    ];
    assert_eq!(codes(editor.apply(edits).unwrap()), [""; 0]);
    editor
}

#[test]
fn counters_and_traits_are_defined_renamed_and_removed_everywhere() {
    let mut editor = with_a_toll(&pair("", ""));
    let expected = json!({
        "counters": { "coins": { "start": 2, "most": 20, "name": "Coins", "about": "Shiny", "icon": "coins" } },
        "traits": { "toll": { "effect": { "coins": -3 } }, "market": { "offer": { "effect": { "coins": 2 } } } },
    });
    assert_eq!(editor.written(&["rules"]), expected);
    let before = editor.text().replace(r#""icon": "coins""#, "ICON");
    let rename = |what, old: &str, new: &str| Edit::Rename(what, old.into(), new.into());
    editor
        .apply([rename(Mechanic::Counter, "coins", "gold"), rename(Mechanic::Trait, "toll", "fee")])
        .unwrap();
    let renamed = before.replace("coins", "gold").replace("toll", "fee");
    assert_eq!(editor.text(), renamed.replace("ICON", r#""icon": "coins""#));
    let taken = editor.apply([rename(Mechanic::Trait, "fee", "market")]);
    assert_eq!(taken.unwrap_err().code, "edit-key-taken");
    for (what, key) in
        [(Mechanic::Counter, "gold"), (Mechanic::Trait, "fee"), (Mechanic::Trait, "market")]
    {
        assert_eq!(codes(editor.apply([Edit::Undefine(what, key.into())]).unwrap()), [""; 0]);
    }
    assert!(
        !["rules", "traits", "goal"].iter().any(|key| editor.text().contains(key)),
        "{}",
        editor.text()
    );
}

#[test]
fn pasted_stars_bring_their_traits_counters_and_directions() {
    let source = with_a_toll(&pair("", ""));
    let mut target = Editor::default();
    for _ in 0..2 {
        let (edit, ids) = target.paste(&source.copy(&[ONE, TWO]).unwrap(), 0, [50.0; 2]).unwrap();
        let map = target.apply([edit]).unwrap().map.as_ref().unwrap();
        let [from, to] = [0, 1].map(|it| map.by_id(&ids[it]).unwrap());
        let link = map.link_between(from, to).unwrap();
        assert!(map.runs_from(link, from) && !map.runs_from(link, to));
        assert!(
            map.mechanics
                .of_star(from)
                .chain(map.mechanics.of_link(link))
                .map(|it| &*it.key)
                .eq(["market", "toll"])
        );
        assert_eq!(target.written(&["rules"]), source.written(&["rules"]));
    }
}

#[test]
fn any_link_can_be_made_to_run_either_way_and_keeps_its_values() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut editor = editing(&handwritten(&random_document(rng), rng));
        let old = editor.map().clone();
        let Some(link) = rng.choice(&old.links) else { continue };
        let ([a, b], [first, second]) = (link.ends, link.ends.map(|end| old[end].id.clone()));
        let (forth, back) = ([first.clone(), second.clone()], [second, first]);
        for (ends, is_one_way, runs) in [
            (&forth, true, [true, false]),
            (&back, true, [false, true]),
            (&forth, false, [true, true]),
        ] {
            editor.apply([Edit::SetLink(ends.clone(), LinkValue::OneWay(is_one_way))]).unwrap();
            let (map, text) = (editor.map(), editor.text());
            let link = map.link_between(a, b).unwrap();
            assert_eq!([a, b].map(|from| map.runs_from(link, from)), runs, "{text}");
            assert_eq!(
                (sky_by_id(map), map.blocked.len()),
                (sky_by_id(&old), old.blocked.len()),
                "{text}"
            );
        }
    }
}

#[test]
fn values_are_written_where_a_course_map_has_them() {
    let text = pair(
        r#""lifeYearsLost": 4, "lifeYearsGained": 0"#,
        r#""burro": { "pastoDisponibleKg": 5 }"#,
    );
    let mut editor = editing(&text);
    let donkey = StartingDonkey { grass: Milli::whole(6), ..editor.map().donkey };
    let ageing = StarValue::AgeImpact(Milli::whole(-2));
    editor.apply([Edit::SetDonkey(donkey), Edit::SetStar(ONE, ageing)]).unwrap();
    let changes =
        [("Lost\": 4", "Lost\": 0"), ("Gained\": 0", "Gained\": 2"), ("Kg\": 5", "Kg\": 6")];
    assert_eq!(editor.text(), changes.iter().fold(text, |text, (old, new)| text.replace(old, new)));
    assert_eq!((editor.map().donkey, editor.map().stars[0].age_impact), (donkey, Milli::whole(-2)));
}

#[test]
fn a_mods_rule_pack_can_be_the_preset() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("rules")).unwrap();
    let pack = r#"{ "energyPerDistance": 3, "counters": { "keys": { "most": 2 } } }"#;
    std::fs::write(folder.path().join("rules/gates.json"), pack).unwrap();
    let content = Content::from_folders([folder.path().into()]);
    let (mut editor, gates): (_, Preset) = (Editor::new(&content), "gates".parse().unwrap());
    let edit = Edit::SetRules(gates, gates.rules(&content).unwrap());
    assert_eq!(Editor::default().apply([edit.clone()]).unwrap_err().code, "bad-preset");
    editor.apply([edit]).unwrap();
    let counter = editor.map().mechanics.counters[0].clone();
    editor.apply([Edit::SetCounter { counter, start: 1, most: 2 }]).unwrap();
    let expected = json!({ "preset": "gates", "counters": { "keys": { "start": 1 } } });
    assert_eq!(editor.written(&["rules"]), expected);
    assert_eq!(Editor::restore_with(editor.draft(), &content).unwrap().map(), editor.map());

    std::fs::write(folder.path().join("rules/gates.json"), "{").unwrap();
    assert!(editor.undo().is_none() && editor.map().mechanics.start.0[0] == 1);
    std::fs::write(folder.path().join("rules/gates.json"), pack).unwrap();
    assert!(editor.undo().is_some() && editor.map().mechanics.start.0[0] == 0);
}
