//! `sight`, and what `scenario check` says of a plan.

use crate::shell::*;

#[test]
fn it_gives_the_range_and_what_can_be_seen() {
    let shell = Shell::new();
    for (line, steps, sight) in [
        ("--from 6,0 --to 6,3.5", 4, "clear"),
        ("--from 3,11 --to 3,6", 5, "cover"),
        ("--from 3,11 --to 3,1", 10, "blocked"),
        ("--from 9,10.7 --to 9,5.5", 4, "cover"),
    ] {
        let said = shell.json(&format!("sight the-orchard {line}"));
        assert_eq!((&said["steps"], &said["sight"]), (&json!(steps), &json!(sight)), "{line}");
    }
    assert_eq!(shell.text("sight the-orchard --from 3,11 --to 3,6"), "5 steps: in cover.\n");
    assert!(!shell.path("data").exists());
}

#[test]
fn bad_input_is_named() {
    let shell = Shell::new();
    shell.rejects("sight the-orchard --from 3 --to 3,6", "--from takes two numbers");
    shell.rejects("sight the-orchard --from 3,1 --to nan,6", "--to takes two numbers");
    shell.rejects("sight the-orchard --from -1,1 --to 3,6", "off the table, which is 12 steps by 12");
    shell.rejects("sight sound.toml --from 1,1 --to 3,6", "has no plan");
    shell.rejects("sight hold-the-post --from 1,1 --to 3,6", "not a firefight");
}

#[test]
fn a_check_warns_of_a_crossed_outline_by_name() {
    let shell = Shell::new();
    let copse = "{ kind = 'wood', label = 'Copse', points = [[1, 1], [4, 4], [4, 1], [1, 4]] }";
    shell.write("bow.toml", &format!("{SCENARIO}table = {{ width = 9, depth = 9, terrain = [{copse}] }}"));
    assert!(shell.text("scenario check bow.toml").contains("the wood “Copse” crosses itself"));
    assert_eq!(
        shell.json("scenario check bow.toml")["warnings"][0]["path"],
        json!(["table", "terrain", "0"])
    );
    assert_eq!(shell.json("scenario check sound.toml")["warnings"], json!([]));
}
