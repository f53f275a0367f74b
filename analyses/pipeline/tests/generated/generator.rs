//! Writes random lowered programs that are well typed and terminate.
//!
//! There is only one exception, so the result does not depend on which of two failures an optimiser lets win.

use fastrand::Rng;
use hsc_il::Program;

#[derive(Clone, PartialEq)]
enum Type {
    Int,
    Double,
    Shape,
    List(Box<Type>),
    Pair(Box<Type>, Box<Type>),
    Fun(Box<Type>, Box<Type>),
}

use Type::{Double, Int, List, Pair, Shape};

fn fun(from: &Type, to: &Type) -> Type {
    Type::Fun(from.clone().into(), to.clone().into())
}

struct Generator {
    rng: Rng,
    text: String,
    indent: usize,
    names: usize,
    /// Each may be a thunk.
    scope: Vec<(String, Type)>,
    /// How many more levels the expression in hand may have.
    fuel: usize,
    library: Library,
    /// What each copy of the library is used for.
    uses: Vec<Option<(&'static str, Vec<Type>)>>,
}

/// Whether the library's functions are used at several types.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Shared,
    CopiedForEachType,
}

pub fn program(seed: u64, library: Library) -> Program {
    let (rng, text, (scope, uses)) = (Rng::with_seed(seed), include_str!("header.yaml").into(), Default::default());
    let mut generator = Generator { rng, text, indent: 0, names: 0, scope, fuel: 4, library, uses };
    for _ in 0..3 {
        generator.global();
    }
    generator.main();
    let copies = (0..generator.uses.len()).map(|copy| include_str!("library.yaml").replace('$', &copy.to_string()));
    generator.text.extend(copies);
    hsc_il_yaml::read(&generator.text).unwrap().0
}

impl Generator {
    fn line(&mut self, text: &str) {
        self.text += &format!("{:1$}{text}\n", "", self.indent);
    }

    fn fresh(&mut self) -> String {
        self.names += 1;
        format!("x{}", self.names)
    }

    fn bind(&mut self, op: &str) -> String {
        let name = self.fresh();
        self.line(&format!("- {name} = {op}"));
        name
    }

    fn nested(&mut self, indent: usize, work: impl FnOnce(&mut Self)) {
        let outer = self.scope.len();
        self.indent += indent;
        work(self);
        self.indent -= indent;
        self.scope.truncate(outer);
    }

    fn bind_with_body(&mut self, op: &str, body: impl FnOnce(&mut Self)) -> String {
        let name = self.bind(&format!("{op}:"));
        self.nested(2, body);
        name
    }

