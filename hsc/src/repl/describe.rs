//! The commands that ask about something: `:type`, `:kind`, `:info`, `:browse`, `:il` and `:sprint`.

use super::{INPUT_NAME, Interpreter};
use anyhow::{Context, Result, ensure};
use hsc_haskell_names::Entity;
use hsc_haskell_query::{Catalogue, show_signature, words};
use hsc_haskell_syntax::ast::{Fixity, Namespace, is_constructor, is_input_module, is_operator, written_name};
use hsc_haskell_syntax::parse_type;

impl Interpreter<'_> {
    /// What a name may mean, types first. Nothing if the text is not one name.
    fn meanings(&mut self, written: &str) -> Result<Vec<Entity>> {
        let (start, label) = words::bare(written);
        let qualifier = written[..start].trim_start_matches(['(', '`', ' ']).strip_suffix('.');
        let implicit = self.implicit_imports(written)?;
        let mut scope = self.everything_in_scope(&implicit);
        scope.retain(|it| {
            it.entity.label == label && qualifier.map_or(!it.needs_qualifier, |wanted| it.qualifier == wanted)
        });
        let mut found = Vec::new();
        for namespace in [Namespace::Type, Namespace::Value] {
            let mut entities: Vec<Entity> = scope.iter().map(|it| it.entity.clone()).collect();
            entities.retain(|entity| entity.global.namespace == namespace);
            entities.dedup_by_key(|entity| entity.global);
            found.extend(
                entities.pop_if(|last| is_input_module(last.global.module)).map_or(entities, |last| vec![last]),
            );
        }
        Ok(found)
    }

    fn meaning(&mut self, written: &str, namespace: Namespace) -> Result<Option<Entity>> {
        let mut found = self.meanings(written)?;
        found.retain(|entity| entity.global.namespace == namespace);
        Ok(found.pop().filter(|_| found.is_empty()))
    }

    /// A lone name keeps the type that it was declared with.
    fn declared(&mut self, text: &str, namespace: Namespace) -> Result<Option<String>> {
        let entity = self.meaning(text, namespace)?;
        Ok(entity.and_then(|entity| Catalogue::new(self.interfaces()).show_type_of(entity.global)))
    }

    pub(super) fn type_of(&mut self, argument: &str) -> Result<String> {
        let defaulted = argument.strip_prefix("+d ").map(str::trim_start);
        let text = defaulted.unwrap_or(argument);
        let ty = match self.declared(text, Namespace::Value)?.filter(|_| defaulted.is_none()) {
            Some(declared) => declared,
            None => show_signature(self.compile_expression(text, defaulted.is_some())?.type_of_it(Namespace::Value)?),
        };
        Ok(format!("{text} :: {ty}\n"))
    }

    pub(super) fn kind_of(&mut self, text: &str) -> Result<String> {
        if let Some(declared) = self.declared(text, Namespace::Type)? {
            return Ok(format!("{text} :: {declared}\n"));
        }
        let mut fragment = self.fragment(text)?;
        let parsed = parse_type(&mut fragment.sources, INPUT_NAME, text, &fragment.syntax);
        self.session.report(parsed.as_ref().err().map_or(&[][..], Vec::as_slice), &fragment.sources)?;
        let (ty, mut module) = (parsed.ok().context("expected a type")?.body, fragment.module(Vec::new()));
        module.types.push(vec![self.writer(ty.span).name_type(ty)]);
        Ok(format!("{text} :: {}\n", self.compile(&fragment, module)?.type_of_it(Namespace::Type)?.show_kind()))
    }

    pub(super) fn info(&mut self, names: &str) -> Result<String> {
        ensure!(!names.is_empty(), ":info needs a name");
        let mut text = String::new();
        for name in names.split_whitespace() {
            let mut entities = self.meanings(name)?;
            ensure!(!entities.is_empty(), "`{name}` is not in scope");
            let parents: Vec<_> = entities.iter().map(|entity| Some(entity.global)).collect();
            entities.retain(|entity| !parents.contains(&entity.parent));
            text.extend(entities.iter().map(|entity| describe(entity, &Catalogue::new(self.interfaces()))));
        }
        Ok(text)
    }

    /// By default, the loaded module or else the latest import.
    pub(super) fn browse(&mut self, module: &str) -> Result<String> {
        let module = module.trim_start_matches('*');
        let home =
            self.home.as_ref().map(|(name, _)| *name).filter(|&home| module.is_empty() || written_name(home) == module);
        let name = match home {
            Some(home) => Some(home),
            None if module.is_empty() => self.imports.last().map(|(_, import)| import.module),
            None => self.find_imports(&format!("import {module}"))?.first().map(|import| import.module),
        };
        Ok(Catalogue::new(self.interfaces()).browse(self.names()[&name.context(":browse needs a module")?]))
    }

    /// The definition of a name, or else the code for an expression.
    pub(super) fn il(&mut self, text: &str) -> Result<String> {
        let variable = self.meaning(text, Namespace::Value)?.filter(|entity| !is_constructor(&entity.label));
        let Some(Entity { global, .. }) = variable else {
            return Ok(hsc_il_yaml::write_focused(&self.compile_expression(text, false)?.code, &[]));
        };
        let focus = [global.to_string()];
        Ok(match self.inputs.iter().find(|input| input.interface.names.module == global.module) {
            Some(input) => hsc_il_yaml::write_focused(&input.code, &focus),
            None => hsc_il_yaml::write_focused(&self.loaded.code(&self.session, global.module)?, &focus),
        })
    }

    pub(super) fn sprint(&mut self, name: &str) -> Result<String> {
        let entity = self.meaning(name, Namespace::Value)?.with_context(|| format!("`{name}` is not in scope"))?;
        Ok(format!("{name} = {}\n", self.show_unevaluated(entity.global)?))
    }
}

fn describe(entity: &Entity, catalogue: &Catalogue) -> String {
    let Entity { global, label, parent, fixity, .. } = *entity;
    let mut lines: Vec<String> =
        parent.into_iter().chain([global]).filter_map(|it| catalogue.declaration(it)).collect();
    lines.push(if is_input_module(global.module) {
        "  -- Defined at the prompt".into()
    } else {
        format!("  -- Defined in {}", written_name(global.module))
    });
    if fixity != Fixity::default() {
        let quote = if is_operator(&label) { "" } else { "`" };
        lines.push(format!("{fixity} {quote}{label}{quote}"));
    }
    lines.extend(catalogue.instances(global));
    lines.into_iter().map(|line| line + "\n").collect()
}
