//! Compares compiled matches, and their coverage, with trying the clauses one by one on random inputs.

use hsc_il::{Atom, Block, Con, DataKind, Name, Op, Pattern, Stmt, Tail, TypeId, Var};
use hsc_matching::{Builder, Emit, Matcher, Witness, compile, coverage};
use std::collections::HashMap;

type Pat = hsc_matching::Pat<(), ()>;
type Clause = hsc_matching::Clause<(), ()>;

struct Host(Builder);

impl Emit for Host {
    fn builder(&mut self) -> &mut Builder {
        &mut self.0
    }
}

impl Matcher<(), ()> for Host {
    fn bind(&mut self, _: &(), _: Atom) {}

    fn view(&mut self, _: &(), subject: Atom) -> Atom {
        subject
    }
}

/// `data T = Leaf | One T | Two T T`
fn host() -> (Host, [Con; 3]) {
    let mut builder = Builder::default();
    let cons =
        ["Leaf", "One", "Two"].iter().zip(0..).map(|(&name, arity)| (Name::from(name), vec![TypeId::ANY; arity]));
    let data = builder.add_data(Name::from("T"), DataKind::Plain, cons.collect());
    let cons = [0, 1, 2].map(|index| builder.con(data, index));
    (Host(builder), cons)
}

#[derive(Clone, Debug)]
enum Value {
    /// Distinct bottoms show which part was forced first.
    Bottom(u32),
    Con(Con, Vec<Value>),
}

/// The index of the clause that is chosen, or the bottom that is met.
type Verdict = Result<Option<usize>, u32>;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn pattern(&mut self, cons: [Con; 3], depth: u32) -> Pat {
        let inner = |this: &mut Self| this.pattern(cons, depth - 1);
        match if depth == 0 { 9 } else { self.below(10) } {
            arity @ 0..3 => Pat::Con(cons[arity], (0..arity).map(|_| inner(self)).collect()),
            3 => Pat::Ordered(vec![1, 0], Box::new(Pat::Con(cons[2], vec![inner(self), inner(self)]))),
            4 => Pat::Force(Box::new(inner(self))),
            5 => Pat::Bind((), Box::new(inner(self))),
            6 => Pat::view((), inner(self)),
            _ => Pat::Any,
        }
    }

    fn value(&mut self, cons: [Con; 3], depth: u32) -> Value {
        match if depth == 0 { 0 } else { self.below(7) } {
            6 => Value::Bottom(self.below(1000) as u32),
            choice => Value::Con(cons[choice % 3], (0..choice % 3).map(|_| self.value(cons, depth - 1)).collect()),
        }
    }
}

fn all_match<'a>(pairs: impl IntoIterator<Item = (&'a Pat, &'a Value)>) -> Result<bool, u32> {
    pairs.into_iter().try_fold(true, |so_far, (pattern, value)| Ok(so_far && matches(pattern, value)?))
}

fn matches(pattern: &Pat, value: &Value) -> Result<bool, u32> {
    match (pattern, value) {
        (Pat::Any, _) => Ok(true),
        (Pat::Bind((), inner) | Pat::View((), inner), _) => matches(inner, value),
        (_, Value::Bottom(which)) => Err(*which),
        (Pat::Force(inner), _) => matches(inner, value),
        (Pat::Con(wanted, patterns), Value::Con(con, fields)) => {
            Ok(wanted == con && all_match(patterns.iter().zip(fields))?)
        }
        (Pat::Ordered(order, inner), Value::Con(con, fields)) => {
            let Pat::Con(wanted, patterns) = &**inner else { unreachable!() };
            Ok(wanted == con && all_match(order.iter().map(|&at| (&patterns[at], &fields[at])))?)
        }
        (Pat::Int(_) | Pat::Literal(..), _) => unreachable!(),
    }
}

