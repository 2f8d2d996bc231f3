//! A running `serve`, on a free loopback port. Dropping it kills it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::shell::*;

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn start(shell: &Shell) -> Server {
        let process = shell.command("serve --listen 127.0.0.1:0 --json").spawn().unwrap();
        let (mut server, mut line) = (Server { process, address: String::new() }, String::new());
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].take();
        server.address = url.as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').to_owned();
        assert!(server.address.starts_with("127.0.0.1:"), "{url}");
        server
    }

    /// The status and the body.
    pub fn http(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        stream.write_all(text.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    #[track_caller]
    pub fn ok(&self, request: Value) -> Value {
        let reply: Value =
            serde_json::from_str(&self.http("POST /api", &self.host(), &request.to_string()).1).unwrap();
        assert_ne!(reply["type"], "error", "{request} gave {reply}");
        reply
    }

    pub fn host(&self) -> String {
        format!("Host: {}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
