//! Pattern synonyms.

use super::Renamer;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::*;

impl Renamer<'_> {
    pub(super) fn pattern_synonym(&mut self, synonym: &mut PatternSynonym) {
        if synonym.builder.as_ref().is_some_and(Vec::is_empty) {
            synonym.builder = self.derived_builder(synonym).map(|clause| vec![clause]);
        }
        self.check_distinct(&synonym.parameters, "is a parameter twice");
        self.scoped(|renamer| {
            renamer.patterns(std::slice::from_mut(&mut synonym.pattern));
            for parameter in &mut synonym.parameters {
                match renamer.locals.find(parameter.text, Namespace::Value) {
                    Some(local) => renamer.record_use(parameter, Target::Local(local)),
                    None => {
                        renamer.error(parameter.span, format!("the pattern does not bind the parameter `{parameter}`"))
                    }
                }
            }
        });
        // The builder may use what uses the synonym, so it takes no part in the order of bindings.
        let matcher_uses = self.uses.len();
        if let Some(clauses) = &mut synonym.builder {
            self.clauses(clauses, &format!("`{}`", synonym.name));
        }
        self.uses.truncate(matcher_uses);
    }

    fn derived_builder(&mut self, synonym: &mut PatternSynonym) -> Option<Clause> {
        self.each_binder(&mut synonym.pattern, &mut |_, _| {});
        let patterns = synonym.parameters.iter().copied().map(Pattern::var).collect();
        let body = as_expression(&synonym.pattern).map_err(|span| {
            let error = Diagnostic::error(span, format!("`{}` cannot build a value from this pattern", synonym.name));
            self.diagnostics.push(error.help("define the synonym with `<-`, and its builder after `where`"));
        });
        Some(Clause { patterns, rhs: Rhs::plain(body.ok()?), span: synonym.pattern.span })
    }

    /// `field (P _ x _) = x`, for each field of a record synonym.
    pub(super) fn synonym_selectors(&mut self, binding: &Binding) -> Vec<Binding> {
        let BindingKind::Synonym(synonym) = &binding.kind else { return Vec::new() };
        let selector = |field: &Name| {
            let (value, span) = (self.locals.generate(field.span), field.span);
            let argument = |other: &Name| {
                if other.text == field.text { Pattern::var(value) } else { Pattern::new(PatternKind::Wildcard, span) }
            };
            let patterns = vec![Pattern::con(synonym.name, synonym.fields.iter().map(argument).collect(), span)];
            let clauses = vec![Clause { patterns, rhs: Rhs::plain(Expr::named(value)), span }];
            Binding::new(BindingKind::Function { name: *field, clauses }, span)
        };
        synonym.fields.iter().map(selector).collect()
    }
}

/// The expression that builds what a pattern matches, or the place of a part that has none.
fn as_expression(pattern: &Pattern) -> Result<Expr, Span> {
    use PatternKind as P;
    let all = |patterns: &[Pattern]| patterns.iter().map(as_expression).collect::<Result<Vec<Expr>, Span>>();
    let kind = match &pattern.kind {
        P::Var(name) => ExprKind::Var(*name),
        P::Literal(literal) => ExprKind::Literal(literal.clone()),
        P::Con { name, arguments, .. } if arguments.is_empty() => ExprKind::Con(*name),
        P::Con { name, arguments, .. } => Expr::apply(Expr::named(*name), all(arguments)?, pattern.span).kind,
        P::Record(name, fields) => {
            let field = |field: &Field<Pattern>| Ok(Field { label: field.label, value: as_expression(&field.value)? });
            ExprKind::Construct(*name, fields.iter().map(field).collect::<Result<_, Span>>()?)
        }
        P::Tuple(parts) => ExprKind::Tuple(all(parts)?),
        P::List(parts) => ExprKind::List(all(parts)?),
        P::Bang(inner) | P::Annotated(inner, _) => return as_expression(inner),
        P::Sugar(sugar) => {
            let PatternSugar::Infix(items) = &**sugar else { return Err(pattern.span) };
            let item = |item: &InfixItem<Pattern>| match item {
                InfixItem::Operand(operand) => as_expression(operand).map(InfixItem::Operand),
                InfixItem::Operator(name) => Ok(InfixItem::Operator(*name)),
                InfixItem::Negation(span) => Err(*span),
            };
            ExprKind::Sugar(Box::new(ExprSugar::Infix(items.iter().map(item).collect::<Result<_, Span>>()?)))
        }
        P::Wildcard | P::As(..) | P::Lazy(_) | P::View(..) | P::NPlusK(..) => return Err(pattern.span),
    };
    Ok(Expr::new(kind, pattern.span))
}
