//! The `gridbreak` executable.

use std::process::ExitCode;

fn main() -> ExitCode {
    gridbreak_cli::main(std::env::args_os()).into()
}
