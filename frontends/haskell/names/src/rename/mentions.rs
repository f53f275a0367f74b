//! Fills the [`crate::Index`], if one is wanted.

use super::Renamer;
use crate::{Entity, Interfaces, Mention};
use hsc_haskell_syntax::ast::{Export, Item, Module, Name, Namespace, Target, is_constructor};

impl Renamer<'_> {
    pub(super) fn note_use(&mut self, name: Name, target: Target) {
        self.note(Name { target, ..name }, false);
    }

    pub(super) fn note(&mut self, name: Name, is_binder: bool) {
        if let Some(mentions) = &mut self.mentions {
            mentions.push(Mention { name, is_binder, innermost: self.locals.innermost });
        }
    }

    /// The names in the lists of imports and exports, and those of later equations.
    pub(super) fn note_the_rest<'i>(&mut self, module: &Module, exports: &[Entity], interfaces: &Interfaces<'i>) {
        let Some(mentions) = &self.mentions else { return };
        let targets: rustc_hash::FxHashMap<_, _> = mentions.iter().map(|it| (it.name.span, it.name.target)).collect();
        for (name, first) in &module.restated {
            if let Some(&target) = targets.get(first) {
                self.note_use(*name, target);
            }
        }
        for import in &module.imports {
            let offered = interfaces(import.module).map_or(&[][..], |interface| &interface.exports);
            import.items.iter().flatten().for_each(|item| self.note_item(item, offered, import.hiding));
        }
        for export in module.exports.iter().flatten() {
            if let Export::Item(item) = export {
                self.note_item(item, exports, false);
            }
        }
    }

    /// `entities` are sorted by label.
    fn note_item(&mut self, item: &Item, entities: &[Entity], hiding: bool) {
        let labelled = |name: Name| {
            let rest = &entities[entities.partition_point(|entity| entity.label < name.text)..];
            rest.iter().take_while(move |entity| entity.label == name.text)
        };
        let hides_constructor = hiding && !item.has_list && is_constructor(&item.name.text);
        let fits = |namespace| namespace == item.namespace || hides_constructor && namespace == Namespace::Value;
        for entity in labelled(item.name).filter(|entity| fits(entity.global.namespace)) {
            self.note_use(item.name, Target::Global(entity.global));
            for &name in &item.children {
                if let Some(child) = labelled(name).find(|child| child.parent == Some(entity.global)) {
                    self.note_use(name, Target::Global(child.global));
                }
            }
        }
    }
}
