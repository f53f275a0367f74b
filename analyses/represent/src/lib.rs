//! Chooses representations from flow types, and makes them real.

mod boxing;
mod closures;
mod costs;
mod data;
mod edit;
mod frequency;
mod options;
mod positions;
mod share;
mod tidy;

pub use options::*;
pub use share::share;

use hsc_il::{Program, Stage};

/// Gives each path from a function to a call a representation. Where paths disagree, virtual forms say so.
pub fn split(program: &mut Program, options: &Options) {
    tidy::run(program);
    if options.data == DataLayout::Auto {
        data::drop_unread_fields(program);
    }
    closures::hoist_closed(program);
    closures::choose_conventions(program);
    tidy::run(program);
    closures::separate(program, options);
    program.stage = Stage::Split;
}

/// Makes a split program first-order, and fixes its layouts.
pub fn finalise(program: &mut Program, options: &Options) {
    closures::reify(program);
    tidy::run(program);
    closures::convert(program, options.layout);
    match options.data {
        DataLayout::Uniform => data::make_uniform(program),
        DataLayout::Auto => data::flatten(program),
    }
    tidy::run(program);
    boxing::run(program);
    tidy::drop_dead_code(program);
    program.stage = Stage::Final;
}
