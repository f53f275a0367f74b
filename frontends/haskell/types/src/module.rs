//! The order in which the parts of a module are checked.

use crate::elaborated::{self, Expr};
use crate::state::{Cause, Checker, Notes, Origin};
use crate::{Environment, Interface, Type, Value, ValueSort, wired};
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_haskell_names::KnownNames;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace};

/// If a diagnostic is an error, the module and the environment are incomplete.
pub struct Checked<'a> {
    pub module: elaborated::Module,
    /// The imports together with the module's own interface.
    pub environment: Environment<'a>,
    /// In the order of their places.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks a module that was renamed without errors. `imports` are all those that it imports, directly or not.
/// If `main` is given it must be an action, and [`elaborated::Module::main`] is defined as it.
pub fn check<'a>(
    module: &ast::Module,
    known: &'a KnownNames,
    sources: &'a Sources,
    imports: &[&'a Interface],
    main: Option<Global>,
) -> Checked<'a> {
    let mut checker = Checker::new(module, Environment::new(module.name, imports.iter().copied()), known, sources);
    checker.check_module(module, main);
    checker.into_checked()
}

/// As [`check`], but keeps the types of the module's parts. Its values are exported even if they have errors.
pub fn check_and_note<'a>(
    module: &ast::Module,
    known: &'a KnownNames,
    sources: &'a Sources,
    imports: &[&'a Interface],
    main: Option<Global>,
) -> (Checked<'a>, Notes) {
    let mut checker = Checker::new(module, Environment::new(module.name, imports.iter().copied()), known, sources);
    checker.notes = Some(Notes::default());
    checker.check_module(module, main);
    let notes = checker.finish_notes();
    if checker.has_errors() {
        checker.export_values(module);
    }
    (checker.into_checked(), notes)
}

impl<'a> Checker<'a> {
    fn into_checked(mut self) -> Checked<'a> {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        Checked { module: self.out, environment: self.env, diagnostics: self.diagnostics }
    }
    /// Stops after a stage with errors, as the next would mostly repeat them.
    fn check_module(&mut self, module: &ast::Module, main: Option<Global>) {
        module.types.iter().for_each(|group| self.declare_types(group));
        module.types.iter().flatten().for_each(|declaration| self.check_class(declaration));
        if self.has_errors() {
            return;
        }
        self.declare_class_rules(module);
        let instances = self.declare_instances(module);
        if self.has_errors() {
            return;
        }
        let defaults = module.default.as_ref().map(|declaration| self.declared_defaults(declaration));
        module.foreigns.iter().filter(|it| !it.is_export).for_each(|import| self.declare_foreign_import(import));
        self.watch_calls_for_rules(&module.rules);
        for group in self.check_bindings(&module.values) {
            self.out.bindings.extend(group.bindings);
        }
        module.values.iter().for_each(|binding| self.check_builder(binding));
        module.types.iter().flatten().for_each(|declaration| self.check_default_methods(declaration));
        instances.iter().for_each(|instance| self.check_instance(instance));
        module.foreigns.iter().filter(|it| it.is_export).for_each(|export| self.check_foreign_export(export));
        let rules: Vec<_> = module.rules.iter().map(|rule| self.check_rule(rule, module)).collect();
        if let Some(main) = main {
            self.check_main(module, main);
        }
        self.solve_module(defaults.as_deref());
        self.report_holes(module);
        self.suggest_record_dots();
        if let Some(notes) = self.notes() {
            notes.is_complete = true;
        }
        if !self.has_errors() {
            self.check_coverage_of_matches(module);
            self.settle_numbers();
            self.apply_rules(&rules);
            self.place_evidence();
            self.export_values(module);
        }
    }

    fn declared_defaults(&mut self, declaration: &ast::DefaultDeclaration) -> Vec<Type> {
        let is_lax = self.has(Extension::ExtendedDefaultRules) || self.has(Extension::OverloadedStrings);
        let read = |source: &ast::Type| {
            let (ty, _) = self.solving_kinds(|checker| checker.infer_type(source));
            if let Some(number) = self.known.ty("Num").filter(|_| !is_lax) {
                self.want(Type::con(number).app(ty), Origin::new(source.span, Cause::Syntax("this default")));
            }
            ty
        };
        let defaults = declaration.types.iter().map(read).collect();
        self.forbid_wildcards();
        defaults
    }

    fn check_main(&mut self, module: &ast::Module, main: Global) {
        let binder = module.values.iter().flat_map(ast::Binding::binders).find(|name| name.as_global() == Some(main));
        let name = binder.unwrap_or_else(|| ast::Name::of_global(main, Span::NOWHERE));
        let action = wired::TYPES.io.app(self.fresh());
        let value: Expr = self.check_expr(&ast::Expr::named(name), action);
        let action = Global::new(&module.name, "$main", Namespace::Value);
        self.define_global(action, value);
        self.out.main = Some(action);
    }

    /// The monomorphism restriction lets types stay unknown until the whole module is solved.
    fn export_values(&mut self, module: &ast::Module) {
        for name in module.values.iter().flat_map(ast::Binding::binders) {
            let Some(&typing) = self.variables.get(&name.target) else { continue };
            self.metas_of([typing.ty]).into_iter().for_each(|meta| self.solve_meta(meta, wired::any()));
            let sort = self.env.value(name.global()).map_or(ValueSort::Variable, |value| value.sort.clone());
            let ty = self.zonk(typing.ty);
            let ty = Some(self.with_opened_types_named(ty));
            self.env.define_value(name.global(), Value { ty, sort });
        }
    }
}
