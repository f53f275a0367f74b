//! Writes the record when a traced program ends.

use super::{Call, EXTENSION, Link, Record, VERSION};
use crate::cli::RunArguments;
use crate::haskell;
use crate::language::Language;
use crate::session::{Session, complain};
use crate::vm::heap;
use anyhow::Result;
use hsc_emit_bytecode::trace::{CALL_ARGUMENTS, CALL_NAME, CALL_PLACE, CALL_RESULT};
use hsc_haskell_lower::Interface;
use hsc_haskell_query::Catalogue;
use hsc_haskell_syntax::ast::{Global, Namespace};
use hsc_haskell_types::{Type, wired};
use hsc_vm::{Trace, Value, View, Vm};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Of each argument and result.
const MOST_PARTS: usize = 60;
const MOST_CHARACTERS: usize = 200;

pub fn start_recording(session: &Session, given: &RunArguments, vm: &mut Vm) -> Result<()> {
    let beside_us = || PathBuf::from(given.file.file_stem().unwrap_or_default()).with_added_extension(EXTENSION);
    let path = session.options.output.clone().unwrap_or_else(beside_us);
    let interfaces = interfaces(session, &given.file)?;
    session.guard_inputs(&path)?;
    // The program may change the current folder.
    let path = std::path::absolute(path)?;
    vm.trace(given.trace_calls.into(), move |trace| {
        if let Err(error) = write(&path, &Recorder(Catalogue::new(&interfaces)).record(trace)) {
            complain(error);
            std::process::exit(1);
        }
    });
    Ok(())
}

/// Their types say how to show values.
fn interfaces(session: &Session, file: &Path) -> Result<Vec<Arc<Interface>>> {
    if Language::of(file)? != Language::Haskell {
        return Ok(Vec::new());
    }
    haskell::program_interfaces(session, &haskell::find_modules(session, file)?)
}

fn write(path: &Path, record: &Record) -> Result<()> {
    crate::output::write(path, (serde_json::to_string(record)? + "\n").as_bytes())
}

struct Recorder<'a>(Catalogue<'a>);

impl Recorder<'_> {
    fn record(&self, Trace { calls, total, failure }: Trace) -> Record {
        let calls = calls.into_iter().filter_map(|(call, place)| self.call(call, place)).collect();
        let link = |link: hsc_vm::Link| Some(Link { call: self.call(link.call, link.place)?, skipped: link.skipped });
        Record { version: VERSION, total, calls, failure: failure.into_iter().filter_map(link).collect() }
    }

    /// Only a top-level function's is known. An operator may have dots of its own.
    fn type_of(&self, function: &str) -> Option<Type> {
        let mut splits = function.match_indices('.').map(|(dot, _)| (&function[..dot], &function[dot + 1..]));
        splits.find_map(|(module, name)| self.0.type_of(Global::new(module, name, Namespace::Value)))
    }

    fn call(&self, call: Value, place: String) -> Option<Call> {
        let (function, defined_at) = (call.field(CALL_NAME)?.name(), call.field(CALL_PLACE)?.name());
        let values = Vec::from_iter((CALL_ARGUMENTS..).map_while(|index| call.field(index)));
        let (params, rest) = self.type_of(&function).unwrap_or_else(wired::any).split_forall().2.split_functions();
        // A call stack comes before the parameters that the type shows.
        let hidden = if params.is_empty() { 0 } else { values.len().saturating_sub(params.len()) };
        let (values, types) = (&values[hidden..], params.iter().copied().chain(std::iter::repeat(wired::any())));
        let arguments = values.iter().zip(types).map(|(&value, ty)| self.show(value, ty, heap::argument)).collect();
        let result_type = Type::functions(params.iter().copied().skip(values.len()), rest);
        let result = call.field(CALL_RESULT)?.field(0).filter(|result| !matches!(result.view(), View::Thunk));
        let result = result.map(|result| self.show(result, result_type, heap::brief));
        Some(Call { function, defined_at, place, arguments, result })
    }

    fn show(&self, value: Value, ty: Type, print: heap::Print) -> String {
        let text = print(value, ty, &self.0.environment, MOST_PARTS);
        text.char_indices().nth(MOST_CHARACTERS).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
    }
}
