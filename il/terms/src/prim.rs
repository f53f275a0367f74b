//! The primitives, each declared once: its name, operands, results and purity.

use crate::TypeId;
use serde::{Deserialize, Serialize};

/// What a primitive takes or yields. All but `Content` and `Opaque` are values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Int,
    Double,
    Float,
    Integer,
    Bytes,
    Cell,
    Array,
    /// What this operation's cell or array holds: a value or a thunk.
    Content,
    /// Any word, of which only the identity or the state of evaluation matters.
    Opaque,
    /// A function that the runtime keeps, and may perform on 0 any number of times.
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purity {
    /// Always succeeds in constant time: may be dropped, merged and speculated.
    Total,
    /// Valid only beneath its guard, or slow: may be dropped and merged, but not speculated.
    Guarded,
    /// Reads or makes mutable state: may be dropped if unused, and otherwise keeps its order.
    Reads,
    /// Changes mutable state.
    Writes,
    /// Has an effect outside the heap, or lets other code run.
    External,
}

#[derive(Debug)]
pub struct PrimInfo {
    pub name: &'static str,
    pub operands: &'static [Operand],
    pub results: &'static [Operand],
    pub purity: Purity,
}

macro_rules! primitives {
    ($($purity:ident { $($(#[$doc:meta])* $prim:ident $name:literal ($($operand:ident)*) -> ($($result:ident)*);)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Prim { $($($(#[$doc])* $prim,)*)* }

        impl Prim {
            pub const ALL: &[Prim] = &[$($(Prim::$prim,)*)*];

            pub fn info(self) -> &'static PrimInfo {
                const TABLE: &[PrimInfo] = &[$($(PrimInfo {
                    name: $name,
                    operands: &[$(Operand::$operand),*],
                    results: &[$(Operand::$result),*],
                    purity: Purity::$purity,
                },)*)*];
                &TABLE[self as usize]
            }

            pub fn named(name: &str) -> Option<Prim> {
                match name { $($($name => Some(Prim::$prim),)*)* _ => None }
            }
        }
    };
}

// Int arithmetic wraps. `word_` primitives read an int as unsigned. Comparisons yield 0 or 1.
primitives! {
    Total {
        IntAdd "int_add" (Int Int) -> (Int);
        IntSub "int_sub" (Int Int) -> (Int);
        IntMul "int_mul" (Int Int) -> (Int);
        IntAnd "int_and" (Int Int) -> (Int);
        IntOr "int_or" (Int Int) -> (Int);
        IntXor "int_xor" (Int Int) -> (Int);
        /// Shifts take their count modulo 64.
        IntShl "int_shl" (Int Int) -> (Int);
        IntShr "int_shr" (Int Int) -> (Int);
        WordShr "word_shr" (Int Int) -> (Int);
        WordMulHigh "word_mul_high" (Int Int) -> (Int);
        IntAddOverflows "int_add_overflows" (Int Int) -> (Int);
        IntSubOverflows "int_sub_overflows" (Int Int) -> (Int);
        IntMulOverflows "int_mul_overflows" (Int Int) -> (Int);
        PopCount "pop_count" (Int) -> (Int);
        /// Both counts of zeros are 64 for 0.
        LeadingZeros "leading_zeros" (Int) -> (Int);
        TrailingZeros "trailing_zeros" (Int) -> (Int);
        IntEq "int_eq" (Int Int) -> (Int);
        IntNe "int_ne" (Int Int) -> (Int);
        IntLt "int_lt" (Int Int) -> (Int);
        IntLe "int_le" (Int Int) -> (Int);
        WordLt "word_lt" (Int Int) -> (Int);
        WordLe "word_le" (Int Int) -> (Int);

        DoubleAdd "double_add" (Double Double) -> (Double);
        DoubleSub "double_sub" (Double Double) -> (Double);
        DoubleMul "double_mul" (Double Double) -> (Double);
        DoubleDiv "double_div" (Double Double) -> (Double);
        DoubleNeg "double_neg" (Double) -> (Double);
        DoubleAbs "double_abs" (Double) -> (Double);
        DoubleSqrt "double_sqrt" (Double) -> (Double);
        DoubleFloor "double_floor" (Double) -> (Double);
        DoubleCeiling "double_ceiling" (Double) -> (Double);
        /// Halves go to the even neighbour.
        DoubleRound "double_round" (Double) -> (Double);
        DoubleEq "double_eq" (Double Double) -> (Int);
        DoubleLt "double_lt" (Double Double) -> (Int);
        DoubleLe "double_le" (Double Double) -> (Int);
        FloatAdd "float_add" (Float Float) -> (Float);
        FloatSub "float_sub" (Float Float) -> (Float);
        FloatMul "float_mul" (Float Float) -> (Float);
        FloatDiv "float_div" (Float Float) -> (Float);
        FloatNeg "float_neg" (Float) -> (Float);
        FloatAbs "float_abs" (Float) -> (Float);
        FloatSqrt "float_sqrt" (Float) -> (Float);
        FloatEq "float_eq" (Float Float) -> (Int);
        FloatLt "float_lt" (Float Float) -> (Int);
        FloatLe "float_le" (Float Float) -> (Int);

        IntToDouble "int_to_double" (Int) -> (Double);
        WordToDouble "word_to_double" (Int) -> (Double);
        IntToFloat "int_to_float" (Int) -> (Float);
        /// Truncates. A NaN, or a number out of range, gives the least int.
        DoubleToInt "double_to_int" (Double) -> (Int);
        DoubleToFloat "double_to_float" (Double) -> (Float);
        FloatToDouble "float_to_double" (Float) -> (Double);
        DoubleToBits "double_to_bits" (Double) -> (Int);
        BitsToDouble "bits_to_double" (Int) -> (Double);
        FloatToBits "float_to_bits" (Float) -> (Int);
        BitsToFloat "bits_to_float" (Int) -> (Float);

        IntToInteger "int_to_integer" (Int) -> (Integer);
        WordToInteger "word_to_integer" (Int) -> (Integer);
        /// The low 64 bits, in two's complement.
        IntegerToInt "integer_to_int" (Integer) -> (Int);
        /// Rounds a magnitude of up to 64 bits to nearest, and a larger one towards zero, as GHC does.
        IntegerToDouble "integer_to_double" (Integer) -> (Double);
        /// Whether the number fits 61 bits with its sign, so that arithmetic on it takes constant time.
        IntegerIsSmall "integer_is_small" (Integer) -> (Int);
        /// The number of bits in the magnitude.
        IntegerBitLength "integer_bit_length" (Integer) -> (Int);
        IntegerEq "integer_eq" (Integer Integer) -> (Int);
        IntegerLt "integer_lt" (Integer Integer) -> (Int);
        IntegerLe "integer_le" (Integer Integer) -> (Int);

        ArrayLength "array_length" (Array) -> (Int);
        BytesLength "bytes_length" (Bytes) -> (Int);
    }
    Guarded {
        /// No divisor may be 0, and the least int may not be divided by -1.
        IntQuot "int_quot" (Int Int) -> (Int);
        IntRem "int_rem" (Int Int) -> (Int);
        /// Rounds down.
        IntDiv "int_div" (Int Int) -> (Int);
        IntMod "int_mod" (Int Int) -> (Int);
        WordQuot "word_quot" (Int Int) -> (Int);
        WordRem "word_rem" (Int Int) -> (Int);

        IntegerAdd "integer_add" (Integer Integer) -> (Integer);
        IntegerSub "integer_sub" (Integer Integer) -> (Integer);
        IntegerMul "integer_mul" (Integer Integer) -> (Integer);
        IntegerQuot "integer_quot" (Integer Integer) -> (Integer);
        IntegerRem "integer_rem" (Integer Integer) -> (Integer);
        IntegerDiv "integer_div" (Integer Integer) -> (Integer);
        IntegerMod "integer_mod" (Integer Integer) -> (Integer);
        IntegerGcd "integer_gcd" (Integer Integer) -> (Integer);
        IntegerAnd "integer_and" (Integer Integer) -> (Integer);
        IntegerOr "integer_or" (Integer Integer) -> (Integer);
        IntegerXor "integer_xor" (Integer Integer) -> (Integer);
        /// The count is not negative. A right shift rounds down.
        IntegerShl "integer_shl" (Integer Int) -> (Integer);
        IntegerShr "integer_shr" (Integer Int) -> (Integer);
        IntegerPopCount "integer_pop_count" (Integer) -> (Int);
        /// ASCII digits, after a minus sign if negative.
        IntegerToDecimal "integer_to_decimal" (Integer) -> (Bytes);
        /// Truncates a finite number.
        DoubleToInteger "double_to_integer" (Double) -> (Integer);

        /// Indexing reads what is never written again. No primitive checks bounds.
        ArrayIndex "array_index" (Array Int) -> (Content);
        /// Offsets into bytes count bytes and need no alignment. Narrow reads extend with zeros.
        BytesIndex8 "bytes_index8" (Bytes Int) -> (Int);
        BytesIndex16 "bytes_index16" (Bytes Int) -> (Int);
        BytesIndex32 "bytes_index32" (Bytes Int) -> (Int);
        BytesIndex64 "bytes_index64" (Bytes Int) -> (Int);
        /// The byte at an address within a text literal.
        TextIndex "text_index" (Int) -> (Int);
    }
    Reads {
        CellNew "cell_new" (Content) -> (Cell);
        CellRead "cell_read" (Cell) -> (Content);
        /// A cell that starts empty, and that the collector may empty for good if it alone keeps much alive. It is
        /// read with `cell_read` straight after `cache_is_full` has said yes, with nothing that collects between.
        CacheNew "cache_new" () -> (Cell);
        CacheIsFull "cache_is_full" (Cell) -> (Int);
        ArrayNew "array_new" (Int Content) -> (Array);
        ArrayRead "array_read" (Array Int) -> (Content);
        /// A new array from an offset and a count.
        ArraySlice "array_slice" (Array Int Int) -> (Array);
        /// Filled with zeros.
        BytesNew "bytes_new" (Int) -> (Bytes);
        /// Never moves, so that `bytes_address` holds while it is alive.
        BytesNewPinned "bytes_new_pinned" (Int) -> (Bytes);
        BytesAddress "bytes_address" (Bytes) -> (Int);
        BytesRead8 "bytes_read8" (Bytes Int) -> (Int);
        BytesRead16 "bytes_read16" (Bytes Int) -> (Int);
        BytesRead32 "bytes_read32" (Bytes Int) -> (Int);
        BytesRead64 "bytes_read64" (Bytes Int) -> (Int);
        /// Two arrays with their offsets, then a count; yields a negative number, zero or a positive one.
        BytesCompare "bytes_compare" (Bytes Int Bytes Int Int) -> (Int);
        Peek8 "peek8" (Int) -> (Int);
        Peek16 "peek16" (Int) -> (Int);
        Peek32 "peek32" (Int) -> (Int);
        Peek64 "peek64" (Int) -> (Int);
        /// Whether two cells, arrays or byte arrays are the same one.
        SameObject "same_object" (Opaque Opaque) -> (Int);
        /// Yields 1 only if forcing the operand would run no code.
        IsEvaluated "is_evaluated" (Opaque) -> (Int);
    }
    Writes {
        CellWrite "cell_write" (Cell Content) -> ();
        CacheWrite "cache_write" (Cell Content) -> ();
        ArrayWrite "array_write" (Array Int Content) -> ();
        /// Source and offset, destination and offset, count. The ranges may overlap.
        ArrayCopy "array_copy" (Array Int Array Int Int) -> ();
        /// The same array, after its last write. Indexing the result cannot move above those writes.
        ArrayFreeze "array_freeze" (Array) -> (Array);
        BytesFreeze "bytes_freeze" (Bytes) -> (Bytes);
        BytesWrite8 "bytes_write8" (Bytes Int Int) -> ();
        BytesWrite16 "bytes_write16" (Bytes Int Int) -> ();
        BytesWrite32 "bytes_write32" (Bytes Int Int) -> ();
        BytesWrite64 "bytes_write64" (Bytes Int Int) -> ();
        BytesCopy "bytes_copy" (Bytes Int Bytes Int Int) -> ();
        /// Address, destination and offset, count.
        BytesCopyFromAddress "bytes_copy_from_address" (Int Bytes Int Int) -> ();
        Poke8 "poke8" (Int Int) -> ();
        Poke16 "poke16" (Int Int) -> ();
        Poke32 "poke32" (Int Int) -> ();
        Poke64 "poke64" (Int Int) -> ();
        /// Keeps the operand alive until here.
        Touch "touch" (Opaque) -> ();
    }
    External {
        /// Does nothing, but no later demand is moved above it.
        Barrier "barrier" () -> ();
        /// A barrier that marks effects in pure code, which is then never run more or less often.
        Sequence "sequence" () -> ();
        CollectGarbage "collect_garbage" () -> ();
        /// A key, and an array of two elements. Yields a copy that keeps neither alive unless the key is. Once a major
        /// collection finds the key dead, the second element replaces the first.
        WeakNew "weak_new" (Opaque Array) -> (Array);
        /// A number that stays the same for as long as the operand is one object, and is never another's.
        StableName "stable_name" (Opaque) -> (Int);
        /// Does nothing. Only in a program that has it can a thunk start again after an asynchronous exception.
        ExpectResumption "expect_resumption" () -> ();

        /// A suspended coroutine. Its action must end with `thread_exit`, after which its number may be used again.
        ThreadNew "thread_new" (Action) -> (Int);
        ThreadSelf "thread_self" () -> (Int);
        /// Suspends this thread, and runs that one.
        ThreadSwitch "thread_switch" (Int) -> ();
        /// Ends this thread, and runs that one.
        ThreadExit "thread_exit" (Int) -> ();
        /// What to perform when a time slice ends, or when a thread needs a thunk that another is evaluating.
        /// Interrupts are off while it runs. What it raises is asynchronous: abandoned thunks may start again.
        SetInterrupt "set_interrupt" (Action) -> ();
        /// Turns interrupts on (1, as at the start) or off (0) for all threads, and yields the old setting.
        AllowInterrupt "allow_interrupt" (Int) -> (Int);
        /// What to perform when C calls an entry point (see [`crate::ForeignTarget::Entry`]). It must not raise.
        SetCallback "set_callback" (Action) -> ();
    }
}

impl Operand {
    /// The type of such an operand, where all have the same one.
    pub fn fixed_type(self) -> Option<TypeId> {
        self.shape()?.fixed_type()
    }

    pub fn is_value(self) -> bool {
        !matches!(self, Operand::Content | Operand::Opaque)
    }
}
