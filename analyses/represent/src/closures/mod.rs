//! Representations of functions. Every strategy is a policy over one mechanism.
//!
//! `policy` sorts the sources of each web into groups, each with one form. `separate` makes the groups explicit, as
//! virtual variants and tuples; `reify` turns those into data; and `convert` leaves only first-order code.

mod choose;
mod conventions;
mod convert;
mod environments;
mod hoist;
mod inline;
mod policy;
mod reify;
mod separate;
mod webs;

pub use conventions::choose_conventions;
pub use convert::convert;
pub use hoist::hoist_closed;
pub use inline::{inline, size_limit, tagged_functions};
pub use policy::Plan;
pub use reify::reify;
pub use separate::separate;
pub use webs::Web;

use crate::Options;
use crate::frequency::Weights;
use hsc_il::types::{Form, FunType};
use hsc_il::{Global, Label, Program, Types};
use rustc_hash::FxHashMap;

/// The webs of exactly called functions, and the plan for each.
pub fn plan_webs(program: &Program, options: &Options) -> (Vec<Web>, Vec<Plan>) {
    let webs = webs::find(program, &Weights::of(program, options));
    let plans = choose::plans(&program.types, &webs, options);
    (webs, plans)
}

/// The global lambda that has each label, with its arity.
struct Codes(FxHashMap<Label, (Global, usize)>);

impl Codes {
    fn of(program: &Program) -> Codes {
        let lambdas = program.globals.iter().filter_map(|(global, def)| Some((global, def.lambda()?)));
        Codes(lambdas.filter_map(|(global, it)| Some((it.site.label?, (global, it.params.len())))).collect())
    }

    /// The code that runs when any function of this type is called, and its arity.
    fn only_target(&self, types: &Types, fun: &FunType) -> Option<(Global, usize)> {
        let [label] = types.labels[fun.sources][..] else { return None };
        self.0.get(&label).copied().filter(|_| fun.form != Form::Partial)
    }
}
