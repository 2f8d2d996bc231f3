//! The libFuzzer program. `FUZZ` names its target, and `scripts/fuzz` gives it a folder to work in.

#![no_main]

use std::sync::{Mutex, OnceLock};
use std::{env, fs, panic, process};

use adjutant_fuzz::{Reader, TARGETS};
use libfuzzer_sys::{Corpus, fuzz_target};

static READER: OnceLock<Reader> = OnceLock::new();
/// Where this input first panicked, and why. The app catches its own panics, so a later one says less.
static FAULT: Mutex<Option<(String, String)>> = Mutex::new(None);

/// This comes before libFuzzer looks for the seeds and the dictionary. With no target, it lists them.
fn prepare() {
    let Some(reader) = Reader::named(&env::var("FUZZ").unwrap_or_default()) else {
        TARGETS.iter().for_each(|it| println!("{}", it.name));
        process::exit(0);
    };
    for (nth, seed) in reader.seeds().iter().enumerate() {
        fs::write(format!("seeds/{nth}"), seed).unwrap();
    }
    fs::write("dictionary", reader.dictionary()).unwrap();
    READER.get_or_init(|| reader);
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|it| it.to_string().replace(['/', ':'], "-")).unwrap_or_default();
        FAULT.lock().unwrap().get_or_insert((place, panic.to_string()));
    }));
}

/// A panic does not end the run. Each place that panics keeps the first file that made it.
fn try_input(input: &[u8]) -> Corpus {
    let reader = READER.get().unwrap();
    let file = reader.file(input);
    // What libFuzzer keeps of an input that is too slow or too large may be only edits.
    if env::var_os("SHOW").is_some() {
        println!("{}", String::from_utf8_lossy(&file));
    }
    _ = panic::catch_unwind(|| reader.takes(&file));
    let Some((place, why)) = FAULT.lock().unwrap().take() else { return Corpus::Keep };
    let finding = format!("findings/panic-{place}");
    if !fs::exists(&finding).unwrap() {
        eprintln!("{finding}: {why}");
        fs::write(finding, file).unwrap();
    }
    Corpus::Reject
}

fuzz_target!(init: prepare(), |input: &[u8]| -> Corpus { try_input(input) });
