//! Takes out of a plan every action and jump that it does not need.

use std::time::Duration;

use super::arena::Arena;
use super::moves::{Label, Leg, Visit};
use super::pace::Pace;
use crate::map::Goal;
use crate::route::Monitor;

/// How long trimming carries on after the search is told to stop.
const GRACE: Duration = Duration::from_millis(15);

/// A plan that scores no less and cannot lose any one action, with its score.
pub fn trimmed(arena: &Arena, monitor: &Monitor, mut path: Vec<Visit>) -> (Vec<Visit>, i64) {
    let mut pace = Pace::default();
    let mut stopped_at = None;
    let mut out_of_time = |work| {
        pace.is_due(work)
            && monitor.should_stop()
            && monitor.elapsed() > *stopped_at.get_or_insert(monitor.elapsed()) + GRACE
    };
    // The donkey before each stop, and after the last.
    let mut labels = vec![arena.first_label()];
    labels.extend(replay(arena, labels[0], &path));
    assert_eq!(labels.len(), path.len() + 1, "engines offer only plans that he survives");
    let mut changed = Vec::new();
    let mut unsettled = true;
    'trimming: while std::mem::take(&mut unsettled) {
        for index in 0..path.len() {
            for action in path[index].actions.iter().map(Some).chain([None]) {
                let without =
                    |step| Visit { actions: path[index].actions.with(step, false), ..path[index] };
                let simpler = action.map(without).or_else(|| without_jump(arena, &path, index));
                let Some(simpler) = simpler else { continue };
                let kept = std::mem::replace(&mut path[index], simpler);
                if is_no_worse(arena, &path[index..], &labels[index..], &mut changed) {
                    labels[index + 1..][..changed.len()].copy_from_slice(&changed);
                    unsettled = true;
                } else {
                    path[index] = kept;
                }
                if out_of_time(2 * changed.len() + 2) {
                    break 'trimming;
                }
            }
        }
    }
    let value = replay(arena, labels[0], &path).last().expect("a plan has a stop").value;
    (path, value)
}

/// The donkey after each stop, for as long as he lives.
fn replay(arena: &Arena, from: Label, path: &[Visit]) -> impl Iterator<Item = Label> {
    path.iter().scan(from, |label, &visit| {
        *label = arena.after(*label, visit)?;
        Some(*label)
    })
}

/// Follows a changed plan until it fails, ends, or leaves him just as the old one did.
fn is_no_worse(arena: &Arena, path: &[Visit], old: &[Label], changed: &mut Vec<Label>) -> bool {
    changed.clear();
    // Only the first stop differs, so a loss of score lasts, unless a counter fills up later.
    let may_catch_up = matches!(arena.goal, Goal::Counter(_));
    for (label, old) in replay(arena, old[0], path).zip(&old[1..]) {
        if label.value < old.value && !may_catch_up {
            return false;
        }
        changed.push(label);
        if label.donkey == old.donkey && label.value == old.value {
            return true;
        }
    }
    changed.len() == path.len() && changed[path.len() - 1].value >= old[path.len()].value
}

fn without_jump(arena: &Arena, path: &[Visit], index: usize) -> Option<Visit> {
    let (before, visit) = (path[index.checked_sub(1)?], path[index]);
    if visit.leg != Leg::JUMP {
        return None;
    }
    let hop = arena.hops_from(before.place).find(|&hop| arena.hops[hop].to == visit.place)?;
    Some(Visit { leg: Leg(hop as u32), ..visit })
}
