//! Turns the built-in problems from TOML into JSON, which `judge` loads in a fraction of the time.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const PROBLEMS: &str = "problems";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PROBLEMS}");
    let output = PathBuf::from(env::var("OUT_DIR")?);
    for entry in fs::read_dir(PROBLEMS)? {
        let entry = entry?;
        let path = entry.path();
        if path.extension() != Some("toml".as_ref()) {
            continue;
        }
        let problem: serde_json::Value =
            toml::from_str(&fs::read_to_string(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
        fs::write(output.join(entry.file_name()).with_extension("json"), problem.to_string())?;
    }
    Ok(())
}
