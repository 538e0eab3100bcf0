use std::fmt::Debug;

use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Bot, Contest, Parallel, Search, Viewpoint};
use rayon::ThreadPoolBuilder;

use crate::games::{Cards, TicTacToe};

fn is_the_same_however_it_is_run<G, R>(game: &G, search: Search<R>)
where
    R: Bot<G> + Clone + Debug + PartialEq + Send + Sync,
    G: Contest<Action: Debug + PartialEq + Send + Sync, View: Sync> + Sync,
{
    let search = search.with_trees(3);
    let mut alone = search.clone();
    alone.decide(&Viewpoint::new(game, 0), &mut Generator::new(4));
    let start = || search.start(&Viewpoint::new(game, 0), &mut Generator::new(4)).unwrap();
    let whole = search.rate(&Viewpoint::new(game, 0), &mut Generator::new(4)).unwrap();

    let mut sliced = start();
    while !sliced.is_done() {
        let before = sliced.simulations();
        sliced.think(7).unwrap();
        assert_eq!(sliced.simulations(), 200.min(before + 7));
    }
    assert_eq!(sliced.ratings(), whole);
    assert_eq!(sliced.best(), whole[0].action);

    for threads in [1, 2, 5] {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut thinking = start();
            thinking.par_think(50).unwrap();
            thinking.par_think(u32::MAX).unwrap();
            assert_eq!(thinking.ratings(), whole);
            let mut parallel = Parallel(search.clone());
            let choice = parallel.decide(&Viewpoint::new(game, 0), &mut Generator::new(4));
            assert_eq!((choice, &parallel.0), (Some(thinking.best()), &alone));
        });
    }
}

#[test]
fn slices_and_threads_change_nothing() {
    is_the_same_however_it_is_run(&TicTacToe::default(), Search::new(200));
    is_the_same_however_it_is_run(&Cards::new(0, None), Search::new(200));
    is_the_same_however_it_is_run(&Cards::new(0, None), Search::learning(200));
}

#[test]
fn no_trees_means_one() {
    let rate = |trees| {
        let search = Search::new(50).with_trees(trees);
        search.rate(&Viewpoint::new(&TicTacToe::default(), 0), &mut Generator::new(0)).unwrap()
    };
    assert_eq!(rate(0), rate(1));
}
