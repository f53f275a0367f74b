//! How long diagnostics take to follow an edit to a module of 2,000 lines: from the client's message to the answer.

use hsc_tests::{Editor, sandbox};
use std::time::{Duration, Instant};

const LINES: usize = 2000;
const EDITS: usize = 100;
const LIMIT: Duration = Duration::from_millis(100);

const HEADER: &str = "\
module Large where

import Control.Monad.State
import Data.List (sortOn)
import qualified Data.Map as Map
";

/// Repeated, with `_N` numbered.
const SECTION: &str = include_str!("section.hs");

fn main() {
    let sections = (0..LINES.div_ceil(SECTION.lines().count())).map(|n| SECTION.replace("_N", &n.to_string()));
    let text: String = [HEADER.to_owned()].into_iter().chain(sections).collect();
    let mut editor = Editor::start(sandbox!(), &[]);
    editor.set("Large.hs", &text);
    assert!(editor.diagnostics("Large.hs").is_empty());

    // `cargo test` only checks that the benchmark runs.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let edits = if is_timed { EDITS } else { 2 };

    // Every edit makes a text that the server has not seen, and every other one has a type error.
    let (mut times, mut previous) = (Vec::new(), "Literal0 0".to_owned());
    for edit in 1..=edits {
        let next = if edit % 2 == 0 { format!("Literal0 {edit}") } else { format!("Literal0 (not {edit})") };
        let start = Instant::now();
        editor.replace("Large.hs", &previous, &next);
        let has_errors = !editor.diagnostics("Large.hs").is_empty();
        times.push(start.elapsed());
        assert_eq!(has_errors, edit % 2 == 1);
        previous = next;
    }
    if is_timed {
        report(times, text.lines().count());
    }
}

fn report(mut times: Vec<Duration>, lines: usize) {
    times.sort();
    let [median, high, worst] = [EDITS / 2, EDITS * 95 / 100, EDITS - 1].map(|rank| times[rank]);
    println!("{lines} lines, {EDITS} edits: median {median:.1?}, 95% within {high:.1?}, worst {worst:.1?}");
    assert!(high <= LIMIT, "diagnostics must follow an edit within {LIMIT:?}");
}
