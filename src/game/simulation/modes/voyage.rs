//! The player's voyage between its skies: dealing it, trading, and opening the next sky.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::game::state::{Background, Cue, Files, MapSource, Notice, OpenMap, Screen, VoyageOrder};
use crate::jobs::{FlyBest, MakeVoyage, WeighWares};
use crate::rules::Plan;
use crate::text::Phrase;
use crate::voyage::{Catalogue, NoVoyage, Outfitted, Purchase, Ticket, Voyage};

pub(super) fn plugin(app: &mut App) {
    let look = look_ahead.run_if(in_state(Screen::Voyage));
    app.init_resource::<Voyaging>().add_systems(Update, (begin_when_made, look, take_best).chain());
}

/// The player's voyage.
#[derive(Resource, Default)]
pub struct Voyaging {
    pub(crate) kept: Option<KeptVoyage>,
    /// Its next sky, with what he holds now.
    pub(crate) ahead: Option<Ahead>,
    /// Its sky that the play screen has, which he may have finished.
    pub(crate) open: Option<OpenSky>,
    /// One that has given way unfinished, until it is parked.
    pub(crate) displaced: Option<KeptVoyage>,
    /// Whether the one that is being dealt displaces the last, rather than ending it.
    displaces: bool,
    scouting: Option<Background<Plan>>,
    weighing: Option<Background<Vec<(Purchase, u16)>>>,
    making: Option<Background<Result<Voyage, NoVoyage>>>,
}

/// What is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct KeptVoyage {
    /// What the records know it by.
    pub id: u32,
    /// It rises with each change, from voyage to voyage, so the later of two windows' is known.
    pub revision: u64,
    pub voyage: Voyage,
}

#[derive(Deserialize)]
struct Unchecked {
    id: u32,
    revision: u64,
    voyage: Voyage,
}

impl TryFrom<Unchecked> for KeptVoyage {
    type Error = String;

    fn try_from(Unchecked { id, revision, voyage }: Unchecked) -> Result<Self, String> {
        voyage.check().map(|()| Self { id, revision, voyage })
    }
}

#[derive(Clone)]
pub(crate) struct Ahead {
    pub sky: Arc<Outfitted>,
    /// The flight that brings the most stardust to an exit, once that is known.
    pub flight: Option<Plan>,
    /// How much that is.
    pub best: Option<u16>,
    /// Whether that is known to fall short of its quota.
    pub is_doomed: bool,
    /// If it does, the most stardust after each purchase that he can make.
    pub remedies: Vec<(Purchase, u16)>,
}

pub(crate) struct OpenSky {
    pub sky: Arc<Outfitted>,
    /// The voyage as it was when he entered.
    pub entered: Voyage,
    /// The best flight there was, once his own has ended.
    pub best: Option<Plan>,
}

impl Voyaging {
    /// The one that is under way, or the last to have ended.
    pub fn voyage(&self) -> Option<&Voyage> {
        self.kept.as_ref().map(|kept| &kept.voyage)
    }

    /// Whether a new one is being dealt.
    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }

    /// Goes on from a voyage that was stored.
    pub(crate) fn adopt(&mut self, kept: KeptVoyage) {
        (self.kept, self.ahead, self.open) = (Some(kept), None, None);
    }

    /// Goes on with another voyage. The last is parked, unless it is over or is the same one.
    pub(crate) fn displace(&mut self, KeptVoyage { id, revision, voyage }: KeptVoyage) {
        let revision = self.kept.as_ref().map_or(0, |kept| kept.revision).max(revision) + 1;
        self.displaced = self.kept.take().filter(|last| !last.voyage.is_over() && last.id != id);
        self.adopt(KeptVoyage { id, revision, voyage });
    }

    /// Deals a voyage that will [displace](Self::displace) this one, unless it is this one.
    pub(crate) fn follow_link(&mut self, mut ticket: Ticket, content: &Content) {
        if let Some(catalogue) =
            ticket.donkey.is_empty().then(|| Catalogue::read(content).ok()).flatten()
        {
            ticket.donkey = Ticket::first(&catalogue, ticket.seed).donkey;
        }
        if self.voyage().is_none_or(|it| it.is_over() || it.chart.ticket != ticket) {
            self.making = Some(Background::send(MakeVoyage(ticket, content.clone())));
            self.displaces = true;
        }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Voyage)) {
        if let Some(kept) = &mut self.kept {
            change(&mut kept.voyage);
            kept.revision += 1;
        }
    }

    fn ahead(&mut self) -> Option<Ahead> {
        let voyage = &self.kept.as_ref().filter(|kept| !kept.voyage.is_over())?.voyage;
        let look = || {
            self.scouting = Some(Background::send(FlyBest(voyage.clone())));
            self.weighing = None;
            let (flight, best, is_doomed, remedies) = default();
            Ahead { sky: voyage.sky().into(), flight, best, is_doomed, remedies }
        };
        Some(self.ahead.get_or_insert_with(look).clone())
    }
}

pub(crate) fn steer(world: &mut World, order: VoyageOrder) {
    let content = world.resource::<Files>().0.clone();
    let mut voyaging = world.resource_mut::<Voyaging>();
    let traded = match order {
        VoyageOrder::Begin(ticket) => {
            voyaging.making = Some(Background::send(MakeVoyage(ticket, content)));
            voyaging.displaces = false;
            return;
        }
        VoyageOrder::Enter => {
            if let Some(Ahead { sky, .. }) = voyaging.ahead() {
                world.write_message(OpenMap::from(MapSource::Text(sky.text.clone().into())));
            }
            return;
        }
        VoyageOrder::Buy(purchase) => voyaging.voyage().and_then(|it| it.after(purchase).ok()),
        VoyageOrder::Restock => voyaging.voyage().and_then(Voyage::after_restock),
        VoyageOrder::Sell(slot) => voyaging.voyage().cloned().map(|mut it| {
            it.sell(slot);
            it
        }),
    };
    if let Some(traded) = traded.filter(|it| Some(it) != voyaging.voyage()) {
        voyaging.change(|voyage| *voyage = traded);
        (voyaging.ahead, voyaging.open) = (None, None);
        world.write_message(Cue("coins"));
    }
}

fn begin_when_made(mut voyaging: ResMut<Voyaging>, mut commands: Commands) {
    match Background::take_from(&mut voyaging.bypass_change_detection().making) {
        Some(Ok(voyage)) => {
            voyaging.displace(KeptVoyage { id: fastrand::u32(..), revision: 0, voyage });
            if !voyaging.displaces {
                voyaging.displaced = None;
            }
            commands.write_message(Cue("bray"));
        }
        Some(Err(why)) => {
            commands.write_message(Notice(Phrase::new("voyage-failed").with("why", why)));
        }
        None => {}
    }
}

fn look_ahead(mut voyaging: ResMut<Voyaging>) {
    voyaging.bypass_change_detection().ahead();
}

fn take_best(mut voyaging: ResMut<Voyaging>) {
    let Voyaging { kept: Some(kept), ahead, scouting, weighing, .. } =
        voyaging.bypass_change_detection()
    else {
        return;
    };
    if let Some((flight, ahead)) = Background::take_from(scouting).zip(ahead.as_mut()) {
        ahead.best = ahead.sky.score(&flight);
        (ahead.flight, ahead.is_doomed) = (Some(flight), ahead.best < Some(kept.voyage.quota()));
        *weighing = ahead.is_doomed.then(|| Background::send(WeighWares(kept.voyage.clone())));
    }
    if let Some((remedies, ahead)) = Background::take_from(weighing).zip(ahead.as_mut()) {
        ahead.remedies = remedies;
    }
}
