//! Data types and newtypes, with their constructors and selectors.

use super::headers::Header;
use crate::state::Checker;
use crate::{Binder, Constructor, DataType, Field, Flavour, Label, Substitution, Type, Value, ValueSort, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{self, Global, Role};
use rustc_hash::FxHashMap;

/// A data type whose constructors are as written: see [`Written`].
pub(super) struct RawData {
    pub data: DataType,
    pub written: Vec<Written>,
}

/// A constructor with all its variables as existentials and its declared result.
pub(super) struct Written {
    constructor: Constructor,
    is_gadt: bool,
    span: Span,
}

impl Checker<'_> {
    pub(super) fn read_data_declaration(&mut self, header: &Header, body: &ast::DataBody) -> RawData {
        let parameters = [&header.implicit[..], &header.parameters].concat();
        self.read_data(header.name(), parameters, (header.applied(), header.result_kind), body, header.source.name.span)
    }

    /// `head` is the type as far as it is written, with the kind that remains.
    pub(super) fn read_data(
        &mut self,
        name: Global,
        mut parameters: Vec<Binder>,
        head: (Type, Type),
        body: &ast::DataBody,
        span: Span,
    ) -> RawData {
        let further = self.further_parameters(head.0, head.1, span);
        let applied = head.0.apps(further.iter().map(Binder::ty));
        parameters.extend(further);
        self.check_context(&body.context);
        let written = body.constructors.iter().map(|source| self.read_constructor(source, applied)).collect();
        let flavour = if body.is_newtype { Flavour::Newtype } else { Flavour::Data };
        let roles = vec![Role::Nominal; applied.spine().1.len()];
        RawData { data: DataType { name, flavour, parameters, applied, roles, constructors: Vec::new() }, written }
    }

    fn read_constructor(&mut self, source: &ast::Constructor, applied: Type) -> Written {
        let existentials = self.bind_all(&source.implicit, &source.binders);
        let context = self.check_context(&source.context);
        let field = |field: &ast::ConstructorField| Field {
            label: field.label.map(|label| Label { text: label.text, selector: label.global() }),
            strict: field.strict,
            ty: self.check_type(&field.ty, wired::TYPES.star),
        };
        let fields = source.fields.iter().map(field).collect();
        let result = source.result.as_ref().map_or(applied, |result| self.check_type(result, wired::TYPES.star));
        let name = source.name.global();
        let fixity = self.fixities.get(&name).copied().unwrap_or_default();
        let plain = Constructor::plain(name, Vec::new(), &[], result);
        let constructor = Constructor { syntax: source.syntax, fixity, existentials, context, fields, ..plain };
        Written { constructor, is_gadt: source.result.is_some(), span: source.name.span }
    }

    /// Defines the constructors and selectors as values.
    pub(super) fn finish_data(&mut self, RawData { mut data, written }: RawData) -> DataType {
        data.parameters = self.zonk_binders(&data.parameters);
        data.applied = self.zonk(data.applied);
        let mut selectors = FxHashMap::default();
        for (index, Written { mut constructor, is_gadt, span }) in written.into_iter().enumerate() {
            if !is_gadt {
                constructor.universals = data.parameters.clone();
            }
            let ty = self.settle_constructor(&mut constructor);
            let sort = ValueSort::Constructor { data: data.name, index };
            self.env.define_value(constructor.name, Value { ty: Some(ty), sort });
            self.define_selectors(data.name, &constructor, &mut selectors, span);
            if is_gadt {
                self.separate_equalities(&mut constructor, &data, span);
            }
            if data.flavour == Flavour::Newtype && !constructor.is_plain() {
                self.error(
                    span,
                    "the constructor of a newtype cannot have a context, hidden types or a refined result",
                );
            }
            data.constructors.push(constructor);
        }
        data
    }

    /// Zonks the constructor, and returns its type.
    fn settle_constructor(&mut self, constructor: &mut Constructor) -> Type {
        let binders = [&constructor.universals[..], &constructor.existentials].concat();
        let body = Type::functions(constructor.field_types(), constructor.result);
        let ty = self.close(Type::forall(binders, constructor.context.clone(), body));
        constructor.existentials = self.zonk_binders(&constructor.existentials);
        let fields = constructor.fields.iter_mut().map(|field| &mut field.ty);
        for part in fields.chain(&mut constructor.context).chain([&mut constructor.result]) {
            *part = self.zonk(*part);
        }
        ty
    }

    /// A field whose type has a hidden variable has no usable selector.
    fn define_selectors(&mut self, data: Global, of: &Constructor, defined: &mut FxHashMap<Global, Type>, span: Span) {
        for (label, field) in of.fields.iter().filter_map(|field| Some((field.label?, field.ty))) {
            let body = Type::function(of.result, field);
            if let Some(&earlier) = defined.get(&label.selector) {
                if !self.agree_up_to_renaming(earlier, body) {
                    let message = format!("the constructors give the field `{}` different types", label.text);
                    self.report(Diagnostic::error(span, message).note(format!("`{earlier}` and `{body}`")));
                }
                continue;
            }
            defined.insert(label.selector, body);
            let (shown, hidden): (Vec<Binder>, Vec<Binder>) =
                of.existentials.iter().partition(|it| of.result.mentions(it.var));
            let is_usable = !hidden.iter().any(|binder| field.mentions(binder.var));
            let binders = [&of.universals[..], &shown].concat();
            let ty = is_usable.then(|| self.close(Type::forall(binders, Vec::new(), body)));
            self.env.define_value(label.selector, Value { ty, sort: ValueSort::Selector { data } });
        }
    }

    fn agree_up_to_renaming(&self, left: Type, right: Type) -> bool {
        let covers = |pattern, target| Substitution::matching(&[pattern], &[target]).is_some();
        let is_rigid = |ty: Type| ty.free_vars().iter().all(|&var| left.mentions(var) && right.mentions(var));
        left == right
            || left.has(crate::Contents::FORALL) && right.has(crate::Contents::FORALL)
            || !is_rigid(left) && covers(left, right) && covers(right, left)
    }

    /// Turns `C :: a -> T [a] b` into `C :: (u ~ [a]) => a -> T u b`.
    fn separate_equalities(&mut self, constructor: &mut Constructor, data: &DataType, span: Span) {
        let Some(declared) = Substitution::matching(&[data.applied], &[constructor.result]) else {
            let (name, result) = (constructor.name.name, constructor.result);
            return self.error(span, format!("`{name}` returns `{result}`, which is not a `{}`", data.applied));
        };
        let mut general = Substitution::default();
        for (parameter, argument) in data.parameters.iter().filter_map(|it| Some((it, declared.get(it.var)?))) {
            let universal = match constructor.existentials.iter().position(|binder| binder.ty() == argument) {
                Some(position) => constructor.existentials.remove(position),
                None => {
                    constructor.equalities.push((parameter.ty(), argument));
                    *parameter
                }
            };
            general.insert(parameter.var, universal.ty());
            constructor.universals.push(universal);
        }
        constructor.result = general.apply(data.applied);
    }

    pub(super) fn define_data(&mut self, mut data: DataType, kind: Type) {
        for constructor in &mut data.constructors {
            let in_context = constructor.context.iter().any(|&predicate| self.may_imply_equality(predicate));
            constructor.refines = in_context || !constructor.equalities.is_empty();
        }
        self.publish_data(data, kind);
    }
}
