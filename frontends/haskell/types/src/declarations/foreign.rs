//! Foreign imports and exports.

use crate::elaborated::{Expr, Foreign, ForeignSignature, ForeignType};
use crate::state::{Cause, Checker, Origin};
use crate::{Shape, Type, Value, ValueSort, wired};
use hsc_haskell_syntax::ast;

/// Newtypes may be recursive, so only this many are looked through.
const MOST_NEWTYPES: usize = 16;

impl Checker<'_> {
    pub fn declare_foreign_import(&mut self, source: &ast::Foreign) {
        let ty = self.signature(&source.scheme);
        self.env.define_value(source.name.global(), Value { ty: Some(ty), sort: ValueSort::Variable });
        let Some((name, provided)) = self.uhc_primitive(source) else { return self.add_foreign(source, ty, None) };
        let origin = Origin::new(source.scheme.body.span, Cause::Use(name.name));
        let value = self.subsume(Expr::global(name), provided, ty, origin);
        self.define_global(source.name.global(), value);
    }

    /// Under `UHCPrimitives`, the library's function that an import names, and its type.
    fn uhc_primitive(&self, source: &ast::Foreign) -> Option<(ast::Global, Type)> {
        if source.convention != ast::Convention::Prim || !self.has(hsc_haskell_syntax::Extension::UHCPrimitives) {
            return None;
        }
        let text = if source.entity.is_empty() { &source.name.text } else { source.entity.trim() };
        let name = ast::Global::new(ast::UHC_PRIMITIVES_MODULE, text, ast::Namespace::Value);
        Some((name, self.env.value(name)?.ty?))
    }

    pub fn check_foreign_export(&mut self, source: &ast::Foreign) {
        let ty = self.signature(&source.scheme);
        let (value, found) = self.variable(&source.name);
        let value = self.subsume(value, found, ty, Origin::new(source.name.span, Cause::Use(source.name.text)));
        self.add_foreign(source, ty, Some(value));
    }

    fn add_foreign(&mut self, source: &ast::Foreign, ty: Type, export: Option<Expr>) {
        let (name, entity, signature) =
            (source.name.global(), source.entity.clone(), self.foreign_signature(ty, MOST_NEWTYPES));
        self.out.foreigns.push(Foreign {
            name,
            export,
            convention: source.convention,
            entity,
            signature,
            span: source.span,
        });
    }

    /// The type without its newtypes, and the constructors of those.
    fn through_newtypes(&mut self, ty: Type, fuel: usize) -> (Type, Vec<ast::Global>) {
        let (mut ty, mut names) = (self.normalise(ty).split_forall().2, Vec::new());
        while let Some(inner) = self.unwrap_newtype(ty).filter(|_| names.len() < fuel) {
            names.extend(ty.head().as_con());
            ty = self.normalise(inner).split_forall().2;
        }
        (ty, names)
    }

    fn foreign_signature(&mut self, ty: Type, fuel: usize) -> ForeignSignature {
        let (_, context, body) = ty.split_forall();
        let (parameters, mut result) = body.split_functions();
        let parameters = parameters.into_iter().map(|parameter| self.foreign_type(parameter, fuel)).collect();
        let action = self.through_newtypes(result, fuel).0.split_app().filter(|it| it.0 == wired::TYPES.io);
        result = action.map_or(result, |action| action.1);
        ForeignSignature {
            dictionaries: context.len(),
            parameters,
            result: self.foreign_type(result, fuel),
            is_io: action.is_some(),
        }
    }

    fn foreign_type(&mut self, ty: Type, fuel: usize) -> ForeignType {
        let (ty, mut names) = self.through_newtypes(ty, fuel);
        let is_callable = matches!(ty.shape(), Shape::Function(..)) || ty.head() == wired::TYPES.io;
        match ty.head().as_con() {
            _ if is_callable && fuel > 0 => ForeignType::Function(Box::new(self.foreign_signature(ty, fuel / 2))),
            Some(name) => {
                names.push(name);
                ForeignType::Named(names)
            }
            None => ForeignType::Variable,
        }
    }
}
