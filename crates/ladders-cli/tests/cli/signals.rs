//! Ctrl-C, typed at a terminal that `script`, of util-linux, lends.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

/// Runs `ladders` in a bash script, types Ctrl-C once `cue` is shown, and gives what follows.
fn after_ctrl_c(arguments: &str, cue: &str) -> String {
    let line = format!(r#"stty rows 24 cols 80; "$LADDERS" {arguments}; echo the script went on"#);
    // A shell's background jobs ignore Ctrl-C, and these tests may be one.
    let mut script = Command::new("env")
        .args(["--default-signal=INT", "timeout", "100"])
        .args(["script", "-qc", &line, "/dev/null"])
        .env("LADDERS", env!("CARGO_BIN_EXE_ladders"))
        .envs([("TERM", "xterm"), ("SHELL", "/bin/bash")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut seen) = (script.stdout.take().unwrap(), Vec::new());
    while !seen.ends_with(cue.as_bytes()) {
        let mut byte = [0];
        let read = output.read_exact(&mut byte);
        assert!(
            read.is_ok(),
            "no `{cue}` in {}",
            String::from_utf8_lossy(&seen)
        );
        seen.extend(byte);
    }
    script.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    let mut rest = String::new();
    output.read_to_string(&mut rest).unwrap();
    script.wait().unwrap();
    rest
}

#[test]
fn ctrl_c_stops_the_script_as_well_as_the_command() {
    for (arguments, cue, last_words) in [
        (
            "simulate --games 1e11 --rng java --seed 1",
            "Simulating",
            "games",
        ),
        (
            "analyze empty --squares 10000 --spinners 2..1000",
            "Analyzing",
            "",
        ),
        (
            "design --squares 2000 --mean 300 --tolerance 1e-12 --seed 1",
            "Designing",
            "Stopped",
        ),
        ("play --seed 1", "quit", "unfinished"),
        ("play --seed 1 --plain", "to roll, from", ""),
        ("track", "quits", ""),
    ] {
        let rest = after_ctrl_c(arguments, cue);
        assert!(
            rest.contains(last_words) && !rest.contains("went on"),
            "{arguments}: {rest}"
        );
    }
}
