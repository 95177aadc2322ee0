//! Counts by residues and in kept parts, against brute force and against the undivided count.

use std::{collections::BTreeMap, fmt::Display, sync::Mutex};

use knights::{
    Counter, ErrorKind, Found,
    internal::{Folder, PartStore, awaits_shards, checkpointed, method_names, portable},
};
use proptest::prelude::*;

use crate::{
    asking::{count, pinned, problem, unless_refused},
    random::{seeded, small_or_classes},
};

type Kept = Mutex<BTreeMap<(String, usize), String>>;

/// A view of kept parts, which works out every `of`-th of the missing ones.
struct Shard<'a> {
    kept: &'a Kept,
    index: usize,
    of: usize,
}

fn whole(kept: &Kept) -> Shard<'_> {
    Shard { kept, index: 0, of: 1 }
}

impl Folder for Shard<'_> {
    fn parts_of(&self, subject: &dyn Display) -> Box<dyn PartStore + '_> {
        Box::new(Subject(self, subject.to_string()))
    }
}

struct Subject<'a>(&'a Shard<'a>, String);

impl PartStore for Subject<'_> {
    fn read(&self, part: usize) -> Option<String> {
        self.0.kept.lock().unwrap().get(&(self.1.clone(), part)).cloned()
    }

    fn keep(&self, part: usize, content: &str) -> Result<String, String> {
        Ok(self.0.kept.lock().unwrap().entry((self.1.clone(), part)).or_insert_with(|| content.into()).clone())
    }

    fn is_own(&self, part: usize) -> bool {
        part % self.0.of == self.0.index
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_method_agrees_with_brute_force_in_shards(
        case in small_or_classes(),
        modulus in proptest::option::weighted(0.3, prop_oneof![1..50usize, 1 << 31..1usize << 33]),
    ) {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let text = format!("{case}{}", modulus.map_or(String::new(), |modulus| format!(" mod={modulus}")));
        let (problem, expected) = (problem(&text), placements.len() % modulus.unwrap_or(usize::MAX));
        for method in method_names() {
            let kept = Kept::default();
            for shard in [Shard { kept: &kept, index: 1, of: 3 }, Shard { kept: &kept, index: 0, of: 3 }, whole(&kept)] {
                match checkpointed(pinned(method, 0.02), &shard).count(&problem) {
                    Err(error) if awaits_shards(&error) => prop_assert!(shard.of > 1),
                    outcome => {
                        let Some(answer) = unless_refused(outcome) else { break };
                        prop_assert_eq!(answer.count().to_usize(), Some(expected), "{} by {}", text, method);
                    }
                }
            }
        }
    }
}

#[test]
fn residues_join_to_the_whole_numbers_on_every_instruction_set() {
    for (text, method) in [
        ("11 k=any", "strip"),
        ("11 k=any block=c4,h8", "graph"),
        ("6x300 k=any", "strip"),
        ("10 k=30", "strip"),
        ("10 k=30 block=e5", "graph"),
        ("9x12 k=any wrap=cylinder", "strip"),
        ("14 k=any piece=king mod=2147483648", "strip"),
        ("14 k=any piece=king mod=2147483649", "strip"),
    ] {
        for counter in [pinned(method, 60.0), portable(pinned(method, 60.0)).threads(3)] {
            let kept = Kept::default();
            let answer = checkpointed(counter, &whole(&kept)).count(&problem(text)).unwrap();
            assert_eq!(answer.to_string(), count(text), "{text}");
            assert!(kept.lock().unwrap().keys().any(|(subject, _)| subject.starts_with("moduli:")), "{text}");
        }
    }
}

#[test]
fn less_memory_gives_the_same_digits_until_it_is_refused() {
    let (problem, expected) = (problem("11"), Counter::new().distribution(&problem("11")).unwrap().into_value());
    let answers = (10..=26)
        .map(|bits| unless_refused(Counter::new().max_memory(1 << bits).distribution(&problem)).map(Found::into_value));
    let answers: Vec<_> = answers.collect();
    assert!(answers[0].is_none() && answers.last().unwrap().is_some());
    assert!(answers.iter().flatten().all(|answer| *answer == expected));
}

#[test]
fn a_wrong_residue_gives_no_answer() {
    let (kept, problem) = (Kept::default(), problem("10 k=any"));
    let ask = || checkpointed(Counter::new(), &whole(&kept)).count(&problem).map(|answer| answer.to_string());
    assert_eq!(ask().unwrap(), "48988729226134301");
    let sound = kept.lock().unwrap().clone();
    let residues: Vec<_> = sound.keys().filter(|(subject, _)| subject.starts_with("moduli:")).collect();
    assert_eq!(residues.len(), 3);
    for residue in residues {
        *kept.lock().unwrap() = sound.clone().into_iter().chain([(residue.clone(), "7\n".into())]).collect();
        assert_eq!(ask().unwrap_err().kind(), ErrorKind::Mismatch);
    }
}

#[test]
fn a_folder_that_is_fixed_to_a_hopeless_method_is_rescued() {
    let (kept, problem) = (Kept::default(), problem("12 k=any"));
    let ask = |counter: Counter| checkpointed(counter.max_seconds(f64::INFINITY), &whole(&kept)).count(&problem);
    ask(Counter::new()).unwrap();
    kept.lock().unwrap().retain(|(key, _), _| key.starts_with("the method:"));
    kept.lock().unwrap().values_mut().for_each(|method| *method = "search\n".into());

    let error = ask(Counter::new().max_memory(100 << 10)).unwrap_err();
    assert!(error.to_string().contains("of memory"), "{error}");
    assert_eq!(ask(Counter::new()).unwrap().to_string(), count("12 k=any"));
    let methods = kept.lock().unwrap().keys().filter(|(key, _)| key.starts_with("the method:")).count();
    assert_eq!(methods, 2);
}

#[test]
fn a_question_that_is_refused_for_its_second_method_claims_no_folder() {
    for text in ["4x1000000000000 k=any mod=7", "1000000 block=a1 up-to=symmetry"] {
        let kept = Kept::default();
        let error = checkpointed(Counter::new().verify(true), &whole(&kept)).count(&problem(text));
        assert_eq!(error.unwrap_err().kind(), ErrorKind::OverBudget);
        assert!(kept.lock().unwrap().is_empty(), "{text}");
    }
}

#[test]
fn a_folder_outlives_the_method_that_it_names() {
    let question = problem("6 k=3 piece=queen");
    let answer = |kept: &Kept| checkpointed(Counter::new(), &whole(kept)).count(&question).unwrap().to_string();
    let first_run = Kept::default();
    assert_eq!(answer(&first_run), count("6 k=3 piece=queen"));
    let first_run = first_run.into_inner().unwrap();
    let (record, _) = first_run.keys().find(|(subject, _)| subject.starts_with("the method")).unwrap();
    let mut naming_another = BTreeMap::from([((record.clone(), 0), "retired\n".to_owned())]);

    let unfinished = Kept::new(naming_another.clone());
    assert_eq!(answer(&unfinished), count("6 k=3 piece=queen"));
    assert!(unfinished.lock().unwrap().contains_key(&(record.clone(), 1)));

    // The count is a wrong one, to show that it is read and not computed.
    naming_another.insert((record.replace("the method", "retired"), 0), "7\n".into());
    assert_eq!(answer(&Kept::new(naming_another)), "7");
}
