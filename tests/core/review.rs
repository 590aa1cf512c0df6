//! The review and the ladder of hints, against the plain search.

use fastrand::Rng;
use starburro::map::{Goal, Milli, StarIx};
use starburro::mission::{Challenge, Gold, Move, Run};
use starburro::route::{Monitor, Status};
use starburro::rules::{OpenActions, Plan, Step};

use crate::mission::{lure, random_mission, through};
use crate::reference::expedition::search as plain_search;

/// The best score of a run that begins so, by plain search. `open` limits the last stop's actions.
fn plain_best(challenge: Challenge, begun: &Plan, open: OpenActions) -> Option<Milli> {
    let mut forecast = begun.forecast(challenge.map, &challenge.start()).unwrap();
    forecast.end.open = forecast.end.open.min(open);
    let rest =
        plain_search(challenge.map, &forecast.end, &challenge.request(), &Monitor::default());
    let mut whole = begun.clone();
    rest.plan?.steps().for_each(|(_, step)| whole.push(step));
    Some(challenge.score(&whole).unwrap())
}

fn plan_of(steps: impl IntoIterator<Item = Step>) -> Plan {
    let mut plan = through(&[0]);
    steps.into_iter().for_each(|step| plan.push(step));
    plan
}

fn every_step(challenge: Challenge) -> Vec<Step> {
    let legs = challenge.map.star_indices().flat_map(|star| [Step::Hop(star), Step::Jump(star)]);
    legs.chain([Step::Eat, Step::Research]).collect()
}

/// Some of the best run, and then any steps that the rules allow, deadly or not.
fn random_steps(rng: &mut Rng, challenge: Challenge) -> Vec<Step> {
    let best = challenge.targets(&Monitor::default()).map_or(through(&[0]), |it| it.best);
    let mut steps: Vec<_> = best.steps().map(|(_, step)| step).take(rng.usize(..8)).collect();
    let mut now = plan_of(steps.clone()).forecast(challenge.map, &challenge.start()).unwrap().end;
    for _ in 0..rng.u8(..8) {
        let allowed = every_step(challenge).into_iter();
        let allowed = allowed.filter_map(|step| challenge.outcome(&now, step).ok());
        let Some(outcome) = rng.choice(allowed.collect::<Vec<_>>()) else { break };
        now.apply(&outcome);
        steps.push(outcome.step);
    }
    steps
}

/// The best score after these steps and then this move.
fn plain_after(challenge: Challenge, steps: &[Step], made: Move) -> Option<Milli> {
    let mut plan = plan_of(steps.iter().copied());
    match made {
        Move::Act { taken, .. } => {
            taken.iter().for_each(|action| plan.push(action));
            plain_best(challenge, &plan, OpenActions::Jump)
        }
        Move::Leave(step) => {
            plan.push(step);
            plain_best(challenge, &plan, OpenActions::All)
        }
        Move::Finish => challenge.score(&plan).ok(),
    }
}

/// Each other move of its kind that he survives.
fn rivals(challenge: Challenge, steps: &[Step], made: Move) -> Vec<Move> {
    let moves: Vec<(Move, Vec<Step>)> = match made {
        Move::Act { on_offer, .. } => on_offer
            .subsets()
            .map(|taken| (Move::Act { on_offer, taken }, taken.iter().collect()))
            .collect(),
        _ => {
            let legs = every_step(challenge).into_iter().rev().skip(2);
            legs.map(|step| (Move::Leave(step), vec![step])).collect()
        }
    };
    let survives = |more: &[Step]| {
        let run = challenge.run(&plan_of([steps, more].concat()));
        let end = |run: Run| run.steps.last().map_or(run.start.donkey, |it| it.donkey);
        run.is_ok_and(|run| end(run).is_alive(challenge.map))
    };
    moves.into_iter().filter(|(it, more)| *it != made && survives(more)).map(|it| it.0).collect()
}

