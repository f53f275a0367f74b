//! Declarations other than value bindings: types, classes, families, instances and foreign entities.
//!
//! A group of mutually recursive declarations is checked in three steps. Each gets a provisional kind; their bodies
//! are read, which solves those kinds; and then the kinds are generalised and the entities defined.

mod class_rules;
mod classes;
mod data;
mod derivable;
mod deriving;
mod families;
mod foreign;
mod headers;
mod injectivity;
mod instances;
mod local_instances;
mod methods;
mod roles;
mod validity;

use crate::state::Checker;
use crate::{Class, Definition, Family, Type, TypeCon};
use data::RawData;
use families::RawEquation;
use headers::Header;
use hsc_haskell_syntax::ast::{self, TypeBody, TypeKind, each_part};
use std::sync::Arc;

/// The body of a declaration, read but with kinds unsolved.
enum Raw {
    Data(RawData),
    Synonym(Type),
    Class(classes::RawClass),
    Family(Option<Vec<RawEquation>>),
    DataFamily,
}

impl Checker<'_> {
    pub fn declare_types(&mut self, group: &[ast::TypeDeclaration]) {
        let group = self.in_reading_order(group);
        let read = self.solving_kinds(|checker| {
            let headers: Vec<Header> = group.iter().map(|&(source, class)| checker.header(source, class)).collect();
            headers.into_iter().map(|header| (checker.read_body(&header), header)).collect::<Vec<_>>()
        });
        self.forbid_wildcards();
        let kinds: Vec<Type> = read.iter().map(|(_, header)| self.close(header.kind)).collect();
        let mut data_types = Vec::new();
        for ((raw, header), kind) in read.into_iter().zip(kinds) {
            let definition = match raw {
                Raw::Data(raw) => {
                    data_types.push((self.finish_data(raw), kind, header.source));
                    Definition::Abstract
                }
                Raw::Synonym(body) => Definition::Synonym {
                    parameters: self.zonk_binders(&header.parameters),
                    body: self.settle_kinds(body),
                },
                Raw::Class(raw) => Definition::Class(Arc::<Class>::new(self.finish_class(&header, raw))),
                Raw::Family(equations) => {
                    let equations = equations.map(|all| self.finish_closed_family(all));
                    Definition::Family(Arc::new(Family { equations, ..header.family() }))
                }
                Raw::DataFamily => Definition::DataFamily,
            };
            self.env.define_type(header.name(), TypeCon { kind, definition });
        }
        self.infer_roles(data_types.iter_mut().map(|(data, _, source)| (data, *source)).collect());
        data_types.into_iter().for_each(|(data, kind, _)| self.define_data(data, kind));
    }

    fn read_body(&mut self, header: &Header) -> Raw {
        match &header.source.body {
            TypeBody::Data(body) => Raw::Data(self.read_data_declaration(header, body)),
            TypeBody::Synonym(body) => {
                let body = self.check_type(body, header.result_kind);
                let definition = Definition::Synonym { parameters: header.parameters.clone(), body };
                self.env.define_type(header.name(), TypeCon { kind: header.kind, definition });
                Raw::Synonym(body)
            }
            TypeBody::Class(class) => Raw::Class(self.read_class(class)),
            TypeBody::TypeFamily { equations, .. } => Raw::Family(equations.as_ref().map(|equations| {
                equations.iter().filter_map(|equation| self.read_equation(equation, Some(header.name()))).collect()
            })),
            TypeBody::DataFamily => Raw::DataFamily,
        }
    }

    /// The declarations with their associated families, each paired with its class. Synonyms come first, each after
    /// those that it uses, since they are expanded as they are met.
    fn in_reading_order<'d>(
        &mut self,
        group: &'d [ast::TypeDeclaration],
    ) -> Vec<(&'d ast::TypeDeclaration, Option<&'d ast::TypeDeclaration>)> {
        let (synonyms, others): (Vec<_>, Vec<_>) = group.iter().partition(|it| matches!(it.body, TypeBody::Synonym(_)));
        let uses = |user: usize| {
            let mut used = Vec::new();
            if let TypeBody::Synonym(body) = &synonyms[user].body {
                each_part(body, &mut |part| {
                    let TypeKind::Con(name) = part.kind else { return };
                    used.extend(synonyms.iter().position(|it| it.name.target == name.target));
                });
            }
            used
        };
        let mut ordered = Vec::new();
        for component in hsc_graph::components(0..synonyms.len(), uses) {
            let first = component[0];
            if component.len() > 1 || uses(first).contains(&first) {
                let name = synonyms[first].name;
                self.error(name.span, format!("the type synonym `{name}` is defined in terms of itself"));
            }
            ordered.extend(component.into_iter().map(|index| (synonyms[index], None)));
        }
        for declaration in others {
            ordered.push((declaration, None));
            if let TypeBody::Class(class) = &declaration.body {
                ordered.extend(class.families.iter().map(|family| (family, Some(declaration))));
            }
        }
        ordered
    }
}
