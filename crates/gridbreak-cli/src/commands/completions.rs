use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::output::{self, Exit};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak completions bash > ~/.local/share/bash-completion/completions/gridbreak")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "gridbreak", &mut script);
    output::stream(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}
