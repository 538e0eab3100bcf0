//! Reading a stat: what goes into it, and what comes out.

use alloc::vec::Vec;

use super::{Base, Bid, Breakdown, Change, Contribution, Holder, Stacking, Stats, formula};

/// The values of the derived stats that one read depends on, so that each is computed once.
type Known<'a, K> = Vec<(&'a K, i32)>;

impl<K: PartialEq, S> Stats<K, S> {
    /// The value of `stat`, with every modifier and within its bounds.
    pub fn value(&self, stat: &K) -> i32 {
        self.cached(stat).unwrap_or_else(|| self.compute(stat))
    }

    /// Not inlined, so that a cached read stays a few instructions long.
    #[inline(never)]
    fn compute(&self, stat: &K) -> i32 {
        self.bounded(stat, &self.inputs(stat))
    }

    /// The value of `stat`, and all that went into it.
    pub fn breakdown(&self, stat: &K) -> Breakdown<S>
    where
        S: Clone,
    {
        let known = self.inputs(stat);
        let mut contributions: Vec<_> = (self.contributions(stat, &known))
            .map(|it| Contribution {
                source: it.source.clone(),
                change: it.change,
                turns: it.turns,
            })
            .collect();
        contributions.sort_by_key(|contribution| contribution.change.stage());
        let (base, value) = (self.base(stat), self.bounded(stat, &known));
        Breakdown { base, contributions, unbounded: self.unbounded(stat, base, &known), value }
    }

    fn inputs<'a>(&'a self, stat: &'a K) -> Known<'a, K> {
        let mut known = Vec::new();
        self.learn_inputs(stat, &mut known);
        known
    }

    fn learn_inputs<'a>(&'a self, stat: &'a K, known: &mut Known<'a, K>) {
        for input in self.derivations_of(stat).map(|derivation| &derivation.from) {
            let is_derived = self.derivations_of(input).next().is_some();
            if is_derived && self.look_up(input, known).is_none() {
                self.learn_inputs(input, known);
                known.push((input, self.bounded(input, known)));
            }
        }
    }

    /// The value of a stat that has a base and no derivation.
    pub(super) fn value_of_entry(&self, entry: &Base<K>) -> i32 {
        let unbounded = self.unbounded(&entry.stat, entry.base, &Known::new());
        unbounded.clamp(entry.min.into(), entry.max.into()) as i32
    }

    fn bounded(&self, stat: &K, known: &Known<K>) -> i32 {
        let (min, max) = self.bounds(stat).into_inner();
        self.unbounded(stat, self.base(stat), known).clamp(min.into(), max.into()) as i32
    }

    fn unbounded(&self, stat: &K, base: i32, known: &Known<K>) -> i64 {
        formula::evaluate(base, || self.contributions(stat, known).map(|it| it.change))
    }

    fn contributions(&self, stat: &K, known: &Known<K>) -> impl Iterator<Item = Contribution<&S>> {
        let derived = self.derivations_of(stat).map(|derivation| {
            let input = &derivation.from;
            let value = self.look_up(input, known).unwrap_or_else(|| self.bounded(input, known));
            let change = Change::Flat(derivation.share_of(value));
            Contribution { source: &derivation.source, change, turns: None }
        });
        let bids = self.bids(stat).enumerate();
        let counted = bids
            .filter(|(place, (_, bid))| bid.counts(*place, || self.bids(stat).map(|(_, bid)| bid)));
        derived.chain(counted.map(|(_, (contribution, _))| contribution))
    }

    /// Every modifier of `stat`, even those that do not count because of a stronger one.
    fn bids(&self, stat: &K) -> impl Iterator<Item = (Contribution<&S>, Bid<u8>)> {
        let granted = self.granted.iter().flat_map(|(batch, modifiers)| {
            let (turns, stacking) = match batch.holder {
                Holder::Sheet { turns, stacking } => (turns, stacking),
                _ => (None, Stacking::Unlimited),
            };
            modifiers.iter().map(move |modifier| (modifier, &batch.source, turns, stacking))
        });
        let effects =
            self.effects.iter().map(|it| (&it.modifier, &it.source, it.turns, it.stacking));
        let of_stat = granted.chain(effects).filter(move |(modifier, ..)| modifier.stat == *stat);
        of_stat.map(|(modifier, source, turns, stacking)| {
            let change = modifier.change;
            let bid = Bid { group: change.stage(), amount: change.amount().into(), stacking };
            (Contribution { source, change, turns }, bid)
        })
    }

    fn look_up(&self, stat: &K, known: &Known<K>) -> Option<i32> {
        let known = known.iter().find(|(other, _)| *other == stat);
        known.map(|&(_, value)| value).or_else(|| self.cached(stat))
    }
}
