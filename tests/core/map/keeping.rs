//! The editor changes only the text of what is edited, and writes more as the file does.

use fastrand::Rng;
use starburro::map::editor::{Draft, Edit, Editor, LinkValue, Loss, SaveError, StarValue};
use starburro::map::{Effect, Milli, Preset, StarId, StartingDonkey, load};

use super::editor::sky_by_id;
use super::generated::random_document;
use super::handwriting::handwritten;

fn id(number: i64) -> StarId {
    StarId::Number(number)
}

fn edited(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut editor = Editor::from_bytes(text.as_bytes()).unwrap();
    editor.apply(edits).unwrap();
    editor.text().into()
}

/// Whether the first text can be had from the second by leaving characters out.
fn is_within(short: &str, long: &str) -> bool {
    let mut long = long.chars();
    short.chars().all(|wanted| long.any(|it| it == wanted))
}

/// How many lines of the first text the second lacks, but for the commas that end them.
fn lines_lost(old: &str, new: &str) -> usize {
    let lines = |text: &str| text.split('\n').map(|it| it.replace(',', "")).collect::<Vec<_>>();
    let mut new = lines(new);
    let is_lost = |line: &String| {
        new.iter().position(|it| it == line).map(|at| new.swap_remove(at)).is_none()
    };
    lines(old).into_iter().filter(is_lost).count()
}

/// Makes seeded edits on a file, and on the same map as one line of plain JSON.
pub fn assert_edits_keep_the_rest(bytes: &[u8], seed: u64) {
    let (rng, mut editor) = (&mut Rng::with_seed(seed), Editor::from_bytes(bytes).unwrap());
    let opened = editor.text().to_owned();
    assert!(bytes.ends_with(opened.as_bytes()));
    for _ in 0..15 {
        let (old, map) = (editor.text().to_owned(), editor.map().clone());
        let [a, b] = [(); 2].map(|()| map.stars[rng.usize(..map.stars.len())].id.clone());
        let ends = rng
            .choice(&map.links)
            .map_or([a.clone(), b.clone()], |it| it.ends.map(|end| map[end].id.clone()));
        let (group, number) = (rng.usize(..map.constellations.len()), Milli(rng.i64(1..99_000)));
        let effect = Effect { age: number, ..Effect::default() };
        let copies = map.constellations.len() + 1;
        let pasted = editor.paste(&editor.copy(&ends).unwrap(), group, [500.0; 2]).unwrap().0;
        // Each with whether it only adds text, and how many lines it may change.
        let edits = [
            (
                Edit::AddStar { id: editor.unused_id(), constellation: group, position: [7.5; 2] },
                true,
                2,
            ),
            (Edit::AddLink([a.clone(), b.clone()]), true, 2),
            (Edit::AddConstellation { name: "New".into(), color: Some([1, 2, 3]) }, true, 1),
            (Edit::Join(a.clone(), group), true, 2),
            (pasted, true, 4),
            (Edit::MoveStar(a.clone(), [number.to_f64(), -2.0]), false, 2 * copies),
            (Edit::SetStar(a.clone(), StarValue::Label("A \"b\" // c".into())), false, copies),
            (Edit::SetStar(a.clone(), StarValue::MealGrass(number)), false, copies),
            (Edit::SetStar(a.clone(), StarValue::OnArrive(effect)), false, 3 * copies),
            (
                Edit::SetStar(a.clone(), StarValue::JumpsTo(Some(vec![b.clone()]))),
                false,
                2 * copies,
            ),
            (Edit::SetLink(ends.clone(), LinkValue::Distance(Some(number))), false, 12),
            (Edit::SetDonkey(StartingDonkey { grass: number, ..map.donkey }), false, 1),
            (Edit::SetName(Some("Sky".into())), false, 6),
            (Edit::DeleteLink(ends), false, usize::MAX),
            (Edit::DeleteStar(a.clone()), false, usize::MAX),
            (Edit::Leave(a.clone(), group), false, usize::MAX),
            (Edit::DeleteConstellation(group), false, usize::MAX),
        ];
        let (edit, only_adds, most_lines) = rng.choice(edits).unwrap();
        let mut json = old.clone();
        json_strip_comments::strip(&mut json).unwrap();
        let json = serde_json::from_str::<serde_json::Value>(&json).unwrap().to_string();
        let mut plain = Editor::from_bytes(json.as_bytes()).unwrap();
        let outcomes = [&mut editor, &mut plain]
            .map(|it| it.apply([edit.clone()]).map(drop).map_err(|it| it.code));
        let new = editor.text();
        let story = format!("{edit:?} made\n{new}\nof\n{old}");
        assert_eq!(outcomes[0], outcomes[1], "{story}");
        assert!(
            outcomes[0].err().is_none_or(|code| code.starts_with("edit-") || code == "no-stars"),
            "{story}"
        );
        assert_eq!(sky_by_id(editor.map()), sky_by_id(plain.map()), "{story}");
        assert!(lines_lost(&old, new) <= most_lines, "{story}");
        let [old_signs, new_signs] =
            [&*old, new].map(|it| it.split_whitespace().collect::<String>());
        assert!(!only_adds || is_within(&old_signs, &new_signs), "{story}");
        let deletes = matches!(edit, Edit::DeleteLink(_) | Edit::DeleteStar(_));
        assert!(!deletes || is_within(&new_signs, &old_signs), "{story}");
        let line_ends =
            |text: &str| [text.contains("\r\n"), text.replace("\r\n", "").contains('\n')];
        assert!(line_ends(&old) == line_ends(new) || !old.contains('\n'), "{story}");
    }
    while editor.undo().is_some() {}
    assert_eq!(editor.text(), opened);
}

