//! Shows a value as it lies in the VM's heap, with `_` for each part that has not been evaluated.
//!
//! The heap does not tell a character or an enumeration from a number, and has no newtypes, so the type leads the way.

use hsc_haskell_syntax::ast::{is_operator, prefix_form};
use hsc_haskell_types::{Constructor, DataType, Environment, Flavour, Substitution, Type, wired};
use hsc_vm::{Value, View};

/// After this many values the rest is `...`, as a value that shares its parts may be far larger than its heap.
const MOST_VALUES: usize = 10_000;

/// Those of Haskell and of Standard ML, for lists whose type is not known.
const LIST_CONSTRUCTORS: [&str; 3] = [":", "::", "nil"];

/// How tightly a text holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tightness {
    Infix,
    Prefix,
    Atom,
}

struct Text(String, Tightness);

impl Text {
    fn atom(text: impl Into<String>) -> Text {
        Text(text.into(), Tightness::Atom)
    }

    fn number(text: String) -> Text {
        let tightness = if text.starts_with('-') { Tightness::Infix } else { Tightness::Atom };
        Text(text, tightness)
    }

    fn at(&self, place: Tightness) -> String {
        if self.1 < place { format!("({})", self.0) } else { self.0.clone() }
    }
}

fn joined(parts: &[Text], place: Tightness, separator: &str) -> String {
    parts.iter().map(|part| part.at(place)).collect::<Vec<_>>().join(separator)
}

pub fn show(value: Value, ty: Type, environment: &Environment) -> String {
    brief(value, ty, environment, MOST_VALUES)
}

pub type Print = fn(Value, Type, &Environment, usize) -> String;

/// With no more than so many values in it.
pub fn brief(value: Value, ty: Type, environment: &Environment, budget: usize) -> String {
    Printer { environment, enclosing: Vec::new(), budget }.value(value, ty).0
}

/// The same, in any parentheses that an argument needs.
pub fn argument(value: Value, ty: Type, environment: &Environment, budget: usize) -> String {
    Printer { environment, enclosing: Vec::new(), budget }.value(value, ty).at(Tightness::Atom)
}

struct Printer<'a> {
    environment: &'a Environment<'a>,
    /// The addresses of the constructors that are being shown. To meet one again is to go round a cycle.
    enclosing: Vec<u64>,
    /// How many more values may be shown.
    budget: usize,
}

