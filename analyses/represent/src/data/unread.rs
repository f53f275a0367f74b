//! Drops the fields that nothing reads, with the code that only served to fill them.

use crate::edit::construct;
use crate::tidy;
use hsc_il::{Con, Op, Program, SecondaryMap, Visit, VisitMut};

/// Dropping a field may kill the only read of another. Later rounds seldom find more.
const ROUNDS: usize = 2;

pub fn drop_unread_fields(program: &mut Program) {
    for _ in 0..ROUNDS {
        let mut read = Read(SecondaryMap::new());
        program.globals.values().for_each(|def| read.op(&def.op));
        for indices in read.0.values_mut() {
            indices.sort_unstable();
            indices.dedup();
        }
        if program.cons.iter().all(|(con, it)| it.fields.len() == read.0[con].len()) {
            return;
        }
        for (con, constructor) in &mut program.cons {
            constructor.fields = kept(&read.0[con], &constructor.fields);
        }
        program.globals.values_mut().for_each(|def| VisitMut::op(&mut Keep(&read.0), &mut def.op));
        tidy::run(program);
    }
}

fn kept<T: Copy>(indices: &[u32], all: &[T]) -> Vec<T> {
    indices.iter().map(|&index| all[index as usize]).collect()
}

struct Read(SecondaryMap<Con, Vec<u32>>);

impl Visit for Read {
    fn op(&mut self, op: &Op) {
        match op {
            Op::Field(con, index, _) => self.0[*con].push(*index),
            _ => self.walk_op(op),
        }
    }
}

struct Keep<'a>(&'a SecondaryMap<Con, Vec<u32>>);

impl VisitMut for Keep<'_> {
    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Field(con, index, _) => *index = self.0[*con].partition_point(|other| other < index) as u32,
            Op::Construct(con, args) => *op = construct(*con, kept(&self.0[*con], args)),
            _ => self.walk_op(op),
        }
    }
}
