//! Polymorphic equality, by passing dictionaries as for Haskell's `Eq`.
//!
//! Where the type is known, `=` is compiled for that type. A binding that is polymorphic in equality types takes a
//! dictionary for each, which the specialiser removes. So values carry no tags, and no types exist at run time.

use super::Lowerer;
use crate::types::{Node, Ty, TyCon};
use hsc_il::{Atom, Case, Con, DataKind, Effect, Name, Op, Pattern, Prim, Tail, TypeId};
use hsc_matching::{Builder, Emit};

/// The outermost part of a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Record(usize),
    Named(TyCon),
}

/// Each shape has two globals, both functions of the dictionaries of its arguments if it has any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Method,
    Dictionary,
}

const FALSE: Atom = Atom::Int(0);
const TRUE: Atom = Atom::Int(1);

impl Lowerer<'_> {
    pub(super) fn compare(&mut self, ty: Ty, is_negated: bool, operands: &[Atom]) -> Tail {
        if !is_negated {
            return self.equal(ty, operands[0], operands[1]);
        }
        let are_equal = self.value_of(|this| this.equal(ty, operands[0], operands[1]));
        self.yield_op(Op::Prim(Prim::IntEq, vec![are_equal, FALSE]))
    }

    /// A function of a dictionary for each of these generic variables.
    pub(super) fn over_dictionaries(&mut self, variables: &[Ty], body: impl FnOnce(&mut Self) -> Tail) -> Op {
        self.dictionary_function(variables.len(), |this, args| {
            this.dictionaries.extend(variables.iter().copied().zip(args.iter().copied()));
            let tail = body(this);
            this.dictionaries.retain(|variable, _| !variables.contains(variable));
            tail
        })
    }

    /// Applies a function to the dictionaries of some types, if there are any.
    pub(super) fn at_types(&mut self, function: Atom, types: &[Ty]) -> Atom {
        let dictionaries = types.iter().map(|&ty| self.dictionary(ty)).collect();
        self.at_dictionaries(function, dictionaries)
    }

    fn at_dictionaries(&mut self, function: Atom, dictionaries: Vec<Atom>) -> Atom {
        if dictionaries.is_empty() {
            return function;
        }
        self.value_of(|this| Tail::Call(this.il.call(function, dictionaries, Effect::Pure)))
    }

    /// A variable that nothing determines has no values to compare, so it may as well be `unit`.
    fn shape(&self, ty: Ty) -> (Shape, Vec<Ty>) {
        match self.program.types.node(ty) {
            Node::Apply(tycon, _) if self.primitive_test(*tycon).is_some() => (Shape::Named(*tycon), Vec::new()),
            Node::Apply(tycon, arguments) => (Shape::Named(*tycon), arguments.clone()),
            _ => (Shape::Record(self.program.types.fields(ty).len()), self.program.types.children(ty)),
        }
    }

    fn primitive_test(&self, tycon: TyCon) -> Option<Prim> {
        let is_enumeration =
            self.program.types.tycons[tycon].constructors.iter().all(|(_, argument)| argument.is_none());
        match tycon {
            TyCon::INT_INF => Some(Prim::IntegerEq),
            TyCon::REF | TyCon::ARRAY => Some(Prim::SameObject),
            TyCon::STRING | TyCon::VECTOR => None,
            _ => is_enumeration.then_some(Prim::IntEq),
        }
    }

    fn given(&self, ty: Ty) -> Option<Atom> {
        self.dictionaries.get(&self.program.types.resolve(ty)).copied()
    }

    fn dictionary(&mut self, ty: Ty) -> Atom {
        self.given(ty).unwrap_or_else(|| {
            let (shape, arguments) = self.shape(ty);
            let instance = self.global_for(shape, Part::Dictionary, arguments.len());
            self.at_types(instance, &arguments)
        })
    }

    fn dictionary_constructor(&mut self) -> Con {
        self.il.product(Name::from("equality"), DataKind::Dictionary, vec![TypeId::VALUE])
    }

    fn equal(&mut self, ty: Ty, left: Atom, right: Atom) -> Tail {
        if let Some(dictionary) = self.given(ty) {
            return self.equal_by(dictionary, left, right);
        }
        match self.shape(ty) {
            (Shape::Record(size), types) => {
                let con = self.tuple_constructor(size);
                self.equal_fields(con, 0, left, right, &|this, index, left, right| {
                    this.equal(types[index], left, right)
                })
            }
            (Shape::Named(tycon), _) if let Some(test) = self.primitive_test(tycon) => {
                self.yield_op(Op::Prim(test, vec![left, right]))
            }
            (shape, arguments) => {
                let method = self.global_for(shape, Part::Method, arguments.len());
                let method = self.at_types(method, &arguments);
                self.perform(method, vec![left, right])
            }
        }
    }

    fn equal_by(&mut self, dictionary: Atom, left: Atom, right: Atom) -> Tail {
        let con = self.dictionary_constructor();
        let method = self.il.field(con, 0, dictionary);
        self.perform(method, vec![left, right])
    }

    /// Compares the fields from `index` on. The last comparison is a tail call, so lists need no stack.
    fn equal_fields(
        &mut self,
        con: Con,
        index: usize,
        left: Atom,
        right: Atom,
        equal: &dyn Fn(&mut Self, usize, Atom, Atom) -> Tail,
    ) -> Tail {
        if index == self.arity(con) {
            return Tail::Return(vec![TRUE]);
        }
        let [one, other] = [left, right].map(|operand| self.il.field(con, index, operand));
        if index + 1 == self.arity(con) {
            return equal(self, index, one, other);
        }
        let are_equal = self.value_of(|this| equal(this, index, one, other));
        let rest = self.block(|this| this.equal_fields(con, index + 1, left, right, equal));
        Builder::branch(are_equal, rest, Tail::Return(vec![FALSE]).into())
    }

    fn global_for(&mut self, shape: Shape, part: Part, arity: usize) -> Atom {
        if let Some(&known) = self.equalities.get(&(shape, part)) {
            return known;
        }
        let name =
            if let Shape::Named(tycon) = shape { self.program.types.tycons[tycon].name.as_str() } else { "record" };
        let global = self.il.private_global(Name::from(&format!("{name}.=")));
        self.equalities.insert((shape, part), global.into());
        let build = |this: &mut Self, dictionaries: &[Atom]| match part {
            Part::Method => {
                this.function(2, |this, operands| this.method(shape, dictionaries, operands[0], operands[1]))
            }
            Part::Dictionary => {
                let method = this.global_for(shape, Part::Method, arity);
                Op::Construct(this.dictionary_constructor(), vec![this.at_dictionaries(method, dictionaries.to_vec())])
            }
        };
        self.define(global, |this| match arity {
            0 => build(this, &[]),
            _ => this.dictionary_function(arity, |this, dictionaries| {
                let op = build(this, dictionaries);
                this.yield_op(op)
            }),
        });
        global.into()
    }

    fn method(&mut self, shape: Shape, dictionaries: &[Atom], left: Atom, right: Atom) -> Tail {
        match shape {
            Shape::Record(size) => {
                let con = self.tuple_constructor(size);
                self.equal_fields(con, 0, left, right, &|this, index, left, right| {
                    this.equal_by(dictionaries[index], left, right)
                })
            }
            Shape::Named(tycon) if let Some(test) = self.primitive_test(tycon) => {
                self.yield_op(Op::Prim(test, vec![left, right]))
            }
            Shape::Named(tycon @ (TyCon::STRING | TyCon::VECTOR)) => {
                let function =
                    self.basis(if tycon == TyCon::STRING { "Runtime.stringEqual" } else { "Runtime.vectorEqual" });
                let function = self.at_dictionaries(function, dictionaries.to_vec());
                self.perform(function, vec![left, right])
            }
            Shape::Named(tycon) => {
                let info = &self.program.types.tycons[tycon];
                self.dictionaries.extend(info.parameters.iter().copied().zip(dictionaries.iter().copied()));
                let arms =
                    (0..info.constructors.len()).map(|index| self.constructor_arm(tycon, index, left, right)).collect();
                Tail::Case(Box::new(Case { subject: left, arms, default: None }))
            }
        }
    }

    fn constructor_arm(&mut self, tycon: TyCon, index: usize, left: Atom, right: Atom) -> (Pattern, hsc_il::Block) {
        let constructors = &self.program.types.tycons[tycon].constructors;
        let (con, types) = (self.data_constructor(tycon, index), self.field_types(constructors[index].1));
        let fields = self.block(|this| {
            this.equal_fields(con, 0, left, right, &|this, index, left, right| this.equal(types[index], left, right))
        });
        let default = (constructors.len() > 1).then(|| Tail::Return(vec![FALSE]).into());
        (
            Pattern::Con(con),
            Tail::Case(Box::new(Case { subject: right, arms: vec![(Pattern::Con(con), fields)], default })).into(),
        )
    }
}
