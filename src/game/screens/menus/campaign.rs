//! The list of missions, the game's and the mods', with the medals won.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, Panel, RichText, Ui, vec2};

use crate::game::gui::{Action, Gui, UiSet, heading_font, icon};
use crate::game::screens::parts::{medal_color, sketch};
use crate::game::simulation::{Campaign, Medals};
use crate::game::state::{MapSource, OpenMap, Screen};
use crate::mission::Medal;
use crate::text::Phrase;

const CARD_WIDTH: f32 = 180.0;
const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Campaign)).in_set(UiSet::Figures),
    );
}

fn show(
    gui: Res<Gui>,
    campaign: Res<Campaign>,
    medals: Res<Medals>,
    mut screen: ResMut<NextState<Screen>>,
    mut open: MessageWriter<OpenMap>,
) {
    gui.panel("campaign bar", Panel::top, 58.0, |ui| {
        ui.horizontal_centered(|ui| {
            if gui.icon_button(ui, icon::CARET_LEFT, "title-screen", false).clicked()
                || gui.asked(Action::Cancel)
            {
                screen.set(Screen::Title);
            }
            ui.label(RichText::new(gui.say("campaign")).font(heading_font(26.0)));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let golds = campaign
                    .0
                    .iter()
                    .filter_map(|mission| mission.award(&medals))
                    .filter(|award| award.medal == Medal::Gold);
                let tally =
                    Phrase::new("golds").with("won", golds.count()).with("all", campaign.0.len());
                gui.verdict(ui, icon::MEDAL, gui.theme.gold, tally);
            });
        });
    });
    let next = campaign.0.iter().position(|mission| mission.award(&medals).is_none());
    let mut root = gui.root("campaign".into());
    egui::CentralPanel::no_frame().show(&mut root, |ui| {
        let columns = ((ui.available_width() - GAP) / (CARD_WIDTH + GAP)).clamp(1.0, 6.0).floor();
        let indent = (ui.available_width() - columns * (CARD_WIDTH + GAP) + GAP) / 2.0;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.add_space(20.0);
            for row in (0..campaign.0.len()).collect::<Vec<_>>().chunks(columns as usize) {
                ui.horizontal(|ui| {
                    ui.add_space(indent);
                    for &place in row {
                        if card(&gui, ui, &campaign, &medals, place, next == Some(place)) {
                            open.write(MapSource::Content(campaign.0[place].path.clone()).into());
                        }
                    }
                });
            }
        });
    });
}

/// Says whether it was clicked.
fn card(
    gui: &Gui,
    ui: &mut Ui,
    campaign: &Campaign,
    medals: &Medals,
    place: usize,
    is_next: bool,
) -> bool {
    let (mission, theme) = (&campaign.0[place], &gui.theme);
    let (path, map) = (&mission.path, &mission.map);
    let button =
        egui::Button::new("").min_size(vec2(CARD_WIDTH, 186.0)).corner_radius(12).selected(is_next);
    let response = gui.note_button(&format!("mission-{}", place + 1), ui.add(button));
    let response = if is_next { gui.focus_first(response) } else { response };
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let (picture, words) = response.rect.shrink(7.0).split_top_bottom_at_fraction(0.7);
    let painter = ui.painter();
    map.iter().for_each(|map| sketch::paint(gui, painter, picture, map, None));
    painter.text(
        picture.left_top() + vec2(7.0, 4.0),
        Align2::LEFT_TOP,
        place + 1,
        heading_font(15.0),
        theme.text_dim,
    );

    let title = map
        .as_ref()
        .and_then(|map| map.mission.as_ref())
        .map_or(&**path, |mission| mission.title.get(gui.language));
    let mut title =
        egui::text::LayoutJob::simple_singleline(title.into(), heading_font(15.0), theme.text);
    title.wrap = egui::text::TextWrapping::truncate_at_width(words.width() - 6.0);
    painter.galley(words.left_top() + vec2(4.0, 8.0), painter.layout_job(title), theme.text);
    let (status, color) = match mission.award(medals) {
        Some(award) => {
            let help = if award.unassisted {
                String::new()
            } else {
                format!(" · {}", gui.say("assisted"))
            };
            (
                format!("{} {}{help}", icon::MEDAL, gui.say(award.medal)),
                medal_color(gui, award.medal),
            )
        }
        None if is_next => (format!("{} {}", icon::PLAY, gui.say("up-next")), theme.accent),
        None => (
            gui.say(
                Phrase::new("star-count")
                    .counting("stars", map.as_ref().map_or(0, |map| map.stars.len())),
            ),
            theme.text_dim,
        ),
    };
    painter.text(
        words.left_bottom() + vec2(4.0, -2.0),
        Align2::LEFT_BOTTOM,
        status,
        FontId::proportional(13.0),
        color,
    );
    response.clicked()
}
