//! Random games, against slow and obvious ways to the same answers.

use std::collections::BTreeMap;

use super::*;
use crate::game::dice::Roll;
use crate::game::turn::{self, Next, Piece};
use crate::{Cup, Game, Match};

/// Every way that a match can go on, roll by roll, with its true state and no algebra.
#[derive(Default)]
struct Played {
    wins: Vec<f64>,
    /// The chance that the game ends in each turn from now, counting all the seats.
    ends: Vec<f64>,
    rolls: f64,
    begun: BTreeMap<u32, f64>,
    uses: BTreeMap<u32, f64>,
    unfinished: f64,
}

fn play_out(play: &Match, turns: usize) -> Played {
    let (game, players) = (play.game(), play.positions().len());
    let mut played = Played {
        wins: vec![0.0; players],
        ..Played::default()
    };
    let rolls = rolls(game);
    let mut rolling = BTreeMap::from([(play.pieces_and_began(), 1.0)]);
    for seat in (0..players).cycle().skip(play.seat()).take(turns) {
        let (mut next, mut ends) = (BTreeMap::new(), 0.0);
        for ((pieces, _), chance) in &rolling {
            *played.begun.entry(pieces[seat].square).or_default() += chance;
        }
        let negligible = 1e-17 * rolling.values().sum::<f64>();
        while rolling.values().sum::<f64>() > negligible {
            for ((pieces, began), chance) in std::mem::take(&mut rolling) {
                if pieces[seat].wait() == 0 {
                    played.rolls += chance;
                }
                for &(roll, weight) in &rolls {
                    let step = turn::play(game, pieces[seat], roll);
                    let (mut pieces, chance) = (pieces.clone(), chance * weight);
                    let is_undone = step.next == Next::Undone;
                    pieces[seat] = if is_undone { began } else { step.piece };
                    let landed = step.motion.landed().into_iter();
                    for jump in landed.flat_map(|square| game.jumps_taken(square)) {
                        *played.uses.entry(jump.from).or_default() += chance;
                    }
                    *match step.next {
                        Next::Won => &mut ends,
                        Next::RollAgain => {
                            // Forgetting what cannot matter keeps the cases few.
                            let matters = game.rules().third == crate::Third::Undo;
                            let began = if matters { began } else { step.piece };
                            rolling.entry((pieces, began)).or_default()
                        }
                        Next::TurnOver | Next::Undone => {
                            let (square, start) = (pieces[seat].square, game.rules().start);
                            for other in (0..players).filter(|&other| other != seat) {
                                if game.rules().bump
                                    && pieces[other].square == square
                                    && square != start
                                {
                                    pieces[other] = Piece::on(start);
                                }
                            }
                            let began = pieces[(seat + 1) % players];
                            next.entry((pieces, began)).or_default()
                        }
                    } += chance;
                }
            }
        }
        played.wins[seat] += ends;
        played.ends.push(ends);
        rolling = next;
        played.unfinished = rolling.values().sum();
        if played.unfinished < 1e-17 {
            break;
        }
    }
    played
}

/// Plays the cup's next roll and answer, unless the game is over.
fn throw(play: &mut Match, cup: &mut Cup) {
    let dice = cup.throw();
    if !cup.answers_wrongly() || play.roll_and_answer_wrongly(&dice).is_err() {
        _ = play.roll(&dice);
    }
}

fn rolls(game: &Game) -> Vec<(Roll, f64)> {
    let automaton = game.automaton();
    let rolls = automaton.outcomes().map(|outcome| automaton.roll(outcome));
    rolls.zip(automaton.chances().iter().copied()).collect()
}

impl Played {
    /// Whether every game that will ever end has.
    fn is_complete(&self) -> bool {
        let lately: f64 = self.ends.iter().rev().take(40).sum();
        self.unfinished < 1e-16 || lately < 1e-17 * self.wins.iter().sum::<f64>()
    }

    fn check(&self, players: usize, length: &Length, listed: &[(u64, f64)], seed: u64) {
        let rounds: Vec<f64> = self.ends.chunks(players).map(|c| c.iter().sum()).collect();
        let listed: BTreeMap<_, _> = listed.iter().copied().collect();
        for (round, &chance) in (1..).zip(&rounds[..rounds.len() - 1]) {
            near(listed.get(&round).copied().unwrap_or(0.0), chance, seed);
        }
        if !self.is_complete() {
            return;
        }
        let moment = |of: &dyn Fn(f64) -> f64| {
            let terms = (1..).zip(&rounds).map(|(t, p)| of(f64::from(t)) * p);
            terms.sum::<f64>() / rounds.iter().sum::<f64>()
        };
        let mean = moment(&|t| t);
        close(
            length.mean_if_finished.unwrap_or(length.mean).unwrap(),
            mean,
            seed,
        );
        if let Ok(sd) = length.sd {
            near(sd, moment(&|t| (t - mean).powi(2)).sqrt(), seed);
        }
        for (share, found) in [(0.5, length.median), (0.9, length.p90), (0.99, length.p99)] {
            let reached = |&t: &usize| rounds[..t].iter().sum::<f64>() >= share - 1e-12;
            let least = (1..=rounds.len()).find(reached).map(|t| t as f64);
            assert_eq!(found, least.ok_or(Missing::DoesNotExist), "{seed}");
        }
        let most = rounds.iter().copied().fold(0.0, f64::max);
        let mode = rounds.iter().position(|&p| p >= most - 1e-12).unwrap() + 1;
        assert_eq!(length.mode, Ok(mode as f64), "{seed}");
    }
}

