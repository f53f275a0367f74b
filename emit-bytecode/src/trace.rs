//! Makes lowered IL tell the VM's tracer of its calls. `runtime-c/c/vm/trace.c` says what calls and links are.
//!
//! Every function gets the link from which it was called, and passes one on to its callees. A thunk or an anonymous
//! function captures the link of the code that made it, so a chain says who built an expression, and not who happened
//! to force it. Code outside the traced files is trusted, as in Hat: it is not recorded, and only passes its link on.

use crate::code::WATCH;
use hsc_il::{
    Atom, Block, CType, Call, Con, DataKind, Effect, Foreign, ForeignTarget, Lambda, Name, Op, Place, Program, Stmt,
    Tail, TypeId, Var, VarInfo, VarTable, Vars, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

const NO_LINK: Atom = Atom::Int(0);
const EXITS: [&str; 2] = ["exit", "hs_exit_process"];

/// A call is a constructor whose fields are these, and then the arguments.
pub const CALL_NAME: usize = 0;
pub const CALL_PLACE: usize = 1;
/// A cell, which holds a thunk until the call returns.
pub const CALL_RESULT: usize = 2;
pub const CALL_ARGUMENTS: usize = 3;

/// A local function is named `owner name`.
pub fn instrument(program: &mut Program, is_traced: &dyn Fn(Place) -> bool) {
    let (mut globals, mut records) = (std::mem::take(&mut program.globals), FxHashMap::default());
    let constructors: FxHashSet<&str> = program.cons.values().map(|con| con.name.as_str()).collect();
    for def in globals.values_mut() {
        let (vars, records, owner) = (&mut def.vars, &mut records, def.name);
        let name = Some(owner).filter(|name| !is_generated(name, &constructors));
        Tracer { program, vars, records, is_traced, owner, link: None, names: FxHashMap::default() }
            .closure(&mut def.op, name);
    }
    program.globals = globals;
}

/// Whether the user wrote no such definition: it is a part of another, or a constructor used as a function.
fn is_generated(name: &str, constructors: &FxHashSet<&str>) -> bool {
    let mut unqualified = name.match_indices('.').map(|(dot, _)| &name[dot + 1..]);
    name.ends_with("$part") || name.ends_with("$main") || unqualified.any(|name| constructors.contains(name))
}

struct Tracer<'a> {
    program: &'a mut Program,
    vars: &'a mut VarTable,
    /// The constructor of calls, for each number of arguments.
    records: &'a mut FxHashMap<usize, Con>,
    is_traced: &'a dyn Fn(Place) -> bool,
    owner: Name,
    /// That of the enclosing function, if there is one.
    link: Option<Atom>,
    /// Overloaded functions have the names of the functions of dictionaries that return them.
    names: FxHashMap<Var, Name>,
}

fn native(name: &str, args: Vec<Atom>, has_result: bool) -> Op {
    let (params, result) = (vec![CType::Bytes; args.len()], has_result.then_some(CType::Bytes));
    let target = ForeignTarget::Function(name.into());
    Op::Foreign(Box::new(Foreign { target, header: None, params, result, effect: Effect::Perform }), args)
}

fn effect(name: &str, args: Vec<Atom>) -> Stmt {
    Stmt::Let(Vars::new(), native(name, args, false))
}

fn text(text: impl ToString) -> Atom {
    Atom::text(text.to_string().as_bytes())
}

/// The function that a function of dictionaries returns.
fn overloaded_function(lambda: &Lambda) -> Option<Var> {
    match &lambda.body.tail {
        Tail::Return(results) if lambda.takes_dictionaries => results.first()?.as_var(),
        _ => None,
    }
}

