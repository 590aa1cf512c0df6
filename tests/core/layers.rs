//! Imports in `src/game` run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each imports only from those before it. The screens of one line do not import each other.
const LAYERS: [&[&str]; 8] = [
    &["state"],
    &["simulation"],
    &["gui"],
    &["scene"],
    &["screens::parts"],
    &["screens::menus", "screens::crossing", "screens::editor"],
    &["screens"],
    &["app"],
];

type Module = Vec<String>;

/// Each module under a folder, with its code less the comments.
pub fn modules(folder: &Path, parent: &Module) -> Vec<(Module, String)> {
    let of_entry = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = parent.iter().cloned().chain((name != "mod").then_some(name)).collect();
        if path.is_dir() {
            return modules(&path, &module);
        }
        let text = std::fs::read_to_string(path).unwrap();
        vec![(module, text.lines().filter_map(|line| line.split("//").next()).collect())]
    };
    folder.read_dir().unwrap().flat_map(of_entry).collect()
}

/// The paths that code begins with: `a::{b, c::D}` gives `a::b` and `a::c::D`.
fn paths(code: &mut &str, mut path: Module) -> Vec<Module> {
    let mut found = Vec::new();
    while let Some(rest) = code.trim_start().strip_prefix(if found.is_empty() { '{' } else { ',' })
    {
        *code = rest.trim_start();
        found.extend(paths(code, path.clone()));
        if let Some(rest) = code.trim_start_matches([',', ' ']).strip_prefix('}') {
            *code = rest;
            return found;
        }
    }
    let end = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
    match &code[..end] {
        "super" => _ = path.pop(),
        name => path.push(name.into()),
    }
    *code = &code[end..];
    let Some(rest) = code.strip_prefix("::") else { return vec![path] };
    *code = rest;
    paths(code, path)
}

fn imports(module: &Module, code: &str) -> Vec<Module> {
    let from_root = code.split("crate::game::").skip(1).map(|rest| (rest, Module::new()));
    let first = |&(at, _): &(usize, &str)| !code[..at].ends_with("::");
    let relative = code.match_indices("super::").filter(first);
    let relative = relative.map(|(at, _)| (&code[at..], module.clone()));
    from_root.chain(relative).flat_map(|(mut rest, path)| paths(&mut rest, path)).collect()
}

fn layer(path: &Module) -> Option<(usize, &'static str)> {
    let path = path.join("::") + "::";
    let mut all = (0..).zip(LAYERS).flat_map(|(at, line)| line.iter().map(move |&name| (at, name)));
    all.find(|(_, name)| path.starts_with(&format!("{name}::")))
}

fn faults(modules: &[(Module, String)]) -> Vec<String> {
    let (mut faults, mut needs) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (module, code) in modules {
        for import in imports(module, code) {
            let (from, to) = (layer(module), layer(&import));
            if from != to && from.zip(to).is_none_or(|(from, to)| to.0 >= from.0) {
                faults.push(format!("{} imports {}", module.join("::"), import.join("::")));
            } else if let Some(fork) = module.iter().zip(&import).position(|(a, b)| a != b) {
                let [from, to] = [module, &import].map(|path| path[..=fork].join("::"));
                needs.entry(from).or_default().insert(to);
            }
        }
    }
    // What is left once all that need nothing have gone is a circle, or leads into one.
    let is_free = |needs: &BTreeMap<String, BTreeSet<String>>, module: &String| {
        needs[module].iter().all(|other| !needs.contains_key(other))
    };
    while let Some(free) = needs.keys().find(|module| is_free(&needs, module)).cloned() {
        needs.remove(&free);
    }
    faults.extend(needs.into_keys().map(|module| format!("{module} leads to a circle")));
    faults
}

#[test]
fn the_games_imports_run_one_way() {
    let modules = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"), &Vec::new());
    assert!(modules.len() > 100);
    assert_eq!(faults(&modules), [""; 0]);
}

#[test]
fn an_import_that_points_upward_or_closes_a_circle_is_found() {
    let found = |files: &[(&str, &str)]| {
        let module = |name: &str| name.split("::").map(String::from).collect();
        faults(&files.iter().map(|&(name, code)| (module(name), code.into())).collect::<Vec<_>>())
    };
    assert_eq!(
        found(&[("gui::a", "use crate::game::{state::{Now, Sky,}, scene::MapView};")]),
        ["gui::a imports scene::MapView"]
    );
    assert_eq!(found(&[("gui::a", "fn f(_: super::super::Sky)")]), ["gui::a imports Sky"]);
    assert_eq!(
        found(&[("screens::menus::a", "use crate::game::screens::editor::Desk;")]),
        ["screens::menus::a imports screens::editor::Desk"]
    );
    assert_eq!(
        found(&[("gui::a", "use super::b::B;"), ("gui::b", "use super::a::A;")]),
        ["gui::a leads to a circle", "gui::b leads to a circle"]
    );
}
