//! Typed Haskell expressions, and the smaller ones of the same type that each can shrink to.

use std::fmt::{self, Display};

#[derive(Clone, PartialEq)]
pub struct Type {
    pub name: String,
    pub arguments: Vec<Type>,
}

#[derive(Clone)]
pub struct Expr {
    pub ty: Type,
    /// The text before, between and after the parts.
    pub texts: Vec<String>,
    pub parts: Vec<Expr>,
    /// What ends every name that this expression binds.
    pub suffix: String,
}

impl Type {
    pub fn new(name: &str, arguments: Vec<Type>) -> Type {
        Type { name: name.into(), arguments }
    }
}

impl Expr {
    pub fn leaf(ty: &Type, text: String) -> Expr {
        Expr { ty: ty.clone(), texts: vec![text], parts: Vec::new(), suffix: String::new() }
    }

    /// An expression that needs nothing in scope.
    pub fn constant(ty: &Type, seed: u8) -> Expr {
        let text = match ty.name.as_str() {
            "Int" => seed.to_string(),
            "IO" => format!("return (sample {seed})"),
            _ => format!("sample {seed}"),
        };
        Expr::leaf(ty, text)
    }

    pub fn size(&self) -> usize {
        1 + self.parts.iter().map(Expr::size).sum::<usize>()
    }

    /// Every way of replacing one subexpression by a constant, or by a part of it that has its type.
    pub fn shrunk(&self) -> Vec<Expr> {
        if self.parts.is_empty() {
            return Vec::new();
        }
        let stands_alone = |part: &&Expr| part.ty == self.ty && !part.to_string().contains(&self.suffix);
        let mut smaller = Vec::from_iter(self.parts.iter().filter(stands_alone).cloned());
        smaller.extend([1, 2].map(|seed| Expr::constant(&self.ty, seed)));
        for (index, part) in self.parts.iter().enumerate() {
            smaller.extend(part.shrunk().into_iter().map(|part| {
                let mut whole = self.clone();
                whole.parts[index] = part;
                whole
            }));
        }
        smaller
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.arguments.is_empty() {
            return f.write_str(&self.name);
        }
        write!(f, "({}", self.name)?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))?;
        f.write_str(")")
    }
}

/// Each part says its type, so that nothing is ambiguous.
impl Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "(({}", self.texts[0])?;
        self.parts.iter().zip(&self.texts[1..]).try_for_each(|(part, text)| write!(f, "{part}{text}"))?;
        write!(f, ") :: {})", self.ty)
    }
}
