//! Resolves names and infers types, by Algorithm J with the value restriction.

mod datatype;
mod declaration;
mod expression;
mod pattern;
mod report;
mod scope;

use crate::syntax::ast::{self, Constant};
use crate::typed::{Constructor, Program, Var, VarInfo};
use crate::types::{Bound, Node, Ty, TyCon, Types};
use cranelift_entity::PrimaryMap;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_il::Name;
use rustc_hash::FxHashMap;
use scope::{Meaning, Scope, TypeMeaning, Value};

const NUMBERS: &[TyCon] = &[TyCon::INT, TyCon::INT_INF, TyCon::WORD, TyCon::REAL];
const WHOLE_NUMBERS: &[TyCon] = &[TyCon::INT, TyCon::INT_INF, TyCon::WORD];
const SIGNED_NUMBERS: &[TyCon] = &[TyCon::INT, TyCon::INT_INF, TyCon::REAL];
const ORDERED: &[TyCon] = &[TyCon::INT, TyCon::INT_INF, TyCon::WORD, TyCon::REAL, TyCon::CHAR, TyCon::STRING];

#[derive(Clone, Copy)]
enum Operator {
    Unary,
    Binary,
    Comparison,
}

const OVERLOADS: [(&[&str], Operator, &[TyCon]); 5] = [
    (&["+", "-", "*"], Operator::Binary, NUMBERS),
    (&["div", "mod"], Operator::Binary, WHOLE_NUMBERS),
    (&["~"], Operator::Unary, NUMBERS),
    (&["abs"], Operator::Unary, SIGNED_NUMBERS),
    (&["<", "<=", ">", ">="], Operator::Comparison, ORDERED),
];

/// Each group of declarations is one that a semicolon ends, where overloading is resolved.
pub fn elaborate(groups: &[Vec<ast::Declaration>]) -> (Program, Vec<Diagnostic>) {
    let program = Program {
        declarations: Vec::new(),
        types: Types::new(),
        vars: PrimaryMap::new(),
        uses: Vec::new(),
        first_meanings: FxHashMap::default(),
    };
    let mut elaborator =
        Elaborator { program, scope: Scope::default(), level: 0, undecided: Vec::new(), diagnostics: Vec::new() };
    elaborator.declare_primitives();
    for group in groups {
        let declarations = elaborator.declarations(group);
        elaborator.program.declarations.extend(declarations);
        elaborator.decide();
    }
    elaborator.program.first_meanings = elaborator.scope.first_variables();
    (elaborator.program, elaborator.diagnostics)
}

struct Elaborator {
    program: Program,
    scope: Scope,
    /// How many value declarations enclose the current phrase.
    level: u32,
    /// Overloaded types and flexible records, which are never generalised and which the context must settle.
    undecided: Vec<(Ty, Span)>,
    diagnostics: Vec<Diagnostic>,
}

impl Elaborator {
    fn declare_primitives(&mut self) {
        for tycon in self.program.types.tycons.keys() {
            let info = &self.program.types.tycons[tycon];
            let (name, parameters) = (info.name, info.parameters.clone());
            let body = self.applied(tycon, parameters.clone());
            self.scope.add(name, Meaning::Type(TypeMeaning { parameters, body, constructors: Vec::new() }));
        }
        let contents = self.program.types.tycons[TyCon::REF].parameters[0];
        let cell = self.applied(TyCon::REF, vec![contents]);
        let ty = self.function(contents, cell);
        let mut add = |name: &str, value| self.scope.add(Name::from(name), Meaning::Value(value));
        add("ref", Value::Constructor(Constructor::Ref, ty));
        add("=", Value::Equals { is_negated: false });
        add("<>", Value::Equals { is_negated: true });
        for (names, operator, types) in OVERLOADS {
            names.iter().for_each(|name| add(name, Value::Overloaded(operator, types)));
        }
    }

    fn decide(&mut self) {
        for (ty, span) in std::mem::take(&mut self.undecided) {
            let (default, is_ambiguous) = match self.program.types.as_variable(ty).map(|it| it.bound.clone()) {
                Some(Bound::Overloaded(choices)) => (self.named(choices[0]), false),
                Some(Bound::Fields(fields)) => (self.program.types.record(fields), true),
                _ => continue,
            };
            if is_ambiguous {
                let error = Diagnostic::error(span, "nothing says what other fields this record has");
                self.diagnostics.push(error.help("add a type annotation"));
            }
            self.expect(span, ty, default);
        }
    }

    fn fresh(&mut self) -> Ty {
        self.program.types.variable(self.level, false, Bound::Any)
    }

    fn bounded(&mut self, bound: Bound, span: Span) -> Ty {
        let ty = self.program.types.variable(self.level, false, bound);
        self.undecided.push((ty, span));
        ty
    }

    fn applied(&mut self, tycon: TyCon, arguments: Vec<Ty>) -> Ty {
        self.program.types.add(Node::Apply(tycon, arguments))
    }

    fn named(&mut self, tycon: TyCon) -> Ty {
        self.applied(tycon, Vec::new())
    }

    fn function(&mut self, from: Ty, to: Ty) -> Ty {
        self.program.types.add(Node::Function(from, to))
    }

    fn instance(&mut self, ty: Ty) -> Ty {
        self.program.types.instantiate(ty, self.level, &mut FxHashMap::default())
    }

    fn new_var(&mut self, name: Name, ty: Ty) -> Var {
        self.program.vars.push(VarInfo { name, ty, equalities: Vec::new() })
    }

    fn constant_type(&mut self, constant: &Constant, span: Span) -> Ty {
        match constant {
            Constant::Int(_) => self.bounded(Bound::Overloaded(vec![TyCon::INT, TyCon::INT_INF]), span),
            Constant::Word(_) => self.named(TyCon::WORD),
            Constant::Real(_) => self.named(TyCon::REAL),
            Constant::Char(_) => self.named(TyCon::CHAR),
            Constant::String(_) => self.named(TyCon::STRING),
        }
    }

    fn error(&mut self, span: Span, message: String) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }
}
