//! Layouts of constructors. Each web has a data type of its own, so each is decided alone.

mod choose;
mod flatten;
mod two_layouts;
mod unread;

pub use two_layouts::separate_layouts;
pub use unread::drop_unread_fields;

use crate::edit::Boxes;
use hsc_il::Program;

/// Flattens the records where that saves more than it costs.
pub fn flatten(program: &mut Program, options: &crate::Options) {
    choose::choose(program, options).apply(program);
}

/// Boxes every scalar field.
pub fn make_uniform(program: &mut Program) {
    let mut boxes = Boxes::default();
    for field in program.cons.values_mut().flat_map(|con| &mut con.fields) {
        *field = boxes.as_word(&mut program.types, *field);
    }
}
