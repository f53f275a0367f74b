//! Into and out of `forall`: instantiation passes dictionaries, and skolemisation abstracts over them.

use crate::elaborated::{Expr, Pattern, ScopeId, Var};
use crate::state::{Cause, Checker, Ev, Evidence, Goal, Origin, Rigidity};
use crate::{Contents, Shape, Substitution, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;

impl Checker<'_> {
    /// Wants a constraint, and returns its dictionary as an argument.
    pub fn dictionary(&mut self, predicate: Type, origin: Origin) -> Expr {
        let mut evidence = self.want(predicate, origin);
        if predicate.head() != wired::TYPES.implicit {
            return self.use_evidence(evidence);
        }
        if self.is_call_stack(predicate) {
            evidence = self.push_call_site(evidence, origin).unwrap_or(evidence);
        }
        Expr::Implicit(Box::new(self.use_evidence(evidence)))
    }

    fn push_call_site(&mut self, stack: Ev, origin: Origin) -> Option<Ev> {
        let Cause::Use(function) = origin.cause else { return None };
        let (push, place) = (self.known.value("pushCallSite")?, self.sources.location(origin.span));
        let texts = [function, place.path.into()].map(Evidence::Text);
        let numbers = [place.line, place.column].map(|number| Evidence::Int(number.into()));
        let site: Vec<Ev> = texts.into_iter().chain(numbers).map(|part| self.evidence.push(part)).collect();
        Some(self.called_evidence(Evidence::Global(push), site.into_iter().chain([stack])))
    }

    pub(super) fn fresh_for_instantiation(&mut self) -> Type {
        if self.has(Extension::ImpredicativeTypes) { self.fresh_open() } else { self.fresh() }
    }

    pub(super) fn pass_dictionaries(
        &mut self,
        value: Expr,
        context: &[Type],
        substitution: &Substitution,
        origin: Origin,
    ) -> Expr {
        value.instantiate(context.iter().map(|&predicate| self.dictionary(substitution.apply(predicate), origin)))
    }

    /// In `Proxy (a :: k) -> Demote k`, only the kind of `a` tells what `k` is. See Note [Kinds are erased].
    pub(super) fn relate_kinds(&mut self, scheme: Type, instantiation: &Substitution, origin: Origin) {
        let (binders, context, body) = scheme.split_forall();
        let is_used_as_type = |var| context.iter().chain([&body]).any(|part| part.mentions(var));
        // A meta in a kind is from an enclosing `forall`, such as a class's.
        let tells = |kind: Type| kind.has(Contents::META) || kind.free_vars().into_iter().any(is_used_as_type);
        for binder in binders.iter().filter(|binder| tells(binder.kind)) {
            self.emit(Goal::HasKind(instantiation.apply(binder.ty()), instantiation.apply(binder.kind)), origin);
        }
    }

    /// Removes the quantifiers at the top of a value's type.
    pub(super) fn instantiate(&mut self, value: Expr, ty: Type, origin: Origin) -> (Expr, Type) {
        let ty = self.resolve(ty);
        let Shape::Forall(binders, context, body) = ty.shape() else { return (value, ty) };
        let substitution = Substitution::of(binders, binders.iter().map(|_| self.fresh_for_instantiation()));
        self.relate_kinds(ty, &substitution, origin);
        let value = self.pass_dictionaries(value, context, &substitution, origin);
        self.instantiate(value, substitution.apply(*body), origin)
    }

    /// Opens a frame for each quantifier at the top of the type. `span` is what demands the polymorphism.
    pub(super) fn skolemise(&mut self, ty: Type, span: Span, scopes: &mut Vec<ScopeId>) -> Type {
        let ty = self.resolve(ty);
        let Shape::Forall(binders, context, body) = ty.shape() else { return ty };
        self.open_frame();
        let mut rigid = Substitution::default();
        self.make_rigid(binders, &mut rigid, span, Rigidity::Signature);
        scopes.extend(self.assume(&rigid.apply_all(context)));
        self.skolemise(rigid.apply(*body), span, scopes)
    }

    pub(super) fn check_polymorphic(
        &mut self,
        ty: Type,
        span: Span,
        check: impl FnOnce(&mut Self, Type) -> Expr,
    ) -> Expr {
        self.scoped(|checker| {
            let mut scopes = Vec::new();
            let body = checker.skolemise(ty, span, &mut scopes);
            scopes.into_iter().rfold(check(checker, body), |body, scope| body.abstracted(Some(scope)))
        })
    }

    /// Uses a value where a type that is no more general is expected.
    pub fn subsume(&mut self, value: Expr, found: Type, expected: Type, origin: Origin) -> Expr {
        if self.has(Extension::VariantSubsumption) {
            return self.adaptation(found, expected, origin).apply(value);
        }
        self.check_polymorphic(expected, origin.span, |checker, expected| {
            let (value, found) = checker.instantiate(value, found, origin);
            if !checker.needs_deep_subsumption(found, expected) {
                checker.unify(found, expected, origin.span);
                return value;
            }
            let mismatch = Origin::new(origin.span, Cause::Expression { found, expected });
            let ((takes, gives), (given, taken)) =
                (checker.split_function(found, &mismatch), checker.split_function(expected, &mismatch));
            let parameter = Var::Local(checker.fresh_local("x"));
            let argument = checker.subsume(Expr::Var(parameter), given, takes, origin);
            Expr::lambda(vec![Pattern::var(parameter)], checker.subsume(value.apply([argument]), gives, taken, origin))
        })
    }

    /// Whether one of the types is a function with a quantifier inside that `DeepSubsumption` may move.
    pub(super) fn needs_deep_subsumption(&mut self, found: Type, expected: Type) -> bool {
        if !self.has(Extension::DeepSubsumption) {
            return false;
        }
        let types = [self.resolve(found), self.resolve(expected)];
        let is_higher_rank = |ty: &Type| matches!(ty.shape(), Shape::Function(..)) && ty.has(Contents::FORALL);
        let takes_any = types[1].as_meta().is_some_and(|meta| self.metas[meta].is_open);
        types.iter().any(is_higher_rank) && !takes_any
    }

    /// The argument and result of what must be a function type.
    pub(super) fn split_function(&mut self, ty: Type, origin: &Origin) -> (Type, Type) {
        let ty = self.head_normal(ty);
        if let Shape::Function(argument, result) = *ty.shape() {
            return (argument, result);
        }
        // Binding them to a meta that is not open closes these too.
        let is_open = ty.as_meta().is_some();
        let [argument, result] = [(); 2].map(|()| if is_open { self.fresh_open() } else { self.fresh() });
        self.equate(ty, Type::function(argument, result), origin);
        (argument, result)
    }

    /// Rules out a polytype for something whose type is still unknown.
    pub(super) fn make_monomorphic(&mut self, ty: Type) {
        if let Some(meta) = self.resolve(ty).as_meta().filter(|_| !self.has(Extension::ImpredicativeTypes)) {
            self.metas[meta].is_open = false;
        }
    }
}
