//! The text of one operation or tail, without the blocks beneath it.

use super::names::{Names, commas};
use crate::words::{C_TYPES, CALLS, Keywords, RAISES, quoted};
use hsc_il::{Atom, Call, Convention, Foreign, ForeignTarget, Lambda, Op, Pattern, Site, Tail, TypeId, Var};

pub fn keyword<T: Copy + PartialEq>(table: &Keywords<T>, value: T) -> &'static str {
    table.word(value).expect("the table lists every value")
}

fn label(site: &Site) -> String {
    site.label.map_or_else(String::new, |label| format!(" @{label}"))
}

fn source_site(site: &Site) -> String {
    let place = site.place;
    match place.line {
        0 => label(site),
        line => format!("{} at {}:{line}:{}", label(site), quoted(&place.file, '"'), place.column),
    }
}

impl Names<'_> {
    fn atom(&mut self, atom: Atom) -> String {
        match atom {
            Atom::Var(var) => self.var(var),
            Atom::Global(global) => self.global(global),
            Atom::Con(con) => self.con(con),
            Atom::Int(value) => value.to_string(),
            Atom::Double(bits) if f64::from_bits(bits).is_finite() => format!("{:?}", f64::from_bits(bits)),
            Atom::Double(bits) => format!("0d{bits:016x}"),
            Atom::Float(bits) if f32::from_bits(bits).is_finite() => format!("{:?}f", f32::from_bits(bits)),
            Atom::Float(bits) => format!("0f{bits:08x}"),
            Atom::Integer(value) => format!("{value}n"),
            Atom::BigInteger(digits) => format!("{digits}n"),
            Atom::Text(text) => quoted(&text, '"'),
        }
    }

    fn atoms(&mut self, atoms: &[Atom]) -> String {
        commas(atoms.iter().map(|&atom| self.atom(atom)))
    }

    pub fn pattern(&mut self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Con(con) => self.con(con),
            Pattern::Int(value) => value.to_string(),
        }
    }

    pub fn op(&mut self, op: &Op) -> String {
        match op {
            Op::Copy(atom) => self.atom(*atom),
            Op::Force(atom) => format!("force {}", self.atom(*atom)),
            Op::Call(call) => self.call(call),
            Op::Prim(prim, args) => format!("{}({})", prim.info().name, self.atoms(args)),
            Op::Foreign(foreign, args) => format!("foreign {} ({})", signature(foreign), self.atoms(args)),
            Op::Construct(con, args) => format!("{}({})", self.con(*con), self.atoms(args)),
            Op::Field(con, index, atom) => format!("field {} {index} {}", self.con(*con), self.atom(*atom)),
            Op::Lambda(lambda) => self.lambda(lambda),
            Op::Delay(delay) => format!("delay{}{}", self.captures(&delay.captures), source_site(&delay.site)),
            Op::Block(_) => "block".into(),
            Op::Narrow(atom) => format!("narrow {}", self.atom(*atom)),
            Op::Try(atom) => format!("try {}", self.atom(*atom)),
            Op::Coerce(atom) => format!("coerce {}", self.atom(*atom)),
            Op::Bundle(parts) => format!("bundle({})", self.atoms(parts)),
            Op::Project(index, atom) => format!("project {index} {}", self.atom(*atom)),
            Op::Inject(index, atom) => format!("inject {index} {}", self.atom(*atom)),
            Op::Close(code, args) => format!("close {}({})", self.global(*code), self.atoms(args)),
            Op::Import => "import".into(),
        }
    }

    fn captures(&mut self, captures: &[Var]) -> String {
        if captures.is_empty() { String::new() } else { format!(" [{}]", self.binders(captures)) }
    }

    fn lambda(&mut self, lambda: &Lambda) -> String {
        let mut text = format!("lambda{} ({})", self.captures(&lambda.captures), self.binders(&lambda.params));
        if lambda.results != [TypeId::ANY] {
            text += &format!(" -> ({})", self.types(&lambda.results));
        }
        if lambda.takes_dictionaries {
            text += " dictionaries";
        }
        text + &source_site(&lambda.site)
    }

    fn call(&mut self, call: &Call) -> String {
        let convention = match call.convention {
            Convention::Curried => String::new(),
            Convention::Direct => " direct".into(),
            Convention::Known(code) => format!(" known {}", self.global(code)),
            Convention::Closure => " closure".into(),
            Convention::Pointer => " pointer".into(),
        };
        let (callee, args) = (self.atom(call.callee), self.atoms(&call.args));
        format!("{}{convention} {callee}({args}){}", keyword(&CALLS, call.effect), label(&call.site))
    }

    pub fn tail(&mut self, tail: &Tail) -> String {
        match tail {
            Tail::Return(atoms) if atoms.is_empty() => "return".into(),
            Tail::Return(atoms) => format!("return {}", self.atoms(atoms)),
            Tail::Call(call) => self.call(call),
            Tail::Jump(join, args) => format!("jump {}({})", self.var(*join), self.atoms(args)),
            Tail::Case(case) => format!("case {}", self.atom(case.subject)),
            Tail::Dispatch(subject, _) => format!("dispatch {}", self.atom(*subject)),
            Tail::Raise(effect, atom) => format!("{} {}", keyword(&RAISES, *effect), self.atom(*atom)),
            Tail::Unreachable => "unreachable".into(),
        }
    }
}

fn signature(foreign: &Foreign) -> String {
    let target = match foreign.target {
        ForeignTarget::Function(name) => quoted(&name, '"'),
        ForeignTarget::Address(name) => format!("address {}", quoted(&name, '"')),
        ForeignTarget::Entry(signature) => format!("entry {}", quoted(&signature.0, '"')),
        ForeignTarget::Export(name, signature) => {
            format!("export {} {}", quoted(&name, '"'), quoted(&signature.0, '"'))
        }
        ForeignTarget::Declared(name) => format!("declared {}", quoted(&name, '"')),
        ForeignTarget::Value(name) => format!("value {}", quoted(&name, '"')),
        ForeignTarget::Dynamic => "dynamic".into(),
    };
    let header = foreign.header.map_or_else(String::new, |header| format!(" from {}", quoted(&header, '"')));
    let params = commas(foreign.params.iter().map(|&ty| keyword(&C_TYPES, ty).into()));
    let result = foreign.result.map_or("void", |ty| keyword(&C_TYPES, ty));
    format!("{} {target}{header} ({params}) -> {result}", keyword(&CALLS, foreign.effect))
}
