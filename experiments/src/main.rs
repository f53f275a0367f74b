//! The `experiments` command.

fn main() -> std::process::ExitCode {
    hsc_experiments::main()
}
