//! A k-d tree: the map is halved again and again, and a search skips the halves that cannot win.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{KindOf, Profile, Search, Sighting, World};

/// Looking at this many characters is quicker than halving them again.
const LEAF_SIZE: usize = 8;

pub(super) struct Tree<'w, W: World> {
    world: &'w W,
    /// Arranged so that each region's members are together.
    members: Vec<Member<'w, W>>,
    /// A region comes after its halves, so the whole map is last.
    regions: Vec<Region>,
}

struct Member<'w, W: World> {
    seen: Sighting<'w, W>,
    spot: [i32; 2],
    points: u32,
    rank: u32,
}

struct Region {
    members: Range<usize>,
    halves: Option<[usize; 2]>,
    low: [i32; 2],
    high: [i32; 2],
    most_points: u32,
    first_rank: u32,
}

/// The smaller wins: by distance, and then by place in the world's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    distance: u32,
    rank: u32,
}

struct Hunt<'w, W: World> {
    seeker: W::Id,
    position: W::Position,
    spot: [i32; 2],
    min_points: u32,
    to_beat: Score,
    found: Option<Sighting<'w, W>>,
}

impl<'w, W: World> Tree<'w, W> {
    pub(super) fn new(world: &'w W, all: impl Iterator<Item = Sighting<'w, W>>) -> Self {
        let members = all.zip(0..u32::MAX).map(|(seen, rank)| {
            let spot = world.coordinates(seen.position);
            Member { seen, spot, points: seen.character.points(), rank }
        });
        let mut tree = Self { world, members: members.collect(), regions: Vec::new() };
        if !tree.members.is_empty() {
            tree.add_region(0..tree.members.len());
        }
        tree
    }

    fn add_region(&mut self, span: Range<usize>) -> usize {
        let members = &mut self.members[span.clone()];
        let mut region = Region::around(members, span.clone());
        if members.len() > LEAF_SIZE {
            let extent = |axis: usize| region.high[axis].abs_diff(region.low[axis]);
            let axis = usize::from(extent(1) > extent(0));
            let half = members.len() / 2;
            members.select_nth_unstable_by_key(half, |member| member.spot[axis]);
            let middle = span.start + half;
            region.halves =
                Some([self.add_region(span.start..middle), self.add_region(middle..span.end)]);
        }
        self.regions.push(region);
        self.regions.len() - 1
    }

    pub(super) fn nearest(
        &self,
        me: Sighting<'_, W>,
        search: &Search<KindOf<W>>,
    ) -> Option<Sighting<'w, W>> {
        let mut hunt = Hunt {
            seeker: me.id,
            position: me.position,
            spot: self.world.coordinates(me.position),
            min_points: search.min_points,
            to_beat: Score { distance: search.range.unwrap_or(u32::MAX), rank: u32::MAX },
            found: None,
        };
        self.comb(self.regions.last()?, &mut hunt);
        hunt.found
    }

    fn comb(&self, region: &Region, hunt: &mut Hunt<'w, W>) {
        let Some(halves) = region.halves else {
            return self.look_at(&self.members[region.members.clone()], hunt);
        };
        let [a, b] = halves.map(|half| &self.regions[half]);
        let (a, b) = ((a.best_case(hunt.spot), a), (b.best_case(hunt.spot), b));
        // The more promising half goes first, so that the other half can often be skipped.
        for (best_case, half) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if best_case < hunt.to_beat && half.most_points >= hunt.min_points {
                self.comb(half, hunt);
            }
        }
    }

    fn look_at(&self, members: &[Member<'w, W>], hunt: &mut Hunt<'w, W>) {
        for member in members {
            if member.points >= hunt.min_points && member.seen.id != hunt.seeker {
                let distance = self.world.distance(hunt.position, member.seen.position);
                let score = Score { distance, rank: member.rank };
                if score < hunt.to_beat {
                    (hunt.to_beat, hunt.found) = (score, Some(member.seen));
                }
            }
        }
    }
}

impl Region {
    fn around<W: World>(members: &[Member<'_, W>], span: Range<usize>) -> Self {
        let mut region = Self {
            members: span,
            halves: None,
            low: [i32::MAX; 2],
            high: [i32::MIN; 2],
            most_points: 0,
            first_rank: u32::MAX,
        };
        for member in members {
            region.low = [0, 1].map(|axis| region.low[axis].min(member.spot[axis]));
            region.high = [0, 1].map(|axis| region.high[axis].max(member.spot[axis]));
            region.most_points = region.most_points.max(member.points);
            region.first_rank = region.first_rank.min(member.rank);
        }
        region
    }

    /// No member scores better than this, seen from `spot`.
    #[inline]
    fn best_case(&self, spot: [i32; 2]) -> Score {
        let gap =
            |axis: usize| spot[axis].max(self.low[axis]).min(self.high[axis]).abs_diff(spot[axis]);
        Score { distance: gap(0).max(gap(1)), rank: self.first_rank }
    }
}
