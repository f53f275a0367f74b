//! Patterns and matches, by way of the shared match compiler.

use super::Lowerer;
use crate::syntax::ast::Constant;
use crate::typed::{Constructor, Expr, Match, Pattern, Var};
use crate::types::{Ty, TyCon};
use cranelift_entity::EntityRef;
use hsc_diagnostics::Span;
use hsc_il::{Atom, Con, Effect, Name, Op, Prim, Tail};
use hsc_matching::{Builder, Emit, Matcher, compile, coverage};

type Pat<'p> = hsc_matching::Pat<Binder, View<'p>>;
type Row<'p> = hsc_matching::Clause<Binder, View<'p>>;

pub(super) enum Binder {
    Whole(Var),
    /// The record whose fields a constructor holds, which has to be built again.
    Argument(Var, Con),
}

pub(super) enum View<'p> {
    Contents,
    /// An exception's argument, at the type that its tag says.
    Narrowed,
    HasTag(Var),
    Equals(&'p Constant, Ty, Span),
}

impl<'p> Lowerer<'p> {
    pub(super) fn match_function(&mut self, clauses: &'p Match) -> Op {
        let arity = clauses.clauses[0].patterns.len();
        self.at(clauses.span, |this| this.function(arity, |this, args| this.match_or_raise(args, clauses)))
    }

    pub(super) fn match_or_raise(&mut self, subjects: &[Atom], clauses: &'p Match) -> Tail {
        let rows = self.rows(clauses);
        let coverage = coverage(&self.il.program, subjects.len(), &rows);
        coverage.iter().for_each(|coverage| self.warn_about(clauses, coverage, true));
        let is_exhaustive = coverage.is_some_and(|coverage| coverage.missing.is_empty());
        self.run_rows(subjects, &rows, clauses, |this| {
            if is_exhaustive { Tail::Unreachable } else { this.raise_basis("Match") }
        })
    }

    pub(super) fn handle(&mut self, body: &'p Expr, clauses: &'p Match) -> Tail {
        let guarded = self.function(1, |this, _| this.tail(body));
        let guarded = self.il.bind(guarded);
        let (raised, result, exception) = self.il.attempt(guarded);
        let rows = self.rows(clauses);
        coverage(&self.il.program, 1, &rows).iter().for_each(|coverage| self.warn_about(clauses, coverage, false));
        let handler =
            self.block(|this| this.run_rows(&[exception], &rows, clauses, |_| Tail::Raise(Effect::Perform, exception)));
        Builder::branch(raised, handler, Tail::Return(vec![result]).into())
    }

