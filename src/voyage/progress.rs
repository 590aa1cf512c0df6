//! How far a voyage has come, and what a finished flight does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outfit::whole;
use super::{Chart, Leg, Unlock, Ware, Way};
use crate::rules::Plan;

/// A voyage under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voyage {
    /// All that was dealt.
    pub chart: Arc<Chart>,
    /// What comes next.
    pub stage: Stage,
    /// The leg that he is on, or is about to begin, counted from 0.
    pub leg: usize,
    /// Which of its skies.
    pub way: usize,
    /// How often he may still fall short.
    pub lives: u8,
    /// What he has to spend.
    pub coins: u16,
    /// The kg left from the last sky.
    pub grass: u16,
    /// In the order in which he bought it.
    pub worn: Vec<Worn>,
    /// The places in this leg's market of what he has bought.
    pub sold: Vec<usize>,
    /// How often he has had this leg's market restocked.
    #[serde(default)]
    pub restocked: usize,
    /// What is drawn in this sky and not yet flown.
    #[serde(default)]
    pub line: Plan,
    /// Every flight so far.
    pub log: Vec<Landing>,
}

/// What a voyage waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// He may buy and sell, and then enter the sky.
    Market,
    /// He has flown this much of the sky.
    Flying(Plan),
    /// He has met the last quota.
    Won,
    /// He has no life left.
    Lost,
}

/// An item in one of his slots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worn {
    /// What it is.
    pub ware: Ware,
    /// The leg before which he bought it.
    pub since: usize,
}

/// How a sky went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    /// Its leg.
    pub leg: usize,
    /// Which of that leg's skies.
    pub way: usize,
    /// What it asked for.
    pub quota: u16,
    /// The most stardust that he could have brought to an exit, if he could reach one.
    pub best: Option<u16>,
    /// What he did bring, if he reached one alive.
    pub score: Option<u16>,
    /// The names of the files of what he wore.
    pub gear: Vec<String>,
}

impl Landing {
    /// Whether he kept his life.
    pub fn is_passed(&self) -> bool {
        self.score >= Some(self.quota)
    }

    /// Whether he met the quota with the best score that the sky allowed.
    pub fn is_perfect(&self) -> bool {
        self.is_passed() && self.score == self.best
    }

    /// The stardust over the quota, which becomes coins.
    pub fn surplus(&self) -> u16 {
        self.score.unwrap_or_default().saturating_sub(self.quota)
    }
}

impl Voyage {
    pub(super) fn new(chart: Arc<Chart>, coins: u16) -> Self {
        let (lives, stage) = (chart.tier.lives.get(), Stage::Market);
        let (leg, way, grass, worn, sold, restocked, line, log) = Default::default();
        Self { chart, stage, leg, way, lives, coins, grass, worn, sold, restocked, line, log }
    }

    /// The leg that he is on, or is about to begin.
    pub fn this_leg(&self) -> &Leg {
        &self.chart.legs[self.leg]
    }

    /// Its sky, before any gear.
    pub fn this_way(&self) -> &Way {
        &self.this_leg().ways[self.way]
    }

    /// What that sky asks for.
    pub fn quota(&self) -> u16 {
        self.chart.quota(self.leg)
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// The stardust of all the skies so far.
    pub fn total(&self) -> u32 {
        self.log.iter().filter(|it| it.is_passed()).filter_map(|it| it.score).map(u32::from).sum()
    }

    /// What it counts for towards unlocking donkeys.
    pub fn deeds(&self) -> Unlock {
        let count =
            |is_it: fn(&Landing) -> bool| self.log.iter().filter(|it| is_it(it)).count() as u16;
        let wins = (self.stage == Stage::Won).into();
        Unlock { skies: count(Landing::is_passed), perfect: count(Landing::is_perfect), wins }
    }

    /// Ends the sky with this flight, from its start.
    ///
    /// Falling short costs a life, and he goes on all the same, but for the last sky, which he
    /// tries again. If he reached no exit he keeps the grass and the coins that he came with.
    pub fn land(&mut self, flight: &Plan) {
        self.land_beside(flight, self.sky().best());
    }

    /// The same, for a caller who has the sky's [best](super::Outfitted::best) already.
    pub fn land_beside(&mut self, flight: &Plan, best: Option<u16>) {
        if self.is_over() {
            return;
        }
        let sky = self.sky();
        let out = sky.end_of(flight).and_then(|end| Some((sky.exit_at(&end)?, end.donkey)));
        let landing = Landing {
            leg: self.leg,
            way: self.way,
            quota: self.quota(),
            best,
            score: out.map(|(_, donkey)| sky.stardust(&donkey)),
            gear: self.worn.iter().map(|it| it.ware.key.clone()).collect(),
        };
        let (is_passed, next) = (landing.is_passed(), self.chart.legs.get(self.leg + 1));
        self.lives = self.lives.saturating_sub((!is_passed).into());
        self.stage = match next {
            None if is_passed => Stage::Won,
            _ if self.lives == 0 => Stage::Lost,
            _ => Stage::Market,
        };
        if let Some(next) = next.filter(|_| self.lives > 0) {
            if let Some((exit, donkey)) = out {
                (self.way, self.coins, self.grass) =
                    (exit, sky.coins(&donkey), whole(donkey.grass));
            }
            let bonus = if landing.is_perfect() { self.chart.bonus } else { 0 };
            let pay = [landing.surplus(), self.chart.wage, bonus];
            self.coins = pay.into_iter().fold(self.coins, u16::saturating_add);
            (self.leg, self.way) = (self.leg + 1, self.way.min(next.ways.len() - 1));
            (self.sold, self.restocked) = Default::default();
        }
        self.line = Plan::default();
        self.log.push(landing);
    }
}
