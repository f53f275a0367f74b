//! `hsc explain`: which representation each function and constructor got, and which flow polluted it.

mod graph;

use crate::cli::{ExplainArguments, Format};
use crate::session::Session;
use crate::{load, passes};
use anyhow::Result;
use graph::Graph;
use hsc_haskell_library::Library;
use hsc_haskell_syntax::ast::prefix_form;
use hsc_il::{Place, Stage};
use hsc_pipeline::Remark;
use std::path::Path;

pub fn explain(session: &Session, given: &ExplainArguments) -> Result<()> {
    let mut remarks = remarks(session, &given.file)?;
    let (library, focus) = (Library::from_environment(), &session.options.passes.focus);
    let is_library = |place: Place| library.file(&place.file).is_some() || hsc_sml::is_basis(&place.file);
    // In a program that has places, code without one is the compiler's own, such as the call of `main`.
    let has_places = remarks.iter().any(|remark| remark.place.line > 0);
    remarks.retain(|remark| given.all || !(is_library(remark.place) || has_places && remark.place.line == 0));
    remarks.retain(|remark| focus.is_empty() || focus.iter().any(|word| remark.name.contains(word)));
    let text = match given.format {
        Format::Text => remarks.iter().map(describe).collect(),
        Format::Dot => Graph::of(&remarks).dot(),
        Format::Svg => Graph::of(&remarks).svg(),
    };
    session.write(session.options.text_output(), &text)
}

/// On the whole program that starts in a file.
pub fn remarks(session: &Session, file: &Path) -> Result<Vec<Remark>> {
    let mut program = load::load_whole(session, file)?;
    passes::run(session, &mut program, Stage::Flow)?;
    Ok(hsc_pipeline::explain(&program, &passes::settings(session)?.representation))
}

pub fn cause(remark: &Remark) -> Option<String> {
    let (what, place) = remark.cause.as_ref()?;
    Some(if place.line == 0 { format!("because {what}") } else { format!("because {what} at {place}") })
}

fn place_name(place: Place) -> String {
    if place.line == 0 { "(no place)".into() } else { place.to_string() }
}

fn describe(remark: &Remark) -> String {
    let name = if remark.name.is_empty() { "lambda".into() } else { prefix_form(&remark.name) };
    let mut text = format!("{}: {name}: {}\n", place_name(remark.place), remark.representation);
    text.extend(cause(remark).map(|cause| format!("    {cause}\n")));
    text.extend(remark.sinks.iter().map(|&sink| format!("    called at {}\n", place_name(sink))));
    text
}
