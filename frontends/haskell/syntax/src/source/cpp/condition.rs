//! The expressions of `#if` and `#elif`.

use super::macros::{Chunk, Macros, chunks};

const DEEPEST_NESTING: usize = 200;

type Prefix = fn(i64) -> i64;
type Operation = fn(i64, i64) -> Option<i64>;

/// Longer spellings come first, so that `<=` is not read as `<`.
const OPERATORS: &[(&str, u8, Operation)] = &[
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("==", 6, |a, b| Some((a == b).into())),
    ("!=", 6, |a, b| Some((a != b).into())),
    ("<=", 7, |a, b| Some((a <= b).into())),
    (">=", 7, |a, b| Some((a >= b).into())),
    ("<<", 8, |a, b| Some(a.wrapping_shl(b as u32))),
    (">>", 8, |a, b| Some(a.wrapping_shr(b as u32))),
    ("|", 3, |a, b| Some(a | b)),
    ("^", 4, |a, b| Some(a ^ b)),
    ("&", 5, |a, b| Some(a & b)),
    ("<", 7, |a, b| Some((a < b).into())),
    (">", 7, |a, b| Some((a > b).into())),
    ("+", 9, |a, b| Some(a.wrapping_add(b))),
    ("-", 9, |a, b| Some(a.wrapping_sub(b))),
    ("*", 10, |a, b| Some(a.wrapping_mul(b))),
    ("/", 10, i64::checked_div),
    ("%", 10, i64::checked_rem),
];

pub fn holds(condition: &str, macros: &mut Macros) -> Result<bool, String> {
    let expanded = macros.expand(&without_defined(condition, macros))?;
    let mut reader = Reader { rest: &expanded, depth: 0 };
    match reader.conditional().filter(|_| reader.rest.trim().is_empty()) {
        Some(value) => value.map(|value| value != 0),
        None if reader.depth > DEEPEST_NESTING => {
            Err(format!("this condition is nested more than {DEEPEST_NESTING} deep"))
        }
        None => Err("this condition is not an integer expression".into()),
    }
}

/// Replaces `defined X` and `defined(X)` by 0 or 1.
fn without_defined(condition: &str, macros: &Macros) -> String {
    let (mut output, mut awaits_name) = (String::new(), false);
    for (kind, piece) in chunks(condition) {
        match kind {
            Chunk::Name if std::mem::take(&mut awaits_name) => {
                output.push(if macros.is_defined(piece) { '1' } else { '0' })
            }
            Chunk::Name if piece == "defined" => awaits_name = true,
            _ => output.push_str(piece),
        }
    }
    output
}

/// A failure to evaluate matters only if the value is used.
type Value = Result<i64, String>;

/// Each method gives `None` on bad syntax.
struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    fn eat(&mut self, symbol: &str) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn nested(&mut self, read: fn(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth += 1;
        // After a failure the depth stays, to tell why.
        let value = if self.depth > DEEPEST_NESTING { None } else { read(self) }?;
        self.depth -= 1;
        Some(value)
    }

    fn conditional(&mut self) -> Option<Value> {
        let test = self.binary(1)?;
        if !self.eat("?") {
            return Some(test);
        }
        let yes = self.nested(Self::conditional).filter(|_| self.eat(":"))?;
        let no = self.nested(Self::conditional)?;
        Some(test.and_then(|test| if test != 0 { yes } else { no }))
    }

    fn binary(&mut self, lowest: u8) -> Option<Value> {
        let mut left = self.unary()?;
        while let Some(&(symbol, precedence, operation)) =
            OPERATORS.iter().find(|(symbol, ..)| self.rest.trim_start().starts_with(symbol))
            && precedence >= lowest
        {
            self.eat(symbol);
            left = match (symbol, left, self.binary(precedence + 1)?) {
                ("&&", Ok(0), _) => Ok(0),
                ("||", Ok(left), _) if left != 0 => Ok(1),
                (_, Ok(left), Ok(right)) => operation(left, right).ok_or("this condition divides by zero".into()),
                (_, left, right) => left.and(right),
            };
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Value> {
        let prefixes: [(&str, Prefix); 4] =
            [("!", |a| (a == 0).into()), ("-", i64::wrapping_neg), ("~", |a| !a), ("+", |a| a)];
        if let Some((_, operation)) = prefixes.into_iter().find(|(symbol, _)| self.eat(symbol)) {
            return Some(self.nested(Self::unary)?.map(operation));
        }
        if self.eat("(") {
            return self.nested(Self::conditional).filter(|_| self.eat(")"));
        }
        let (kind, word) = chunks(self.rest.trim_start()).next()?;
        self.eat(word);
        if kind != Chunk::Name {
            return number(word).map(Ok);
        }
        if self.eat("(") {
            self.rest = self.rest.split_once(')')?.1;
            return Some(Err(format!("this condition calls `{word}`, which is not defined")));
        }
        Some(Ok(0))
    }
}

fn number(word: &str) -> Option<i64> {
    let word = word.trim_end_matches(['u', 'U', 'l', 'L']);
    match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => i64::from_str_radix(word, if word.starts_with('0') { 8 } else { 10 }).ok(),
    }
}
