//! Marking a program: the cases, then a smaller failure, then runs that test each explanation.

use super::credit::Tally;
use super::graph::{Graph, is_win, rolls_of};
use super::model::predict;
use super::reading::{Printout, Reader, Said, without_prompts};
use super::search::{Observation, explain};
use super::{Tracking, input_of, rolls_after_win, rolls_in};
use crate::cases::{self, Case};
use crate::marks::{Marks, Mistake, MistakeKind};
use crate::program::{Program, Response, Trial, lines};
use crate::scheme::{Credit, share};
use ladders::formatting::joined;

/// How often an explanation may be overturned by the runs that test it.
const MOST_ROUNDS: usize = 4;

struct Attempt {
    rolls: Vec<u32>,
    response: Response,
}

impl Attempt {
    fn printout(&self) -> Printout<'_> {
        Printout {
            text: &self.response.stdout,
            rolls: self.rolls.len(),
        }
    }
}

/// All the runs of a program so far.
struct Evidence<'a> {
    program: Program<'a>,
    /// The shortest first.
    attempts: Vec<Attempt>,
}

impl Evidence<'_> {
    fn add(&mut self, inputs: impl IntoIterator<Item = Vec<u32>>, responses: Vec<Response>) {
        let pairs = inputs.into_iter().zip(responses);
        self.attempts
            .extend(pairs.map(|(rolls, response)| Attempt { rolls, response }));
        self.attempts.sort_by_key(|attempt| attempt.rolls.len());
    }

    /// Runs those of `inputs` that are new, and says whether any was.
    fn gather(&mut self, mut inputs: Vec<Vec<u32>>) -> bool {
        inputs.retain(|rolls| self.response_to(rolls).is_none());
        let trials: Vec<_> = inputs.iter().map(|r| Trial::new(input_of(r))).collect();
        self.add(inputs, (self.program)(&trials));
        !trials.is_empty()
    }

    fn response_to(&self, rolls: &[u32]) -> Option<&Response> {
        let found = self.attempts.iter().find(|attempt| attempt.rolls == rolls);
        found.map(|attempt| &attempt.response)
    }

    fn printouts(&self) -> Vec<Printout<'_>> {
        self.attempts.iter().map(Attempt::printout).collect()
    }

    fn observations(&self) -> Vec<Observation<'_>> {
        let reader = Reader::new(&self.printouts());
        let attempts = self.attempts.iter();
        let observations = attempts.map(|attempt| Observation {
            rolls: &attempt.rolls,
            said: reader.said(attempt.printout()),
            ended_well: attempt.response.ended_well(),
        });
        observations.collect()
    }
}

/// A way of giving a program its rolls that is not a judge's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feeding {
    OnOneLine,
    Typed,
    WithExtraLine,
}

impl Feeding {
    fn trial(self, input: &str) -> Trial {
        match self {
            Self::OnOneLine => Trial::new(joined(rolls_in(input), " ") + "\n"),
            Self::Typed => Trial {
                typed: true,
                ..Trial::new(input)
            },
            Self::WithExtraLine => Trial::new(format!("{input}\n")),
        }
    }

    /// The mistake of a program that needs it.
    fn mistake(self) -> Mistake {
        match self {
            Self::OnOneLine => Mistake::new(
                MistakeKind::Ending,
                "It reads only the first line, and expects all the rolls there. \
                Each roll comes on a line of its own.",
            ),
            Self::Typed => Mistake::new(
                MistakeKind::Crash,
                "It reads the rolls when they are typed one at a time, but a judge sends \
                them all at once, and then it loses all but the first. That happens when a program \
                makes a new Scanner, or other reader, for each roll. Make one, before the loop.",
            ),
            Self::WithExtraLine => Mistake::new(
                MistakeKind::Ending,
                "After its last line it waits for more input, as for `Press Enter`, and a judge \
                sends none. Stop at once.",
            ),
        }
    }
}

