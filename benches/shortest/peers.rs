//! Each way that `petgraph` and `pathfinding` have of finding a shortest distance.
//!
//! Their graphs are built beforehand and off the clock, and a blocked link is simply not in them.
//! They need not break ties, and petgraph's search from both ends does not even give a route.

use petgraph::algo::{astar, bidirectional_dijkstra};
use petgraph::graph::{NodeIndex, UnGraph};
use starburro::map::{Link, StarIx, StarMap};

type Method = fn(&Peers, [u32; 2]) -> Option<i64>;

pub const METHODS: [(&str, Method); 4] = [
    ("petgraph", |peers, ends| {
        let [start, end] = ends.map(NodeIndex::from);
        astar(&peers.graph, start, |at| at == end, |link| *link.weight(), |_| 0)
            .map(|found| found.0)
    }),
    ("petgraph", |peers, [start, end]| {
        bidirectional_dijkstra(&peers.graph, start.into(), end.into(), |link| *link.weight())
    }),
    ("pathfinding", |peers, [start, end]| {
        let found = pathfinding::prelude::dijkstra(&start, |at| peers.next(*at), |&at| at == end);
        found.map(|found| found.1)
    }),
    ("pathfinding", |peers, [start, end]| {
        let next = |at: &u32| peers.next(*at);
        pathfinding::prelude::dijkstra_bidirectional(&start, &end, next, next).map(|found| found.1)
    }),
];

pub struct Peers {
    graph: UnGraph<(), i64>,
    /// Each star's run of `arcs`.
    runs: Vec<[u32; 2]>,
    arcs: Vec<(u32, i64)>,
}

impl Peers {
    pub fn new(map: &StarMap) -> Self {
        let mut graph = UnGraph::with_capacity(map.stars.len(), map.links.len());
        let (mut runs, mut arcs) = (Vec::new(), Vec::new());
        for star in map.star_indices() {
            graph.add_node(());
            let first = arcs.len() as u32;
            arcs.extend(map.neighbours(star).iter().map(|next| (next.star.0, next.distance.0)));
            runs.push([first, arcs.len() as u32]);
        }
        for &Link { ends: [a, b], distance } in &map.links {
            graph.add_edge(a.0.into(), b.0.into(), distance.0);
        }
        Self { graph, runs, arcs }
    }

    /// Does some work with the link between two stars taken out.
    pub fn without<T>(&mut self, [a, b]: [StarIx; 2], work: impl FnOnce(&Self) -> T) -> T {
        let link = self.graph.find_edge(a.0.into(), b.0.into());
        let distance = link.and_then(|link| self.graph.remove_edge(link)).expect("they are linked");
        for (from, to) in [(a, b), (b, a)] {
            let [first, end] = &mut self.runs[from.index()];
            self.arcs[*first as usize..*end as usize].sort_by_key(|arc| arc.0 == to.0);
            *end -= 1;
        }
        let result = work(self);
        self.graph.add_edge(a.0.into(), b.0.into(), distance);
        [a, b].iter().for_each(|star| self.runs[star.index()][1] += 1);
        result
    }

    fn next(&self, star: u32) -> impl Iterator<Item = (u32, i64)> + use<'_> {
        let [first, end] = self.runs[star as usize];
        self.arcs[first as usize..end as usize].iter().copied()
    }
}
