//! Static objects and top-level thunks.
//!
//! An object that code refers to is an array of its own, so that the code does not depend on any other. The rest, such
//! as the cells of a long list, lie end to end in `hs_statics`.

use super::draft::Reference;
use super::literals::{boxed, constant_bits};
use super::names::Names;
use super::object::Object;
use super::text::initialiser;
use crate::layout::OBJECT_TAG;
use crate::plan::{Plan, Set};
use hsc_il::{Atom, Global};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

enum Home {
    Array(String),
    /// A position in `hs_statics`.
    Shared(usize),
}

pub struct Statics<'a> {
    plan: &'a Plan<'a>,
    names: &'a Names<'a>,
    /// With each object's tag.
    homes: IndexMap<Reference, (Home, usize), FxBuildHasher>,
    shared_words: usize,
}

/// A definition that the runtime's `HS_BEGIN_TABLE` makes.
struct Table {
    is_constant: bool,
    name: String,
    bounds: String,
    words: String,
}

impl<'a> Statics<'a> {
    pub fn new(plan: &'a Plan, names: &'a Names) -> Statics<'a> {
        let mut statics = Statics { plan, names, homes: IndexMap::default(), shared_words: 0 };
        for (object, name) in names.arrays() {
            statics.homes.insert(object, (Home::Array(name), statics.shape(object).1));
        }
        statics
    }

    /// The size in words, and the tag.
    fn shape(&self, object: Reference) -> (usize, usize) {
        match object {
            Reference::Object(Atom::Global(global)) => {
                let layout = Object::of_global(self.plan, global).layout;
                (layout.size + usize::from(self.plan.constants.within[global] != Set::EMPTY), layout.tag)
            }
            Reference::Object(literal) => (boxed(literal).len(), OBJECT_TAG),
            _ => (2, OBJECT_TAG),
        }
    }

    /// A reference as C. An object that has no home yet gets one, and will be among the definitions.
    pub fn spell(&mut self, reference: Reference) -> String {
        match reference {
            Reference::Function(function) => self.names.function(function),
            Reference::CodeId(code) => self.names.code_id(code).to_string(),
            Reference::Object(Atom::Global(global)) => match self.names.constant(global) {
                Some(index) => format!("HS_CONSTANT({index})"),
                None => self.address(reference, None),
            },
            object => self.address(object, None),
        }
    }

    fn address(&mut self, object: Reference, other_tag: Option<usize>) -> String {
        if !self.homes.contains_key(&object) {
            let (size, tag) = self.shape(object);
            self.homes.insert(object, (Home::Shared(self.shared_words), tag));
            self.shared_words += size;
        }
        let (home, tag) = &self.homes[&object];
        match (home, other_tag.unwrap_or(*tag)) {
            (Home::Array(name), tag) => format!("HS_STATIC({name}, {tag})"),
            (Home::Shared(position), tag) => format!("HS_STATIC(hs_statics, {})", 8 * position + tag),
        }
    }

    /// What a unit needs before it can refer to an object.
    pub fn declaration(&self, object: Reference) -> Option<String> {
        let (Home::Array(name), _) = self.homes.get(&object)? else { return None };
        Some(format!("extern HS_RELOCATED_CONST Word {name}[];\n"))
    }

    fn words(&mut self, object: Reference) -> Vec<String> {
        match object {
            Reference::Object(Atom::Global(global)) => self.global_words(global),
            Reference::Object(literal) => boxed(literal),
            Reference::Keeper(set) => vec!["HS_HEADER(0, 0, 1) | HS_REACHES".into(), self.names.set(set).to_string()],
            Reference::Function(_) | Reference::CodeId(_) => unreachable!("code is no object"),
        }
    }

    fn global_words(&mut self, global: Global) -> Vec<String> {
        let plan = self.plan;
        let (object, reach) = (Object::of_global(plan, global), plan.constants.within[global]);
        let id = object.id(plan, |code| self.spell(code));
        let mut words = object.layout.header(&id, if reach == Set::EMPTY { "" } else { " | HS_REACHES" });
        words.resize(object.layout.size, "0".into());
        for (&atom, &(rep, position)) in object.fields.iter().zip(&object.layout.fields) {
            words[position] = constant_bits(plan.program, atom, rep, |reference| self.spell(reference));
        }
        words.extend((reach != Set::EMPTY).then(|| self.names.set(reach).to_string()));
        words
    }

    /// An entry of `hs_constants`. A thunk's free variables are in a static object, and a spare slot looks evaluated.
    fn constant(&mut self, holder: Option<Global>) -> String {
        let Some(global) = holder else { return "{HS_SMALL(0)}".into() };
        let object = Object::of_global(self.plan, global);
        if object.fields.is_empty() {
            return format!("{{{}}}", object.header(self.plan, |code| self.spell(code))[0]);
        }
        let pattern = self.address(Reference::Object(global.into()), Some(OBJECT_TAG));
        format!("{{HS_HEADER(HS_ID_STATIC, 1, 2), {pattern}}}")
    }

    fn tables(mut self) -> Vec<Table> {
        let holders = [&self.names.collectable.holders[..], &self.names.permanent.holders].concat();
        let words = initialiser(holders.iter().map(|&holder| self.constant(holder)));
        let bounds = format!("[{}][2]", holders.len());
        let mut tables = vec![Table { is_constant: false, name: "hs_constants".into(), bounds, words }];
        let (mut shared, mut done) = (Vec::new(), 0);
        while let Some((&object, _)) = self.homes.get_index(done) {
            let words = self.words(object);
            match &self.homes[done].0 {
                Home::Array(name) => tables.push(Table::of(name, words.len(), format!("{{{}}}", words.join(", ")))),
                Home::Shared(_) => shared.push(words.join(", ")),
            }
            done += 1;
        }
        tables.push(Table::of("hs_statics", self.shared_words.max(1), initialiser(shared.into_iter())));
        tables
    }

    /// Of every object that has been spelled, and of all that those refer to.
    pub fn definitions(self) -> String {
        let tables = self.tables();
        let storage: String = tables.iter().map(Table::storage).collect();
        let contents: String = tables.iter().map(Table::contents).collect();
        format!("{storage}HS_BEGIN_TABLES\n{contents}HS_END_TABLES\n")
    }
}

impl Table {
    fn of(name: &str, word_count: usize, words: String) -> Table {
        Table { is_constant: true, name: name.into(), bounds: format!("[{word_count}]"), words }
    }

    fn storage(&self) -> String {
        let qualifier = if self.is_constant { "HS_RELOCATED_CONST " } else { "" };
        format!("HS_ALIGNED {qualifier}Word {}{};\n", self.name, self.bounds)
    }

    fn contents(&self) -> String {
        let Table { name, bounds, words, .. } = self;
        let qualifier = if self.is_constant { "const" } else { "" };
        format!("HS_BEGIN_TABLE({qualifier}, {name}, {bounds}) {words} HS_END_TABLE({name})\n")
    }
}
