//! Optimises the program from `main` downwards. A global is optimised when the simplifier first needs it, so
//! callees are ready before their callers, and what specialisation leaves unreachable costs nothing.

mod by_name;
mod constants;
mod copies;
mod fuse;
mod lift;
mod literals;
mod loops;
mod mentions;
mod patterns;
mod states;

use crate::local::{self, ListFunctions, Policy, Widening, World};
use crate::normalise::resolve_global_copies;
use crate::term::shape::is_evaluated;
use crate::term::summary::{Summaries, summarise};
use crate::term::template::Template;
use copies::{Ancestry, Request};
use fuse::Lists;
use hsc_il::{Atom, Definition, Effect, Global, Inline, Op, PrimaryMap, Program, Role};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A definition is simplified until nothing changes, or this many times.
const MAX_ITERATIONS: u32 = 16;
/// It stops sooner once its size times the iterations so far passes this.
const MAX_EFFORT: u32 = 30_000;
const MIN_ITERATIONS: u32 = 4;
/// At most this much code is inlined into a definition, and this much more for each unit that it starts with.
const FUEL: u32 = 10_000;
const FUEL_PER_UNIT: u32 = 20;

/// A search for a cycle of inlinings gives up after this many globals.
const MAX_SEARCH: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// `build` and the list fold stay as calls, and local functions stay local.
    Fusion,
    Full,
    /// Only tidies up after another pass.
    Cleanup,
}

/// Optimises the reachable globals that are `wanted`, and any that this creates.
pub fn optimise(program: &mut Program, phase: Phase, wanted: impl Fn(Global) -> bool) {
    let Some(main) = program.main else { return };
    if phase != Phase::Cleanup {
        constants::localise(program);
    }
    let mut optimiser = Optimiser::new(program, phase, wanted);
    let mut pending: Vec<_> =
        optimiser.entries.iter().filter(|(_, it)| it.template.def.role.is_some()).map(|it| it.0).collect();
    pending.push(main);
    let mut seen: rustc_hash::FxHashSet<_> = pending.iter().copied().collect();
    while let Some(global) = pending.pop() {
        optimiser.demand(global);
        optimiser.entries[global].template.def.op.each_global(|used| pending.extend(seen.insert(used).then_some(used)));
    }
    let take = |(_, entry): (_, Entry)| Rc::try_unwrap(entry.template).map_or_else(|it| it.def.clone(), |it| it.def);
    let mut globals = optimiser.entries.into_iter().map(take).collect();
    optimiser.refused.iter().for_each(|request| request.bar(&mut globals));
    program.globals = globals;
    resolve_global_copies(program);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Pending,
    Active,
    Done,
}

struct Entry {
    template: Rc<Template>,
    status: Status,
    /// It was named while it was being optimised, so inlining it might not end.
    is_recursive: bool,
    /// As far as is known, only one call names it.
    has_one_use: bool,
    copied_from: Option<Global>,
    ancestry: Ancestry,
}

struct Optimiser<'p> {
    program: &'p Program,
    phase: Phase,
    entries: PrimaryMap<Global, Entry>,
    lists: Option<Lists>,
    /// Of the globals that the pass began with.
    summaries: Summaries,
    copies: FxHashMap<Request, Global>,
    /// The copies that were not made, because they might never end.
    refused: Vec<Request>,
    /// The size of all the code so far that lies within several copies for functions.
    derived_size: u32,
    /// How many cells of string literals have been made static.
    literal_cells: usize,
    /// The globals being optimised, innermost last.
    active: Vec<Global>,
    /// For each function, which parameters are worth a copy when a known function is passed.
    function_params: FxHashMap<Global, Vec<bool>>,
}

