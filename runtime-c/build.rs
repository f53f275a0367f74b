//! Rebuilds the crate when a C file is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=c");
}
