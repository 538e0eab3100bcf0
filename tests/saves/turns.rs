use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::turns::{
    Audience, Ballot, Choice, Floor, Group, Order, Phase, PhaseChange, Phases, Place, Rule,
    Secrecy, Span, Stage, Starter, Table, Time, Timeline, Transcript,
};

use crate::harness::check;

fn anyone(rng: &mut Generator) -> u32 {
    rng.up_to(5)
}

fn audience(rng: &mut Generator) -> Audience<u32> {
    match rng.up_to(2) {
        0 => Audience::Everyone,
        size => Audience::Only((0..size).map(|_| anyone(rng)).collect()),
    }
}

#[test]
fn table() {
    let start = |_: &mut _| Table::new(0..5).unwrap().with_order(Order::Snake).with_laps(30);
    check("turns-table", start, |table, rng| {
        let (player, current) = (anyone(rng), table.current().copied().unwrap_or(0));
        let mut events = Vec::new();
        let on_event = |event| events.push(event);
        let result = match rng.up_to(15) {
            0 => table.skip(&player),
            1 => table.grant_extra_turn(&player),
            2 => table.leave(&player, on_event),
            3 | 4 => table.join(player, Place::First),
            5 => table.sit_out(&player, on_event),
            6 | 7 => table.sit_in(&player),
            8 => table.pass_to(&current, &player, on_event),
            9 => {
                table.reverse();
                Ok(())
            }
            _ => table.end_turn(&current, on_event),
        };
        let coming: Vec<_> = table.current().into_iter().chain(table.preview(5)).copied().collect();
        assert!(coming.iter().all(|it| table.contains(it) && !table.is_sitting_out(it)));
        (result, events, coming, table.laps_completed())
    });
}

#[test]
fn phases_inside_a_turn() {
    let phases = [Phase::laps(0, 1), Phase::same_turn(1).with_max_moves(2), Phase::same_turn(2)];
    let start = |_: &mut _| Phases::new(0..3, phases.clone()).unwrap();
    check("turns-same-turn", start, |game: &mut Phases<u8, u32>, rng| {
        let actor = game.current().copied().unwrap_or(0);
        let is_accepted = match rng.up_to(5) {
            0 => game.end_turn(&actor, |_| {}).is_ok(),
            1 | 2 => game.make_move(&actor, |_| {}).is_ok(),
            _ => game.change_phase(PhaseChange::Next, |_| {}).is_ok(),
        };
        (is_accepted, game.view(&0))
    });
}

#[test]
fn phases() {
    let start = |_: &mut _| {
        let plotters = Stage::together(Group::Only(vec![1, 3])).with_min_moves(1);
        let phases = [
            Phase::laps(0, 2).with_order(Order::Snake).with_first_round_only(),
            Phase::stage(1, plotters).with_starter(Starter::Reset),
            Phase::open_ended(2).with_starter(Starter::Rotate).with_min_moves(1).with_max_moves(3),
            Phase::stage(3, Stage::together(Group::All)).with_starter(Starter::Named(2)),
        ];
        Phases::new(0..5, phases).unwrap()
    };
    check("turns-phases", start, |game: &mut Phases<u8, u32>, rng| {
        let (player, actor) = (anyone(rng), game.actors().last().copied().unwrap_or(0));
        let mut events = Vec::new();
        let on_event = |event| events.push(event);
        let is_accepted = match rng.up_to(19) {
            0 => game.skip(&player).is_ok(),
            1 => game.leave(&player, on_event).is_ok(),
            2 => game.join(player, Place::Last).is_ok(),
            3 => game.sit_out(&player, on_event).is_ok(),
            4 => game.sit_in(&player).is_ok(),
            5..8 => game.interrupt(9, Stage::one_by_one(Group::Others).with_max_moves(2)).is_ok(),
            8 | 9 => *game.next_phase(on_event) == 1,
            10..14 => game.make_move(&actor, on_event).is_ok(),
            _ => game.end_turn(&actor, on_event).is_ok(),
        };
        let (actors, table) = (Vec::from_iter(game.actors().copied()), game.table());
        assert!(actors.iter().all(|it| table.contains(it) && !table.is_sitting_out(it)));
        assert!(actors.is_empty() || !game.is_phase_over());
        (is_accepted, events, actors, *game.phase(), game.round())
    });
}

#[test]
fn floor() {
    let step = |floor: &mut Floor<u32>, rng: &mut Generator| {
        let player = anyone(rng);
        match rng.up_to(7) {
            0 => floor.give([player, anyone(rng)], audience(rng)),
            1 | 2 => floor.share([player], audience(rng)),
            3 => floor.announce(audience(rng), "Time to vote".into()),
            _ => assert_eq!(floor.check(&player), floor.speak(&player, "ça va".into())),
        }
        floor.transcript().view(&player)
    };
    check("turns-floor", |_| Floor::new(), step);
}

#[test]
fn transcript_and_its_view() {
    let start = |_: &mut _| (Transcript::new(), Vec::new());
    check("turns-transcript", start, |(transcript, view), rng| {
        transcript.record(Some(anyone(rng)), audience(rng), rng.up_to(99));
        *view = transcript.view(&0);
        view.clone()
    });
}

#[test]
fn ballot_and_its_view() {
    let fresh = |rng: &mut Generator| {
        let secrecy = *pick(&[Secrecy::Open, Secrecy::Sealed, Secrecy::Anonymous], rng).unwrap();
        let ballot = Ballot::new(Rule::Majority, 0..6, 0..4).unwrap();
        ballot.with_self_votes(false).with_secrecy(secrecy).with_audience(audience(rng))
    };
    let start = |rng: &mut Generator| (fresh(rng), None);
    check("turns-ballot", start, |(ballot, view), rng| {
        let player = anyone(rng);
        match rng.up_to(19) {
            _ if ballot.is_closed() => *ballot = ballot.run_off().unwrap_or_else(|| fresh(rng)),
            0 => _ = ballot.leave(&player),
            1 => _ = ballot.close(),
            _ => {
                let choice = pick(&ballot.legal_choices(&player), rng).copied();
                let result = ballot.cast(&player, choice.unwrap_or(Choice::Abstain));
                assert_eq!(result.is_ok(), choice.is_some());
            }
        }
        let tally = ballot.tally().map(|it| {
            it.totals.iter().map(|total| total.votes).sum::<usize>() + it.abstained + it.silent
        });
        assert!(tally.is_none_or(|counted| counted == ballot.voters().len()));
        *view = ballot.view(&player);
        view.clone()
    });
}

#[test]
fn timeline() {
    let start = |_: &mut _| (Timeline::new(), Span::units(1));
    check("turns-timeline", start, |(timeline, span), rng| {
        let (id, speed, before) = (rng.up_to(9), rng.up_to(7) as u16, timeline.now());
        let result = match rng.up_to(11) {
            0..3 => timeline.join(id, speed),
            3 => timeline.schedule(id, *span),
            4 => timeline.remove(&id),
            5 => timeline.haste(&id, *span),
            // Long enough to take the clock past what JavaScript can count.
            6 => timeline.delay(&id, Span::units(1 << 28)),
            7 => timeline.set_speed(&id, speed),
            _ => timeline.act(&timeline.peek().copied().unwrap_or(id), speed),
        };
        *span = Span::new(rng.up_to(9), 6).unwrap();
        let coming: Vec<(u32, Time)> = timeline.preview(5).map(|it| (*it.id, it.at)).collect();
        assert!(
            [before, timeline.now()].into_iter().chain(coming.iter().map(|it| it.1)).is_sorted()
        );
        (result, coming)
    });
}
