//! The nodes of the e-graph.

use egg::{FromOp, Id, Language};
use hsc_il::{Operand, Prim, Purity, Scalar};
use smallvec::SmallVec;

/// It holds no `egg::Symbol`, whose order would make extraction depend on what was interned first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    Int(i64),
    /// Something computed outside the graph.
    Input(u32),
    Prim(Prim),
    Box,
    Unbox,
    /// Builds the constructor with this number.
    Pack(u32),
    /// Takes the part at an index from what that `Pack` built.
    Part(u32, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub operator: Operator,
    pub operands: SmallVec<[Id; 2]>,
}

/// Whether a primitive is a pure function from ints to an int.
pub fn is_arithmetic(prim: Prim) -> bool {
    let info = prim.info();
    let on_ints = info.results == [Operand::Int] && info.operands.iter().all(|&operand| operand == Operand::Int);
    on_ints && info.purity <= Purity::Guarded && prim != Prim::TextIndex
}

/// Costs are roughly in half cycles.
pub const ALLOCATION: u64 = 16;
pub const LOAD_OR_STORE: u64 = 4;

impl Operator {
    /// Never 0, or extraction could choose a cycle.
    pub fn cost(self) -> u64 {
        match self {
            Operator::Int(_) => 1,
            Operator::Input(_) => 2,
            Operator::Prim(prim) if prim.info().purity == Purity::Guarded => 40,
            Operator::Prim(Prim::IntMul) | Operator::Box | Operator::Unbox => 6,
            Operator::Prim(_) => 3,
            Operator::Part(..) => LOAD_OR_STORE,
            Operator::Pack(_) => ALLOCATION,
        }
    }
}

impl Node {
    pub fn new(operator: Operator, operands: impl IntoIterator<Item = Id>) -> Node {
        Node { operator, operands: operands.into_iter().collect() }
    }

    /// The node's value, given those of its operands.
    pub fn fold(&self, value_of: impl Fn(Id) -> Option<i64>) -> Option<i64> {
        let operands = || self.operands.iter().map(|&id| value_of(id).map(Scalar::Int));
        match self.operator {
            Operator::Int(value) => Some(value),
            Operator::Prim(prim) => match prim.apply(&operands().collect::<Option<SmallVec<[_; 2]>>>()?)? {
                Scalar::Int(value) => Some(value),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Language for Node {
    type Discriminant = Operator;

    fn discriminant(&self) -> Operator {
        self.operator
    }

    fn matches(&self, other: &Node) -> bool {
        self.operator == other.operator && self.len() == other.len()
    }

    fn children(&self) -> &[Id] {
        &self.operands
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.operands
    }
}

impl FromOp for Node {
    type Error = String;

    fn from_op(word: &str, operands: Vec<Id>) -> Result<Node, String> {
        let (operator, arity) = match word {
            "box" => (Operator::Box, 1),
            "unbox" => (Operator::Unbox, 1),
            _ if let Ok(value) = word.parse() => (Operator::Int(value), 0),
            _ if let Some(prim) = Prim::named(word).filter(|&prim| is_arithmetic(prim)) => {
                (Operator::Prim(prim), prim.info().operands.len())
            }
            _ => return Err(format!("`{word}` is not a pure primitive on ints; a variable is written `?x`")),
        };
        if operands.len() != arity {
            return Err(format!("`{word}` takes {arity} operands, but is given {}", operands.len()));
        }
        Ok(Node::new(operator, operands))
    }
}
