//! `ogre odds`

use crate::shell::*;

#[test]
fn odds_give_the_column_and_its_chances() {
    let shell = Shell::new();
    let odds = shell.json("ogre odds --attack 7 --defence 3");
    assert_eq!(
        odds,
        json!({ "column": "2-1", "no_effect": 1.0 / 6.0, "disabled": 2.0 / 6.0, "destroyed": 0.5 })
    );
    assert_eq!(shell.json("ogre odds --attack 1.5 --defence 3 --modifier -1")["destroyed"], 0.0);
    assert_eq!(shell.json("ogre odds --attack 1 --defence 0")["destroyed"], 1.0);
    assert!(shell.text("ogre odds --attack 2 --defence 5").contains("under 1-2"));
    shell.rejects("ogre odds --attack -1 --defence 3", "must be from 0");
    shell.rejects("ogre odds --attack 1 --defence NaN", "must be from 0");
}
