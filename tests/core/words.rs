//! The two languages say the same things, and the code asks for nothing that they lack.

use std::collections::{BTreeMap, BTreeSet};

use starburro::content::Content;
use starburro::text::{Language, Text};

/// Each message's key, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (content, mut messages, mut key) = (Content::default(), BTreeMap::new(), String::new());
    for path in content.list(&format!("text/{}", language.code())) {
        for line in String::from_utf8_lossy(&content.read(&path).unwrap())
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split_once('=').unwrap().0.trim().into();
                assert!(
                    messages.insert(key.clone(), BTreeSet::new()).is_none(),
                    "{key} stands twice"
                );
            }
            let variables = line
                .split('$')
                .skip(1)
                .map(|rest| rest.split([' ', '}', ')', ',']).next().unwrap().to_owned());
            messages.entry(key.clone()).or_default().extend(variables);
        }
    }
    messages
}

#[test]
fn english_and_spanish_have_the_same_messages_and_variables() {
    let [english, spanish] = Language::ALL.map(messages);
    for key in english.keys().chain(spanish.keys()) {
        assert_eq!(english.get(key), spanish.get(key), "{key}");
    }
    for language in Language::ALL {
        assert_eq!(Text::new(&Content::default(), language).faults(), [""; 0]);
    }
}

#[test]
fn every_key_that_the_code_spells_out_has_a_message() {
    let mut folders = vec![std::path::PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))];
    while let Some(path) = folders.pop() {
        folders.extend(
            std::fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()),
        );
        let source = std::fs::read_to_string(&path).unwrap_or_default();
        for opening in ["Phrase::new(\"", ".say(\"", ".note(ui, \"", ".section(ui, \""] {
            for key in source.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap()) {
                assert!(Text::english().has(key), "{key} in {}", path.display());
            }
        }
    }
}
