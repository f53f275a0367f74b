//! The instructions. This mirrors the VM's `instructions.h` and `primitives.h`.

use hsc_il::Prim;

macro_rules! opcodes {
    ($($opcode:ident $name:literal $operands:literal;)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Opcode { $($opcode,)* }

        /// Each opcode's name, and a letter for each of its operands.
        pub const OPCODES: &[(&str, &str)] = &[$(($name, $operands),)*];
    };
}

opcodes! {
    Force "force" "asr";
    ForceField "force_field" "ansr";
    Fields "fields" "aF";
    Construct "construct" "kAr";
    Close "close" "cAr";
    Patch "patch" "ana";
    Call "call" "cAsr";
    TailCall "tail_call" "cA";
    Apply "apply" "aAsr";
    TailApply "tail_apply" "aA";
    Return "return" "a";
    ReturnForced "return_forced" "a";
    ReturnMany "return_many" "A";
    Receive "receive" "Rs";
    Jump "jump" "Ml";
    Loop "loop" "Ml";
    Poll "poll" "s";
    UnlessConstructor "unless_constructor" "anl";
    SwitchConstructor "switch_constructor" "aL";
    SwitchInt "switch_int" "aaL";
    Unless "unless" "tAl";
    Primitive "primitive" "tAr";
    Invoke "invoke" "tAsr";
    Foreign "foreign" "nttAsr";
    Raise "raise" "a";
    Unreachable "unreachable" "";
    Watch "watch" "sr";
    Checkpoint "checkpoint" "s";
}

/// The most registers, list elements or constructors of a type.
pub const MOST: usize = (1 << 16) - 1;

/// How many of a type's constructors have a tag of their own, and so can be tested by `unless_constructor`.
pub const TAGGED_CONSTRUCTORS: i64 = 4;

/// The place of a field among the words of its object. One with many fields has two words of header.
pub fn field_position(index: u32, fields: usize) -> u32 {
    index + if fields < 31 { 1 } else { 2 }
}

/// Whether `unless` can branch on it.
pub fn is_test(prim: Prim) -> bool {
    use Prim::*;
    matches!(prim, IntEq | IntNe | IntLt | IntLe | WordLt | WordLe | IntegerEq | IntegerLt | IntegerLe)
        || matches!(prim, DoubleEq | DoubleLt | DoubleLe | FloatEq | FloatLt | FloatLe)
        || matches!(prim, IntAddOverflows | IntSubOverflows | IntMulOverflows | IntegerIsSmall)
        || matches!(prim, SameObject | IsEvaluated | CacheIsFull)
}

/// Whether other code or the collector may run, so that it needs `invoke`.
pub fn is_invoked(prim: Prim) -> bool {
    matches!(prim, Prim::CollectGarbage | Prim::ThreadSwitch | Prim::ThreadExit)
}

/// Whether it only informs the optimiser or compiled code.
pub fn is_ignored(prim: Prim) -> bool {
    matches!(prim, Prim::Barrier | Prim::ExpectResumption)
}

#[cfg(test)]
mod tests {
    use super::*;

    const INSTRUCTIONS: &str = include_str!("../../../runtime-c/c/vm/instructions.h");
    const PRIMITIVES: &str = include_str!("../../../runtime-c/c/vm/primitives.h");

    #[test]
    fn the_vm_has_the_same_instructions() {
        let rows = INSTRUCTIONS.lines().filter_map(|line| line.trim().strip_prefix("X(")?.split_once("\")"));
        let ours = OPCODES.iter().map(|(name, operands)| format!("{}, \"{operands}", name.to_uppercase()));
        assert_eq!(Vec::from_iter(rows.map(|(row, _)| row)), Vec::from_iter(ours));
    }

    #[test]
    fn the_vm_has_every_primitive() {
        let (plain, tests) = PRIMITIVES.split_once("#define VM_TESTS").unwrap();
        for &prim in Prim::ALL.iter().filter(|&&prim| !is_invoked(prim) && !is_ignored(prim) && prim != Prim::Sequence)
        {
            let name = prim.info().name;
            assert!(if is_test(prim) { tests } else { plain }.contains(&format!(", {name},")), "{name}");
        }
    }
}