#[track_caller]
fn near(found: f64, expected: f64, seed: u64) {
    let allowed = 2e-12 + 1e-10 * expected;
    assert!(
        (found - expected).abs() < allowed,
        "{seed}: {found}, not {expected}"
    );
}

#[test]
fn one_piece_agrees_with_playing_every_game() {
    let (mut always, mut sometimes) = (0, 0);
    for seed in 0..250 {
        let game = random_game(seed, 24);
        let options = Options {
            effects: true,
            by_square: true,
            ..Options::default()
        };
        let report = report(&game, &options).unwrap();
        let played = play_out(&Match::new(&game, 1).unwrap(), 400);
        assert_eq!(
            report.finishes == Finishes::Never,
            played.wins[0] == 0.0,
            "{seed}"
        );
        played.check(1, &report.turns, &report.distribution, seed);
        if !played.is_complete() {
            continue;
        }
        near(report.finish_probability.unwrap(), played.wins[0], seed);
        assert_eq!(
            report.finishes == Finishes::Always,
            played.unfinished < 1e-16,
            "{seed}"
        );
        if report.finishes == Finishes::Always {
            always += 1;
            close(report.rolls.mean.unwrap(), played.rolls, seed);
            close(mean_rolls(&game).unwrap(), played.rolls, seed);
            close(
                value(&mean_exact(&game).unwrap()),
                report.turns.mean.unwrap(),
                seed,
            );
            close(mean_turns(&game).unwrap(), report.turns.mean.unwrap(), seed);
        } else {
            sometimes += 1;
            assert_eq!(mean_turns(&game), Err(Missing::DoesNotExist));
        }
        // What is endless has gone on growing all the while.
        let longer = play_out(&Match::new(&game, 1).unwrap(), 440);
        let check = |found: Figure, key: u32, counts: [&BTreeMap<u32, f64>; 2]| {
            let [count, later] = counts.map(|c| c.get(&key).copied().unwrap_or(0.0));
            match found {
                Ok(found) if later - count < 1e-14 => near(found, count, seed),
                _ => assert!(later > count, "{seed}"),
            }
        };
        for square in report.by_square.unwrap().unwrap() {
            check(square.visits, square.square, [&played.begun, &longer.begun]);
        }
        for effect in report.effects.unwrap() {
            check(effect.uses, effect.from, [&played.uses, &longer.uses]);
        }
    }
    assert!(always > 80 && sometimes > 8, "{always} {sometimes}");
}

#[test]
fn traps_and_the_shortest_game_agree_with_a_plain_search() {
    /// The fewest rolls to each piece that can be reached, the one that has won included.
    fn search(game: &Game, square: u32) -> BTreeMap<Piece, usize> {
        let mut found = BTreeMap::from([(Piece::on(square), 0)]);
        let mut queue = std::collections::VecDeque::from([Piece::on(square)]);
        while let Some(piece) = queue.pop_front() {
            for (roll, _) in rolls(game) {
                let step = turn::play(game, piece, roll);
                let next = after_waiting(step.piece);
                if piece.square != game.goal()
                    && step.next != Next::Undone
                    && !found.contains_key(&next)
                {
                    found.insert(next, found[&piece] + 1);
                    queue.push_back(next);
                }
            }
        }
        found
    }
    fn after_waiting(piece: Piece) -> Piece {
        if piece.wait() > 0 {
            Piece::on(piece.square)
        } else {
            piece
        }
    }
    for seed in 0..400 {
        let game = random_game(seed, 30);
        let (won, reached) = (Piece::on(game.goal()), search(&game, game.rules().start));
        let is_trap =
            |piece: &&Piece| piece.begins_turn() && !search(&game, piece.square).contains_key(&won);
        let traps: Vec<_> = reached.keys().filter(is_trap).map(|t| t.square).collect();
        assert_eq!(outlook(&game).traps, traps, "{seed}");
        let shortest = shortest(&game);
        assert_eq!(
            shortest.as_ref().map(|s| s.rolls),
            reached.get(&won).copied()
        );
        let mut piece = Piece::on(game.rules().start);
        for hop in shortest.iter().flat_map(|shortest| &shortest.path) {
            let (sum, doubles) = (hop.roll, hop.doubles);
            piece = after_waiting(
                turn::play(
                    &game,
                    piece,
                    Roll {
                        sum,
                        doubles,
                        wrong: false,
                    },
                )
                .piece,
            );
            assert_eq!(piece.square, hop.square, "{seed}");
        }
    }
}

