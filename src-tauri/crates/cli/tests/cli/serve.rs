//! `serve`.

use std::io::{BufRead, BufReader};

use crate::server::Server;
use crate::shell::*;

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

#[cfg(unix)]
#[test]
fn once_it_is_asked_to_stop_the_databases_own_file_holds_everything() {
    use std::io::Write;
    use std::process::{Child, Command, Stdio};

    let stop = |shell: &Shell, process: &mut Child, signal: &str| {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", process.id())])
                .status()
                .unwrap()
                .success()
        );
        // Kept open, so that it is not the end of its input that stops it.
        let _input = process.stdin.take();
        let code = process.wait().unwrap().code();
        std::fs::create_dir(shell.path("copy")).unwrap();
        std::fs::copy(shell.path("data/adjutant.db"), shell.path("copy/adjutant.db")).unwrap();
        assert_eq!(shell.json("battle list --data copy")[0]["id"], 1, "{signal}");
        code
    };
    for signal in ["INT", "TERM"] {
        let shell = Shell::new();
        let mut server = Server::start(&shell);
        server.ok(new_battle());
        assert_eq!(stop(&shell, &mut server.process, signal), Some(0));
    }
    let shell = Shell::new();
    let mut rpc = shell.command("rpc").stdin(Stdio::piped()).spawn().unwrap();
    writeln!(rpc.stdin.as_mut().unwrap(), "{}", new_battle()).unwrap();
    BufReader::new(rpc.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(stop(&shell, &mut rpc, "TERM"), Some(130));
}
