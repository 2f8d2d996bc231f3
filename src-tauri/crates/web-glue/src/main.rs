//! `wasm-bindgen`, at the version that the lock file gives the modules: `adjutant-web-glue OUT MODULE…`

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1);
    let out = paths.next().ok_or("name a folder, and then the modules")?;
    for module in paths {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .remove_name_section(true)
            .omit_default_module_path(false)
            .generate(&out)?;
    }
    Ok(())
}
