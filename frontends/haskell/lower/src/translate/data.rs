//! Data types: their constructors in the IL, and their selectors.

use super::Translator;
use super::library::Known;
use hsc_haskell_syntax::ast::{Global, Namespace};
use hsc_haskell_types::{DataType, Flavour, Label};
use hsc_il::{Atom, Case, Con, Data, DataKind, Inline, Name, Pattern, Tail, TypeId};
use hsc_matching::Emit;
use indexmap::IndexMap;

#[derive(Clone, Copy)]
pub(super) enum Constructor {
    /// The identity.
    Newtype,
    /// Its fields in the IL are its dictionaries and then its own.
    Data(Con),
}

impl Translator<'_> {
    pub(super) fn constructor(&mut self, name: Global) -> Constructor {
        if let Some(&known) = self.constructors.get(&name) {
            return known;
        }
        let found = self.environment.constructor(name).expect("the checker has seen every constructor");
        let constructor = match found.data.flavour {
            Flavour::Newtype => Constructor::Newtype,
            Flavour::Data | Flavour::Dictionary => {
                let data = self.data(&found.data);
                Constructor::Data(self.il.con(data, found.index))
            }
        };
        self.constructors.insert(name, constructor);
        constructor
    }

    fn data(&mut self, data: &DataType) -> Data {
        let name = Name::from(&data.name.to_string());
        self.il.find_data(name).unwrap_or_else(|| {
            let kind = match data.flavour {
                Flavour::Dictionary => DataKind::Dictionary,
                _ if data.constructors.iter().any(|constructor| constructor.refines) => DataKind::Refining,
                _ => DataKind::Plain,
            };
            let layout = |constructor: &hsc_haskell_types::Constructor| {
                let strictness = constructor.context.iter().map(|_| false);
                let strictness = strictness.chain(constructor.fields.iter().map(|field| field.strict));
                let types = strictness.map(|strict| if strict { TypeId::VALUE } else { TypeId::ANY });
                (constructor.name.name, types.collect())
            };
            self.il.add_data(name, kind, data.constructors.iter().map(layout).collect())
        })
    }

    fn wired(&mut self, name: Global) -> Con {
        match self.constructor(name) {
            Constructor::Data(con) => con,
            Constructor::Newtype => unreachable!("no wired-in type is a newtype"),
        }
    }

    pub(super) fn nil(&mut self) -> Con {
        self.wired(hsc_haskell_types::wired::nil())
    }

    pub(super) fn cons(&mut self) -> Con {
        self.wired(hsc_haskell_types::wired::cons())
    }

    /// Unlike the source's tuples, these may have any size.
    pub(super) fn tuple(&mut self, arity: usize) -> Con {
        let tuple = Global::tuple(arity, Namespace::Type);
        let name = Name::from(&tuple.to_string());
        let cons = || vec![(tuple.name, vec![TypeId::ANY; arity])];
        let data = self.il.find_data(name).unwrap_or_else(|| self.il.add_data(name, DataKind::Plain, cons()));
        self.il.con(data, 0)
    }

    pub(super) fn unit(&mut self) -> Atom {
        Atom::Con(self.tuple(0))
    }

    pub(super) fn field_types(&self, con: Con) -> &[TypeId] {
        &self.il.program.cons[con].fields
    }

    /// A constructor that is not given all its arguments.
    pub(super) fn constructor_function(&mut self, name: Global) -> Atom {
        if let Some(&known) = self.constructor_functions.get(&name) {
            return known;
        }
        let constructor = self.constructor(name);
        let global = self.il.private_global(Name::from(&name.to_string()));
        self.define(global, |this| match constructor {
            Constructor::Newtype => this.function(1, |this, args| this.il.yield_value(args[0])),
            Constructor::Data(con) => this.function(this.field_types(con).len(), |this, args| {
                let field = |(index, &arg): (usize, &Atom)| {
                    if this.field_types(con)[index] == TypeId::VALUE { this.il.force(arg) } else { arg }
                };
                let fields = args.iter().enumerate().map(field).collect();
                Tail::Return(vec![this.il.construct(con, fields)])
            }),
        });
        self.constructor_functions.insert(name, global.into());
        global.into()
    }

    pub(super) fn selectors(&mut self, data: &DataType) {
        let mut selectors: IndexMap<Global, (Label, Vec<(Global, usize)>)> = IndexMap::new();
        for constructor in &data.constructors {
            for (index, field) in constructor.fields.iter().enumerate() {
                if let Some(label) = field.label {
                    let (_, homes) = selectors.entry(label.selector).or_insert((label, Vec::new()));
                    homes.push((constructor.name, constructor.context.len() + index));
                }
            }
        }
        for (name, (label, homes)) in selectors {
            let body = |this: &mut Self, args: &[Atom]| this.select(label.text, &homes, args[0]);
            let definition = self.define_global(name, |this| match data.flavour {
                Flavour::Dictionary => this.dictionary_function(1, body),
                Flavour::Data | Flavour::Newtype => this.function(1, body),
            });
            if homes.len() == 1 {
                definition.inline = Inline::Always;
            }
        }
    }

    /// Selects the field that has these positions in these constructors.
    fn select(&mut self, label: Name, homes: &[(Global, usize)], record: Atom) -> Tail {
        let subject = self.il.force(record);
        let mut arms = Vec::new();
        for &(name, index) in homes {
            let Constructor::Data(con) = self.constructor(name) else { return Tail::Return(vec![subject]) };
            let read = |this: &mut Self| {
                let field = this.il.field(con, index, subject);
                this.il.yield_value(field)
            };
            if self.il.needs_no_test(con) {
                return read(self);
            }
            arms.push((Pattern::Con(con), self.block(read)));
        }
        let is_total =
            self.environment.constructor(homes[0].0).is_some_and(|it| it.data.constructors.len() == arms.len());
        let fail = |this: &mut Self| this.raise(Known::RecSelError, &format!("No match in record selector {label}"));
        let default = (!is_total).then(|| self.block(fail));
        Tail::Case(Box::new(Case { subject, arms, default }))
    }
}
