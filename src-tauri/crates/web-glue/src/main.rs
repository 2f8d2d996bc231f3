//! `wasm-bindgen`, at the version that the lock file gives the modules: `adjutant-web-glue OUT MODULE…`

mod order;

use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let out = paths.next().ok_or("name a folder, and then the modules")?;
    for module in paths {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.omit_default_module_path(false).generate(&out)?;
        let written = out.join(format!("{}_bg.wasm", bindgen.stem()?));
        fs::write(&written, order::by_name(&fs::read(&written)?)?)?;
    }
    Ok(())
}
