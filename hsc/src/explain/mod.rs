//! `hsc explain`: which representation each function and constructor got, and which flow polluted it.

mod graph;

use crate::cli::{ExplainArguments, Format};
use crate::session::Session;
use crate::{build, passes};
use anyhow::Result;
use graph::Graph;
use hsc_haskell_library::Library;
use hsc_il::{Place, Stage};
use hsc_pipeline::Remark;
use std::path::Path;

pub fn explain(session: &Session, given: &ExplainArguments) -> Result<()> {
    let mut program = build::load_whole(session, &given.file)?;
    passes::run(session, &mut program, Stage::Flow)?;
    let mut remarks = hsc_pipeline::explain(&program, &passes::settings(session)?.representation);
    let (library, focus) = (Library::from_environment(), &session.options.passes.focus);
    remarks.retain(|remark| given.all || library.file(&remark.place.file).is_none());
    remarks.retain(|remark| focus.is_empty() || focus.iter().any(|word| remark.name.contains(word)));
    let text = match given.format {
        Format::Text => remarks.iter().map(describe).collect(),
        Format::Dot => Graph::of(&remarks).dot(),
        Format::Svg => Graph::of(&remarks).svg(),
    };
    session.write(session.options.output.as_deref().unwrap_or(Path::new("-")), &text)
}

fn place_name(place: Place) -> String {
    if place.line == 0 { "(no place)".into() } else { place.to_string() }
}

fn describe(remark: &Remark) -> String {
    let name = if remark.name.is_empty() { "lambda" } else { &remark.name };
    let mut text = format!("{}: {name}: {}\n", place_name(remark.place), remark.representation);
    if let Some((what, place)) = &remark.cause {
        text += &format!("    because {what} at {}\n", place_name(*place));
    }
    text.extend(remark.sinks.iter().map(|&sink| format!("    called at {}\n", place_name(sink))));
    text
}