#[test]
fn random_edits_of_handwritten_files_keep_the_rest() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let text = handwritten(&random_document(rng), rng);
        assert_eq!(edited(&text, [Edit::DeleteLink([id(98), id(99)])]), text);
        assert_edits_keep_the_rest(text.as_bytes(), seed);
    }
}

const LYRE: &str = r#"// The Lyre
{
	"estadoSalud": "Excelente",
	"constellations": [
		{ "name": "Lyre", "color": [1, 2, 3], "stars": [
			// The bright ones
			{"id": "1", "name": "Vega", "x": 0.0, "y": 0, "lore": 1e999}, // first
			{"id": "2", "x": 3, "y": 4.50}, // second

			{"id": "3", "x": 9, "y": 9} // third
		] }
	],
	"edges": [
		{"from": "1", "to": "2"},
		{"from": "3", "to": "2"}
	]
}
"#;

#[test]
fn each_edit_is_written_as_the_author_would() {
    let donkey = load(LYRE.as_bytes()).map.unwrap().donkey;
    let new_star = Edit::AddStar { id: id(4), constellation: 0, position: [1.0, 2.5] };
    let first = "\n\t\t\t{\"id\": \"1\", \"name\": \"Vega\", \"x\": 0.0, \"y\": 0, \"lore\": 1e999}, // first";
    let cases: [(Edit, &[(&str, &str)]); 8] = [
        (Edit::MoveStar(id(2), [5.0, 4.5]), &[(r#""x": 3"#, r#""x": 5"#)]),
        (
            Edit::SetStar(id(3), StarValue::Label("Ñu".into())),
            &[(r#""3", "x""#, r#""3", "name": "Ñu", "x""#)],
        ),
        (
            Edit::SetStar(id(3), StarValue::Color(Some([7; 3]))),
            &[(" 9}", r#" 9, "color": [7, 7, 7]}"#)],
        ),
        (new_star, &[("} // third", "}, // third\n\t\t\t{\"id\": \"4\", \"x\": 1, \"y\": 2.5}")]),
        (
            Edit::AddLink([id(1), id(3)]),
            &[("\"2\"}\n", "\"2\"},\n\t\t{\"from\": \"1\", \"to\": \"3\"}\n")],
        ),
        (Edit::DeleteStar(id(1)), &[(first, ""), ("\n\t\t{\"from\": \"1\", \"to\": \"2\"},", "")]),
        (
            Edit::SetDonkey(StartingDonkey { health: Milli::whole(50), ..donkey }),
            &[("Excelente", "Mala")],
        ),
        (
            Edit::SetRules(Preset::LIFESPAN, Preset::LIFESPAN.rules(&Default::default()).unwrap()),
            &[("{\n\t\"es", "{\n\t\"rules\": {\n\t\t\"preset\": \"lifespan\"\n\t},\n\t\"es")],
        ),
    ];
    for (edit, changes) in cases {
        let expected =
            changes.iter().fold(LYRE.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
        assert_eq!(edited(LYRE, [edit]), expected);
    }
}

#[test]
fn a_file_with_a_line_for_everything_gets_more_of_the_same() {
    let file = |more: &str| {
        let stars = format!(
            r#"{{"id": 1, "coordinates": {{"x": 0, "y": 0}}, "links": [{{"to": 9}}]}}{more}"#
        );
        let text = format!(r#"{{"constellations": [{{"starts": [{stars}]}}]}}"#);
        let lines = text.replace(", ", ",\n").replace('{', "{\n").replace('[', "[\n");
        let (lines, mut depth) = (lines.replace('}', "\n}").replace(']', "\n]"), 0);
        let indented = lines.lines().map(|line| {
            depth -= usize::from(line.starts_with([']', '}']));
            let line = format!("{}{line}\r\n", "    ".repeat(depth));
            depth += usize::from(line.trim_end().ends_with(['[', '{']));
            line
        });
        indented.collect::<String>()
    };
    let star = Edit::AddStar { id: id(2), constellation: 0, position: [3.0, 4.0] };
    let expected = file(r#", {"id": 2, "coordinates": {"x": 3, "y": 4}, "links": [{"to": 1}]}"#);
    assert_eq!(edited(&file(""), [star, Edit::AddLink([id(2), id(1)])]), expected);
}

#[test]
fn a_save_and_a_draft_keep_the_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let [file, draft] = ["map.json", "draft.json"].map(|name| folder.path().join(name));
    for encode in encodings {
        std::fs::write(&file, encode(LYRE)).unwrap();
        let mut editor = Editor::open(&file).unwrap();
        editor.save(&file, &[]).unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), encode(LYRE));
        editor.apply([Edit::SetStar(id(1), StarValue::Label("星".into()))]).unwrap();
        editor.draft().store(&draft).unwrap();
        let mut editor = Editor::restore(Draft::fetch(&draft).unwrap().unwrap()).unwrap();
        editor.save(&file, &[]).unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), encode(&LYRE.replace("Vega", "星")));
        assert!(!editor.changed_on_disk());
    }
}

#[test]
fn a_stored_draft_without_its_files_comments_asks_before_it_saves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.json");
    std::fs::write(&file, LYRE).unwrap();
    let mut draft = serde_json::to_value(Editor::open(&file).unwrap().draft()).unwrap();
    draft.as_object_mut().unwrap().remove("encoding");
    draft["text"] = Editor::default().text().into();
    let asked = Editor::restore(serde_json::from_value(draft).unwrap()).unwrap().save(&file, &[]);
    assert!(matches!(asked, Err(SaveError::WouldLose(losses)) if losses == [Loss::Comments]));
}
