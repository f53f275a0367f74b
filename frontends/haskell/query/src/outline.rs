//! The top-level declarations of a parsed module, and their members.

use crate::Category;
use hsc_diagnostics::{Sources, Span};
use hsc_haskell_syntax::ast::{BindingKind, DataBody, Module, Name, TypeBody, TypeDeclaration, ValueDeclaration};

pub struct Declaration {
    pub name: String,
    pub category: Category,
    pub span: Span,
    /// Within `span`.
    pub name_span: Span,
    pub members: Vec<Declaration>,
}

impl Declaration {
    fn new(name: Name, category: Category, span: Span, members: Vec<Declaration>) -> Declaration {
        Declaration { name: name.text.to_string(), category, span: span.to(name.span), name_span: name.span, members }
    }
}

/// In the order of the source.
pub fn outline(module: &Module, sources: &Sources) -> Vec<Declaration> {
    let mut all = bindings(&module.values.written, Category::Function);
    all.extend(module.types.iter().flatten().map(type_declaration));
    let imports = module.foreigns.iter().filter(|foreign| !foreign.is_export);
    all.extend(imports.map(|foreign| Declaration::new(foreign.name, Category::Function, foreign.span, Vec::new())));
    let headed = |head: Span, span: Span, members| {
        let name = sources.text(head).split_whitespace().fold("instance".to_owned(), |name, word| name + " " + word);
        Declaration { name, category: Category::Instance, span: span.to(head), name_span: head, members }
    };
    for instance in &module.instances {
        all.push(headed(instance.head.applied.span, instance.span, bindings(&instance.written, Category::Method)));
    }
    all.extend(module.derivings.iter().map(|it| headed(it.head.applied.span, it.span, Vec::new())));
    all.extend(module.data_instances.iter().map(|it| headed(it.head.applied.span, it.span, constructors(&it.body))));
    all.extend(module.type_instances.iter().map(|it| headed(it.head.applied.span, it.span, Vec::new())));
    // Included files and generated code have no place here.
    all.retain(|declaration| sources.file(declaration.span).is_some_and(|file| file.base == sources.files()[0].base));
    all.sort_by_key(|declaration| declaration.span);
    all
}

fn bindings(declarations: &[ValueDeclaration], function: Category) -> Vec<Declaration> {
    let mut found = Vec::new();
    for declaration in declarations {
        let ValueDeclaration::Binding(binding) = declaration else { continue };
        let category = match &binding.kind {
            BindingKind::Function { clauses, .. } if clauses.iter().any(|it| !it.patterns.is_empty()) => function,
            BindingKind::Synonym(_) => Category::Constructor,
            _ if function == Category::Method => function,
            _ => Category::Variable,
        };
        found.extend(
            binding.binders().into_iter().map(|name| Declaration::new(name, category, binding.span, Vec::new())),
        );
    }
    found
}

fn type_declaration(declaration: &TypeDeclaration) -> Declaration {
    let (category, members) = match &declaration.body {
        TypeBody::Data(body) => (Category::Type, constructors(body)),
        TypeBody::Class(class) => {
            let mut members: Vec<_> = class.families.iter().map(type_declaration).collect();
            for member in &class.written {
                let ValueDeclaration::Signature(names, scheme) = member else { continue };
                members.extend(
                    names.iter().map(|&it| Declaration::new(it, Category::Method, scheme.body.span, Vec::new())),
                );
            }
            (Category::Class, members)
        }
        _ => (Category::Type, Vec::new()),
    };
    Declaration::new(declaration.name, category, declaration.span, members)
}

fn constructors(body: &DataBody) -> Vec<Declaration> {
    let constructor = |constructor: &hsc_haskell_syntax::ast::Constructor| {
        let fields = constructor.fields.iter();
        let fields = fields.filter_map(|it| Some(Declaration::new(it.label?, Category::Field, it.ty.span, Vec::new())));
        Declaration::new(constructor.name, Category::Constructor, constructor.span, fields.collect())
    };
    body.constructors.iter().map(constructor).collect()
}
