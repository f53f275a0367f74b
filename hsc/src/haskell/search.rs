//! Finds every module that a program imports, and puts them in order.

use super::locate::{Locator, Place, Source};
use crate::cache::{Digest, digest};
use crate::session::Session;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_haskell_packages::Unit;
use hsc_haskell_syntax::{Options, ast};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::Path;
use ustr::Ustr;

/// Holds the names that the compiler itself refers to, so every module outside `Hsc.*` depends on it.
const PRELUDE: &str = "Prelude";

/// What is compiled at once: a module, or a cycle of them under the name of the first.
pub struct Module {
    pub name: Ustr,
    files: Vec<File>,
    /// Of everything but the imports that decides what the module compiles to.
    pub digest: Digest,
    /// The positions of the modules that it imports, directly or not, in order. All come before it.
    pub imports: Vec<usize>,
}

struct File {
    /// Unique in the program; see [`ast::written_name`].
    name: Ustr,
    source: Source,
    /// The unique name that each of its imports means.
    imported: Vec<Ustr>,
    /// Of its text, what it includes and its options.
    digest: Digest,
    /// The errors that a tolerant search went past, placed as if this file were parsed alone.
    problems: Vec<Diagnostic>,
}

impl Module {
    pub fn source(&self) -> &Source {
        &self.files[0].source
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.files.iter().map(|file| &file.source)
    }

    /// The members of the cycle, by their unique names.
    pub fn members(&self) -> impl Iterator<Item = (Ustr, &Source)> {
        self.files.iter().map(|file| (file.name, &file.source))
    }

    /// The source of the member of the cycle that has this unique name.
    pub fn member(&self, name: Ustr) -> Option<&Source> {
        self.files.iter().find(|file| file.name == name).map(|file| &file.source)
    }

    pub fn parse(&self, sources: &mut Sources) -> (ast::Module, Vec<Diagnostic>) {
        let mut diagnostics = Vec::new();
        let mut parse = |File { name, source, imported, problems, .. }: &File| {
            let earlier = sources.files().len();
            let (mut module, found) =
                hsc_haskell_syntax::parse_module(sources, &source.path, &source.text, &source.options);
            let shift = sources.files()[earlier].base - 1;
            let moved = |it: &Diagnostic| Diagnostic {
                span: Span::new(it.span.start + shift, it.span.end + shift),
                ..it.clone()
            };
            diagnostics.extend(found.into_iter().chain(problems.iter().map(moved)));
            module.imports.iter_mut().zip(imported).for_each(|(import, unique)| import.module = *unique);
            ast::Module { name: *name, ..module }
        };
        let module = parse(&self.files[0]);
        (ast::Module { partners: self.files[1..].iter().map(parse).collect(), ..module }, diagnostics)
    }
}

/// The modules of a program, each after those that it imports. The last is the file's own.
pub fn find_modules(session: &Session, file: &Path) -> Result<Vec<Module>> {
    let mut search = Search::new(session);
    let mut source = search.locator.file_source(search.locator.root, file)?;
    let header = search.header(&source)?;
    let name = header.module.name;
    // The library's own files can be checked too, and then see only the library.
    source.in_library = search.locator.library.module(&name).is_some_and(|known| known.text == source.text);
    search.locator.search_around(file, &name);
    let unit = (!source.in_library).then_some(search.locator.root);
    search.finish(Place { unit, name }, source, header)
}

/// Likewise for the project's library. The last module only imports the exposed ones.
pub fn find_exposed_modules(session: &Session) -> Result<Vec<Module>> {
    let search = Search::new(session);
    let unit = &search.locator.units[search.locator.root];
    let imports: String = unit.exposed_modules.iter().map(|name| format!("import {name} ()\n")).collect();
    let source = search.locator.library_source(format!("exposed modules of {}", unit.name), imports.into());
    let (header, unit) = (search.header(&source)?, Some(search.locator.root));
    search.finish(Place { unit, name: "(exposed)".into() }, source, header)
}

struct Header {
    module: ast::Module,
    sources: Sources,
    problems: Vec<Diagnostic>,
}

struct Search<'a> {
    session: &'a Session<'a>,
    locator: Locator<'a>,
    /// Edges lead from a file to those that it imports.
    graph: DiGraph<File, ()>,
    found: FxHashMap<Place, NodeIndex>,
    names: FxHashSet<Ustr>,
    /// Known once the Prelude and all that it imports have been found.
    prelude: Option<NodeIndex>,
}

