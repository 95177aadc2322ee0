//! The steps of a count: the squares, the placements of identical pieces, and then symmetry, labels and modulus.

use dashu_int::UBig;

use super::{
    chance::chance,
    choices, ending,
    method::described,
    most, rules,
    scene::Scene,
    step::{Calculation, Step, step},
    symbolic, symmetry,
    three::safe_triples,
    too_many,
    two::pairs::{Order, safe_pairs, second_way},
    words::{is_writable, stated},
};
use crate::{base::parse::counted, plan::route::Argument, problem::number::Number, question::answer::Answer};

impl Answer {
    /// The steps that lead to the count.
    pub fn steps(&self) -> Vec<Step> {
        let problem = self.problem();
        let mut steps = if !problem.is_only_peaceful() {
            under_rules(self)
        } else if let Some(clash) = ending::clash(self) {
            vec![clash]
        } else if let Some(scene) = Scene::new(problem) {
            return in_numbers(self, &scene);
        } else if let Some(symbolic) = symbolic::for_long_sides(problem) {
            return in_letters(self, symbolic);
        } else {
            let mut reasoning = Reasoning::new(self, Vec::new());
            reasoning.describe_method(None);
            reasoning.finish(problem.is_labelled())
        };
        steps.push(ending::answer(problem, &self.count().0));
        steps
    }
}

/// The steps under a covering rule or a quota, where no hand calculation applies and there is no chance to give.
fn under_rules(answer: &Answer) -> Vec<Step> {
    let problem = answer.problem();
    let mut steps = rules::opening(problem);
    if answer.count().equals(0)
        && let Some(reason) = ending::plain_reason(answer)
    {
        steps.push(reason);
        return steps;
    }
    steps.extend(number_step(answer));
    let mut reasoning = Reasoning::new(answer, steps);
    reasoning.describe_method(None);
    reasoning.finish(problem.is_labelled())
}

/// The step that fixes the number of pieces under a covering rule or a quota. `None` for any number of pieces.
fn number_step(answer: &Answer) -> Option<Step> {
    let pieces = answer.pieces().filter(|pieces| is_writable(&pieces.0));
    let (which, label) = match answer.problem().get_number() {
        Number::Any => return None,
        Number::Exactly(_) => {
            let text = format!("Count only the placements with exactly {}.", counted(pieces?, "piece"));
            return Some(step("Fix the number of pieces", text, []));
        }
        Number::Min => ("few", "fewest pieces"),
        Number::Max => ("many", "most pieces"),
    };
    let text = format!("Count only the placements with as {which} pieces as possible.");
    let has_placement = answer.problem().modulus().is_some() || !answer.count().equals(0);
    let equation = pieces.filter(|_| has_placement).map(|pieces| stated(label, pieces));
    Some(step("Fix the number of pieces", text, equation))
}

/// All steps, including the answer, for a board whose numbers are short enough to write out.
fn in_numbers(answer: &Answer, scene: &Scene) -> Vec<Step> {
    let mut reasoning = Reasoning::new(answer, scene.steps());
    reasoning.find_the_most(scene);
    let mut needs_labels = answer.problem().is_labelled();
    if let Some(ordered) = ordered_pairs(answer, scene) {
        reasoning.follow_by_hand(ordered);
        needs_labels = false;
    } else if let Some(identical) = by_hand(answer, scene) {
        reasoning.follow_by_hand(identical);
    } else {
        reasoning.describe_method(Some(scene));
    }
    let mut steps = reasoning.finish(needs_labels);
    let chance = chance(answer, scene, &steps);
    steps.last_mut().expect("the squares were counted").equations.extend(chance);
    let last = ending::answer(answer.problem(), &answer.count().0);
    let mut second_way = second_way(scene);
    // Programs read the answer from the last equation.
    if let Some(step) = &mut second_way {
        step.equations.extend(last.equations.clone());
    }
    steps.push(last);
    steps.extend(second_way);
    steps
}

/// All steps, including the answer, for a board whose sides are too long to write out.
fn in_letters(answer: &Answer, symbolic: symbolic::Symbolic) -> Vec<Step> {
    let problem = answer.problem();
    let count = &answer.count().0;
    let mut steps = symbolic.steps;
    let mut last = ending::answer(problem, count);
    if problem.get_up_to().is_some() {
        steps.push(symmetry::in_words());
    } else {
        last.text.insert_str(0, "Substitute the sides for the letters. ");
        if problem.modulus().is_none() && !is_writable(count) {
            last.equations.push(stated("answer", symbolic.expression));
        }
    }
    steps.push(last);
    steps
}

/// How many pieces of each kind are left to place. `None` for any number.
fn left(answer: &Answer, scene: &Scene) -> Option<Vec<UBig>> {
    if let Some(left) = &scene.setting.left {
        return Some(left.clone());
    }
    let as_many_as_fit = answer.pieces()?;
    Some(vec![as_many_as_fit.0 - scene.setting.placed])
}

/// Counts two labelled pieces on an empty board directly as ordered pairs. `None` for other questions.
fn ordered_pairs(answer: &Answer, scene: &Scene) -> Option<Calculation> {
    if !answer.problem().is_labelled() || scene.setting.placed > 0 || !answer.pieces()?.equals(2) {
        return None;
    }
    safe_pairs(scene, Order::Counted)
}

