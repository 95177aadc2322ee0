//! Values from the OEIS, most of them computed by Vaclav Kotesovec, and from judges' samples.

use knights::{Counter, Shape};

use crate::asking::{count, problem};

#[test]
fn published_values() {
    for (text, expected, source) in [
        ("8", "1848", "A172132"),
        ("8 k=3", "32084", "A172134"),
        ("6 k=6", "257318", "A201540"),
        ("8 wrap=both k=7", "31404480", "A173436"),
        ("13 k=any", "2933480442104347575000834468", "A141243"),
        ("12 k=12", "5483225594409823", "A201540"),
        ("13 wrap=cylinder k=any", "77374614378004006943995980", "A182407"),
        ("9 wrap=both k=any", "242407820869", "A182408"),
        ("12 wrap=both k=7", "63100177488", "A173436"),
        ("20 wrap=both k=7", "200490192134800", "A173436"),
        ("16 wrap=cylinder k=5", "6586928032", "A172967"),
        ("10 wrap=cylinder k=any", "8141109957322587", "A182407"),
        ("8 wrap=both k=any", "10163241031", "A182408"),
        ("12 wrap=both piece=king k=9", "5655962632720", "A180067"),
        ("8 wrap=both piece=king k=any", "157763829", "A067958"),
        ("14 piece=wazir k=any", "338752110195939290445247645371206783", "A006506"),
        ("14 piece=wazir k=14", "137715836041691050398", "A201511"),
        ("20 piece=zebra k=5", "71276149776", "A172140"),
        ("8 piece=zebra k=8", "802444170", "A244284"),
        ("3x24 k=any", "11196209499736", "A321251"),
        ("3x20 k=12 mod=1000000007", "914051446", "AcWing 3494"),
        ("4x1000000000000000 k=any mod=100000007", "51397909", "Jutge P19852"),
    ] {
        assert_eq!(count(text), expected, "{text} ({source})");
    }
}

#[test]
fn published_values_for_riders() {
    for (text, expected, source) in [
        ("30 k=2 piece=queen", "361340", "A036464"),
        ("30 k=3 piece=queen", "86004800", "A047659"),
        ("24 k=4 piece=queen", "1897176508", "A061994"),
        ("16 k=5 piece=queen", "899046952", "A108792"),
        ("8 k=6 piece=queen", "22708", "A176186"),
        ("8 k=8 piece=queen", "92", "A000170"),
        ("8 k=any piece=queen", "118969", "A287227"),
        ("8 k=8 piece=queen wrap=both", "0", "A051906"),
        ("20 k=2 piece=queen wrap=both", "64800", "A172517"),
        ("16 k=3 piece=queen wrap=both", "1232896", "A172518"),
        ("24 k=4 piece=bishop", "3269684088", "A172127"),
        ("16 k=16 piece=bishop", "52054862490790200576", "A002465"),
        ("18 k=any piece=bishop", "3799498445458163685753481", "A201862"),
        ("20 k=any piece=rook", "1727194482044146637521", "A002720"),
        ("16 k=2 piece=nightrider", "29728", "A172141"),
        ("16 k=3 piece=nightrider", "2083908", "A173429"),
        ("16 k=3 piece=amazon", "1296744", "A172201"),
        ("8 k=8 piece=empress", "2766", "A137774"),
        ("8 k=8 piece=princess", "2660326", "A245011"),
        ("7 army=KKQQBBN", "3063828", "the Chess Challenge"),
        ("6x9 army=KKQBRN", "20136752", "the Chess Challenge"),
    ] {
        assert_eq!(count(text), expected, "{text} ({source})");
    }
}

#[test]
fn published_values_for_maximum_placements_and_classes() {
    for (text, expected, source) in [
        ("4 k=max", "6", "A289203"),
        ("100 k=max", "2", "A289203"),
        ("12 k=max piece=king", "5109144543", "A018807"),
        ("12 k=2 up-to=symmetry", "1292", "A243717"),
        ("12 k=3 up-to=symmetry", "53666", "A243718"),
        ("12 k=4 up-to=symmetry", "1653033", "A243719"),
        ("16 k=5 up-to=symmetry", "847346181", "A243720"),
        ("10 k=10 up-to=symmetry", "140026612346", "A243281"),
        ("12 k=any piece=king up-to=symmetry", "8705702554970941096", "A275869"),
        ("10 k=10 piece=king up-to=symmetry", "52959962415", "A279117"),
        ("12 k=12 piece=queen up-to=symmetry", "1787", "A002562"),
        ("10 k=10 piece=rook up-to=symmetry", "456454", "A000903"),
    ] {
        assert_eq!(count(text), expected, "{text} ({source})");
    }
}

#[test]
fn the_formula_for_six_knights_is_that_of_a178499() {
    let published = [
        (12, "1/720"),
        (10, "-3/16"),
        (9, "1/2"),
        (8, "1553/144"),
        (7, "-163/3"),
        (6, "-4493/16"),
        (5, "4721/2"),
        (4, "578777/360"),
        (3, "-143156/3"),
        (2, "124917/2"),
        (1, "374990/1"),
        (0, "-899982/1"),
    ];
    let formula = Counter::new().formula(&problem("1 k=6"), Shape::Square).unwrap().value().cases()[0].clone();
    let terms = formula.terms().iter().map(|term| {
        (
            term.powers()[0],
            format!("{}{}/{}", if term.is_negative() { "-" } else { "" }, term.numerator(), term.denominator()),
        )
    });
    assert_eq!(terms.collect::<Vec<_>>(), published.map(|(power, coefficient)| (power, coefficient.to_owned())));
}