#[test]
fn random_runs_are_judged_as_the_plain_search_judges_them() {
    let (mut losses, mut only_moves, monitor) = (0, 0, Monitor::default());
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let map = random_mission(rng);
        let challenge = Challenge::of(&map).unwrap();
        let steps = random_steps(rng, challenge);
        let plan = plan_of(steps.clone());
        let run = challenge.run(&plan).unwrap();
        let mut review = challenge.review(&run, &monitor);
        challenge.find_only_moves(&run, &mut review, &monitor);

        let best = plain_best(challenge, &through(&[0]), OpenActions::All);
        let status = if best.is_some() { Status::Optimal } else { Status::NoRoute };
        let expected = (status, best, challenge.score(&plan).ok());
        assert_eq!((review.status, review.best, review.score), expected, "seed {seed}");
        let mut possible = review.possible();
        for stop in 0..plan.stops.len() {
            let mut begun = Plan { stops: plan.stops[..=stop].into() };
            begun.stops[stop].jump = false;
            let plain = plain_best(challenge, &begun, OpenActions::Jump);
            assert_eq!(possible.next().flatten(), plain, "seed {seed}, stop {stop}");
        }
        for choice in &review.choices {
            let before = &steps[..choice.steps_before];
            let after = |made| plain_after(challenge, before, made);
            assert_eq!(choice.after, after(choice.made), "seed {seed}: {choice:?}");
            assert_eq!(choice.better.is_some(), choice.after != choice.before, "seed {seed}");
            assert_eq!(after(choice.better.unwrap_or(choice.made)), choice.before, "seed {seed}");
            let rivals = rivals(challenge, before, choice.made);
            let is_only = choice.after == best
                && rivals.iter().chain([&Move::Finish]).all(|&rival| after(rival) != best);
            let beaten = if is_only { rivals.len() } else { 0 };
            assert_eq!(choice.rivals_beaten, beaten, "seed {seed}: {choice:?}");
            losses += usize::from(choice.better.is_some());
            only_moves += usize::from(beaten > 0);
        }
    }
    assert!(losses > 150 && only_moves > 150, "{losses} losses, {only_moves} only moves");
}

#[test]
fn advice_knows_whether_gold_is_possible_and_its_move_keeps_it() {
    let mut lost = 0;
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let map = random_mission(rng);
        let challenge = Challenge::of(&map).unwrap();
        let Some(gold) = plain_best(challenge, &through(&[0]), OpenActions::All) else { continue };
        let steps = random_steps(rng, challenge);
        let plan = plan_of(steps.clone());
        let advice = challenge.advise(&challenge.run(&plan).unwrap(), gold, &Monitor::default());
        let kept = &steps[..advice.steps_before];
        let stops_ago = Some(plan.stops.len() - plan_of(kept.to_vec()).stops.len());
        let is_possible = plain_best(challenge, &plan, OpenActions::All) == Some(gold);
        let expected = if is_possible { Gold::Possible } else { Gold::Lost { stops_ago } };
        assert_eq!(advice.gold, expected, "seed {seed}");
        assert_eq!(plain_after(challenge, kept, advice.best.unwrap()), Some(gold), "seed {seed}");
        lost += usize::from(!is_possible);
    }
    assert!(lost > 80, "gold was lost in only {lost} runs");
}

#[test]
fn a_review_that_is_stopped_proves_nothing_and_never_falls_below_the_runs_score() {
    let map = lure(Goal::Distance, None);
    let (challenge, monitor) = (Challenge::of(&map).unwrap(), Monitor::default());
    monitor.cancel();
    let run = challenge.run(&through(&[0, 2, 3])).unwrap();
    let review = challenge.review(&run, &monitor);
    assert_eq!(review.status, Status::BestFound);
    assert!(review.possible().all(|possible| possible >= Some(Milli::whole(40))));
    let advice = challenge.advise(&run, Milli::whole(70), &monitor);
    // With one hop left, the loss needs no search, but blaming a move does.
    assert_eq!((advice.gold, advice.star), (Gold::Lost { stops_ago: None }, StarIx(3)));
}
