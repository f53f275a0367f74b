//! Reads the webs of exactly called functions from the flow types.

use super::inline::size;
use crate::edit::type_of;
use crate::frequency::{Region, Weights};
use hsc_il::types::{Form, Type};
use hsc_il::{
    Atom, Call, Convention, Definition, EntityRef, Global, Label, Op, Operand, Program, SecondaryMap, Stmt, Tail,
    TypeId, Var, Visit,
};
use indexmap::IndexMap;
use petgraph::unionfind::UnionFind;

/// Functions that may meet, and the calls that they may meet at.
#[derive(Default)]
pub struct Web {
    pub types: Vec<TypeId>,
    pub sources: Vec<Source>,
    pub sinks: Vec<Sink>,
    /// Some value of the web is kept where only a word can be, such as in a thunk or a cell.
    pub needs_words: bool,
    /// Some value of the web is used other than as the callee of a direct call.
    is_used: bool,
}

pub struct Source {
    pub label: Label,
    /// The global that a closed function is.
    pub closed: Option<Global>,
    /// In statements.
    pub size: usize,
    pub weight: u64,
}

pub struct Sink {
    pub callee: TypeId,
    pub weight: u64,
}

pub fn find(program: &Program, weights: &Weights) -> Vec<Web> {
    let types = &program.types;
    let mut classes = UnionFind::new(types.nodes.len());
    let mut first_with_label = SecondaryMap::<Label, Option<TypeId>>::new();
    let mut first_with_set = SecondaryMap::<_, Option<TypeId>>::new();
    let exact = || types.nodes.keys().filter_map(|ty| Some((ty, types.fun(ty).filter(|it| it.form == Form::Closure)?)));
    for (ty, fun) in exact() {
        let first = *first_with_set[fun.sources].get_or_insert(ty);
        classes.union(first.index(), ty.index());
        for &label in types.labels[fun.sources].iter().filter(|_| first == ty) {
            classes.union(first_with_label[label].get_or_insert(ty).index(), ty.index());
        }
    }
    let mut found = Found { program, classes, webs: IndexMap::new() };
    for (ty, _) in exact() {
        found.webs.entry(found.classes.find(ty.index())).or_default().types.push(ty);
    }
    for node in types.nodes.values() {
        match node {
            Type::Lazy { value: ty, .. } | Type::Cell(ty) | Type::Array(ty) => found.needs_word(*ty),
            Type::Word(members) => members.iter().for_each(|&ty| found.needs_word(ty)),
            Type::Fun(fun) if !fun.form.is_exact() => {
                fun.params.iter().chain(&fun.results).for_each(|&ty| found.needs_word(ty))
            }
            _ => {}
        }
    }
    for (global, def) in &program.globals {
        found.source(def.ty, &def.op, Some(global), 0);
        Survey { found: &mut found, weights, global, def, weight: weights.global(global) }.walk_op(&def.op);
    }
    found.webs.into_values().filter(|web| web.is_used).collect()
}

struct Found<'a> {
    program: &'a Program,
    classes: UnionFind<usize>,
    webs: IndexMap<usize, Web>,
}

impl Found<'_> {
    fn web(&mut self, ty: TypeId) -> Option<&mut Web> {
        self.webs.get_mut(&self.classes.find(ty.index()))
    }

    fn needs_word(&mut self, ty: TypeId) {
        if let Some(web) = self.web(ty) {
            web.needs_words = true;
        }
    }

    fn source(&mut self, ty: TypeId, op: &Op, closed: Option<Global>, weight: u64) {
        if let (Op::Lambda(lambda), Some(web)) = (op, self.web(ty)) {
            web.sources.extend(lambda.site.label.map(|label| Source { label, closed, size: size(op), weight }));
        }
    }
}

struct Survey<'a, 'p> {
    found: &'a mut Found<'p>,
    weights: &'a Weights,
    global: Global,
    def: &'a Definition,
    weight: u64,
}

impl Survey<'_, '_> {
    fn web(&mut self, atom: Atom) -> Option<&mut Web> {
        self.found.web(type_of(self.found.program, &self.def.vars, atom)?)
    }

    fn needs_word(&mut self, atom: Atom) {
        if let Some(web) = self.web(atom) {
            web.needs_words = true;
        }
    }

    fn within(&mut self, region: Region, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.weight, self.weights.region(region));
        visit(self);
        self.weight = outer;
    }

    fn binding(&mut self, var: Var, op: &Op) {
        self.found.source(self.def.vars[var].ty, op, None, self.weight);
        if let Op::Try(_) = op {
            self.needs_word(var.into());
        }
    }
}

impl Visit for Survey<'_, '_> {
    fn atom(&mut self, atom: &Atom) {
        if let Some(web) = self.web(*atom) {
            web.is_used = true;
        }
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, op) => vars.iter().for_each(|&var| self.binding(var, op)),
            Stmt::Rec(bindings) => bindings.iter().for_each(|(var, op)| self.binding(*var, op)),
            Stmt::Joins(joins) => {
                let global = self.global;
                return joins
                    .iter()
                    .for_each(|it| self.within(Region::Join(global, it.name), |this| this.block(&it.body)));
            }
        }
        self.walk_stmt(stmt);
    }

    fn op(&mut self, op: &Op) {
        if let Op::Prim(prim, args) = op {
            let opaque = args.iter().zip(prim.info().operands).filter(|(_, it)| **it == Operand::Opaque);
            opaque.for_each(|(&arg, _)| self.needs_word(arg));
        }
        match op.site().and_then(|site| site.label) {
            Some(label) => self.within(Region::Local(label), |this| this.walk_op(op)),
            None => self.walk_op(op),
        }
    }

    fn tail(&mut self, tail: &Tail) {
        if let Tail::Raise(_, atom) = tail {
            self.needs_word(*atom);
        }
        self.walk_tail(tail);
    }

    fn call(&mut self, call: &Call) {
        self.atoms(&call.args);
        if call.convention == Convention::Direct {
            return;
        }
        self.atom(&call.callee);
        if let Some(callee) = type_of(self.found.program, &self.def.vars, call.callee)
            && let Some(web) = self.found.web(callee)
        {
            web.sinks.push(Sink { callee, weight: self.weight });
        }
    }
}
