//! Files, clocks and threads are each reached through one module, which a port replaces.

use std::path::Path;

use crate::layers::modules;

/// Each module, and the words that only it may use.
const HOMES: [(&str, &[&str]); 3] = [
    (
        "store",
        &[
            "std::fs",
            " fs::",
            "(fs::",
            "File::open",
            "File::create",
            "File::options",
            "atomic_write_file",
            "tempfile::",
            ".canonicalize()",
            ".exists()",
            ".is_dir()",
            ".is_file()",
            ".metadata()",
            ".read_dir()",
        ],
    ),
    ("clock", &["time::Instant", "time::SystemTime", "time::UNIX_EPOCH"]),
    ("threads", &["std::thread", "thread::spawn", "thread::scope", "thread::sleep"]),
];

/// The words in a module's code that belong to another. Its unit tests may use any.
fn strays(module: &str, code: &str) -> Vec<&'static str> {
    let mut code = code.split("#[cfg(test)]").next().unwrap_or_default().to_owned();
    for list in code.clone().split("time::{").skip(1) {
        let names = list.split('}').next().unwrap_or_default().split(',');
        code.extend(names.map(|name| format!(" time::{}", name.trim())));
    }
    let elsewhere = HOMES.iter().filter(|(home, _)| module.split("::").next() != Some(home));
    elsewhere.flat_map(|(_, words)| *words).copied().filter(|word| code.contains(word)).collect()
}

#[test]
fn files_clocks_and_threads_are_reached_through_one_module_each() {
    let modules = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new());
    assert!(modules.len() > 200);
    let found = modules.iter().map(|(module, code)| (module.join("::"), code));
    let found = found.map(|(module, code)| (strays(&module, code), module));
    assert_eq!(found.filter(|(words, _)| !words.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn a_stray_file_clock_or_thread_is_found() {
    assert_eq!(strays("cli", "use std::fs::File;"), ["std::fs"]);
    assert_eq!(strays("cli", "use std::time::{Duration, Instant};"), ["time::Instant"]);
    assert_eq!(strays("store", "thread::spawn(|| path.exists())"), ["thread::spawn"]);
    assert_eq!(strays("cli", "use crate::clock::Instant; #[cfg(test)] use std::fs;"), [""; 0]);
}
