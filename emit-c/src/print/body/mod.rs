//! Prints one function.

mod calls;
mod control;
mod steps;

use super::Shared;
use super::c_types::param_list;
use super::draft::{Draft, Reference, variable_hole};
use super::frame::{Frame, Move, Root};
use super::literals::constant;
use super::text::{c_type, convert, from_bits, to_bits};
use crate::graph::{ENTRY, Function, Liveness, NodeId, Step};
use crate::layout::REGISTER_ARGUMENTS;
use crate::plan::{Plan, Set, Signature, Update};
use hsc_il::{Atom, Global, Rep, SecondaryMap, Var};
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

struct Printer<'s, 'a> {
    shared: &'s mut Shared<'a>,
    plan: &'a Plan<'a>,
    function: &'a Function<'a>,
    signature: &'a Signature,
    liveness: &'s Liveness,
    constants_after: SecondaryMap<NodeId, Vec<Set>>,
    frame: Frame,
    /// The frame that each labelled node expects. It is printed once all that precede it have been.
    labelled: SecondaryMap<NodeId, Option<Frame>>,
    /// Whether the size of the code here matters more than its speed.
    is_cold: bool,
    has_update_exit: bool,
    /// Words that are known to fit an immediate.
    small_ints: BTreeSet<Var>,
    locals: BTreeSet<Var>,
    /// The order in which variables are bound, by which they are named.
    numbers: SecondaryMap<Var, usize>,
    /// What the holes in the text stand for.
    draft: Draft,
    depth: usize,
    text: String,
}

pub fn print<'a>(shared: &mut Shared<'a>, function: &'a Function<'a>) -> Draft {
    let plan = shared.plan;
    let mut numbers = SecondaryMap::new();
    let nodes = function.ordered_nodes().map(|(_, node)| node);
    let bound = nodes.flat_map(|node| node.params.iter().copied().chain(node.steps.iter().flat_map(Step::bound)));
    let mut variables = Vec::new();
    for var in function.captures.iter().copied().chain(bound) {
        numbers[var] = variables.len();
        variables.push(function.definition.vars[var].name);
    }
    let mut printer = Printer {
        constants_after: shared.reach.after_steps(function),
        shared,
        plan,
        function,
        signature: plan.conventions.signature(function.global),
        liveness: &Liveness::new(function),
        frame: Frame::default(),
        labelled: SecondaryMap::new(),
        is_cold: false,
        has_update_exit: false,
        small_ints: BTreeSet::new(),
        locals: BTreeSet::new(),
        numbers,
        draft: Draft { variables, ..Draft::default() },
        depth: 1,
        text: String::new(),
    };
    let head = printer.prologue();
    printer.nodes();
    if printer.has_update_exit {
        printer.update_exit();
    }
    Draft { head, body: printer.declarations() + &printer.text, ..printer.draft }
}

impl Printer<'_, '_> {
    /// Loads the parameters and captures, and returns the function's head.
    fn prologue(&mut self) -> String {
        let (function, signature) = (self.function, self.signature);
        let name = self.code_name(function.global);
        if self.plan.conventions.may_bounce(function) {
            self.line(format_args!("HS_MAY_BOUNCE({name});"));
        }
        let mut params = Vec::from_iter(signature.takes_closure.then(|| "Word self".to_string()));
        for (position, (&param, &rep)) in (params.len()..).zip(function.params().iter().zip(&signature.params)) {
            if signature.is_uniform && position >= REGISTER_ARGUMENTS {
                let extra = self.extra(position - REGISTER_ARGUMENTS);
                self.assign(param, from_bits(extra, rep), rep);
            } else if signature.is_uniform && c_type(rep) != c_type(Rep::Word) {
                params.push(format!("Word bits{position}"));
                self.assign(param, from_bits(format!("bits{position}"), rep), rep);
            } else {
                params.push(format!("{} {}", c_type(rep), self.name(param)));
                self.define(param);
                self.locals.remove(&param);
            }
        }
        let layout = self.plan.closure_layout(function.global);
        for (index, &capture) in function.captures.iter().enumerate() {
            let rep = function.rep(capture);
            self.assign(capture, from_bits(format!("HS_AT(self, {})", layout.offset(index)), rep), rep);
        }
        if function.is_thunk() && matches!(self.update(), Update::Frame | Update::FrameSlowly) {
            self.line("HS_BEGIN_THUNK(self);");
        }
        if function.links_constructors {
            self.line("HS_BEGIN_LINKS();");
        }
        let is_cold = !self.plan.hot.contains(&function.global) || function.nodes[ENTRY].is_cold;
        let result = signature.results.first().filter(|_| !signature.is_uniform).map_or("Word", |&rep| c_type(rep));
        let params = param_list(params.into_iter());
        format!("{}{result} {name}({params})", if is_cold { "HS_COLD " } else { "" })
    }

