//! `serve`, on a free loopback port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::shell::*;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(shell: &Shell) -> Server {
        let process = shell.command("serve --listen 127.0.0.1:0 --json").spawn().unwrap();
        let (mut server, mut line) = (Server { process, address: String::new() }, String::new());
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].take();
        server.address = url.as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').to_owned();
        assert!(server.address.starts_with("127.0.0.1:"), "{url}");
        server
    }

    /// The status and the body.
    fn http(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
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

    fn host(&self) -> String {
        format!("Host: {}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn the_page_and_the_api_answer_and_a_killed_server_has_lost_nothing() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let (status, page) = server.http("GET /", &server.host(), "");
    assert!(status == 200 && page.contains("<html"), "{status} {page}");
    assert_eq!(server.http("GET /missing.js", &server.host(), "").0, 404);

    let own_page = format!("{}\r\nOrigin: http://{}", server.host(), server.address);
    let (status, reply) = server.http("POST /api", &own_page, &new_battle().to_string());
    assert_eq!((status, &serde_json::from_str::<Value>(&reply).unwrap()["type"]), (200, &json!("battle")));
    assert!(server.http("POST /api", &server.host(), "nonsense").1.contains("bad_request"));
    drop(server);
    assert_eq!(shell.json("battle list")[0]["id"], 1);
}

#[test]
fn a_wrong_origin_or_host_is_forbidden() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let from = |origin| format!("{}\r\nOrigin: {origin}", server.host());
    for headers in [
        from("http://stranger.invalid"),
        from("http://127.0.0.1"),
        from("null"),
        "Host: stranger.invalid".to_owned(),
        "Host: localhost.stranger.invalid\r\nOrigin: http://localhost.stranger.invalid".to_owned(),
    ] {
        assert_eq!(server.http("POST /api", &headers, &new_battle().to_string()).0, 403, "{headers}");
        assert_eq!(server.http("GET /", &headers, "").0, 403, "{headers}");
    }
    assert_eq!(shell.json("battle list"), json!([]));
}

#[test]
fn a_named_battle_is_offered_to_phones_with_its_link_and_code() {
    let shell = Shell::new();
    shell.rejects("serve --listen 127.0.0.1:0 --battle 1", "There is no battle 1");
    shell.pipe(&new_battle().to_string(), "rpc");
    let mut server = Server {
        process: shell.command("serve --listen 127.0.0.1:0 --battle 1").spawn().unwrap(),
        address: String::new(),
    };
    let printed = BufReader::new(server.process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let printed: Vec<String> = printed.take_while(|line| !line.starts_with("Stop it")).collect();
    assert!(
        printed[1].starts_with("Phones join “<b>O'Neil</b> 第一” at http://127.0.0.1:")
            && printed[4].contains("█ ▄▄▄▄▄ █"),
        "{printed:#?}"
    );

    server.address = printed[1].split("http://").nth(1).unwrap().split('/').next().unwrap().to_owned();
    assert_eq!(server.http("GET /", &server.host(), "").0, 200);
    assert_eq!(server.http("POST /api", &server.host(), "").0, 405);
    let refusal = shell.pipe(r#"{"type":"invite","battle":1}"#, "rpc").out;
    assert!(refusal.contains("only from the window or from `serve`"), "{refusal}");
}

#[test]
fn a_port_in_use_is_named() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    shell.rejects(
        &format!("serve --listen {}", server.address),
        &format!("Cannot serve on {}", server.address),
    );
}
