//! Zones against a plain model: the real cards in lists, and a notebook for each watcher, who writes
//! down only what happens before their eyes.

use game_patterns_chance::{Generator, Pick, RandomSource, Zone, Zones};

type Cards = Zones<usize, u8>;
type Watcher = Option<usize>;

const WATCHERS: [Watcher; 4] = [Some(0), Some(1), Some(2), None];
const ZONES: usize = 9;

fn is_hand(zone: usize) -> bool {
    matches!(zone, 0..=2 | 7)
}

/// Zones 0 to 2 are hands, 3 and 8 are face up, seat 1 sees the row 4, and seat 2 has the hand 7.
fn sees(watcher: Watcher, zone: usize) -> bool {
    matches!((zone, watcher), (3 | 8, _) | (4, Some(1)) | (7, Some(2)))
        || (zone < 3 && watcher == Some(zone))
}

fn deck(zone: usize) -> usize {
    usize::from(zone >= 6)
}

fn start() -> Cards {
    let zone = |name| match name {
        0..=2 => Zone::hand(name, name),
        3 | 8 => Zone::face_up(name),
        4 => Zone::face_down(name).with_viewer(1),
        7 => Zone::hand(name, 2),
        _ => {
            Zone::face_down(name).with_cards([0, 0, 1, 1, 2, 3].map(|card| card + deck(name) as u8))
        }
    };
    Zones::new((0..ZONES).map(|name| zone(name).with_deck(deck(name)))).unwrap()
}

#[derive(Clone, Copy, Debug)]
enum Move {
    One {
        from: usize,
        pick: Pick<u8>,
        to: usize,
        position: usize,
    },
    All {
        from: usize,
        to: usize,
    },
    Add {
        to: usize,
        card: u8,
    },
    Shuffle {
        zone: usize,
        seed: u64,
    },
    /// To a seat, or with `None` to everyone. Without a pick it shows the whole zone.
    Show {
        seat: Watcher,
        zone: usize,
        pick: Option<Pick<u8>>,
    },
}

fn random_move(rng: &mut Generator) -> Move {
    let [from, to] = [(); 2].map(|()| rng.up_to(ZONES as u32 - 1) as usize);
    let (card, position) = (rng.up_to(4) as u8, rng.up_to(5).saturating_sub(3) as usize);
    let pick =
        [Pick::Top, Pick::Bottom, Pick::At(card.into()), Pick::Card(card)][rng.up_to(3) as usize];
    let seat = WATCHERS[rng.up_to(3) as usize];
    match rng.up_to(23) {
        0 => Move::Add { to, card },
        1 | 2 => Move::All { from, to },
        3..=6 => Move::Shuffle { zone: from, seed: rng.up_to(999).into() },
        7 => Move::Show { seat, zone: from, pick: None },
        8..=11 => Move::Show { seat, zone: from, pick: Some(pick) },
        _ => Move::One { from, pick, to, position },
    }
}

fn play(cards: &mut Cards, step: Move) -> bool {
    match step {
        Move::One { from, pick, to, position } => {
            cards.move_card_to(&from, pick, &to, position).is_ok()
        }
        Move::All { from, to } => cards.move_all(&from, &to).is_ok(),
        Move::Add { to, card } => cards.add(&to, card).is_ok(),
        Move::Shuffle { zone, seed } => cards.shuffle(&zone, &mut Generator::new(seed)).is_ok(),
        Move::Show { seat: None, zone, pick: None } => cards.reveal_all(&zone).is_ok(),
        Move::Show { seat: None, zone, pick: Some(pick) } => cards.reveal(&zone, pick).is_ok(),
        Move::Show { seat: Some(seat), zone, pick: None } => cards.peek_all(seat, &zone).is_ok(),
        Move::Show { seat: Some(seat), zone, pick: Some(pick) } => {
            cards.peek(seat, &zone, pick).is_ok()
        }
    }
}

#[derive(Clone)]
struct Model {
    real: Vec<Vec<u8>>,
    /// For each watcher and zone, one note for each card.
    notes: [Vec<Vec<Option<u8>>>; 4],
}

impl Model {
    fn find(&self, zone: usize, pick: Pick<u8>) -> Option<usize> {
        let cards = &self.real[zone];
        match pick {
            Pick::Card(card) => cards.iter().position(|&other| other == card),
            Pick::Bottom => cards.len().checked_sub(1),
            Pick::At(position) => Some(position).filter(|&position| position < cards.len()),
            _ => cards.first().map(|_| 0),
        }
    }

