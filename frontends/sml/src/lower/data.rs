//! How values are laid out.
//!
//! A record is a tuple, with its fields in the order of their labels. A constructor whose argument is declared to be
//! a record holds that record's fields itself. A string is a byte array. An exception is a pair of its tag and its
//! argument, and a tag is a pair of a number and the address of the exception's name.

use super::Lowerer;
use crate::syntax::ast::Constant;
use crate::typed::Constructor;
use crate::types::{Ty, TyCon};
use cranelift_entity::EntityRef;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_il::{Atom, Con, DataKind, Effect, Name, Op, Prim, Tail, TypeId};
use hsc_matching::Emit;

impl<'p> Lowerer<'p> {
    pub(super) fn tuple_constructor(&mut self, size: usize) -> Con {
        self.il.product(Name::from(&format!("tuple{size}")), DataKind::Plain, vec![TypeId::VALUE; size])
    }

    pub(super) fn tuple(&mut self, components: Vec<Atom>) -> Atom {
        let con = self.tuple_constructor(components.len());
        self.il.construct(con, components)
    }

    pub(super) fn unit(&mut self) -> Atom {
        self.tuple(Vec::new())
    }

    pub(super) fn components(&mut self, tuple: Atom, size: usize) -> Vec<Atom> {
        let con = self.tuple_constructor(size);
        (0..size).map(|index| self.il.field(con, index, tuple)).collect()
    }

    /// The types of the fields that a constructor with this argument has.
    pub(super) fn field_types(&self, argument: Option<Ty>) -> Vec<Ty> {
        match argument {
            Some(record) if self.program.types.fields(record).len() > 1 => self.program.types.children(record),
            _ => argument.into_iter().collect(),
        }
    }

    pub(super) fn data_constructor(&mut self, tycon: TyCon, index: usize) -> Con {
        let info = &self.program.types.tycons[tycon];
        let name = Name::from(&format!("{}.{}", info.name, tycon.index()));
        let data = self.il.find_data(name).unwrap_or_else(|| {
            let layout = |&(name, argument)| (name, vec![TypeId::VALUE; self.field_types(argument).len()]);
            let cons = info.constructors.iter().map(layout).collect();
            self.il.add_data(name, DataKind::Plain, cons)
        });
        self.il.con(data, index)
    }

    pub(super) fn arity(&self, con: Con) -> usize {
        self.il.program.cons[con].fields.len()
    }

    /// The value of a constructor that takes no argument.
    pub(super) fn nullary(&mut self, constructor: Constructor) -> Option<Atom> {
        match constructor {
            Constructor::Data(tycon, index) => {
                let con = self.data_constructor(tycon, index);
                (self.arity(con) == 0).then_some(Atom::Con(con))
            }
            Constructor::Exception { tag, has_argument: false } => Some(self.plain_exception(self.bound[&tag])),
            Constructor::Exception { .. } | Constructor::Ref => None,
        }
    }

    fn plain_exception(&mut self, tag: Atom) -> Atom {
        let unit = self.unit();
        self.tuple(vec![tag, unit])
    }

    pub(super) fn raise_basis(&mut self, name: &str) -> Tail {
        Tail::Raise(Effect::Perform, self.plain_exception(self.basis(name)))
    }

    pub(super) fn construct(&mut self, constructor: Constructor, argument: Atom) -> Atom {
        match constructor {
            Constructor::Data(tycon, index) => {
                let con = self.data_constructor(tycon, index);
                let fields =
                    if self.arity(con) == 1 { vec![argument] } else { self.components(argument, self.arity(con)) };
                self.il.construct(con, fields)
            }
            Constructor::Ref => self.il.prim(Prim::CellNew, vec![argument]),
            Constructor::Exception { tag, .. } => self.tuple(vec![self.bound[&tag], argument]),
        }
    }

    pub(super) fn constant(&mut self, constant: &'p Constant, ty: Ty, span: Span) -> Atom {
        match constant {
            Constant::Int(value) if self.program.types.head(ty) == Some(TyCon::INT_INF) => Atom::integer(value),
            Constant::Int(value) => Atom::Int(value.try_into().unwrap_or_else(|_| {
                let error = Diagnostic::error(span, "this constant does not fit the 64 bits of an `int`");
                self.diagnostics.push(error.help("give it the type `IntInf.int`"));
                0
            })),
            Constant::Word(value) => Atom::Int(value.cast_signed()),
            Constant::Real(value) => Atom::double(*value),
            Constant::Char(code) => Atom::Int((*code).into()),
            Constant::String(bytes) => self.string(bytes),
        }
    }

    /// The IL has no constant byte arrays, so each is a global that is filled at its first use.
    fn string(&mut self, bytes: &'p [u8]) -> Atom {
        let constant = self.strings.get(bytes).copied().unwrap_or_else(|| {
            let (global, length) = (self.il.anonymous_global(), Atom::Int(bytes.len() as i64));
            self.define(global, |this| {
                this.delay(|this| {
                    let array = this.il.prim(Prim::BytesNew, vec![length]);
                    let operands = vec![Atom::text(bytes), array, Atom::Int(0), length];
                    this.il.effect(Op::Prim(Prim::BytesCopyFromAddress, operands));
                    this.yield_op(Op::Prim(Prim::BytesFreeze, vec![array]))
                })
            });
            global.into()
        });
        self.strings.insert(bytes, constant);
        self.il.bind(Op::Force(constant))
    }
}
