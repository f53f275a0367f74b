//! The module header, exports and imports.

use super::binding::ValueList;
use super::layout::Block;
use super::{Kind, Parsed, Parser};
use crate::Extension;
use crate::ast::*;
use crate::lexer::Extent;
use ustr::ustr;

impl Parser<'_> {
    pub(super) fn module(&mut self, extent: Extent) -> Module {
        let mut module = Module { name: ustr("Main"), extensions: self.extensions, ..Module::default() };
        if let Err(error) = self.header(&mut module).and_then(|()| self.module_body(&mut module, extent)) {
            self.diagnostics.push(*error);
            self.damaged.push(self.span().to(self.token_at(usize::MAX).span));
        }
        let names_prelude = module.name == "Prelude" || module.imports.iter().any(|import| import.module == "Prelude");
        if self.has(Extension::ImplicitPrelude) && !names_prelude {
            module.imports.insert(0, Import { module: ustr("Prelude"), ..Import::default() });
        }
        if self.has(Extension::UHCPrimitives) {
            let (name, package) = (ustr(UHC_PRIMITIVES_MODULE), Some(ustr("base")));
            module.imports.push(Import { module: name, package, items: Some(Vec::new()), ..Import::default() });
        }
        if self.has(Extension::Polytypic) {
            module.imports.push(Import {
                module: ustr(POLYTYPIC_MODULE),
                items: Some(Vec::new()),
                ..Import::default()
            });
        }
        if self.has(Extension::ModalTypes) && module.name != GUEST_MODULE {
            module.imports.push(Import { module: ustr(GUEST_MODULE), ..Import::default() });
        }
        module
    }

    fn header(&mut self, module: &mut Module) -> Parsed<()> {
        if self.eat(Kind::Module) {
            (module.name, module.name_span) = self.module_name()?;
            if self.at(Kind::OpenParen) {
                module.exports = Some(self.entity_list(Self::export)?);
            }
            self.expect(Kind::Where, "`where`")?;
        }
        Ok(())
    }

    fn module_body(&mut self, module: &mut Module, extent: Extent) -> Parsed<()> {
        if extent == Extent::Header {
            self.indent = if self.eat(Kind::OpenBrace) { 0 } else { self.token().column };
            loop {
                while self.eat_separator() {}
                if !self.at(Kind::Import) {
                    return Ok(());
                }
                module.imports.push(self.import()?);
            }
        }
        let (mut values, mut past_imports) = (ValueList::default(), false);
        self.block(Block::Recovering, |parser| {
            past_imports |= !parser.at(Kind::Import);
            if past_imports {
                return parser.top_declaration(module, &mut values);
            }
            parser.import().map(|import| module.imports.push(import))
        })?;
        module.values.written = values.declarations;
        if self.at(Kind::End) { Ok(()) } else { self.stray_token() }
    }

    /// A list in parentheses, in which spare commas are harmless.
    fn entity_list<T>(&mut self, entity: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let entries = self.bracketed(|parser| match parser.kind() {
            Kind::Comma | Kind::CloseParen => Ok(None),
            _ => entity(parser).map(Some),
        })?;
        Ok(entries.into_iter().flatten().collect())
    }

    fn export(&mut self) -> Parsed<Export> {
        if self.eat(Kind::Module) {
            return self.module_name().map(|(name, span)| Export::Module(name, span));
        }
        self.item().map(Export::Item)
    }

    fn item(&mut self) -> Parsed<Item> {
        let is_pattern = self.at_word("pattern") && matches!(self.kind_ahead(1), Kind::ConId | Kind::OpenParen);
        if self.bump_if(is_pattern) {
            self.require(Extension::PatternSynonyms, self.previous_span(), "`pattern` in this list");
        }
        let is_type = self.eat(Kind::Type) || !is_pattern && self.at_constructor();
        let namespace = if is_type { Namespace::Type } else { Namespace::Value };
        let (name, has_list) = (self.name()?, self.at(Kind::OpenParen) && !is_pattern);
        let mut item = Item { name, namespace, has_list, children: Vec::new(), all_children: false };
        if has_list {
            let children = self.entity_list(|parser| {
                parser.eat(Kind::Type);
                if parser.eat(Kind::DotDot) { Ok(None) } else { parser.name().map(Some) }
            })?;
            item.namespace = Namespace::Type;
            item.all_children = children.iter().any(Option::is_none);
            item.children = children.into_iter().flatten().collect();
        }
        Ok(item)
    }

    fn import(&mut self) -> Parsed<Import> {
        let start = self.bump().span;
        let is_source = self.at_pragma("SOURCE");
        if is_source {
            let open = self.bump();
            self.close(open)?;
        }
        self.eat_word("safe");
        let mut qualified = self.eat_word("qualified");
        let package = self.eat_string().map(|package| ustr(&package));
        let (module, module_span) = self.module_name()?;
        if !qualified && self.eat_word("qualified") {
            self.require(Extension::ImportQualifiedPost, self.previous_span(), "`qualified` after the module's name");
            qualified = true;
        }
        let alias = if self.eat_word("as") { Some(self.module_name()?.0) } else { None };
        let hiding = self.eat_word("hiding");
        let items = match self.kind() {
            Kind::OpenParen => Some(self.entity_list(Self::item)?),
            _ if hiding => return self.unexpected("the names to hide, in parentheses"),
            _ => None,
        };
        for item in items.iter().flatten().filter(|item| item.name.qualifier().is_some()) {
            self.error(item.name.span, format!("an import list cannot hold the qualified name `{}`", item.name));
        }
        Ok(Import { module, module_span, qualified, alias, package, is_source, hiding, items, span: self.since(start) })
    }
}
