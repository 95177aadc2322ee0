//! What is refused, and what is remarked.

use knights::{Counter, ErrorKind, Goal, Number, Problem, Regions, Rule, Shape, UpTo, Weights};

fn any_number_on(size: &str) -> Problem {
    Problem::new(size.parse().unwrap()).number(Number::Any)
}

fn regions(rows: &[&str]) -> Regions {
    Regions::new(rows.iter().map(|row| row.chars().map(|label| (label != '.').then(|| label.to_string())))).unwrap()
}

#[test]
fn a_plain_reason_for_no_placement_is_given() {
    let remark = |problem: Problem| {
        let answer = knights::count(&problem).unwrap();
        assert!(answer.count().equals(0));
        answer.remark().unwrap()
    };
    assert_eq!(
        remark(any_number_on("2x3").regions(regions(&["ABC", "ABC"])).per_row(1)),
        "3 regions with 1 each take 3 pieces, but 2 rows with 1 each take 2 pieces, so there is no placement"
    );
    assert!(remark(any_number_on("5").per_row(1).number(4)).starts_with("5 rows with 1 each take 5 pieces, not 4"));
    assert!(remark(any_number_on("5").per_row(6)).contains("the board has 25 free squares"));
    assert!(
        remark(any_number_on("2x3").regions(regions(&["ABB", "BBB"])).per_region(2))
            .contains("\"A\" has 1 free square")
    );
    assert!(remark(any_number_on("1000000").rule(Rule::Dominating).number(9)).contains("no more than 81"));
}

#[test]
fn what_has_no_meaning_is_invalid() {
    let weights = || Weights::new([[1, 2], [3, 4]]).unwrap();
    let mut counter = Counter::new();
    let errors = [
        counter.count(&any_number_on("3").number(Number::Min)).err(),
        counter.count(&any_number_on("3").per_region(1)).err(),
        counter.count(&any_number_on("3").regions(regions(&["AB"]))).err(),
        counter.count(&any_number_on("1x2").regions(regions(&["AB"])).up_to(UpTo::Rotation)).err(),
        counter.count(&any_number_on("2").weights(weights())).err(),
        counter.distribution(&any_number_on("3").rule(Rule::Maximal).army("KQ".parse().unwrap())).err(),
        counter.optimum(&any_number_on("3"), Goal::Min).err(),
        counter.optimum(&any_number_on("3").rule(Rule::Dominating).army("KQ".parse().unwrap()), Goal::Min).err(),
        counter.optimum(&any_number_on("2").weights(weights()).up_to(UpTo::Symmetry), Goal::Max).err(),
        counter.heatmap(&any_number_on("3").up_to(UpTo::Symmetry)).err(),
        counter.formula(&any_number_on("3").rule(Rule::Maximal).number(3), Shape::Square).err(),
        Weights::new([vec![1, 2], vec![3]]).err(),
    ];
    for (index, error) in errors.into_iter().enumerate() {
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::InvalidInput), "{index}");
    }
}

#[test]
fn what_is_hopeless_is_refused() {
    let mut counter = Counter::new();
    let mut errors = Vec::new();
    for size in ["30", "5000"] {
        let guards = any_number_on(size).rule(Rule::Dominating);
        errors.push(counter.count(&guards).err());
        errors.push(counter.optimum(&guards, Goal::Min).err());
        errors.push(counter.heatmap(&guards).err());
        errors.push(counter.samples(&guards, 0).err());
        errors.push(counter.count(&any_number_on(size).per_row(2).per_column(2)).err());
    }
    for (index, error) in errors.into_iter().enumerate() {
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::OverBudget), "{index}");
    }
}

#[test]
fn under_rules_no_number_of_attacking_placements_is_given() {
    let answer = knights::count(&any_number_on("4").rule(Rule::Maximal)).unwrap();
    assert_eq!((answer.total(), answer.attacking()), (Some(65536.into()), None));
}
