//! Pattern synonyms.
//!
//! `pattern P x y <- p` becomes a data type `$No | $Yes x y`, whose second constructor hides the types and holds the
//! dictionaries that `p` reveals, and a matcher `$mP` that returns it. Using `P` is a view pattern on the matcher.
//! In expressions `P` is the builder `$bP`.

use crate::elaborated::{Clause, Expr, Match, Pattern, Site};
use crate::state::{Cause, Checker, Origin, Rigidity};
use crate::{Binder, Constructor, Flavour, Label, Mode, Shape, Substitution, Type, Value, ValueSort};
use crate::{generated_name, wired};
use hsc_diagnostics::{Span, plural};
use hsc_haskell_syntax::ast::{self, BindingKind, Global, Namespace, PatternSynonym, TypeKind};
use indexmap::IndexSet;
use std::sync::Arc;

fn success(synonym: Global) -> Global {
    generated_name("Yes", synonym, Namespace::Value)
}

fn failure(synonym: Global) -> Global {
    generated_name("No", synonym, Namespace::Value)
}

/// Takes `forall binders. context =>` off a source type; either part may be absent.
fn peel(mut ty: &ast::Type) -> (&[ast::TypeBinder], &[ast::Type], &ast::Type) {
    let mut binders = &[][..];
    if let TypeKind::Forall(own, body) = &ty.kind {
        (binders, ty) = (own, body);
    }
    if let TypeKind::Qualified(context, body) = &ty.kind { (binders, context, body) } else { (binders, &[], ty) }
}

