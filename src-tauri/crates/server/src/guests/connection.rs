//! One phone's WebSocket. Every message is answered, in order; a view is pushed whenever it has changed.

use std::sync::Arc;
use std::time::Duration;

use adjutant_app::{Code, Failure, Greeting, Guest, Reply, Request, parse};
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::allowance::Allowance;
use super::patch;
use super::switchboard::Push;
use crate::hub::Hub;

/// A page cannot send a WebSocket's own ping, and needs one to tell a dead link from a quiet table.
fn is_a_ping(text: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(tag = "type", rename_all = "snake_case")]
    enum Heartbeat {
        Ping,
    }
    matches!(parse("ping", text), Ok(Heartbeat::Ping))
}

const DISMISSED: &str = r#"{"type":"dismissed"}"#;
const DISPLACED: &str = r#"{"type":"displaced"}"#;

/// A phone that is silent, or takes nothing, for this long is dropped. It keeps its seat.
const PATIENCE: Duration = Duration::from_secs(15);
/// After a message that has no token's allowance behind it.
const PAUSE: Duration = Duration::from_millis(50);

/// With the host's time, by which a phone corrects its countdown.
fn pong() -> String {
    format!(r#"{{"type":"pong","now":{}}}"#, adjutant_app::system_time())
}

fn too_fast() -> Failure {
    Failure::new(Code::TooFast, "Not done: that was too much at once. Try again.")
}

/// None, wherever it is returned, is the end of the connection.
struct Phone {
    socket: WebSocket,
    /// For heartbeats, which are slowed but never refused.
    beats: Allowance,
    takes_patches: bool,
    /// The view that it has, if it takes patches. A new connection has none, and so is sent a whole one.
    last_sent: Option<Utf8Bytes>,
}

pub(super) async fn attend(socket: WebSocket, hub: Arc<Hub>) {
    let mut phone = Phone { socket, beats: Allowance::default(), takes_patches: false, last_sent: None };
    if let Some((guest, pushes)) = phone.admit(&hub).await {
        phone.play(&hub, guest, pushes).await;
        // So that the host sees it go.
        let _ = hub.in_turn(true, |_| Ok(())).await;
    }
    let _ = timeout(PAUSE, phone.socket.send(Message::Close(None))).await;
}

impl Phone {
    async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Option<()> {
        timeout(PATIENCE, self.socket.send(Message::Text(text.into()))).await.ok()?.ok()
    }

    async fn reply(&mut self, reply: Result<Reply, Failure>) -> Option<()> {
        self.send(reply.unwrap_or_else(Reply::Error).to_json()).await
    }

    async fn push(&mut self, pushes: &mut watch::Receiver<Push>) -> Option<()> {
        let push = pushes.borrow_and_update().clone();
        match push {
            Push::Nothing => Some(()),
            Push::View(view) => {
                let last = self.takes_patches.then(|| self.last_sent.replace(view.clone())).flatten();
                self.send(last.and_then(|last| patch::between(&last, &view)).map_or(view, Into::into)).await
            }
            Push::Dismissed => self.send(DISMISSED).await.and(None),
            Push::Displaced => self.send(DISPLACED).await.and(None),
        }
    }

    /// Until it shows a token or takes a seat. A wrong code or token ends it.
    async fn admit(&mut self, hub: &Arc<Hub>) -> Option<(Guest, watch::Receiver<Push>)> {
        let mut deadline = Instant::now() + PATIENCE;
        loop {
            let Message::Text(text) = timeout_at(deadline, self.socket.recv()).await.ok()??.ok()? else {
                return None;
            };
            // It is answered but buys no time, or a stranger could hold a connection for ever.
            if is_a_ping(&text) {
                self.send(pong()).await.filter(|()| Instant::now() < deadline)?;
                sleep(PAUSE).await;
                continue;
            }
            let switchboard = hub.switchboard.clone();
            let greeted = async {
                let greeting = parse::<Greeting>("greeting", &text)?;
                self.takes_patches = greeting.asks_for_patches();
                let greet = move |app: &mut adjutant_app::App| {
                    let (reply, guest) =
                        app.greet(greeting, || switchboard.may_join().then_some(()).ok_or_else(too_fast))?;
                    let pushes = guest.map(|guest| switchboard.connect(guest).ok_or_else(too_fast));
                    Ok((reply, guest.zip(pushes.transpose()?)))
                };
                hub.in_turn(false, greet).await
            };
            match greeted.await {
                Ok((reply, Some(seated))) => {
                    hub.in_turn(true, |_| Ok(())).await.ok()?;
                    return self.reply(Ok(reply)).await.map(|()| seated);
                }
                Ok((lobby, None)) => self.reply(Ok(lobby)).await?,
                Err(failure) if matches!(failure.code, Code::Forbidden | Code::BadRequest) => {
                    return self.reply(Err(failure)).await.and(None);
                }
                Err(failure) => self.reply(Err(failure)).await?,
            }
            sleep(PAUSE).await;
            deadline = Instant::now() + PATIENCE;
        }
    }

    async fn play(&mut self, hub: &Arc<Hub>, guest: Guest, mut pushes: watch::Receiver<Push>) -> Option<()> {
        let (mut heard, mut pinged) = (Instant::now(), false);
        loop {
            let deadline = heard + if pinged { PATIENCE } else { PATIENCE / 2 };
            tokio::select! {
                biased;
                changed = pushes.changed() => self.push(&mut pushes).await.filter(|()| changed.is_ok())?,
                message = self.socket.recv() => {
                    self.answer(hub, guest, message?.ok()?, &mut pushes).await?;
                    (heard, pinged) = (Instant::now(), false);
                }
                // A browser answers this even from a tab whose timers are asleep.
                () = sleep_until(deadline) => {
                    timeout(PATIENCE, self.socket.send(Message::Ping(Default::default()))).await.ok()?.ok().filter(|()| !pinged)?;
                    pinged = true;
                }
            }
        }
    }

    async fn answer(
        &mut self,
        hub: &Arc<Hub>,
        guest: Guest,
        message: Message,
        pushes: &mut watch::Receiver<Push>,
    ) -> Option<()> {
        let is_a_ping = matches!(&message, Message::Text(text) if is_a_ping(text));
        let is_allowed = match &message {
            Message::Text(_) if !is_a_ping => hub.switchboard.may_send(guest),
            _ => self.beats.spend(Instant::now().into_std()),
        };
        if !is_allowed {
            sleep(PAUSE).await;
        }
        let reply = match message {
            Message::Binary(_) | Message::Close(_) => return None,
            Message::Ping(_) | Message::Pong(_) => return Some(()),
            Message::Text(_) if is_a_ping => pong(),
            Message::Text(text) => {
                let reply = match parse::<Request>("request", &text) {
                    _ if !is_allowed => Err(too_fast()),
                    Ok(request) => {
                        hub.in_turn(request.writes(), move |app| app.handle_guest(guest, request)).await
                    }
                    Err(failure) => Err(failure),
                };
                reply.unwrap_or_else(Reply::Error).to_json()
            }
        };
        // The view goes first, so that the phone never hears "done" of something that it cannot show.
        if pushes.has_changed().unwrap_or(true) {
            self.push(pushes).await?;
        }
        self.send(reply).await
    }
}
