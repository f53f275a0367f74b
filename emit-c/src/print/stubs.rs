//! Uses of C that need a header's own declarations: macros, inline functions, variadic functions and constants.
//!
//! Each gets a small function, kept apart from the program so that no header's macro can touch the program's names.

use super::c_types::{named_params, param_types, result_type};
use hsc_il::{Foreign, ForeignTarget};
use indexmap::IndexSet;

#[derive(Default)]
pub struct Stubs(IndexSet<Foreign, rustc_hash::FxBuildHasher>);

impl Stubs {
    pub fn name(&mut self, foreign: &Foreign) -> String {
        format!("hs_stub{}", self.0.insert_full(foreign.clone()).0)
    }

    pub fn declarations(&self) -> String {
        let declare = |(index, it): (usize, &Foreign)| {
            format!("{} hs_stub{index}({});\n", result_type(it.result), param_types(&it.params))
        };
        self.0.iter().enumerate().map(declare).collect()
    }

    /// A whole C file, if there are any stubs. The checker has seen to it that names and headers hold no code.
    pub fn definitions(&self) -> Option<String> {
        let headers: IndexSet<_> = self.0.iter().filter_map(|foreign| foreign.header).collect();
        let includes: String = headers.iter().map(|header| format!("#include \"{header}\"\n")).collect();
        let stubs: String = self.0.iter().enumerate().map(|(index, foreign)| definition(index, foreign)).collect();
        (!self.0.is_empty()).then(|| format!("#include <stdint.h>\n{includes}{stubs}"))
    }
}

fn definition(index: usize, foreign: &Foreign) -> String {
    let arguments: Vec<_> = (0..foreign.params.len()).map(|position| format!("a{position}")).collect();
    let expression = match foreign.target {
        ForeignTarget::Declared(name) => format!("{name}({})", arguments.join(", ")),
        ForeignTarget::Value(name) => format!("({name})"),
        _ => unreachable!("no other target has a stub"),
    };
    let result = result_type(foreign.result);
    let keyword = foreign.result.map_or(String::new(), |_| format!("return ({result})"));
    format!("{result} hs_stub{index}({}) {{ {keyword}{expression}; }}\n", named_params(&foreign.params))
}
