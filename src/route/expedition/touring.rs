//! Sets the shared engines to work on the [`Outline`], and turns their routes into plans.

use super::arena::START;
use super::beam;
use super::guide::{Caution, Guide};
use super::moves::Leg;
use super::opening::{Opening, contains};
use super::outline::Outline;
use super::prices::Prices;
use super::search::Search;
use crate::route::tour::linear::{self, Judge};
use crate::route::tour::{Node, Pool};
use crate::rules::Plan;

/// The beam that finishes a route on which the donkey fails.
const FINISHING_WIDTH: usize = 8;

/// Chooses the actions and jumps along a route for as long as he survives it, and offers the best plan there.
/// Returns how far he came, and the number of stops in that.
fn follow(
    search: &Search,
    prices: &Prices,
    route: impl IntoIterator<Item = u32>,
) -> (Opening, usize) {
    let (arena, mut opening, mut stops) = (&search.arena, Opening::new(search), 1);
    let (mut target, mut best) = (search.best.target(), None);
    let mut route = route.into_iter().skip(1);
    opening.is_varied = arena.has_meals;
    loop {
        let may_end = opening.waypoints == 0 && arena.may_end_at(opening.at());
        for &(label, crumb) in opening.ends.iter().filter(|_| may_end) {
            if label.value >= target {
                (target, best) = (label.value + 1, Some(crumb));
            }
        }
        let Some(place) = route.next() else { break };
        let hop = arena.hops_from(opening.at()).find(|&hop| arena.hops[hop].to == place);
        let jump = arena.may_jump(opening.at(), place).then_some(Leg::JUMP);
        let legs = hop.map(|hop| Leg(hop as u32)).into_iter().chain(jump);
        if !opening.extend(search, prices, Guide::Priced(Caution::FARSIGHTED), place, legs) {
            break;
        }
        stops += 1;
    }
    best.inspect(|crumb| search.offer(crumb.path(|stop| opening.trail[stop as usize])));
    (opening, stops)
}

/// Offers the best plan along the hops of another planner's.
pub fn adopt(search: &Search, prices: &Prices, plan: &Plan) {
    follow(search, prices, plan.stops.iter().map_while(|stop| search.arena.place_at(stop.star)));
}

/// Offers the plan that always takes the hop which leaves least to go, which needs no beam.
pub fn head_home(search: &Search, prices: &Prices) {
    let (arena, mut route) = (&search.arena, vec![START]);
    let (mut visited, mut waypoints) = (Opening::new(search).visited, arena.waypoints.len() as u32);
    while let Some(&at) = route.last().filter(|&&at| waypoints > 0 || !arena.may_end_at(at)) {
        let hops = arena.hops[arena.hops_from(at)]
            .iter()
            .filter(|hop| hop.is_open && !contains(&visited, hop.to));
        let onward = hops.filter_map(|hop| Some((hop, arena[hop.to].admits(waypoints)?)));
        let to_go = onward.map(|(hop, left)| {
            (search.limits.to_go(hop.to, left).saturating_add(hop.distance.0), left, hop.to)
        });
        let Some((_, left, next)) = to_go.min() else { return };
        super::opening::insert(&mut visited, next);
        route.push(next);
        waypoints = left;
    }
    follow(search, prices, route);
}

/// What a round of annealing came to, beside the best plan.
pub enum Progress {
    Improved,
    Near,
    /// The outline is a poor likeness of the question.
    Far,
}

/// Anneals routes on the outline.
pub struct Tourer<'a> {
    search: &'a Search<'a>,
    prices: &'a Prices,
    outline: &'a Outline,
    pool: Pool<'a>,
    /// The score to beat when the best plan was last put into the pool.
    known_target: i64,
}

impl<'a> Tourer<'a> {
    pub fn new(
        search: &'a Search<'a>,
        prices: &'a Prices,
        outline: &'a Outline,
        pool: Pool<'a>,
    ) -> Self {
        Self { search, prices, outline, pool, known_target: i64::MIN }
    }

    pub fn play(&mut self) -> Progress {
        let Self { search, prices, outline: Outline { net, .. }, .. } = *self;
        if std::mem::replace(&mut self.known_target, search.best.target()) < search.best.target() {
            let path = search.best.path();
            if !path.is_empty()
                && path[1..].iter().all(|it| it.leg != Leg::JUMP && (it.place as usize) < net.len())
            {
                self.pool.add(path.iter().map(|visit| visit.place as Node).collect());
            }
        }
        let Some(route) = self.pool.play(&|| !search.is_over()) else { return Progress::Near };
        let target = search.best.target();
        let (opening, stops) = follow(search, prices, route.iter().map(|&star| star as u32));
        if stops < route.len() && (self.outline.is_faithful || search.arena.is_aimed()) {
            // The outline was too hopeful, so it aims halfway to what he really managed.
            // Where he may stop anywhere, a route that is too long does no harm.
            let [hoped, managed] =
                [&route[..], &route[..stops]].map(|part| net.value_of(part).cost);
            self.pool.limit_cost(hoped.midpoint(managed).max(hoped / 10 * 9).min(hoped - 1));
        }
        let is_near = opening.ends.iter().any(|(label, _)| label.value >= target / 4 * 3);
        let may_go_on = !search.arena.is_dense() && search.arena.destination != Some(opening.at());
        if is_near && may_go_on && !self.outline.is_faithful {
            beam::pass(search, prices, Guide::USUAL, FINISHING_WIDTH, opening);
        }
        match is_near {
            true if search.best.target() > target => Progress::Improved,
            true => Progress::Near,
            false => Progress::Far,
        }
    }
}

/// Branch and cut on a faithful outline, until the best plan is proven or the search is stopped.
pub fn prove(search: &Search, prices: &Prices, outline: &Outline) {
    linear::prove(&outline.net, &mut Referee { search, prices });
}

struct Referee<'a> {
    search: &'a Search<'a>,
    prices: &'a Prices,
}

impl Judge for Referee<'_> {
    fn best(&self) -> i64 {
        self.search.best.target() / self.search.best.grain() - 1
    }

    fn bound(&self) -> i64 {
        self.search.best.bound() / self.search.best.grain()
    }

    fn is_over(&self) -> bool {
        self.search.is_over()
    }

    fn may_end_at(&self, end: Node) -> bool {
        self.search.arena.may_end_at(end as u32)
    }

    fn limit(&self, bound: i64) {
        self.search.limit(bound.saturating_mul(self.search.best.grain()));
    }

    fn offer(&mut self, path: &[Node], _: usize) -> bool {
        follow(self.search, self.prices, path.iter().map(|&star| star as u32)).0.is_complete
    }
}