#[test]
fn races_and_live_odds_agree_with_playing_every_game() {
    let (mut races, mut within_turns, mut bumps) = (0, 0, 0);
    for seed in 0..160 {
        let game = random_game(seed, 10);

        let players = if game.rules().bump || seed % 4 > 0 {
            2
        } else {
            3
        };
        let mut play = Match::new(&game, players).unwrap();
        let (odds, mut cup) = (Odds::new(&game, players).unwrap(), Cup::new(&game, seed));
        for roll in 0..5 {
            let mid_turn = !play.pieces_and_began().0[play.seat()].begins_turn();
            if play.winner().is_none() && (mid_turn || roll % 3 == 0) {
                let played = play_out(&play, 160);
                if play.seat() == 0 && !mid_turn {
                    let options = Options {
                        at: play.positions().to_vec(),
                        ..Options::default()
                    };
                    let race = report(&game, &options).unwrap().game.unwrap().unwrap();
                    played.check(players, &race.rounds, &race.distribution, seed);
                    if played.is_complete() {
                        races += 1;
                        bumps += usize::from(game.rules().bump);
                        assert_eq!(race.finishes == Finishes::Always, played.unfinished < 1e-16);
                        (0..players).for_each(|s| near(race.wins[s], played.wins[s], seed));
                        let turns = (1..).zip(&played.ends).map(|(t, p)| f64::from(t) * p);
                        let turns = turns.sum::<f64>() / played.wins.iter().sum::<f64>();
                        let found = race.turns.mean_if_finished.unwrap_or(race.turns.mean);
                        close(found.unwrap(), turns, seed);
                    }
                }
                if played.is_complete() {
                    within_turns += usize::from(mid_turn);
                    let chances = odds.chances(&play).unwrap();
                    (0..players).for_each(|s| near(chances[s], played.wins[s], seed));
                }
            }
            throw(&mut play, &mut cup);
        }
    }
    assert!(
        races > 30 && within_turns > 5 && bumps > 10,
        "{races} {within_turns} {bumps}"
    );
}

#[test]
fn the_mean_alone_and_the_fraction_agree_with_the_report_on_larger_boards() {
    let mut compared = 0;
    for seed in 0..300 {
        let game = random_game(seed, 120);
        let start = game.rules().start as usize;
        let solved = by_square(&game).unwrap()[start].turns_left;
        assert_eq!(mean_turns(&game).err(), solved.err(), "{seed}");
        let Ok(solved) = solved else { continue };
        close(mean_turns(&game).unwrap(), solved, seed);
        close(value(&mean_exact(&game).unwrap()), solved, seed);
        compared += 1;
    }
    assert!(compared > 100, "{compared}");
}

/// Only the distribution slides windows over bare stretches. `after` follows every edge.
#[test]
fn bare_stretches_agree_with_stepping_forwards() {
    for rules in ["dice=d6", "dice=d20", "dice=3,4,5", "again=highest"] {
        let line = format!("empty squares=200 overshoot=win jumps=150:20,40:90 {rules}");
        let first = plain(&line).distribution.into_iter();
        let won = first.filter_map(|(turns, chance)| (turns <= 45).then_some(chance));
        let (_, expected) = after(&game(&line), 45).unwrap().pop().unwrap();
        close(won.sum(), expected, rules);
    }
}

#[test]
fn races_agree_with_games_played_with_dice() {
    const GAMES: u32 = 1500;
    let mut compared = 0;
    for seed in 0..40 {
        let game = random_game(seed, 50);
        let players = if game.rules().bump {
            2
        } else {
            1 + seed as usize % 5
        };
        let race = race(&game, players).unwrap();
        let (Ok(mean @ ..60.0), Ok(sd)) = (race.rounds.mean, race.rounds.sd) else {
            continue;
        };
        let (mut cup, mut rounds, mut first_wins) = (Cup::new(&game, seed), 0, 0);
        for _ in 0..GAMES {
            let mut play = Match::new(&game, players).unwrap();
            while play.winner().is_none() {
                throw(&mut play, &mut cup);
            }
            rounds += play.round() as u32;
            first_wins += u32::from(play.winner() == Some(0));
        }
        let agrees = |total: u32, mean: f64, sd: f64| {
            let error = f64::from(total) / f64::from(GAMES) - mean;
            error.abs() <= 4.5 * sd / f64::from(GAMES).sqrt() + 1e-9
        };
        let first = race.wins[0].min(1.0);
        assert!(agrees(rounds, mean, sd), "{seed}");
        assert!(
            agrees(first_wins, first, (first * (1.0 - first)).sqrt()),
            "{seed}"
        );
        compared += 1;
    }
    assert!(compared > 20, "{compared}");
}
