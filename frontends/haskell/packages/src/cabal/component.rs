//! One library or executable of a package, with its conditionals and imports resolved.

use super::fields::{Node, comma_separated, words};
use super::{Flags, Version, condition};
use anyhow::{Context, Result, bail};

/// More than this means that `common` stanzas import one another in a circle.
const MOST_IMPORTS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Dependency {
    pub package: String,
    /// The package's own name means its main library.
    pub library: String,
    pub range: String,
}

#[derive(Clone, Debug, Default)]
pub struct Component {
    /// The main library has its package's name.
    pub name: String,
    pub is_executable: bool,
    pub dependencies: Vec<Dependency>,
    /// The fields that apply, in order.
    fields: Vec<(String, String)>,
    imports: usize,
}

impl Component {
    /// An error's message starts with its line number.
    pub(super) fn resolve(section: &Node, package: &str, all: &[Node], flags: &Flags) -> Result<Component> {
        let name = if section.value.is_empty() { package } else { section.value.trim_matches('"') };
        if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\']) {
            bail!("{}: `{name}` cannot be the name of a library or executable", section.line);
        }
        let mut component =
            Component { name: name.into(), is_executable: section.name != "library", ..Default::default() };
        component.add(section, all, flags)?;
        Ok(component)
    }

    fn add(&mut self, section: &Node, all: &[Node], flags: &Flags) -> Result<()> {
        let mut awaits_branch = false;
        for node in section.children.iter().flatten() {
            let is_branch = node.children.is_some();
            match node.name.as_str() {
                "elif" | "else" if is_branch && !awaits_branch => {}
                "if" | "elif" | "else" if is_branch => {
                    let holds = if node.name == "else" { Some(true) } else { condition::holds(&node.value, flags) };
                    let message = || format!("{}: `{}` is not a condition on declared flags", node.line, node.value);
                    awaits_branch = !holds.with_context(message)?;
                    if !awaits_branch {
                        self.add(node, all, flags)?;
                    }
                }
                _ if is_branch => bail!("{}: expected `:` after `{}`", node.line, node.name),
                "import" => {
                    words(&node.value, &[',']).iter().try_for_each(|name| self.import(name, node.line, all, flags))?
                }
                "build-depends" => comma_separated(&node.value).try_for_each(|item| self.depend(item, node.line))?,
                _ => self.fields.push((node.name.clone(), node.value.clone())),
            }
        }
        Ok(())
    }

    fn import(&mut self, name: &str, line: usize, all: &[Node], flags: &Flags) -> Result<()> {
        self.imports += 1;
        match all.iter().find(|node| node.name == "common" && node.value == name) {
            Some(_) if self.imports > MOST_IMPORTS => bail!("{line}: the `common` stanza `{name}` imports itself"),
            Some(common) => self.add(common, all, flags),
            None => bail!("{line}: there is no `common` stanza called `{name}`"),
        }
    }

    /// `package >= 1`, `package:library` or `package:{one, two}`.
    fn depend(&mut self, item: &str, line: usize) -> Result<()> {
        let (package, rest) = split_name(item);
        let (libraries, range) = match rest.strip_prefix(':') {
            Some(list) => list.strip_prefix('{').and_then(|list| list.split_once('}')).unwrap_or(split_name(list)),
            None => (package, rest),
        };
        if package.is_empty() || Version(vec![0]).is_within(range).is_none() {
            bail!("{line}: `{item}` is not a package with a range of versions");
        }
        let dependency = |library| Dependency { package: package.into(), library, range: range.trim().into() };
        self.dependencies.extend(words(libraries, &[',']).into_iter().map(dependency));
        Ok(())
    }

    /// Every value given to a field.
    pub fn values<'c>(&'c self, field: &'c str) -> impl Iterator<Item = &'c str> {
        self.fields.iter().filter(move |(name, _)| name == field).map(|(_, value)| value.as_str())
    }

    /// The items of a field that is a list of names or paths.
    pub fn list(&self, field: &str) -> Vec<String> {
        self.values(field).flat_map(|value| words(value, &[','])).collect()
    }

    /// The words of a field that is a command line.
    pub fn flags(&self, field: &str) -> Vec<String> {
        self.values(field).flat_map(|value| words(value, &[])).collect()
    }

    /// Each name that it re-exports, with the name that its dependencies know the module by.
    pub fn reexports(&self) -> Vec<(String, String)> {
        let reexport = |item: &str| {
            let mut words = item.rsplit(':').next()?.split_whitespace();
            let original = words.next()?;
            Some((words.last().unwrap_or(original).to_owned(), original.to_owned()))
        };
        self.values("reexported-modules").flat_map(comma_separated).filter_map(reexport).collect()
    }

    pub fn is_buildable(&self) -> bool {
        !self.values("buildable").any(|value| value.eq_ignore_ascii_case("false"))
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(text.len()))
}
