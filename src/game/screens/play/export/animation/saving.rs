//! The job that makes the GIF, and the card that shows how far it has got.

use std::error::Error;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, ColorImage, FontDefinitions};

use super::encoding::Gif;
use super::film::{Film, SIZE};
use super::raster::Raster;
use crate::crossing::Progress;
use crate::game::gui::{Emblem, FileChosen, Gui, UiSet, icon};
use crate::game::scene::{Drawing, Pictures, dressed_donkey};
use crate::game::screens::parts::medal_color;
use crate::game::screens::play::export::outcome::outcome;
use crate::game::simulation::Scoring;
use crate::game::state::{Background, Dead, GameSet, Journey, Sky, Totals, Visit};
use crate::jobs::Job;
use crate::mission::Medal;
use crate::store::write_whole;
use crate::text::Phrase;

/// The Fluent key of the button, and of the file dialog's title.
pub(crate) const PURPOSE: &str = "export-gif";
/// How long a frame stays, in hundredths of a second.
const DELAY: u16 = 6;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, finish).in_set(GameSet::Presentation))
        .add_systems(EguiPrimaryContextPass, show_progress.in_set(UiSet::Dialogs));
}

/// A GIF that is being made. Despawning it cancels that.
#[derive(Component)]
struct Saving {
    path: PathBuf,
    job: Background<Result<(), String>>,
}

#[derive(Debug)]
struct SaveGif {
    film: Film,
    fonts: FontDefinitions,
    path: PathBuf,
}

impl Job for SaveGif {
    type Output = Result<(), String>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        self.save(progress).map_err(|error| error.to_string())
    }
}

impl SaveGif {
    fn save(self, progress: &Progress) -> Result<(), Box<dyn Error>> {
        let (film, raster, placing) = (&self.film, Raster::new(self.fonts), self.film.placing());
        let mut map = ColorImage::filled(SIZE, film.theme.sky.to_opaque());
        raster.paint(&mut map, |painter| film.paint_map(painter, placing));
        let frame_at = |share: f32| {
            let (mut frame, seconds) = (map.clone(), share * film.seconds());
            raster.paint(&mut frame, |painter| film.paint_moment(painter, placing, seconds));
            frame
        };
        let mut gif = Gif::new(&[0.2, 0.4, 0.55, 0.7, 1.0].map(frame_at))?;
        let frames = (film.seconds() * 100.0 / f32::from(DELAY)) as u16;
        for share in (0..frames).map(|frame| f32::from(frame) / f32::from(frames)) {
            if progress.monitor.should_stop() {
                return Ok(());
            }
            progress.advance(share.into());
            gif.add(frame_at(share), DELAY)?;
        }
        Ok(write_whole(&self.path, &gif.finish()?)?)
    }
}

fn begin(
    mut chosen: MessageReader<FileChosen>,
    gui: Res<Gui>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    pictures: Res<Pictures>,
    dead: Query<(), With<Dead>>,
    mut commands: Commands,
) {
    for FileChosen { path, .. } in chosen.read().filter(|chosen| chosen.purpose == PURPOSE) {
        let is_gold = scoring.medal() == Some(Medal::Gold);
        let visits = journey.visits(&sky.map);
        let film = Film {
            map: sky.map.clone(),
            deeds: visits.iter().map(|visit| deeds(&gui, &sky, visit)).collect(),
            visits,
            plate: pictures.around(&sky.map).filter(|_| is_gold).cloned(),
            donkey: Drawing::new(dressed_donkey(&gui.theme, &Default::default())),
            theme: gui.theme.clone(),
            title: gui.title_of(&sky),
            verdict: verdict(&gui, &sky, &journey, scoring.medal(), !dead.is_empty()),
        };
        let fonts = gui.ctx.fonts(|fonts| fonts.definitions().clone());
        let job = Background::start(SaveGif { film, fonts, path: path.clone() });
        commands.spawn(Saving { path: path.clone(), job });
    }
}

fn deeds(gui: &Gui, sky: &Sky, visit: &Visit) -> Vec<Emblem> {
    let skull = Emblem { icon: icon::SKULL.into(), name: String::new(), color: gui.theme.danger };
    // A film has only the fonts, which lack the icons that mods add.
    let in_a_font = |deed: Emblem| match deed.icon.chars().all(|it| it <= '\u{ffff}') {
        true => deed,
        false => Emblem { icon: icon::HAND_POINTING.into(), ..deed },
    };
    let done = gui.deeds(&sky.map, visit.stop).into_iter().map(in_a_font);
    done.chain((!visit.arrived).then_some(skull)).collect()
}

fn verdict(
    gui: &Gui,
    sky: &Sky,
    journey: &Journey,
    medal: Option<Medal>,
    is_dead: bool,
) -> (String, Color32) {
    let Totals { stars, distance, .. } = Totals::of(&sky.map, &journey.visits(&sky.map));
    let totals = Phrase::new("gif-totals").counting("stars", stars).with("distance", distance);
    let totals = gui.say(totals);
    let Some(medal) = medal else {
        return (totals, if is_dead { gui.theme.danger } else { gui.theme.text });
    };
    let help = if journey.assisted { format!(" ({})", gui.say("assisted")) } else { String::new() };
    (format!("{} {}{help} · {totals}", icon::MEDAL, gui.say(medal)), medal_color(gui, medal))
}

fn finish(mut savings: Query<(Entity, &mut Saving)>, mut commands: Commands) {
    for (entity, mut saving) in &mut savings {
        if let Some(result) = saving.job.result() {
            commands.write_message(outcome(&saving.path, result.map_err(Into::into)));
            commands.entity(entity).despawn();
        }
    }
}

fn show_progress(gui: Res<Gui>, savings: Query<(Entity, &Saving)>, mut commands: Commands) {
    let Some((entity, saving)) = savings.iter().next() else { return };
    gui.floating("saving a GIF", Align2::CENTER_TOP, 240.0, |ui| {
        ui.ctx().move_to_top(ui.layer_id());
        ui.label(gui.say("gif-saving"));
        let share = saving.job.progress.now().1.unwrap_or(0.0);
        ui.add(egui::ProgressBar::new(share as f32).show_percentage());
        if gui.wide_button(ui, icon::X_CIRCLE, "gif-cancel").clicked() {
            commands.entity(entity).despawn();
        }
    });
}
