//! `gridbreak completions`: a completion script for a shell.

use anyhow::Result;
use clap_complete::Shell;

use crate::output::{self, Exit};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak completions bash > ~/.local/share/bash-completion/completions/gridbreak")]
pub struct Args {
    /// The shell
    shell: Shell,
}

/// `cli` describes every command and flag.
pub fn run(args: &Args, mut cli: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "gridbreak", &mut script);
    output::stream(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}
