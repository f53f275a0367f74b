//! A function's C, with holes for all names. Names depend on which functions are alike, which the drafts show.

use super::text::variable_name;
use crate::plan::Set;
use hsc_il::{Atom, Global, Name};

/// Stands on each side of a hole's kind and number. C text never holds it, as literals are escaped.
const MARK: char = '\u{1}';
const VARIABLE: char = 'v';

/// What code may refer to outside itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reference {
    Function(Global),
    /// What stands for a function in the header of a closure or thunk.
    CodeId(Global),
    /// A top-level value or thunk, or the box of a literal.
    Object(Atom),
    /// The object by which a frame keeps a set of constants alive.
    Keeper(Set),
}

impl Reference {
    pub fn code(self) -> Option<Global> {
        match self {
            Reference::Function(code) | Reference::CodeId(code) => Some(code),
            Reference::Object(_) | Reference::Keeper(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Draft {
    /// Without its storage class.
    pub head: String,
    pub body: String,
    pub references: Vec<Reference>,
    /// The source name of each variable, by its number.
    pub variables: Vec<Name>,
    /// The declarations of the C functions that it calls.
    pub imports: Vec<String>,
}

pub fn variable_hole(number: usize) -> String {
    format!("{MARK}{VARIABLE}{number}{MARK}")
}

impl Draft {
    pub fn hole(&mut self, reference: Reference) -> String {
        self.references.push(reference);
        format!("{MARK}{}{MARK}", self.references.len() - 1)
    }

    /// The head and the body, with their holes filled.
    pub fn finish(&self, spell: impl FnMut(Reference) -> String) -> [String; 2] {
        let references: Vec<String> = self.references.iter().copied().map(spell).collect();
        let variables: Vec<_> = self.variables.iter().enumerate().map(|(at, name)| variable_name(name, at)).collect();
        let filling = |hole: &str| {
            let (names, number) = hole.strip_prefix(VARIABLE).map_or((&references, hole), |it| (&variables, it));
            names[number.parse::<usize>().expect("a hole has a number")].as_str()
        };
        [&self.head, &self.body].map(|text| {
            text.split(MARK).enumerate().map(|(at, part)| if at % 2 == 0 { part } else { filling(part) }).collect()
        })
    }
}
