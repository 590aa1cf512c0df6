//! Opens what a link names.

use bevy::prelude::*;

use super::modes::{Records, Voyaging};
use crate::daily;
use crate::game::state::{Files, GameSet, MapSource, Notice, OpenMap, Order, Screen};
use crate::link::Link;

pub(super) fn plugin(app: &mut App) {
    let open = open.run_if(on_message::<OpenLink>).in_set(GameSet::Presentation);
    app.add_message::<OpenLink>().add_systems(Update, open);
}

/// Asks for what the fragment of a [`Link`] names. A bad one is answered with a [`Notice`].
#[derive(Message, Clone, Debug)]
pub struct OpenLink(pub String);

fn open(
    mut links: MessageReader<OpenLink>,
    files: Res<Files>,
    mut records: ResMut<Records>,
    mut voyaging: ResMut<Voyaging>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(OpenLink(fragment)) = links.read().last() else { return };
    let date = match Link::read(fragment) {
        Err(fault) => {
            commands.write_message(Notice(fault.into()));
            return;
        }
        Ok(Link::Voyage(ticket)) => {
            voyaging.follow_link(ticket, &files);
            return screen.set(Screen::Voyage);
        }
        Ok(Link::Map(text)) => {
            commands.write_message(OpenMap::from(MapSource::Text(text.into())));
            return screen.set(Screen::Title);
        }
        Ok(Link::Daily(date)) => date.unwrap_or_else(daily::today),
        Ok(Link::Ghost(ghost)) if ghost.date > daily::today() => ghost.date,
        Ok(Link::Ghost(ghost)) => {
            commands.write_message(Notice("link-ghost".into()));
            records.keep_ghost(&ghost);
            ghost.date
        }
    };
    if date > daily::today() {
        commands.write_message(Notice("link-early".into()));
    } else {
        commands.write_message(Order::OpenDaily(date));
        // A menu gives way to the sky once that is made.
        screen.set(Screen::Title);
    }
}
