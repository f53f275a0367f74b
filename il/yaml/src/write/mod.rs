//! Writes a program as YAML.

mod layout;
mod lines;
mod names;
mod tables;

use crate::VERSION;
use hsc_il::{Global, Program};
use layout::scalar;
use names::Names;

/// How many lines an excerpt shows on each side of its statement.
const CONTEXT_LINES: usize = 12;

pub fn write(program: &Program) -> String {
    write_focused(program, &[])
}

/// Writes only the globals whose names contain one of these as a whole word, and the types that they mention.
/// Without any focus, writes everything.
pub fn write_focused(program: &Program, focus: &[String]) -> String {
    let mut names = Names::new(program);
    let mut globals = String::new();
    for global in program.globals.keys() {
        if focus.is_empty() || focus.iter().any(|word| contains_word(&names.global(global), word)) {
            globals += &layout::definition(&mut names, global, None);
        }
    }
    let mut out = format!("version: {VERSION}\nstage: {}\n", program.stage);
    if let Some(main) = program.main {
        out += &format!("main: {}\n", scalar(&names.global(main)));
    }
    out += &tables::write(&mut names, focus.is_empty());
    out += if globals.is_empty() { "globals: []\n" } else { "globals:" };
    out + &globals
}

/// The lines around one node of a definition, counted as the checker counts them, with that node marked.
pub fn excerpt(program: &Program, global: Global, node: usize) -> String {
    let text = layout::definition(&mut Names::new(program), global, Some(node));
    let lines: Vec<_> = text.trim().lines().collect();
    let marked = lines.iter().position(|line| line.ends_with(layout::MARK)).unwrap_or(0);
    let shown = |index: usize| index == 0 || index.abs_diff(marked) <= CONTEXT_LINES;
    let mut out = String::new();
    for (index, line) in lines.iter().enumerate() {
        if shown(index) || shown(index - 1) {
            out.extend([if shown(index) { line } else { "  ..." }, "\n"]);
        }
    }
    out
}

fn contains_word(name: &str, word: &str) -> bool {
    name.match_indices(word).any(|(start, _)| {
        !name[..start].ends_with(char::is_alphanumeric)
            && !name[start + word.len()..].starts_with(char::is_alphanumeric)
    })
}
