//! Puts typed facts into words, from the Fluent files in `assets/text/`.

mod language;

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

pub use language::Language;
pub(crate) use language::kept_for_good;

use crate::content::Content;

/// Something to say, in no language yet: a Fluent message's key and its variables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    key: Cow<'static, str>,
    variables: Vec<(Cow<'static, str>, Variable)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Variable {
    Text(String),
    Count(usize),
    Phrase(Phrase),
}

impl Phrase {
    /// The message with this key, with no variables yet.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), variables: Vec::new() }
    }

    /// Sets a variable to text that is shown as it is.
    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        self.set(name, Variable::Text(value.to_string()))
    }

    /// Sets a variable that plural forms can select on.
    pub fn counting(self, name: &'static str, count: usize) -> Self {
        self.set(name, Variable::Count(count))
    }

    /// Sets a variable to another phrase, said in the same language.
    pub fn quoting(self, name: &'static str, phrase: impl Into<Phrase>) -> Self {
        self.set(name, Variable::Phrase(phrase.into()))
    }

    fn set(mut self, name: &'static str, value: Variable) -> Self {
        self.variables.push((name.into(), value));
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

/// Every message of one language, with English wherever that has a gap.
pub struct Text {
    bundle: FluentBundle<FluentResource>,
    faults: Vec<String>,
}

impl Text {
    /// The built-in messages, with those of each mod over them in turn.
    pub fn new(content: &Content, language: Language) -> Self {
        Self::with_added(content, language, &[])
    }

    /// The same with more Fluent messages, which the content's files override.
    pub fn with_added(content: &Content, language: Language, added: &[(Language, &str)]) -> Self {
        Self::of_layers(content, language, language.layers(), added)
    }

    fn of_layers(
        content: &Content,
        language: Language,
        layers: impl IntoIterator<Item = Language>,
        added: &[(Language, &str)],
    ) -> Self {
        let locale = language.code().parse().expect("language codes are valid");
        let mut text = Self { bundle: FluentBundle::new_concurrent(vec![locale]), faults: vec![] };
        // The marks that isolate variables show as boxes in terminals and in egui.
        text.bundle.set_use_isolating(false);
        for layer in layers {
            for &(_, source) in added.iter().filter(|(language, _)| *language == layer) {
                text.add("a plugin", source.into());
            }
            text.add_folder(content, layer);
        }
        text
    }

    /// The built-in English text, which the command line speaks.
    pub fn english() -> &'static Self {
        static ENGLISH: std::sync::OnceLock<Text> = std::sync::OnceLock::new();
        ENGLISH.get_or_init(|| Self::new(&Content::default(), Language::English))
    }

    fn add_folder(&mut self, content: &Content, language: Language) {
        for (path, bytes) in &content.layers_in(&language.folder(), ".ftl") {
            let (source, _, malformed) = encoding_rs::UTF_8.decode(bytes);
            if malformed {
                self.faults.push(format!("{path}: {}", self.say("problem-encoding")));
            }
            self.add(path, source.into_owned());
        }
    }

    /// Adds messages in Fluent's syntax, replacing any with the same keys.
    pub(crate) fn add(&mut self, origin: &str, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, errors)| {
            self.faults.extend(errors.iter().map(|error| {
                let before = resource.source().bytes().take(error.pos.start);
                let line = 1 + before.filter(|&byte| byte == b'\n').count();
                format!("{origin}:{line}: {error}")
            }));
            resource
        });
        self.bundle.add_resource_overriding(resource);
    }

    /// The mistakes in the files, each with its place. The rest of such a file still counts.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// Whether there is a message with this key.
    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// The phrase in words, or its key if no file has it.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        let Phrase { key, variables } = phrase.into();
        let Some(pattern) = self.bundle.get_message(&key).and_then(|message| message.value())
        else {
            return key.into_owned();
        };
        let arguments: FluentArgs = variables
            .into_iter()
            .map(|(name, variable)| match variable {
                Variable::Text(text) => (name, FluentValue::from(text)),
                Variable::Count(count) => (name, count.into()),
                Variable::Phrase(phrase) => (name, self.say(phrase).into()),
            })
            .collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// How the keys of a file's messages begin: `mission-orchard-pear` for `missions/orchard/pear.json`.
pub(crate) fn data_key(path: &str) -> String {
    let name = path.rsplit_once('.').map_or(path, |(name, _)| name);
    name.replacen("s/", "-", 1).replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
}

/// Users' text for a CSV cell. An apostrophe goes before what a spreadsheet would run as a formula.
pub(crate) fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}
