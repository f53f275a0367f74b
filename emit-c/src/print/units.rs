//! Gathers the functions into one C file, or into several that can be compiled side by side.

use super::foreign::Imports;
use hsc_il::Name;
use std::collections::BTreeSet;

/// Below this, another run of the C compiler costs more than it saves.
const LEAST_UNIT_BYTES: usize = 24 << 10;

const PRAGMAS: &str = "#ifdef HS_GNU\n\
    #pragma GCC diagnostic ignored \"-Wpragmas\"\n\
    #pragma GCC diagnostic ignored \"-Wunknown-warning-option\"\n\
    #pragma GCC diagnostic ignored \"-Wunused-parameter\"\n\
    #pragma GCC diagnostic ignored \"-Wunused-variable\"\n\
    #pragma GCC diagnostic ignored \"-Wunused-but-set-variable\"\n\
    #pragma GCC diagnostic ignored \"-Wunused-but-set-parameter\"\n\
    #pragma GCC diagnostic ignored \"-Wmissing-field-initializers\"\n\
    #pragma GCC diagnostic ignored \"-Wmissing-braces\"\n\
    #pragma GCC diagnostic ignored \"-Winfinite-recursion\"\n\
    #pragma GCC diagnostic ignored \"-Wdiv-by-zero\"\n\
    #pragma GCC diagnostic ignored \"-Wtype-limits\"\n\
    #pragma GCC diagnostic ignored \"-Warray-bounds\"\n\
    #endif\n";

/// A function, or the tables.
#[derive(Default)]
pub struct Item {
    /// The function's head, without its storage class.
    pub prototype: String,
    pub text: String,
    /// The positions of the functions that it names.
    pub uses: Vec<usize>,
}

/// A program as C, less the runtime.
pub struct CProgram {
    functions: Vec<Item>,
    tables: Item,
    imports: String,
    symbols: Vec<Name>,
}

impl CProgram {
    pub(super) fn new(functions: Vec<Item>, tables: Item, imports: Imports) -> CProgram {
        CProgram { functions, tables, imports: imports.declarations(), symbols: imports.symbols() }
    }

    /// The C symbols that the program imports.
    pub fn foreign_symbols(&self) -> &[Name] {
        &self.symbols
    }

    /// The text that is to follow the runtime's in one file.
    pub fn whole(&self) -> String {
        self.split(1).concat()
    }

    /// At most this many files, of about equal size. Each includes `hsc.h`.
    pub fn units(&self, most: usize) -> Vec<String> {
        let count = (self.function_bytes() / LEAST_UNIT_BYTES).clamp(1, most.max(1));
        self.split(count).iter().map(|unit| format!("#include \"hsc.h\"\n{unit}")).collect()
    }

    fn function_bytes(&self) -> usize {
        self.functions.iter().map(|function| function.text.len()).sum()
    }

    /// The tables go in the last unit.
    fn split(&self, count: usize) -> Vec<String> {
        let share = self.function_bytes() / count + 1;
        let mut before = 0;
        let mut place = |function: &Item| {
            before += function.text.len();
            (before - function.text.len() / 2) / share
        };
        let homes: Vec<usize> = self.functions.iter().map(&mut place).collect();
        let mut declared = vec![BTreeSet::new(); count];
        let mut is_shared = vec![false; homes.len()];
        for (item, &home) in self.functions.iter().zip(&homes).chain([(&self.tables, &(count - 1))]) {
            for &used in &item.uses {
                declared[home].insert(used);
                is_shared[used] |= homes[used] != home;
            }
        }
        let head = |index: usize| {
            format!("{}{}", if is_shared[index] { "" } else { "static " }, self.functions[index].prototype)
        };
        let start = |declared: BTreeSet<usize>| {
            let prototypes: String = declared.into_iter().map(|index| head(index) + ";\n").collect();
            format!("{PRAGMAS}{}{prototypes}\n", self.imports)
        };
        let mut units: Vec<String> = declared.into_iter().map(start).collect();
        for (index, function) in self.functions.iter().enumerate() {
            units[homes[index]] += &format!("{} {{\n{}}}\n\n", head(index), function.text);
        }
        units[count - 1] += &self.tables.text;
        units
    }
}
