//! Joins lowered modules into one program, and drops what a program cannot reach.

use crate::{Atom, Con, Data, Definition, Global, Name, Op, PrimaryMap, Program, VarTable, VisitMut};
use rustc_hash::FxHashMap;

/// A name that some module imports and none defines.
#[derive(Debug)]
pub struct Undefined(pub Name);

/// The program that the global called `main` reaches, with the functions that have a [`crate::Role`].
pub fn link(modules: &[&Program], main: Name) -> Result<Program, Undefined> {
    let defined = || {
        let each = modules.iter().enumerate();
        let all = each.flat_map(|(module, it)| it.globals.iter().map(move |(global, def)| (module, global, def)));
        all.filter(|(.., def)| !matches!(def.op, Op::Import))
    };
    let homes: FxHashMap<_, _> = defined().map(|(module, global, def)| (def.name, (module, global))).collect();
    let home = |name| homes.get(&name).copied().ok_or(Undefined(name));

    let mut linker = Linker { modules, ..Linker::default() };
    let (module, global) = home(main)?;
    linker.program.main = Some(linker.reserve(module, global));
    for (module, global, _) in defined().filter(|(.., def)| def.role.is_some()) {
        linker.reserve(module, global);
    }
    while let Some((module, global, linked)) = linker.pending.pop() {
        let mut def = modules[module].globals[global].clone();
        let mut undefined = None;
        let mut relink = Relink { linker: &mut linker, module, home: &home, undefined: &mut undefined };
        relink.op(&mut def.op);
        undefined.map_or(Ok(()), Err)?;
        linker.program.globals[linked] = def;
    }
    Ok(linker.program)
}

#[derive(Default)]
struct Linker<'a> {
    modules: &'a [&'a Program],
    program: Program,
    globals: FxHashMap<(usize, Global), Global>,
    datas: FxHashMap<Name, Data>,
    pending: Vec<(usize, Global, Global)>,
}

impl Linker<'_> {
    fn reserve(&mut self, module: usize, global: Global) -> Global {
        *self.globals.entry((module, global)).or_insert_with(|| {
            let linked = self.program.globals.push(Definition::placeholder());
            self.pending.push((module, global, linked));
            linked
        })
    }

    fn con(&mut self, module: usize, con: Con) -> Con {
        let source = self.modules[module];
        let declared = source.data_of(con);
        let data = *self.datas.entry(declared.name).or_insert_with(|| {
            let cons = declared.cons.iter().map(|&con| (source.cons[con].name, source.cons[con].fields.clone()));
            self.program.add_data(declared.name, declared.kind, cons.collect())
        });
        self.program.datas[data].cons[source.cons[con].index as usize]
    }
}

/// Rewrites one module's ids to the linked program's.
struct Relink<'a, 'm> {
    linker: &'a mut Linker<'m>,
    module: usize,
    home: &'a dyn Fn(Name) -> Result<(usize, Global), Undefined>,
    undefined: &'a mut Option<Undefined>,
}

impl VisitMut for Relink<'_, '_> {
    fn atom(&mut self, atom: &mut Atom) {
        match atom {
            Atom::Global(global) => self.code(global),
            Atom::Con(con) => self.con(con),
            _ => {}
        }
    }

    fn con(&mut self, con: &mut Con) {
        *con = self.linker.con(self.module, *con);
    }

    fn code(&mut self, global: &mut Global) {
        let def = &self.linker.modules[self.module].globals[*global];
        let home = if matches!(def.op, Op::Import) { (self.home)(def.name) } else { Ok((self.module, *global)) };
        match home {
            Ok((module, defined)) => *global = self.linker.reserve(module, defined),
            Err(undefined) => *self.undefined = Some(undefined),
        }
    }
}

impl Definition {
    /// Holds a global's place until its definition is ready.
    pub fn placeholder() -> Definition {
        Definition::new(Name::default(), VarTable::new(), Op::Import)
    }
}

impl Program {
    /// Keeps only the globals that `main` or a role reaches, renumbered in the order that they are found.
    pub fn drop_unreachable(&mut self) {
        let mut found = Renumber::default();
        let mut old = std::mem::take(&mut self.globals);
        self.main = self.main.map(|main| found.id(main));
        for (global, _) in old.iter().filter(|(_, def)| def.role.is_some()) {
            found.id(global);
        }
        while let Some(&global) = found.order.get(self.globals.next_key()) {
            let mut def = std::mem::replace(&mut old[global], Definition::placeholder());
            found.op(&mut def.op);
            self.globals.push(def);
        }
    }
}

#[derive(Default)]
struct Renumber {
    ids: FxHashMap<Global, Global>,
    /// The old id of each new one.
    order: PrimaryMap<Global, Global>,
}

impl Renumber {
    fn id(&mut self, old: Global) -> Global {
        *self.ids.entry(old).or_insert_with(|| self.order.push(old))
    }
}

impl VisitMut for Renumber {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Global(global) = atom {
            self.code(global);
        }
    }

    fn code(&mut self, global: &mut Global) {
        *global = self.id(*global);
    }
}
