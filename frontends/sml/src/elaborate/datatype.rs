//! Written types, and declarations of types.

use super::Elaborator;
use super::scope::{Entries, Meaning, Namespace, TypeMeaning, Value};
use crate::syntax::ast::{self, Datatypes, Ident, TypeBinding, TypeKind};
use crate::typed::{Constructor, Declaration};
use crate::types::{Bound, Equality, GENERIC, Ty, TyCon, TyConInfo};
use hsc_diagnostics::plural;
use hsc_il::Name;
use rustc_hash::FxHashSet;

impl Elaborator {
    pub(super) fn ty(&mut self, written: &ast::Type) -> Ty {
        match &*written.kind {
            &TypeKind::Variable(name) => self.type_application(Ident { name, span: written.span }, &[]),
            TypeKind::Apply(arguments, name) => self.type_application(*name, arguments),
            TypeKind::Record(fields) => {
                let fields = fields.iter().map(|(label, field)| (*label, self.ty(field))).collect();
                self.program.types.record(fields)
            }
            TypeKind::Function(from, to) => {
                let (from, to) = (self.ty(from), self.ty(to));
                self.function(from, to)
            }
        }
    }

    fn type_application(&mut self, Ident { name, span }: Ident, arguments: &[ast::Type]) -> Ty {
        let arguments: Vec<Ty> = arguments.iter().map(|argument| self.ty(argument)).collect();
        match self.scope.ty(name) {
            None => self.unbound(Namespace::Type, name, span),
            Some(TypeMeaning { parameters, .. }) if parameters.len() != arguments.len() => {
                let (expected, found) = (plural(parameters.len(), "argument"), arguments.len());
                self.error(span, format!("the type `{name}` takes {expected}, but is given {found}"));
            }
            Some(TypeMeaning { body, .. }) if arguments.is_empty() => return *body,
            Some(TypeMeaning { parameters, body, .. }) => {
                let mut copies = parameters.iter().copied().zip(arguments).collect();
                return self.program.types.instantiate(*body, self.level, &mut copies);
            }
        }
        self.fresh()
    }

    pub(super) fn add_type_variable(&mut self, name: Name, body: Ty) {
        self.scope.add(name, Meaning::Type(TypeMeaning { parameters: Vec::new(), body, constructors: Vec::new() }));
    }

    pub(super) fn check_distinct(&mut self, names: impl IntoIterator<Item = Ident>) {
        let mut seen = FxHashSet::default();
        for Ident { name, span } in names.into_iter().filter(|it| !seen.insert(it.name)) {
            self.error(span, format!("`{name}` is declared twice"));
        }
    }

    fn generic_parameters(&mut self, names: &[Ident]) -> Vec<Ty> {
        self.check_distinct(names.iter().copied());
        names.iter().map(|it| self.program.types.variable(GENERIC, it.name.starts_with("''"), Bound::Any)).collect()
    }

    fn with_parameters<T>(&mut self, names: &[Ident], parameters: &[Ty], check: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.scope.mark();
        names.iter().zip(parameters).for_each(|(it, &ty)| self.add_type_variable(it.name, ty));
        let result = check(self);
        self.scope.leave(mark);
        result
    }

    pub(super) fn abbreviations(&mut self, bindings: &[TypeBinding<ast::Type>]) {
        self.check_distinct(bindings.iter().map(|binding| binding.name));
        let entry = |binding: &TypeBinding<ast::Type>| {
            let parameters = self.generic_parameters(&binding.parameters);
            let body = self.with_parameters(&binding.parameters, &parameters, |this| this.ty(&binding.body));
            let body = if self.program.types.is_too_large(body) {
                self.too_large(binding.name.span);
                self.fresh()
            } else {
                body
            };
            (binding.name.name, Meaning::Type(TypeMeaning { parameters, body, constructors: Vec::new() }))
        };
        let entries = bindings.iter().map(entry).collect();
        self.scope.add_all(entries);
    }

