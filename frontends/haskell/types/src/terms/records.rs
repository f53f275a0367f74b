//! Record construction, update and `r.field`.

use super::placeholder;
use crate::elaborated::{Clause, Expr, Match, Pattern, Site, Var};
use crate::state::{Cause, Checker, Origin};
use crate::{Constructor, DataType, Type, ValueSort};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{self, Global};
use std::sync::Arc;
use ustr::Ustr;

type Fields = [ast::Field<ast::Expr>];

fn position(constructor: &Constructor, label: &ast::Name) -> Option<usize> {
    constructor.fields.iter().position(|field| field.label.is_some_and(|it| it.text == label.text))
}

impl Checker<'_> {
    /// The fields of a constructor or pattern synonym.
    pub fn shape_of(&self, name: Global) -> Option<Constructor> {
        match &self.env.value(name)?.sort {
            ValueSort::PatternSynonym { shape, .. } => Some(Constructor::clone(shape)),
            _ => self.env.constructor(name).map(|constructor| Constructor::clone(&constructor)),
        }
    }

    pub(super) fn check_construction(&mut self, name: &ast::Name, fields: &Fields, expected: Type, span: Span) -> Expr {
        let (constructor, ty) = self.variable(name);
        let Some(shape) = self.shape_of(name.global()) else { return placeholder() };
        let origin = Origin::new(name.span, Cause::Use(name.text));
        let (constructor, mut ty) = self.instantiate(constructor, ty, origin);
        let mut types = Vec::new();
        for _ in &shape.fields {
            let (field, rest) = self.split_function(ty, &origin);
            types.push(field);
            ty = rest;
        }
        self.unify(ty, expected, span);
        let mut values: Vec<Option<Expr>> = shape.fields.iter().map(|_| None).collect();
        for (field, at) in fields.iter().filter_map(|field| Some((field, position(&shape, &field.label)?))) {
            values[at] = Some(self.check_expr(&field.value, types[at]));
        }
        let values = values
            .into_iter()
            .zip(&shape.fields)
            .map(|(value, field)| value.unwrap_or_else(|| self.missing_field(name, field, span)));
        constructor.apply(values)
    }

    fn missing_field(&mut self, constructor: &ast::Name, field: &crate::Field, span: Span) -> Expr {
        let label = field.label.map(|label| label.text);
        let described = label.map_or("a field".into(), |label| format!("the field `{label}`"));
        self.report(match field.strict {
            true => Diagnostic::error(span, format!("{described} of `{constructor}` is strict, so it must be given")),
            false => {
                Diagnostic::warning("missing-fields", span, format!("{described} of `{constructor}` is not given"))
            }
        });
        Expr::MissingField { label, span }
    }

    pub(super) fn check_get_field(&mut self, record: &ast::Expr, label: Ustr, expected: Type, span: Span) -> Expr {
        let ty = self.fresh();
        let record = self.check_rho(record, ty);
        self.known_method("HasField", "getField", &[Type::symbol(label), ty, expected], span, "this field access")
            .apply([record])
    }

    /// The new values are bound first, and then each constructor that has all the fields is rebuilt with them.
    pub(super) fn check_update(&mut self, record: &ast::Expr, fields: &Fields, expected: Type, span: Span) -> Expr {
        let selector = fields.first().and_then(|field| self.env.value(field.label.as_global()?));
        if let Some(&ValueSort::SynonymSelector { synonym }) = selector.as_ref().map(|value| &value.sort) {
            return self.update_through_synonym(synonym, record, fields, expected, span);
        }
        let old = self.fresh();
        let record = self.check_rho(record, old);
        let data = match selector.as_ref().map(|value| &value.sort) {
            Some(&ValueSort::Selector { data }) => self.env.data_type(data),
            Some(_) => None,
            None => [old, expected].into_iter().find_map(|ty| {
                let ty = self.normalise(ty);
                self.data_type_of(ty)
            }),
        };
        let Some(constructors) = self.updated_constructors(data.as_ref(), fields, span) else { return placeholder() };
        let updated: Vec<Var> = fields.iter().map(|field| Var::Local(self.fresh_local(&field.label.text))).collect();
        let mut types = Vec::new();
        let mut clauses = Vec::new();
        for constructor in constructors {
            let positions: Vec<usize> = fields.iter().filter_map(|field| position(constructor, &field.label)).collect();
            let found = self.updated_field_types(constructor, &positions, (old, expected), span);
            if types.is_empty() {
                types = found;
            }
            clauses.push(self.rebuild(constructor, &positions, &updated, span));
        }
        let rebuilt = Expr::Case(vec![record], Match { clauses, site: Site::RecordUpdate, span });
        let values: Vec<Expr> = fields.iter().zip(types).map(|(field, ty)| self.check_expr(&field.value, ty)).collect();
        updated.into_iter().zip(values).rfold(rebuilt, |body, (var, value)| Expr::bind(var, value, body))
    }

    fn updated_constructors<'d>(
        &mut self,
        data: Option<&'d Arc<DataType>>,
        fields: &Fields,
        span: Span,
    ) -> Option<Vec<&'d Constructor>> {
        let labels: Vec<String> = fields.iter().map(|field| format!("`{}`", field.label.text)).collect();
        let Some(data) = data else {
            let diagnostic =
                Diagnostic::error(span, format!("cannot tell which record type has {}", labels.join(", ")));
            self.report(diagnostic.help("if several have these fields, annotate the record with its type"));
            return None;
        };
        let has_all =
            |constructor: &&Constructor| fields.iter().all(|field| position(constructor, &field.label).is_some());
        let constructors: Vec<&Constructor> = data.constructors.iter().filter(has_all).collect();
        if constructors.is_empty() {
            self.error(span, format!("no constructor has all of the fields {}", labels.join(", ")));
        } else if let Some(lacking) = data.constructors.iter().find(|it| !has_all(it) && !it.refines) {
            let warning = Diagnostic::warning("incomplete-record-updates", span, "this update is incomplete");
            self.report(warning.label(format!("it fails for `{}`", lacking.name.name)));
        }
        (!constructors.is_empty()).then_some(constructors)
    }

    /// A type parameter may change only if nothing but the updated fields mentions it.
    fn updated_field_types(
        &mut self,
        constructor: &Constructor,
        updated: &[usize],
        (old, new): (Type, Type),
        span: Span,
    ) -> Vec<Type> {
        let kept = constructor.field_types().enumerate().filter(|(at, _)| !updated.contains(at)).map(|(_, ty)| ty);
        let equalities = constructor.equalities.iter().flat_map(|it| [it.0, it.1]);
        let fixed: Vec<Type> = kept.chain(constructor.context.iter().copied()).chain(equalities).collect();
        let before = self.fresh_for(&constructor.universals);
        self.unify(old, before.apply(constructor.result), span);
        let mut after = before.clone();
        for binder in constructor.universals.iter().filter(|binder| !fixed.iter().any(|ty| ty.mentions(binder.var))) {
            after.insert(binder.var, self.fresh());
        }
        self.unify(after.apply(constructor.result), new, span);
        for binder in &constructor.existentials {
            after.insert(binder.var, self.fresh());
            let is_determined = constructor.equalities.iter().any(|it| it.1.mentions(binder.var));
            if !is_determined && updated.iter().any(|&at| constructor.fields[at].ty.mentions(binder.var)) {
                self.error(
                    span,
                    format!("this updates a field whose type has the hidden variable `{}`", binder.var.name),
                );
            }
        }
        let changed = |ty: Type| {
            updated.iter().any(|&at| ty.free_vars().iter().any(|&var| constructor.fields[at].ty.mentions(var)))
        };
        for &(left, right) in constructor.equalities.iter().filter(|it| changed(it.1)) {
            self.unify(after.apply(left), after.apply(right), span);
        }
        updated.iter().map(|&at| after.apply(constructor.fields[at].ty)).collect()
    }

    fn rebuild(&mut self, constructor: &Constructor, positions: &[usize], updated: &[Var], span: Span) -> Clause {
        let (mut arguments, mut values) = (Vec::new(), Vec::new());
        for at in 0..constructor.fields.len() {
            let new = positions.iter().position(|&position| position == at).map(|index| updated[index]);
            let var = new.unwrap_or_else(|| Var::Local(self.fresh_local("field")));
            arguments.push(if new.is_some() { Pattern::Wildcard } else { Pattern::var(var) });
            values.push(Expr::Var(var));
        }
        let scope = self.new_scope(&constructor.context);
        let rebuilt = Expr::Con(constructor.name).instantiate(self.dictionaries_of(scope)).apply(values);
        Clause { span, ..Clause::plain(vec![Pattern::Con { name: constructor.name, scope, arguments }], rebuilt) }
    }

    /// Checks `case record of P x y -> P x new` in its place.
    fn update_through_synonym(
        &mut self,
        synonym: Global,
        record: &ast::Expr,
        fields: &Fields,
        expected: Type,
        span: Span,
    ) -> Expr {
        let Some(shape) = self.shape_of(synonym) else { return placeholder() };
        let locals: Vec<_> = shape.fields.iter().map(|_| self.fresh_local("field")).collect();
        let names: Vec<ast::Name> =
            locals.iter().map(|local| ast::Name::of_local(local.name, local.id, span)).collect();
        let mut values: Vec<ast::Expr> = names.iter().copied().map(ast::Expr::named).collect();
        for field in fields {
            match position(&shape, &field.label) {
                Some(at) => values[at] = field.value.clone(),
                None => self.error(field.label.span, format!("`{}` has no field `{}`", synonym.name, field.label)),
            }
        }
        let synonym = ast::Name::of_global(synonym, span);
        let pattern = ast::Pattern::con(synonym, names.into_iter().map(ast::Pattern::var).collect(), span);
        let rhs = ast::Rhs::plain(ast::Expr::apply(ast::Expr::named(synonym), values, span));
        let case =
            ast::ExprKind::Case(Box::new(record.clone()), vec![ast::Clause { patterns: vec![pattern], rhs, span }]);
        self.check_rho(&ast::Expr::new(case, span), expected)
    }
}
