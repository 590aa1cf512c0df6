//! Saving a mission into a campaign.

use std::fs;

use starburro::campaign::Campaign;
use starburro::content::Content;
use starburro::map::editor::{Editor, SaveError, new_campaign_file};

use super::pair;

fn mission(title: &str) -> Editor {
    let keys = format!(r#""mission": {{ "title": {title:?}, "start": 1 }}"#);
    Editor::from_bytes(pair("", &keys).as_bytes()).unwrap()
}

#[test]
fn missions_join_a_new_campaign_in_order_and_once() {
    let folder = tempfile::tempdir().unwrap();
    let content = || Content::from_folders([folder.path().into()]);
    let (title, mut editors) = ("My \"best\" ../nights", ["A pear", "A pear!", "../"].map(mission));
    let file = new_campaign_file(folder.path(), title, &content());
    for place in [0, 1, 2, 0] {
        editors[place].save_into_campaign(&file, title, &content()).unwrap();
    }
    let campaign = Campaign::all(&content()).pop().unwrap();
    assert_eq!(campaign.title, title.into());
    assert_eq!(
        campaign.missions,
        ["a-pear", "a-pear-2", "mission"].map(|it| format!("my-best-nights/{it}"))
    );
    let saved = content().read("missions/my-best-nights/a-pear-2.json").unwrap();
    assert_eq!(&saved[..], editors[1].text().as_bytes());
}

#[test]
fn a_campaigns_file_keeps_its_text_and_a_broken_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("campaigns")).unwrap();
    let file = folder.path().join("campaigns/own.json");
    let text = "\u{feff}{ // mine\r\n\t\"missions\": [\r\n\t\t\"one\" // first\r\n\t],\r\n\t\"title\": \"Own\" }";
    fs::write(&file, &text[..20]).unwrap();
    let refused = mission("Two").save_into_campaign(&file, "", &Content::default());
    assert!(matches!(refused, Err(SaveError::Io(_))) && !folder.path().join("missions").exists());
    fs::write(&file, text).unwrap();
    mission("Two").save_into_campaign(&file, "", &Content::default()).unwrap();
    let expected = text.replace(" // first", ", // first\r\n\t\t\"own/two\"");
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}
