//! Merges definitions that have the same code, such as polyvariant copies that have ended up alike.
//!
//! In the final stage, code is the same if the machine cannot tell it apart. The one definition that is left then
//! serves several types: where they differ it says `any`, and the data types that it uses are merged in the same way.

mod constants;
mod key;

use hsc_il::types::Type;
use hsc_il::{
    Atom, Con, Data, EachAtom, EntityRef, Global, Label, Op, Program, SecondaryMap, Stage, TypeId, Visit, VisitMut,
};
use key::{Key, Keys};
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

pub fn share(program: &mut Program) {
    merge_same(program);
    if program.stage == Stage::Final {
        constants::capture_constants(program, &used_as_values(program));
        merge_same(program);
        crate::compact::compact(program);
    }
}

fn used_as_values(program: &Program) -> SecondaryMap<Global, bool> {
    let mut is_value = SecondaryMap::new();
    let mut note = EachAtom(|atom: Atom| {
        if let Atom::Global(global) = atom {
            is_value[global] = true;
        }
    });
    program.globals.values().for_each(|def| note.op(&def.op));
    is_value
}

fn merge_same(program: &mut Program) {
    let is_value = used_as_values(program);
    let mut merged = Merged {
        globals: SecondaryMap::new(),
        labels: FxHashMap::default(),
        datas: UnionFind::new(program.datas.len()),
    };
    let keys = Keys::new(program);
    let mut seen = FxHashMap::<Vec<Vec<u8>>, Vec<Key>>::default();
    for group in program.callees_first() {
        // A constant's identity matters: it is computed once, and may hold a mutable cell.
        let is_code = |&global: &Global| match program.globals[global].op {
            Op::Lambda(_) => program.globals[global].role.is_none(),
            Op::Delay(_) => !is_value[global],
            _ => false,
        };
        if !group.iter().all(is_code) {
            continue;
        }
        let (texts, group): (Vec<_>, Vec<_>) = keys.of_group(program, group, &merged.globals).into_iter().unzip();
        match seen.get(&texts) {
            Some(originals) => originals.iter().zip(&group).for_each(|(kept, lost)| merged.merge(program, kept, lost)),
            None => drop(seen.insert(texts, group)),
        }
    }
    merged.apply(program);
}

struct Merged {
    /// What replaces each global that is lost.
    globals: SecondaryMap<Global, Option<Global>>,
    labels: FxHashMap<Label, Label>,
    datas: UnionFind<usize>,
}

fn generalise(kept: &mut TypeId, lost: TypeId) {
    if *kept != lost {
        *kept = TypeId::ANY;
    }
}

impl Merged {
    fn merge(&mut self, program: &mut Program, kept: &Key, lost: &Key) {
        self.globals[lost.global] = Some(kept.global);
        let other = std::mem::replace(&mut program.globals[lost.global], hsc_il::Definition::placeholder());
        let def = &mut program.globals[kept.global];
        generalise(&mut def.ty, other.ty);
        for (&var, &twin) in kept.vars.iter().zip(&lost.vars) {
            generalise(&mut def.vars[var].ty, other.vars[twin].ty);
        }
        let labels = match (&mut def.op, &other.op) {
            (Op::Lambda(lambda), Op::Lambda(twin)) => {
                lambda.results.iter_mut().zip(&twin.results).for_each(|(ty, &other)| generalise(ty, other));
                twin.site.label.zip(lambda.site.label)
            }
            (Op::Delay(delay), Op::Delay(twin)) => twin.site.label.zip(delay.site.label),
            _ => None,
        };
        self.labels.extend(labels);
        for (data, twin) in kept.datas.iter().zip(&lost.datas) {
            self.datas.union(data.index(), twin.index());
        }
    }

    fn data(&self, data: Data) -> Data {
        Data::new(self.datas.find(data.index()))
    }

    fn apply(&self, program: &mut Program) {
        let mut cons = SecondaryMap::new();
        for con in program.cons.keys() {
            let lost = program.cons[con].clone();
            let kept = program.datas[self.data(lost.data)].cons[lost.index as usize];
            cons[con] = Some(kept);
            program.cons[kept].fields.iter_mut().zip(lost.fields).for_each(|(ty, other)| generalise(ty, other));
        }
        for node in program.types.nodes.values_mut() {
            if let Type::Data(data) = node {
                *data = self.data(*data);
            }
        }
        for labels in program.types.labels.values_mut().filter(|_| program.stage == Stage::Final) {
            labels.iter_mut().for_each(|label| *label = self.labels.get(label).copied().unwrap_or(*label));
            labels.sort_unstable();
            labels.dedup();
        }
        let mut redirect = Redirect { globals: &self.globals, cons };
        program.globals.values_mut().for_each(|def| redirect.op(&mut def.op));
        program.main.iter_mut().for_each(|main| redirect.code(main));
        program.drop_unreachable();
    }
}

struct Redirect<'a> {
    globals: &'a SecondaryMap<Global, Option<Global>>,
    cons: SecondaryMap<Con, Option<Con>>,
}

impl VisitMut for Redirect<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        match atom {
            Atom::Global(global) => self.code(global),
            Atom::Con(con) => self.con(con),
            _ => {}
        }
    }

    fn code(&mut self, global: &mut Global) {
        *global = self.globals[*global].unwrap_or(*global);
    }

    fn con(&mut self, con: &mut Con) {
        *con = self.cons[*con].unwrap_or(*con);
    }
}