impl<'a> Search<'a> {
    fn new(session: &'a Session<'a>) -> Search<'a> {
        let (graph, found, names) = Default::default();
        Search { session, locator: Locator::new(session), graph, found, names, prelude: None }
    }

    fn finish(mut self, root: Place, source: Source, header: Header) -> Result<Vec<Module>> {
        if root.unit.is_some() || !ast::is_internal_module(&root.name) {
            self.prelude = Some(self.visit(Place { unit: None, name: PRELUDE.into() })?);
        }
        let root = match self.found.get(&root) {
            Some(&node) => node,
            None => self.add(root, source, header)?,
        };
        self.session.used_units.get_or_init(|| self.used_units());
        Ok(in_order(self.graph, root))
    }

    /// The units whose C the program needs, each before its dependencies as a linker wants them.
    fn used_units(&self) -> Vec<Unit> {
        let mut used: FxHashSet<usize> = self.found.keys().filter_map(|place| place.unit).collect();
        let mut units: Vec<Unit> = Vec::new();
        for (index, unit) in self.locator.units.iter().enumerate().rev() {
            // Loose files see every installed package, but need only those that they import.
            if used.contains(&index) && !unit.package.is_empty() {
                used.extend(&unit.dependencies);
                let mut unit = unit.clone();
                unit.c_files.retain(|file| units.iter().all(|other| !other.c_files.contains(file)));
                units.push(unit);
            }
        }
        units
    }

    fn header(&self, source: &Source) -> Result<Header> {
        let mut sources = Sources::default();
        let (mut module, mut diagnostics) =
            hsc_haskell_syntax::parse_header(&mut sources, &source.path, &source.text, &source.options);
        // The whole module's parse repeats the warnings.
        diagnostics.retain(Diagnostic::is_error);
        if self.session.is_tolerant && !diagnostics.is_empty() {
            // Only the whole parse recovers, and so finds the imports after a faulty one.
            sources = Sources::default();
            module = hsc_haskell_syntax::parse_module(&mut sources, &source.path, &source.text, &source.options).0;
        } else {
            self.session.report(&diagnostics, &sources)?;
        }
        if !source.in_library {
            sources.files().iter().for_each(|included| self.session.note_input(&included.path));
        }
        Ok(Header { module, sources, problems: Vec::new() })
    }

    fn visit(&mut self, place: Place) -> Result<NodeIndex> {
        if let Some(&node) = self.found.get(&place) {
            return Ok(node);
        }
        let source = self.locator.source(place)?;
        let mut header = self.header(&source)?;
        let ast::Module { name, name_span, .. } = header.module;
        if name != place.name {
            let message = format!("{} holds the module `{name}`, but is imported as `{}`", source.path, place.name);
            header.problems.push(Diagnostic::error(name_span, message));
        }
        self.add(place, source, header)
    }

    fn add(&mut self, place: Place, source: Source, header: Header) -> Result<NodeIndex> {
        let resolved: Vec<_> = header.module.imports.iter().map(|it| self.locator.resolve(place.unit, it)).collect();
        let missing = resolved.iter().filter_map(|result| result.as_ref().err()).map(|error| Diagnostic::clone(error));
        let problems: Vec<Diagnostic> = header.problems.into_iter().chain(missing).collect();
        if !self.session.is_tolerant {
            self.session.report(&problems, &header.sources)?;
        }
        let texts: Vec<_> = header.sources.files().iter().map(|file| (&file.path, &file.text)).collect();
        let Options { extensions, defines, warning_flags, main_name, .. } = &source.options;
        // Only a module that asks about the target is compiled once for each.
        let target = texts.iter().any(|(_, text)| text.contains("_TARGET")).then(|| source.options.target());
        let digest = digest(&(texts, target, extensions, defines, warning_flags, main_name, &problems));
        let name = self.unique_name(place);
        let node = self.graph.add_node(File { name, source, imported: Vec::new(), digest, problems });
        self.found.insert(place, node);
        if let Some(prelude) = self.prelude.filter(|_| place.unit.is_some() || !ast::is_internal_module(&name)) {
            self.graph.add_edge(node, prelude, ());
        }
        for (import, place) in header.module.imports.iter().zip(resolved) {
            let imported = place.ok().map(|place| self.visit(place)).transpose()?;
            if let Some(imported) = imported {
                self.graph.add_edge(node, imported, ());
            }
            let name = imported.map_or(import.module, |imported| self.graph[imported].name);
            self.graph[node].imported.push(name);
        }
        Ok(node)
    }

    /// The bundled library's names are its own, whether or not the program uses them.
    fn unique_name(&mut self, Place { unit, name }: Place) -> Ustr {
        let Some(unit) = unit else { return name };
        let is_reserved = ast::is_internal_module(&name) || self.locator.library.module(&name).is_some();
        let owner = Some(self.locator.units[unit].name.as_str()).filter(|it| !it.is_empty()).unwrap_or("main");
        let mut unique = name;
        while unique == name && is_reserved || !self.names.insert(unique) {
            unique = format!("{unique}@{owner}").into();
        }
        unique
    }
}

/// Gathers the cycles, and stops at the one that holds `root`.
fn in_order(graph: DiGraph<File, ()>, root: NodeIndex) -> Vec<Module> {
    let mut cycles = petgraph::algo::tarjan_scc(&graph);
    cycles.truncate(cycles.iter().position(|cycle| cycle.contains(&root)).map_or(0, |last| last + 1));
    let (mut position, mut imports) = (vec![0; graph.node_count()], Vec::<Vec<usize>>::new());
    for (index, cycle) in cycles.iter_mut().enumerate() {
        cycle.sort_by_key(|&node| (node != root, graph[node].name));
        cycle.iter().for_each(|node| position[node.index()] = index);
        let mut is_imported = vec![false; index];
        for direct in cycle.iter().flat_map(|&node| graph.neighbors(node)).map(|node| position[node.index()]) {
            if direct != index {
                imports[direct].iter().chain([&direct]).for_each(|&import| is_imported[import] = true);
            }
        }
        imports.push((0..index).filter(|&import| is_imported[import]).collect());
    }
    let mut files: Vec<Option<File>> = graph.into_nodes_edges().0.into_iter().map(|node| Some(node.weight)).collect();
    let module = |(cycle, imports): (Vec<NodeIndex>, Vec<usize>)| {
        let files: Vec<File> = cycle.iter().filter_map(|node| files[node.index()].take()).collect();
        let parts: Vec<_> = files.iter().map(|file| (file.name, &file.imported, file.digest.as_bytes())).collect();
        Module { name: files[0].name, digest: digest(&parts), files, imports }
    };
    cycles.into_iter().zip(imports).map(module).collect()
}
