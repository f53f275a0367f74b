//! Shows a file as text.

use super::bytes::{Damaged, Reader};
use super::instruction::OPCODES;
use super::{CodeKind, ConstantKind, take_module};
use num_bigint::{BigInt, BigUint};

type Shown = Result<String, Damaged>;

pub fn disassemble(file: &[u8]) -> Shown {
    let (mut file, mut text) = (Reader(file), String::new());
    loop {
        let (hash, mut body) = take_module(&mut file)?;
        let mut table = || body.list(|body| body.bytes().map(Reader));
        let module =
            Module { exports: table()?, strings: table()?, datas: table()?, constants: table()?, codes: table()? };
        text += &format!("module {}\n{}", blake3::Hash::from(hash), module.show()?);
        if file.0.is_empty() {
            return Ok(text);
        }
    }
}

struct Module<'a> {
    exports: Vec<Reader<'a>>,
    strings: Vec<Reader<'a>>,
    datas: Vec<Reader<'a>>,
    constants: Vec<Reader<'a>>,
    codes: Vec<Reader<'a>>,
}

/// Reads an index, and yields it with that entry.
fn entry<'a>(table: &[Reader<'a>], from: &mut Reader) -> Result<(usize, Reader<'a>), Damaged> {
    let index = from.count()?;
    Ok((index, *table.get(index).ok_or(Damaged::Malformed)?))
}

/// Control characters are escaped, so that a name cannot disturb a terminal.
fn name(bytes: &[u8]) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().collect() } else { String::from(c) };
    String::from_utf8_lossy(bytes).chars().map(escape).collect()
}

fn register(from: &mut Reader) -> Shown {
    Ok(format!("r{}", from.number()?))
}

fn site(from: &mut Reader) -> Shown {
    let top = from.count()?;
    let mask = from.take(top.div_ceil(8))?;
    let live = (0..top).filter(|index| mask[index / 8] >> (index % 8) & 1 == 1).map(|index| format!("r{index}"));
    Ok(format!("{{{}}}", Vec::from_iter(live).join(" ")))
}

fn integer(from: &mut Reader) -> Shown {
    let count = from.signed()?;
    let limbs =
        (0..count.unsigned_abs()).map(|_| from.number().map(u64::to_le_bytes)).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("{}n", BigInt::from(BigUint::from_bytes_le(limbs.as_flattened())) * count.signum()))
}

impl Module<'_> {
    fn show(&self) -> Shown {
        let mut text = String::new();
        for mut export in self.exports.iter().copied() {
            let constant = export.number()?;
            text += &format!("export {} = k{constant}\n", name(export.0));
        }
        for (index, &constant) in self.constants.iter().enumerate() {
            text += &format!("k{index} = {}\n", self.constant(constant)?);
        }
        for (index, &code) in self.codes.iter().enumerate() {
            text += &format!("\nc{index} = {}", self.code(code)?);
        }
        Ok(text)
    }

    fn string(&self, from: &mut Reader) -> Result<&[u8], Damaged> {
        entry(&self.strings, from)?.1.0.strip_suffix(&[0]).ok_or(Damaged::Malformed)
    }

    fn code_name(&self, from: &mut Reader) -> Shown {
        let (index, mut code) = entry(&self.codes, from)?;
        Ok(format!("c{index}<{}>", name(self.string(&mut code)?)))
    }

    fn constructor(&self, from: &mut Reader) -> Shown {
        let (_, mut names) = entry(&self.datas, from)?;
        for _ in 0..=from.number()? {
            names.bytes()?;
        }
        Ok(name(names.bytes()?))
    }

    fn constant(&self, mut from: Reader) -> Shown {
        use ConstantKind::*;
        let kinds = [Int, Double, Float, Integer, Text, Code, Constructor, Import];
        Ok(match kinds.get(from.count()?).ok_or(Damaged::Malformed)? {
            Int => from.signed()?.to_string(),
            Double => format!("{:?}", f64::from_bits(from.number()?)),
            Float => format!("{:?}f", f32::from_bits(from.number()? as u32)),
            Integer => integer(&mut from)?,
            Text => format!("\"{}\"", self.string(&mut from)?.escape_ascii()),
            Code => self.code_name(&mut from)?,
            Constructor => {
                let constructor = self.constructor(&mut from)?;
                format!("{constructor}({})", from.list(|from| Ok(format!("k{}", from.number()?)))?.join(", "))
            }
            Import => format!("import {}", name(from.0)),
        })
    }

    fn code(&self, mut from: Reader) -> Shown {
        let (name, kind) = (name(self.string(&mut from)?), from.count()?);
        let kind_name = ["function", "thunk", "selector"].get(kind).ok_or(Damaged::Malformed)?;
        let (registers, arity, captures) = (from.number()?, from.number()?, from.number()?);
        let mut text = format!("{kind_name} {name}, arity {arity}, captures {captures}, registers {registers}");
        if kind == CodeKind::Selector as usize {
            text += &format!(", selects {} {}", self.constructor(&mut from)?, from.number()?);
        }
        text.push('\n');
        for (index, instruction) in from.list(|from| self.instruction(from))?.iter().enumerate() {
            text += &format!("{index:>5}  {instruction}\n");
        }
        Ok(text)
    }

    fn instruction(&self, from: &mut Reader) -> Shown {
        let (name, letters) = OPCODES.get(from.count()?).ok_or(Damaged::Malformed)?;
        letters.chars().try_fold(name.to_string(), |text, letter| Ok(text + " " + &self.operand(letter, from)?))
    }

    fn operand(&self, letter: char, from: &mut Reader) -> Shown {
        let mut list = |letters: &str| {
            let element = |from: &mut Reader| {
                Ok(letters.chars().map(|letter| self.operand(letter, from)).collect::<Result<Vec<_>, _>>()?.join(" "))
            };
            Ok(format!("({})", from.list(element)?.join(", ")))
        };
        match letter {
            'A' => list("a"),
            'F' => list("nr"),
            'L' => list("l"),
            'M' => list("ar"),
            'R' => list("r"),
            'a' => self.atom(from),
            'c' => self.code_name(from),
            'k' => self.constructor(from),
            'l' => Ok(format!("@{}", from.number()?)),
            'r' => Ok(format!("-> {}", register(from)?)),
            's' => site(from),
            't' => self.string(from).map(name),
            _ => Ok(from.number()?.to_string()),
        }
    }

    /// A short constant is shown as it is.
    fn atom(&self, from: &mut Reader) -> Shown {
        let atom = from.count()?;
        if atom % 2 == 0 {
            return Ok(format!("r{}", atom / 2));
        }
        let constant = *self.constants.get(atom / 2).ok_or(Damaged::Malformed)?;
        let is_int = constant.0.first() == Some(&(ConstantKind::Int as u8));
        if is_int { self.constant(constant) } else { Ok(format!("k{}", atom / 2)) }
    }
}
