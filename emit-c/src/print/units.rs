//! Gathers the functions into one C file, or into several that can be compiled side by side.

use super::foreign::Imports;
use hsc_il::Name;
use std::collections::BTreeSet;

/// Below this, another run of the C compiler costs more than it saves.
const LEAST_UNIT_BYTES: usize = 24 << 10;
/// Above this, the C compiler's memory and its time for each function grow.
const MOST_UNIT_BYTES: usize = 1 << 20;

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
    #pragma GCC diagnostic ignored \"-Wreturn-type\"\n\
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
    imports: Imports,
}

impl CProgram {
    pub(super) fn new(functions: Vec<Item>, tables: Item, imports: Imports) -> CProgram {
        CProgram { functions, tables, imports }
    }

    /// The C symbols that the program imports.
    pub fn foreign_symbols(&self) -> &[Name] {
        &self.imports.symbols
    }

    /// The name and text of each header that declares some of the program's exports.
    pub fn export_headers(&self) -> Vec<(Name, String)> {
        self.imports.exports.headers()
    }

    /// The text that is to follow the runtime's in one file.
    pub fn whole(&self) -> String {
        self.split(1).concat() + &self.imports.stubs.definitions().unwrap_or_default()
    }

    /// Files of about equal size for this many jobs, which include `hsc.h`; and one for any calls through C's headers.
    pub fn units(&self, jobs: usize) -> Vec<String> {
        let (bytes, jobs) = (self.function_bytes(), jobs.max(1));
        let count = (bytes / LEAST_UNIT_BYTES).clamp(1, jobs * bytes.div_ceil(jobs * MOST_UNIT_BYTES).max(1));
        let own = self.split(count).into_iter().map(|unit| format!("#include \"hsc.h\"\n{unit}"));
        own.chain(self.imports.stubs.definitions()).collect()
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
            format!("{PRAGMAS}{}{prototypes}\n", self.imports.declarations())
        };
        let mut units: Vec<String> = declared.into_iter().map(start).collect();
        for (index, function) in self.functions.iter().enumerate() {
            units[homes[index]] += &format!("{} {{\n{}}}\n\n", head(index), function.text);
        }
        units[count - 1] += &(self.imports.exports.definitions() + &self.tables.text);
        units
    }
}
