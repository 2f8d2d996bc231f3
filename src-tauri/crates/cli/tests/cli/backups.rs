//! `backup` and `restore`

use crate::shell::*;

#[test]
fn a_backup_is_restored_in_another_data_folder() {
    let shell = Shell::new();
    shell.pipe(&new_battle().to_string(), "rpc");
    assert_eq!(shell.text("backup all.db"), "Everything is backed up in all.db.\n");
    assert_eq!(shell.json("restore all.db --data other")["battles"], 1);
    assert_eq!(shell.text("battle list --data other"), shell.text("battle list"));
    assert_eq!(shell.text("restore all.db --data other"), "Everything in that backup is here already.\n");

    let refused = shell.run("restore sound.toml");
    assert!(refused.code == Some(1) && refused.err.contains("not a backup made by Adjutant"), "{refused:?}");
}
