//! The classes whose instances the compiler supplies: `Typeable`, `HasField`, `DataToTag`, and `KnownNat` and its like.

use super::arithmetic::{as_char, as_natural};
use crate::elaborated::{Clause, Expr, Literal, Match, Pattern};
use crate::state::{Checker, Ev, Evidence, Origin};
use crate::{Class, Constructor, Flavour, Shape, Type};
use hsc_haskell_syntax::ast::{Global, Namespace};
use ustr::ustr;

impl Checker<'_> {
    pub(super) fn prove_built_in(&mut self, class: Global, arguments: &[Type], origin: Origin) -> Option<Ev> {
        let method = match *arguments {
            [datatype] if crate::is_polytypic(class, "Regular") => return self.prove_regular(class, datatype, origin),
            [inner] if class.is_known("Optional") => return self.prove_optional(class, inner, origin),
            [ty] if class.is_known("Typeable") => self.type_representation(class, ty, origin)?,
            [ty] if class.is_known("KnownNat") => self.evidence.push(Evidence::Integer(as_natural(ty)?.clone().into())),
            [ty] if class.is_known("KnownSymbol") => self.evidence.push(Evidence::Text(ty.as_symbol()?)),
            [ty] if class.is_known("KnownChar") => self.evidence.push(Evidence::Int(as_char(ty)?.into())),
            [ty] if class.is_known("DataToTag") => self.tag_function(ty)?,
            [label, record, field] if class.is_known("HasField") => self.selector(label, record, field, origin)?,
            _ => return None,
        };
        Some(self.called_evidence(Evidence::Con(Class::dictionary_constructor(class)), [method]))
    }

    fn type_representation(&mut self, class: Global, ty: Type, origin: Origin) -> Option<Ev> {
        if let Some((function, argument)) = ty.split_app() {
            let (method, combine) = (self.known.value("typeRep#")?, self.known.value("mkAppRep")?);
            let parts = [function, argument].map(|part| {
                let dictionary = self.derive(Type::con(class).app(part), origin);
                self.applied_evidence(Evidence::Global(method), [dictionary])
            });
            return Some(self.called_evidence(Evidence::Global(combine), parts));
        }
        let (module, name) = match ty.shape() {
            Shape::Con(con) if con.namespace == Namespace::Value => (con.module, ustr(&format!("'{}", con.name))),
            Shape::Con(con) => (con.module, con.name),
            Shape::Literal(_) => (ustr("GHC.TypeLits"), ustr(&ty.to_string())),
            _ => return None,
        };
        let make = self.known.value("mkTyConRep")?;
        let texts = [module, name].map(|text| self.evidence.push(Evidence::Text(text)));
        Some(self.called_evidence(Evidence::Global(make), texts))
    }

    /// Defines the function from a value to the position of its constructor.
    fn tag_function(&mut self, ty: Type) -> Option<Ev> {
        let data = self.data_type_of(ty).filter(|it| it.flavour == Flavour::Data && !it.constructors.is_empty())?;
        let clause = |(tag, constructor): (i64, &Constructor)| {
            let arguments = constructor.fields.iter().map(|_| Pattern::Wildcard).collect();
            let pattern =
                Pattern::Con { name: constructor.name, scope: self.new_scope(&constructor.context), arguments };
            Clause::plain(vec![pattern], Expr::Literal(Literal::Int(tag)))
        };
        let function = Expr::Function(Match::generated((0..).zip(&data.constructors).map(clause).collect()));
        let name = Global::new(&self.out.name, &format!("$tag{}", self.out.bindings.len()), Namespace::Value);
        self.define_global(name, function);
        Some(self.evidence.push(Evidence::Global(name)))
    }

    fn selector(&mut self, label: Type, record: Type, field: Type, origin: Origin) -> Option<Ev> {
        let (text, data) = (label.as_symbol()?, self.data_type_of(record)?);
        let mut labels = data.constructors.iter().flat_map(|it| &it.fields).filter_map(|field| field.label);
        let selector = labels.find(|label| label.text == text)?.selector;
        let (binders, _, ty) = self.env.value(selector)?.ty?.split_forall();
        let instance = self.fresh_for(binders).apply(ty);
        self.equate(instance, Type::function(record, field), &origin);
        Some(self.evidence.push(Evidence::Global(selector)))
    }
}
