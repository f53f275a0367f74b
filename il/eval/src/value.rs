//! Run-time values, and the ways that evaluation can stop short.

use crate::Ending;
use hsc_il::{Con, Delay, Global, Lambda, Scalar, Var};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Clone)]
pub enum Value<'p> {
    Scalar(Scalar),
    Object(Rc<Object<'p>>),
    /// The result of a `try` that does not apply, or the content of an empty cache. It may be passed along, but never consumed.
    Absent,
}

/// A recursive group makes all its objects first, and fills their slots afterwards.
pub struct Object<'p> {
    pub kind: Kind<'p>,
    pub slots: RefCell<Vec<Value<'p>>>,
}

pub enum Kind<'p> {
    Constructor(Con),
    Closure(Code<'p, Lambda>),
    /// The slots are a closure, then the arguments so far.
    Partial,
    /// Once it is done, the one slot is its value.
    Thunk(Code<'p, Delay>, Cell<Progress>),
    Cell,
    Array,
    /// Indexes the regions of [`crate::memory::Memory`].
    Bytes(usize),
    Bundle,
    Injected(u32),
}

/// A lambda or delay, whose object has a slot for each captured variable.
pub struct Code<'p, T> {
    pub source: &'p T,
    pub home: Global,
    pub captures: Rc<[Var]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Waiting,
    Running,
    Done,
}

pub enum Stop<'p> {
    Raised(Value<'p>),
    /// The innermost statement turns this into a fault.
    Stuck(String),
    /// As `Stuck`, for an assumption. See Note [Assumptions].
    Refuted(String),
    End(Box<Ending>),
}

pub type Eval<'p, T> = Result<T, Stop<'p>>;

pub fn stuck<'p, T>(message: impl Into<String>) -> Eval<'p, T> {
    Err(Stop::Stuck(message.into()))
}

pub fn refuted<'p, T>(message: impl Into<String>) -> Eval<'p, T> {
    Err(Stop::Refuted(message.into()))
}

pub fn end<'p, T>(ending: Ending) -> Eval<'p, T> {
    Err(Stop::End(Box::new(ending)))
}

impl<'p> Value<'p> {
    pub fn int(value: i64) -> Value<'p> {
        Value::Scalar(Scalar::Int(value))
    }

    pub fn object(kind: Kind<'p>, slots: Vec<Value<'p>>) -> Value<'p> {
        Value::Object(Rc::new(Object { kind, slots: slots.into() }))
    }

    pub fn kind(&self) -> Option<&Kind<'p>> {
        if let Value::Object(object) = self { Some(&object.kind) } else { None }
    }

    pub fn is_thunk(&self) -> bool {
        matches!(self.kind(), Some(Kind::Thunk(..)))
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Eval<'p, T> {
        let stop = if matches!(self, Value::Absent) { refuted } else { stuck };
        stop(format!("this needs {wanted}, but is given {}", self.description()))
    }

    pub fn as_int(&self) -> Eval<'p, i64> {
        if let Value::Scalar(Scalar::Int(value)) = self { Ok(*value) } else { self.unexpected("an int") }
    }

    pub fn as_scalar(&self) -> Eval<'p, Scalar> {
        if let Value::Scalar(scalar) = self { Ok(scalar.clone()) } else { self.unexpected("a number") }
    }

    /// The slots of an object of the wanted kind.
    pub fn slots(&self, wanted: &str, is_wanted: impl Fn(&Kind) -> bool) -> Eval<'p, &RefCell<Vec<Value<'p>>>> {
        match self {
            Value::Object(object) if is_wanted(&object.kind) => Ok(&object.slots),
            _ => self.unexpected(wanted),
        }
    }

    pub fn slot(&self, index: usize, wanted: &str, is_wanted: impl Fn(&Kind) -> bool) -> Eval<'p, Value<'p>> {
        let slots = self.slots(wanted, is_wanted)?.borrow();
        slots.get(index).cloned().map_or_else(|| stuck(format!("{wanted} of {} has no part {index}", slots.len())), Ok)
    }

    pub fn description(&self) -> &'static str {
        match self {
            Value::Scalar(Scalar::Int(_)) => "an int",
            Value::Scalar(Scalar::Double(_)) => "a double",
            Value::Scalar(Scalar::Float(_)) => "a float",
            Value::Scalar(Scalar::Integer(_)) => "an integer",
            Value::Absent => "nothing: the unused result of a `try`, or an empty cache's content",
            Value::Object(object) => match object.kind {
                Kind::Constructor(_) => "a constructor",
                Kind::Closure(_) => "a function",
                Kind::Partial => "a partial application",
                Kind::Thunk(..) => "a thunk",
                Kind::Cell => "a cell",
                Kind::Array => "an array",
                Kind::Bytes(_) => "a byte array",
                Kind::Bundle => "a virtual tuple",
                Kind::Injected(_) => "a virtual variant",
            },
        }
    }
}
