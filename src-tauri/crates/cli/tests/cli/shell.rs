//! Runs the program in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use serde_json::{Value, json};
use tempfile::TempDir;

pub const SCENARIO: &str = r#"game = "firefight"
name = "<b>O'Neil</b> 第一"
sides = [
  { id = "blue", name = "Blue", units = [{ name = "Able", figures = [{ count = 5 }] }] },
  { id = "red", name = "Red", units = [{ name = "Zulu", figures = [{ weapon = "lmg" }] }] },
]
"#;

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Shell {
    /// The folder holds `sound.toml`, and the data folder will be `data`.
    pub fn new() -> Shell {
        Shell::under(std::env::temp_dir())
    }

    pub fn under(parent: impl AsRef<Path>) -> Shell {
        let shell = Shell(tempfile::tempdir_in(parent).unwrap());
        shell.write("sound.toml", SCENARIO);
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_adjutant-cli"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).env("ADJUTANT_DATA", "data");
        command.stdout(Stdio::piped());
        command
    }

    pub fn pipe(&self, input: &str, line: &str) -> Ran {
        let mut child = self.command(line).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), out, err }
    }

    pub fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let ran = self.run(line);
        assert!(ran.code == Some(0) && ran.err.is_empty(), "{line}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// Exit 1, and one line on standard error that names the cause.
    #[track_caller]
    pub fn rejects(&self, line: &str, cause: &str) {
        let ran = self.run(line);
        let clear = ran.out.is_empty() && ran.err.lines().count() == 1 && ran.err.contains(cause);
        assert!(ran.code == Some(1) && clear, "{line}: {ran:?}");
    }
}

pub fn new_battle() -> Value {
    json!({ "type": "new_battle", "source": { "file": { "text": SCENARIO } } })
}
