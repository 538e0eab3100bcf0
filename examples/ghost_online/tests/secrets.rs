//! Two servers hold rooms that differ only in what one phone may not know. Until the reveal, that
//! phone must be sent the very same bytes by both.

use std::fs;

use super::*;

const HOST: usize = 0;

/// One server, with the seatless host as phone 0 and a phone for each of seven seats.
struct World {
    _server: Server,
    phones: Vec<Phone>,
    watched: usize,
}

/// The same room, codes and tokens on two servers, with these roles by initial and these words.
fn worlds(watched: usize, setups: [(&str, [&str; 2]); 2], limits: Limits) -> [World; 2] {
    let server = Server::start(quick());
    let mut phones = vec![server.create()];
    for name in &NAMES[..7] {
        phones.push(server.join(&phones[HOST].code).unwrap());
        phones.last_mut().unwrap().does(json!({"sit": name}));
    }
    phones[HOST].does(json!("deal"));
    let file = server.file_of(&phones[HOST]);
    let mut save: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();

    setups.map(|(initials, [civilians_word, fools_word])| {
        let role =
            |initial| ["civilian", "fool", "ghost"].into_iter().find(|it| it.starts_with(initial));
        let setup = &mut save["state"]["game"]["setup"];
        setup["roles"] = initials.chars().filter_map(role).collect();
        (setup["civilians_word"], setup["fools_word"]) = (civilians_word.into(), fools_word.into());
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(file.file_name().unwrap()), save.to_string()).unwrap();

        let server = Server::start_in(folder, limits);
        // It comes last, or how many of the others' arrivals it saw would be a matter of timing.
        let others = phones.iter().filter(|phone| phone.token != phones[watched].token);
        let mut returned: Vec<_> = others.map(|phone| server.rejoin(phone)).collect();
        returned.insert(watched, server.rejoin(&phones[watched]));
        World { _server: server, phones: returned, watched }
    })
}

impl World {
    fn play(&mut self, seat: usize, does: Value) {
        self.phones[seat].does(json!({"play": does}));
        self.probe();
    }

    /// The watched phone tries every kind of move, to see what the refusals tell it.
    fn probe(&mut self) {
        for probe in [json!({"say": " "}), json!({"vote": 0}), json!({"guess": " "})] {
            self.phones[self.watched].is_refused(json!({"play": probe}));
        }
    }

    fn all_speak(&mut self) {
        while let view = self.phones[self.watched].view()
            && view.lap.is_some()
        {
            self.play(view.awaited[0].0.into(), json!({"say": "Hmm"}));
        }
    }

    /// Everyone votes for `out`, who votes for `dissent`; but the last voter is left to the caller.
    fn all_but_one_vote(&mut self, out: u8, dissent: u8) -> usize {
        self.all_speak();
        let mut voters = self.phones[self.watched].view().awaited;
        let last = voters.remove(voters.iter().rposition(|seat| seat.0 != out).unwrap());
        for voter in voters {
            self.play(voter.0.into(), json!({"vote": if voter.0 == out { dissent } else { out }}));
        }
        last.0.into()
    }

    fn vote_out(&mut self, out: u8) {
        let last = self.all_but_one_vote(out, 3);
        self.play(last, json!({"vote": out}));
    }

    fn sent(&self) -> &[Message] {
        &self.phones[self.watched].bytes
    }
}

/// Plays the vote that ends the game, in which the sealed votes differ too.
#[track_caller]
fn assert_alike_until_the_reveal([mut a, mut b]: [World; 2], out: u8) {
    let last = [a.all_but_one_vote(out, 3), b.all_but_one_vote(out, 5)];
    assert!(a.sent().len() > 150);
    assert_eq!(a.sent(), b.sent());
    a.play(last[0], json!({"vote": out}));
    b.play(last[1], json!({"vote": out}));
    let [a, b] = [a, b].map(|world| world.phones[world.watched].view().revealed.unwrap());
    assert_ne!(a, b);
}

#[test]
fn a_civilian_or_a_host_learns_nothing_of_roles_words_or_the_conference() {
    let setups = [("cgfcgcf", ["horse", "zebra"]), ("fcggcfc", ["elephant", "horse"])];
    for watched in [1, HOST] {
        let [mut a, mut b] = worlds(watched, setups, quick());
        b.play(3, json!({"say": "Boo"}));
        b.play(3, json!({"vote": 1}));
        b.play(4, json!({"vote": 2}));
        // The probes are the watched phone's own doing, so it makes as many in both worlds.
        (0..3).for_each(|_| a.probe());
        for (world, ghosts) in [(&mut a, [2, 5]), (&mut b, [3, 4])] {
            ghosts.into_iter().for_each(|ghost| world.play(ghost, json!({"vote": 6})));
            world.vote_out(6);
            world.vote_out(1);
        }
        assert_alike_until_the_reveal([a, b], 7);
    }
}

#[test]
fn a_ghost_learns_nothing_of_the_words_or_of_who_is_a_fool() {
    let setups = [("cgfcgcf", ["horse", "zebra"]), ("fgcfgcc", ["crème", "beurre"])];
    let mut both = worlds(2, setups, quick());
    for world in &mut both {
        [2, 5].into_iter().for_each(|ghost| world.play(ghost, json!({"vote": 1})));
        world.vote_out(2);
        world.play(2, json!({"guess": "zebra"}));
        [1, 4, 6].into_iter().for_each(|out| world.vote_out(out));
    }
    assert_alike_until_the_reveal(both, 7);
}

#[test]
fn a_stand_in_during_the_conference_gives_no_role_away() {
    let setups = [("cgfcgcf", ["horse", "zebra"]), ("cgfgccf", ["horse", "zebra"])];
    let limits = limits(|it| (it.grace, it.bot_pace) = (Duration::ZERO, NEVER));
    let [a, b] = worlds(1, setups, limits).map(|mut world| {
        drop(world.phones.remove(5));
        world.phones[1].waits_for(|screen| screen["players"][4]["presence"] == "gone");
        world.phones[1].screen.clone()
    });
    assert_eq!(a, b);
}

#[test]
fn a_token_goes_only_to_its_holder_and_a_made_up_one_holds_no_seat() {
    let server = Server::start(quick());
    let phones = server.deal(3, 3);
    let token = &phones[0].token;
    assert!(token.len() == 32 && *token != phones[1].token);
    assert!(phones[1].bytes.iter().all(|sent| !sent.to_string().contains(token)));

    let other_room = server.create();
    for token in ["", &token[1..], &other_room.token] {
        let hello = json!({"join": {"code": phones[0].code, "token": token}});
        let mut stranger = server.greet(hello).unwrap();
        assert_ne!(stranger.token, token);
        assert_eq!(stranger.view().secret, None);
        assert_eq!(
            stranger.is_refused(json!({"play": {"vote": 1}})),
            "you have no seat in this game"
        );
    }
}
