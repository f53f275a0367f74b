//! Finds every module that a program imports, among the user's files and then in the library.

use crate::cache::{Digest, digest};
use crate::session::Session;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, Sources, Span, did_you_mean};
use hsc_haskell_library::Library;
use hsc_haskell_syntax::{Options, ReadFile};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use ustr::Ustr;

/// Holds the names that the compiler itself refers to, so every module outside [`INTERNAL`] depends on it.
const PRELUDE: &str = "Prelude";
const INTERNAL: &str = "Hsc.";

pub struct Source {
    /// As messages show it.
    pub path: String,
    pub text: Cow<'static, str>,
    pub options: Options,
    pub in_library: bool,
}

pub struct Module {
    pub name: Ustr,
    pub source: Source,
    /// Of everything but the imports that decides what the module compiles to.
    pub digest: Digest,
    /// The positions of the modules that it imports, directly or not, in order. All come before it.
    pub imports: Vec<usize>,
}

struct Header {
    name: Ustr,
    name_span: Span,
    imports: Vec<(Ustr, Span)>,
    sources: Sources,
}

/// The modules of a program, each after those that it imports. The last is the file's own.
pub fn find_modules(session: &Session, file: &Path) -> Result<Vec<Module>> {
    let (found, modules, open) = Default::default();
    let mut search = Search { session, library: Library::from_environment(), folders: vec![], found, modules, open };
    let mut source = search.user_source(file)?;
    let header = search.header(&source)?;
    // The library's own files can be checked too, and then see only the library.
    source.in_library = search.library.module(&header.name).is_some_and(|known| known.text == source.text);
    search.folders = root_folders(file, &header.name);
    search.folders.extend_from_slice(&session.options.haskell.import_folders);
    search.add(source, header)?;
    Ok(search.modules)
}

/// The file's folder and, for a module `A.B` in `root/A/B.hs`, that root.
fn root_folders(file: &Path, module: &str) -> Vec<PathBuf> {
    let is_in_hierarchy = module.contains('.') && file.with_extension("").ends_with(module.replace('.', "/"));
    let root = file.ancestors().nth(module.split('.').count()).filter(|_| is_in_hierarchy);
    root.into_iter().chain(file.parent()).map(PathBuf::from).collect()
}

struct Search<'a> {
    session: &'a Session<'a>,
    library: Library,
    folders: Vec<PathBuf>,
    found: FxHashMap<Ustr, usize>,
    modules: Vec<Module>,
    /// The chain of imports that led to the module in hand.
    open: Vec<Ustr>,
}