impl<'p> Optimiser<'p> {
    fn new(program: &'p mut Program, phase: Phase, wanted: impl Fn(Global) -> bool) -> Self {
        let (lists, summaries) = (Lists::find(program), summarise(program));
        let mentions = mentions::Mentions::count(program);
        let is_value: Vec<_> = program.globals.values().map(is_evaluated).collect();
        let mut entries = PrimaryMap::new();
        for (global, def) in std::mem::take(&mut program.globals) {
            let build = lists.map(|lists| lists.build);
            entries.push(Entry {
                template: Rc::new(Template::new(def, build, &|global| is_value[global.as_u32() as usize])),
                status: if wanted(global) { Status::Pending } else { Status::Done },
                is_recursive: !wanted(global) && mentions.is_in_cycle(global),
                has_one_use: mentions.only_caller(global).is_some(),
                copied_from: None,
                ancestry: Ancestry::default(),
            });
        }
        let (copies, function_params) = Default::default();
        Optimiser {
            program,
            phase,
            entries,
            lists,
            summaries,
            copies,
            refused: Vec::new(),
            derived_size: 0,
            literal_cells: 0,
            active: Vec::new(),
            function_params,
        }
    }

    fn make_template(&self, def: Definition) -> Rc<Template> {
        let is_value = |global| self.entries.get(global).is_some_and(|it| is_evaluated(&it.template.def));
        Rc::new(Template::new(def, self.lists.map(|lists| lists.build), &is_value))
    }

    /// Adds a global, to be optimised when it is needed.
    fn add(&mut self, def: Definition) -> Global {
        let ancestry = self.active.last().map(|&parent| self.entries[parent].ancestry.clone()).unwrap_or_default();
        let template = self.make_template(def);
        self.entries.push(Entry {
            template,
            status: Status::Pending,
            is_recursive: false,
            has_one_use: false,
            copied_from: None,
            ancestry,
        })
    }

    fn update(&mut self, global: Global, def: Definition) {
        self.entries[global].template = self.make_template(def);
        self.function_params.remove(&global);
    }

    fn demand(&mut self, global: Global) {
        if self.entries[global].status != Status::Pending {
            return;
        }
        self.entries[global].status = Status::Active;
        self.active.push(global);
        self.float_dictionary(global);
        let mut fuel = FUEL + self.entries[global].template.size.saturating_mul(FUEL_PER_UNIT);
        for iteration in 1..=MAX_ITERATIONS {
            let template = self.entries[global].template.clone();
            if !matches!(template.def.op, Op::Lambda(_) | Op::Delay(_)) {
                break;
            }
            let (mut def, progressed) = local::simplify(self, &template, &mut fuel);
            let is_last = iteration == MAX_ITERATIONS
                || iteration >= MIN_ITERATIONS && template.size.saturating_mul(iteration) > MAX_EFFORT;
            drop(template);
            let is_settled = !progressed || iteration % 4 == 3;
            let restructured = !is_last && self.restructure(global, &mut def, is_settled);
            self.update(global, def);
            if is_last || !progressed && !restructured {
                break;
            }
        }
        self.active.pop();
        self.finish(global);
    }

    /// The changes that are not the simplifier's. Those that hide code from it wait until it has settled.
    fn restructure(&mut self, global: Global, def: &mut Definition, is_settled: bool) -> bool {
        let counts = crate::term::sweep::sweep(&mut def.op);
        let mut changed = self.lists.is_some_and(|lists| lists.fuse(def, &counts, self.phase == Phase::Fusion));
        if !is_settled || changed {
            return changed;
        }
        changed = self.float_allocations(global, def) || loops::contify(def, &counts);
        changed = changed || self.phase != Phase::Fusion && by_name::replace_thunks(def, &counts);
        if def.role.is_none() {
            let may_repeat = Some(global) != self.program.main && def.inline != Inline::Never;
            changed = changed || self.phase == Phase::Full && may_repeat && self.unpack_literals(def);
            changed = changed || self.lift_functions(def);
            changed = changed || self.phase == Phase::Full && self.specialise_calls(global, def);
            changed = changed || self.phase != Phase::Fusion && loops::loopify(global, def);
            changed = changed || self.phase != Phase::Fusion && states::separate(self.program, def, &counts);
        }
        changed
    }