    fn arm(&mut self, pattern: &str, body: impl FnOnce(&mut Self)) {
        self.nested(4, |this| {
            this.line(&format!("{pattern}:"));
            body(this);
        });
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    fn any_type(&mut self, depth: usize) -> Type {
        match self.rng.usize(..if depth == 0 { 5 } else { 10 }) {
            0..3 => Int,
            3 => Double,
            4 => Shape,
            5 => List(self.any_type(depth - 1).into()),
            6 => Pair(self.any_type(depth - 1).into(), self.any_type(depth - 1).into()),
            _ => fun(&self.any_type(depth - 1), &self.any_type(depth - 1)),
        }
    }

    fn global(&mut self) {
        let ty = self.any_type(2);
        let name = match &ty {
            Type::Fun(from, to) => self.lambda(from, to),
            _ => self.bind_with_body("delay", |this| this.tail(&ty)),
        };
        self.scope.push((name, ty));
    }

    /// Passes something through a cell, and prints a few numbers, or what they raise.
    fn main(&mut self) {
        self.line("- main = lambda (world):");
        self.indent = 2;
        let stored = self.any_type(1);
        let initial = self.lazy(&stored);
        let cell = self.bind(&format!("cell_new({initial})"));
        for _ in 0..3 {
            let action = self.bind_with_body("lambda (world)", |this| {
                let content = this.bind(&format!("cell_read({cell})"));
                this.scope.push((content, stored.clone()));
                let (next, number) = (this.lazy(&stored), this.value(&Int));
                this.line(&format!("- do cell_write({cell}, {next})"));
                this.line(&format!("- perform print({number})"));
            });
            self.line(&format!("- raised, result, exception = try {action}"));
            self.bind("perform print(raised)");
        }
        self.line("- return 0");
    }

    fn tail(&mut self, ty: &Type) {
        if self.rng.usize(..60) == 0 {
            return self.line("- raise 7");
        }
        let value = self.value(ty);
        self.line(&format!("- return {value}"));
    }

    fn variable(&mut self, ty: &Type) -> Option<String> {
        let fitting: Vec<_> = self.scope.iter().filter(|(_, known)| known == ty).collect();
        self.rng.choice(fitting).map(|(name, _)| name.clone())
    }

    /// An atom that may be a thunk.
    fn lazy(&mut self, ty: &Type) -> String {
        match (self.rng.usize(..4), self.variable(ty)) {
            (0, _) => self.value(ty),
            (1, Some(name)) => name,
            _ => self.bind_with_body("delay", |this| this.tail(ty)),
        }
    }

    fn value(&mut self, ty: &Type) -> String {
        if let Some(name) = self.variable(ty).filter(|_| self.rng.usize(..=self.fuel) == 0) {
            return self.bind(&format!("force {name}"));
        }
        if self.fuel == 0 {
            return self.introduction(ty);
        }
        self.fuel -= 1;
        let other = match self.rng.choice(&self.scope) {
            Some((_, known)) if self.rng.bool() => known.clone(),
            _ => self.any_type(1),
        };
        let value = match self.rng.usize(..10) {
            0..3 => self.introduction(ty),
            3..5 => self.bind_with_body("block", |this| this.elimination(&other, ty)),
            5..7 => self.library_call(&other, ty),
            7 => self.call(&[other], ty),
            8 => self.call(&[other, Int], ty),
            _ => {
                let shared = self.lazy(&other);
                self.scope.push((shared, other));
                self.value(ty)
            }
        };
        self.fuel += 1;
        value
    }

    fn applied(&mut self, head: &str, params: &[Type]) -> String {
        let args: Vec<_> = params.iter().map(|ty| self.lazy(ty)).collect();
        self.bind(&format!("{head}({})", args.join(", ")))
    }

    fn call(&mut self, params: &[Type], result: &Type) -> String {
        let callee = self.value(&params.iter().rev().fold(result.clone(), |to, from| fun(from, &to)));
        self.applied(&format!("call {callee}"), params)
    }

    fn library_call(&mut self, other: &Type, ty: &Type) -> String {
        let (own, given) = (ty.clone(), other.clone());
        let (name, params) = match (self.rng.usize(..7), ty) {
            (0..2, List(element)) => ("map", vec![fun(other, element), List(given.into())]),
            (2..5, List(element)) => ("iterate", vec![Int, fun(element, element), *element.clone()]),
            (0..3, Type::Fun(from, to)) => ("compose", vec![fun(other, to), fun(from, other)]),
            (3, Type::Fun(_, to)) => ("first", vec![*to.clone()]),
            (0, _) => ("identity", vec![own]),
            (1, _) => ("first", vec![own, given]),
            (2, _) => ("twice", vec![fun(ty, ty), own]),
            (3..5, _) => ("apply", vec![fun(other, ty), given]),
            _ => ("fold", vec![fun(other, &fun(ty, ty)), own, List(given.into())]),
        };
        let purpose = (self.library == Library::CopiedForEachType).then(|| (name, vec![other.clone(), ty.clone()]));
        let copy = self.uses.iter().take_while(|&known| *known != purpose).count();
        self.uses.extend((copy == self.uses.len()).then_some(purpose));
        self.applied(&format!("call {name}{copy}"), &params)
    }

    fn lambda(&mut self, from: &Type, to: &Type) -> String {
        let mut params = vec![(self.fresh(), from.clone())];
        let result = match to {
            Type::Fun(second, result) if self.rng.bool() => {
                params.push((self.fresh(), *second.clone()));
                result
            }
            _ => to,
        };
        let names: Vec<_> = params.iter().map(|(name, _)| name.as_str()).collect();
        self.bind_with_body(&format!("lambda ({})", names.join(", ")), |this| {
            this.scope.extend(params.clone());
            this.tail(result);
        })
    }

    fn primitive(&mut self, names: &[&str], operands: &[Type]) -> String {
        let (name, args) = (self.pick(names), operands.iter().map(|ty| self.value(ty)).collect::<Vec<_>>());
        self.bind(&format!("{name}({})", args.join(", ")))
    }

    fn introduction(&mut self, ty: &Type) -> String {
        let choice = if self.fuel == 0 { 0 } else { self.rng.usize(..5) };
        match (ty, choice) {
            (Int, 0) => self.pick(&[0, 1, 2, 3, 8, -1, 100, 1 << 61, i64::MIN, i64::MAX]).to_string(),
            (Int, 1) => self.primitive(&["double_lt", "double_le"], &[Double, Double]),
            (Int, 2) => self.counted_loop(),
            (Int, _) => self.primitive(&["int_add", "int_sub", "int_mul", "int_and", "int_xor", "int_eq"], &[Int, Int]),
            (Double, 0) => self.pick(&["0.5", "-2.0", "1e10"]).into(),
            (Double, 1) => self.primitive(&["int_to_double"], &[Int]),
            (Double, _) => self.primitive(&["double_add", "double_mul"], &[Double, Double]),
            (Shape, 0) => "Dot".into(),
            (Shape, 1..3) => self.applied("Line", &[Int]),
            (Shape, _) => self.applied("Box", &[Int, Double]),
            (List(_), 0) => "Nil".into(),
            (List(element), _) => self.applied("Cons", &[*element.clone(), ty.clone()]),
            (Pair(left, right), _) if **left == Int => {
                let (left, right) = (self.value(left), self.lazy(right));
                self.bind(&format!("Strict({left}, {right})"))
            }
            (Pair(left, right), _) => self.applied("Pair", &[*left.clone(), *right.clone()]),
            (Type::Fun(from, to), _) => self.lambda(from, to),
        }
    }

    /// A recursive local function, with a lazy accumulator.
    fn counted_loop(&mut self) -> String {
        let (go, count, sum) = (self.fresh(), self.fresh(), self.fresh());
        self.line("- rec:");
        self.line(&format!("  - {go} = lambda ({count}, {sum}):"));
        self.nested(4, |this| {
            this.scope.extend([(count.clone(), Int), (sum.clone(), Int)]);
            this.line(&format!("- left = force {count}"));
            this.line("- case left:");
            this.arm("0", |this| this.tail(&Int));
            this.arm("_", |this| {
                let (fewer, next) = (this.bind("int_sub(left, 1)"), this.lazy(&Int));
                this.line(&format!("- call {go}({fewer}, {next})"));
            });
        });
        let start = self.lazy(&Int);
        self.bind(&format!("call {go}(3, {start})"))
    }

    /// Ends a block with a case on something of one type, whose arms yield another.
    fn elimination(&mut self, from: &Type, to: &Type) {
        let subject = self.value(from);
        let arms = match from {
            Int => vec![("0", vec![]), ("1", vec![]), ("_", vec![])],
            Shape => vec![("Dot", vec![]), ("Line", vec![Int]), ("Box", vec![Int, Double])],
            List(element) => vec![("Cons", vec![*element.clone(), from.clone()]), ("_", vec![])],
            Pair(left, right) => {
                vec![(if **left == Int { "Strict" } else { "Pair" }, vec![*left.clone(), *right.clone()])]
            }
            Double | Type::Fun(..) => {
                let (left, right) = (self.value(&Int), self.value(&Int));
                let test = self.bind(&format!("int_lt({left}, {right})"));
                self.line(&format!("- case {test}:"));
                return ["No", "Yes"].into_iter().for_each(|pattern| self.arm(pattern, |this| this.tail(to)));
            }
        };
        self.line(&format!("- case {subject}:"));
        for (pattern, fields) in arms {
            self.arm(pattern, |this| {
                for (index, ty) in fields.into_iter().enumerate() {
                    let field = this.bind(&format!("field {pattern} {index} {subject}"));
                    this.scope.push((field, ty));
                }
                this.tail(to);
            });
        }
    }
}
