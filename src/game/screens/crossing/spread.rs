//! A try of the probes, arranged so that any moment of it can be drawn at once.

use crate::crossing::Swarm;

/// A wave that sends nothing is held this many times as long, so that the stall is seen.
const STALL: f32 = 2.5;

pub struct Spread {
    pub swarm: Swarm,
    /// For each star that a probe reaches, in which wave and from which star.
    pub arrivals: Vec<Option<(u32, u32)>>,
    /// The beat at which each wave ends.
    ends: Vec<f32>,
}

impl Spread {
    pub fn new(swarm: Swarm, stars: usize) -> Self {
        let (mut arrivals, mut ends, mut beat) = (vec![None; stars], Vec::new(), 0.0);
        for (number, wave) in (0..).zip(&swarm.waves) {
            for probe in &wave.probes {
                arrivals[probe.to as usize] = Some((number, probe.from));
            }
            beat += if wave.probes.is_empty() { STALL } else { 1.0 };
            ends.push(beat);
        }
        Self { swarm, arrivals, ends }
    }

    pub fn beats(&self) -> f32 {
        self.ends.last().copied().unwrap_or_default()
    }

    /// The wave under way at a beat, and how much of it is done. `None` once all are over.
    pub fn wave_at(&self, beat: f32) -> Option<(usize, f32)> {
        let wave = self.ends.partition_point(|&end| end <= beat);
        let start = wave.checked_sub(1).map_or(0.0, |before| self.ends[before]);
        Some((wave, (beat - start) / (self.ends.get(wave)? - start)))
    }
}