    fn rows(&mut self, clauses: &'p Match) -> Vec<Row<'p>> {
        clauses
            .clauses
            .iter()
            .map(|clause| Row::unguarded(clause.patterns.iter().map(|it| self.pattern(it)).collect()))
            .collect()
    }

    fn run_rows(
        &mut self,
        subjects: &[Atom],
        rows: &[Row<'p>],
        clauses: &'p Match,
        otherwise: impl FnOnce(&mut Self) -> Tail,
    ) -> Tail {
        let mut right_side = |this: &mut Self, index: usize, _| this.tail(&clauses.clauses[index].body);
        self.or_else(|this, failure| compile(this, subjects, rows, failure, &mut right_side), otherwise)
    }

    /// `val pattern = value`. A match that can fail yields its variables in a tuple.
    pub(super) fn bind_value(&mut self, pattern: &'p Pattern, vars: &[Var], value: &'p Expr) {
        let (subject, rows) = (self.value(value), [Row::unguarded(vec![self.pattern(pattern)])]);
        let can_fail = !rows[0].patterns[0].always_matches(&self.il.program);
        let mut success = |this: &mut Self, _, _| {
            let packed = vars.iter().filter(|_| can_fail).map(|var| this.bound[var]).collect();
            Tail::Return(vec![this.tuple(packed)])
        };
        let packed = self.value_of(|this| {
            this.or_else(
                |this, failure| compile(this, &[subject], &rows, failure, &mut success),
                |this| this.raise_basis("Bind"),
            )
        });
        if can_fail {
            let values = self.components(packed, vars.len());
            vars.iter().zip(values).for_each(|(&var, value)| self.alias(var, value));
        }
    }

    fn pattern(&mut self, pattern: &'p Pattern) -> Pat<'p> {
        match pattern {
            Pattern::Wildcard => Pat::Any,
            Pattern::Bind(var, inner) => Pat::Bind(Binder::Whole(*var), Box::new(self.pattern(inner))),
            Pattern::Constant(constant, ty, span) => self.constant_pattern(constant, *ty, *span),
            Pattern::Record(fields, _) if fields.is_empty() => Pat::Any,
            Pattern::Record(fields, ty) => {
                let fields = self.field_patterns(fields, *ty);
                Pat::Con(self.tuple_constructor(fields.len()), fields)
            }
            Pattern::List(elements) => {
                let [nil, cons] = [0, 1].map(|index| self.data_constructor(TyCon::LIST, index));
                elements
                    .iter()
                    .rfold(Pat::Con(nil, Vec::new()), |rest, it| Pat::Con(cons, vec![self.pattern(it), rest]))
            }
            Pattern::Constructed(Constructor::Ref, inner) => Pat::view(View::Contents, self.pattern(inner)),
            Pattern::Constructed(Constructor::Exception { tag, .. }, inner) => {
                let test = Pat::Literal(Name::from(&format!("exception {}", tag.index())), View::HasTag(*tag));
                let argument = match self.pattern(inner) {
                    Pat::Any => Pat::Any,
                    argument => Pat::view(View::Narrowed, argument),
                };
                Pat::Con(self.tuple_constructor(2), vec![test, argument])
            }
            Pattern::Constructed(Constructor::Data(tycon, index), argument) => {
                let con = self.data_constructor(*tycon, *index);
                self.data_pattern(con, argument)
            }
        }
    }

    fn constant_pattern(&mut self, constant: &'p Constant, ty: Ty, span: Span) -> Pat<'p> {
        let key = match constant {
            Constant::String(bytes) => format!("\"{}\"", bytes.escape_ascii()),
            _ => match self.constant(constant, ty, span) {
                Atom::Int(value) => return Pat::Int(value),
                Atom::Integer(value) => value.to_string(),
                other => format!("{other:?}"),
            },
        };
        Pat::Literal(Name::from(&key), View::Equals(constant, ty, span))
    }

    fn field_patterns(&mut self, written: &'p [(Name, Pattern)], record: Ty) -> Vec<Pat<'p>> {
        let all = self.program.types.fields(record);
        let field = |(label, _): &(Name, Ty)| {
            written.iter().find(|it| it.0 == *label).map_or(Pat::Any, |it| self.pattern(&it.1))
        };
        all.iter().map(field).collect()
    }

    fn data_pattern(&mut self, con: Con, argument: &'p Pattern) -> Pat<'p> {
        match (self.arity(con), argument) {
            (1, _) => Pat::Con(con, vec![self.pattern(argument)]),
            (_, Pattern::Bind(var, inner)) => {
                Pat::Bind(Binder::Argument(*var, con), Box::new(self.data_pattern(con, inner)))
            }
            (_, Pattern::Record(fields, ty)) => Pat::Con(con, self.field_patterns(fields, *ty)),
            (arity, _) => Pat::Con(con, (0..arity).map(|_| Pat::Any).collect()),
        }
    }
}

impl<'p> Matcher<Binder, View<'p>> for Lowerer<'p> {
    fn bind(&mut self, binder: &Binder, subject: Atom) {
        match *binder {
            Binder::Whole(var) => self.alias(var, subject),
            Binder::Argument(var, con) => {
                let fields = (0..self.arity(con)).map(|index| self.il.field(con, index, subject)).collect();
                let record = self.tuple(fields);
                self.alias(var, record);
            }
        }
    }

    fn view(&mut self, view: &View<'p>, subject: Atom) -> Atom {
        match *view {
            View::Contents => self.il.prim(Prim::CellRead, vec![subject]),
            View::Narrowed => self.il.bind(Op::Narrow(subject)),
            View::HasTag(tag) => {
                let pair = self.tuple_constructor(2);
                let numbers = [subject, self.bound[&tag]].map(|tag| self.il.field(pair, 0, tag));
                self.il.prim(Prim::IntEq, numbers.into())
            }
            View::Equals(Constant::String(bytes), ..) if bytes.len() <= LONGEST_SPELLED_OUT => {
                self.value_of(|this| this.is_spelled(subject, bytes))
            }
            View::Equals(constant, ty, span) => {
                let constant = self.constant(constant, ty, span);
                self.value_of(|this| this.compare(ty, false, &[subject, constant]))
            }
        }
    }
}

/// A string pattern of up to this many bytes is tested byte by byte, with no loop and no constant in the heap.
const LONGEST_SPELLED_OUT: usize = 8;

impl Lowerer<'_> {
    fn is_spelled(&mut self, string: Atom, bytes: &[u8]) -> Tail {
        let length = self.il.prim(Prim::BytesLength, vec![string]);
        let has_length = self.il.prim(Prim::IntEq, vec![length, Atom::Int(bytes.len() as i64)]);
        let has_bytes = self.block(|this| {
            let mut differences = Atom::Int(0);
            for (index, &expected) in (0..).zip(bytes) {
                let found = this.il.prim(Prim::BytesIndex8, vec![string, Atom::Int(index)]);
                let difference = this.il.prim(Prim::IntXor, vec![found, Atom::Int(expected.into())]);
                differences = this.il.prim(Prim::IntOr, vec![differences, difference]);
            }
            this.yield_op(Op::Prim(Prim::IntEq, vec![differences, Atom::Int(0)]))
        });
        Builder::branch(has_length, has_bytes, hsc_il::Block::returning(Atom::Int(0)))
    }
}
