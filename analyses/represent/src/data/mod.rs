//! Layouts of constructors. Each web has a data type of its own, so each is decided alone.

mod flatten;
mod unread;

pub use flatten::flatten;
pub use unread::drop_unread_fields;

use crate::edit::Boxes;
use hsc_il::Program;

/// Boxes every scalar field.
pub fn make_uniform(program: &mut Program) {
    let mut boxes = Boxes::default();
    for field in program.cons.values_mut().flat_map(|con| &mut con.fields) {
        *field = boxes.as_word(&mut program.types, *field);
    }
}
