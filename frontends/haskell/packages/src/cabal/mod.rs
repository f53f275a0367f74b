//! Package descriptions in Cabal's format.

mod component;
mod condition;
mod fields;
mod logic;
mod version;

pub use component::{Component, Dependency};
pub use version::Version;

use anyhow::{Context, Result, anyhow, bail};
use fields::Node;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The sections that describe an executable which is built only on request.
const TESTS: [&str; 2] = ["test-suite", "benchmark"];

/// The values of a package's flags, by their names in lower case.
pub type Flags = BTreeMap<String, bool>;

#[derive(Clone, Debug)]
pub struct Package {
    pub name: String,
    pub version: Version,
    /// The `.cabal` file.
    pub file: PathBuf,
    /// Their defaults, or what the user chose.
    flags: Flags,
    chosen_flags: Vec<String>,
    /// The flags that may be flipped to find the dependencies.
    pub(crate) automatic_flags: Vec<String>,
    /// The names of the executables and tests to build. None means every executable.
    selection: Vec<String>,
    nodes: Vec<Node>,
}

impl Package {
    /// Reads the one `.cabal` file of a folder.
    pub fn read(folder: &Path) -> Result<Package> {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let is_description = |path: &PathBuf| path.extension().is_some_and(|it| it == "cabal") && path.is_file();
        let files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_description).collect();
        let [file] = &files[..] else {
            bail!("expected one .cabal file in {}, and found {}", folder.display(), files.len());
        };
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        Package::parse(file.strip_prefix(".").unwrap_or(file), &String::from_utf8_lossy(&bytes))
    }

    pub fn parse(file: &Path, text: &str) -> Result<Package> {
        let nodes = fields::parse(text).map_err(|error| anyhow!("{}:{error}", file.display()))?;
        let required = |name| field(&nodes, name).with_context(|| format!("{} has no `{name}` field", file.display()));
        let (name, version) = (required("name")?, required("version")?);
        if !is_package_name(&name.value) {
            bail!("{}:{}: a package's name is letters, digits and hyphens", file.display(), name.line);
        }
        let malformed = || format!("{}:{}: a version is numbers with dots between them", file.display(), version.line);
        let version = Version::parse(&version.value).with_context(malformed)?;
        let (mut flags, mut automatic_flags) = (Flags::new(), Vec::new());
        for flag in nodes.iter().filter(|node| node.name == "flag") {
            let says = |name, value| {
                field(flag.children.as_deref().unwrap_or(&[]), name)
                    .is_some_and(|it| it.value.eq_ignore_ascii_case(value))
            };
            flags.insert(flag.value.to_lowercase(), !says("default", "false"));
            automatic_flags.extend((!says("manual", "true")).then(|| flag.value.to_lowercase()));
        }
        Ok(Package {
            name: name.value.clone(),
            version,
            file: file.into(),
            flags,
            chosen_flags: Vec::new(),
            automatic_flags,
            selection: Vec::new(),
            nodes,
        })
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }

    /// Empty if it is not given.
    pub(crate) fn field(&self, name: &str) -> &str {
        field(&self.nodes, name).map_or("", |node| &node.value)
    }

    pub(crate) fn data_folder(&self) -> PathBuf {
        self.folder().join(self.field("data-dir").trim_matches('"'))
    }

    /// Fixes flags: `name` or `+name` for on, and `-name` for off.
    pub fn set_flags(&mut self, settings: &[String]) -> Result<()> {
        for setting in settings {
            let name = setting.trim_start_matches(['+', '-']).to_lowercase();
            let value = self.flags.get_mut(&name).with_context(|| format!("`{}` has no flag `{name}`", self.name))?;
            *value = !setting.starts_with('-');
            self.automatic_flags.retain(|automatic| *automatic != name);
            self.chosen_flags.push(name);
        }
        Ok(())
    }

    /// Leaves out the executables that are not named, and counts the named test suites and benchmarks as executables.
    pub fn select(&mut self, names: &[String]) {
        self.selection = names.into();
    }

    pub fn has_selection(&self) -> bool {
        !self.selection.is_empty()
    }

    /// The package, with each of its test suites and benchmarks selected in turn.
    pub fn each_test(&self) -> impl Iterator<Item = Package> {
        let tests = self.nodes.iter().filter(|node| TESTS.contains(&node.name.as_str()));
        tests.map(|test| Package { selection: vec![test.value.trim_matches('"').into()], ..self.clone() })
    }

    fn is_selected(&self, section: &Node) -> bool {
        let is_named = self.selection.iter().any(|name| name == section.value.trim_matches('"'));
        match section.name.as_str() {
            "executable" => is_named || !self.has_selection(),
            kind => is_named && TESTS.contains(&kind),
        }
    }

    /// Flips each flag that is all that makes the package depend on `unwanted`, manual or not.
    pub(crate) fn flags_avoiding(&self, unwanted: &str, with_executables: bool) -> Result<Flags> {
        let uses = |flags: &Flags| -> Result<usize> {
            let components = self.components(flags, with_executables)?;
            Ok(components.iter().flat_map(|it| &it.dependencies).filter(|it| it.package == unwanted).count())
        };
        let mut flags = self.flags.clone();
        for (name, value) in self.flags.iter().filter(|(name, _)| !self.chosen_flags.contains(name)) {
            let mut flipped = flags.clone();
            flipped.insert(name.clone(), !value);
            if uses(&flipped)? < uses(&flags)? {
                flags = flipped;
            }
        }
        Ok(flags)
    }

    /// The libraries, and if asked the executables, that can be built under these flags.
    pub(crate) fn components(&self, flags: &Flags, with_executables: bool) -> Result<Vec<Component>> {
        let is_wanted = |node: &&Node| node.name == "library" || with_executables && self.is_selected(node);
        let sections = self.nodes.iter().filter(|node| node.children.is_some()).filter(is_wanted);
        let components = sections.map(|section| Component::resolve(section, &self.name, &self.nodes, flags));
        let mut components =
            components.collect::<Result<Vec<_>>>().map_err(|error| anyhow!("{}:{error}", self.file.display()))?;
        components.retain(Component::is_buildable);
        for dependency in components.iter_mut().flat_map(|component| &mut component.dependencies) {
            // Older files name a library of their own as if it were a package.
            if self.nodes.iter().any(|node| node.name == "library" && node.value == dependency.package) {
                dependency.package.clone_from(&self.name);
            }
        }
        Ok(components)
    }
}

impl std::fmt::Display for Package {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.name, self.version)
    }
}

pub fn is_package_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || c == '-')
}

fn field<'n>(nodes: &'n [Node], name: &str) -> Option<&'n Node> {
    nodes.iter().find(|node| node.name == name && node.children.is_none())
}
