//! Gathers the functions into one C file, or into several that can be compiled side by side and cached.

use super::foreign::Imports;
use super::stable::{Fingerprint, cuts};
use hsc_il::Name;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Below this, another run of the C compiler costs more than it saves.
const LEAST_UNIT_BYTES: usize = 24 << 10;
/// At this size, starting the C compiler is about a twentieth of its time, and a rebuild is still cheap.
const AMPLE_UNIT_BYTES: usize = 64 << 10;
/// Nearly every edit changes the tables, so with this many units they get one more.
const LEAST_UNITS_BESIDE_TABLES: usize = 4;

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
    /// Without its storage class.
    pub head: String,
    pub body: String,
    /// The positions of the other functions that it names.
    pub uses: Vec<usize>,
    /// The declarations of the objects and C functions that it names.
    pub externs: Vec<String>,
    pub print: Fingerprint,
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
        self.split(&[]).concat() + &self.imports.stubs.definitions().unwrap_or_default()
    }

    /// Files that include `hsc.h`, few of which an edit changes; and one for any calls through C's headers.
    pub fn units(&self, jobs: usize) -> Vec<String> {
        let sizes = self.functions.iter().map(|function| (function.body.len(), function.print));
        let mut starts = cuts(sizes.clone(), shortest_unit(sizes.map(|(size, _)| size).sum(), jobs));
        starts.extend((starts.len() + 1 >= LEAST_UNITS_BESIDE_TABLES).then_some(self.functions.len()));
        self.files(&starts)
    }

    /// The same, with all functions in one file, and so private to it.
    pub fn one_unit(&self) -> Vec<String> {
        self.files(&[])
    }

    fn files(&self, starts: &[usize]) -> Vec<String> {
        let own = self.split(starts).into_iter().map(|unit| format!("#include \"hsc.h\"\n{unit}"));
        own.chain(self.imports.stubs.definitions()).collect()
    }

    /// Takes the position of the first function of each unit but the first. The tables go in the last.
    fn split(&self, starts: &[usize]) -> Vec<String> {
        let home = |position: usize| starts.partition_point(|&start| start <= position);
        let mut needs: Vec<Needs> = (0..=starts.len()).map(|_| Needs::default()).collect();
        let mut is_shared = vec![false; self.functions.len()];
        for (position, item) in self.functions.iter().chain([&self.tables]).enumerate() {
            let unit = home(position);
            needs[unit].functions.extend(&item.uses);
            needs[unit].externs.extend(item.externs.iter().map(String::as_str));
            item.uses.iter().for_each(|&used| is_shared[used] |= home(used) != unit);
        }
        let head = |at: usize| format!("{}{}", if is_shared[at] { "" } else { "static " }, self.functions[at].head);
        let start = |Needs { functions, externs }| {
            let prototypes: String = functions.into_iter().map(|position| head(position) + ";\n").collect();
            format!("{PRAGMAS}{}{}{prototypes}\n", self.imports.declarations(), String::from_iter(externs))
        };
        let mut units: Vec<String> = needs.into_iter().map(start).collect();
        for (position, function) in self.functions.iter().enumerate() {
            units[home(position)] += &format!("{} {{\n{}}}\n\n", head(position), function.body);
        }
        units[starts.len()] += &(self.imports.exports.definitions() + &self.tables.body);
        units
    }
}

/// What a unit must declare, in order of first use.
#[derive(Default)]
struct Needs<'a> {
    functions: IndexSet<usize, FxBuildHasher>,
    externs: IndexSet<&'a str, FxBuildHasher>,
}

/// Enough to give every job a unit or two. It goes in powers of two, since each change of it moves every boundary.
fn shortest_unit(program_bytes: usize, jobs: usize) -> usize {
    let share = program_bytes / (3 * jobs.max(1));
    (1 << share.max(1).ilog2()).clamp(LEAST_UNIT_BYTES, AMPLE_UNIT_BYTES)
}
