//! Boolean expressions, which both conditions and version ranges are.

const DEEPEST_NESTING: usize = 100;

/// Reads one operand from the front of a text, and says whether it holds.
pub type Atom<'f> = dyn Fn(&mut &str) -> Option<bool> + 'f;

/// `None` if the text is not an expression.
pub fn evaluate(mut text: &str, atom: &Atom) -> Option<bool> {
    disjunction(&mut text, atom, 0).filter(|_| text.trim().is_empty())
}

pub fn eat(text: &mut &str, symbol: &str) -> bool {
    text.trim_start().strip_prefix(symbol).map(|rest| *text = rest).is_some()
}

/// Takes the longest run of characters that `within` accepts.
pub fn take<'t>(text: &mut &'t str, within: fn(char) -> bool) -> &'t str {
    let trimmed = text.trim_start();
    let (run, rest) = trimmed.split_at(trimmed.find(|c| !within(c)).unwrap_or(trimmed.len()));
    *text = rest;
    run
}

fn disjunction(text: &mut &str, atom: &Atom, depth: usize) -> Option<bool> {
    let (mut any, mut all) = (false, true);
    loop {
        all &= operand(text, atom, depth)?;
        if eat(text, "||") {
            (any, all) = (any || all, true);
        } else if !eat(text, "&&") {
            return Some(any || all);
        }
    }
}

fn operand(text: &mut &str, atom: &Atom, depth: usize) -> Option<bool> {
    if depth > DEEPEST_NESTING {
        None
    } else if eat(text, "!") {
        operand(text, atom, depth + 1).map(|holds| !holds)
    } else if eat(text, "(") {
        disjunction(text, atom, depth + 1).filter(|_| eat(text, ")"))
    } else {
        atom(text)
    }
}
