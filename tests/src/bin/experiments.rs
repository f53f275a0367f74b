//! The experiment harness again, for the same reason as the compiler.

fn main() -> std::process::ExitCode {
    hsc_experiments::main()
}
