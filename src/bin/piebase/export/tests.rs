//! The programs that are made for drawn statements, beside our own reader, writer and judge.

use super::{Exporter, Keys, Language};
use crate::base::{Budget, Random};
use crate::statement::drawn::{
    draw_cases, fault_of, input_of, output_of, read, retype, sound, spoil, winning,
};
use crate::statement::{Case, InputField, Notation, Size, Statement};
use piebase::chomp::Move;
use piebase::internal::rows;
use std::process::{Command, Output};
use std::{env, fs, path::PathBuf};

/// Of each of twelve kinds.
const COUNT: usize = 4;

const C: &str = "cc -std=c99 -pedantic -Wall -Wextra -Werror";
const SANITIZED: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";

struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let path = env::temp_dir().join(format!("piebase-{name}-{}", std::process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.0.join(name), bytes).unwrap();
        self
    }

    /// A sanitizer exits with a code that no program of ours has. None allocates, so none can leak.
    fn run(&self, script: &str) -> Output {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.0);
        shell.env("ASAN_OPTIONS", "exitcode=99:detect_leaks=0").env("UBSAN_OPTIONS", "exitcode=99");
        shell.output().unwrap()
    }

    fn build(&self, script: &str, statement: &str) {
        let built = self.run(script);
        let said = [built.stdout, built.stderr].concat();
        assert!(built.status.success(), "{statement}{}", String::from_utf8_lossy(&said));
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn exporter() -> Exporter {
    Exporter::new("export", std::iter::empty())
}

/// Whether only the end of a line, or a blank one, tells where an input's last case ends.
fn ends_with_own_size(statement: &Statement) -> bool {
    let position = statement.case.pieces.last().and_then(|piece| piece.listing());
    position.is_some_and(|it| it.size != Size::Board) && !statement.last.is_given()
}

/// So many statements of each kind, each with its text and its keys.
fn statements(count: usize) -> impl Iterator<Item = (Statement, String, Keys, Random)> {
    let kinds: [fn(&Statement, &str) -> bool; 12] = [
        |it, _| it.outputs().iter().all(|text| text.fields().count() == text.listings().count()),
        |it, _| it.each.is_given() && it.has_many_cases(),
        |it, _| it.each.is_given() && !it.has_many_cases(),
        |it, _| it.prefer.is_some(),
        |_, text| text.contains("unsized"),
        |it, text| it.has_many_cases() && text.split("\nwin").nth(1).unwrap().contains("trimmed"),
        |it, _| it.first.has(InputField::Cases) && ends_with_own_size(it),
        |it, _| it.has_many_cases() && it.case.pieces.len() == 1 && ends_with_own_size(it),
        |it, _| it.loss.has_move() && it.last.is_given(),
        |it, _| it.win.pieces.iter().any(|it| it.alphabet().is_some() && !it.ends_word()),
        |it, _| it.case.listing().is_some_and(|it| it.notation == Notation::Commas),
        |it, _| it.win.listings().any(|it| it.notation == Notation::Commas),
    ];
    let of_kind = move |is_kind: fn(&Statement, &str) -> bool| {
        let is_roomy = |it: &Statement| it.limits.0.min(it.limits.1) > 1 || it.limits.0 > 4;
        sound(u64::MAX).filter(move |(it, text, _)| is_roomy(it) && is_kind(it, text)).take(count)
    };
    kinds.into_iter().flat_map(of_kind).map(|(statement, text, random)| {
        let board = statement.board().unwrap();
        let solved = crate::solve::solve(board.rows(), board.columns()).unwrap();
        (statement, text, Keys::of(board, &solved, Budget::default()).unwrap(), random)
    })
}

/// That of a solution which takes these moves to win, and shows any of them that it may.
fn any_answer(statement: &Statement, case: &Case, moves: &[Move], random: &mut Random) -> Vec<u8> {
    let mut answers: Vec<_> = statement.right_answers(case, moves).collect();
    answers.swap_remove(random.up_to(answers.len() as u64 - 1) as usize).into()
}

/// A right output, or one with a wrong idea of a case, other blanks, or a spoiled byte.
fn draw_output(statement: &Statement, cases: &[Case], random: &mut Random) -> Vec<u8> {
    let (flaw, victim) = (random.up_to(5), random.up_to(cases.len() as u64 - 1) as usize);
    let mut output = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let mut moves = winning(case);
        if flaw == 0 && index == victim {
            moves.retain(|_| random.up_to(2) > 0);
            moves.extend(rows::moves(case.rows.iter().copied()).filter(|_| random.up_to(9) == 0));
        }
        random.shuffle(if flaw < 2 { &mut moves } else { &mut [] });
        output.extend(any_answer(statement, case, &moves, random));
    }
    let blanks: Vec<usize> = (0..output.len()).filter(|&at| output[at] <= b' ').collect();
    match flaw {
        2 | 3 if !blanks.is_empty() => {
            let at = blanks[random.up_to(blanks.len() as u64 - 1) as usize];
            let others = [" ", "\n", "\n\n", "", "\r\n", " \t\n ", "\x0b"];
            output.splice(at..=at, others[random.up_to(6) as usize].bytes());
        }
        4 => spoil(&mut output, random),
        _ => {}
    }
    output
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_accepts_just_what_judge_does_or_exits_3_on_a_spoiled_input() {
    let (folder, mut verdicts) = (Scratch::new("checker"), [0, 0]);
    for (statement, text, keys, mut random) in statements(COUNT) {
        folder.write("checker.c", exporter().chomp_checker(&statement, &keys).for_testlib());
        let as_cpp = "c++ -x c++ -std=c++11 -pedantic -Wall -Wextra -Werror -fsyntax-only";
        folder.build(&format!("{as_cpp} checker.c && {C} {SANITIZED} checker.c -o checker"), &text);
        for round in 0..34 {
            let cases = draw_cases(&statement, &mut random);
            let mut output = draw_output(&statement, &cases, &mut random);
            match round {
                0 => output.clear(),
                1 => output = (0..5000).map(|_| random.up_to(255) as u8).collect(),
                2 => output = output.repeat(900_000 / output.len().max(1)),
                3 => output = vec![output.first().copied().unwrap_or(b'1'); 900_000],
                _ => {}
            }
            folder.write("in", input_of(&statement, &cases)).write("out", &output);
            let (ran, fault) =
                (folder.run("./checker in out"), fault_of(&statement, &cases, &output));
            let is_right = fault.is_none();
            let (said, shown) = (String::from_utf8_lossy(&ran.stderr), output.escape_ascii());
            let codes: &[i32] = match &fault {
                None => &[0],
                Some(fault) if fault.is_readable => &[1],
                Some(_) => &[1, 2],
            };
            assert!(
                codes.contains(&ran.status.code().unwrap()),
                "{text}{cases:?}\n{shown}\n{said}"
            );
            assert!(is_right || !statement.has_many_cases() || said.contains(" case "), "{said}");
            verdicts[usize::from(is_right)] += 1;
        }
        let mut answered = 0;
        for (input, ours) in spoiled(&statement, 60, &mut random) {
            let Some(ours) = ours else { continue };
            let ran = folder.write("in", &input).write("out", ours).run("./checker in out");
            assert!(matches!(ran.status.code(), Some(0 | 3)), "{text}{}", input.escape_ascii());
            answered += usize::from(ran.status.success());
        }
        assert!(answered > 0, "it took no spoiled input of\n{text}");
    }
    assert!(verdicts.iter().all(|&count| count > 400), "{verdicts:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_validator_takes_just_the_inputs_that_a_statement_writes() {
    let folder = Scratch::new("validator");
    for (statement, text, keys, mut random) in statements(COUNT / 2) {
        folder.write("valid.c", exporter().chomp_sources(&statement, &keys).input_validator);
        folder.build(&format!("{C} {SANITIZED} valid.c -o valid"), &text);
        for round in 0..25 {
            let mut input = input_of(&statement, &draw_cases(&statement, &mut random));
            (round > 4).then(|| spoil(&mut input, &mut random));
            let mut cases = read(&statement, &input).unwrap_or_default();
            (1..).zip(&mut cases).for_each(|(number, case)| case.number = number);
            let is_ours = !cases.is_empty() && input_of(&statement, &cases) == input;
            let code = folder.write("in", &input).run("./valid < in").status.code();
            assert_eq!(code, Some(if is_ours { 42 } else { 43 }), "{text}{}", input.escape_ascii());
        }
    }
}

/// So many spoiled inputs, each with what `batch` prints if it answers. It answers over half.
fn spoiled(
    statement: &Statement,
    count: usize,
    random: &mut Random,
) -> Vec<(Vec<u8>, Option<Vec<u8>>)> {
    let mut trials = Vec::new();
    while trials.len() < count {
        let mut input = input_of(statement, &draw_cases(statement, random));
        [retype, spoil][random.up_to(1) as usize](&mut input, random);
        let ours = read(statement, &input).ok().map(|cases| output_of(statement, &cases));
        if ours.is_some() || trials.len() % 2 == 0 {
            trials.push((input, ours));
        }
    }
    trials
}

#[test]
#[ignore = "needs a C compiler, Rust 1.31, Python 3.6, ruff and mypy"]
fn where_batch_answers_each_submission_prints_the_same_or_exits_2() {
    let folder = Scratch::new("submission");
    let languages = [
        (Language::C, "sol.c", format!("{C} {SANITIZED} sol.c -o sol"), "./sol"),
        (Language::Rust, "sol.rs", "rustc-1.31 -D warnings sol.rs".into(), "./sol"),
        (Language::Python, "sol.py", String::new(), "python3.6 -S sol.py"),
    ];
    for (index, (statement, text, keys, mut random)) in statements(COUNT / 2).enumerate() {
        let trials = spoiled(&statement, 60, &mut random);
        for (language, name, build, command) in &languages {
            folder.write(name, exporter().submission(&statement, &keys, *language, None));
            folder.build(build, &text);
            let run = |input: &[u8]| folder.write("in", input).run(&format!("exec {command} < in"));
            for cases in [(); 4].map(|()| draw_cases(&statement, &mut random)) {
                let ran = run(&input_of(&statement, &cases));
                assert!(
                    ran.status.success() && ran.stdout == output_of(&statement, &cases),
                    "{text}"
                );
            }
            let mut answered = 0;
            for (input, ours) in &trials {
                let (ran, shown) = (run(input), input.escape_ascii());
                let agrees = ran.status.success() && ours.iter().all(|ours| ran.stdout == *ours);
                assert!(agrees || ran.status.code() == Some(2), "{name}\n{text}{shown}\n{ran:?}");
                answered += usize::from(agrees && ours.is_some());
            }
            assert!(answered > 0, "{name} took no spoiled input of\n{text}");
        }
        folder.run(&format!("mv sol.py sol{index}.py"));
    }
    folder.build("ruff check --no-cache --target-version py37 . && mypy --strict .", "");
}