impl Checker<'_> {
    /// Defines a synonym by its signature, if it has one.
    pub(super) fn declare_synonym(&mut self, binding: &ast::Binding) {
        let (BindingKind::Synonym(synonym), [signature]) = (&binding.kind, &binding.signatures[..]) else { return };
        let (universals, required, rest) = peel(&signature.scheme.body);
        let (existentials, provided, body) = peel(rest);
        let (binders, contexts, body) = self.solving_kinds(|checker| {
            let binders = [
                checker.bind_implicit(&signature.scheme.implicit),
                checker.bind_explicit(universals),
                checker.bind_explicit(existentials),
            ];
            (
                binders,
                [required, provided].map(|it| checker.check_context(it)),
                checker.check_type(body, wired::TYPES.star),
            )
        });
        self.forbid_wildcards();
        self.settle_kinds(Type::forall(binders.concat(), contexts.concat(), body));
        let [implicit, universals, existentials] = binders.map(|binders| self.zonk_binders(&binders));
        let [required, context] =
            contexts.map(|context| context.into_iter().map(|it| self.zonk(it)).collect::<Vec<_>>());
        let (mut fields, mut result) = self.zonk(body).split_functions();
        let arity = synonym.parameters.len();
        if fields.len() < arity {
            let message = format!("`{}` has {}, but its type has fewer", synonym.name, plural(arity, "argument"));
            self.error(signature.scheme.body.span, message);
            fields.resize(arity, wired::any());
        }
        result = Type::functions(fields.split_off(arity), result);
        let is_universal = |binder: &Binder| required.iter().chain([&result]).any(|ty| ty.mentions(binder.var));
        let (shown, hidden): (Vec<Binder>, Vec<Binder>) = implicit.into_iter().partition(is_universal);
        let plain = Constructor::plain(success(synonym.name.global()), [shown, universals].concat(), &fields, result);
        self.define_synonym(
            synonym,
            required,
            Constructor { existentials: [hidden, existentials].concat(), context, ..plain },
        );
    }

    fn define_synonym(&mut self, synonym: &PatternSynonym, required: Vec<Type>, mut shape: Constructor) {
        let name = synonym.name.global();
        shape.refines = shape.context.iter().any(|&predicate| self.may_imply_equality(predicate));
        let constructors = vec![Constructor::plain(failure(name), Vec::new(), &[], shape.result), shape.clone()];
        self.define_generated_data(generated_name("P", name, Namespace::Type), Flavour::Data, constructors);
        for (field, selector) in shape.fields.iter_mut().zip(&synonym.fields) {
            field.label = Some(Label { text: selector.text, selector: selector.global() });
            self.env.define_value(
                selector.global(),
                Value { ty: None, sort: ValueSort::SynonymSelector { synonym: name } },
            );
        }
        let binders = [&shape.universals[..], &shape.existentials].concat();
        let builder = Type::forall(
            binders,
            [&required[..], &shape.context].concat(),
            Type::functions(shape.field_types(), shape.result),
        );
        let ty = synonym.builder.is_some().then(|| self.close(builder));
        self.env.define_value(name, Value { ty, sort: ValueSort::PatternSynonym { required, shape: Arc::new(shape) } });
    }

    pub(super) fn check_synonym(&mut self, binding: &ast::Binding) {
        let BindingKind::Synonym(synonym) = &binding.kind else { return };
        let name = synonym.name.global();
        let matcher = match self.env.value(name).as_ref().map(|value| &value.sort) {
            Some(ValueSort::PatternSynonym { required, shape }) => {
                self.check_matcher(synonym, required, shape, binding.span)
            }
            _ => self.infer_matcher(synonym, binding.span),
        };
        self.define_global(generated_name("m", name, Namespace::Value), matcher);
    }

    fn check_matcher(&mut self, synonym: &PatternSynonym, required: &[Type], shape: &Constructor, span: Span) -> Expr {
        self.scoped(|checker| {
            checker.open_frame();
            let mut substitution = Substitution::default();
            checker.make_rigid(&shape.universals, &mut substitution, span, Rigidity::Signature);
            let scope = checker.assume(&substitution.apply_all(required));
            let pattern = checker.check_pattern(&synonym.pattern, substitution.apply(shape.result));
            checker.complete_with_metas(&shape.existentials, &mut substitution);
            let fields = substitution.apply_all(&Vec::from_iter(shape.field_types()));
            checker.matcher(synonym, pattern, &substitution.apply_all(&shape.context), &fields).abstracted(scope)
        })
    }

    /// Must be called where the pattern's frames are open.
    fn matcher(&mut self, synonym: &PatternSynonym, pattern: Pattern, provided: &[Type], fields: &[Type]) -> Expr {
        let (name, origin) =
            (synonym.name.global(), Origin::new(synonym.pattern.span, Cause::Syntax("what this pattern provides")));
        let found = self.pass_dictionaries(Expr::Con(success(name)), provided, &Substitution::default(), origin);
        let values = synonym.parameters.iter().zip(fields).map(|(&it, &ty)| self.check_expr(&ast::Expr::named(it), ty));
        let otherwise = Clause::plain(vec![Pattern::Wildcard], Expr::Con(failure(name)));
        Expr::Function(Match::generated(vec![Clause::plain(vec![pattern], found.apply(values)), otherwise]))
    }

    /// Whatever the pattern reveals, the synonym provides.
    fn infer_matcher(&mut self, synonym: &PatternSynonym, span: Span) -> Expr {
        self.scoped(|checker| {
            checker.open_frame();
            let (result, outer) = (checker.fresh(), checker.frames.len());
            let (matcher, hidden, provided, fields) = checker.scoped(|checker| {
                let pattern = checker.check_pattern(&synonym.pattern, result);
                let frames = &checker.frames[outer..];
                let hidden: Vec<Type> = frames.iter().flat_map(|frame| frame.existentials.clone()).collect();
                let provided: Vec<Type> =
                    frames.iter().flat_map(|frame| &frame.givens).map(|it| it.predicate).collect();
                let fields: Vec<Type> = synonym.parameters.iter().map(|name| checker.variable(name).1).collect();
                (checker.matcher(synonym, pattern, &provided, &fields), hidden, provided, fields)
            });
            let mut generalisation = checker.generalise(&[&fields[..], &provided, &[result]].concat(), false, span);
            let mut existentials = Vec::new();
            for skolem in hidden {
                let Shape::Skolem(id) = *skolem.shape() else { continue };
                let var = checker.fresh_type_var(checker.skolems[id].name.as_str());
                existentials.push(Binder { var, kind: wired::any(), mode: Mode::Inferred });
                generalisation.include(skolem, existentials[existentials.len() - 1]);
            }
            let mut used = IndexSet::new();
            let [result, fields, context, required] =
                [&[result][..], &fields, &provided, &generalisation.context].map(|types| {
                    types.iter().map(|&ty| generalisation.abstracted(checker.zonk(ty), &mut used)).collect::<Vec<_>>()
                });
            let universals = used.into_iter().filter(|binder| !existentials.contains(binder)).collect();
            let plain = Constructor::plain(success(synonym.name.global()), universals, &fields, result[0]);
            checker.define_synonym(synonym, required, Constructor { existentials, context, ..plain });
            matcher.abstracted(generalisation.scope)
        })
    }

    /// Comes after all other bindings, which the builder may use.
    pub fn check_builder(&mut self, binding: &ast::Binding) {
        let BindingKind::Synonym(synonym) = &binding.kind else { return };
        let name = synonym.name.global();
        let (Some(clauses), Some(ty)) = (&synonym.builder, self.env.value(name).and_then(|value| value.ty)) else {
            return;
        };
        let (site, span) = (Site::Function(name.name), binding.span);
        let builder = self.check_polymorphic(ty, span, |checker, ty| checker.check_function(clauses, ty, site, span));
        self.define_global(generated_name("b", name, Namespace::Value), builder);
    }
}
