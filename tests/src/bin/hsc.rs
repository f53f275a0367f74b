//! The compiler again. Cargo builds a package's own binaries before its tests, and tells the tests where they are.

fn main() -> std::process::ExitCode {
    hsc::main()
}
