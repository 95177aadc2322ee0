//! Whatever is drawn or listed reads back.

use crate::{output, run};

#[test]
fn a_maximum_placement_reads_back_as_the_only_way_to_complete_it() {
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

#[test]
fn each_piece_has_its_letter_and_drawings_that_used_n_for_all_read_back() {
    assert_eq!(output("knights max 3 --piece king --show"), "4\nK . K\n. . .\nK . K\n");
    assert_eq!(output("printf '4\\nN . N\\n. . .\\nN . N\\n' | knights --grid - --piece king -k 4"), "1\n");
}

#[test]
fn an_unsolved_puzzle_has_no_letters_and_a_solved_one_has_stars() {
    let draw = |limit| {
        let puzzle = "printf 'AAABB\\nACCBB\\nACCDD\\nEEEDD\\nEEEDD\\n'";
        output(&format!("{puzzle} | knights list --stars 1 --regions - --format svg --limit {limit}"))
    };
    let star = include_str!("../../../knights-write/src/svg/shapes/star.svg").lines().nth(1).unwrap().trim();
    let coordinates = "fill=\"none\" stroke=\"#1b2420\" stroke-width=\"3\"";
    for part in ["<text", star, coordinates] {
        assert!(draw(1).contains(part) && !draw(0).contains(part), "{part}");
    }
}

#[test]
fn an_attack_across_joined_edges_is_drawn_the_short_way() {
    let (_, picture, _) = run("knights check 8 --wrap torus --place a1,h3 --show --format svg");
    assert!(picture.contains("d=\"M750 550L850 750M50 750L-50 550\""), "{picture}");
}
