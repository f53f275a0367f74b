//! Flow analysis: finds which values reach each variable.
//!
//! One solver serves two passes. [`refine`] writes its findings back as ordinary code, for the simplifier to work on,
//! and [`infer`] writes them as flow types, from which representations are then read.

mod arity;
mod copies;
mod prepare;
mod prune;
mod refine;
mod solve;
mod typing;

use hsc_il::{Program, Stage};
use solve::{Direction, Eagerness};

/// How finely flows are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Analysis {
    /// Both ends of a flow hold the same values.
    Unify,
    /// A flow's target holds at least the values of its source.
    Subset,
    /// As `Subset`, with a copy of each generic function for each use, while the budget lasts.
    #[default]
    Polyvariant,
}

impl Analysis {
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    fn direction(self) -> Direction {
        if self == Analysis::Unify { Direction::Both } else { Direction::Forward }
    }

    fn make_copies(self, program: &mut Program) -> copies::Families {
        if self == Analysis::Polyvariant { copies::make(program) } else { copies::Families::default() }
    }
}

/// Runs cheap delays at once, and removes the forces, arms, fields and indirection that flow shows to be needless.
///
/// The program stays specialised. No global keeps a role, as each now suits only the calls that it has.
pub fn refine(program: &mut Program, analysis: Analysis) {
    prepare::close_world(program);
    analysis.make_copies(program);
    prepare::label(program);
    let facts = solve::solve(program, analysis.direction(), Eagerness::Cheap);
    prune::run(program, &facts);
    let extras = arity::find(program, &facts);
    refine::run(program, &facts);
    extras.apply(program);
    prepare::unlabel(program);
    program.drop_unreachable();
}

/// Gives every variable of a specialised program a flow type, and every source and sink a label.
pub fn infer(program: &mut Program, analysis: Analysis) {
    prepare::close_world(program);
    prepare::split_long_calls(program);
    prepare::separate_closures_from_calls(program);
    let families = analysis.make_copies(program);
    prepare::label(program);
    let facts = solve::solve(program, analysis.direction(), Eagerness::None);
    prune::run(program, &facts);
    typing::run(program, &facts);
    copies::bundle(program, &families);
    program.drop_unreachable();
    program.stage = Stage::Flow;
}
