//! `rpc` and `serve`

use std::io::BufRead;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use adjutant_app::App;
use serde_json::json;

use crate::output::{self, Outcome, Output};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
/// The same every time, because a browser keeps its settings for each port.
const USUAL_PORT: u16 = 7341;

pub fn rpc(mut app: App) -> Outcome {
    for line in std::io::stdin().lock().split(b'\n') {
        let line = line?;
        if !line.trim_ascii().is_empty() {
            output::line(&app.handle_json(&adjutant_rules::text::decode(&line)))?;
        }
    }
    Ok(())
}

pub fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.replace("localhost", "127.0.0.1");
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(text.parse().ok()?, USUAL_PORT)))
        .or_else(|| Some(SocketAddr::new(LOOPBACK, text.trim_start_matches(':').parse().ok()?)))
        .ok_or_else(|| "expected an address such as 127.0.0.1:7341".to_owned())
}

pub fn listen(address: Option<SocketAddr>) -> Outcome<TcpListener> {
    let on_port = |port| adjutant_server::listen(SocketAddr::new(LOOPBACK, port));
    Ok(match address {
        Some(address) => {
            adjutant_server::listen(address).map_err(|why| format!("Cannot serve on {address}: {why}."))?
        }
        None => on_port(USUAL_PORT).or_else(|_| on_port(0))?,
    })
}

pub fn serve(listener: TcpListener, app: App, out: Output) -> Outcome {
    let url = format!("http://{}/", listener.local_addr()?);
    out.print(&json!({ "url": url }), || {
        format!("Adjutant is at {url}\nStop it with Ctrl+C. Every action is saved.")
    })?;
    Ok(adjutant_server::serve(app, listener)?)
}
