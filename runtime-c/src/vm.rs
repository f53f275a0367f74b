//! Puts the VM together: its own files, the parts of the core that it shares, the support files, and a stub for each
//! C function that bytecode can call without libffi.

use crate::paste::Paster;
use crate::prototypes::{Prototype, defined_functions, prototypes};
use crate::{CORE, Runtime, Source};

/// What only compiled code uses. The VM has stacks and calls of its own.
const COMPILED_ONLY: [&str; 4] = ["control/", "system/context.c", "system/stack.c", "support/counts.c"];
const MAIN: &str = "vm/main.c";
const INTERPRETER: &str = "vm/interpret.c";

/// Each lists functions and variables that bytecode may use, apart from those of the support files.
const NATIVE_HEADERS: [&str; 3] = ["include/support.h", "vm/natives.h", "vm/libc.h"];

/// Other code calls the VM, so the heap pointer cannot have a register to itself.
const SETTINGS: &str = "#define HS_POINTERS_IN_MEMORY 1\n";

impl Runtime {
    /// The VM without its `main`, in parts that can be compiled separately.
    pub fn vm_library(&self) -> Vec<Source> {
        let own = self.vm_files(&["vm"]).filter(|&path| path != MAIN && path != INTERPRETER);
        let parts = [
            ("interpreter.c", self.paste_vm([INTERPRETER])),
            ("machine.c", self.paste_vm(own)),
            ("collector.c", self.paste_vm(self.vm_files(CORE))),
            ("support.c", self.paste_vm(self.vm_files(&["support"]).chain(["vm/natives.h"])) + &self.native_table()),
        ];
        parts.map(|(name, text)| Source { name: name.into(), text }).into()
    }

    /// The VM as a program, in one file.
    pub fn standalone_vm(&self) -> String {
        let files = self.vm_files(CORE).chain(self.vm_files(&["support", "vm"]));
        let text = self.paste_vm(files.chain(["vm/natives.h"])) + &self.native_table();
        format!("/* The virtual machine of hsc. Build it with: cc -O2 FILE.c -lm */\n{text}")
    }

    /// The script that surrounds that program under emscripten.
    pub fn javascript_host(&self) -> &str {
        self.files.get("vm/host.js").map_or("", String::as_str)
    }

    fn vm_files(&self, folders: &'static [&str]) -> impl Iterator<Item = &str> {
        self.c_files(folders).filter(|path| !COMPILED_ONLY.iter().any(|start| path.starts_with(start)))
    }

    fn paste_vm<'a>(&self, paths: impl IntoIterator<Item = &'a str>) -> String {
        String::from(SETTINGS) + &Paster::new(&self.files).paste(["include/platform.h"].into_iter().chain(paths))
    }

    fn native_table(&self) -> String {
        let headers = NATIVE_HEADERS.map(|path| self.files.get(path).map_or("", String::as_str));
        let defined = self.vm_files(&["support"]).flat_map(|path| defined_functions(&self.files[path]));
        let mut functions: Vec<_> = headers.into_iter().flat_map(prototypes).chain(defined).collect();
        functions.sort_by_key(|function| function.name);
        functions.dedup_by_key(|function| function.name);
        let function_row = |Prototype { name, params, .. }: &Prototype| {
            format!("  {{\"{name}\", stub_{name}, {}, (void (*)(void)){name}, 0}},\n", params.len())
        };
        let variable_row = |name| format!("  {{\"{name}\", 0, 0, 0, (void *)&{name}}},\n");
        let variables = headers.into_iter().flat_map(declared_variables).map(variable_row);
        let rows: String = functions.iter().map(function_row).chain(variables).collect();
        let stubs: String = functions.iter().map(stub).collect();
        format!("{stubs}const VmNative vm_natives[] = {{\n{rows}  {{0, 0, 0, 0, 0}}}};\n")
    }
}

fn declared_variables(header: &str) -> impl Iterator<Item = &str> {
    let declarations = header.lines().filter_map(|line| line.strip_prefix("extern ")?.strip_suffix(';'));
    declarations.filter(|it| !it.contains('(')).filter_map(|it| it.rsplit([' ', '*']).next())
}

/// The macros that turn a cell into a C value of this type, and back.
fn conversions(declaration: &str) -> (&'static str, &'static str) {
    match declaration.split(' ').next() {
        _ if declaration.contains(['*', '[']) => ("VM_POINTER", "VM_ADDRESS"),
        Some("double") => ("hs_bits_to_double", "hs_double_to_bits"),
        Some("float") => ("hs_bits_to_float", "hs_float_to_bits"),
        _ => ("", "(Word)"),
    }
}

fn stub(Prototype { result, name, params, .. }: &Prototype) -> String {
    let argument = |(index, param): (usize, &&str)| format!("{}(cells[{index}])", conversions(param).0);
    let call = format!("{name}({})", Vec::from_iter(params.iter().enumerate().map(argument)).join(", "));
    let body = if result.ends_with("void") {
        format!("{call}; return 0;")
    } else {
        format!("return {}({call});", conversions(result).1)
    };
    format!("static Word stub_{name}(const Word *cells) {{ (void)cells; {body} }}\n")
}
