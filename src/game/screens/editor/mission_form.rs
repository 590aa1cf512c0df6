//! The form of the map's mission.

use bevy_egui::egui::Ui;

use super::form::Form;
use crate::game::gui::{goal_phrase, icon, star_name};
use crate::map::editor::Edit;
use crate::map::{Goal, Mission, StarIx, StarMap};
use crate::text::Phrase;

impl Form<'_> {
    /// A new mission starts at `start`.
    pub fn mission(&mut self, ui: &mut Ui, map: &StarMap, start: StarIx) {
        let gui = self.gui;
        let Some(old) = &map.mission else {
            gui.note(ui, "editor-no-mission");
            if self
                .field("add-mission", gui.wide_button(ui, icon::FLAG, "editor-add-mission"))
                .clicked()
            {
                let (title, briefing) = (map.name.clone().unwrap_or_default(), "".into());
                let mission =
                    Mission { title, briefing, start, goal: Goal::Distance, destination: None };
                self.edits.push(Edit::SetMission(Some(mission)));
            }
            return;
        };
        let (mut new, stars) = (old.clone(), map.stars.len());
        let name = |star: usize| star_name(map, StarIx(star as u32));
        new.goal = self.goal(ui, map, old.goal, true).unwrap_or(old.goal);
        if let Some(star) = self.choice(ui, "start", (old.start.index(), stars), name) {
            new.start = StarIx(star as u32);
        }
        // The first entry is "anywhere".
        let place = old.destination.map_or(0, |star| star.index() + 1);
        let name = |entry: usize| entry.checked_sub(1).map_or_else(|| gui.say("anywhere"), name);
        if let Some(entry) = self.choice(ui, "destination", (place, stars + 1), name) {
            new.destination = entry.checked_sub(1).map(|star| StarIx(star as u32));
        } else if new.goal == Goal::Arrive && new.destination.is_none() {
            new.destination =
                map.star_indices().filter(|&star| star != new.start).last().or(Some(new.start));
        }
        new.title = self.localized(ui, "title", &old.title, 1).unwrap_or(new.title);
        new.briefing = self.localized(ui, "briefing", &old.briefing, 3).unwrap_or(new.briefing);
        ui.add_space(4.0);
        if gui.wide_button(ui, icon::TRASH, "editor-delete-mission").clicked() {
            self.edits.push(Edit::SetMission(None));
        } else if new != *old {
            self.edits.push(Edit::SetMission(Some(new)));
        }
    }

    /// A choice among the goals that need no destination.
    pub fn free_goal(&mut self, ui: &mut Ui, map: &StarMap, old: Goal) -> Option<Goal> {
        self.goal(ui, map, old, false)
    }

    fn goal(&mut self, ui: &mut Ui, map: &StarMap, old: Goal, may_arrive: bool) -> Option<Goal> {
        let goals = map.mechanics.goals().map(|(goal, _)| goal);
        let goals: Vec<_> = goals.filter(|&goal| may_arrive || goal != Goal::Arrive).collect();
        let (gui, place) = (self.gui, goals.iter().position(|&goal| goal == old).unwrap_or(0));
        let name = |entry: usize| match goals[entry] {
            Goal::Counter(counter) => {
                let name =
                    map.mechanics.counters[usize::from(counter)].looks.name.get(gui.language);
                gui.say(Phrase::new("editor-goal-counter").with("name", name))
            }
            usual => gui.say(goal_phrase("goal", usual)),
        };
        self.choice(ui, "goal", (place, goals.len()), name).map(|place| goals[place])
    }
}
