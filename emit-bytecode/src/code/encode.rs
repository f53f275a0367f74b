//! Writes instructions as bytes. A label becomes the index of an instruction.

use super::registers::Registers;
use super::{Graph, Instruction, Operand, Temp, Value};
use crate::file::bytes::Writer;
use crate::file::instruction::MOST;

struct Encoder<'a> {
    registers: &'a Registers,
    starts: Vec<usize>,
}

/// Yields nothing if a limit of the format is passed.
pub fn instructions(entry: Writer, mut graph: Graph, registers: &Registers) -> Option<Writer> {
    let (mut starts, mut count) = (vec![0; graph.labels], 0);
    for index in 0..graph.blocks.len() {
        let next = graph.blocks.get(index + 1).map(|block| block.label);
        let block = &mut graph.blocks[index];
        block.instructions.pop_if(|last| match &last.operands[..] {
            [Operand::Moves(moves), Operand::Label(label)] => moves.is_empty() && Some(*label) == next,
            _ => false,
        });
        starts[block.label] = count;
        count += block.instructions.len();
    }
    let encoder = Encoder { registers, starts };
    let encode = |bytes: Writer, Instruction { opcode, operands }: &Instruction| {
        operands.iter().try_fold(bytes.number(*opcode as u8), |bytes, operand| encoder.operand(bytes, operand))
    };
    let mut all = graph.blocks.iter().flat_map(|block| &block.instructions);
    all.try_fold(entry.count(count), encode).filter(|_| registers.count <= MOST)
}

fn list<T>(bytes: Writer, items: &[T], write: impl FnMut(Writer, &T) -> Writer) -> Option<Writer> {
    (items.len() <= MOST).then(|| items.iter().fold(bytes.count(items.len()), write))
}

impl Encoder<'_> {
    fn register(&self, temp: Temp) -> usize {
        self.registers.of[temp].expect("every temporary is defined")
    }

    fn atom(&self, value: Value) -> usize {
        match value {
            Value::Temp(temp) => 2 * self.register(temp),
            Value::Constant(index) => 2 * index as usize + 1,
        }
    }

    fn operand(&self, bytes: Writer, operand: &Operand) -> Option<Writer> {
        match operand {
            Operand::Number(number) => Some(bytes.number(*number)),
            Operand::Use(value) => Some(bytes.count(self.atom(*value))),
            Operand::Define(temp) => Some(bytes.count(self.register(*temp))),
            Operand::Label(label) => Some(bytes.count(self.starts[*label])),
            Operand::Uses(values) => list(bytes, values, |bytes, &value| bytes.count(self.atom(value))),
            Operand::Defines(temps) => list(bytes, temps, |bytes, &temp| bytes.count(self.register(temp))),
            Operand::Labels(labels) => list(bytes, labels, |bytes, &label| bytes.count(self.starts[label])),
            Operand::Fields(fields) => {
                list(bytes, fields, |bytes, &(position, temp)| bytes.number(position).count(self.register(temp)))
            }
            Operand::Moves(moves) => {
                list(bytes, moves, |bytes, &(value, param)| bytes.count(self.atom(value)).count(self.register(param)))
            }
            Operand::Site(live) => {
                let top = live.last().map_or(0, |highest| highest + 1);
                let mut mask = vec![0; top.div_ceil(8)];
                live.iter().for_each(|register| mask[register / 8] |= 1 << (register % 8));
                Some(bytes.count(top).raw(&mask))
            }
        }
    }
}
