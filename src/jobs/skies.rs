//! Making the skies of the modes.

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::content::Content;
use crate::crossing::Progress;
use crate::daily::{self, Date};
use crate::generate::{Kind, NoSky, Recipe};
use crate::map::Localized;
use crate::rules::Plan;
use crate::voyage::{Catalogue, NoVoyage, Pilot, Purchase, Ticket, Voyage};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct MadeSky {
    pub fingerprint: u64,
    pub title: Localized,
    pub kind: String,
    pub text: String,
}

/// Writes an endless sky's map.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeSky {
    pub recipe: Recipe,
    pub kind: Option<String>,
    pub content: Content,
}

impl Job for MakeSky {
    type Output = Result<MadeSky, NoSky>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Self { recipe, kind, content } = self;
        let kind = kind.map_or_else(|| recipe.kind_name(&content), Ok)?;
        let sky = recipe.sky(&Kind::named(&content, &kind)?, &progress.monitor)?;
        let title =
            serde_json::from_value(sky.json["mission"]["title"].clone()).unwrap_or_default();
        Ok(MadeSky { fingerprint: sky.map.fingerprint(), title, kind, text: sky.text() })
    }
}

/// Gives a date's sky: the date, its map's fingerprint and its text.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeDaily(pub Date);

impl Job for MakeDaily {
    type Output = Option<(Date, u64, String)>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let sky = daily::sky(self.0, &progress.monitor).ok()?;
        Some((self.0, sky.map.fingerprint(), sky.text()))
    }
}

/// Deals a voyage.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeVoyage(pub Ticket, pub Content);

impl Job for MakeVoyage {
    type Output = Result<Voyage, NoVoyage>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Catalogue::read(&self.1)?.voyage(&self.0, &progress.monitor)
    }
}

/// Finds the best flight of a voyage's next sky, with what he holds.
#[derive(Debug, Serialize, Deserialize)]
pub struct FlyBest(pub Voyage);

impl Job for FlyBest {
    type Output = Plan;
    const IS_URGENT: bool = true;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        Pilot::Best.flight(&self.0.sky())
    }
}

/// Finds the most stardust that a voyage's next sky would give after each purchase he can make.
#[derive(Debug, Serialize, Deserialize)]
pub struct WeighWares(pub Voyage);

impl Job for WeighWares {
    type Output = Vec<(Purchase, u16)>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let purchases = self.0.purchases().take_while(|_| !progress.monitor.should_stop());
        purchases.map(|(it, after)| (it, after.sky().best().unwrap_or_default())).collect()
    }
}
