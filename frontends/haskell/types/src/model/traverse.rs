//! Rebuilds and searches types.

use super::{Binder, Contents, Shape, TyVar, Type};

impl Type {
    /// Rebuilds this node with new children.
    pub fn map(self, mut change: impl FnMut(Type) -> Type) -> Type {
        match self.shape() {
            &Shape::App(function, argument) => match (change(function), change(argument)) {
                parts if parts == (function, argument) => self,
                (function, argument) => function.app(argument),
            },
            &Shape::Function(argument, result) => match (change(argument), change(result)) {
                parts if parts == (argument, result) => self,
                (argument, result) => Type::function(argument, result),
            },
            Shape::Family(name, arguments) => {
                Type::new(Shape::Family(*name, arguments.iter().copied().map(change).collect()))
            }
            Shape::Forall(binders, context, body) => {
                let binders = binders.iter().map(|binder| Binder { kind: change(binder.kind), ..*binder }).collect();
                let context = context.iter().map(|&constraint| change(constraint)).collect();
                Type::new(Shape::Forall(binders, context, change(*body)))
            }
            _ => self,
        }
    }

    /// Whether a node passes the test. Only the parts that have some of `contents` are searched.
    pub fn any(self, contents: Contents, test: &mut impl FnMut(Type) -> bool) -> bool {
        if !self.has(contents) {
            return false;
        }
        let mut found = test(self);
        self.each_child(|child| found = found || child.any(contents, test));
        found
    }

    pub fn mentions(self, var: TyVar) -> bool {
        self.any(Contents::VAR, &mut |part| part.as_var() == Some(var))
    }

    /// The variables that no `forall` within the type binds, from left to right.
    pub fn free_vars(self) -> Vec<TyVar> {
        let mut free = Vec::new();
        self.collect_free_vars(&mut Vec::new(), &mut free);
        free
    }

    fn collect_free_vars(self, bound: &mut Vec<TyVar>, free: &mut Vec<TyVar>) {
        match self.as_var() {
            Some(var) if !bound.contains(&var) && !free.contains(&var) => free.push(var),
            None if self.has(Contents::VAR) => {
                let outer = bound.len();
                bound.extend(self.split_forall().0.iter().map(|binder| binder.var));
                self.each_child(|child| child.collect_free_vars(bound, free));
                bound.truncate(outer);
            }
            _ => {}
        }
    }
}