    /// The model after a move, or `None` if the move is impossible.
    fn after(&self, step: Move) -> Option<Self> {
        let mut next = self.clone();
        let watchers = WATCHERS.into_iter().zip(&mut next.notes);
        match step {
            Move::One { from, pick, to, position } => {
                let at = self.find(from, pick)?;
                let card = next.real[from].remove(at);
                (position <= next.real[to].len()).then(|| next.real[to].insert(position, card))?;
                for (watcher, notes) in watchers {
                    let seen = (sees(watcher, from) || sees(watcher, to)).then_some(card);
                    let source = &mut notes[from];
                    let note = if !is_hand(from) && !matches!(pick, Pick::Card(_)) {
                        source.remove(at).or(seen)
                    } else {
                        if seen.is_none() || !is_hand(from) {
                            source.fill(None);
                        }
                        let noted = source.iter().position(|&note| note == seen);
                        source.remove(noted.or(source.iter().position(Option::is_none)).unwrap());
                        seen
                    };
                    (deck(from) == deck(to) || note.is_some())
                        .then(|| notes[to].insert(position, note))?;
                }
            }
            Move::All { from, to } if from == to => {}
            Move::All { from, to } => {
                let moved = std::mem::take(&mut next.real[from]);
                next.real[to].splice(..0, moved);
                for (watcher, notes) in watchers {
                    let mut moved = std::mem::take(&mut notes[from]);
                    if is_hand(from) && !is_hand(to) && !sees(watcher, from) {
                        moved.fill(None);
                    }
                    let is_seen = sees(watcher, to) || !moved.contains(&None);
                    (deck(from) == deck(to) || is_seen)
                        .then(|| drop(notes[to].splice(..0, moved)))?;
                }
            }
            Move::Add { to, card } => {
                next.real[to].insert(0, card);
                watchers.for_each(|(_, notes)| notes[to].insert(0, Some(card)));
            }
            Move::Shuffle { zone, .. } if is_hand(zone) => {}
            Move::Shuffle { zone, seed } => {
                game_patterns_chance::shuffle(&mut next.real[zone], &mut Generator::new(seed));
                watchers.for_each(|(_, notes)| notes[zone].fill(None));
            }
            Move::Show { seat, zone, pick } => {
                let at = pick.map_or(Some(None), |pick| self.find(zone, pick).map(Some))?;
                for (_, notes) in watchers.filter(|&(watcher, _)| seat.is_none() || seat == watcher)
                {
                    let (notes, real) = (&mut notes[zone], &self.real[zone]);
                    match at {
                        None => *notes = real.iter().copied().map(Some).collect(),
                        Some(at) if !is_hand(zone) => notes[at] = Some(real[at]),
                        Some(at) if notes.contains(&Some(real[at])) => {}
                        Some(at) => *notes.last_mut().unwrap() = Some(real[at]),
                    }
                }
            }
        }
        next.look_around();
        Some(next)
    }

    /// Sorts the hands, and lets each watcher read the zones that they see.
    fn look_around(&mut self) {
        for (zone, real) in self.real.iter_mut().enumerate() {
            if is_hand(zone) {
                real.sort();
            }
            for (watcher, notes) in WATCHERS.into_iter().zip(&mut self.notes) {
                if sees(watcher, zone) {
                    notes[zone] = real.iter().copied().map(Some).collect();
                } else if is_hand(zone) {
                    notes[zone].sort_by_key(|note| (note.is_none(), *note));
                }
            }
        }
    }
}

fn lists(cards: &Cards) -> Vec<Vec<u8>> {
    (0..ZONES).map(|zone| cards.cards(&zone).copied().collect()).collect()
}

fn notes(cards: &Cards, watcher: Watcher) -> Vec<Vec<Option<u8>>> {
    let view = cards.view(watcher);
    (0..ZONES).map(|zone| view.cards(&zone).map(|card| card.copied()).collect()).collect()
}

fn decks(cards: &Cards) -> Vec<(usize, u8)> {
    let with_deck = |zone| cards.cards(&zone).map(move |&card| (deck(zone), card));
    let mut all: Vec<_> = (0..ZONES).flat_map(with_deck).collect();
    all.sort();
    all
}

#[test]
fn each_watcher_knows_what_they_have_seen_and_no_more() {
    for seed in 0..24 {
        let (rng, mut cards) = (&mut Generator::new(seed), start());
        let all_known = lists(&cards).into_iter().map(|zone| zone.into_iter().map(Some).collect());
        let all_known: Vec<_> = all_known.collect();
        let mut model = Model { real: lists(&cards), notes: WATCHERS.map(|_| all_known.clone()) };
        for _ in 0..150 {
            let (step, before) = (random_move(rng), cards.clone());
            let next = model.after(step);
            assert_eq!(play(&mut cards, step), next.is_some(), "seed {seed}: {step:?}");
            match next {
                Some(next) => model = next,
                None => assert_eq!(cards, before),
            }
            assert_eq!(lists(&cards), model.real, "seed {seed}: {step:?}");
            assert_eq!(
                WATCHERS.map(|who| notes(&cards, who)),
                model.notes,
                "seed {seed}: {step:?}"
            );
        }
    }
}

/// A sample is a second world that the watcher cannot tell from the first. The same move in both must
/// not tell them apart either, unless the move shows the watcher a different card.
#[test]
fn a_sample_fits_its_view_and_keeps_the_decks_apart() {
    for seed in 0..24 {
        let (rng, mut cards) = (&mut Generator::new(seed), start());
        let watcher = WATCHERS[seed as usize % 4];
        for count in 0..150 {
            let mut sample = cards.view(watcher).sample(rng);
            assert_eq!(sample.view(watcher), cards.view(watcher), "seed {seed}");
            assert_eq!(decks(&sample), decks(&cards));
            if count % 25 == 0 {
                let save = serde_json::to_string(&sample).unwrap();
                assert_eq!(serde_json::from_str::<Cards>(&save).unwrap(), sample);
            }
            let step = random_move(rng);
            let both_played = play(&mut cards, step) & play(&mut sample, step);
            // Everyone sees which card of a pile is shown, and a search finds it at another position.
            let is_search = matches!(step, Move::Show { zone, pick: Some(Pick::Card(_)), .. } if !is_hand(zone));
            if both_played && !is_search && notes(&sample, watcher) == notes(&cards, watcher) {
                assert_eq!(sample.view(watcher), cards.view(watcher), "seed {seed}: {step:?}");
            }
        }
    }
}
