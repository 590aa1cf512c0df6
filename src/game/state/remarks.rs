//! What plugins have to say about a star or a link.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::text::Phrase;

/// Lines at the foot of a star's or a link's card, by who put them there.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Reflect)]
#[reflect(opaque, Clone, Component)]
pub struct Remarks(pub BTreeMap<&'static str, Remark>);

/// One of [`Remarks`].
#[derive(Clone, Debug)]
pub struct Remark {
    /// A glyph from [`icon`](crate::game::icon), or none.
    pub icon: &'static str,
    /// What it says.
    pub words: Phrase,
}