    fn finish(&mut self, global: Global) {
        let entry = &mut self.entries[global];
        entry.status = Status::Done;
        if entry.ancestry.is_derived() {
            self.derived_size += entry.template.size;
        }
        if let (true, Op::Copy(Atom::Global(original))) = (entry.is_recursive, &entry.template.def.op) {
            let original = *original;
            self.entries[original].is_recursive = true;
            return;
        }
        // A function whose only recursion became a loop can be inlined after all.
        let mut named = Vec::new();
        entry.template.def.op.each_global(|used| named.push(used));
        let may_lead_back = |used: &Global| {
            *used == global || self.entries[*used].status != Status::Done || self.leads_to(*used, global)
        };
        let is_recursive =
            named.contains(&global) || self.entries[global].is_recursive && named.iter().any(may_lead_back);
        let entry = &mut self.entries[global];
        entry.is_recursive = is_recursive;
        // Inlining a copy that calls its original could ask for the copy again, in this pass or a later one.
        if !is_recursive && entry.copied_from.is_some_and(|original| named.contains(&original)) {
            let def = Definition { inline: Inline::Never, ..entry.template.def.clone() };
            self.update(global, def);
        }
    }

    /// Whether inlining `from` could expose a call of `to`. Gives up, with yes, after a few steps.
    fn leads_to(&self, from: Global, to: Global) -> bool {
        let (mut pending, mut steps) = (vec![from], 0);
        while let Some(global) = pending.pop() {
            steps += 1;
            if global == to || steps > MAX_SEARCH {
                return true;
            }
            let entry = &self.entries[global];
            if !entry.is_recursive && !entry.template.never_returns && entry.template.def.lambda().is_some() {
                entry.template.def.op.each_global(|used| pending.push(used));
            }
        }
        false
    }
}

impl World for Optimiser<'_> {
    fn program(&self) -> &Program {
        self.program
    }

    fn resolve(&mut self, global: Global) -> Atom {
        self.demand(global);
        let entry = &mut self.entries[global];
        entry.is_recursive |= entry.status == Status::Active;
        match entry.template.def.op {
            Op::Copy(Atom::Global(original)) => self.resolve(original),
            Op::Copy(literal) => literal,
            _ => global.into(),
        }
    }

    fn template(&self, global: Global) -> &Rc<Template> {
        &self.entries[global].template
    }

    fn policy(&self, global: Global) -> Policy {
        let entry = &self.entries[global];
        match (entry.template.def.role, entry.template.def.inline) {
            _ if entry.status != Status::Done || entry.is_recursive => Policy::Never,
            (Some(Role::Build | Role::Fold), _) if self.phase != Phase::Fusion => Policy::Always,
            (Some(_), _) | (_, Inline::Never) => Policy::Never,
            (_, Inline::Always) => Policy::Always,
            _ if entry.has_one_use => Policy::OnlyUse,
            _ => Policy::IfProfitable,
        }
    }

    fn is_early(&self) -> bool {
        self.phase == Phase::Fusion
    }

    fn note_inlined(&mut self, global: Global) {
        self.entries[global].has_one_use = false;
    }

    fn instantiate(&mut self, function: Global, dictionaries: &[Atom]) -> Option<Global> {
        self.instance_for(function, dictionaries)
    }

    fn widen(&mut self, function: Global, arity: usize, effect: Effect) -> Widening {
        self.widened(function, arity, effect)
    }

    fn list_functions(&self) -> Option<ListFunctions> {
        let lists = self.lists.filter(|_| self.phase != Phase::Fusion)?;
        Some(ListFunctions { cons: lists.cons, fold: lists.fold, append: lists.append })
    }
}