impl Tracking {
    pub(crate) fn mark(&self, program: Program<'_>) -> Marks {
        let (cases, responses) = cases::run(&self.cases, program);
        let mut marks = Marks {
            cases,
            ..Marks::default()
        };
        if marks.passed() {
            return marks;
        }
        let fixed = self.cases.len() - self.fresh;
        let mut evidence = self.evidence(program, &responses);
        // A program that only takes its input wrongly is marked on what it does with it.
        let feeding = self.feeding(&evidence);
        marks.credit = match feeding {
            Some(feeding) => {
                let fed = |trials: &[Trial]| {
                    program(&Vec::from_iter(
                        trials.iter().map(|trial| feeding.trial(&trial.input)),
                    ))
                };
                self.credit(&fed, &cases::run(&self.cases, &fed).1, fixed, false)
            }
            None => self.credit(program, &responses, fixed, true),
        };
        let shortcut = self.shortcut(&evidence);
        evidence.gather(shortcut.iter().map(|c| rolls_in(&c.input)).collect());
        let failures = self.cases.iter().chain(&shortcut).filter(|case| {
            evidence
                .response_to(&rolls_in(&case.input))
                .is_some_and(|response| !case.is_passed_by(response))
        });
        let smallest = failures.min_by_key(|case| rolls_in(&case.input).len());
        let mut example = smallest.expect("a case that was run has failed").clone();

        let named = feeding
            .is_none()
            .then(|| self.search(&mut evidence, &example))
            .flatten();
        let is_whole = named.is_some();
        marks.mistakes = named.unwrap_or_else(|| {
            let (mistake, rolls) = self.last_resort(&evidence, feeding);
            if let Some(rolls) = rolls.filter(|rolls| input_of(rolls) != example.input) {
                let known = self
                    .cases
                    .iter()
                    .find(|case| case.input == input_of(&rolls));
                example = known
                    .cloned()
                    .unwrap_or_else(|| self.case("another game".into(), &rolls));
            }
            vec![mistake]
        });
        let rolls = rolls_in(&example.input);
        let response = evidence.response_to(&rolls).expect("the example was run");
        // Unless prompts are named, the example should show more than a prompt.
        let plain = Some(without_prompts(response))
            .filter(|plain| !is_whole && !example.is_passed_by(plain));
        let fault = example.first_fault(plain.as_ref().unwrap_or(response));
        marks.failure =
            Some(example.counterexample(response, format!("{}, {fault}", opening(&rolls))));
        marks
    }

