use crate::table::*;

#[test]
fn a_position_that_breaks_a_rule_is_refused() {
    use GameError::*;
    let (scene, card) = (|| classic(3), |index| CardId { deck: CHANCE, index });
    let cases = [
        (scene().out(1).out(2), AlreadyWon),
        (scene().out(0), NotPlaying(Seat(0))),
        (scene().edit(|p| p.turn = Seat(255)), NotPlaying(Seat(255))),
        (scene().edit(|p| p.round = 0), Round { round: 0, last: MAX_ROUNDS }),
        (scene().cash(0, MAX_MONEY), TooMuchMoney),
        (scene().edit(|p| p.pot = Money::MAX), TooMuchMoney),
        (simple(2).cash(0, 0), TooLittleCash { seat: Seat(0), cash: 0, minimum: 1 }),
        (scene().out(1).cash(1, 5), BankruptWithAssets(Seat(1))),
        (scene().jailed(1, 0).at(1, 9), PrisonerOutsideJail(Seat(1))),
        (scene().jailed(1, 3), TooManyThrows(Seat(1))),
        (scene().at(0, 40), UnknownSquare(sq(40))),
        (scene().owns(0, &[4]), NotADeed(sq(4))),
        (scene().owns(3, &[1]), NotPlaying(Seat(3))),
        (scene().owns(0, &[1]).owns(1, &[1]), DuplicateDeed(sq(1))),
        (simple(2).mortgaged(0, &[1]), NoMortgages(sq(1))),
        (scene().built(0, &[(1, 6), (3, 5)]), Level { square: sq(1), level: 6 }),
        (scene().built(0, &[(1, 1)]), CannotBeBuilt(sq(1))),
        (scene().built(0, &[(1, 1)]).mortgaged(0, &[3]), CannotBeBuilt(sq(1))),
        (scene().built(0, &[(12, 1), (28, 1)]), CannotBeBuilt(sq(12))),
        (scene().built(0, &[(1, 0), (3, 2)]), Uneven(sq(1))),
        (
            scene().built(0, &[(1, 4), (3, 5)]).rule(|r| r.houses = 3),
            TooManyBuildings { houses: 4, hotels: 1 },
        ),
        (scene().edit(|p| p.top_cards = vec![card(16)]), UnknownCard(card(16))),
        (scene().edit(|p| p.players[0].jail_cards = vec![card(0)]), NotJailFree(card(0))),
        (scene().holds_card(0, CHANCE).holds_card(1, CHANCE), DuplicateCard(card(10))),
    ];
    for (scene, error) in cases {
        assert_eq!(scene.game().err(), Some(error));
    }
}

#[test]
fn the_order_of_the_holdings_does_not_matter() {
    let scene = classic(2).built(0, &[(6, 3), (8, 2), (9, 3), (1, 5), (3, 4)]).mortgaged(1, &[5]);
    assert_eq!(scene.game(), scene.clone().edit(|position| position.holdings.reverse()).game());
}

#[test]
fn a_view_answers_for_seats_and_squares_that_do_not_exist() {
    let game = classic(2).game().unwrap();
    let view = game.view();
    for seat in [2, 8, 255].map(Seat) {
        assert_eq!((view.player(seat), view.worth(seat), view.raisable(seat)), (None, 0, 0));
    }
    assert_eq!((view.title(sq(255)), view.lifting_cost(sq(255))), (Title::default(), 0));
}
