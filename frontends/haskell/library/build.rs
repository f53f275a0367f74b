//! Makes cargo notice new and changed library files, which `include_dir!` alone does not.

fn main() {
    println!("cargo::rerun-if-changed=packages");
}
