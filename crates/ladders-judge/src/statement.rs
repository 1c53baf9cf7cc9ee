//! What each exercise asks, in words.

use super::cases::Case;
use super::program::SECONDS;
use super::run::DEFAULT_MEGABYTES;
use super::{BOARD_FILE, Exercise, Scheme, grid};
use ladders::Message;
use ladders::draw::{Handout, Section, action_words, rules_alone};
use ladders::formatting::{counted, grouped};
use ladders::text;
use ladders::{Action, Game, Jump, numbered_board};

fn section(heading: &str, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Section {
    Section {
        heading: heading.to_owned(),
        paragraphs: paragraphs.into_iter().map(Into::into).collect(),
        ..Section::default()
    }
}

/// A table whose columns may differ in length.
fn side_by_side(section: Section, mut columns: Vec<(&str, Vec<String>)>) -> Section {
    columns.retain(|(_, cells)| !cells.is_empty());
    let height = columns.iter().map(|(_, cells)| cells.len()).max();
    let row = |index: usize| {
        let cells = columns.iter().map(|(_, cells)| cells.get(index));
        cells
            .map(|cell| cell.cloned().unwrap_or_default())
            .collect()
    };
    Section {
        header: columns.iter().map(|&(name, _)| name.to_owned()).collect(),
        rows: (0..height.unwrap_or(0)).map(row).collect(),
        ..section
    }
}

fn game_sections(game: &Game) -> [Section; 2] {
    let board = game.board();
    let column = |wanted: fn(Jump) -> bool| {
        let jumps = board.jumps().iter().filter(|&&jump| wanted(jump));
        jumps.map(|j| format!("{} to {}", j.from, j.to)).collect()
    };
    let size = format!("The squares are numbered 1 to {}.", board.squares());
    let actions = board.actions().iter();
    let actions = actions.map(|(square, &action)| format!("{square}: {}", action_words(action)));
    let columns = vec![
        ("Ladders", column(Jump::is_ladder)),
        ("Snakes", column(Jump::is_snake)),
        ("Other squares", actions.collect()),
    ];
    [
        section("The game", [rules_alone(game).join(" ")]),
        side_by_side(section("The board", [size]), columns),
    ]
}

pub fn track(game: &Game, allows_prompts: bool) -> Handout {
    let prompts = if allows_prompts {
        ""
    } else {
        " Do not print a prompt."
    };
    let rolls = Message::runs(&game.possible_rolls(), 3);
    let mut actions = game.board().actions().values();
    let missed = if actions.any(|action| matches!(action, Action::Miss(_))) {
        " A turn that is missed has no roll, so nothing is read or printed for it."
    } else {
        ""
    };
    let mut sections = vec![section(
        "The task",
        [
            "Someone is playing alone, with real dice but no board. Write a program that is told \
          each roll and says where the counter now stands.",
        ],
    )];
    sections.extend(game_sections(game));
    sections.push(section(
        "Input and output",
        [
            format!(
                "Each line of the input has one number: the total of a roll ({}), or 0 to give \
                 up.{prompts}{missed}",
                Message::any_of(rolls, usize::MAX)
            ),
            format!(
                "After each roll, print “{}”, where N is the square where the counter comes to rest. \
                 Print it also when the counter could not move, and when it finishes. When it \
                 has finished, print “{}” on the next line, and stop without reading any more. \
                 If you read 0, print “{}” and stop.",
                text::now_on("N"),
                text::YOU_WIN,
                text::YOU_QUIT
            ),
        ],
    ));
    let title = "Where is my counter?".to_owned();
    Handout { title, sections }
}

pub fn simulate(game: &Game) -> Handout {
    let mut sections = vec![section(
        "The task",
        [
            "How many turns does this game take? Write a program that plays it many times, with one \
          player and random rolls, and counts the games of each length. A turn counts even if the \
          counter does not move, and no game is too long to count.",
        ],
    )];
    sections.extend(game_sections(game));
    sections[1].paragraphs.push(dice(game));
    sections.push(section(
        "Input and output",
        [
            format!(
                "Print “{}” with a space after it and no new line, and read a whole number above \
                 0. Play that many games. The sample leaves out the number, which is typed.",
                text::GAMES_PROMPT.trim_end()
            ),
            "Then print what the sample shows: the average number of turns, not rounded; the \
             number of games; and a table of each length that occurred, shortest first, with one \
             tab between its columns. Your figures will depend on your random numbers."
                .to_owned(),
        ],
    ));
    let title = "How long is a game?".to_owned();
    Handout { title, sections }
}

/// The odds, which the rules leave to the die or spinner of the kit.
fn dice(game: &Game) -> String {
    let (faces, count) = (game.rules().dice.faces(), game.rules().dice.count());

    let numbers = Message::all_of(Message::runs(faces, 3), usize::MAX);
    let odds = match &game.rules().weights {
        Some(weights) => format!("with chances in the ratio {weights}"),
        None => "each as likely as the others".to_owned(),
    };
    let sum = if count > 1 {
        format!(" A roll is the sum of {count} of them.")
    } else {
        String::new()
    };
    format!("The die or spinner shows {numbers}, {odds}.{sum}")
}

pub fn sample(case: &Case) -> Section {
    // Pictures have no tab stops.
    let spaced = |line: &str| {
        line.split_once('\t')
            .map_or(line.to_owned(), |(a, b)| format!("{a:<7} {b}"))
    };
    let lines = |text: &str| text.lines().map(spaced).collect();
    let columns = vec![
        ("Input", lines(&case.input)),
        ("Output", lines(&case.output)),
    ];
    Section {
        is_fixed: true,
        ..side_by_side(section("Sample", None::<String>), columns)
    }
}

pub fn marking(exercise: &Exercise, scheme: Scheme) -> Section {
    let ([rules, jumps, form], limit) = (scheme.weights(), counted(SECONDS.into(), "second"));
    let of_game = [
        "the rules of the game",
        "the snakes and ladders",
        "the form of the output",
    ];
    let (name, parts, time) = match exercise {
        Exercise::Track(_) => ("track", of_game, limit),
        Exercise::Simulate(exercise) => {
            let games = exercise.most_games();
            let time = format!(
                "{} seconds for {} games,",
                exercise.seconds(games),
                grouped(games)
            );
            ("simulate", of_game, time)
        }
        Exercise::Grid(_) => (
            "grid",
            [
                "marking the right cells",
                "the right letters",
                "changing the board and returning None",
            ],
            limit,
        ),
    };
    let prompts = if scheme.allows_prompts {
        " You may ask for input in any words."
    } else {
        ""
    };
    let paragraphs = [
        format!(
            "The mark is out of 100: {rules} for {}, {jumps} for {}, and {form} for {}.{prompts} \
             Your program is also tried on inputs that are not handed out.",
            parts[0], parts[1], parts[2]
        ),
        format!(
            "Each run may use {time} and {DEFAULT_MEGABYTES} MB. It can read no file but its own, and has no network. \
             To be told your mark and your mistakes before you hand in, run:"
        ),
    ];
    let mut flags = Vec::from_iter(exercise.game().map(|_| format!("--board {BOARD_FILE}")));
    if scheme.weights() != Scheme::default().weights() {
        flags.push(format!("--scheme {scheme}"));
    }
    flags.extend(scheme.allows_prompts.then(|| "--allow-prompts".to_owned()));
    let command = format!("ladders check {name} main.py {}", flags.join(" "));
    Section {
        rows: vec![vec![command]],
        is_fixed: true,
        ..section("Marking", paragraphs)
    }
}

pub fn grid() -> Handout {
    let task = section(
        "The task",
        [
            "Write a Python function make_board(snakes, ladders, board) that marks snakes and \
             ladders on a board.",
            "The board is a list of 10 rows, the top one first, and each row is a list of 10 \
             strings of one character. Both snakes and ladders are lists of lists of cell \
             numbers. Any of those lists may be empty, a list's cells need not touch or be in \
             order, and no number appears twice.",
            "Put \"S\" in every cell that is listed in snakes, and \"L\" in every cell that is \
             listed in ladders. Leave all other cells as they are. Change the board that you are \
             given, and return None.",
        ],
    );
    let numbers = numbered_board().map(|row| row.map(|number| number.to_string()).to_vec());
    let cells = Section {
        rows: numbers.to_vec(),
        ..section(
            "The cells",
            [
                "Cell 1 is board[9][0], at the bottom left. Each row runs the opposite way to the one below.",
            ],
        )
    };
    let title = "Marking a board".to_owned();
    let sections = vec![task, cells];
    Handout { title, sections }
}

pub fn grid_sample(case: &Case) -> Section {
    let cells = |row: &str| row.split(' ').map(str::to_owned).collect();
    let call = format!(
        "Begin with \".\" in every cell. {}, the board becomes:",
        grid::opening(case)
    );
    Section {
        rows: case.output.lines().map(cells).collect(),
        is_fixed: true,
        ..section("Sample", [call])
    }
}
