//! `Show` and `Read`, which share one description of how a constructor is written.

use super::writer::{Writer, var};
use super::{Subject, Variant};
use hsc_haskell_syntax::ast::{Binding, ConstructorSyntax, Expr, Name, Pattern, is_operator, prefix_form};

const APPLICATION: usize = 10;
/// The thunk for what follows a field holds all later ones, so past this many the code would grow as their square.
const MOST_NESTED_FIELDS: usize = 12;

/// How a constructor is written: a text before each field, and one after the last.
struct Notation {
    texts: Vec<String>,
    /// `None` if it never needs parentheses.
    precedence: Option<usize>,
    is_record: bool,
}

impl Notation {
    fn of(variant: &Variant) -> Notation {
        let name = variant.name.name.as_str();
        let arity = variant.fields.len();
        let (texts, precedence) = match variant.syntax {
            _ if arity == 0 => (vec![prefix_form(name)], None),
            ConstructorSyntax::Infix => {
                let operator = if is_operator(name) { format!(" {name} ") } else { format!(" `{name}` ") };
                (vec![String::new(), operator, String::new()], Some(variant.precedence.into()))
            }
            ConstructorSyntax::Prefix => {
                let spaces = (1..arity).map(|_| " ".to_owned());
                (
                    [prefix_form(name) + " "].into_iter().chain(spaces).chain([String::new()]).collect(),
                    Some(APPLICATION),
                )
            }
            ConstructorSyntax::Record => {
                let openings = [prefix_form(name) + " {"].into_iter().chain(std::iter::repeat(", ".to_owned()));
                let labels =
                    openings.zip(&variant.labels).map(|(opening, label)| opening + &prefix_form(label) + " = ");
                (labels.chain(["}".to_owned()]).collect(), Some(APPLICATION))
            }
        };
        Notation { texts, precedence, is_record: variant.syntax == ConstructorSyntax::Record }
    }
}

pub fn show(w: &Writer, subject: &Subject) -> Vec<Binding> {
    let arms = |context: Expr| subject.constructors.iter().map(move |it| show_variant(w, context.clone(), it));
    vec![w.function("showsPrec", |[context, x]| w.case(x, arms(context)))]
}

fn show_variant(w: &Writer, context: Expr, variant: &Variant) -> (Pattern, Expr) {
    let notation = Notation::of(variant);
    let (pattern, fields) = w.unpack(variant, "field");
    let Some(precedence) = notation.precedence else {
        return (pattern, w.call("showString", [w.string(&notation.texts[0])]));
    };
    let inner = if notation.is_record { 0 } else { precedence + 1 };
    let put = |text: &str, rest| match text {
        "" => rest,
        " " => w.call("showSpace", [rest]),
        _ => w.call("showString", [w.string(text), rest]),
    };
    let rest = w.fresh("rest");
    let end = put(&notation.texts[fields.len()], var(rest));
    let parts = notation.texts.iter().zip(&fields);
    let part =
        |rest, (text, field): (&String, &Name)| put(text, w.call("showsPrec", [w.int(inner), var(*field), rest]));
    let body = if fields.len() <= MOST_NESTED_FIELDS {
        parts.rfold(end, part)
    } else {
        w.call("showInTurn", [w.list(parts.map(|it| w.abstraction(|rest| part(rest, it))).collect()), end])
    };
    (pattern, w.call("showParen", [w.call("intLt", [w.int(precedence), context]), w.lambda(&[rest], body)]))
}

pub fn read(w: &Writer, subject: &Subject) -> Vec<Binding> {
    let variants = subject.constructors.iter().map(|variant| read_variant(w, variant));
    vec![
        w.function("readPrec", |[]| w.call("parens", [w.chain("orVariant", variants, "noVariant")])),
        w.function("readListPrec", |[]| w.library("readListPrecDefault")),
    ]
}

fn read_variant(w: &Writer, variant: &Variant) -> Expr {
    let notation = Notation::of(variant);
    let read_field = if notation.is_record { "thenField" } else { "thenArgument" };
    let mut parser = w.call("pure", [w.construct(variant, [])]);
    for (index, text) in notation.texts.iter().enumerate() {
        if index > 0 {
            parser = w.call(read_field, [parser]);
        }
        if !text.trim().is_empty() {
            parser = w.call("thenLexemes", [parser, w.string(text)]);
        }
    }
    match notation.precedence {
        // A record is read without parentheses even as an argument.
        Some(precedence) => w.call("prec", [w.int(precedence + usize::from(notation.is_record)), parser]),
        None => parser,
    }
}
