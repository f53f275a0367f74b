//! `ImpredicativeArguments`: expressions whose quantifiers are passed on, to instantiate a type variable.

use crate::elaborated::Expr;
use crate::state::{Cause, Checker, Origin};
use crate::{Contents, Type};
use hsc_haskell_syntax::ast::{self, Argument, ExprKind, PatternKind, TypeKind, each_part};

/// How far into an argument a polymorphic type is looked for.
const DEEPEST_LOOK: u32 = 4;

impl Checker<'_> {
    /// `~e`, and `e :: forall ..`.
    pub(in crate::terms) fn check_uninstantiated(&mut self, expr: &ast::Expr, expected: Type) -> Expr {
        let (value, found) = self.infer_uninstantiated(expr);
        if self.may_take_quantifier(expected) {
            self.unify(found, expected, expr.span);
            return value;
        }
        self.subsume(value, found, expected, Origin::new(expr.span, Cause::Syntax("this argument")))
    }

    /// Whether the expression's annotation says what an unknown type is. Without `forall` only a function's does, since
    /// Haskell 2010 code writes `undefined :: [a]` to mean some list.
    pub(in crate::terms) fn annotation_decides(&mut self, expr: &ast::Expr, expected: Type) -> bool {
        matches!(&expr.kind, ExprKind::Annotated(_, scheme) if matches!(scheme.body.kind, TypeKind::Forall(..) | TypeKind::Function(..)))
            && self.may_take_quantifier(expected)
    }

    /// Whether checking this argument may tell that a type variable stands for a type with a quantifier. Such arguments
    /// go first, so that `map (\(v, f) -> f v) packages` knows what its function is given.
    pub(in crate::terms) fn may_reveal_quantifier(&mut self, expr: &ast::Expr) -> bool {
        self.reveals_within(expr, DEEPEST_LOOK)
    }

    fn reveals_within(&mut self, expr: &ast::Expr, depth: u32) -> bool {
        let parts: Vec<&ast::Expr> = match &expr.kind {
            ExprKind::Uninstantiated(_) => return true,
            ExprKind::Annotated(_, scheme) if writes_quantifier(&scheme.body) => return true,
            ExprKind::Var(name) | ExprKind::Con(name) => return self.has_inner_quantifier(name),
            ExprKind::Lambda(clauses) => {
                return clauses.iter().flat_map(|clause| &clause.patterns).any(annotates_quantifier);
            }
            ExprKind::App(function, arguments) => {
                let values =
                    arguments.iter().filter_map(|it| if let Argument::Value(it) = it { Some(it) } else { None });
                values.chain([&**function]).collect()
            }
            ExprKind::LeftSection { operand, operator } | ExprKind::RightSection { operator, operand } => {
                vec![operand, operator]
            }
            ExprKind::Annotated(inner, _) | ExprKind::Comprehension(inner, _) => vec![inner],
            ExprKind::Tuple(parts) | ExprKind::List(parts) => parts.iter().collect(),
            _ => Vec::new(),
        };
        depth > 0 && parts.into_iter().any(|part| self.reveals_within(part, depth - 1))
    }

    fn has_inner_quantifier(&mut self, name: &ast::Name) -> bool {
        let declared = || self.env.value(name.as_global()?)?.ty;
        let ty = self.variables.get(&name.target).map(|typing| typing.ty).or_else(declared);
        ty.is_some_and(|ty| self.zonk(ty).split_forall().2.has(Contents::FORALL))
    }
}

fn writes_quantifier(ty: &ast::Type) -> bool {
    let mut found = false;
    each_part(ty, &mut |part| found |= matches!(part.kind, TypeKind::Forall(..) | TypeKind::Exists(..)));
    found
}

/// Whether a signature within the pattern has a quantifier, which inference could not find from the matched value.
pub(in crate::terms) fn annotates_quantifier(pattern: &ast::Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Annotated(inner, scheme) => writes_quantifier(&scheme.body) || annotates_quantifier(inner),
        PatternKind::As(_, inner) | PatternKind::Lazy(inner) | PatternKind::Bang(inner) => annotates_quantifier(inner),
        PatternKind::Con { arguments: parts, .. } | PatternKind::Tuple(parts) | PatternKind::List(parts) => {
            parts.iter().any(annotates_quantifier)
        }
        PatternKind::Record(_, fields) => fields.iter().any(|field| annotates_quantifier(&field.value)),
        _ => false,
    }
}
