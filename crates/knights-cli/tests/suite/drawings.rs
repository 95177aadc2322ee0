//! Whatever is drawn or listed reads back.

use crate::{output, run};

#[test]
fn a_fullest_placement_reads_back_as_the_only_way_to_complete_it() {
    for options in
        ["", "--piece king", "--piece queen", "--piece amazon", "--piece 1,5+ride:2,2", "--piece rook --walls"]
    {
        let max = format!("knights max 5x6 --block b2,e4 {options}");
        for completed in [
            format!("{max} --show | knights --grid - -k max {options}"),
            format!("knights --fen \"$({max} --format fen)\" -k max {options}"),
        ] {
            assert_eq!(output(&completed), "1\n", "{completed}");
        }
    }
}

#[test]
fn a_placement_of_an_army_reads_back_in_every_form() {
    let army = "--army 'K,2 camels,(ride:1,3),(0,3)'";
    let first = format!("knights list 6 {army} --random 1 --seed 5");
    for completed in [
        format!("{first} --show | knights --grid - {army}"),
        format!("{first} | knights 6 --place @- {army}"),
        format!("knights --fen \"$({first} --format fen)\" {army}"),
    ] {
        assert_eq!(output(&completed), "1\n", "{completed}");
    }
}

#[test]
fn a_checked_position_reads_back_below_its_findings() {
    let check = "knights check 6 --place Q@a1,p@c3,N@b3,P@f2 --block e5";
    let (status, findings, _) = run(&format!("{check} --show | knights check --grid - --json"));
    assert_eq!((status, findings), (4, run(&format!("{check} --json")).1));
}

#[test]
fn one_seed_gives_one_output() {
    let sample = |options: &str| output(&format!("knights list 8 -k 20 --random 5 {options}"));
    assert_eq!(sample("--seed 7 --threads 1"), sample("--seed 7 --threads 2 --max-memory 1G"));
    assert_ne!(sample("--seed 7"), sample("--seed 8"));
    assert_ne!(sample(""), sample(""));
}

#[test]
fn where_there_is_no_placement_it_says_so() {
    for question in
        ["3 -k 6", "3 -k 3 --piece queen --random 2", "8 -k 2 --place a1,b3 --random 1", "100 -k 5001 --random 1"]
    {
        assert_eq!(
            run(&format!("knights list {question}")),
            (0, String::new(), "note: there is no such placement\n".into())
        );
    }
}

#[test]
fn a_long_list_of_attacks_is_cut_short_in_text_alone() {
    let check = "yes KKKKKKKK | head -n 8 | knights check --grid - --piece king";
    assert!(run(check).1.contains("and 190 more"));
    let all: serde_json::Value = serde_json::from_str(&run(&format!("{check} --json")).1).unwrap();
    assert_eq!((all["attacks"].as_array().unwrap().len(), &all["attacking_pairs"]), (210, &"210".into()));
}