impl Tracer<'_> {
    fn bind(&mut self, op: Op, stmts: &mut Vec<Stmt>) -> Atom {
        let var = self.vars.push(VarInfo::default());
        stmts.push(Stmt::bind(var, op));
        var.into()
    }

    fn record(&mut self, arguments: usize) -> Con {
        *self.records.entry(arguments).or_insert_with(|| {
            let (name, fields) = (format!("Call{arguments}").into(), vec![TypeId::ANY; CALL_ARGUMENTS + arguments]);
            let data = self.program.add_data(name, DataKind::Plain, vec![(name, fields)]);
            self.program.datas[data].cons[0]
        })
    }

    /// Records a call, and yields its link.
    fn enter(&mut self, name: Name, place: Place, params: &[Var], stmts: &mut Vec<Stmt>) -> Atom {
        let result = self.bind(native(WATCH, Vec::new(), true), stmts);
        let fields = [text(name), text(place), result].into_iter().chain(params.iter().map(|&param| param.into()));
        let call = Op::Construct(self.record(params.len()), fields.collect());
        let call = self.bind(call, stmts);
        self.bind(native("hs_vm_enter", vec![call], true), stmts)
    }

    fn local_name(&self, var: Var) -> Option<Name> {
        let own = Some(self.vars[var].name).filter(|name| !name.is_empty())?;
        Some(format!("{} {own}", self.owner).into())
    }

    fn closure(&mut self, op: &mut Op, name: Option<Name>) {
        let (mut start, outer) = (Vec::new(), self.link);
        let (link, body) = match op {
            Op::Lambda(lambda) => (self.link_of_function(lambda, name, &mut start), &mut lambda.body),
            Op::Delay(delay) => (self.link_of_thunk(delay.site.place, name, &mut start), &mut delay.body),
            _ => return self.walk_op(op),
        };
        self.link = Some(link);
        self.block(body);
        self.link = outer;
        body.stmts.splice(..0, start);
    }

    fn link_of_function(&mut self, lambda: &Lambda, name: Option<Name>, start: &mut Vec<Stmt>) -> Atom {
        let is_traced = (self.is_traced)(lambda.site.place);
        if let Some((function, name)) = overloaded_function(lambda).zip(name) {
            self.names.insert(function, name);
        }
        match (name, self.link) {
            (Some(name), _) if is_traced && !lambda.takes_dictionaries && lambda.results.len() == 1 => {
                self.enter(name, lambda.site.place, &lambda.params, start)
            }
            (_, Some(link)) if is_traced => link,
            _ => self.bind(native("hs_vm_caller", Vec::new(), true), start),
        }
    }

    /// A traced constant is a call without arguments, and belongs to no caller. Any other, such as a library's error,
    /// belongs to whoever forces it.
    fn link_of_thunk(&mut self, place: Place, name: Option<Name>, start: &mut Vec<Stmt>) -> Atom {
        match (name, self.link) {
            (_, Some(link)) => link,
            (Some(name), None) if (self.is_traced)(place) => {
                start.push(effect("hs_vm_resume", vec![NO_LINK]));
                self.enter(name, place, &[], start)
            }
            _ => self.bind(native("hs_vm_caller", Vec::new(), true), start),
        }
    }

    fn pass_link(&self, place: Place) -> Stmt {
        let link = self.link.unwrap_or(NO_LINK);
        if (self.is_traced)(place) {
            effect("hs_vm_call_from", vec![link, text(place)])
        } else {
            effect("hs_vm_resume", vec![link])
        }
    }

    /// A lazy program's action belongs to whoever has just built it, and not to the library code that performs it.
    fn prepare(&self, call: &Call) -> Option<Stmt> {
        let is_action = call.effect == Effect::Perform && call.args == [Atom::Int(0)];
        (!is_action || (self.is_traced)(call.site.place)).then(|| self.pass_link(call.site.place))
    }

    fn binding(&mut self, var: Var, op: &mut Op) {
        let name = self.names.get(&var).copied().or_else(|| self.local_name(var));
        self.closure(op, name);
    }
}

impl VisitMut for Tracer<'_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.len() == 1 => self.binding(vars[0], op),
            Stmt::Rec(bindings) => bindings.iter_mut().for_each(|(var, op)| self.binding(*var, op)),
            _ => self.walk_stmt(stmt),
        }
    }

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        block.insert_before_calls(|call, stmts| stmts.extend(self.prepare(call)));
        let exits = |stmt: &Stmt| match stmt {
            Stmt::Let(_, Op::Foreign(call, _)) => {
                EXITS.iter().any(|&it| call.target == ForeignTarget::Function(it.into()))
            }
            _ => false,
        };
        if let Some(exit) = block.stmts.iter().position(exits) {
            block.stmts.insert(exit, effect("hs_vm_end_trace", Vec::new()));
        }
        if let Some(Stmt::Let(_, Op::Force(Atom::Global(_)))) = block.stmts.last() {
            block.stmts.insert(block.stmts.len() - 1, self.pass_link(Place::default()));
        }
        if let Tail::Raise(_, exception) = block.tail {
            block.stmts.extend([self.pass_link(Place::default()), effect("hs_vm_note_raise", vec![exception])]);
        }
    }
}
