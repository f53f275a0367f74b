//! Translates definitions to instructions over temporaries, which then get registers and become bytes.

mod allocation;
mod body;
mod cases;
mod closure;
mod constants;
mod encode;
mod operations;
mod registers;
mod selector;

pub use operations::WATCH;

use crate::Unsupported;
use crate::file::Tables;
use crate::file::bytes::Writer;
use crate::file::instruction::Opcode;
use constants::Module;
use hsc_il::{Op, Program};

/// A value in one function. All but the parameters of join points are assigned once.
type Temp = usize;
type Label = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Value {
    Temp(Temp),
    Constant(u32),
}

enum Operand {
    Number(u32),
    Use(Value),
    Uses(Vec<Value>),
    Define(Temp),
    Defines(Vec<Temp>),
    /// Positions in an object, and where each goes.
    Fields(Vec<(u32, Temp)>),
    /// The arguments of a jump, each with its parameter.
    Moves(Vec<(Value, Temp)>),
    Label(Label),
    Labels(Vec<Label>),
    /// A place where the collector may run. It comes to hold the registers that are live there, in order.
    Site(Vec<usize>),
}

const SITE: Operand = Operand::Site(Vec::new());

struct Instruction {
    opcode: Opcode,
    operands: Vec<Operand>,
}

/// Instructions that run in order. Only the last has labels, and control goes to one of those or leaves the function.
/// If it is a test, its second label is not an operand, but is where control goes on: the next block.
#[derive(Default)]
struct BasicBlock {
    label: Label,
    instructions: Vec<Instruction>,
}

/// Each block comes after one that leads to it. The first temporaries are the parameters, and then the captures.
#[derive(Default)]
struct Graph {
    blocks: Vec<BasicBlock>,
    inputs: usize,
    temps: usize,
    labels: usize,
}

pub fn translate(program: &Program) -> Result<Tables, Unsupported> {
    let mut module = Module::new(program);
    let defined = program.globals.iter().filter(|(_, def)| !matches!(def.op, Op::Import));
    let exports = match program.main {
        Some(main) => vec![(main, "main")],
        None => defined.map(|(global, def)| (global, def.name.as_str())).collect(),
    };
    for (global, name) in exports {
        let constant = module.global(global);
        module.tables.exports.add(Writer::default().number(constant).raw(name.as_bytes()));
    }
    while let Some((global, code)) = module.next_code() {
        body::translate_global(&mut module, global, code)?;
    }
    module.finish()
}
