//! Chooses among the arms of a case: by a few tests, by a table, or by halving.

use super::body::{Body, Translated};
use super::{Label, Operand, Value};
use crate::file::instruction::{MOST, Opcode, TAGGED_CONSTRUCTORS};
use hsc_il::types::Shape;
use hsc_il::{Atom, Block, Case, Prim};

/// With more arms than this, not counting the default, a table is quicker.
const MOST_TESTS: usize = 2;

type Arm<'b> = (i64, &'b Block);

impl Body<'_, '_> {
    /// The arms in the order of their keys, and the default. If there was none, the last arm serves.
    fn sorted_arms<'b>(&self, case: &'b Case) -> (Vec<Arm<'b>>, Option<&'b Block>) {
        let key = |pattern| self.module.program.pattern_key(pattern);
        let mut arms: Vec<Arm> = case.arms.iter().map(|(pattern, body)| (key(*pattern), body)).collect();
        arms.sort_by_key(|&(key, _)| key);
        let default = case.default.as_ref().or_else(|| Some(arms.pop()?.1));
        (arms, default)
    }

    /// Goes to `otherwise` unless the test holds, and else on to a new block.
    fn test(&mut self, opcode: Opcode, mut operands: Vec<Operand>, otherwise: Label) {
        operands.push(Operand::Label(otherwise));
        self.emit(opcode, operands);
        let next = self.label();
        self.begin(next);
    }

    fn test_primitive(&mut self, prim: Prim, operands: Operand, otherwise: Label) {
        let name = self.string(prim.info().name);
        self.test(Opcode::Unless, vec![name, operands], otherwise);
    }

    fn compare(&mut self, prim: Prim, subject: Value, key: i64, otherwise: Label) {
        let key = self.value(Atom::Int(key));
        self.test_primitive(prim, Operand::Uses(vec![subject, key]), otherwise);
    }

    fn arm(&mut self, body: Option<&Block>) -> Translated {
        self.block(body.unwrap_or(&Block::default()))
    }

    /// A case on the result of a test.
    pub fn branch(&mut self, prim: Prim, args: &[Atom], case: &Case) -> Translated {
        let (arms, default) = self.sorted_arms(case);
        let [no, yes] = [0, 1].map(|wanted| arms.iter().find(|(key, _)| *key == wanted).map(|arm| arm.1));
        if no.is_none() && yes.is_none() {
            return self.arm(default);
        }
        let (operands, otherwise) = (self.uses(args), self.label());
        self.test_primitive(prim, operands, otherwise);
        self.arm(yes.or(default))?;
        self.begin(otherwise);
        self.arm(no.or(default))
    }

    pub fn case(&mut self, case: &Case) -> Translated {
        let (arms, default) = self.sorted_arms(case);
        if !arms.is_empty() {
            let (subject, otherwise) = (self.value(case.subject), self.label());
            match arms[..] {
                _ if self.module.program.pattern_shape(case.arms[0].0) == Shape::Int => {
                    self.choose_int(subject, &arms, otherwise)?;
                }
                [(index, body)] if index < TAGGED_CONSTRUCTORS => {
                    let operands = vec![Operand::Use(subject), Operand::Number(index as u32)];
                    self.test(Opcode::UnlessConstructor, operands, otherwise);
                    self.block(body)?;
                }
                _ => self.table(Opcode::SwitchConstructor, vec![Operand::Use(subject)], 0, &arms, otherwise)?,
            }
            self.begin(otherwise);
        }
        self.arm(default)
    }

    /// There is at least one arm.
    fn choose_int(&mut self, subject: Value, arms: &[Arm], otherwise: Label) -> Translated {
        let (least, span) = (arms[0].0, arms[arms.len() - 1].0.abs_diff(arms[0].0));
        if let [(key, body)] = arms[..] {
            self.compare(Prim::IntEq, subject, key, otherwise);
            return self.block(body);
        }
        if arms.len() > MOST_TESTS && span < (4 * arms.len() + 16).min(MOST - 1) as u64 {
            let operands = vec![Operand::Use(subject), Operand::Use(self.value(Atom::Int(least)))];
            return self.table(Opcode::SwitchInt, operands, least, arms, otherwise);
        }
        let ((lower, upper), rest) = (arms.split_at(arms.len() / 2), self.label());
        if lower.len() == 1 {
            self.choose_int(subject, lower, rest)?;
        } else {
            self.compare(Prim::IntLt, subject, upper[0].0, rest);
            self.choose_int(subject, lower, otherwise)?;
        }
        self.begin(rest);
        self.choose_int(subject, upper, otherwise)
    }

    /// The table's last label is for every key outside it.
    fn table(
        &mut self,
        opcode: Opcode,
        mut operands: Vec<Operand>,
        least: i64,
        arms: &[Arm],
        otherwise: Label,
    ) -> Translated {
        let labels: Vec<Label> = arms.iter().map(|_| self.label()).collect();
        let mut table = Vec::new();
        for (&(key, _), &label) in arms.iter().zip(&labels) {
            table.resize(key.abs_diff(least) as usize, otherwise);
            table.push(label);
        }
        table.push(otherwise);
        operands.push(Operand::Labels(table));
        self.emit(opcode, operands);
        arms.iter().zip(labels).try_for_each(|((_, body), label)| {
            self.begin(label);
            self.block(body)
        })
    }
}