/// The exact count for identical pieces as a student would calculate it. `None` if there is no quick way.
fn by_hand(answer: &Answer, scene: &Scene) -> Option<Calculation> {
    let lattice = scene.lattice();
    let Some(left) = left(answer, scene) else {
        return choices::squares(lattice, None).or_else(|| choices::rooks(scene, None));
    };
    let too_many = || {
        if is_beyond_the_most(answer) {
            Some(too_many::beyond_the_most())
        } else {
            too_many::beyond_a_bound(scene, &left)
        }
    };
    let free_choice = || choices::squares(lattice, left.first());
    let rooks = || choices::rooks(scene, left.first());
    // The first way that applies is taken.
    let small: Vec<u8> = left.iter().map(|number| number.try_into().unwrap_or(u8::MAX)).collect();
    match small[..] {
        [0 | 1] => free_choice(),
        [2] => rooks().or_else(|| safe_pairs(scene, Order::Ignored)).or_else(too_many),
        [1, 1] => safe_pairs(scene, Order::Counted).or_else(too_many),
        [3] => too_many().or_else(free_choice).or_else(rooks).or_else(|| safe_triples(lattice)),
        [_] => too_many().or_else(free_choice).or_else(rooks),
        _ => too_many(),
    }
}

fn is_beyond_the_most(answer: &Answer) -> bool {
    match (&answer.breakdown.most, answer.pieces()) {
        (Some(most), Some(pieces)) => pieces.0 > *most,
        _ => false,
    }
}

/// The steps so far, and the number that they have reached.
struct Reasoning<'a> {
    answer: &'a Answer,
    steps: Vec<Step>,
    /// `None` if the number is no longer shown, for example because it is too long.
    value: Option<UBig>,
    /// Whether `value` is the number itself, and not only its remainder.
    is_exact: bool,
}

impl<'a> Reasoning<'a> {
    fn new(answer: &'a Answer, steps: Vec<Step>) -> Self {
        Self { answer, steps, value: None, is_exact: answer.problem().modulus().is_none() }
    }

    fn follow(&mut self, derivation: Calculation) {
        self.steps.extend(derivation.steps);
        self.value = Some(derivation.value);
    }

    fn follow_by_hand(&mut self, derivation: Calculation) {
        self.follow(derivation);
        self.is_exact = true;
    }

    /// Adds a calculation or, if there is none, a step that describes it in words.
    fn follow_or(&mut self, derivation: Option<Calculation>, words: Step) {
        self.value = None;
        match derivation {
            Some(derivation) => self.follow(derivation),
            None => self.steps.push(words),
        }
    }

    /// Adds the step that finds how many pieces fit, if the count depends on that. Its route is the last one.
    fn find_the_most(&mut self, scene: &Scene) {
        let answer = self.answer;
        let (Some(most), Some(route)) = (&answer.breakdown.most, answer.provenance.routes().last()) else {
            return;
        };
        if answer.pieces().is_some_and(|pieces| pieces.0 >= *most) {
            let mut reason = most::reason(scene, route, most);
            reason.heading = "Find how many fit".into();
            self.steps.push(reason);
        }
    }

    fn describe_method(&mut self, scene: Option<&Scene>) {
        let answer = self.answer;
        let problem = answer.problem();
        if is_beyond_the_most(answer) {
            let text = "The question has more pieces than fit on this board.";
            return self.follow(Calculation::of(step("Too many pieces", text, []), UBig::ZERO));
        }
        let Some(route) = answer.provenance.route() else { return };
        self.value = answer.breakdown.identical.clone().filter(is_writable);
        let equation = self.value.as_ref().map(|value| stated(ending::placements_label(problem), value));
        let mut described = described(route, problem, equation);
        if let Some(scene) = scene
            && route.argument == Argument::Pattern
        {
            described.heading = "Count the maximum placements".into();
            described.text = most::why_so_few(scene.lattice()).into();
        }
        if *problem.get_number() == Number::Any && !problem.has_quotas() {
            described.text += " Placements with any number of pieces count";
            described.text += if problem.is_only_peaceful() { ", including the empty one." } else { "." };
        }
        if problem.modulus().is_some() {
            described.text += " It is enough to keep the remainders at each step.";
        }
        self.steps.push(described);
    }

    /// Adds the steps for symmetry, labels and the modulus, as far as the question has them.
    fn finish(mut self, needs_labels: bool) -> Vec<Step> {
        let problem = self.answer.problem();
        if self.is_exact && self.value == Some(UBig::ZERO) {
            return self.steps;
        }
        if problem.get_up_to().is_some() {
            self.count_classes();
        }
        if needs_labels {
            self.label();
        }
        if let (Some(value), Some(modulus)) = (&self.value, problem.modulus())
            && *value >= modulus.0
        {
            self.steps.push(ending::remainder(value, &modulus.0));
        }
        self.steps
    }

    fn count_classes(&mut self) {
        let breakdown = &self.answer.breakdown;
        let classes = match (&self.value, &breakdown.identical) {
            (Some(all), Some(_)) => symmetry::classes(self.answer.problem(), all, &breakdown.fixed),
            // A line of a table that was read off a distribution has no record of the fixed placements.
            _ => None,
        };
        self.follow_or(classes, symmetry::in_words());
    }

    fn label(&mut self) {
        let numbers = self.answer.breakdown.numbers.as_deref().unwrap_or_default();
        if numbers.iter().any(|number| *number > UBig::ONE) {
            let labelled = self.value.as_ref().and_then(|identical| ending::labelled(identical, numbers));
            self.follow_or(labelled, ending::labels_step(None));
        }
    }
}
