//! What the printer must know of the program as a whole.

mod constants;
mod conventions;
mod mentions;
mod polls;
mod raises;
mod selectors;
mod updates;

pub use constants::{Constants, Reach, Set};
pub use conventions::{Conventions, Signature};
pub use selectors::as_selector;
pub use updates::Update;

use crate::graph::{Function, known_callee};
use crate::layout::{Family, Layout, THUNK_TAG, function_tag};
use hsc_il::{Call, Con, Data, Global, Label, Op, Prim, PrimaryMap, Program, SecondaryMap, TypeId};
use indexmap::{IndexMap, IndexSet};
use mentions::Mentions;
use rustc_hash::FxHashMap;

type Functions<'p> = IndexMap<Global, Function<'p>, rustc_hash::FxBuildHasher>;
type Globals = IndexSet<Global, rustc_hash::FxBuildHasher>;

pub struct Plan<'p> {
    pub program: &'p Program,
    /// Those that `main` reaches, with their polls in place. Functions that use each other are near each other.
    pub functions: Functions<'p>,
    /// The functions of which there are closures, thunks or pointers.
    pub coded: Globals,
    /// The globals that are used other than on the way to an error.
    pub hot: Globals,
    /// See Note [Restartable thunks] in the runtime's `control.h`.
    pub has_restartable_thunks: bool,
    /// Every loop and recursion polls, so that a busy thread can be pre-empted.
    pub has_threads: bool,
    /// C may call the program back, so a call of C may collect.
    pub has_callbacks: bool,
    pub conventions: Conventions,
    pub constants: Constants,
    pub updates: SecondaryMap<Global, Update>,
    /// The functions that may raise, if that is done by returning. See Note [Raising by returning] in `control.h`.
    raising: Option<Globals>,
    /// The functions that end in a force, or in a call that may.
    forcing_last: Globals,
    collects: SecondaryMap<Global, bool>,
    families: PrimaryMap<Data, Family>,
    /// The code of each delay that makes thunks.
    delays: FxHashMap<Label, Global>,
}

fn uses_any(functions: &Functions, prims: &[Prim]) -> bool {
    let steps = functions.values().flat_map(Function::ordered_nodes).flat_map(|(_, node)| &node.steps);
    steps.filter_map(|step| step.prim()).any(|prim| prims.contains(&prim))
}

/// Adds the functions that call one of these, directly or not.
fn add_callers(found: &mut Globals, callers: &SecondaryMap<Global, Vec<Global>>) {
    let mut done = 0;
    while let Some(&global) = found.get_index(done) {
        found.extend(&callers[global]);
        done += 1;
    }
}

impl<'p> Plan<'p> {
    pub fn new(program: &'p Program) -> Plan<'p> {
        let (mut functions, mentions) = Mentions::from_main(program);
        let (values, coded) = (mentions.values(), mentions.coded(&functions));
        let conventions = Conventions::new(&functions, &coded);
        let has_callbacks = uses_any(&functions, &[Prim::SetCallback]);
        let has_threads = uses_any(&functions, &[Prim::ThreadNew, Prim::SetInterrupt]);
        let has_restartable_thunks = uses_any(&functions, &[Prim::ExpectResumption]);
        let collects = polls::insert(&mut functions, &coded, has_callbacks, has_threads);
        let constants = Constants::new(program, &mentions, &values);
        let families = program.datas.values().map(|data| Family::new(program, data)).collect();
        let forcing_last = updates::forcing_last(&functions);
        let raising = (!has_callbacks && !has_threads && !has_restartable_thunks)
            .then(|| raises::by_returning(&functions))
            .flatten();
        let (hot, updates) = (mentions.hot(), SecondaryMap::new());
        let label =
            |code: Global| if let Op::Delay(delay) = &program.globals[code].op { delay.site.label } else { None };
        let delays = coded.iter().filter_map(|&code| Some((label(code)?, code))).collect();
        let plan = Plan {
            program,
            functions,
            coded,
            hot,
            has_restartable_thunks,
            has_threads,
            has_callbacks,
            conventions,
            constants,
            updates,
            raising,
            forcing_last,
            collects,
            families,
            delays,
        };
        Plan { updates: updates::choose(&plan, &mentions), ..plan }
    }

    /// Whether objects may have moved by the time that a call returns.
    pub fn may_collect(&self, call: &Call) -> bool {
        known_callee(call).is_none_or(|callee| self.collects[callee])
    }

    pub fn raises_by_returning(&self) -> bool {
        self.raising.is_some()
    }

    /// Whether the caller must test for an exception when the call returns.
    pub fn may_return_exception(&self, call: &Call) -> bool {
        self.raising.as_ref().is_some_and(|raising| known_callee(call).is_none_or(|callee| raising.contains(&callee)))
    }

    /// Whether a call whose one result is a word may yield a thunk for its caller to force. See Note [Tail forces]
    /// in the runtime's `control.h`.
    pub fn may_leave_force(&self, call: &Call) -> bool {
        !self.has_restartable_thunks && known_callee(call).is_none_or(|callee| self.forcing_last.contains(&callee))
    }

    /// The code of the thunks that a variable of this type may hold, if they all come from one delay.
    pub fn only_delay(&self, ty: TypeId) -> Option<Global> {
        let &[label] = &self.program.types.labels[self.program.types.thunks(ty)?][..] else { return None };
        self.delays.get(&label).copied()
    }

    pub fn family(&self, con: Con) -> &Family {
        &self.families[self.program.cons[con].data]
    }

    pub fn constructor_layout(&self, con: Con) -> Layout {
        let reps: Vec<_> = self.program.cons[con].fields.iter().map(|&ty| self.program.types.rep(ty)).collect();
        Layout::new(self.family(con).tag(con), &reps)
    }

    pub fn closure_layout(&self, code: Global) -> Layout {
        let function = &self.functions[&code];
        let tag = if function.is_thunk() { THUNK_TAG } else { function_tag(function.params().len()) };
        Layout::new(tag, &function.reps(function.captures))
    }
}
