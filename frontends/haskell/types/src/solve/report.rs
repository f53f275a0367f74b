//! Words the constraints that could not be solved.

use super::instances::Choice;
use crate::state::{Cause, Checker, Constraints, Goal, Implication, Origin, Rigidity, Wanted};
use crate::{Contents, Shape, TyVar, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use rustc_hash::{FxHashMap, FxHashSet};
use ustr::{Ustr, ustr};

/// Gives the metas and skolems of one message names that differ.
#[derive(Default)]
pub struct Names(FxHashMap<Type, Ustr>);

pub fn plural(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

impl Checker<'_> {
    /// A type in backquotes.
    pub fn show(&mut self, ty: Type) -> String {
        self.show_with(ty, &mut Names::default())
    }

    pub(super) fn show_with(&mut self, ty: Type, names: &mut Names) -> String {
        let ty = self.zonk(ty);
        let ty = self.with_layers_unfolded(ty);
        format!("`{}`", self.with_names(ty, names))
    }

    pub fn with_names(&self, ty: Type, names: &mut Names) -> Type {
        let (stem, first) = match *ty.shape() {
            Shape::Meta(_) => (ustr("t"), ustr("t0")),
            Shape::Skolem(skolem) => (self.skolems[skolem].name, self.skolems[skolem].name),
            _ if ty.has(Contents::META.with(Contents::SKOLEM)) => return ty.map(|child| self.with_names(child, names)),
            _ => return ty,
        };
        let mut spellings = std::iter::once(first).chain((1..).map(|number| ustr(&format!("{stem}{number}"))));
        let free = spellings.find(|spelling| names.0.values().all(|taken| taken != spelling)).unwrap_or(first);
        Type::var(TyVar { name: *names.0.entry(ty).or_insert(free), unique: 0 })
    }

    pub fn report_unsolved(&mut self, unsolved: &Constraints) {
        let mut problems: Vec<(Wanted, Vec<Type>)> = Vec::new();
        unsolved.each(&mut |wanted, around| {
            if !self.default_call_stack(wanted.goal) {
                let givens = around.iter().flat_map(|it: &&Implication| &it.givens).map(|given| given.predicate);
                problems.push((*wanted, givens.collect()));
            }
        });
        if self.has_errors() {
            // `Any` stands where a faulty type was written.
            problems.retain(|it| !self.zonk(it.0.predicate()).any(Contents::FAMILY, &mut |part| part == wired::any()));
        }
        problems.sort_by_key(|(wanted, _)| wanted.origin.span);
        if let Some(runaway) = self.reductions.runaway.take() {
            return self.report_runaway(runaway, &problems);
        }
        // An unknown type is most often the echo of another mistake.
        let mut is_vague = |wanted: &Wanted| match wanted.goal {
            Goal::Holds(predicate, _) => self.is_ambiguous(predicate),
            Goal::Equal(..) | Goal::HasKind(..) => false,
        };
        let (vague, definite): (Vec<_>, Vec<_>) = problems.into_iter().partition(|(wanted, _)| is_vague(wanted));
        let shown = if definite.is_empty() && self.holes.is_empty() && !self.has_errors() { vague } else { definite };
        let (mut places, mut unknowns) = (FxHashSet::default(), FxHashSet::default());
        for (wanted, givens) in shown {
            let diagnostic = match wanted.goal {
                _ if !places.insert(wanted.origin.span) => continue,
                Goal::HasKind(..) => continue,
                _ if let Some(error) = self.irregularity(wanted.predicate(), wanted.origin) => error,
                Goal::Equal(left, right) => self.mismatch(left, right, wanted.origin, &givens),
                Goal::Holds(predicate, _) if !self.is_ambiguous(predicate) => {
                    self.missing(predicate, wanted.origin, &givens)
                }
                Goal::Holds(predicate, _) if self.metas_of([predicate]).iter().all(|&meta| !unknowns.insert(meta)) => {
                    continue;
                }
                Goal::Holds(predicate, _) => self.ambiguous(predicate, wanted.origin),
            };
            self.report(diagnostic);
        }
    }

    fn report_runaway(&mut self, runaway: Type, problems: &[(Wanted, Vec<Type>)]) {
        let origins = || problems.iter().map(|(wanted, _)| wanted);
        let culprit = origins().find(|wanted| wanted.origin.root == Some(runaway));
        let culprit = culprit.or_else(|| origins().find(|wanted| wanted.predicate().has(Contents::FAMILY)));
        let Some(culprit) = culprit.or_else(|| origins().next()) else { return };
        let message = format!("simplifying {} does not end", self.show(runaway));
        self.report(
            Diagnostic::error(culprit.origin.span, message).note(format!("gave up after {} steps", super::DEEPEST)),
        );
    }

    /// Whether more knowledge of its metas could solve the constraint.
    fn is_ambiguous(&mut self, predicate: Type) -> bool {
        let predicate = self.zonk(predicate);
        let Some((class, arguments)) = predicate.as_applied_con() else { return predicate.has(Contents::META) };
        predicate.has(Contents::META)
            && predicate.head() != wired::TYPES.implicit
            && (arguments.iter().all(|argument| argument.head().as_meta().is_some())
                || self
                    .instances_of(class)
                    .may_unify(&arguments)
                    .iter()
                    .any(|it| self.might_match(&it.head, &arguments)))
    }

    pub(super) fn needed_by(&mut self, origin: Origin, names: &mut Names) -> String {
        match origin.cause {
            Cause::Use(name) => format!("needed by this use of `{name}`"),
            Cause::Syntax(form) => format!("needed by {form}"),
            Cause::Superclass(instance) => format!("needed as a superclass of {}", self.show_with(instance, names)),
            Cause::Deriving(instance) => format!("needed to derive {}", self.show_with(instance, names)),
            _ => "needed here".into(),
        }
    }

    fn ambiguous(&mut self, predicate: Type, origin: Origin) -> Diagnostic {
        let names = &mut Names::default();
        let shown = self.show_with(predicate, names);
        let unknown = self.metas_of([predicate]).first().map_or(predicate, |&meta| Type::new(Shape::Meta(meta)));
        let message = format!("the type {} in {shown} is ambiguous", self.show_with(unknown, names));
        Diagnostic::error(origin.span, message)
            .label(self.needed_by(origin, names))
            .help("add a type annotation that says which type is meant")
    }

    fn missing(&mut self, predicate: Type, origin: Origin, givens: &[Type]) -> Diagnostic {
        let (predicate, names) = (self.zonk(predicate), &mut Names::default());
        if let Some(message) = self.custom_error(predicate) {
            return Diagnostic::error(origin.span, message).label(self.needed_by(origin, names));
        }
        let shown = self.show_with(predicate, names);
        let rivals =
            match predicate.as_applied_con().map(|(class, arguments)| (class, self.choose_instance(class, &arguments)))
            {
                Some((class, Choice::Undecided(rivals))) => {
                    rivals.iter().map(|rival| Type::con(class).apps(rival.head.arguments.iter().copied())).collect()
                }
                _ => Vec::new(),
            };
        let local = super::local_instances::matching_heads(givens, predicate);
        let rivals = if local.len() > 1 { local } else { rivals };
        let message = match predicate.operands_of(wired::TYPES.coercible) {
            Some((from, to)) => {
                format!("cannot coerce {} to {}", self.show_with(from, names), self.show_with(to, names))
            }
            None if predicate.head() == wired::TYPES.implicit => format!("the implicit parameter {shown} is not bound"),
            None if rivals.is_empty() => format!("there is no instance {shown}"),
            None => format!("the instances for {shown} overlap"),
        };
        let mut diagnostic = Diagnostic::error(origin.span, message).label(self.needed_by(origin, names));
        diagnostic.notes.extend(rivals.iter().map(|rival| format!("`instance {rival}` might apply")));
        if let Some(root) = origin.root {
            diagnostic = diagnostic.note(format!("it is needed for {}", self.show_with(root, names)));
        }
        let arguments = predicate.spine().1;
        let opened = arguments.iter().find(|argument| matches!(*argument.head().shape(), Shape::Skolem(it) if self.skolems[it].rigidity == Rigidity::Opened));
        match arguments.iter().find_map(|argument| self.skolem_place(argument.head())) {
            _ if let Some(opened) = opened => self.explain(diagnostic, opened.head(), predicate, names),
            Some(place) if rivals.is_empty() => {
                self.with_givens(diagnostic, givens, names).related(place, format!("add {shown} to this context"))
            }
            _ if arguments.last().is_some_and(|last| last.head() == wired::TYPES.arrow) => {
                diagnostic.help("a function may be missing an argument")
            }
            _ => diagnostic,
        }
    }

    fn skolem_place(&self, ty: Type) -> Option<Span> {
        let Shape::Skolem(skolem) = *ty.shape() else { return None };
        Some(self.skolems[skolem].span).filter(|&span| span != Span::NOWHERE)
    }

    fn with_givens(&mut self, diagnostic: Diagnostic, givens: &[Type], names: &mut Names) -> Diagnostic {
        let shown: Vec<String> = givens.iter().map(|&given| self.show_with(given, names)).collect();
        if shown.is_empty() { diagnostic } else { diagnostic.note(format!("what is known here: {}", shown.join(", "))) }
    }

    fn mismatch(&mut self, left: Type, right: Type, origin: Origin, givens: &[Type]) -> Diagnostic {
        let (left, right, names) = (self.zonk(left), self.zonk(right), &mut Names::default());
        if let Some(message) = self.custom_error(wired::equality(left, right)) {
            return Diagnostic::error(origin.span, message);
        }
        let mut diagnostic = self.mismatch_headline(left, right, origin, names);
        if let Cause::Expression { found, expected } | Cause::Pattern { found, expected } = origin.cause
            && (self.zonk(found), self.zonk(expected)) != (left, right)
        {
            let (left, right) = (self.show_with(left, names), self.show_with(right, names));
            diagnostic = diagnostic.note(format!("{left} is not {right}"));
        }
        diagnostic = diagnostic.maybe_help(self.overloading_hint(origin));
        for (one, other) in [(left, right), (right, left)] {
            diagnostic = self.explain(diagnostic, one, other, names);
        }
        let equalities: Vec<Type> = givens.iter().copied().filter(|it| it.head() == wired::TYPES.equal).collect();
        self.with_givens(diagnostic, &equalities, names)
    }

    /// For a string or a list that is written where another type that has such literals is expected.
    fn overloading_hint(&mut self, origin: Origin) -> Option<String> {
        let (Cause::Expression { expected, .. } | Cause::Pattern { expected, .. }) = origin.cause else { return None };
        let (class, extension) = match self.sources.text(origin.span).chars().next()? {
            '"' => ("IsString", "OverloadedStrings"),
            '[' => ("IsList", "OverloadedLists"),
            _ => return None,
        };
        let expected = self.zonk(expected);
        let is_other = expected.head().as_con().is_some() && expected.head() != wired::TYPES.list;
        let mut instances = self.env.instances(self.known.ty(class)?);
        (is_other && instances.any(|it| it.head.arguments[0].head() == expected.head()))
            .then(|| format!("writing a `{}` this way needs the extension `{extension}`", expected.head()))
    }

    /// Adds advice to the errors in a composition that is written like `record.field`.
    pub fn suggest_record_dots(&mut self) {
        for diagnostic in self.diagnostics.iter_mut().filter(|it| it.is_error()) {
            if self.dotted_fields.iter().any(|span| span.covers(diagnostic.span)) {
                diagnostic.help = vec!["`record.field` needs the extension `OverloadedRecordDot`".into()];
            }
        }
    }

    fn mismatch_headline(&mut self, left: Type, right: Type, origin: Origin, names: &mut Names) -> Diagnostic {
        let lacking = |checker: &mut Self, found: Type, expected: Type| {
            let arity = |ty: Type| ty.split_functions().0.len();
            arity(checker.zonk(found)).saturating_sub(arity(checker.zonk(expected)))
        };
        let (message, label, missing) = match origin.cause {
            Cause::Expression { found, expected } => {
                let missing = lacking(self, found, expected) * usize::from(right.head().as_con().is_some());
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (format!("expected {expected}, but found {found}"), format!("this has type {found}"), missing)
            }
            Cause::Pattern { found, expected } => {
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (
                    format!("expected a pattern for {expected}, but found one for {found}"),
                    format!("this matches {found}"),
                    0,
                )
            }
            Cause::Kind { ty, found, expected } => {
                let (missing, ty) = (lacking(self, found, expected), self.show_with(ty, names));
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (format!("expected the kind {expected}, but {ty} has kind {found}"), String::new(), missing)
            }
            Cause::OpenCode(variable) => (
                format!("this code is open, so it cannot be run or flattened: it mentions `{variable}`"),
                format!("`{variable}` is bound in another bracket, whose classifier would escape"),
                0,
            ),
            Cause::Arity { function, arguments, is_definition } => {
                let has = plural(self.zonk(function).split_functions().0.len(), "argument");
                let (function, arguments) = (self.show_with(function, names), plural(arguments, "argument"));
                let this = if is_definition { "is defined with" } else { "is applied to" };
                (format!("this {this} {arguments}, but its type {function} takes {has}"), String::new(), 0)
            }
            _ => {
                let (left, right) = (self.show_with(left, names), self.show_with(right, names));
                (format!("{left} must be the same type as {right}"), self.needed_by(origin, names), 0)
            }
        };
        let help = (missing > 0).then(|| format!("it may be missing {}", plural(missing, "argument")));
        Diagnostic::error(origin.span, message).label(label).maybe_help(help)
    }

    /// Says why `one` cannot be made into `other`, where that is not plain to see.
    fn explain(&mut self, diagnostic: Diagnostic, one: Type, other: Type, names: &mut Names) -> Diagnostic {
        let (shown, other_shown) = (self.show_with(one, names), self.show_with(other, names));
        match *one.shape() {
            Shape::Meta(meta) if self.metas_of([other]).contains(&meta) => {
                diagnostic.note(format!("the type would be infinite: {shown} would have to be {other_shown}"))
            }
            Shape::Meta(meta) if self.has_skolem_below(other, self.metas[meta].level) => {
                diagnostic.note(format!("a type variable of {other_shown} would escape its scope"))
            }
            Shape::Meta(_) if other.has(Contents::FORALL) => {
                diagnostic.note(format!("the type variable {shown} cannot stand for a type with `forall`"))
            }
            Shape::Meta(_) => diagnostic
                .note(format!("{shown} cannot be inferred from inside a match that refines types"))
                .help("give the enclosing function a type signature"),
            Shape::Skolem(skolem) if let Some(place) = self.skolem_place(one) => match self.skolems[skolem].rigidity {
                Rigidity::Opened => {
                    diagnostic.related(place, format!("{shown} is the type that an `exists` hides, opened here"))
                }
                Rigidity::Hidden => diagnostic.related(place, format!("{shown} is a type that this pattern hides")),
                _ => diagnostic.related(place, format!("{shown} must stand for any type here")),
            },
            _ if one.as_layer().is_some() => diagnostic
                .note(format!("{shown} is one layer of a datatype, whose functor is not known here"))
                .help("`out` gives the top layer of a value, and `cata` folds over all of them"),
            Shape::Family(..) => diagnostic.note(format!("{shown} does not reduce")),
            _ => diagnostic,
        }
    }

    /// The message of a `TypeError` within a type.
    fn custom_error(&self, ty: Type) -> Option<String> {
        let mut message = None;
        ty.any(Contents::FAMILY, &mut |part| {
            if let Shape::Family(name, arguments) = part.shape()
                && self.is_known(*name, "TypeError")
            {
                message = arguments.first().map(|&text| self.error_message(text));
            }
            message.is_some()
        });
        message
    }

    fn error_message(&self, message: Type) -> String {
        let plain = |ty| self.with_names(ty, &mut Names::default()).to_string();
        let Some((name, parts)) = message.as_applied_con() else { return plain(message) };
        match (name.name.as_str(), &parts[..]) {
            ("Text", &[text]) => text.as_symbol().map_or_else(|| plain(text), |text| text.to_string()),
            ("ShowType", &[ty]) => plain(ty),
            (":<>:", &[left, right]) => self.error_message(left) + &self.error_message(right),
            (":$$:", &[above, below]) => format!("{}\n{}", self.error_message(above), self.error_message(below)),
            _ => plain(message),
        }
    }
}
