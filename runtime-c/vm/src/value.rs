//! Values in the VM's heap, seen without evaluating them.

use crate::{Vm, raw};
use std::fmt;
use std::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Value<'vm> {
    word: u64,
    vm: PhantomData<&'vm Vm>,
}

/// The outermost layer of a value.
pub enum View<'vm> {
    Thunk,
    Function,
    /// Also a character, a constructor of an enumeration, an address, or an integer that fits 61 bits.
    Int(i64),
    Integer(Integer<'vm>),
    Double(f64),
    Float(f32),
    Constructor {
        data: String,
        name: String,
        fields: Vec<Value<'vm>>,
    },
    Array(Vec<Value<'vm>>),
    Bytes,
    Cell,
}

/// One that does not fit 61 bits. It is displayed in decimal.
pub struct Integer<'vm>(Value<'vm>);

impl Integer<'_> {
    pub fn bit_length(&self) -> u64 {
        self.0.bits()
    }
}

impl fmt::Display for Integer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the word is that of an integer, and converting it does not collect.
        f.write_str(&text(unsafe { raw::hs_vm_digits(self.0.word) }))
    }
}

fn text(bytes: raw::Bytes) -> String {
    // SAFETY: a view's bytes are valid until code runs.
    String::from_utf8_lossy(unsafe { bytes.as_slice() }).into()
}

impl<'vm> Value<'vm> {
    pub(crate) fn new(word: u64) -> Value<'vm> {
        Value { word, vm: PhantomData }
    }

    fn raw(self) -> raw::View {
        // SAFETY: the VM is borrowed, so the object has not moved.
        unsafe { raw::hs_vm_view(self.word) }
    }

    /// The same for all references to one object.
    pub fn address(self) -> u64 {
        self.raw().word
    }

    pub(crate) fn bits(self) -> u64 {
        self.raw().bits
    }

    /// A constructor's fields, an array's elements, or a cell's content.
    pub fn field(self, index: usize) -> Option<Value<'vm>> {
        let view = self.raw();
        // SAFETY: the index is within the object.
        (index < view.field_count).then(|| Value::new(unsafe { *view.fields.add(index) }))
    }

    /// A function's or a constructor's name, the content of a byte array, or the text at an address within a literal.
    pub fn name(self) -> String {
        text(self.raw().text)
    }

    pub fn view(self) -> View<'vm> {
        let view = self.raw();
        let fields = || (0..).map_while(|index| self.field(index)).collect();
        match view.kind {
            raw::FUNCTION => View::Function,
            raw::INT | raw::TEXT => View::Int(view.bits as i64),
            raw::INTEGER => View::Integer(Integer(Value::new(view.word))),
            raw::DOUBLE => View::Double(f64::from_bits(view.bits)),
            raw::FLOAT => View::Float(f32::from_bits(view.bits as u32)),
            raw::CONSTRUCTOR => View::Constructor { data: text(view.data), name: text(view.text), fields: fields() },
            raw::ARRAY => View::Array(fields()),
            raw::BYTES => View::Bytes,
            raw::CELL => View::Cell,
            _ => View::Thunk,
        }
    }
}
