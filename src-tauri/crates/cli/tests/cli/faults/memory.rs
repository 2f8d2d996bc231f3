//! With less memory than the photos take, a command works or says what is too large. None aborts.

use std::fs::{self, File};
use std::process::{Command, Output};

use adjutant_formats::photo::Photo;
use adjutant_store::Store;

use crate::shell::*;

/// Of data, which leaves out the program itself.
const CAP_MB: usize = 40;
const PHOTOS: usize = 12;
const PHOTO_BYTES: usize = 3 << 20;

/// Its standard input is the file `input`.
fn capped(shell: &Shell, line: &str) -> Output {
    let mut command = Command::new("sh");
    let script = format!("ulimit -d {}; exec \"$0\" {line}", CAP_MB * 1024);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_adjutant-cli")]).current_dir(shell.path(""));
    let ran = command
        .env("ADJUTANT_DATA", "data")
        .stdin(File::open(shell.path("input")).unwrap())
        .output()
        .unwrap();
    assert!(ran.status.success(), "{line}: {:?} {}", ran.status, String::from_utf8_lossy(&ran.stderr));
    ran
}

fn replies(shell: &Shell, requests: &[String]) -> Vec<Value> {
    shell.write("input", &requests.join("\n"));
    capped(shell, "rpc")
        .stdout
        .trim_ascii()
        .split(|it| *it == b'\n')
        .map(|it| serde_json::from_slice(it).unwrap())
        .collect()
}

fn is_too_large(reply: &Value) -> bool {
    reply["message"].as_str().is_some_and(|it| it.contains("MB, which is too large"))
}

#[test]
fn a_request_that_is_too_large_is_refused_and_the_next_is_answered() {
    let photo = |megabytes: usize| {
        format!(r#"{{"type":"add_photo","file":{{"base64":"{}"}}}}"#, "A".repeat(megabytes << 20))
    };
    let replies = replies(
        &Shell::new(),
        &[photo(CAP_MB * 2 / 3), photo(CAP_MB + 1), r#"{"type":"battles"}"#.to_owned()],
    );
    assert!(replies[..2].iter().all(is_too_large) && replies[2]["type"] == "battles", "{replies:?}");
}

#[test]
fn files_are_written_one_photo_at_a_time() {
    let shell = Shell::new();
    let sample = Store::from_backup(super::sample("tests/formats/2/adjutant.db")).unwrap();
    let Some(adjutant_store::Item::Photo(id)) = sample.inventory().unwrap().items.pop() else {
        panic!("it has a photo")
    };
    let (jpeg, store) = (sample.photo(&id).unwrap().unwrap(), Store::open(&shell.path("data")).unwrap());
    let photos = (0..PHOTOS).map(|number| Photo::of([&jpeg[..], &vec![0; PHOTO_BYTES + number]].concat()));
    let unit = |photo: Photo| {
        store.keep_photo(&photo.id, &photo.jpeg).unwrap();
        json!({ "name": photo.id, "photo": photo.id, "figures": [{ "count": 1 }] })
    };
    let sides = json!([{ "name": "A", "force": { "roster": 1 } }, { "name": "B", "force": { "squads": { "squads": 1, "figures": 1 } } }]);
    let requests = [
        json!({ "type": "write_roster", "name": "Many", "draft": { "units": Vec::from_iter(photos.map(unit)) } }),
        json!({ "type": "new_battle", "source": { "quick": sides } }),
        json!({ "type": "backup" }),
        json!({ "type": "export_battle", "battle": 1 }),
        json!({ "type": "export_report", "battle": 1 }),
        json!({ "type": "export_roster", "roster": 1, "format": "json" }),
        json!({ "type": "print", "subject": { "roster": 1 }, "printouts": ["units"] }),
    ];
    let replies = replies(&shell, &requests.map(|it| it.to_string()));
    assert!(replies[2..].iter().all(is_too_large), "{:?}", &replies[2..]);

    for line in [
        "battle export 1 battle.json",
        "battle report 1 report.html",
        "roster export 1 roster.json",
        "backup all.db",
    ] {
        capped(&shell, line);
        let size = fs::metadata(shell.path(line.rsplit(' ').next().unwrap())).unwrap().len();
        assert!(size as usize > PHOTOS * PHOTO_BYTES, "{line}");
    }
    capped(&shell, "restore all.db --data other");
    assert_eq!(
        Store::open(&shell.path("other")).unwrap().inventory().unwrap().items,
        store.inventory().unwrap().items
    );
}
