//! Makes many small thunks and closures that differ only in some ints or texts into one code, which captures them.
//!
//! A program may have thousands, such as one for each row of a table, and the C compiler would see each.

use super::key::Keys;
use crate::edit::{define, fresh};
use hsc_il::{
    Atom, Call, Convention, Definition, Global, Op, Program, Purity, SecondaryMap, TypeId, VarTable, VisitMut,
};
use indexmap::IndexMap;

/// The most variables in a code that is worth this. A larger one seldom has a twin.
const MAX_VARS: usize = 12;
/// A capture costs a word in each closure, so fewer codes than this stay apart.
const MIN_FAMILY: usize = 6;

/// Leaves the codes of each family the same, for merging.
pub fn capture_constants(program: &mut Program, is_value: &SecondaryMap<Global, bool>) {
    let mut captured = SecondaryMap::<Global, Vec<Atom>>::new();
    for family in families(program, is_value).into_iter().filter(|family| family.len() >= MIN_FAMILY) {
        let first = &family[0].1;
        let varies = Vec::from_iter((0..first.len()).map(|hole| family.iter().any(|(_, it)| it[hole] != first[hole])));
        for &(global, _) in &family {
            let (code, constants) = abstracted(program, global, |hole| varies[hole]);
            if is_value[global] {
                let code = define(program, code.name, code.ty, code.vars, code.op);
                let def = &mut program.globals[global];
                (def.vars, def.op) = (VarTable::new(), Op::Close(code, constants));
            } else {
                (program.globals[global], captured[global]) = (code, constants);
            }
        }
    }
    program.globals.values_mut().for_each(|def| Supply(&captured).op(&mut def.op));
}

/// The codes that would be the same but for their ints, with those ints.
fn families(program: &Program, is_value: &SecondaryMap<Global, bool>) -> Vec<Vec<(Global, Vec<Atom>)>> {
    let keys = Keys::new(program);
    let mut families = IndexMap::<_, Vec<_>>::new();
    for (global, def) in program.globals.iter().filter(|(_, def)| def.vars.len() <= MAX_VARS) {
        if matches!(def.op, Op::Delay(_)) || !def.captures().is_empty() {
            let (code, constants) = abstracted(program, global, |_| true);
            // The spelling does not tell a new capture from an old one.
            let key = (is_value[global], constants.len(), keys.of_code(program, global, &code));
            families.entry(key).or_default().push((global, constants));
        }
    }
    families.into_values().collect()
}

/// A copy of a code in which the chosen ints, counted in order, are captures; and those ints.
fn abstracted(program: &Program, global: Global, is_chosen: impl Fn(usize) -> bool) -> (Definition, Vec<Atom>) {
    let mut def = program.globals[global].clone();
    let (mut holes, mut captures, mut constants) = (0.., Vec::new(), Vec::new());
    let capture = |atom: &mut Atom| {
        if holes.next().is_some_and(&is_chosen) {
            let var = fresh(&mut def.vars, TypeId::INT);
            captures.push(var);
            constants.push(std::mem::replace(atom, var.into()));
        }
    };
    RawInts(program, capture).op(&mut def.op);
    match &mut def.op {
        Op::Lambda(lambda) => lambda.captures.extend(captures),
        Op::Delay(delay) => delay.captures.extend(captures),
        _ => {}
    }
    (def, constants)
}

/// Visits the literals that stand where a raw int does, except divisors, which are far cheaper when constant.
struct RawInts<'a, F>(&'a Program, F);

impl<F: FnMut(&mut Atom)> RawInts<'_, F> {
    fn operands(&mut self, atoms: &mut [Atom], is_int: impl Fn(usize) -> bool) {
        for (position, atom) in atoms.iter_mut().enumerate() {
            if matches!(atom, Atom::Int(_) | Atom::Text(_)) && is_int(position) {
                self.1(atom);
            }
        }
    }
}

impl<F: FnMut(&mut Atom)> VisitMut for RawInts<'_, F> {
    fn op(&mut self, op: &mut Op) {
        let program = self.0;
        match op {
            Op::Prim(prim, args) if prim.info().purity == Purity::Total => {
                self.operands(args, |at| prim.info().operands[at].fixed_type() == Some(TypeId::INT));
            }
            Op::Construct(con, args) => self.operands(args, |at| program.cons[*con].fields[at] == TypeId::INT),
            _ => self.walk_op(op),
        }
    }

    fn call(&mut self, call: &mut Call) {
        let (Convention::Direct, Atom::Global(callee)) = (call.convention, call.callee) else { return };
        let def = &self.0.globals[callee];
        self.operands(&mut call.args, |at| def.lambda().is_some_and(|it| def.vars[it.params[at]].ty == TypeId::INT));
    }
}

/// Adds the new captures to each allocation.
struct Supply<'a>(&'a SecondaryMap<Global, Vec<Atom>>);

impl VisitMut for Supply<'_> {
    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Close(code, args) => args.extend(&self.0[*code]),
            _ => self.walk_op(op),
        }
    }
}
