//! Rebuilds when an embedded file changes, which `include_dir` cannot see for itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=data");
}