    fn declarations(&self) -> String {
        let declare = |ty: &str| {
            let mut vars = Vec::from_iter(self.locals.iter().filter(|&&var| c_type(self.function.rep(var)) == ty));
            vars.sort_by_key(|&&var| self.numbers[var]);
            let names: Vec<String> = vars.into_iter().map(|&var| self.name(var)).collect();
            names.chunks(10).map(|line| format!("  {ty} {};\n", line.join(", "))).collect::<String>()
        };
        ["Word", "double", "float"].map(declare).concat()
    }

    fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{:width$}{line}", "", width = 2 * self.depth);
    }

    fn name(&self, var: Var) -> String {
        variable_hole(self.numbers[var])
    }

    fn code_name(&mut self, code: Global) -> String {
        self.draft.hole(Reference::Function(code))
    }

    fn extra(&mut self, index: usize) -> String {
        self.shared.extra_words = self.shared.extra_words.max(index + 1);
        format!("hs_extra[{index}]")
    }

    /// Notes that a variable has just been given its value, and returns its name.
    fn define(&mut self, var: Var) -> String {
        self.locals.insert(var);
        if self.function.rep(var) == Rep::Word {
            self.frame.define(var);
        }
        self.name(var)
    }

    /// Binds a variable to a value of some representation, which is evaluated once.
    fn assign(&mut self, var: Var, value: String, rep: Rep) {
        let (name, wanted) = (self.define(var), self.function.rep(var));
        if rep == wanted {
            self.line(format_args!("{name} = {value};"));
        } else {
            let converted = convert("raw".into(), rep, wanted);
            self.line(format_args!("{{ {} raw = {value}; {name} = {converted}; }}", c_type(rep)));
        }
    }

    /// An expression for an atom in a position of this representation. It holds until something collects.
    fn operand(&mut self, atom: Atom, rep: Rep) -> String {
        let Atom::Var(var) = atom else {
            return constant(self.plan.program, atom, rep, |reference| self.draft.hole(reference));
        };
        let var = self.function.resolve(var);
        let load = self.frame.load(var);
        self.make_moves(load.as_slice());
        if rep == Rep::Word && self.small_ints.contains(&var) {
            return format!("HS_SMALL({})", self.name(var));
        }
        convert(self.name(var), self.function.rep(var), rep)
    }

    fn operands(&mut self, atoms: &[Atom], reps: &[Rep]) -> Vec<String> {
        atoms.iter().zip(reps).map(|(&atom, &rep)| self.operand(atom, rep)).collect()
    }

    /// An operand as the word in which it is stored.
    fn operand_bits(&mut self, atom: Atom, rep: Rep) -> String {
        to_bits(self.operand(atom, rep), rep)
    }

    fn moves_text(&mut self, moves: &[Move]) -> Vec<String> {
        let print = |step: &Move| match *step {
            Move::Load(var, slot) => format!("{} = hs_sp[{slot}];", self.name(var)),
            Move::Store(slot, Root::Var(var)) => format!("hs_sp[{slot}] = {};", self.name(var)),
            Move::Store(slot, Root::Constants(set)) => {
                format!("hs_sp[{slot}] = {};", self.draft.hole(Reference::Keeper(set)))
            }
            Move::Store(slot, Root::Nothing) => format!("hs_sp[{slot}] = HS_SMALL(0);"),
        };
        moves.iter().map(print).collect()
    }

    fn make_moves(&mut self, moves: &[Move]) {
        if !moves.is_empty() {
            let statements = self.moves_text(moves);
            self.line(statements.join(" "));
        }
    }
}

/// A statement that may collect, run with this many slots of the frame in use.
fn with_frame(size: usize, statement: &str) -> String {
    if size == 0 { statement.into() } else { format!("hs_sp += {size}; {statement} hs_sp -= {size};") }
}
