//! Turns sequences of operators into trees, as in section 10.6 of the Haskell 2010 Report.

use super::Renamer;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{Associativity, Fixity, InfixItem, Name, PRIM_MODULE, Target};

#[derive(Clone, Copy)]
pub struct Operator {
    pub name: Name,
    pub fixity: Fixity,
    is_negation: bool,
}

impl Operator {
    fn negation(span: Span) -> Operator {
        let fixity = Fixity { associativity: Associativity::Left, precedence: 6 };
        Operator { name: Name::unresolved(None, "-".into(), span), fixity, is_negation: true }
    }

    /// Which of two operators takes the operand between them; `None` if they cannot be neighbours.
    fn winner(left: &Operator, right: &Operator) -> Associativity {
        match left.fixity.precedence.cmp(&right.fixity.precedence) {
            std::cmp::Ordering::Greater => Associativity::Left,
            std::cmp::Ordering::Less => Associativity::Right,
            _ if left.fixity.associativity == right.fixity.associativity => left.fixity.associativity,
            _ => Associativity::None,
        }
    }
}

impl std::fmt::Display for Operator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let prefix = if self.is_negation { "prefix " } else { "" };
        write!(f, "{prefix}`{}` ({})", self.name, self.fixity)
    }
}

/// Builds `left op right`, or without `left` a negation.
pub type Combine<T> = fn(Option<T>, Name, T) -> T;

/// Removes an operator from either end of a sequence, and says whether the rest was on its left.
pub fn take_outer_operator<T>(items: &mut Vec<InfixItem<T>>) -> Option<(Name, bool)> {
    let (name, index) = match items[..] {
        [InfixItem::Operator(name), ..] => (name, 0),
        [.., InfixItem::Operator(name)] => (name, items.len() - 1),
        _ => return None,
    };
    items.remove(index);
    Some((name, index > 0))
}

impl Renamer<'_> {
    fn operator(&self, name: Name) -> Operator {
        let built_in = |associativity, precedence| Some(Fixity { associativity, precedence });
        let fixity = match name.target {
            Target::Local(local) => Some(self.locals.get(local).fixity),
            Target::Global(global) if global.module == PRIM_MODULE && global.name == ":" => {
                built_in(Associativity::Right, 5)
            }
            Target::Global(global) if global.module == PRIM_MODULE && global.name == "~" => {
                built_in(Associativity::None, 4)
            }
            Target::Global(global) => self.top.entity(global).map(|entity| entity.fixity),
            Target::Unresolved { .. } => None,
        };
        Operator { name, fixity: fixity.unwrap_or_default(), is_negation: false }
    }

    /// Takes a well-formed sequence whose operators are resolved. Gives the tree, and the operator at its root.
    pub(super) fn associate<T>(&mut self, items: Vec<InfixItem<T>>, combine: Combine<T>) -> (T, Option<Operator>) {
        let mut waiting: Vec<(Option<T>, Operator)> = Vec::new();
        let mut operand = None;
        for item in items {
            match item {
                InfixItem::Operand(next) => operand = Some(next),
                InfixItem::Negation(span) => {
                    let negation = Operator::negation(span);
                    if let Some((_, before)) = waiting.last().filter(|(_, before)| before.fixity.precedence >= 6) {
                        self.cannot_mix(before, &negation);
                    }
                    waiting.push((None, negation));
                }
                InfixItem::Operator(name) => {
                    let next = self.operator(name);
                    while let Some((left, before)) =
                        waiting.pop_if(|(_, before)| Operator::winner(before, &next) != Associativity::Right)
                    {
                        if Operator::winner(&before, &next) == Associativity::None {
                            self.cannot_mix(&before, &next);
                        }
                        operand = operand.map(|right| combine(left, before.name, right));
                    }
                    waiting.push((operand.take(), next));
                }
            }
        }
        let root = waiting.first().map(|&(_, operator)| operator);
        let last = operand.expect("the parser ends every sequence with an operand");
        (waiting.into_iter().rfold(last, |right, (left, operator)| combine(left, operator.name, right)), root)
    }

    /// `outer` must take whole the operand on one side of it, whose own last operator is `root`.
    pub(super) fn check_applies_last(&mut self, outer: Name, root: Option<Operator>, operand_is_left: bool) {
        let (outer, Some(root)) = (self.operator(outer), root) else { return };
        let (left, right, inner_side) =
            if operand_is_left { (root, outer, Associativity::Left) } else { (outer, root, Associativity::Right) };
        if Operator::winner(&left, &right) != inner_side {
            self.cannot_mix(&left, &right);
        }
    }

    fn cannot_mix(&mut self, left: &Operator, right: &Operator) {
        // The fixity of a name that is not in scope is only a guess.
        let is_guess =
            |operator: &Operator| !operator.is_negation && matches!(operator.name.target, Target::Unresolved { .. });
        if !is_guess(left) && !is_guess(right) {
            let error = Diagnostic::error(right.name.span, format!("{left} and {right} cannot be mixed here"));
            self.diagnostics.push(error.related(left.name.span, "").help("add parentheses to say which applies first"));
        }
    }
}
