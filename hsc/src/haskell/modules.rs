//! Compiles the modules of a program, each as soon as its imports are done.
//!
//! A module's cache key covers its source and the interfaces of its imports, so an edit that leaves an interface as
//! it was recompiles nothing else. A cached interface is decoded only if a module that imports it is compiled.

use super::search::Module;
use crate::cache::{Digest, Entry, digest};
use crate::session::{Reported, Session, tell};
use crate::threads::map_in_parallel;
use anyhow::Result;
use hsc_diagnostics::{Sources, has_errors};
use hsc_haskell_lower::{Compiled, Interface, Mode};
use hsc_il::Program;
use serde::Serialize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy)]
pub struct Goal {
    pub mode: Mode,
    /// The last module must define `main`.
    pub is_main: bool,
    /// Compile the last module even if it is cached, for the sake of its warnings.
    pub recheck_root: bool,
}

/// What a module offers to those that import it.
struct Exports {
    encoded: Entry,
    decoded: OnceLock<Arc<Interface>>,
}

#[derive(Default)]
struct Outcome {
    exports: Option<Exports>,
    code: Option<Program>,
    messages: Vec<String>,
}

/// Yields each module's code, if the goal is to lower.
pub fn build(session: &Session, modules: &[Module], goal: Goal) -> Result<Vec<Program>> {
    let (build, outcomes) = run(session, modules, goal, |_| true)?;
    std::mem::forget(build);
    Ok(outcomes.into_iter().filter_map(|outcome| outcome.code).collect())
}

/// The code of modules that need no `main`.
pub fn lower_library(session: &Session, modules: &[Module]) -> Result<Vec<Program>> {
    let (_, outcomes) =
        run(session, modules, Goal { mode: Mode::Lower, is_main: false, recheck_root: false }, |_| true)?;
    Ok(outcomes.into_iter().filter_map(|outcome| outcome.code).collect())
}

/// The interfaces of all the modules of a program.
pub fn program_interfaces(session: &Session, modules: &[Module]) -> Result<Vec<Arc<Interface>>> {
    let (build, _) = run(session, modules, Goal { mode: Mode::Check, is_main: true, recheck_root: false }, |_| true)?;
    Ok(build.exports.iter().filter_map(|exports| Some(exports.get()?.as_ref()?.interface())).collect())
}

/// The interfaces of the wanted modules, which import no others.
pub fn interfaces(
    session: &Session,
    modules: &[Module],
    wanted: impl Fn(&Module) -> bool,
) -> Result<Vec<Option<Arc<Interface>>>> {
    let (build, _) = run(session, modules, Goal { mode: Mode::Check, is_main: false, recheck_root: false }, wanted)?;
    Ok(build.exports.iter().map(|exports| Some(exports.get()?.as_ref()?.interface())).collect())
}

fn run<'a>(
    session: &'a Session<'a>,
    modules: &'a [Module],
    goal: Goal,
    wanted: impl Fn(&Module) -> bool,
) -> Result<(Build<'a>, Vec<Outcome>)> {
    let build = Build { session, modules, goal, exports: modules.iter().map(|_| OnceLock::new()).collect() };
    // A module has more imports than any that it imports. This order also puts independent modules side by side.
    let mut order: Vec<_> = (0..modules.len()).filter(|&index| wanted(&modules[index])).collect();
    order.sort_by_key(|&index| modules[index].imports.len());
    let outcomes = map_in_parallel(session.options.jobs(), &order, |&index| build.publish(index));
    outcomes.iter().flat_map(|outcome| &outcome.messages).for_each(tell);
    if order.iter().any(|&index| build.exports[index].wait().is_none()) {
        return Err(Reported.into());
    }
    let mut outcomes: Vec<_> = order.into_iter().zip(outcomes).collect();
    outcomes.sort_by_key(|&(index, _)| index);
    Ok((build, outcomes.into_iter().map(|(_, outcome)| outcome).collect()))
}

struct Build<'a> {
    session: &'a Session<'a>,
    modules: &'a [Module],
    goal: Goal,
    /// Holds nothing for a module that failed, or that imports one that did.
    exports: Vec<OnceLock<Option<Exports>>>,
}

