//! `gridbreak-bindgen MODULE.wasm FOLDER`: what `wasm-bindgen --target web` does, without the rest of that tool, which
//! takes minutes to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("expected a module and a folder") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("native").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).omit_default_module_path(true).generate(folder)
}
