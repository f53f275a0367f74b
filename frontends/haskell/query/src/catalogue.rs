//! Writes out the entities of compiled modules, as their source might have declared them.

use hsc_haskell_lower::Interface;
use hsc_haskell_names::{Entity, Sort};
use hsc_haskell_syntax::ast::{ConstructorSyntax, Global, Namespace, is_operator, prefix_form};
use hsc_haskell_types::{
    Binder, Class, Constructor, DataType, Definition, Environment, Field, Flavour, Instance, Type, ValueSort, wired,
};
use std::sync::Arc;

/// What sort of thing a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Variable,
    Function,
    Method,
    Field,
    Constructor,
    Type,
    TypeVariable,
    Class,
    Instance,
    Module,
    Keyword,
}

pub struct Catalogue<'a> {
    pub environment: Environment<'a>,
}

/// Without the outermost `forall`, which a signature need not have.
pub fn show_signature(ty: Type) -> String {
    let (_, outer, body) = ty.split_forall();
    // A method's own variables and context follow its class's.
    let (_, inner, body) = body.split_forall();
    Type::forall(Vec::new(), [outer, inner].concat(), body).to_string()
}

/// What a program calls a global: a field that shares its label has a suffix.
fn label(global: Global) -> &'static str {
    let name = global.name.as_str();
    if is_operator(name) { name } else { name.split_once('$').map_or(name, |(label, _)| label) }
}

fn joined<T>(items: impl IntoIterator<Item = T>, separator: &str, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(separator)
}

fn applied(name: Global, parameters: &[Binder]) -> Type {
    Type::con(name).apps(parameters.iter().map(Binder::ty))
}

