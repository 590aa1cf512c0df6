//! The hash by which a save names its map.

use xxhash_rust::xxh3::Xxh3;

use super::{Effect, LinkIx, Milli, Rules, StarIx, StarMap, StartingDonkey, Stock, Terms, Trait};

impl StarMap {
    /// A hash of everything that play depends on, the same on every platform and in every release.
    ///
    /// Layout, comments, spellings, names, labels, positions, sizes, colours, unknown keys and the
    /// order of links leave it alone. The order of stars counts, since it breaks ties. It reads
    /// the whole map, so keep the result.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Hash(Xxh3::new());
        hash.count(self.stars.len());
        for (index, star) in self.star_indices().zip(&self.stars) {
            let id = star.id.to_string();
            hash.count(id.len());
            hash.0.update(id.as_bytes());
            hash.count(star.hypergiant.into());
            hash.numbers([star.meal_grass, star.meal_energy, star.research_time]);
            hash.numbers([star.energy_per_research_time, star.health_impact, star.age_impact]);
            hash.effect(self.on_arrive.get(&index));
            hash.stars(star.jumps_to.as_deref());
            let mut onward = self.neighbours(index).to_vec();
            onward.retain(|next| next.star > index);
            onward.sort_unstable_by_key(|next| next.star);
            hash.count(onward.len());
            for next in onward {
                hash.count(next.star.index());
                hash.count(self.blocked.contains(&next.link).into());
                hash.numbers([next.distance]);
                hash.effect(self.on_cross.get(&next.link));
            }
        }
        let StartingDonkey { energy, health, grass, age, death_age } = self.donkey;
        hash.numbers([energy, health, grass, age, death_age]);
        hash.rules(&self.rules);
        if let Some(mission) = &self.mission {
            hash.count(mission.start.index());
            let goals = self.mechanics.goals().map(|(goal, _)| goal);
            hash.count(goals.take_while(|&goal| goal != mission.goal).count());
            hash.stars(Some(mission.destination.as_slice()));
        }
        // What a map does not use adds nothing, so its hash is the one that its saves hold.
        self.hash_later_rules(&mut hash);
        self.hash_mechanics(&mut hash);
        hash.0.digest()
    }

    fn hash_later_rules(&self, hash: &mut Hash) {
        let rules = self.rules;
        if !(rules.acts_unasked || rules.jumps_leave_galaxy || rules.prefers_short_plans) {
            return;
        }
        let (mut numbers, mut switches) = (rules, rules);
        for (key, value) in numbers.numbers_mut().filter(|it| *it.1 != Milli::ZERO) {
            hash.0.update(key.as_bytes());
            hash.numbers([*value]);
        }
        switches.switches_mut().filter(|it| *it.1).for_each(|it| hash.0.update(it.0.as_bytes()));
        for star in &self.stars {
            hash.numbers([star.stay]);
            hash.count(star.galaxy.unwrap_or(star.constellation) as usize);
        }
    }

    fn hash_mechanics(&self, hash: &mut Hash) {
        let mechanics = &self.mechanics;
        for index in 0..mechanics.counters.len() {
            hash.numbers([mechanics.start, mechanics.most].map(|it| Milli(it.0[index].into())));
        }
        for &star in mechanics.on_stars.keys() {
            hash.stars(Some(&[star]));
            mechanics.of_star(star).for_each(|it| hash.a_trait(it));
        }
        let mut links: Vec<_> = mechanics.on_links.keys().chain(&self.one_way).copied().collect();
        let ends = |link: LinkIx| {
            let [a, b] = self[link].ends;
            if self.one_way.contains(&link) { [a, b] } else { [a.min(b), a.max(b)] }
        };
        links.sort_unstable_by_key(|&link| ends(link));
        for link in links {
            hash.stars(Some(&ends(link)));
            hash.count(self.one_way.contains(&link).into());
            mechanics.of_link(link).for_each(|it| hash.a_trait(it));
        }
    }
}

struct Hash(Xxh3);

impl Hash {
    fn count(&mut self, count: usize) {
        self.0.update(&(count as u64).to_le_bytes());
    }

    fn numbers<const N: usize>(&mut self, numbers: [Milli; N]) {
        self.0.update(numbers.map(|number| number.0.to_le_bytes()).as_flattened());
    }

    fn effect(&mut self, effect: Option<&Effect>) {
        self.numbers(effect.copied().unwrap_or_default().amounts());
    }

    fn a_trait(&mut self, it: &Trait) {
        self.count(it.offer.iter().len());
        for Terms { needs, effect } in it.offer.into_iter().chain([it.terms]) {
            for stock in Stock::all() {
                self.numbers([needs, effect].map(|amounts| Milli(amounts.get(stock).0)));
            }
        }
    }

    fn stars(&mut self, stars: Option<&[StarIx]>) {
        self.count(stars.map_or(0, |stars| stars.len() + 1));
        stars.into_iter().flatten().for_each(|star| self.count(star.index()));
    }

    fn rules(&mut self, rules: &Rules) {
        self.numbers([rules.energy_per_distance, rules.health_per_distance]);
        self.numbers([rules.grass_per_distance, rules.age_per_distance, rules.safety_margin]);
        self.numbers([rules.eat_below_health, rules.hypergiant_meal_health]);
        self.numbers([
            rules.starve_below_energy,
            rules.jump_energy_factor,
            rules.jump_grass_factor,
        ]);
        self.count(rules.dies_of_age.into());
    }
}
