//! Saves that lose nothing unasked, and drafts.

use std::fs;
use std::path::{Path, PathBuf};

use starburro::map::editor::{Draft, Edit, Editor, Loss, SaveError};
use starburro::map::load_file;
use tempfile::TempDir;

use super::pair;

fn edited(text: &str) -> (TempDir, PathBuf, Editor) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.json");
    fs::write(&file, text).unwrap();
    let mut editor = Editor::open(&file).unwrap();
    editor.apply([Edit::SetName(Some("Edited".into()))]).unwrap();
    (folder, file, editor)
}

/// What a save asks about. It must leave the file alone meanwhile.
fn asks(editor: &mut Editor, file: &Path, accepted: &[Loss]) -> Vec<Loss> {
    let before = fs::read(file).unwrap();
    let Err(SaveError::WouldLose(losses)) = editor.save(file, accepted) else {
        panic!("no question")
    };
    assert_eq!(fs::read(file).unwrap(), before);
    losses
}

#[test]
fn a_plain_save_asks_nothing_and_leaves_one_file() {
    let (folder, file, mut editor) = edited(&pair(r#""label": "// not a comment""#, ""));
    assert!(editor.is_modified());
    editor.save(&file, &[]).unwrap();
    assert!(!editor.is_modified() && !editor.changed_on_disk());
    assert_eq!(load_file(&file).map.as_ref(), Some(editor.map()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let elsewhere = folder.path().join("new/copy.json");
    editor.save(&elsewhere, &[]).unwrap();
    assert_eq!(editor.path(), Some(&*elsewhere.canonicalize().unwrap()));
    assert_eq!(asks(&mut editor, &file, &[]), [Loss::OtherFile]);
}

#[test]
fn comments_and_newer_changes_are_lost_only_by_consent() {
    let (_folder, file, mut editor) = edited(&pair("", ""));
    fs::write(&file, pair("", "/* theirs */")).unwrap();
    assert!(editor.changed_on_disk());
    let both = asks(&mut editor, &file, &[Loss::Comments]);
    assert_eq!(both, [Loss::NewerChange, Loss::Comments]);
    editor.save(&file, &both).unwrap();
    editor.save(&file, &[]).unwrap();
}

#[test]
#[cfg(unix)]
fn a_save_follows_links_and_respects_a_locked_file() {
    let (folder, file, mut editor) = edited(&pair("", ""));
    let link = folder.path().join("link.json");
    std::os::unix::fs::symlink(&file, &link).unwrap();
    editor.save(&link, &[]).unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("Edited"));
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    editor.undo();
    assert!(matches!(editor.save(&file, &[]), Err(SaveError::Io(_))) && editor.is_modified());
}

#[test]
fn a_draft_brings_back_unsaved_work_and_still_notices_others() {
    let (folder, file, editor) = edited(&pair("", ""));
    let kept = folder.path().join("drafts/editor.json");
    assert_eq!(Draft::fetch(&kept).unwrap(), None);
    editor.draft().store(&kept).unwrap();
    fs::write(&file, pair("", r#""pasto": 1"#)).unwrap();
    let mut restored = Editor::restore(Draft::fetch(&kept).unwrap().unwrap()).unwrap();
    assert_eq!((restored.text(), restored.path()), (editor.text(), editor.path()));
    assert!(restored.is_modified());
    assert_eq!(asks(&mut restored, &file, &[]), [Loss::NewerChange]);

    let newer =
        fs::read_to_string(&kept).unwrap().replace(r#""formatVersion":1"#, r#""formatVersion":2"#);
    fs::write(&kept, newer).unwrap();
    assert!(Draft::fetch(&kept).unwrap_err().to_string().contains("formatVersion 2"));
}

#[test]
#[cfg(unix)]
fn an_export_follows_links_and_respects_a_locked_file() {
    let (folder, file, _) = edited(&pair("", ""));
    let link = folder.path().join("link.csv");
    std::os::unix::fs::symlink(&file, &link).unwrap();
    starburro::store::write_whole(&link, b"new").unwrap();
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert!(starburro::store::write_whole(&file, b"newer").is_err());
    assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
}