    fn evidence<'a>(&self, program: Program<'a>, responses: &[Response]) -> Evidence<'a> {
        let mut evidence = Evidence {
            program,
            attempts: Vec::new(),
        };
        evidence.add(
            self.cases.iter().map(|case| rolls_in(&case.input)),
            responses.to_vec(),
        );
        evidence
    }

    /// The credit comes from the `fixed` first cases, so that the seed does not move it. The fresh
    /// games count only against a program that knows those cases and little else.
    fn credit(
        &self,
        program: Program<'_>,
        responses: &[Response],
        fixed: usize,
        reads_rightly: bool,
    ) -> Credit {
        let (own, fresh) = responses.split_at(fixed.min(responses.len()));
        let mut evidence = self.evidence(program, own);
        if let Some(right) = self.last_squares(&evidence.observations()) {
            return Credit {
                rules: 0.75,
                jumps: 1.0,
                form: 0.5,
            }
            .times(right);
        }
        let mut tally = Tally::of(&self.game, &evidence.observations());
        let known = tally.accuracy();
        for _ in 0..MOST_ROUNDS {
            if known == 0.0 || !evidence.gather(tally.further_games()) {
                break;
            }
            tally = Tally::of(&self.game, &evidence.observations());
        }
        let printouts = evidence.printouts();
        let wording = Reader::new(&printouts)
            .faults(&printouts)
            .map(|faults| faults.is_empty());
        let credit = tally.credit(wording, reads_rightly);

        let mut unknown = self.evidence(program, &[]);
        unknown.add(
            self.cases[fixed..].iter().map(|case| rolls_in(&case.input)),
            fresh.to_vec(),
        );
        match Tally::of(&self.game, &unknown.observations()).accuracy() {
            accuracy if !fresh.is_empty() && known >= 0.9 && accuracy < 0.5 => {
                credit.times(accuracy)
            }
            _ => credit,
        }
    }

    /// Whether `program`, which gave `response` to `input`, plays this board in all its cases.
    pub(crate) fn is_solved_by(
        &self,
        program: Program<'_>,
        input: &str,
        response: &Response,
    ) -> bool {
        let agrees = |run: &Observation<'_>| {
            run.said
                .starts_with(&predict(&self.game, &[], run.rolls).said)
        };
        let mut first = self.evidence(program, &[]);
        first.add([rolls_in(input)], vec![response.clone()]);
        first.observations().iter().all(agrees)
            && self
                .evidence(program, &cases::run(&self.cases, program).1)
                .observations()
                .iter()
                .all(agrees)
    }

    /// The shortest game that ends with a move on which the program first went wrong.
    fn shortcut(&self, evidence: &Evidence<'_>) -> Option<Case> {
        let first_wrong = |run: Observation<'_>| {
            let right = predict(&self.game, &[], run.rolls).said;
            let agreed = right.iter().zip(&run.said).take_while(|(a, b)| a == b);
            let feature = self.graph.walk(run.rolls).get(agreed.count())?.feature;
            let game = self.graph.extended(&[], |edge| edge.feature == feature)?;
            Some((feature, rolls_of(&game)))
        };
        let games = evidence.observations().into_iter().filter_map(first_wrong);
        let (feature, rolls) = games.min_by_key(|(_, rolls)| rolls.len())?;
        Some(self.case(self.name_of(feature), &rolls))
    }

    /// A wrong program leaves the right game's paths, so the cases may never show it some square.
    /// Each explanation is therefore tested on cases for the game that it proposes.
    fn search(&self, evidence: &mut Evidence<'_>, example: &Case) -> Option<Vec<Mistake>> {
        let mut hypothesis = explain(&self.game, &evidence.observations())?;
        for _ in 0..MOST_ROUNDS {
            let graph = Graph::of(&hypothesis.game(&self.game)?);
            let played = evidence.attempts.iter().map(|a| graph.walk(&a.rolls));
            let mut games = graph.covering(played);
            games.extend(graph.extended(&[], is_win));
            let inputs = games.iter().map(|game| rolls_of(game));
            // Only what follows a 0 tells reading on from failing there.
            let after_zero = vec![0, graph.0[0][0].roll, 0];
            if !evidence.gather(
                inputs
                    .chain(rolls_after_win(&graph))
                    .chain([after_zero])
                    .collect(),
            ) {
                break;
            }
            hypothesis = explain(&self.game, &evidence.observations())?;
        }
        let printouts = evidence.printouts();
        let (reader, rolls) = (Reader::new(&printouts), rolls_in(&example.input));
        let mut mistakes = hypothesis.mistakes(&self.game, &rolls);
        // The example shows the wording if its first wrong line means the right thing, or nothing.
        let printed = &evidence.response_to(&rolls)?.stdout;
        let wanted = predict(&self.game, &[], &rolls)
            .said
            .into_iter()
            .map(Some)
            .chain([None]);
        let wrong = lines(printed)
            .zip(wanted)
            .find(|(line, right)| right.is_none_or(|right| *line != right.sentence()));
        let shows_wording = wrong.is_some_and(|(text, right)| {
            reader
                .said(Printout { text, rolls: 1 })
                .first()
                .is_none_or(|&said| Some(said) == right)
        });
        if let Some(wording) = reader.wording(&printouts) {
            mistakes.insert(if shows_wording { 0 } else { mistakes.len() }, wording);
        }
        (!mistakes.is_empty()).then_some(mistakes)
    }

    /// What can be said of a program that plays no game that the search knows, and rolls that show it.
    fn last_resort(
        &self,
        evidence: &Evidence<'_>,
        feeding: Option<Feeding>,
    ) -> (Mistake, Option<Vec<u32>>) {
        let observations = evidence.observations();
        let is_wrong = |run: &Observation<'_>| {
            let right = predict(&self.game, &[], run.rolls).said;
            right.iter().zip(&run.said).any(|(a, b)| a != b)
        };
        let wrong_move = observations
            .iter()
            .find(|run| run.rolls != [0] && is_wrong(run))
            .map(|run| run.rolls.to_vec());
        let sample = rolls_in(&self.cases[0].input);
        if let Some(feeding) = feeding {
            return (
                feeding.mistake(),
                Some(if feeding == Feeding::WithExtraLine {
                    vec![0]
                } else {
                    sample
                }),
            );
        } else if let Some(first) = evidence
            .response_to(&sample)
            .filter(|first| !first.is_endless())
            && (evidence.program)(&[Trial::new(input_of(&sample))])[0].stdout != first.stdout
        {
            let message = "It prints different things when it is given the same rolls twice. \
                Use no random numbers, since the rolls are in the input, and give every variable \
                a value before it is used.";
            return (Mistake::new(MistakeKind::Dice, message), wrong_move);
        } else if self.last_squares(&observations).is_some() {
            let message = "It prints only the last square. Print the square inside the loop, after every roll.";
            return (Mistake::new(MistakeKind::Ending, message), Some(sample));
        } else if self.joins_digits(&observations) {
            let message = "It keeps each roll as text, so + joins digits: 1 + \"2\" gives \"12\". \
                Turn the roll into a number as soon as it is read, with Number(...) in JavaScript.";
            return (Mistake::new(MistakeKind::Dice, message), wrong_move);
        }
        // A program that has lost its way runs out of input, and what it does then is no news.
        let runs = evidence.attempts.iter().zip(&observations);
        let mut on_course = runs.filter(|(_, run)| run.rolls.contains(&0) || !is_wrong(run));
        let mishap =
            on_course.find_map(|(attempt, _)| Some((attempt.response.mistake("It")?, attempt)));
        let is_silent = |attempt: &Attempt| lines(&attempt.response.stdout).next().is_none();
        if let Some((mut mistake, attempt)) = mishap {
            if attempt.response.is_endless() {
                mistake.message += " Each time round, it must read a new roll.";
            }
            (mistake, Some(attempt.rolls.clone()))
        } else if evidence.attempts.iter().all(is_silent) {
            (Mistake::silence(), None)
        } else {
            let unreliable = Tally::of(&self.game, &observations).unreliable_jumps();
            unreliable.map_or((Mistake::unknown(), None), |mistake| (mistake, wrong_move))
        }
    }

    /// The share of games that end on the right square, if that is the only one printed and most do.
    fn last_squares(&self, runs: &[Observation<'_>]) -> Option<f64> {
        let squares = |said: &[Said]| {
            Vec::from_iter(
                said.iter()
                    .copied()
                    .filter(|said| matches!(said, Said::Square(_))),
            )
        };
        let games = runs.iter().map(|run| {
            (
                squares(&run.said),
                squares(&predict(&self.game, &[], run.rolls).said),
            )
        });
        let games = Vec::from_iter(games.filter(|(_, right)| right.len() > 1));
        // Most whole games end on the goal, which a program could print without playing.
        let ends = games
            .iter()
            .filter(|(_, right)| right.last() != Some(&Said::Square(self.game.goal())));
        let right = share(ends.map(|(printed, right)| printed.last() == right.last()));
        (right > 0.5 && games.iter().all(|(printed, _)| printed.len() <= 1)).then_some(right)
    }

    /// Whether every move appends the roll's digits to the square's, so that 1 and 2 make 12.
    fn joins_digits(&self, runs: &[Observation<'_>]) -> bool {
        let mut has_moved = false;
        for run in runs {
            let mut square = self.game.rules().start;
            for (roll, &said) in run.rolls.iter().zip(&run.said) {
                let Said::Square(next) = said else { break };
                let reach = format!("{square}{roll}").parse().unwrap_or(u32::MAX);
                let jump = self.game.board().jump_from(reach);
                if next == reach || jump.is_some_and(|jump| jump.to == next) {
                    // From square 0, joining and adding give the same.
                    has_moved |= square > 0;
                } else if next != square || reach <= self.game.goal() {
                    return false;
                }
                square = next;
            }
        }
        has_moved
    }

    /// How a program needs its rolls, as shown by giving them in other ways.
    fn feeding(&self, evidence: &Evidence<'_>) -> Option<Feeding> {
        let input = &*self.cases[0].input;
        let rolls = rolls_in(input);
        let first = evidence
            .response_to(&rolls)
            .filter(|first| !first.is_endless())?;
        let rerun = |feeding: Feeding, input| (evidence.program)(&[feeding.trial(input)]).remove(0);
        let answers = |response: &Response| {
            let printout = Printout {
                text: &response.stdout,
                rolls: rolls.len(),
            };
            let said = Reader::new(&[printout]).said(printout);
            said.iter()
                .filter(|said| matches!(said, Said::Square(_)))
                .count()
        };
        // One that prints only the last square would never answer a typed roll, and time would run out.
        let reads_one =
            answers(first) == 1 && self.last_squares(&evidence.observations()).is_none();
        let reads_all = |&feeding: &Feeding| reads_one && answers(&rerun(feeding, input)) > 2;
        let waits = || {
            !evidence.response_to(&[0]).is_none_or(Response::ended_well)
                && rerun(Feeding::WithExtraLine, "0\n").ended_well()
        };
        let whole_lines = [Feeding::OnOneLine, Feeding::Typed]
            .into_iter()
            .find(reads_all);
        whole_lines.or_else(|| waits().then_some(Feeding::WithExtraLine))
    }
}

fn opening(rolls: &[u32]) -> String {
    match rolls {
        [only] => format!("With the input {only}"),
        _ => format!("With the rolls {}", joined(rolls, " ")),
    }
}
