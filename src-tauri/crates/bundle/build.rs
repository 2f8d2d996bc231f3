//! Builds the UI into `OUT_DIR`, so that `cargo build` alone makes a whole program.

use std::path::Path;
use std::process::{Command, exit};

fn run(what: &str, command: &mut Command) {
    let failure = match command.output() {
        Ok(output) if output.status.success() => return,
        Ok(output) => {
            [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned()).concat()
        }
        Err(why) => format!("{why}. Building the UI needs Node.js 20.19 or later, with npm."),
    };
    eprintln!("`{what}` failed: {failure}");
    exit(1);
}

fn modified(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn main() {
    let root = Path::new("../../..");
    let inputs =
        "ui/src ui/browsers ui/index.html ui/guest.html ui/vite.config.ts assets/icons package-lock.json";
    for input in inputs.split(' ') {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    // Cargo runs this once for each target, perhaps at the same time, and Vite builds one at a time.
    let _turn = std::fs::File::open("build.rs").inspect(|file| drop(file.lock()));
    if modified(&root.join("node_modules/.package-lock.json")) < modified(&root.join("package-lock.json")) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run("npm ci", Command::new(npm).args(["ci", "--include=dev"]).current_dir(root));
    }
    let out = Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("ui");
    let vite = ["node_modules/vite/bin/vite.js", "build", "ui", "--emptyOutDir", "--outDir"];
    run("vite build", Command::new("node").args(vite).arg(out).current_dir(root));
}