fn encode(value: &impl Serialize) -> Entry {
    Entry::new(postcard::to_stdvec(value).expect("modules are plain data"))
}

fn code_key(key: Digest) -> Digest {
    digest(&("code", key.as_bytes()))
}

impl Exports {
    fn interface(&self) -> Arc<Interface> {
        let decode = || postcard::from_bytes(&self.encoded.content).expect("this very front end encoded it");
        self.decoded.get_or_init(|| Arc::new(decode())).clone()
    }
}

impl Build<'_> {
    /// Builds a module and wakes those that wait for it, even if the compiler crashes.
    fn publish(&self, index: usize) -> Outcome {
        let mut outcome = catch_unwind(AssertUnwindSafe(|| self.module(index).unwrap_or_default()));
        self.exports[index].get_or_init(|| outcome.as_mut().ok()?.exports.take());
        outcome.unwrap_or_else(|panic| {
            tell(format!("hsc crashed while compiling {}", self.modules[index].source().path));
            resume_unwind(panic)
        })
    }

    fn module(&self, index: usize) -> Option<Outcome> {
        let module = &self.modules[index];
        let imports: Vec<_> =
            module.imports.iter().map(|&it| self.exports[it].wait().as_ref()).collect::<Option<_>>()?;
        let is_root = index + 1 == self.modules.len();
        let is_main = is_root && self.goal.is_main;
        let interfaces: Vec<_> = imports.iter().map(|import| import.encoded.checksum.as_bytes()).collect();
        let key = digest(&(env!("HSC_FRONT_END_FINGERPRINT"), module.digest.as_bytes(), is_main, interfaces));
        let is_forced =
            (is_root && self.goal.recheck_root) || (self.session.options.no_recomp && !module.source().in_library);
        let cached = if is_forced { None } else { self.cached(key) };
        if self.session.options.uhc.verbose > u8::from(module.source().in_library) {
            let doing = if cached.is_some() { "reusing" } else { "compiling" };
            tell(format!("{doing} {} ({})", hsc_haskell_syntax::ast::written_name(module.name), module.source().path));
        }
        Some(
            cached.unwrap_or_else(|| self.session.timed(&module.name, || self.compile(module, &imports, is_main, key))),
        )
    }

    fn cached(&self, key: Digest) -> Option<Outcome> {
        let cache = &self.session.cache;
        let exports = Some(Exports { encoded: cache.get(key)?, decoded: OnceLock::new() });
        let code = match self.goal.mode {
            Mode::Check => None,
            Mode::Lower => Some(postcard::from_bytes(&cache.get(code_key(key))?.content).ok()?),
        };
        Some(Outcome { exports, code, messages: Vec::new() })
    }

    fn compile(&self, module: &Module, imports: &[&Exports], is_main: bool, key: Digest) -> Outcome {
        let mut sources = Sources::default();
        let (parsed, mut diagnostics) = module.parse(&mut sources);
        let mut compiled = None;
        if !has_errors(&diagnostics) {
            let imports: Vec<_> = imports.iter().map(|import| import.interface()).collect();
            let options = hsc_haskell_lower::Options { is_main };
            let outcome = hsc_haskell_lower::compile(parsed, &sources, &options, &imports, self.goal.mode);
            diagnostics.extend(outcome.diagnostics);
            compiled = outcome.module.filter(|_| !has_errors(&diagnostics));
        }
        diagnostics.retain(|diagnostic| diagnostic.is_error() || !module.source().in_library);
        let messages = self.session.render(&diagnostics, &sources);
        let Some(Compiled { interface, code }) = compiled else { return Outcome { messages, ..Outcome::default() } };

        let exports = Exports { encoded: encode(&interface), decoded: Arc::new(interface).into() };
        self.session.cache.put(key, &exports.encoded);
        code.iter().for_each(|code| self.session.cache.put(code_key(key), &encode(code)));
        Outcome { exports: Some(exports), code, messages }
    }
}
