//! Rebuilds when an embedded file changes, which `include_dir` cannot see for itself, and gives the
//! Windows program its manifest.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=data");
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/windows.manifest");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{manifest}");
    }
}
