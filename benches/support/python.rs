//! Runs the benchmarks' scripts, in a Python environment that it sets up on first use.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// `STARBURRO_PYTHON` names an interpreter that has the requirements already.
static INTERPRETER: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::var_os("STARBURRO_PYTHON").map_or_else(set_up, PathBuf::from));

/// What a script in `benches/` prints.
pub fn run(script: &str, arguments: &[impl AsRef<OsStr>]) -> Vec<u8> {
    output(Command::new(&*INTERPRETER).arg(in_benches(script)).args(arguments))
}

fn set_up() -> PathBuf {
    let home = super::scratch("python");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        eprintln!("Setting up Python in {}", home.display());
        output(Command::new("python3").args(["-m", "venv"]).arg(&home));
    }
    let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r"];
    output(Command::new(&python).args(install).arg(in_benches("requirements.txt")));
    python
}

fn in_benches(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(name)
}

fn output(command: &mut Command) -> Vec<u8> {
    let result = command.stderr(Stdio::inherit()).output();
    let output = result.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed");
    output.stdout
}
