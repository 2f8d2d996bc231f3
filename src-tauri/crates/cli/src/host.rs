//! `serve`

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use adjutant_app::{App, Invitation, Link, Reply, Request};
use adjutant_server::Host;
use serde_json::json;

use crate::output::{Outcome, Output, printable};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
/// The same every time, because a browser keeps its settings for each port.
const USUAL_PORT: u16 = 7341;
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Serve {
    /// On loopback, where the full UI is served [default: 127.0.0.1:7341, or a free port]. Any other address is
    /// where phones are invited, and the full UI stays on loopback. Port 0 takes any
    #[arg(long, value_name = "ADDRESS", value_parser = |text: &str| adjutant_server::parse_address(text, USUAL_PORT))]
    listen: Option<SocketAddr>,
    /// Invite phones to this battle [default: with --listen beyond loopback, the one in progress]
    #[arg(long, value_name = "ID")]
    battle: Option<i64>,
}

pub fn serve(Serve { listen, battle }: Serve, open: impl FnOnce() -> Outcome<App>, out: Output) -> Outcome {
    let for_phones = listen.filter(|address| !address.ip().is_loopback());
    let own_page = own_page(listen, for_phones)?;
    // Told to keep to loopback, it offers phones that address first.
    let host = Host::start(open()?, for_phones.or(listen.map(|address| SocketAddr::new(address.ip(), 0))))?;
    let host = Arc::new(host);
    let closing = host.clone();
    adjutant_server::on_stop(move || {
        let closed = closing.close().inspect_err(|why| eprintln!("{why}"));
        std::process::exit(closed.is_err().into());
    })?;
    let served = announce(&host, &own_page, for_phones, battle, out).and_then(|printed| {
        if let Some(printed) = printed {
            let host = host.clone();
            std::thread::spawn(move || keep_the_code_true(&host, printed));
        }
        Ok(host.serve(own_page)?)
    });
    let _ = host.close();
    served
}

/// Invites the phones that were asked for, and says where everything is. Gives their link.
fn announce(
    host: &Host,
    own_page: &TcpListener,
    for_phones: Option<SocketAddr>,
    battle: Option<i64>,
    out: Output,
) -> Outcome<Option<Link>> {
    let call = |request| host.handle(request).map_err(|failure| failure.message);
    let battle = match battle {
        None if for_phones.is_some() => match call(Request::Resume)? {
            Reply::Resume { battle, .. } => battle,
            _ => None,
        },
        named => named,
    };
    let address = for_phones.map(|address| address.ip()).filter(|ip| !ip.is_unspecified());
    let request = battle.map_or(Request::Invitation, |battle| Request::Invite { battle, address });
    let (url, reply) = (format!("http://{}/", own_page.local_addr()?), call(request)?);
    let invited = match &reply {
        Reply::Invitation { invitation: Some(it) } => it.link.as_ref().map(|link| (it, link)),
        _ => None,
    };
    out.print(&json!({ "url": url, "invitation": invited.map(|(_, link)| &link.url) }), || {
        let phones = match invited {
            Some((invitation, link)) => invite(invitation, link),
            None if for_phones.is_some() => {
                "No battle is in progress. Start one there, then choose Menu, Invite phones.\n".to_owned()
            }
            None => String::new(),
        };
        format!("Adjutant is at {url}\n{phones}Stop it with Ctrl+C. Every action is saved.")
    })?;
    Ok(invited.map(|(_, link)| link.clone()))
}

/// A terminal goes on showing a code after its network has gone. This is on stderr, since a script reads one result.
fn keep_the_code_true(host: &Host, printed: Link) {
    let mut printed = Some(printed);
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        let Ok(Reply::Invitation { invitation: Some(it) }) = host.handle(Request::Invitation) else {
            continue;
        };
        if it.link != printed {
            let gone = || {
                format!(
                    "{} has gone, and its code with it. Menu, Invite phones offers a new one.\n",
                    it.address
                )
            };
            let text = it.link.as_ref().map_or_else(gone, |link| invite(&it, link));
            let _ = std::io::stderr().write_all(printable(&text).as_bytes());
            printed = it.link;
        }
    }
}

fn own_page(listen: Option<SocketAddr>, for_phones: Option<SocketAddr>) -> Outcome<TcpListener> {
    let on_port = |port| adjutant_server::listen(SocketAddr::new(LOOPBACK, port));
    Ok(match (listen, for_phones) {
        (Some(address), None) => {
            adjutant_server::listen(address).map_err(|why| format!("Cannot serve on {address}: {why}."))?
        }
        (_, Some(theirs)) if theirs.port() == USUAL_PORT => {
            on_port(USUAL_PORT - 1).or_else(|_| on_port(0))?
        }
        _ => on_port(USUAL_PORT).or_else(|_| on_port(0))?,
    })
}

fn invite(Invitation { name, address, addresses, .. }: &Invitation, Link { url, qr }: &Link) -> String {
    let mut text = format!("Phones join “{name}” at {url}\n{}", draw(qr));
    text += "No page? On Android, turn mobile data off. On an iPhone, turn Private Relay off or use another browser.\n";
    let others = addresses.iter().filter(|it| !it.local && it.address != *address);
    let others = others.map(|it| it.address.to_string()).collect::<Vec<_>>().join(", ");
    if !others.is_empty() {
        text += &format!(
            "If they cannot reach it, try --listen with another of this machine’s addresses: {others}\n"
        );
    }
    text
}

/// Two modules to a character, light on a terminal's dark, within a quiet zone.
fn draw(rows: &[String]) -> String {
    const QUIET: usize = 4;
    let module =
        |x: usize, y: usize| rows.get(y.checked_sub(QUIET)?)?.as_bytes().get(x.checked_sub(QUIET)?).copied();
    let is_light = |x, y| usize::from(module(x, y) != Some(b'#'));
    let size = rows.len() + 2 * QUIET;
    let line = |y| {
        (0..size).map(move |x| [' ', '▀', '▄', '█'][is_light(x, y) + 2 * is_light(x, y + 1)]).chain(['\n'])
    };
    (0..size).step_by(2).flat_map(line).collect()
}
