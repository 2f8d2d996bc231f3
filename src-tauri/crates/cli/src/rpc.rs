//! `rpc`

use std::io::{self, BufRead, Read};
use std::sync::{Arc, Mutex, PoisonError};

use adjutant_app::{App, Failure, Reply, parse};
use adjutant_engine::text::decode;

use crate::output::{self, Outcome};

/// What a shell reports of a program that was interrupted.
const INTERRUPTED: i32 = 130;
/// A line grows by this much at a time, so it never takes much more memory than it fills.
const STRIDE: usize = 1024 * 1024;

pub fn run(app: App) -> Outcome {
    let app = Arc::new(Mutex::new(app));
    let closing = app.clone();
    adjutant_server::on_stop(move || {
        let mut app = closing.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = app.close();
        std::process::exit(INTERRUPTED);
    })?;
    let lock = || app.lock().unwrap_or_else(PoisonError::into_inner);
    let answer_all = || {
        while let Some(line) = next_line(&mut io::stdin().lock())? {
            if !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()) {
                // The line is dropped before its request is carried out.
                let request = line.and_then(|line| parse("request", &decode(&line)));
                let reply = request.and_then(|request| lock().handle(request));
                output::line(&reply.unwrap_or_else(Reply::Error).to_json())?;
            }
        }
        Ok(())
    };
    let answered = answer_all();
    // All that was answered is saved, whatever comes of these.
    let _ = lock().tidy();
    let _ = lock().close();
    answered
}

/// None at the end. One that memory has no room for is passed over.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, Failure>>> {
    let mut line = Vec::new();
    while input.take(STRIDE as u64).read_until(b'\n', &mut line)? > 0 && line.last() != Some(&b'\n') {
        if line.try_reserve_exact(STRIDE).is_err() {
            let size = line.len() + input.skip_until(b'\n')?;
            return Ok(Some(Err(Failure::too_large("This request", size, ""))));
        }
    }
    Ok((!line.is_empty()).then(|| {
        line.pop_if(|last| *last == b'\n');
        Ok(line)
    }))
}
