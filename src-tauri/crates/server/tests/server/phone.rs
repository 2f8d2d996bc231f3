//! A guest's phone, on loopback.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

pub struct Phone {
    pub address: SocketAddr,
    pub code: String,
    pub device: String,
    pub token: Value,
    pub takes_patches: bool,
    pub socket: WebSocket<TcpStream>,
    /// The latest that was pushed.
    pub view: Value,
    /// Every message since it was seated, but for pongs.
    pub received: Vec<String>,
}

pub fn connect(address: SocketAddr) -> WebSocket<TcpStream> {
    try_to_connect(address).unwrap()
}

pub fn try_to_connect(address: SocketAddr) -> Option<WebSocket<TcpStream>> {
    assert!(address.ip().is_loopback());
    let stream = TcpStream::connect(address).ok()?;
    stream.set_nodelay(true).unwrap();
    let socket = tungstenite::client(format!("ws://{address}/seat"), stream).ok()?.0;
    // Only so that a test that would hang fails.
    socket.get_ref().set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    Some(socket)
}

impl Phone {
    pub fn scan(link: &Value) -> Phone {
        static DEVICES: AtomicU64 = AtomicU64::new(0);
        let (address, code) =
            link["url"].as_str().unwrap().trim_start_matches("http://").split_once("/#").unwrap();
        let (address, device) =
            (address.parse().unwrap(), format!("{:020}", DEVICES.fetch_add(1, Ordering::Relaxed)));
        Phone {
            address,
            code: code.to_owned(),
            device,
            token: Value::Null,
            takes_patches: false,
            socket: connect(address),
            view: Value::Null,
            received: Vec::new(),
        }
    }

    pub fn join(&mut self, seat: Value) -> Value {
        self.greet(json!({ "type": "join", "code": self.code, "device": self.device, "seat": seat }))
    }

    /// On a new connection.
    pub fn come_back(&mut self) -> Value {
        self.socket = connect(self.address);
        self.greet(json!({ "type": "hello", "token": self.token }))
    }

    fn greet(&mut self, mut greeting: Value) -> Value {
        if self.takes_patches {
            greeting["patches"] = true.into();
        }
        let reply = self.ask(greeting);
        self.received.clear();
        if reply["type"] == "seated" {
            self.token = reply["token"].clone();
            self.look();
        }
        reply
    }

    pub fn post(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message that is not a view. Null if the host has hung up.
    pub fn reply(&mut self) -> Value {
        loop {
            let text = match self.socket.read() {
                Ok(Message::Text(text)) => text.to_string(),
                // A read with a timeout is not restarted after a signal, as when another test's child ends.
                Err(tungstenite::Error::Io(why)) if why.kind() == ErrorKind::Interrupted => continue,
                Ok(Message::Close(_)) | Err(_) => return Value::Null,
                Ok(_) => continue,
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            self.received.extend((message["type"] != "pong").then_some(text));
            match message["type"].as_str() {
                Some("battle") => self.view = message,
                Some("patch") if self.takes_patches => {
                    let patch: json_patch::Patch = serde_json::from_value(message["patch"].clone()).unwrap();
                    json_patch::patch(&mut self.view, &patch).unwrap();
                }
                _ => return message,
            }
        }
    }

    pub fn ask(&mut self, message: Value) -> Value {
        self.post(&message);
        self.reply()
    }

    /// The view as it stands, since the host sends any that is due before a pong.
    pub fn look(&mut self) -> &Value {
        self.catch_up();
        &self.view
    }

    pub fn catch_up(&mut self) {
        assert_eq!(self.ask(json!({ "type": "ping" }))["type"], "pong");
    }

    /// "done", or the code of the refusal.
    pub fn request(&mut self, kind: &str, mut fields: Value) -> String {
        (fields["type"], fields["battle"]) = (kind.into(), 1.into());
        let reply = self.ask(fields);
        reply.get("code").unwrap_or(&reply["type"]).as_str().unwrap().to_owned()
    }

    pub fn act(&mut self, command: Value) -> String {
        self.request("act", json!({ "command": command }))
    }

    /// Gives its answer to what is being asked.
    pub fn consent(&mut self, yes: bool) -> String {
        let number = self.look()["asking"]["number"].clone();
        self.request("consent", json!({ "number": number, "yes": yes }))
    }
}
