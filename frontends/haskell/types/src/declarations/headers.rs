//! The parameters of a declaration, and the kind that it has while its group is checked.

use crate::state::Checker;
use crate::{Binder, Contents, Definition, Family, Mode, Shape, Substitution, Type, TypeCon, wired};
use hsc_haskell_syntax::ast::{self, Global, TypeBody};
use std::sync::Arc;

pub(super) struct Header<'d> {
    pub source: &'d ast::TypeDeclaration,
    /// The kind variables that the source names.
    pub implicit: Vec<Binder>,
    pub parameters: Vec<Binder>,
    pub result_kind: Type,
    pub kind: Type,
}

impl Header<'_> {
    pub fn name(&self) -> Global {
        self.source.name.global()
    }

    pub fn applied(&self) -> Type {
        Type::con(self.name()).apps(self.parameters.iter().map(Binder::ty))
    }

    pub fn position_of(&self, name: &ast::Name) -> Option<usize> {
        self.source.parameters.iter().position(|parameter| parameter.name.target == name.target)
    }

    /// The family that this declares, as if it were open.
    pub fn family(&self) -> Family {
        let injective = match &self.source.body {
            TypeBody::TypeFamily { injective, .. } => injective.iter().filter_map(|it| self.position_of(it)).collect(),
            _ => Vec::new(),
        };
        let (binders, _, body) = self.kind.split_forall();
        let is_told = body.split_functions().0.iter().take(self.parameters.len()).any(|kind| kind.has(Contents::VAR));
        let untold =
            binders.iter().filter(|it| !is_told && it.mode == Mode::Specified && self.result_kind.mentions(it.var));
        Family {
            arity: self.parameters.len(),
            kind_arguments: untold.map(|binder| binder.var).collect(),
            equations: None,
            injective,
        }
    }
}

impl Checker<'_> {
    /// Binds the declaration's variables and defines its provisional kind.
    pub(super) fn header<'d>(
        &mut self,
        source: &'d ast::TypeDeclaration,
        class: Option<&ast::TypeDeclaration>,
    ) -> Header<'d> {
        let header = match &source.kind_signature {
            Some(signature) => self.header_by_signature(source, signature),
            None => self.inferred_header(source, class),
        };
        let definition = match source.body {
            TypeBody::TypeFamily { .. } => Definition::Family(Arc::new(header.family())),
            TypeBody::DataFamily => Definition::DataFamily,
            _ => Definition::Abstract,
        };
        self.env.define_type(header.name(), TypeCon { kind: header.kind, definition });
        header
    }

    fn inferred_header<'d>(
        &mut self,
        source: &'d ast::TypeDeclaration,
        class: Option<&ast::TypeDeclaration>,
    ) -> Header<'d> {
        let is_open = matches!(source.body, TypeBody::DataFamily | TypeBody::TypeFamily { equations: None, .. });
        let mut implicit = Vec::new();
        for name in &source.implicit {
            let shared = class.and(self.type_variables.get(&name.local())).map(|known| known.1);
            let kind = shared.unwrap_or_else(|| self.fresh_kind());
            implicit.push(self.bind_type_variable(name, kind, Mode::Specified));
        }
        let mut parameters = Vec::new();
        for parameter in &source.parameters {
            let kind = match class.and(self.type_variables.get(&parameter.name.local())) {
                Some(&(_, shared)) => shared,
                None if is_open && parameter.kind.is_none() => wired::TYPES.star,
                None => self.fresh_kind(),
            };
            parameters.push(self.bind_parameter(parameter, kind));
        }
        let result_kind = match (&source.result_kind, &source.body) {
            (Some(kind), _) => self.check_kind(kind),
            (None, TypeBody::Class(_)) => wired::TYPES.constraint,
            (None, TypeBody::Synonym(_) | TypeBody::TypeFamily { .. }) if !is_open => self.fresh_kind(),
            _ => wired::TYPES.star,
        };
        let mut kind = self.zonk(result_kind);
        for parameter in self.zonk_binders(&parameters).into_iter().rev() {
            kind = if kind.mentions(parameter.var) {
                Type::forall(vec![Binder { mode: Mode::Required, ..parameter }], Vec::new(), kind)
            } else {
                Type::function(parameter.kind, kind)
            };
        }
        Header { source, kind: Type::forall(implicit.clone(), Vec::new(), kind), implicit, parameters, result_kind }
    }

    fn bind_parameter(&mut self, parameter: &ast::TypeBinder, mut kind: Type) -> Binder {
        if let Some(source) = &parameter.kind {
            let written = self.check_kind(source);
            let ty = Type::var(self.type_var_of(parameter.name.text, parameter.name.local()));
            if written.is_forall() {
                kind = written;
            }
            self.expect_kind(ty, kind, written, source.span);
        }
        self.bind_type_variable(&parameter.name, kind, Mode::Specified)
    }

    /// The declaration's own kind variables are other names for the signature's.
    fn header_by_signature<'d>(&mut self, source: &'d ast::TypeDeclaration, signature: &ast::Scheme) -> Header<'d> {
        let kind = self.solving_kinds(|checker| checker.read_scheme(signature, wired::TYPES.star));
        let kind = self.close(kind);
        for name in &source.implicit {
            let meaning = (self.fresh_kind(), self.fresh_kind());
            self.type_variables.insert(name.local(), meaning);
        }
        let (mut rest, mut parameters) = (kind, Vec::new());
        for parameter in &source.parameters {
            let (binders, _, body) = rest.split_forall();
            let binder = match (binders.iter().position(|binder| binder.mode == Mode::Required), body.shape()) {
                (Some(at), _) => {
                    let binder = self.bind_parameter(parameter, binders[at].kind);
                    let after = Type::forall(binders[at + 1..].to_vec(), Vec::new(), body);
                    rest = Substitution::of(&binders[at..=at], [binder.ty()]).apply(after);
                    binder
                }
                (None, &Shape::Function(kind, after)) => {
                    rest = after;
                    self.bind_parameter(parameter, kind)
                }
                _ => {
                    self.error(
                        parameter.name.span,
                        format!("the kind `{kind}` of `{}` has no place for this", source.name),
                    );
                    self.bind_implicit(&[parameter.name])[0]
                }
            };
            parameters.push(binder);
        }
        let written = match (&source.result_kind, &source.body) {
            (Some(kind), _) => Some(self.check_kind(kind)),
            (None, TypeBody::Class(_)) => Some(wired::TYPES.constraint),
            _ => None,
        };
        let result_kind = rest.split_forall().2;
        let header = Header { source, implicit: Vec::new(), parameters, result_kind, kind };
        self.expect_kind(header.applied(), result_kind, written.unwrap_or(result_kind), source.name.span);
        header
    }

    /// The parameters that a data type's result kind adds, as in `data T :: Type -> Type`.
    pub(super) fn further_parameters(
        &mut self,
        applied: Type,
        result_kind: Type,
        span: hsc_diagnostics::Span,
    ) -> Vec<Binder> {
        let (mut kind, mut parameters) = (self.zonk(result_kind), Vec::new());
        loop {
            let (binders, _, body) = kind.split_forall();
            parameters.extend(binders.iter().filter(|binder| binder.mode == Mode::Required));
            let Shape::Function(parameter, result) = *body.shape() else { break };
            parameters.push(Binder { var: self.fresh_type_var("t"), kind: parameter, mode: Mode::Specified });
            kind = result;
        }
        self.expect_kind(applied.apps(parameters.iter().map(Binder::ty)), kind, wired::TYPES.star, span);
        parameters
    }
}
