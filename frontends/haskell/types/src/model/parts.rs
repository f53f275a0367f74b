//! Takes types apart at the top.

use super::{Binder, Meta, Shape, TyVar, Type, TypeLiteral, wired};
use hsc_haskell_syntax::ast::Global;
use smallvec::SmallVec;
use ustr::Ustr;

pub type Arguments = SmallVec<[Type; 4]>;

impl Type {
    pub fn as_con(self) -> Option<Global> {
        if let Shape::Con(name) = *self.shape() { Some(name) } else { None }
    }

    pub fn as_var(self) -> Option<TyVar> {
        if let Shape::Var(var) = *self.shape() { Some(var) } else { None }
    }

    pub fn as_meta(self) -> Option<Meta> {
        if let Shape::Meta(meta) = *self.shape() { Some(meta) } else { None }
    }

    pub fn as_symbol(self) -> Option<Ustr> {
        if let Shape::Literal(TypeLiteral::Symbol(text)) = *self.shape() { Some(text) } else { None }
    }

    pub fn is_forall(self) -> bool {
        matches!(self.shape(), Shape::Forall(..))
    }

    /// The outermost quantifier, which may be empty.
    pub fn split_forall(self) -> (&'static [Binder], &'static [Type], Type) {
        match self.shape() {
            Shape::Forall(binders, context, body) => (binders, context, *body),
            _ => (&[], &[], self),
        }
    }

    /// The arguments of a function type, and its final result.
    pub fn split_functions(self) -> (Vec<Type>, Type) {
        let (mut arguments, mut result) = (Vec::new(), self);
        while let Shape::Function(argument, rest) = *result.shape() {
            arguments.push(argument);
            result = rest;
        }
        (arguments, result)
    }

    /// The inverse of [`Type::app`].
    pub fn split_app(self) -> Option<(Type, Type)> {
        match *self.shape() {
            Shape::App(function, argument) => Some((function, argument)),
            Shape::Function(argument, result) => Some((wired::TYPES.arrow.app(argument), result)),
            _ => None,
        }
    }

    /// The head of an application, and its arguments. A function type is an application of `(->)`.
    pub fn spine(self) -> (Type, Arguments) {
        let (mut head, mut arguments) = (self, Arguments::new());
        while let Shape::App(function, argument) = *head.shape() {
            arguments.push(argument);
            head = function;
        }
        if let Shape::Function(argument, result) = *head.shape() {
            arguments.extend([result, argument]);
            head = wired::TYPES.arrow;
        }
        arguments.reverse();
        (head, arguments)
    }

    pub fn head(self) -> Type {
        match *self.shape() {
            Shape::App(function, _) => function.head(),
            Shape::Function(..) => wired::TYPES.arrow,
            _ => self,
        }
    }

    /// The constructor at the head of an application, and its arguments.
    pub fn as_applied_con(self) -> Option<(Global, Arguments)> {
        let (head, arguments) = self.spine();
        Some((head.as_con()?, arguments))
    }

    /// The two arguments, if this is `head` applied to two.
    pub fn operands_of(self, head: Type) -> Option<(Type, Type)> {
        let Shape::App(function, right) = *self.shape() else { return None };
        let Shape::App(found, left) = *function.shape() else { return None };
        (found == head).then_some((left, right))
    }

    /// The components, if this is a tuple or the unit.
    pub fn as_tuple(self) -> Option<Arguments> {
        let (name, arguments) = self.as_applied_con()?;
        (name.tuple_arity() == Some(arguments.len())).then_some(arguments)
    }

    /// The hidden variables and the body, if this is an `exists`.
    pub fn as_exists(self) -> Option<(&'static [Binder], Type)> {
        let (binders, _, body) = self.operand_of(wired::TYPES.exists)?.split_forall();
        Some((binders, body))
    }

    /// The inverse of [`wired::local_instance`].
    pub fn as_local_instance(self) -> Option<Type> {
        self.operand_of(wired::TYPES.local_instance)
    }

    fn operand_of(self, head: Type) -> Option<Type> {
        match *self.shape() {
            Shape::App(function, operand) if function == head => Some(operand),
            _ => None,
        }
    }
}
