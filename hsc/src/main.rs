//! The `hsc` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    hsc::main()
}
