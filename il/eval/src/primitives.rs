//! The primitives on cells, arrays and memory. Those on numbers are [`Prim::apply`].

use crate::machine::Machine;
use crate::memory::{LONGEST_ARRAY, Location, address_of, location_of, range};
use crate::value::{Eval, Kind, Progress, Value, refuted, stuck};
use hsc_il::{Prim, Scalar};
use std::cell::RefCell;
use std::rc::Rc;

type Slots<'p> = RefCell<Vec<Value<'p>>>;

fn cell<'a, 'p>(value: &'a Value<'p>) -> Eval<'p, &'a Slots<'p>> {
    value.slots("a cell", |kind| matches!(kind, Kind::Cell))
}

fn array<'a, 'p>(value: &'a Value<'p>) -> Eval<'p, &'a Slots<'p>> {
    value.slots("an array", |kind| matches!(kind, Kind::Array))
}

fn elements<'p>(of: &Value<'p>, offset: &Value<'p>, count: i64) -> Eval<'p, Vec<Value<'p>>> {
    let slots = array(of)?.borrow();
    Ok(slots[range(offset.as_int()?, count, slots.len())?].to_vec())
}

fn overwrite<'p>(of: &Value<'p>, offset: &Value<'p>, elements: &[Value<'p>]) -> Eval<'p, ()> {
    let mut slots = array(of)?.borrow_mut();
    range(offset.as_int()?, elements.len() as i64, slots.len()).map(|range| slots[range].clone_from_slice(elements))
}

fn length<'p>(value: &Value<'p>) -> Eval<'p, usize> {
    range(0, value.as_int()?, LONGEST_ARRAY).map(|range| range.end)
}

pub fn region<'p>(value: &Value<'p>) -> Eval<'p, usize> {
    if let Some(&Kind::Bytes(region)) = value.kind() { Ok(region) } else { value.unexpected("a byte array") }
}

fn location<'p>(bytes: &Value<'p>, offset: &Value<'p>) -> Eval<'p, Location> {
    Ok((region(bytes)?, offset.as_int()?))
}

/// How many bytes a primitive loads or stores.
fn width(prim: Prim) -> Option<usize> {
    use Prim::*;
    match prim {
        BytesIndex8 | BytesRead8 | BytesWrite8 | Peek8 | Poke8 | TextIndex => Some(1),
        BytesIndex16 | BytesRead16 | BytesWrite16 | Peek16 | Poke16 => Some(2),
        BytesIndex32 | BytesRead32 | BytesWrite32 | Peek32 | Poke32 => Some(4),
        BytesIndex64 | BytesRead64 | BytesWrite64 | Peek64 | Poke64 => Some(8),
        _ => None,
    }
}

fn is_evaluated(value: &Value) -> bool {
    !matches!(value.kind(), Some(Kind::Thunk(_, progress)) if progress.get() != Progress::Done)
}