    fn add_datatype(&mut self, tycon: TyCon, constructors: Entries) {
        let info = &self.program.types.tycons[tycon];
        let (name, parameters) = (info.name, info.parameters.clone());
        let body = self.applied(tycon, parameters.clone());
        self.scope.add_all(constructors.clone());
        self.scope.add(name, Meaning::Type(TypeMeaning { parameters, body, constructors }));
    }

    pub(super) fn datatypes(&mut self, datatypes: &Datatypes) {
        let tycons = self.opaque_datatypes(datatypes);
        self.reveal(&tycons);
    }

    /// Declares the types, but leaves their constructors out of scope.
    fn opaque_datatypes(&mut self, Datatypes { bindings, with_types }: &Datatypes) -> Vec<TyCon> {
        self.check_distinct(bindings.iter().map(|binding| binding.name));
        self.check_constructor_names(
            bindings.iter().flat_map(|binding| &binding.body).map(|(name, _)| *name).collect(),
        );
        let mut tycons = Vec::new();
        for binding in bindings {
            let (name, parameters) = (binding.name.name, self.generic_parameters(&binding.parameters));
            let info = TyConInfo { name, equality: Equality::IfArguments, parameters, constructors: Vec::new() };
            tycons.push(self.program.types.tycons.push(info));
        }
        tycons.iter().for_each(|&tycon| self.add_datatype(tycon, Entries::new()));
        self.abbreviations(with_types);
        for (binding, &tycon) in bindings.iter().zip(&tycons) {
            let parameters = self.program.types.tycons[tycon].parameters.clone();
            self.program.types.tycons[tycon].constructors =
                self.with_parameters(&binding.parameters, &parameters, |this| {
                    binding
                        .body
                        .iter()
                        .map(|(it, argument)| (it.name, argument.as_ref().map(|ty| this.ty(ty))))
                        .collect()
                });
        }
        self.settle_equality(&tycons);
        tycons
    }

    /// As many of the types as possible admit equality.
    fn settle_equality(&mut self, tycons: &[TyCon]) {
        let types = &mut self.program.types;
        while let Some(&tycon) = tycons.iter().find(|&&tycon| {
            let info = &types.tycons[tycon];
            info.equality != Equality::Never
                && info.constructors.iter().flat_map(|it| it.1).any(|ty| !types.admits_equality(ty))
        }) {
            types.tycons[tycon].equality = Equality::Never;
        }
    }

    fn reveal(&mut self, tycons: &[TyCon]) {
        for &tycon in tycons {
            let info = &self.program.types.tycons[tycon];
            let (parameters, constructors) = (info.parameters.clone(), info.constructors.clone());
            let result = self.applied(tycon, parameters);
            let entry = |(index, (name, argument)): (usize, (Name, Option<Ty>))| {
                let ty = argument.map_or(result, |argument| self.function(argument, result));
                (name, Meaning::Value(Value::Constructor(Constructor::Data(tycon, index), ty)))
            };
            let entries = constructors.into_iter().enumerate().map(entry).collect();
            self.add_datatype(tycon, entries);
        }
    }

    pub(super) fn replicate(&mut self, name: Ident, original: Ident) {
        let Some(meaning) = self.scope.ty(original.name).cloned() else {
            return self.unbound(Namespace::Type, original.name, original.span);
        };
        self.scope.add_all(meaning.constructors.clone());
        self.scope.add(name.name, Meaning::Type(meaning));
    }

    pub(super) fn abstype(&mut self, datatypes: &Datatypes, body: &[ast::Declaration], out: &mut Vec<Declaration>) {
        let tycons = self.opaque_datatypes(datatypes);
        let mark = self.scope.mark();
        self.reveal(&tycons);
        let entries = self.enclosed(body, out);
        self.scope.leave(mark);
        self.scope.add_all(entries);
        tycons.iter().for_each(|&tycon| self.program.types.tycons[tycon].equality = Equality::Never);
    }
}
