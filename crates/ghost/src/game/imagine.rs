//! A game that could lie behind a view: secrets drawn to fit it, and its moves played again.

use game_patterns_chance::{Generator, pick, shuffle};
use game_patterns_replay::Playable;
use game_patterns_turns::Line;

use super::Game;
use crate::text::letter_count;
use crate::{
    Action, MAX_PLAYERS, MAX_TEXT_LETTERS, MIN_PLAYERS, Message, Move, Role, Seat, Secret, Setup,
    Step, View, is_same_word, word_pairs,
};

impl Game {
    /// The game obeys the rules, and ignores what the clues mean. If no real game could give the
    /// view, the moves that break the rules are left out.
    pub(super) fn imagined(view: &View, rng: &mut Generator) -> Self {
        let setup = view.revealed.clone().unwrap_or_else(|| fitting_setup(view, rng));
        let mut game = Self::new(setup)
            .or_else(|_| Self::new(Setup::random(MIN_PLAYERS, rng)?))
            .expect("a random setup is valid");
        for (seat, name) in game.setup.seats().zip(&view.names) {
            name.iter().for_each(|name| game.try_move(seat, Move::Sit(name.clone())));
        }

        // Votes that failed before the talk that the view still holds.
        let is_failure = |line: &&Line<_, _>| matches!(line.message, Message::Disagreed { .. });
        let recalled = view.ghost_talk.iter().skip(1).filter(is_failure).count();
        for _ in recalled..view.disagreements.into() {
            game.awaited().into_iter().for_each(|ghost| game.try_move(ghost, Move::Vote(ghost)));
        }
        view.ghost_talk.iter().chain(&view.heard).for_each(|line| game.replay_line(line));

        // Sealed votes, of which the view shows only that they were cast. A seat outside the
        // conference is not told even that.
        let is_told = view.step != Step::Conference || !view.awaited.is_empty();
        for voter in game.awaited().into_iter().filter(|it| is_told && !view.awaited.contains(it)) {
            let own = view.voted_for.filter(|_| view.seat == Some(voter));
            let choice = own.or_else(|| pick(&game.candidates_for(voter), rng).copied());
            choice.into_iter().for_each(|choice| game.try_move(voter, Move::Vote(choice)));
        }
        game
    }

    /// Makes the moves that led to `line`, unless it followed from the lines before it.
    fn replay_line(&mut self, line: &Line<Seat, Message>) {
        match (&line.message, line.speaker) {
            (Message::Speech(text), Some(seat)) => self.try_move(seat, Move::Say(text.clone())),
            (Message::Votes(votes), _) => {
                let cast = votes.iter().filter_map(|it| Some((it.voter, it.choice.candidate()?)));
                cast.for_each(|(voter, choice)| self.try_move(voter, Move::Vote(choice)));
            }
            (&Message::FirstSpeaker(first), _) if self.step() == Step::Conference => {
                self.awaited()
                    .into_iter()
                    .for_each(|ghost| self.try_move(ghost, Move::Vote(first)));
            }
            (Message::Guessed { seat, word, .. }, _) => {
                self.try_move(*seat, Move::Guess(word.clone()))
            }
            (&Message::Passed { seat, .. }, _) => self.try_move(seat, Move::Pass),
            _ => {}
        }
    }

    fn try_move(&mut self, seat: Seat, does: Move) {
        let _ = self.apply(&Action { seat, does }, |_| {});
    }
}

fn fitting_setup(view: &View, rng: &mut Generator) -> Setup {
    let players = view.names.len().clamp(MIN_PLAYERS.into(), MAX_PLAYERS.into()) as u8;
    let mut setup = Setup::random(players, rng).expect("Ghost seats that many");
    let mut wrong_guesses = Vec::new();
    let mut outed = Vec::new();
    for line in &view.heard {
        match &line.message {
            Message::Announcement(text) => setup.announcement.clone_from(text),
            Message::Guessed { word, .. } => wrong_guesses.push(&word[..]),
            &Message::Out { seat, was_ghost: true } => outed.push(seat),
            _ => {}
        }
    }
    let is_possible = |word: &str| !wrong_guesses.iter().any(|wrong| is_same_word(wrong, word));

    // The ghosts are those known to be, and then some of those who may be.
    let mut seats: Vec<_> = setup.seats().collect();
    shuffle(&mut seats, rng);
    seats.sort_by_key(|seat| match &view.secret {
        Some(Secret::Ghost { ghosts, .. }) => u8::from(!ghosts.contains(seat)),
        _ if outed.contains(seat) => 0,
        Some(Secret::Word(_)) if view.seat == Some(*seat) => 2,
        _ if view.living.contains(seat) => 1,
        _ => 2,
    });
    let (ghosts, others) = seats.split_at_mut(Role::Ghost.count_among(players));
    shuffle(others, rng);
    if let Some(Secret::Word(word)) = &view.secret {
        // Someone whose word was a wrong guess knows that they are a fool.
        others.sort_by_key(|&seat| view.seat != Some(seat) || is_possible(word));
    }
    let (fools, civilians) = others.split_at(Role::Fool.count_among(players));
    for (role, seats) in [(Role::Ghost, &*ghosts), (Role::Fool, fools), (Role::Civilian, civilians)]
    {
        seats.iter().for_each(|seat| setup.roles[seat.index()] = role);
    }

    let is_fool = view.seat.is_some_and(|seat| fools.contains(&seat));
    [setup.civilians_word, setup.fools_word] = fitting_words(view, is_fool, is_possible, rng);
    setup
}

/// The civilians' word and the fools': a built-in pair if one fits, and otherwise nonsense.
fn fitting_words(
    view: &View,
    is_fool: bool,
    is_possible: impl Fn(&str) -> bool,
    rng: &mut Generator,
) -> [String; 2] {
    let fits = |[civilians, fools]: &[String; 2]| {
        let is_as_told = match &view.secret {
            Some(Secret::Word(word)) => word == if is_fool { fools } else { civilians },
            Some(Secret::Ghost { letters, .. }) => letter_count(civilians) == *letters,
            None => true,
        };
        is_as_told && is_possible(civilians) && !is_same_word(civilians, fools)
    };
    let nonsense = ('a'..='z').map(|letter| match &view.secret {
        Some(Secret::Word(word)) if is_fool => [letter.into(), word.clone()],
        Some(Secret::Word(word)) => [word.clone(), letter.into()],
        Some(Secret::Ghost { letters, .. }) => {
            [String::from(letter).repeat(MAX_TEXT_LETTERS.min(*letters)), "?".into()]
        }
        None => [letter.into(), "?".into()],
    });
    let listed = word_pairs().flat_map(|[a, b]| [[a, b], [b, a]]).map(|it| it.map(String::from));
    let fitting: Vec<_> = listed.filter(fits).collect();
    let chosen = pick(&fitting, rng).cloned().or_else(|| nonsense.into_iter().find(fits));
    // Three wrong guesses cannot rule out 26 words, so only a false view has no fitting words.
    chosen.unwrap_or_default()
}
