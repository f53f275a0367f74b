//! Descriptions, plans and the store, on folders made for each test.

use hsc_haskell_packages::{Bundled, Package, Plan, Planner, Store};
use std::fs;
use std::path::Path;

const DESCRIPTION: &str = "cabal-version: 3.0
Name:    demo
version: 1.2
-- A comment.
flag fancy
  description: On by default,
    if what it needs is there.
flag debug { default: False }

common shared
  default-language: Haskell2010
  build-depends: base >=4 && <4.1

library
  import: shared
  hs-source-dirs: src, \"more src\"
  exposed-modules:
    , A
    , B.C
  if flag(fancy) && !flag(debug)
    build-depends: extra == { 1, 2 }, base
    cpp-options: -DFANCY=2
  elif impl(ghc >= 9.2) || os(windows)
    default-extensions: LambdaCase
  else
    buildable: False
  if false {
    c-sources: no.c
  } else {
    c-sources: yes.c
  }

test-suite unbuilt
  build-depends: absent
";

fn package(text: &str) -> anyhow::Result<Package> {
    Package::parse(Path::new("p/demo.cabal"), text)
}

fn plan(text: &str, installed: &[&str]) -> anyhow::Result<Plan> {
    let installed = installed.iter().map(|text| package(text)).collect::<Result<_, _>>()?;
    Ok(Planner::new(installed, Bundled::new(&["base".into()])).package(&package(text)?, true)?.0)
}

fn error(text: &str) -> String {
    plan(&format!("name: demo\nversion: 1\n{text}"), &[]).err().expect("an error").to_string()
}

#[test]
fn flags_follow_the_dependencies_that_are_there() {
    let plain = &plan(DESCRIPTION, &[]).unwrap().units[0];
    assert_eq!(plain.options.extensions, ["Haskell2010", "LambdaCase"]);
    assert_eq!(plain.source_folders, [Path::new("p/src"), Path::new("p/more src")]);
    assert_eq!(
        (&plain.exposed_modules[..], &plain.c_files[..]),
        (&["A".into(), "B.C".into()][..], &["p/yes.c".into()][..])
    );

    let fancy = &plan(DESCRIPTION, &["name: extra\nversion: 2\nlibrary"]).unwrap().units[1];
    assert_eq!(fancy.dependencies, [0]);
    let defined = |name| fancy.options.defines.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str());
    assert_eq!((defined("FANCY"), defined("VERSION_extra")), (Some("2"), Some("\"2\"")));
}

#[test]
fn a_manual_flag_gives_up_template_haskell() {
    let text = "name: a\nversion: 1\nflag th\n manual: True\nlibrary\n if flag(th)\n  build-depends: template-haskell";
    assert!(plan(text, &[]).is_ok());
    assert!(plan(&text.replace("template-haskell", "lens"), &[]).is_err());
}

#[test]
fn faults_are_named() {
    assert!(error("library\n build-depends: base, lens, aeson").contains("depends on `aeson`, `lens`, which are not"));
    assert!(error("library\n if flag(x)\n  buildable: False").starts_with("p/demo.cabal:4: `flag(x)` is not"));
    assert!(error("library\n build-depends: base >> 4").starts_with("p/demo.cabal:4:"));
    assert!(error("library\n default-extensions: TemplateHaskell").contains("`TemplateHaskell` is not supported"));
    assert!(error("library\n build-depends: inner\nlibrary inner\n build-depends: demo").contains("depends on itself"));
    assert!(error("common a\n import: a\nlibrary\n import: a").contains("imports itself"));
    assert!(error("executable ../x\n main-is: M.hs").contains("cannot be the name"));
}

#[test]
fn mutated_descriptions_never_panic() {
    let mut planned = 0;
    for seed in 0..5000 {
        let (mut random, mut text) = (fastrand::Rng::with_seed(seed), DESCRIPTION.to_owned());
        for _ in 0..3 {
            let start = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.floor_char_boundary(start + random.usize(..8));
            text.replace_range(
                start..end,
                random.choice(["", "{", "}", "\n", ":", "(", "\"", "é", ",", "\nif "]).unwrap(),
            );
        }
        planned += usize::from(plan(&text, &[]).is_ok());
    }
    assert!((100..4900).contains(&planned), "the mutations should leave both good and bad files, not {planned} good");
}

/// A tarball whose names are written as given, which the `tar` crate's own setters would refuse.
fn tarball(path: &Path, entries: &[(&str, tar::EntryType, &str)]) {
    let mut builder =
        tar::Builder::new(flate2::write::GzEncoder::new(fs::File::create(path).unwrap(), Default::default()));
    for &(name, kind, content) in entries {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        let data = if kind.is_symlink() { header.set_link_name(content).map(|()| "").unwrap() } else { content };
        header.set_size(data.len() as u64);
        header.set_cksum();
        builder.append(&header, data.as_bytes()).unwrap();
    }
    builder.into_inner().unwrap().finish().unwrap();
}

#[test]
fn a_tarball_stays_within_its_folder() {
    let root = tempfile::tempdir().unwrap();
    let (store, file, outside) =
        (Store::at(root.path().join("store")), root.path().join("a.tar.gz"), root.path().join("out"));
    fs::create_dir(&outside).unwrap();
    let description = ("demo-1.2/demo.cabal", tar::EntryType::Regular, DESCRIPTION);
    for name in ["../../../out/escaped", outside.join("escaped").to_str().unwrap()] {
        tarball(&file, &[description, (name, tar::EntryType::Regular, "x")]);
        assert!(format!("{:#}", store.add(&file, &[]).err().unwrap()).contains("leads outside"));
    }
    let link = ("demo-1.2/link", tar::EntryType::Symlink, outside.to_str().unwrap());
    tarball(&file, &[description, link, ("demo-1.2/link/escaped", tar::EntryType::Regular, "x")]);
    store.add(&file, &[]).unwrap().keep();
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 0);
    assert_eq!(store.installed()[0].to_string(), "demo-1.2");
}

#[test]
fn an_installation_that_is_not_kept_is_undone() {
    let root = tempfile::tempdir().unwrap();
    let store = Store::at(root.path().join("store"));
    let add = |version| {
        fs::write(root.path().join("demo.cabal"), format!("name: demo\nversion: {version}\nlibrary")).unwrap();
        store.add(root.path(), &[]).unwrap()
    };
    add(1).keep();
    drop(add(2));
    assert_eq!(store.installed().iter().map(Package::to_string).collect::<Vec<_>>(), ["demo-1"]);
    assert!(store.remove("../store/demo").is_err());
    store.remove("demo").unwrap();
    assert_eq!(fs::read_dir(root.path().join("store")).unwrap().count(), 0);
}
