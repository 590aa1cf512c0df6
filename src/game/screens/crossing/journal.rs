//! Keeps up with the game's journal: the pilot's ship, and where he is on his route.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::form::{Form, Mark};
use super::stage::Stage;
use super::voyage::{Show, Voyage};
use crate::crossing::{Error, Logbook, Progress, Remedy, Stop};
use crate::game::state::{Background, Notice, Screen, Vigil};
use crate::jobs::Job;

/// Windows does not report writes to a file that is held open, so the journal is looked at instead.
const BETWEEN_LOOKS: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    let find = |mut journal: ResMut<Journal>| *journal = Journal::in_folder(Logbook::find());
    app.init_resource::<Journal>()
        .add_systems(OnEnter(Screen::Crossing), find.run_if(run_once))
        .add_systems(OnExit(Screen::Crossing), |mut vigil: ResMut<Vigil>| vigil.0 = None)
        .add_systems(Update, (look, follow).chain().run_if(in_state(Screen::Crossing)));
}

#[derive(Resource, Default)]
pub struct Journal {
    pub folder: Option<PathBuf>,
    /// Why the journal gives no ship just now.
    pub trouble: Option<Error>,
    /// The newest file and its length, when it was last read.
    seen: Option<Option<(PathBuf, u64)>>,
    next_look: Duration,
    reading: Option<Background<Result<Logbook, Error>>>,
    /// The pilot has yet to be found on his route.
    has_news: bool,
}

impl Journal {
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, ..default() }
    }
}

#[derive(Debug)]
struct ReadJournal(PathBuf);

impl Job for ReadJournal {
    type Output = Result<Logbook, Error>;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        Logbook::read(&self.0)
    }
}

fn look(mut journal: ResMut<Journal>, mut form: ResMut<Form>, time: Res<Time<Real>>) {
    match Background::take_from(&mut journal.reading) {
        Some(Ok(logbook)) => {
            journal.has_news |= form.logbook.as_ref() != Some(&logbook);
            journal.trouble = None;
            form.board(Some(logbook));
        }
        Some(Err(error)) => journal.trouble = Some(error),
        None => {}
    }
    let is_due = journal.reading.is_none() && time.elapsed() >= journal.next_look;
    let Some(folder) = journal.folder.clone().filter(|_| is_due) else { return };
    journal.next_look = time.elapsed() + BETWEEN_LOOKS;
    let latest = Some(Logbook::latest(&folder));
    if latest != journal.seen {
        (journal.seen, journal.reading) = (latest, Some(Background::start(ReadJournal(folder))));
    }
}

/// Moves the donkey to where the pilot is, or plans again from there.
fn follow(
    mut journal: ResMut<Journal>,
    mut form: ResMut<Form>,
    mut voyage: ResMut<Voyage>,
    mut stage: ResMut<Stage>,
    catalogue: Res<Catalogue>,
    mut vigil: ResMut<Vigil>,
    mut notices: MessageWriter<Notice>,
) {
    let is_planning = voyage.planning.is_some();
    let found = voyage.found.as_mut().filter(|it| it.pilot.is_some() && journal.folder.is_some());
    vigil.0 = found.is_some().then_some(BETWEEN_LOOKS);
    let Some(found) =
        found.filter(|found| !is_planning && (journal.has_news || found.is_unchecked))
    else {
        return;
    };
    (journal.has_news, found.is_unchecked) = (false, false);
    let (Some(place), Ok(ship), Some((way, last))) =
        (form.place().cloned(), form.ship(), found.pilot)
    else {
        return;
    };
    let stand = |way, last| {
        let standing =
            found.shown(way)?.standing(found.stars(), [&found.ship, &ship], &place, last);
        standing.map(|standing| (way, standing))
    };
    let has_arrived = found.shown(way).is_some_and(|route| last.stop + 1 == route.stops.len());
    let turned_back = (has_arrived && way == Show::WayOut).then(|| stand(Show::WayBack, 0));
    let pilot = turned_back.flatten().filter(|(_, it)| it.stop > 0).or(stand(way, last.stop));
    let would_fill_up = found.savings.iter().any(|saving| saving.remedy == Remedy::FillUp);
    let is_as_planned = ship.engine == found.ship.engine
        && place.is_same_system(&found.stars()[found.survey.corridor.ends[0]]);
    match pilot {
        Some((_, standing)) if standing.stop == 0 && would_fill_up && !is_as_planned => {}
        Some((way, standing)) => {
            found.pilot = pilot;
            return stage.hold(way, standing.stop);
        }
        None if has_arrived => return found.pilot = None,
        None if is_as_planned => return,
        None => _ = notices.write(Notice("crossing-replanned".into())),
    }
    if way == Show::WayBack {
        form.ends[1] = found.stars()[found.survey.corridor.ends[0]].name.to_string();
    }
    // Later plans must not count on this star either.
    let counted_on = |stop: &Stop| stop.scoop && found.stars()[stop.star].is_same_system(&place);
    if place.class.scoopable == Some(false)
        && found.shown(way).is_some_and(|it| it.stops.iter().any(counted_on))
    {
        form.mark(Mark::Dry, &place);
    }
    form.ends[0] = place.name.into();
    catalogue.source.as_ref().inspect(|source| voyage.plan(source, &form));
}
