//! Requests and their replies, as they pass through `rpc` and as they are kept.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::shell::{Value, json};

#[derive(Serialize, Deserialize)]
pub struct Exchange {
    pub request: Value,
    pub reply: Value,
}

pub struct Rpc {
    child: Child,
    replies: BufReader<ChildStdout>,
    recording: PathBuf,
}

impl Rpc {
    pub fn start(mut command: Command, recording: &Path) -> Rpc {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Rpc { replies: BufReader::new(child.stdout.take().unwrap()), child, recording: recording.to_owned() }
    }

    /// A `file` that is a name stands for that file of the recording.
    pub fn send(&mut self, request: &Value) -> Value {
        let (mut request, mut reply) = (request.clone(), String::new());
        if let Some(name) = request["file"].as_str() {
            request["file"] =
                json!({ "text": String::from_utf8(unzip(&self.recording.join(name))).unwrap() });
        }
        self.child.stdin.as_ref().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }
}

impl Drop for Rpc {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}

pub fn unzip(file: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(File::open(file).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn zip(file: &Path, bytes: &[u8]) {
    let mut zipped = GzEncoder::new(File::create(file).unwrap(), Compression::best());
    zipped.write_all(bytes).unwrap();
    zipped.finish().unwrap();
}

pub fn read(file: &Path) -> Vec<Exchange> {
    unzip(file).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

pub fn write(file: &Path, exchanges: &[Exchange]) {
    let lines: Vec<_> = exchanges.iter().map(|exchange| format!("{}\n", json!(exchange))).collect();
    zip(file, lines.concat().as_bytes());
}
