//! Mods as folders.

use std::fs;
use std::path::PathBuf;

use starburro::content::Content;
use starburro::text::{Language, Text};
use starburro::theme::{Hex, Theme};

use crate::modding::folder as make_mod;

#[test]
fn later_mods_add_files_and_win() {
    let home = tempfile::tempdir().unwrap();
    let usual = "maps/constellations.json";
    let first =
        make_mod(home.path(), "a", &[(usual, "a"), ("maps/new.json", ""), ("maps/.swap", "")]);
    let second =
        make_mod(home.path(), "b", &[(usual, "b"), ("text/en/mine.ftl", "cause-energy = Tired")]);
    let absent = home.path().join("absent");
    let content = Content::from_folders([first, second.clone(), absent.clone()]);
    assert_eq!((content.folders().len(), content.missing()), (2, &[absent][..]));

    assert_eq!(content.layers(usual)[1..], [&b"a"[..], b"b"]);
    assert_eq!(content.source(usual), second.join(usual).canonicalize().ok());
    let mut expected = Content::default().list("maps");
    expected.push("maps/new.json".into());
    expected.sort();
    assert_eq!(content.list("maps"), expected);
    assert_eq!(Text::new(&content, Language::English).say("cause-energy"), "Tired");
    fs::write(second.join(usual), "saved again").unwrap();
    assert_eq!(*content.read(usual).unwrap(), *b"saved again");
}

#[test]
fn a_later_mods_message_wins_whatever_the_files_are_called() {
    let home = tempfile::tempdir().unwrap();
    for file in ["text/en/z.ftl", "text/en/rules.ftl"] {
        let first = make_mod(home.path(), "a", &[(file, "cause-energy = First")]);
        let second = make_mod(home.path(), "b", &[("text/en/a.ftl", "cause-energy = Second")]);
        let text = Text::new(&Content::from_folders([first, second]), Language::English);
        assert_eq!(text.say("cause-energy"), "Second", "{file}");
    }
}

#[test]
fn words_in_an_old_encoding_are_a_named_fault() {
    let home = tempfile::tempdir().unwrap();
    let folder = make_mod(home.path(), "a", &[("text/es/mine.ftl", "")]);
    fs::write(folder.join("text/es/mine.ftl"), b"cause-energy = Sin energ\xeda").unwrap();
    let text = Text::new(&Content::from_folders([folder]), Language::Spanish);
    assert!(matches!(text.faults(), [it] if it.contains("mine.ftl") && it.contains("UTF-8")));
}

#[test]
#[cfg(unix)]
fn a_mod_names_nothing_outside_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let outside = make_mod(home.path(), "mod-neighbour", &[("private.json", "private")]);
    let folder = make_mod(home.path(), "mod", &[("own/real.json", "own")]);
    let private = outside.join("private.json");
    for (target, link) in [
        (&private, "own/out.json"),
        (&outside, "door"),
        (&folder.join("own/real.json"), "own/in.json"),
    ] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let content = Content::from_folders([folder]);
    let absolute = private.to_str().unwrap();
    for path in ["../mod-neighbour/private.json", absolute, "own/out.json", "door/private.json"] {
        assert_eq!((content.read(path), content.source(path)), (None, None), "{path}");
    }
    assert_eq!(content.list("own"), ["own/in.json", "own/real.json"]);
    assert!(content.list("door").is_empty() && content.list("../mod-neighbour").is_empty());
}

/// A test cannot safely set a variable, so this one runs again in a process that has it.
#[test]
fn the_users_folder_holds_mods() {
    if let Some(home) = std::env::var_os("TEST_MODS_IN").map(PathBuf::from) {
        let content = Content::with_mods(&[home.join("given")]);
        assert_eq!(content.layers("note.txt"), [&b"a"[..], b"b", b"given"]);
        return;
    }
    let home = tempfile::tempdir().unwrap();
    for (folder, text) in [("mods/b", "b"), ("mods/a", "a"), ("given", "given")] {
        make_mod(home.path(), folder, &[("note.txt", text)]);
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    again
        .arg("the_users_folder_holds_mods")
        .envs(["STARBURRO_HOME", "TEST_MODS_IN"].map(|name| (name, home.path())));
    let said = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(said.contains("1 passed; 0 failed"), "{said}");
}

#[test]
fn a_theme_reads_the_same_however_it_is_saved_or_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let sky_of = |bytes: &[u8]| {
        std::fs::write(folder.path().join("theme.json"), bytes).unwrap();
        Theme::load(&Content::from_folders([folder.path().into()]), false).map(|theme| theme.sky)
    };
    let text = "\u{feff}{ /* una\r\n nota */\r\n  // más oscuro\r\n  \"sky\": \"#0A0b0c\", }";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(sky_of(bytes), Ok(Hex([10, 11, 12, 255])));
    }
    for (right, wrong) in [("sky", "skye"), ("#0A0b0c", "navy")] {
        let fault = sky_of(text.replace(right, wrong).as_bytes()).unwrap_err();
        assert!(fault.contains(wrong) && fault.starts_with("theme.json"), "{fault}");
        assert!(fault.contains("line 4"), "{fault}");
    }
}
