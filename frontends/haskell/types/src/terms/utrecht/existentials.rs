//! `ExistentialTypes`: packing and opening `exists`. Neither needs code, since it hides no dictionary.
//!
//! Note [How far an opened type reaches]
//! Opening makes a skolem that stands for one evaluation's hidden type. In `g b = let (v, f) = mk b in f v` each call
//! has its own, so the skolem must stay inside `g`: every function, and every `<-` that may run its rest many times,
//! opens a frame. A binding without arguments is evaluated once, so its frame is *shared* and the skolem belongs to the
//! surroundings. That lets `(b, a) = f b` feed the hidden type back. Such a binding is not generalised, as the hidden
//! type might depend on the variables that it would be generalised over.

use crate::elaborated::Expr;
use crate::state::{Checker, Rigidity, Sharing, Typing};
use crate::{Contents, Definition, Shape, Substitution, Type, TypeCon};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace};

impl Checker<'_> {
    pub(in crate::terms) fn is_exists(&mut self, ty: Type) -> bool {
        self.has(Extension::ExistentialTypes) && self.resolve(ty).as_exists().is_some()
    }

    /// Replaces what the top of the type hides by new skolems.
    pub(in crate::terms) fn open_existentials(&mut self, mut ty: Type, span: Span) -> Type {
        while let Some((binders, body)) = self.resolve(ty).as_exists() {
            let level = self.level;
            for frame in self.frames.iter_mut().rev().take_while(|frame| frame.sharing != Sharing::None) {
                frame.sharing = Sharing::OpenedType;
                self.level -= 1;
            }
            let skolems = binders.iter().map(|it| self.fresh_skolem(it.var.name, it.kind, span, Rigidity::Opened));
            ty = Substitution::of(binders, skolems).apply(body);
            self.level = level;
        }
        ty
    }

    /// Replaces what the top of the type hides by types that inference will find.
    pub(in crate::terms) fn choose_witnesses(&mut self, mut ty: Type) -> Type {
        while let Some((binders, body)) = self.resolve(ty).as_exists() {
            ty = Substitution::of(binders, binders.iter().map(|_| self.fresh_open())).apply(body);
        }
        ty
    }

    /// Checks against an `exists`, unless that is better left to the expression's branches or to its own type.
    pub(in crate::terms) fn check_packed(&mut self, expr: &ast::Expr, expected: Type) -> Option<Expr> {
        let (_, body) = self.resolve(expected).as_exists()?;
        match expr.kind {
            ExprKind::If(..) | ExprKind::MultiIf(_) | ExprKind::Case(..) | ExprKind::Let(..) => None,
            ExprKind::Uninstantiated(_) | ExprKind::Hole(_) => None,
            ExprKind::Var(_) | ExprKind::App(..) | ExprKind::Annotated(..) if !body.is_forall() => None,
            _ => {
                let witnessed = self.choose_witnesses(expected);
                Some(self.check_expr(expr, witnessed))
            }
        }
    }

    /// Keeps the types that are opened from here on from leaving. See Note [How far an opened type reaches].
    pub(in crate::terms) fn start_repeated_evaluation(&mut self) {
        if self.has(Extension::ExistentialTypes) {
            self.open_frame();
        }
    }

    /// The type that a new variable has, given that of its value.
    pub(in crate::terms) fn open_for(&mut self, name: &ast::Name, ty: Type) -> Type {
        if !self.is_exists(ty) {
            return ty;
        }
        self.utrecht.packed.insert(name.target, ty);
        self.open_existentials(ty, name.span)
    }

    /// Opens the signature of a binding that has one. Its definition is still checked against the `exists`.
    pub(in crate::terms) fn open_signature(&mut self, binding: &ast::Binding, name: &ast::Name, ty: Type) {
        if matches!(binding.kind, ast::BindingKind::Function { .. }) && self.is_exists(ty) {
            let ty = self.open_for(name, ty);
            self.variables.insert(name.target, Typing { ty, closed: false });
        }
    }

    /// Infers a variable apart from its own uses, so that those see the opened type.
    pub(in crate::terms) fn infer_opening(&mut self, binding: &ast::Binding, name: &ast::Name, own: Type) -> Expr {
        let is_variable =
            matches!(&binding.kind, ast::BindingKind::Function { clauses, .. } if clauses[0].patterns.is_empty());
        if !(self.has(Extension::ExistentialTypes) && is_variable && self.may_take_quantifier(own)) {
            return self.check_function_binding(binding, own, binding.span);
        }
        let ty = self.fresh_open();
        let value = self.check_function_binding(binding, ty, binding.span);
        let opened = self.open_for(name, ty);
        self.unify(opened, own, name.span);
        value
    }

    /// A variable is packed again where its opened type would leave its scope, as in `\p -> Just p`.
    pub(in crate::terms) fn packed_if_leaving(&mut self, head: &ast::Expr, ty: Type, expected: Type) -> Type {
        let ExprKind::Var(name) = &head.kind else { return ty };
        let Some(&packed) = self.utrecht.packed.get(&name.target) else { return ty };
        let Some(meta) = self.resolve(expected).as_meta() else { return ty };
        let ty = self.zonk(ty);
        if self.has_skolem_below(ty, self.metas[meta].level) { packed } else { ty }
    }

    /// Opens each parameter of the expected function type that the found one wants to take apart. The frame of
    /// `check_deeply_skolemised` must be open.
    pub(in crate::terms) fn open_parameters(&mut self, found: Type, expected: Type, span: Span) -> Type {
        let (&Shape::Function(takes, gives), &Shape::Function(given, taken)) =
            (self.resolve(found).shape(), self.resolve(expected).shape())
        else {
            return expected;
        };
        let takes_whole = self.resolve(takes).as_meta().is_some() || self.is_exists(takes);
        let given = if takes_whole { given } else { self.open_existentials(given, span) };
        Type::function(given, self.open_parameters(gives, taken, span))
    }

    /// To other modules, a type that a top-level binding opened is an abstract type that they cannot name.
    pub fn with_opened_types_named(&mut self, zonked: Type) -> Type {
        match *zonked.shape() {
            Shape::Skolem(skolem) if self.skolems[skolem].rigidity == Rigidity::Opened => {
                let text = format!("{}${}", self.skolems[skolem].name, skolem.as_u32());
                let name = Global::new(&self.out.name, &text, Namespace::Type);
                let kind = self.zonk(self.skolems[skolem].kind);
                self.env.define_type(name, TypeCon { kind, definition: Definition::Abstract });
                Type::con(name)
            }
            _ if zonked.has(Contents::SKOLEM) => zonked.map(|child| self.with_opened_types_named(child)),
            _ => zonked,
        }
    }
}