/// The guards of a clause that can fall through always fail.
fn reference(clauses: &[Clause], values: &[Value]) -> Verdict {
    for (index, clause) in clauses.iter().enumerate() {
        if all_match(clause.patterns.iter().zip(values))? && !clause.can_fall_through {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn compiled(host: &mut Host, subjects: &[Atom], clauses: &[Clause], emitted: &mut Vec<usize>) -> Block {
    let mut right_side = |host: &mut Host, index: usize, next| {
        emitted.push(index);
        if clauses[index].can_fall_through { host.fail(next) } else { Tail::Return(vec![Atom::Int(index as i64)]) }
    };
    host.block(|host| {
        host.or_else(|host, failure| compile(host, subjects, clauses, failure, &mut right_side), |_| Tail::Unreachable)
    })
}

fn run<'a>(mut block: &'a Block, mut values: HashMap<Atom, &'a Value>) -> Verdict {
    let mut joins: HashMap<Var, &Block> = HashMap::new();
    loop {
        for stmt in &block.stmts {
            match stmt {
                Stmt::Joins(all) => joins.extend(all.iter().map(|join| (join.name, &join.body))),
                Stmt::Let(vars, op @ (Op::Force(atom) | Op::Field(.., atom))) => {
                    let value = match (op, values[atom]) {
                        (Op::Force(_), Value::Bottom(which)) => return Err(*which),
                        (Op::Field(wanted, index, _), Value::Con(con, fields)) if wanted == con => {
                            &fields[*index as usize]
                        }
                        (Op::Force(_), value) => value,
                        _ => panic!("a field is read before its test"),
                    };
                    values.insert(vars[0].into(), value);
                }
                other => panic!("unexpected {other:?}"),
            }
        }
        block = match &block.tail {
            Tail::Return(atoms) if let [Atom::Int(index)] = atoms[..] => return Ok(Some(index as usize)),
            Tail::Jump(join, _) => joins[join],
            Tail::Case(case) => {
                let Value::Con(con, _) = values[&case.subject] else { panic!("a thunk is tested") };
                let arm = case.arms.iter().find(|(pattern, _)| *pattern == Pattern::Con(*con));
                arm.map_or_else(|| case.default.as_ref().unwrap(), |(_, body)| body)
            }
            _ => return Ok(None),
        };
    }
}

#[test]
fn compiled_matches_and_coverage_agree_with_trying_each_clause() {
    let mut random = Random(1);
    for _ in 0..2000 {
        let (mut host, cons) = host();
        let subjects = [(); 2].map(|()| Atom::from(host.0.temporary()));
        let count = 1 + random.below(6);
        let clause = |_| Clause {
            patterns: vec![random.pattern(cons, 3), random.pattern(cons, 2)],
            can_fall_through: random.below(5) == 0,
        };
        let (clauses, mut emitted): (Vec<Clause>, _) = ((0..count).map(clause).collect(), Vec::new());
        let code = compiled(&mut host, &subjects, &clauses, &mut emitted);
        assert!((0..count).all(|index| emitted.iter().filter(|&&it| it == index).count() <= 1));
        let report = coverage(&host.0.program, 2, &clauses).unwrap();
        for _ in 0..30 {
            let values = [random.value(cons, 3), random.value(cons, 3)];
            let verdict = reference(&clauses, &values);
            assert_eq!(run(&code, subjects.into_iter().zip(&values).collect()), verdict, "{code:?} on {values:?}");
            match verdict {
                Ok(Some(index)) => assert!(!report.redundant.contains(&index)),
                Ok(None) => assert!(!report.missing.is_empty()),
                Err(_) => {}
            }
        }
    }
}

#[test]
fn coverage_names_what_is_missing_and_what_is_redundant() {
    let (host, [leaf, one, two]) = host();
    let leaf_pattern = || Pat::Con(leaf, Vec::new());
    let rows = [leaf_pattern(), Pat::Con(one, vec![Pat::Any]), Pat::Con(one, vec![leaf_pattern()])];
    let report = coverage(&host.0.program, 1, &rows.map(|pattern| Clause::unguarded(vec![pattern]))).unwrap();
    assert_eq!(report.missing, [[Witness::Con(two, vec![Witness::Any, Witness::Any])]]);
    assert_eq!(report.redundant, [2]);
}

#[test]
fn a_recursive_group_is_split_into_its_cycles() {
    let (mut host, [_, one, _]) = host();
    let [user, first, second] = [(); 3].map(|()| host.0.temporary());
    let bindings = [(user, first), (first, second), (second, first)];
    let (stmts, ()) = host.collect(|host| {
        host.0.bind_recursive(bindings.map(|(var, used)| (var, Op::Construct(one, vec![used.into()]))).into());
    });
    assert!(matches!(&stmts[..], [Stmt::Rec(cycle), Stmt::Let(vars, _)] if cycle.len() == 2 && vars[0] == user));
}