impl<'p> Machine<'p, '_> {
    pub fn primitive(&mut self, prim: Prim, args: &[Value<'p>]) -> Eval<'p, Vec<Value<'p>>> {
        self.counts.primitives += 1;
        if prim.info().results.is_empty() {
            self.write(prim, args).map(|()| Vec::new())
        } else {
            self.read(prim, args).map(|result| vec![result])
        }
    }

    fn new_bytes(&mut self, bytes: Vec<u8>) -> Value<'p> {
        Value::object(Kind::Bytes(self.memory.allocate(bytes)), Vec::new())
    }

    fn read(&mut self, prim: Prim, args: &[Value<'p>]) -> Eval<'p, Value<'p>> {
        use Prim::*;
        Ok(match (prim, args) {
            (_, [address]) if let Some(width) = width(prim) => {
                Value::int(self.memory.load(location_of(address.as_int()?), width)?)
            }
            (_, [bytes, offset]) if let Some(width) = width(prim) => {
                Value::int(self.memory.load(location(bytes, offset)?, width)?)
            }
            (CellNew, [content]) => Value::object(Kind::Cell, vec![content.clone()]),
            (CacheNew, []) => Value::object(Kind::Cell, vec![Value::Absent, Value::int(0)]),
            (CacheIsFull, [it]) => cell(it)?.borrow().last().cloned().unwrap_or(Value::int(0)),
            (CellRead, [it]) => cell(it)?.borrow()[0].clone(),
            (ArrayNew, [count, content]) => Value::object(Kind::Array, vec![content.clone(); length(count)?]),
            (ArrayLength, [it]) => Value::int(array(it)?.borrow().len() as i64),
            (ArrayIndex | ArrayRead, [it, index]) => elements(it, index, 1)?.remove(0),
            (ArraySlice, [it, offset, count]) => Value::object(Kind::Array, elements(it, offset, count.as_int()?)?),
            (ArrayFreeze | BytesFreeze, [it]) => it.clone(),
            (BytesNew | BytesNewPinned, [count]) => self.new_bytes(vec![0; length(count)?]),
            (BytesLength, [it]) => Value::int(self.memory.length(region(it)?) as i64),
            (BytesAddress, [it]) => Value::int(address_of(region(it)?)),
            (BytesCompare, [left, left_offset, right, right_offset, count]) => {
                let left = self.memory.bytes(location(left, left_offset)?, count.as_int()?)?.to_vec();
                Value::int(left[..].cmp(self.memory.bytes(location(right, right_offset)?, count.as_int()?)?) as i64)
            }
            (IntegerToDecimal, [Value::Scalar(Scalar::Integer(number))]) => self.new_bytes(number.to_string().into()),
            (SameObject, [Value::Object(left), Value::Object(right)]) => Value::int(Rc::ptr_eq(left, right).into()),
            (SameObject, _) => Value::int(0),
            (IsEvaluated, [it]) => Value::int(is_evaluated(it).into()),
            // There is only one thread, so nothing interrupts.
            (AllowInterrupt, _) => Value::int(0),
            _ => {
                let scalars: Vec<_> = args.iter().map(Value::as_scalar).collect::<Eval<_>>()?;
                let undefined = || refuted(format!("`{}` is undefined on {scalars:?}", prim.info().name));
                return prim.apply(&scalars).map(Value::Scalar).map_or_else(undefined, Ok);
            }
        })
    }

    fn write(&mut self, prim: Prim, args: &[Value<'p>]) -> Eval<'p, ()> {
        use Prim::*;
        match (prim, args) {
            (_, [address, value]) if let Some(width) = width(prim) => {
                self.memory.store(location_of(address.as_int()?), width, value.as_int()?)
            }
            (_, [bytes, offset, value]) if let Some(width) = width(prim) => {
                self.memory.store(location(bytes, offset)?, width, value.as_int()?)
            }
            (CellWrite, [it, content]) => cell(it).map(|slots| slots.borrow_mut()[0] = content.clone()),
            (CacheWrite, [it, content]) => {
                cell(it).map(|slots| *slots.borrow_mut() = vec![content.clone(), Value::int(1)])
            }
            (ArrayWrite, [it, index, content]) => overwrite(it, index, std::slice::from_ref(content)),
            (ArrayCopy, [from, from_offset, to, to_offset, count]) => {
                overwrite(to, to_offset, &elements(from, from_offset, count.as_int()?)?)
            }
            (BytesCopy, [from, from_offset, to, to_offset, count]) => {
                self.memory.copy(location(from, from_offset)?, location(to, to_offset)?, count.as_int()?)
            }
            (BytesCopyFromAddress, [from, to, offset, count]) => {
                self.memory.copy(location_of(from.as_int()?), location(to, offset)?, count.as_int()?)
            }
            (Touch | Barrier | Sequence | CollectGarbage | ExpectResumption, _) => Ok(()),
            _ => stuck(format!("the evaluator does not support `{}`", prim.info().name)),
        }
    }
}
