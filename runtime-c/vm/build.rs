//! Compiles the VM, always with optimisation. A part whose text has not changed is not compiled again.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Merging the ends of the instructions would leave them one jump to share, and vectorising slows allocation down.
const FLAGS: [&str; 7] = [
    "-fno-crossjumping",
    "-fno-gcse",
    "-fno-tree-vectorize",
    "-fcf-protection=none",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fno-stack-protector",
];

fn object(build: &cc::Build, source: &Path, text: &str) -> io::Result<PathBuf> {
    let object = source.with_extension("o");
    let text = format!("/* {:?} */\n{text}", build.get_compiler().to_command());
    if !object.exists() || fs::read_to_string(source).ok().as_ref() != Some(&text) {
        let _ = fs::remove_file(&object);
        fs::write(source, text)?;
        fs::rename(&build.clone().file(source).compile_intermediates()[0], &object)?;
    }
    Ok(object)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut build = cc::Build::new();
    build.opt_level(2).debug(false).warnings(false).define("HS_TUNED", None).flag("-fvisibility=hidden");
    for flag in FLAGS {
        build.flag_if_supported(flag);
    }
    let parts = hsc_runtime_c::Runtime::embedded().vm_library().into_iter();
    let objects = parts.map(|part| object(&build, &folder.join(part.name), &part.text));
    let objects = objects.collect::<io::Result<Vec<_>>>()?;
    build.objects(objects).compile("hsc_vm");
    Ok(())
}
