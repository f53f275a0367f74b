//! What an allocation builds, in the heap or as a static object.

use super::draft::Reference;
use crate::layout::Layout;
use crate::plan::{Plan, Set, as_selector};
use hsc_il::{Atom, Con, Global, Op};

pub struct Object<'p> {
    pub layout: Layout,
    kind: Kind,
    pub fields: &'p [Atom],
}

#[derive(Clone, Copy)]
enum Kind {
    Constructor(Con),
    Code(Global),
}

impl<'p> Object<'p> {
    /// A lambda or delay stands for its own closure or thunk.
    pub fn new(plan: &Plan, op: &'p Op, global: Option<Global>) -> Object<'p> {
        let (code, fields) = match (op, global) {
            (Op::Construct(con, fields), _) => {
                return Object { layout: plan.constructor_layout(*con), kind: Kind::Constructor(*con), fields };
            }
            (Op::Close(code, fields), _) => (*code, &fields[..]),
            (Op::Lambda(_) | Op::Delay(_), Some(code)) => (code, &[][..]),
            _ => unreachable!("not an allocation of the final stage"),
        };
        Object { layout: plan.closure_layout(code), kind: Kind::Code(code), fields }
    }

    pub fn of_global(plan: &Plan<'p>, global: Global) -> Object<'p> {
        Object::new(plan, &plan.program.globals[global].op, Some(global))
    }

    pub fn id(&self, plan: &Plan, spell: impl FnOnce(Reference) -> String) -> String {
        match self.kind {
            Kind::Constructor(con) => plan.program.cons[con].index.to_string(),
            Kind::Code(code) => spell(Reference::CodeId(code)),
        }
    }

    /// The words before the fields, for an object whose code tells the collector what it reaches.
    pub fn header(&self, plan: &Plan, spell: impl FnOnce(Reference) -> String) -> Vec<String> {
        let mut flags = String::new();
        if let Kind::Code(code) = self.kind {
            flags.extend((plan.constants.within[code] != Set::EMPTY).then_some(" | HS_REACHES"));
            flags.extend(as_selector(&plan.functions[&code]).map(|_| " | HS_REDUCIBLE"));
        }
        self.layout.header(&self.id(plan, spell), &flags)
    }
}
