//! Types as the user would write them.

use super::{Mode, Shape, Type, TypeLiteral, wired};
use hsc_haskell_syntax::ast::{Global, Namespace, is_operator, prefix_form};
use std::fmt::{Debug, Display, Formatter, Result};

/// How tightly a place binds what is put in it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Place {
    Top,
    LeftOfArrow,
    Operand,
    Argument,
}

/// Deeper parts are left out, since a type that shares its parts may be far larger than its program.
const DEEPEST: usize = 14;

struct Shown {
    ty: Type,
    place: Place,
    depth: usize,
    /// `Type` is written `*`.
    is_starred: bool,
}

impl Type {
    fn shown(self, place: Place) -> Shown {
        Shown { ty: self, place, depth: 0, is_starred: false }
    }

    /// In any parentheses that an argument needs.
    pub fn show_argument(self) -> String {
        self.shown(Place::Argument).to_string()
    }

    /// With `*` for `Type`, as GHCi writes kinds.
    pub fn show_kind(self) -> String {
        Shown { is_starred: true, ..self.shown(Place::Top) }.to_string()
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(&self.shown(Place::Top), f)
    }
}

impl Debug for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(self, f)
    }
}

impl Display for Shown {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (text, loosest) = if self.depth > DEEPEST { ("...".into(), Place::Argument) } else { self.text() };
        if self.place > loosest { write!(f, "({text})") } else { f.write_str(&text) }
    }
}

impl Shown {
    fn part(&self, ty: Type, place: Place) -> Shown {
        Shown { ty, place, depth: self.depth + 1, ..*self }
    }

    fn commas(&self, types: &[Type]) -> String {
        types.iter().map(|&ty| self.part(ty, Place::Top).to_string()).collect::<Vec<_>>().join(", ")
    }

    /// The text, and the tightest place that it fits without parentheses.
    fn text(&self) -> (String, Place) {
        match self.ty.shape() {
            _ if self.is_starred && self.ty == wired::TYPES.star => ("*".into(), Place::Argument),
            Shape::Var(var) if is_operator(&var.name) && !var.name.contains(char::is_alphabetic) => {
                (format!("({})", var.name), Place::Argument)
            }
            Shape::Var(var) => (var.name.to_string(), Place::Argument),
            Shape::Skolem(skolem) => (format!("s{}", skolem.as_u32()), Place::Argument),
            Shape::Meta(meta) => (format!("t{}", meta.as_u32()), Place::Argument),
            Shape::Literal(TypeLiteral::Natural(value)) => (value.to_string(), Place::Argument),
            Shape::Literal(TypeLiteral::Symbol(text)) => (format!("{:?}", text.as_str()), Place::Argument),
            Shape::Literal(TypeLiteral::Char(code)) => {
                (format!("{:?}", char::from_u32(*code).unwrap_or(char::REPLACEMENT_CHARACTER)), Place::Argument)
            }
            &Shape::Function(argument, ty) => {
                let result = Shown { ty, place: Place::Top, ..*self };
                (format!("{} -> {result}", self.part(argument, Place::LeftOfArrow)), Place::Top)
            }
            Shape::Forall(..) => (self.quantified(), Place::Top),
            _ if let Some(layer) = self.ty.as_layer() => {
                self.applied(self.part(layer.functor, Place::Operand).to_string(), &[layer.parameter, layer.recursive])
            }
            _ if let Some((form, parts)) = self.ty.as_functor() => match parts[..] {
                [left, right] => {
                    let (left, right) = (self.part(left, Place::Operand), self.part(right, Place::Operand));
                    (format!("{left} {} {right}", form.spelling()), Place::LeftOfArrow)
                }
                _ => self.applied(form.spelling().into(), &parts),
            },
            _ if let Some((binders, body)) = self.ty.as_exists() => {
                let names: Vec<&str> = binders.iter().map(|binder| binder.var.name.as_str()).collect();
                (format!("exists {}. {}", names.join(" "), self.part(body, Place::Top)), Place::Top)
            }
            _ if let Some(scheme) = self.ty.as_local_instance() => (format!("instance {scheme}"), Place::Top),
            Shape::Family(name, arguments) => self.named(*name, arguments),
            Shape::Con(_) | Shape::App(..) => match self.ty.spine() {
                (head, arguments) if let Some(name) = head.as_con() => self.named(name, &arguments),
                (head, arguments) => self.applied(self.part(head, Place::Operand).to_string(), &arguments),
            },
        }
    }

    fn quantified(&self) -> String {
        let (binders, context, body) = self.ty.split_forall();
        let names: Vec<&str> = binders.iter().map(|binder| binder.var.name.as_str()).collect();
        let quantifier = match binders.last() {
            None => String::new(),
            Some(last) if last.mode == Mode::Required => format!("forall {} -> ", names.join(" ")),
            Some(_) => format!("forall {}. ", names.join(" ")),
        };
        let context = match context {
            [] => String::new(),
            [only] => format!("{} => ", self.part(*only, Place::LeftOfArrow)),
            _ => format!("({}) => ", self.commas(context)),
        };
        format!("{quantifier}{context}{}", self.part(body, Place::Top))
    }

    fn named(&self, name: Global, arguments: &[Type]) -> (String, Place) {
        let tick = if name.namespace == Namespace::Value { "'" } else { "" };
        let (con, types) = (Type::con(name), &*wired::TYPES);
        match *arguments {
            [element] if con == types.list && element == types.char => ("String".into(), Place::Argument),
            [_] if con == types.list => (format!("[{}]", self.commas(arguments)), Place::Argument),
            _ if name.tuple_arity() == Some(arguments.len()) => {
                (format!("{tick}({})", self.commas(arguments)), Place::Argument)
            }
            [classifier, ty] if name.name == "Code" && name.module == hsc_haskell_syntax::ast::CODE_MODULE => {
                let (ty, classifier) = (self.part(ty, Place::Top), self.part(classifier, Place::Argument));
                (format!("<[ {ty} ]>@{classifier}"), Place::Argument)
            }
            [label, ty] if con == types.implicit => {
                (format!("?{} :: {}", label.to_string().trim_matches('"'), self.part(ty, Place::Top)), Place::Top)
            }
            [left, right] if is_operator(&name.name) => {
                let (left, right) = (self.part(left, Place::Operand), self.part(right, Place::Operand));
                (format!("{left} {tick}{} {right}", name.name), Place::LeftOfArrow)
            }
            _ => self.applied(format!("{tick}{}", prefix_form(&name.name)), arguments),
        }
    }

    fn applied(&self, head: String, arguments: &[Type]) -> (String, Place) {
        let text = arguments.iter().fold(head, |text, &ty| format!("{text} {}", self.part(ty, Place::Argument)));
        (text, if arguments.is_empty() { Place::Argument } else { Place::Operand })
    }
}
