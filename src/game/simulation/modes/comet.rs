//! Playing the comet: the player blocks links, and the donkey's best route follows.

use bevy::prelude::*;

use super::finality::fly_again;
use super::records::Records;
use crate::game::simulation::missions::{Medals, Scoring, accept_spoilers};
use crate::game::state::{
    Background, Blocked, Claiming, Course, Cue, GameSet, Journey, Notice, Order, Playing, Screen,
    Sky,
};
use crate::jobs::{Reply, Survey};
use crate::map::LinkIx;
use crate::mission::Medal;
use crate::rules::Plan;
use crate::sabotage::{Sabotage, Strike, may_strike};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut game: ResMut<CometGame>| *game = default();
    app.init_resource::<CometGame>()
        .add_systems(Update, forget.in_set(Claiming))
        .add_systems(Update, (survey, take_reply).in_set(GameSet::Planning))
        .add_systems(OnExit(Screen::Play), |world: &mut World| play_comet(world, 0));
}

/// The comet's puzzle on the open mission, and how the player is doing at it.
#[derive(Resource, Default)]
pub struct CometGame {
    /// The best sabotage, which is sought once the mission is finished, or at once on an endless sky.
    pub sabotage: Option<Sabotage>,
    /// How many comets the player has.
    pub comets: usize,
    /// Those that have fallen, in order.
    pub placed: Vec<LinkIx>,
    /// The donkey's latest answer, which is to all of them unless he [is thinking](Self::is_thinking).
    pub strike: Option<Strike>,
    /// His route before that.
    pub(crate) abandoned: Plan,
    before: Playing,
    is_surveyed: bool,
    surveying: Option<Background<Option<Sabotage>>>,
    replying: Option<Background<Option<Strike>>>,
}

impl CometGame {
    /// The numbers of comets that make a puzzle here. With none, the comet is not on offer.
    pub fn rounds(&self) -> Vec<usize> {
        self.sabotage.as_ref().map(Sabotage::rounds).unwrap_or_default()
    }

    /// Whether he has yet to answer the last change.
    pub fn is_thinking(&self) -> bool {
        self.replying.is_some()
    }

    /// What the comets that he has answered earn.
    pub fn medal(&self) -> Option<Medal> {
        self.sabotage.as_ref()?.medal(self.comets, self.strike.as_ref()?.value())
    }
}

fn survey(
    mut game: ResMut<CometGame>,
    sky: Res<Sky>,
    playing: Res<Playing>,
    medals: Res<Medals>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    screen: Res<State<Screen>>,
) {
    let is_finished = || {
        journey.ended && scoring.score.is_some_and(|score| score.is_ok()) && journey.is_under_way()
            || medals.get(sky.fingerprint()).is_some()
    };
    if !game.is_surveyed
        && sky.map.mission.is_some()
        && *screen.get() == Screen::Play
        && !playing.is_final()
        && (*playing == Playing::Endless || is_finished())
    {
        (game.is_surveyed, game.surveying) =
            (true, Some(Background::send(Survey(sky.map.clone()))));
    }
    if let Some(sabotage) = Background::take_from(&mut game.bypass_change_detection().surveying) {
        game.sabotage = sabotage;
    }
}

/// Begins a round with so many comets, or with none goes back to the mission.
pub(crate) fn play_comet(world: &mut World, comets: usize) {
    let playing = *world.resource::<Playing>();
    let mut game = world.resource_mut::<CometGame>();
    let may_begin = game.rounds().contains(&comets) && !playing.is_final();
    if !may_begin && playing != Playing::Comet {
        return;
    } else if playing != Playing::Comet {
        game.before = playing;
    }
    game.comets = if may_begin { comets } else { 0 };
    (game.placed, game.strike, game.replying) = default();
    let before = game.before;
    world.insert_resource(if may_begin { Playing::Comet } else { before });
    fly_again(world, &Plan::default());
    if may_begin {
        world.run_system_cached(accept_spoilers).expect("a map is open");
        place(world, Vec::new());
    }
}

pub(super) fn takes_over(world: &mut World, order: &Order) -> bool {
    let (game, map) = (world.resource::<CometGame>(), &world.resource::<Sky>().map);
    let mut placed = game.placed.clone();
    match *order {
        Order::SetBlocked(link, true) if placed.contains(&link) => {}
        Order::SetBlocked(link, true) => {
            // With none to spare, the last one moves.
            placed.truncate(game.comets - 1);
            if !may_strike(map, &placed, link) {
                let why = if map.blocked.contains(&link) { "comet-closed" } else { "comet-cuts" };
                world.write_message(Notice(why.into()));
                return true;
            }
            placed.push(link);
        }
        Order::SetBlocked(link, false) => placed.retain(|&other| other != link),
        Order::Undo => _ = placed.pop(),
        Order::Restart => placed.clear(),
        Order::PlayComet(_) | Order::OpenDaily(_) | Order::OpenEndless(..) => return false,
        Order::Voyage(_) | Order::Continue | Order::Resume(_) | Order::Discard(_) => return false,
        _ => {}
    }
    if placed != game.placed {
        place(world, placed);
    }
    true
}

fn place(world: &mut World, placed: Vec<LinkIx>) {
    let job = Reply(world.resource::<Sky>().map.clone(), placed.clone());
    let mut game = world.resource_mut::<CometGame>();
    let lifted = std::mem::replace(&mut game.placed, placed.clone());
    game.replying = Some(Background::send(job));
    for link in lifted.iter().filter(|link| !placed.contains(link)) {
        world.entity_mut(world.resource::<Sky>().link(*link)).remove::<Blocked>();
    }
    for link in placed {
        world.entity_mut(world.resource::<Sky>().link(link)).insert_if_new(Blocked);
    }
    let course = std::mem::take(&mut *world.resource_mut::<Course>());
    world.resource_mut::<CometGame>().abandoned = course.plan;
}

fn take_reply(
    mut game: ResMut<CometGame>,
    mut course: ResMut<Course>,
    mut records: ResMut<Records>,
    sky: Res<Sky>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(strike) = Background::take_from(&mut game.bypass_change_detection().replying) else {
        return;
    };
    let (reply, had) = (strike.as_ref().and_then(|strike| strike.reply.clone()), game.medal());
    *course = Course::of(reply.map(|(plan, _)| plan).unwrap_or_default());
    game.strike = strike;
    if let Some(medal) = game.medal().filter(|&medal| Some(medal) > had) {
        records.award_comet(sky.fingerprint(), game.comets, medal);
        cues.write(Cue("medal"));
        cues.write_batch((medal == Medal::Gold).then_some(Cue("bray")));
    }
}
