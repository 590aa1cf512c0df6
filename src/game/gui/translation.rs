//! The words in maps, pictures and campaigns, which a mod's messages may translate.

use super::context::Gui;
use crate::game::state::{MapSource, Sky};
use crate::map::Localized;
use crate::text::data_key;

impl Gui {
    /// Words from a data file, or the message with this key, by which a mod translates them.
    pub(crate) fn translated(&self, key: &str, own: Option<&Localized>) -> Option<String> {
        let own = || Some(own?.get(self.language)).filter(|it| !it.is_empty()).map(String::from);
        self.try_say(key).or_else(own)
    }

    /// The message that translates a part of the open map's words, such as its `-briefing`.
    pub(crate) fn message_for(&self, sky: &Sky, part: &str) -> Option<String> {
        let MapSource::Content(path) = sky.origin() else { return None };
        self.try_say(&(data_key(path) + part))
    }

    /// The open map's title in the player's language.
    pub(crate) fn title_of(&self, sky: &Sky) -> String {
        self.message_for(sky, "-title").unwrap_or_else(|| sky.title(self.language))
    }
}
