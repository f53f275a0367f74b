//! Gives each temporary the lowest register that is free where it is defined, and each site its live registers.
//!
//! A definition comes before all its uses in the order of the blocks, so one pass in that order never has to undo a
//! choice (Hack, "Register allocation for programs in SSA form").

use super::{BasicBlock, Graph, Instruction, Operand, Temp, Value};
use crate::file::instruction::Opcode;
use fixedbitset::FixedBitSet;

pub struct Registers {
    pub of: Vec<Option<usize>>,
    pub count: usize,
}

impl Value {
    fn temp(&self) -> Option<Temp> {
        if let Value::Temp(temp) = self { Some(*temp) } else { None }
    }
}

impl Operand {
    fn uses(&self) -> impl Iterator<Item = Temp> {
        let (one, moved): (&[Value], &[(Value, Temp)]) = match self {
            Operand::Use(value) => (std::slice::from_ref(value), &[]),
            Operand::Uses(values) => (values, &[]),
            Operand::Moves(moves) => (&[], moves),
            _ => (&[], &[]),
        };
        one.iter().chain(moved.iter().map(|(value, _)| value)).filter_map(Value::temp)
    }

    fn definitions(&self) -> Vec<Temp> {
        match self {
            Operand::Define(temp) => vec![*temp],
            Operand::Defines(temps) => temps.clone(),
            Operand::Fields(fields) => fields.iter().map(|&(_, temp)| temp).collect(),
            Operand::Moves(moves) => moves.iter().map(|&(_, param)| param).collect(),
            _ => Vec::new(),
        }
    }

    fn labels(&self) -> &[usize] {
        match self {
            Operand::Label(label) => std::slice::from_ref(label),
            Operand::Labels(labels) => labels,
            _ => &[],
        }
    }
}

/// What is live at the start of each block, by its label.
struct Liveness(Vec<Vec<Temp>>);

impl Liveness {
    fn of(graph: &Graph) -> Liveness {
        let (mut liveness, mut live) =
            (Liveness(vec![Vec::new(); graph.labels]), FixedBitSet::with_capacity(graph.temps));
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (index, block) in graph.blocks.iter().enumerate().rev() {
                liveness.walk_back(&graph.blocks[index..], &mut live, |_| {});
                has_grown |= live.count_ones(..) > liveness.0[block.label].len();
                liveness.0[block.label] = live.ones().collect();
            }
        }
        liveness
    }

    /// Leaves what is live at the start of the first block. For each instruction, from the last, it reports the
    /// temporaries that are used or defined there and never again.
    fn walk_back(&self, blocks: &[BasicBlock], live: &mut FixedBitSet, mut report: impl FnMut(Vec<Temp>)) {
        live.clear();
        for Instruction { opcode, operands } in blocks[0].instructions.iter().rev() {
            let goes_on = matches!(opcode, Opcode::Unless | Opcode::UnlessConstructor).then(|| &blocks[1].label);
            for &label in operands.iter().flat_map(Operand::labels).chain(goes_on) {
                live.extend(self.0[label].iter().copied());
            }
            let mut dying = Vec::new();
            for temp in operands.iter().flat_map(Operand::definitions) {
                dying.extend((!live.contains(temp)).then_some(temp));
                live.remove(temp);
            }
            dying.extend(operands.iter().flat_map(Operand::uses).filter(|&temp| !live.put(temp)));
            report(dying);
        }
    }
}

struct Allocator {
    registers: Registers,
    taken: FixedBitSet,
}

impl Allocator {
    fn take_only(&mut self, live: &[Temp]) {
        self.taken.clear();
        self.taken.extend(live.iter().filter_map(|&temp| self.registers.of[temp]));
    }

    fn release(&mut self, temps: &[Temp]) {
        temps.iter().filter_map(|&temp| self.registers.of[temp]).for_each(|register| self.taken.remove(register));
    }

    fn assign(&mut self, temp: Temp, preferred: Option<usize>) {
        let free = preferred.filter(|&register| !self.taken.contains(register)).or_else(|| self.taken.zeroes().next());
        let register = free.expect("there are as many registers as temporaries");
        self.taken.insert(register);
        self.registers.of[temp] = Some(register);
        self.registers.count = self.registers.count.max(register + 1);
    }

    /// The first jump to a join point places its parameters, where it can in the registers of its arguments.
    fn jump(&mut self, moves: &mut Vec<(Value, Temp)>, live: &[Temp]) {
        self.take_only(live);
        moves.retain(|(_, param)| live.binary_search(param).is_ok());
        let register = |registers: &Registers, value: Value| registers.of[value.temp()?];
        for &(value, param) in moves.iter() {
            if self.registers.of[param].is_none() {
                self.assign(param, register(&self.registers, value));
            }
        }
        moves.retain(|&(value, param)| register(&self.registers, value) != self.registers.of[param]);
    }

    fn instruction(&mut self, instruction: &mut Instruction, dying: &[Temp], liveness: &Liveness) {
        if let [Operand::Moves(moves), Operand::Label(label)] = &mut instruction.operands[..] {
            return self.jump(moves, &liveness.0[*label]);
        }
        self.release(dying);
        let mut defined = Vec::new();
        for operand in &mut instruction.operands {
            if let Operand::Site(live) = operand {
                live.extend(self.taken.ones());
            }
            for temp in operand.definitions() {
                self.assign(temp, None);
                defined.push(temp);
            }
        }
        defined.retain(|temp| dying.contains(temp));
        self.release(&defined);
    }
}

pub fn allocate(graph: &mut Graph) -> Registers {
    let liveness = Liveness::of(graph);
    let of = (0..graph.temps).map(|temp| (temp < graph.inputs).then_some(temp)).collect();
    let mut live = FixedBitSet::with_capacity(graph.temps);
    let mut allocator = Allocator { registers: Registers { of, count: graph.inputs }, taken: live.clone() };
    for index in 0..graph.blocks.len() {
        let mut deaths = Vec::new();
        liveness.walk_back(&graph.blocks[index..], &mut live, |dying| deaths.push(dying));
        let block = &mut graph.blocks[index];
        allocator.take_only(&liveness.0[block.label]);
        for (instruction, dying) in block.instructions.iter_mut().zip(deaths.iter().rev()) {
            allocator.instruction(instruction, dying, &liveness);
        }
    }
    allocator.registers
}