impl Printer<'_> {
    fn is_cut_off(&mut self, value: Value) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget == 0 || self.enclosing.contains(&value.address())
    }

    fn value(&mut self, value: Value, ty: Type) -> Text {
        let (view, ty) = (value.view(), ty.split_forall().2);
        let data = ty.head().as_con().and_then(|name| self.environment.data_type(name));
        match (view, data.as_deref()) {
            (View::Thunk, _) => Text::atom("_"),
            _ if self.is_cut_off(value) => Text::atom("..."),
            _ if ty.head() == wired::TYPES.list => self.list(value, ty.spine().1[0]),
            (_, Some(data)) if data.flavour == Flavour::Newtype => {
                let text = self.fields(&data.constructors[0], ty, &[value]).remove(0);
                let is_number = ["Int", "Word", "Natural"]
                    .iter()
                    .any(|it| data.name.name.trim_end_matches(char::is_numeric) == *it);
                if is_number { text } else { applied(&data.constructors[0].name.name, &[text]) }
            }
            (View::Int(code), _) if ty == wired::TYPES.char => Text::atom(format!("'{}'", escaped(code, '\''))),
            (View::Int(bits), _) if ty == wired::TYPES.word => Text::atom((bits as u64).to_string()),
            (View::Int(tag), Some(data)) if let Some(it) = data.constructors.get(tag as usize) => {
                applied(&it.name.name, &[])
            }
            (View::Int(number), _) => Text::number(number.to_string()),
            (View::Integer(huge), _) if huge.bit_length() / 64 > self.budget as u64 => {
                Text::atom(format!("<{} bits>", huge.bit_length()))
            }
            (View::Integer(number), _) => Text::number(number.to_string()),
            (View::Double(number), _) => Text::number(format!("{number:?}")),
            (View::Float(number), _) => Text::number(format!("{number:?}")),
            (View::Constructor { name, .. }, None) if LIST_CONSTRUCTORS.contains(&name.as_str()) => {
                self.list(value, wired::any())
            }
            (View::Constructor { name, fields, .. }, data) => {
                self.enclosing.push(value.address());
                let text = self.constructor(&name, data, ty, &fields);
                self.enclosing.pop();
                text
            }
            (View::Function, _) => Text::atom("<function>"),
            (View::Bytes, None) => Text::atom(format!("{:?}", value.name())),
            _ => Text::atom(format!("<{}>", ty.head())),
        }
    }

    /// An existential's type is not known.
    fn constructor(&mut self, name: &str, data: Option<&DataType>, ty: Type, values: &[Value]) -> Text {
        let parts = match data.and_then(|data| data.constructors.iter().find(|it| it.name.name == name)) {
            Some(constructor) => self.fields(constructor, ty, values),
            None => values.iter().map(|&value| self.value(value, wired::any())).collect(),
        };
        applied(name, &parts)
    }

    /// Any dictionaries come before the fields.
    fn fields(&mut self, constructor: &Constructor, ty: Type, values: &[Value]) -> Vec<Text> {
        let arguments = Substitution::of(&constructor.universals, ty.spine().1);
        let fields = values.iter().skip(constructor.context.len()).zip(constructor.field_types());
        fields.map(|(&value, field)| self.value(value, arguments.apply(field))).collect()
    }

    fn list(&mut self, mut cell: Value, element: Type) -> Text {
        let (depth, mut heads) = (self.enclosing.len(), Vec::new());
        let rest = loop {
            if matches!(cell.view(), View::Thunk) {
                break Some("_");
            }
            let Some((head, tail)) = cell.field(0).zip(cell.field(1)) else { break None };
            if self.is_cut_off(cell) {
                break Some("...");
            }
            self.enclosing.push(cell.address());
            heads.push(head);
            cell = tail;
        };
        let mut parts: Vec<Text> = heads.iter().map(|&head| self.value(head, element)).collect();
        self.enclosing.truncate(depth);
        let character = |head: &Value| if let View::Int(code) = head.view() { Some(escaped(code, '"')) } else { None };
        match rest {
            Some(rest) => {
                parts.push(Text::atom(rest));
                Text(joined(&parts, Tightness::Prefix, " : "), Tightness::Infix)
            }
            None if element == wired::TYPES.char
                && let Some(text) = heads.iter().map(character).collect::<Option<String>>() =>
            {
                Text::atom(format!("\"{text}\""))
            }
            None => Text::atom(format!("[{}]", joined(&parts, Tightness::Infix, ","))),
        }
    }
}

fn applied(name: &str, parts: &[Text]) -> Text {
    match parts {
        [] => Text::atom(name),
        _ if name.starts_with('(') || name.starts_with("tuple") => {
            Text::atom(format!("({})", joined(parts, Tightness::Infix, ",")))
        }
        [_, _] if is_operator(name) => Text(joined(parts, Tightness::Prefix, &format!(" {name} ")), Tightness::Infix),
        _ => Text(format!("{} {}", prefix_form(name), joined(parts, Tightness::Atom, " ")), Tightness::Prefix),
    }
}

fn escaped(code: i64, quote: char) -> String {
    match char::from_u32(code as u32) {
        Some('\n') => "\\n".into(),
        Some('\t') => "\\t".into(),
        Some(c) if c == quote || c == '\\' => format!("\\{c}"),
        Some(c) if !c.is_control() => c.into(),
        _ => format!("\\{code}"),
    }
}
