//! Chooses representations from flow types, and makes them real.

mod boxing;
mod closures;
mod compact;
mod costs;
mod data;
mod edit;
mod explain;
mod frequency;
mod options;
mod outline;
mod positions;
mod share;
mod tidy;

pub use explain::{Remark, explain};
pub use options::*;
pub use outline::outline;
pub use share::share;

use hsc_il::{Program, Stage};

/// Gives each path from a function to a call a representation. Where paths disagree, virtual forms say so.
pub fn split(program: &mut Program, options: &Options) {
    prepare(program, options);
    closures::separate(program, options);
    if options.data == DataLayout::Auto {
        data::separate_layouts(program, options);
    }
    program.stage = Stage::Split;
}

/// Takes from the flow types all that needs no choice, so that only the flows that are left are represented.
fn prepare(program: &mut Program, options: &Options) {
    tidy::run(program);
    if options.data == DataLayout::Auto {
        data::drop_unread_fields(program);
    }
    closures::hoist_closed(program);
    closures::choose_conventions(program);
    tidy::run(program);
    compact::compact(program);
}

/// Makes a split program first-order, and fixes its layouts.
pub fn finalise(program: &mut Program, options: &Options) {
    let inlined = closures::size_limit(options.closures).map(|limit| (closures::tagged_functions(program), limit));
    closures::reify(program);
    tidy::run(program);
    closures::convert(program, options.layout);
    if let Some((functions, limit)) = inlined {
        closures::inline(program, &functions, limit);
    }
    match options.data {
        DataLayout::Uniform => data::make_uniform(program),
        DataLayout::Auto => data::flatten(program, options),
    }
    tidy::run(program);
    boxing::run(program);
    tidy::drop_dead_code(program);
    compact::compact(program);
    program.stage = Stage::Final;
}
