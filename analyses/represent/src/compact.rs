//! Drops the variables, types, label sets and data types that no code mentions.

use crate::edit::Rename;
use hsc_il::types::{Labels, Type};
use hsc_il::{Atom, Con, Constructor, Data, DataType, Op, Program, SecondaryMap, TypeId, VarTable, VisitMut};

pub fn compact(program: &mut Program) {
    let mut globals = std::mem::take(&mut program.globals);
    let new = Program { stage: program.stage, main: program.main, ..Program::default() };
    let (types, labels, datas) = Default::default();
    let mut keep = Keep { old: program, new, types, labels, datas };
    for def in globals.values_mut() {
        let mut vars = VarTable::new();
        Rename::new(&def.vars, &mut vars).op(&mut def.op);
        def.ty = keep.ty(def.ty);
        vars.values_mut().for_each(|info| info.ty = keep.ty(info.ty));
        def.vars = vars;
        keep.op(&mut def.op);
    }
    *program = Program { globals, ..keep.new };
}

/// Copies each entry to the new tables when it is first mentioned.
struct Keep<'a> {
    old: &'a Program,
    new: Program,
    types: SecondaryMap<TypeId, Option<TypeId>>,
    labels: SecondaryMap<Labels, Option<Labels>>,
    datas: SecondaryMap<Data, Option<Data>>,
}

impl Keep<'_> {
    fn ty(&mut self, old: TypeId) -> TypeId {
        if let Some(new) = self.types[old].or((old <= TypeId::NEVER).then_some(old)) {
            return new;
        }
        let mut node = self.old.types.nodes[old].clone();
        let new = self.new.types.nodes.push(Type::Any);
        self.types[old] = Some(new);
        match &mut node {
            Type::Fun(fun) => {
                (fun.sources, fun.sinks) = (self.labels(fun.sources), self.labels(fun.sinks));
                self.all(&mut fun.params);
                self.all(&mut fun.results);
            }
            Type::Lazy { sources, value } => (*sources, *value) = (self.labels(*sources), self.ty(*value)),
            Type::Data(data) => *data = self.data(*data),
            Type::Cell(content) | Type::Array(content) => *content = self.ty(*content),
            Type::Word(parts) | Type::And(parts) | Type::Or(parts) => self.all(parts),
            _ => {}
        }
        self.new.types.nodes[new] = node;
        new
    }

    fn all(&mut self, types: &mut [TypeId]) {
        types.iter_mut().for_each(|ty| *ty = self.ty(*ty));
    }

    fn labels(&mut self, old: Labels) -> Labels {
        *self.labels[old].get_or_insert_with(|| self.new.types.labels.push(self.old.types.labels[old].clone()))
    }

    fn data(&mut self, old: Data) -> Data {
        if let Some(new) = self.datas[old] {
            return new;
        }
        let (declared, data) = (&self.old.datas[old], self.new.datas.next_key());
        self.datas[old] = Some(data);
        let copy = |&con: &Con| self.new.cons.push(Constructor { data, ..self.old.cons[con].clone() });
        let cons: Vec<Con> = declared.cons.iter().map(copy).collect();
        self.new.datas.push(DataType { cons: cons.clone(), ..*declared });
        for con in cons {
            let mut fields = std::mem::take(&mut self.new.cons[con].fields);
            self.all(&mut fields);
            self.new.cons[con].fields = fields;
        }
        data
    }
}

impl VisitMut for Keep<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Con(con) = atom {
            self.con(con);
        }
    }

    fn con(&mut self, con: &mut Con) {
        let old = &self.old.cons[*con];
        let data = self.data(old.data);
        *con = self.new.datas[data].cons[old.index as usize];
    }

    fn op(&mut self, op: &mut Op) {
        if let Op::Lambda(lambda) = op {
            self.all(&mut lambda.results);
        }
        self.walk_op(op);
    }
}
