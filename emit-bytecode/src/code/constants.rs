//! Gives each literal and global of a module its constant.

use crate::Unsupported;
use crate::file::bytes::Writer;
use crate::file::instruction::MOST;
use crate::file::{CodeKind, ConstantKind, Tables};
use hsc_il::{Atom, Con, Data, Global, Op, Program};
use num_bigint::{BigInt, Sign};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

pub struct Module<'a> {
    pub program: &'a Program,
    pub tables: Tables,
    globals: FxHashMap<Global, u32>,
    datas: FxHashMap<Data, u32>,
    /// The code and arity of each constant that is a function of this module.
    functions: FxHashMap<u32, (u32, usize)>,
    /// Globals with the constant, or the code, that has been reserved for each.
    unwritten_constructors: Vec<(Global, u32)>,
    unwritten_codes: VecDeque<(Global, u32)>,
}

fn constant(kind: ConstantKind) -> Writer {
    Writer::default().number(kind as u8)
}

/// One that fits an immediate is the same as an int.
fn integer(value: &BigInt) -> Writer {
    if let Some(small) = i64::try_from(value).ok().filter(|small| small << 3 >> 3 == *small) {
        return constant(ConstantKind::Int).signed(small);
    }
    let (sign, limbs) = value.to_u64_digits();
    let count = limbs.len() as i64;
    constant(ConstantKind::Integer).signed(if sign == Sign::Minus { -count } else { count }).numbers(limbs)
}

impl<'a> Module<'a> {
    pub fn new(program: &'a Program) -> Module<'a> {
        let (tables, globals, datas, functions, unwritten_constructors, unwritten_codes) = Default::default();
        Module { program, tables, globals, datas, functions, unwritten_constructors, unwritten_codes }
    }

    pub fn finish(self) -> Result<Tables, Unsupported> {
        match self.datas.keys().map(|&data| &self.program.datas[data]).find(|data| data.cons.len() > MOST) {
            Some(data) => Err(Unsupported(format!("`{}` has more than {MOST} constructors", data.name))),
            None => Ok(self.tables),
        }
    }

    /// The index of its data type, and its own within that.
    pub fn constructor(&mut self, con: Con) -> [u32; 2] {
        let (program, data) = (self.program, self.program.cons[con].data);
        let describe = || {
            let names = program.datas[data].cons.iter().map(|&con| program.cons[con].name);
            let start = Writer::default().bytes(program.datas[data].name.as_bytes());
            self.tables.datas.add(names.fold(start, |entry, name| entry.bytes(name.as_bytes())))
        };
        [*self.datas.entry(data).or_insert_with(describe), program.cons[con].index]
    }

    fn construct(&mut self, con: Con, fields: &[Atom]) -> Writer {
        let start = constant(ConstantKind::Constructor).numbers(self.constructor(con)).count(fields.len());
        start.numbers(fields.iter().map(|&field| self.constant(field)))
    }

    /// Of any atom but a variable.
    pub fn constant(&mut self, atom: Atom) -> u32 {
        let entry = match self.program.int_value(atom).map_or(atom, Atom::Int) {
            Atom::Var(_) => unreachable!("a global has no free variables"),
            Atom::Global(global) => return self.global(global),
            Atom::Con(con) => self.construct(con, &[]),
            Atom::Int(value) => constant(ConstantKind::Int).signed(value),
            Atom::Double(bits) => constant(ConstantKind::Double).number(bits),
            Atom::Float(bits) => constant(ConstantKind::Float).number(bits),
            Atom::Integer(value) => integer(&value.into()),
            Atom::BigInteger(digits) => integer(&digits.parse().expect("a literal is in decimal")),
            Atom::Text(text) => {
                let bytes: Vec<u8> = text.chars().map(|byte| byte as u8).collect();
                constant(ConstantKind::Text).number(self.tables.string(&bytes))
            }
        };
        self.tables.constants.intern(entry)
    }

    pub fn reserve_code(&mut self) -> u32 {
        self.tables.codes.add(Writer::default())
    }

    /// A function or thunk that has no captures.
    pub fn closure(&mut self, code: u32, kind: CodeKind, arity: usize) -> u32 {
        let index = self.tables.constants.add(constant(ConstantKind::Code).number(code));
        if kind == CodeKind::Function {
            self.functions.insert(index, (code, arity));
        }
        index
    }

    /// The code of a constant, if it is a function that takes just so many arguments.
    pub fn known_code(&self, constant: u32, arguments: usize) -> Option<u32> {
        self.functions.get(&constant).filter(|(_, arity)| *arity == arguments).map(|(code, _)| *code)
    }

    /// What a chain of copies leads to. If it is a cycle, that is still a copy.
    fn original(&self, mut global: Global) -> Atom {
        let mut seen = FxHashSet::default();
        while let Op::Copy(next) = self.program.globals[global].op
            && seen.insert(global)
        {
            let Atom::Global(next) = next else { return next };
            global = next;
        }
        global.into()
    }

    pub fn global(&mut self, global: Global) -> u32 {
        if let Some(&index) = self.globals.get(&global) {
            return index;
        }
        let def = &self.program.globals[global];
        let index = match (&def.op, self.original(global)) {
            (Op::Copy(_), original) if original != global.into() => self.constant(original),
            (Op::Import, _) => self.tables.constants.add(constant(ConstantKind::Import).raw(def.name.as_bytes())),
            (Op::Construct(..), _) => {
                let index = self.tables.constants.add(Writer::default());
                self.unwritten_constructors.push((global, index));
                index
            }
            _ => {
                let code = self.reserve_code();
                self.unwritten_codes.push_back((global, code));
                match def.lambda() {
                    Some(lambda) => self.closure(code, CodeKind::Function, lambda.params.len()),
                    None => self.closure(code, CodeKind::Thunk, 0),
                }
            }
        };
        self.globals.insert(global, index);
        index
    }

    /// A global whose code is yet to be written. When there is none, the constants are complete.
    pub fn next_code(&mut self) -> Option<(Global, u32)> {
        while let Some((global, index)) = self.unwritten_constructors.pop() {
            if let Op::Construct(con, fields) = &self.program.globals[global].op {
                self.tables.constants.entries[index as usize] = self.construct(*con, fields).0;
            }
        }
        self.unwritten_codes.pop_front()
    }
}
