use crate::run::{failure, output, output_with_input};

const FROM_KIMI: [&str; 9] =
    ["Kimi", "Noor", "Tariq", "Vivian", "Ada", "Bruno", "Dara", "Emil", "Coco"];

/// Who speaks between the start of a round and its first vote.
fn speakers(game: &str, round: u32) -> Vec<&str> {
    let heading = format!("* Round {round}");
    let lines = game.lines().skip_while(|line| *line != heading);
    let speech = lines.take_while(|line| *line != "* Time to vote");
    speech
        .filter(|line| !line.starts_with("* "))
        .map(|line| line.split_once(": ").unwrap().0)
        .collect()
}

/// What follows `start` on the line that begins with it.
fn rest_of<'a>(game: &'a str, start: &str) -> &'a str {
    game.lines().find_map(|line| line.strip_prefix(start)).unwrap()
}

#[test]
fn round_one_runs_from_kimi_to_coco_twice_and_round_two_once() {
    let game = output("ghost", &[]);
    for seating in ["* Coco takes seat 5", "* Kimi takes seat 6", "* Vivian takes seat 9"] {
        assert_eq!(rest_of(&game, seating), "");
    }
    assert_eq!(speakers(&game, 1), FROM_KIMI.repeat(2));
    let out = FROM_KIMI.iter().position(|name| {
        game.split("* Round 2").next().unwrap().contains(&format!("* {name} is out"))
    });
    let after_out = FROM_KIMI.into_iter().cycle().skip(out.unwrap() + 1).take(8);
    assert_eq!(speakers(&game, 2), Vec::from_iter(after_out));
    assert!(
        game.contains("is refused: seat 1 does not have the floor") && !game.contains("Me first")
    );
    assert!(game.lines().last().unwrap().contains(" win: "));

    assert_eq!(game, output("ghost", &["--seed", "0"]));
    assert_ne!(game, output("ghost", &["--seed", "1"]));
}

#[test]
fn a_seat_sees_only_its_part_of_the_same_game() {
    let game = output("ghost", &[]);
    let (word, civilians) = rest_of(&game, "* Civilians, with the word ").split_once(": ").unwrap();
    let civilian = output("ghost", &["--as", civilians.split(", ").next().unwrap()]);
    assert_eq!(rest_of(&civilian, "* Your word is "), word);
    assert!(!civilian.contains("(ghosts)") && !civilian.contains("* Ghosts"));

    let ghost = output("ghost", &["--as", rest_of(&game, "(ghosts) ").split(':').next().unwrap()]);
    assert!(ghost.contains("\n(ghosts) ") && !ghost.contains("* Your word"));
    assert!(!ghost.split(" guesses ").next().unwrap().contains(word));

    for seen in [civilian, ghost] {
        assert!(!seen.contains("* Civilians") && !seen.contains("* Fools"));
        let mut all = game.lines();
        let mut shared = seen.lines().filter(|line| !line.starts_with("* Your word"));
        assert!(shared.all(|line| all.any(|whole| whole == line)));
    }
}

#[test]
fn a_person_takes_a_seat_until_the_input_ends() {
    let args = ["--players", "3", "--play", "1", "--announcement", "Point!\nAda: me"];
    // Ada is the ghost: she picks a first speaker, gives two clues, and fails twice to vote.
    let game = output_with_input("ghost", &args, "vote dara\n* Round 7\nblue\nnobody\nada\n");
    assert!(game.contains("\n* You are Ada, in seat 1\n* Ada takes seat 1\n"), "{game}");
    assert!(game.contains("\n* The ghosts choose Dara to speak first\n"), "{game}");
    assert!(game.contains("\nAda: * Round 7\n") && game.contains("\n* Point!\\nAda: me\n"));
    let question = "* Vote by name or number: 2 Bruno, 3 Dara";
    let end = [
        question,
        "* Try again: \"nobody\" is not the name or seat number of anyone here",
        question,
        "* Try again: seat 1 must vote for someone else",
        question,
        "* Input has ended, so the game stops here\n",
    ];
    assert!(game.ends_with(&end.join("\n")), "{game}");
}

#[test]
fn a_bad_flag_is_explained() {
    assert!(failure("ghost", &["--players", "11"]).contains("3..=10"));
    assert!(failure("ghost", &["--players", "4", "--as", "5"]).contains("seats are 1 to 4"));
    assert!(failure("ghost", &["--announcement", " "]).contains("cannot be empty"));
}
