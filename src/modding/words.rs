//! The checks of a language's files: its messages and its fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Message};
use fluent_syntax::parser::parse_runtime;

use super::kinds::{Subject, Verdict};
use crate::art::check_font;
use crate::campaign::Campaign;
use crate::content::Content;
use crate::map::Severity::{Error, Warning};
use crate::map::{Problem, decode};
use crate::text::{Language, data_key};

/// The game's own messages, each with the variables that it is given.
static OWN: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
    let mut own = BTreeMap::<_, BTreeSet<_>>::new();
    for language in Language::ALL {
        for (_, bytes) in Content::default().layers_in(&language.folder(), ".ftl") {
            let text = String::from_utf8_lossy(&bytes);
            for (key, body) in read(&text).0 {
                own.entry(key.to_owned()).or_default().extend(variables(body).map(String::from));
            }
        }
    }
    own
});

pub(super) fn messages(file: &Subject) -> Verdict {
    let text = decode(file.bytes)?;
    let (messages, mut problems) = read(&text);
    let of_data = keys_of_data(file.content);
    let known = || OWN.keys().chain(&of_data).map(String::as_str);
    let at = |part: &str, problem: Problem| problem.in_text(&text, offset(&text, part));
    for &(key, body) in &messages {
        if let Some(given) = OWN.get(key) {
            let unknown = variables(body).filter(|name| !given.contains(*name));
            problems.extend(unknown.map(|name| {
                let given = given.iter().map(String::as_str);
                at(name, Problem::misspelt(Warning, "unknown-variable", name, given))
            }));
        } else if !of_data.contains(key) && !is_quoted(&text, key) {
            problems.push(at(key, Problem::misspelt(Warning, "unknown-message", key, known())));
        }
    }
    problems.extend(no_language(file));
    Ok(problems)
}

pub(super) fn font(file: &Subject) -> Verdict {
    let mistake = check_font(file.bytes).err();
    let mistake = mistake.map(|why| Problem::new(Error, "bad-font", |say| say.with("why", &why)));
    Ok(mistake.into_iter().chain(no_language(file)).collect())
}

fn no_language(file: &Subject) -> Option<Problem> {
    let (code, _) = file.path.strip_prefix("text/")?.split_once('/')?;
    let problem = || Problem::new(Warning, "no-language", |say| say.with("key", code));
    Language::from_code(code).is_none().then(problem)
}

/// Each message's key and its text in the file, and the mistakes of syntax.
fn read(text: &str) -> (Vec<(&str, &str)>, Vec<Problem>) {
    let (resource, errors) = parse_runtime(text).map_or_else(|partial| partial, |it| (it, vec![]));
    let message = |entry| match entry {
        Entry::Message(Message { id, .. }) => {
            let rest = &text[offset(text, id.name)..];
            let begins_another = |c: char| !c.is_whitespace() && c != '}';
            let mut breaks = rest.match_indices('\n').map(|(at, _)| at);
            let end = breaks.find(|at| rest[at + 1..].starts_with(begins_another));
            Some((id.name, &rest[..end.unwrap_or(rest.len())]))
        }
        _ => None,
    };
    let mistakes = errors.iter().map(|error| {
        // An open brace is noticed only where the next message begins.
        let entry = error.slice.as_ref().and_then(|entry| text.get(..entry.end)).unwrap_or(text);
        Problem::new(Error, "bad-fluent", |say| say.with("why", error))
            .in_text(text, error.pos.start.min(entry.trim_end().len()))
    });
    (resource.body.into_iter().filter_map(message).collect(), mistakes.collect())
}

/// Where a part of a text begins in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The first word within each pair of braces.
fn placeables(text: &str) -> impl Iterator<Item = &str> {
    let ends = |c: char| !c.is_ascii_alphanumeric() && !"$-_".contains(c);
    text.split('{').skip(1).filter_map(move |rest| rest.trim_start().split(ends).next())
}

fn variables(text: &str) -> impl Iterator<Item = &str> {
    placeables(text).filter_map(|word| word.strip_prefix('$'))
}

fn is_quoted(text: &str, key: &str) -> bool {
    placeables(text).any(|word| word == key)
}

/// The keys by which messages name maps, and translate the words in other files.
fn keys_of_data(content: &Content) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    let missions = ("missions", ["-title", "-briefing"]);
    for (folder, parts) in [("maps", ["", "-about"]), missions, ("pictures", ["-name", "-caption"])]
    {
        let paths = content.list_deep(folder).into_iter();
        keys.extend(paths.flat_map(|path| parts.map(|part| data_key(&path) + part)));
    }
    for campaign in Campaign::all(content) {
        let parts = ["-title", "-about", "-ending", "-story", "-story-all-gold"];
        keys.extend(parts.map(|part| campaign.key() + part));
    }
    keys
}