impl<'a> Catalogue<'a> {
    pub fn new(interfaces: impl IntoIterator<Item = &'a Arc<Interface>>) -> Catalogue<'a> {
        Catalogue { environment: Environment::new("?".into(), interfaces.into_iter().map(|it| &it.types)) }
    }

    /// The type of a value, or the kind of a type.
    pub fn type_of(&self, global: Global) -> Option<Type> {
        if global.namespace == Namespace::Type {
            return Some(self.environment.type_con(global)?.kind);
        }
        let value = self.environment.value(global)?;
        match &value.sort {
            ValueSort::PatternSynonym { shape, .. } if value.ty.is_none() => {
                Some(Type::functions(shape.field_types(), shape.result))
            }
            _ => value.ty,
        }
    }

    pub fn show_type_of(&self, global: Global) -> Option<String> {
        self.type_of(global).map(if global.namespace == Namespace::Type { Type::show_kind } else { show_signature })
    }

    pub fn category(&self, entity: &Entity) -> Category {
        let is_function = |ty: Type| !ty.split_forall().2.split_functions().0.is_empty();
        match entity.sort {
            Sort::Variable if entity.parent.is_some() => Category::Method,
            Sort::Variable if self.type_of(entity.global).is_some_and(is_function) => Category::Function,
            Sort::Field { .. } => Category::Field,
            Sort::Constructor(_) | Sort::PatternSynonym(_) => Category::Constructor,
            Sort::Type if self.environment.class(entity.global).is_some() => Category::Class,
            Sort::Type => Category::Type,
            _ => Category::Variable,
        }
    }

    /// A value's signature; or a type's kind signature and definition.
    pub fn declaration(&self, global: Global) -> Option<String> {
        let signature = format!("{} :: {}", prefix_form(label(global)), self.show_type_of(global)?);
        if global.namespace == Namespace::Value {
            let is_synonym = matches!(self.environment.value(global)?.sort, ValueSort::PatternSynonym { .. });
            return Some(if is_synonym { format!("pattern {signature}") } else { signature });
        }
        let name = prefix_form(&global.name);
        let definition = match &self.environment.type_con(global)?.definition {
            Definition::Data(data) => show_data(data),
            Definition::Synonym { parameters, body } if *body == wired::string() => {
                format!("type {} = [Char]", applied(global, parameters))
            }
            Definition::Synonym { parameters, body } => format!("type {} = {body}", applied(global, parameters)),
            Definition::Class(class) => show_class(class),
            Definition::Family(family) => family.equations.iter().flatten().fold(
                format!("type family {name}{}", if family.equations.is_some() { " where" } else { "" }),
                |text, it| format!("{text}\n  {} = {}", it.head.applied(global), it.rhs),
            ),
            Definition::DataFamily => format!("data family {name}"),
            Definition::Abstract => format!("data {name}"),
        };
        Some(format!("type {signature}\n{definition}"))
    }

    /// The declarations of what a module exports. A constructor, field or method is part of its parent's.
    pub fn browse(&self, module: &hsc_haskell_names::Interface) -> String {
        let has_parent = |entity: &Entity| module.exports.iter().any(|other| Some(other.global) == entity.parent);
        let shown = module.exports.iter().filter(|entity| entity.parent.is_none() || !has_parent(entity));
        shown.filter_map(|entity| self.declaration(entity.global)).map(|declaration| declaration + "\n").collect()
    }

    /// The instances of a class, or those that are for a type, in order.
    pub fn instances(&self, name: Global) -> Vec<String> {
        let is_for = |instance: &Instance| instance.head.arguments.iter().any(|it| it.head().as_con() == Some(name));
        let show = |(class, instance): (Global, &Arc<Instance>)| {
            let head = instance.head.applied(class);
            (head.to_string(), format!("instance {}", Type::forall(Vec::new(), instance.context.clone(), head)))
        };
        let all = self.environment.all_instances();
        let mut found: Vec<_> = all.filter(|(class, instance)| *class == name || is_for(instance)).map(show).collect();
        found.sort();
        found.into_iter().map(|(_, text)| text).collect()
    }
}

fn show_data(data: &DataType) -> String {
    let keyword = if data.flavour == Flavour::Newtype { "newtype" } else { "data" };
    match &data.constructors[..] {
        [] => format!("{keyword} {}", data.applied),
        all if all.iter().all(Constructor::is_plain) => {
            format!("{keyword} {} = {}", data.applied, joined(all, " | ", show_constructor))
        }
        all => format!("{keyword} {} where\n  {}", data.applied, joined(all, "\n  ", show_general_constructor)),
    }
}

fn show_constructor(constructor: &Constructor) -> String {
    let argument = |field: &Field| format!("{}{}", if field.strict { "!" } else { "" }, field.ty.show_argument());
    let labelled = |field: &Field| {
        let ty = if field.strict { argument(field) } else { field.ty.to_string() };
        format!("{} :: {ty}", field.label.map_or(String::new(), |label| prefix_form(&label.text)))
    };
    let name = constructor.name.name;
    match (constructor.syntax, &constructor.fields[..]) {
        (ConstructorSyntax::Record, fields) => format!("{} {{{}}}", prefix_form(&name), joined(fields, ", ", labelled)),
        (ConstructorSyntax::Infix, [left, right]) if is_operator(&name) => {
            format!("{} {name} {}", argument(left), argument(right))
        }
        (_, fields) => fields.iter().fold(prefix_form(&name), |text, field| format!("{text} {}", argument(field))),
    }
}

/// In GADT syntax.
fn show_general_constructor(constructor: &Constructor) -> String {
    let mut refinement = hsc_haskell_types::Substitution::default();
    for (universal, ty) in &constructor.equalities {
        if let Some(var) = universal.as_var() {
            refinement.insert(var, *ty);
        }
    }
    let body = Type::functions(constructor.field_types(), refinement.apply(constructor.result));
    format!(
        "{} :: {}",
        prefix_form(&constructor.name.name),
        Type::forall(Vec::new(), constructor.context.clone(), body)
    )
}

fn show_class(class: &Class) -> String {
    let mut text = format!("class {}", Type::forall(Vec::new(), class.superclasses.clone(), class.applied()));
    let side = |positions: &[usize]| joined(positions, " ", |&at| class.parameters[at].var.name.to_string());
    if !class.dependencies.is_empty() {
        text += " | ";
        text += &joined(&class.dependencies, ", ", |it| format!("{} -> {}", side(&it.from), side(&it.to)));
    }
    let families = class.families.iter().map(|family| format!("type {}", prefix_form(&family.name.name)));
    let methods = class.methods.iter().map(|it| format!("{} :: {}", prefix_form(&it.name.name), show_signature(it.ty)));
    let members: String = families.chain(methods).map(|member| format!("\n  {member}")).collect();
    if members.is_empty() { text } else { format!("{text} where{members}") }
}
