//! Writes random Haskell actions that are well typed and terminate, by filling in the forms of `forms.txt`.

use crate::expression::{Expr, Type};
use fastrand::Rng;
use std::collections::HashMap;

const DEPTHS: std::ops::RangeInclusive<usize> = 3..=5;

/// The type constructors that a form's variables may stand for, with their arities. Ints are the likeliest.
const TYPES: [(&str, usize); 14] = [
    ("Int", 0),
    ("Int", 0),
    ("Int", 0),
    ("Bool", 0),
    ("Integer", 0),
    ("Double", 0),
    ("Some", 0),
    ("List", 1),
    ("Maybe", 1),
    ("Tree", 1),
    ("Strict", 1),
    ("Pair", 2),
    ("Fun", 2),
    ("Fun", 2),
];

#[derive(Clone, Copy)]
struct Form {
    weight: usize,
    ty: &'static str,
    text: &'static str,
}

/// What the type variables of one use of a form stand for.
type Bindings = HashMap<String, Type>;

struct Generator {
    rng: Rng,
    forms: Vec<Form>,
    scope: Vec<(String, Type)>,
    names: usize,
}

pub fn program(seed: u64) -> Expr {
    let form = |line: &'static str| {
        let (head, text) = line.split_once(" = ").filter(|_| !line.starts_with('#'))?;
        head.split_once(' ').map(|(weight, ty)| Form { weight: weight.parse().unwrap(), ty, text })
    };
    let forms = include_str!("forms.txt").lines().filter_map(form).collect();
    let mut generator = Generator { rng: Rng::with_seed(seed), forms, scope: Vec::new(), names: 0 };
    let (result, depth) = (generator.any_type(2), generator.rng.usize(DEPTHS));
    generator.expression(&Type::new("IO", vec![result]), depth)
}

fn parse_type<'a>(words: &mut impl Iterator<Item = &'a str>) -> Type {
    let name = words.next().expect("a type lacks an argument");
    let arity = TYPES.iter().find(|(known, _)| *known == name).map_or(usize::from(name == "IO"), |it| it.1);
    Type::new(name, (0..arity).map(|_| parse_type(words)).collect())
}

fn is_variable(ty: &Type) -> bool {
    ty.name.len() == 1
}

fn matches(pattern: &Type, ty: &Type, bindings: &mut Bindings) -> bool {
    if is_variable(pattern) {
        return ty.name != "IO" && bindings.entry(pattern.name.clone()).or_insert_with(|| ty.clone()) == ty;
    }
    pattern.name == ty.name && pattern.arguments.iter().zip(&ty.arguments).all(|(it, ty)| matches(it, ty, bindings))
}

/// Gives each `$name` the suffix.
fn with_names(text: &str, suffix: &str) -> String {
    let mut pieces = text.split('$');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |done, piece| {
        let (name, rest) = piece.split_at(piece.find(|c: char| !c.is_alphabetic()).unwrap_or(piece.len()));
        done + name + suffix + rest
    })
}

impl Generator {
    fn any_type(&mut self, depth: usize) -> Type {
        let fitting = Vec::from_iter(TYPES.into_iter().filter(|&(_, arity)| depth > 0 || arity == 0));
        let (name, arity) = self.rng.choice(fitting).unwrap();
        Type::new(name, (0..arity).map(|_| self.any_type(depth - 1)).collect())
    }

    /// A type that nothing fixes is often that of something in scope, so that variables get used.
    fn instance(&mut self, pattern: &Type, bindings: &mut Bindings) -> Type {
        if !is_variable(pattern) {
            return Type::new(&pattern.name, pattern.arguments.iter().map(|it| self.instance(it, bindings)).collect());
        }
        let choose = || match self.rng.choice(&self.scope) {
            Some((_, known)) if self.rng.bool() => known.clone(),
            _ => self.any_type(1),
        };
        bindings.entry(pattern.name.clone()).or_insert_with(choose).clone()
    }

    fn expression(&mut self, ty: &Type, depth: usize) -> Expr {
        let stops = self.rng.usize(..=depth.pow(2)) == 0;
        let variables = Vec::from_iter(self.scope.iter().filter(|(_, known)| known == ty));
        match self.rng.choice(variables) {
            Some((name, _)) if stops => Expr::leaf(ty, name.clone()),
            None if stops && self.rng.usize(..60) == 0 => Expr::leaf(ty, "undefined".into()),
            None if depth == 0 => Expr::constant(ty, self.rng.u8(..6)),
            _ => self.compound(ty, depth),
        }
    }

    fn compound(&mut self, ty: &Type, depth: usize) -> Expr {
        let fitting = |form: &Form| {
            let mut bindings = Bindings::new();
            matches(&parse_type(&mut form.ty.split(' ')), ty, &mut bindings).then_some((*form, bindings))
        };
        let choices = self.forms.iter().filter_map(fitting).flat_map(|it| std::iter::repeat_n(it.clone(), it.0.weight));
        let (form, mut bindings) = self.rng.choice(Vec::from_iter(choices)).unwrap();
        self.names += 1;
        let suffix = format!("_{}_", self.names);
        bindings.insert("r".into(), Type::new(&format!("r{suffix}"), Vec::new()));

        let mut pieces = form.text.split("${");
        let (mut texts, mut parts) = (vec![with_names(pieces.next().unwrap_or_default(), &suffix)], Vec::new());
        for (hole, text) in pieces.filter_map(|piece| piece.split_once('}')) {
            parts.push(self.fill(hole, &suffix, &mut bindings, depth - 1));
            texts.push(with_names(text, &suffix));
        }
        for (variable, instance) in &bindings {
            texts[0] = texts[0].replace(&format!("@{variable}"), &instance.to_string());
        }
        Expr { ty: ty.clone(), texts, parts, suffix }
    }

    fn fill(&mut self, hole: &str, suffix: &str, bindings: &mut Bindings, depth: usize) -> Expr {
        let (binders, result) = hole.split_once(" => ").unwrap_or(("", hole));
        let mut instance = |written: &str| self.instance(&parse_type(&mut written.split(' ')), bindings);
        let named = binders.split(", ").filter_map(|binder| binder.split_once(' '));
        let bound = Vec::from_iter(named.map(|(name, ty)| (format!("{name}{suffix}"), instance(ty))));
        let ty = instance(result);
        let outer = self.scope.len();
        self.scope.extend(bound);
        let expression = self.expression(&ty, depth);
        self.scope.truncate(outer);
        expression
    }
}