impl Search<'_> {
    fn user_source(&self, path: &Path) -> Result<Source> {
        let given = &self.session.options.haskell;
        let define = |text: &String| {
            let (name, value) = text.split_once('=').unwrap_or((text, "1"));
            (name.into(), value.into())
        };
        let options = Options {
            extensions: given.extensions.clone(),
            defines: given.defines.iter().map(define).collect(),
            include_dirs: given.include_folders.clone(),
            warning_flags: given
                .warnings
                .iter()
                .map(|name| format!("-W{name}"))
                .chain(given.no_warnings.then(|| "-w".into()))
                .collect(),
            read_file: Some(self.library_includes()),
        };
        Ok(Source {
            path: path.display().to_string(),
            text: self.session.read(path)?.into(),
            options,
            in_library: false,
        })
    }

    fn library_source(&self, name: &str) -> Option<Source> {
        let file = self.library.module(name)?;
        let options = Options { read_file: Some(self.library_includes()), ..Options::default() };
        Some(Source { path: file.path, text: file.text, options, in_library: true })
    }

    /// Supplies an included file that is not on disk, if the library has it.
    fn library_includes(&self) -> ReadFile {
        let library = self.library.clone();
        Arc::new(move |path| {
            let name = path.file_name().filter(|_| !path.exists())?.to_str()?;
            Some(library.file(path.to_str()?).or_else(|| library.include(name))?.text.into())
        })
    }

    fn user_file(&self, name: &str) -> Option<PathBuf> {
        let stem = name.replace('.', "/");
        let candidates = self.folders.iter().flat_map(|it| ["hs", "lhs"].map(|kind| it.join(format!("{stem}.{kind}"))));
        candidates.into_iter().find(|path| path.is_file())
    }

    fn header(&self, source: &Source) -> Result<Header> {
        let mut sources = Sources::default();
        let (module, mut diagnostics) =
            hsc_haskell_syntax::parse_header(&mut sources, &source.path, &source.text, &source.options);
        // The whole module's parse repeats the warnings.
        diagnostics.retain(Diagnostic::is_error);
        self.session.report(&diagnostics, &sources)?;
        if !source.in_library {
            sources.files().iter().for_each(|included| self.session.note_input(&included.path));
        }
        let imports = module.imports.iter().map(|import| (import.module, import.module_span)).collect();
        Ok(Header { name: module.name, name_span: module.name_span, imports, sources })
    }

    fn add(&mut self, source: Source, header: Header) -> Result<usize> {
        self.open.push(header.name);
        let mut direct = Vec::new();
        if !header.name.starts_with(INTERNAL) && !self.open.contains(&PRELUDE.into()) {
            direct.push(self.import(PRELUDE.into(), Span::NOWHERE, &header, true)?);
        }
        for &(name, span) in &header.imports {
            direct.push(self.import(name, span, &header, source.in_library || name == PRELUDE)?);
        }
        self.open.pop();

        let mut is_imported = vec![false; self.modules.len()];
        for index in direct {
            self.modules[index].imports.iter().chain([&index]).for_each(|&import| is_imported[import] = true);
        }
        let imports = (0..is_imported.len()).filter(|&index| is_imported[index]).collect();
        let texts: Vec<_> = header.sources.files().iter().map(|file| (&file.path, &file.text)).collect();
        let Options { extensions, defines, warning_flags, .. } = &source.options;
        let digest = digest(&(&source.path, &source.text, texts, extensions, defines, warning_flags));
        self.found.insert(header.name, self.modules.len());
        self.modules.push(Module { name: header.name, source, digest, imports });
        Ok(self.modules.len() - 1)
    }

    fn import(&mut self, name: Ustr, span: Span, importer: &Header, library_only: bool) -> Result<usize> {
        let fail = |diagnostic| Err(self.session.failure(diagnostic, &importer.sources));
        let own_file = if library_only { None } else { self.user_file(&name) };
        if let Some(start) = self.open.iter().position(|&open| open == name) {
            let cycle: Vec<_> = self.open[start..].iter().chain([&name]).map(Ustr::as_str).collect();
            return fail(Diagnostic::error(span, format!("the imports form a cycle: {}", cycle.join(" imports "))));
        }
        if let Some(&index) = self.found.get(&name) {
            if self.modules[index].source.in_library != own_file.is_none() {
                let message = format!("the program needs both its own module `{name}` and the library's");
                return fail(Diagnostic::error(span, message).help("give the program's module another name"));
            }
            return Ok(index);
        }
        let own_source = own_file.map(|path| self.user_source(&path)).transpose()?;
        let Some(source) = own_source.or_else(|| self.library_source(&name)) else {
            return fail(self.not_found(&name, span));
        };
        let header = self.header(&source)?;
        if header.name != name {
            let message = format!("{} holds the module `{}`, but is imported as `{name}`", source.path, header.name);
            return Err(self.session.failure(Diagnostic::error(header.name_span, message), &header.sources));
        }
        self.add(source, header)
    }

    fn not_found(&self, name: &str, span: Span) -> Diagnostic {
        let known = self.library.module_names();
        let paths = self.folders.iter().map(|it| it.join(name.replace('.', "/") + ".hs").display().to_string());
        Diagnostic::error(span, format!("cannot find the module `{name}`"))
            .note(format!("it is not in the library, nor at {}", paths.collect::<Vec<_>>().join(" or ")))
            .maybe_help(did_you_mean(name, known.iter().map(String::as_str).filter(|it| !it.starts_with(INTERNAL))))
    }
}
