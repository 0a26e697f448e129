//! Differential tests: a `retrial` loop behaves like the `for` loop that defines it.

use std::process::Command;

use fastrand::Rng;
use jfront_test_harness::{
    MissingPrerequisite, TestCase, TestResult, find_jdk_home, read_repository_file, run_command, test_cases,
};

use crate::create_jdk_project;

pub(crate) const TESTS: &[TestCase] =
    test_cases![fixture_cases_match_their_for_loops, random_nested_programs_match_their_for_loops];

fn fixture_cases_match_their_for_loops() -> TestResult {
    let stdout = compare_with_for_loops(&read_repository_file("test-data/retrial/Cases.java"))?;
    assert_eq!(stdout.lines().count(), 31);
    assert!(stdout.lines().all(|line| !line.ends_with(':')), "a case has no output:\n{stdout}");
    Ok(())
}

fn random_nested_programs_match_their_for_loops() -> TestResult {
    const PROGRAM_COUNT: u64 = 300;
    let mut source = "public class Cases {
        static int n;
        static boolean log(int id) { System.out.print(\" \" + id); return ++n % 5 != 0; }
        static boolean evaluate(java.util.function.BooleanSupplier supplier) { return supplier.getAsBoolean(); }
        static void runProgram(int seed, Runnable program) {
            System.out.print(seed + \":\");
            try { program.run(); } catch (Error e) { log(-1); }
            System.out.println();
        }
        public static void main(String[] args) {\n"
        .to_owned();
    for seed in 0..PROGRAM_COUNT {
        let program = ProgramGenerator { rng: Rng::with_seed(seed), last_id: 0 }.generate_retrial(3, &[]);
        source += &format!("runProgram({seed}, () -> {{ n = 0; {program} }});\n");
    }
    let stdout = compare_with_for_loops(&(source + "}}"))?;
    assert_eq!(stdout.lines().count() as u64, PROGRAM_COUNT);
    assert!(
        stdout.split(' ').count() as u64 > 10 * PROGRAM_COUNT,
        "expected more than 10 log entries per program on average"
    );
    Ok(())
}

/// Runs `source` with jfront, and its translation to `for` loops with `java`.
///
/// Asserts that both print the same text, and returns that text.
fn compare_with_for_loops(source: &str) -> Result<String, MissingPrerequisite> {
    let project = create_jdk_project()?
        .with_file("retrial/Cases.java", source)
        .with_file("Cases.java", translate_to_for_loops(source, &mut 0));
    let expected = run_command(Command::new(find_jdk_home()?.join("bin/java")).arg(project.get_path("Cases.java")));
    let actual = project.run_jfront("run retrial/Cases.java");
    expected.assert_success();
    actual.assert_success();
    // The output is long, so a failure reports only the first line that differs.
    for (actual_line, expected_line) in actual.stdout.lines().zip(expected.stdout.lines()) {
        assert_eq!(actual_line, expected_line);
    }
    assert_eq!(actual.stdout.len(), expected.stdout.len());
    Ok(actual.stdout)
}

/// Replaces each `retrial (condition) (limit)` with a `for` header. It matches parentheses in the text, so that it is
/// independent of jfront. `loop_count` makes the name of each counter variable unique.
fn translate_to_for_loops(source: &str, loop_count: &mut u32) -> String {
    let (mut translated, mut remainder) = (String::new(), source);
    while let Some((prefix, suffix)) = remainder.split_once("retrial (") {
        let (condition, suffix) = split_at_closing_parenthesis(suffix);
        let (limit, suffix) = split_at_closing_parenthesis(suffix.strip_prefix(" (").unwrap());
        let condition = translate_to_for_loops(condition, loop_count);
        let limit = translate_to_for_loops(limit, loop_count);
        *loop_count += 1;
        let counter = format!("i{loop_count}");
        translated += &format!("{prefix}for (int {counter} = 0; {counter} < ({limit}) && ({condition}); {counter}++)");
        remainder = suffix;
    }
    translated + remainder
}

/// Splits `text` at its first unmatched `)`.
fn split_at_closing_parenthesis(text: &str) -> (&str, &str) {
    let mut depth = 1;
    let is_unmatched = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    };
    text.split_once(is_unmatched).unwrap()
}

/// Generates random nested `retrial` loops that log their control flow.
struct ProgramGenerator {
    rng: Rng,
    /// The most recent id of a label, an exception variable or a `log` call.
    last_id: u32,
}

impl ProgramGenerator {
    fn allocate_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn choose_text<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.usize(..choices.len())]
    }

    /// Generates a loop with up to `depth` levels of loops nested in it.
    ///
    /// `labels` has the ids of the labels of the enclosing loops in the same lambda body.
    fn generate_retrial(&mut self, depth: u32, labels: &[u32]) -> String {
        let label_id = self.rng.bool().then(|| self.allocate_id());
        let labels: Vec<_> = labels.iter().copied().chain(label_id).collect();
        let label = label_id.map_or_default(|id| format!("l{id}: "));
        let limit = self.choose_text(&["0", "2", "3", "3L", "n & 3", "n < 4 ? 3 : 1", "4 - n", "log(0) ?\n 2 : 3"]);
        let condition = self.generate_condition(depth);
        let body: Vec<_> = (0..self.rng.u32(1..4)).map(|_| self.generate_statement(depth, &labels)).collect();
        format!("{label}retrial ({condition}) ({limit}) {{ {} }}", body.join(self.choose_text(&[" ", "\n", " // }\n"])))
    }

    fn generate_condition(&mut self, depth: u32) -> String {
        let id = self.allocate_id();
        match self.rng.u32(..if depth == 0 { 4 } else { 5 }) {
            0 => "true".to_owned(),
            1 => format!("log({id})"),
            2 => format!("n > 20 // or\n || log({id})"),
            3 => format!("n % 2 == 0 ? log({id}) : n < 30"),
            _ => format!("evaluate(() -> {{ {} return log({id}); }})", self.generate_retrial_in_lambda(depth - 1)),
        }
    }

    /// Generates a loop inside a lambda, so that a `return` in it does not exit the enclosing code.
    fn generate_retrial_in_lambda(&mut self, depth: u32) -> String {
        format!("((Runnable) () -> {{ {} }}).run();", self.generate_retrial(depth, &[]))
    }

    fn generate_statement(&mut self, depth: u32, labels: &[u32]) -> String {
        let id = self.allocate_id();
        let label = self.rng.choice(labels).map_or_default(|label_id| format!(" l{label_id}"));
        match self.rng.u32(..if depth == 0 { 4 } else { 9 }) {
            0 => format!("log({id});"),
            1 => format!("if (!log({id})) {}{label};", self.choose_text(&["break", "continue"])),
            2 => {
                format!("if (!log({id})) {};", self.choose_text(&["break", "continue", "return", "throw new Error()"]))
            }
            3 => format!("try {{ if (log({id})) continue; }} finally {{ log(-{id}); }}"),
            4 => format!("if (log({id})) {} else log(-{id});", self.generate_retrial(depth - 1, labels)),
            5 => format!(
                "try {{ {} }} catch (Error e{id}) {{ continue{label}; }}",
                self.generate_retrial(depth - 1, labels)
            ),
            6 => self.generate_retrial_in_lambda(depth - 1),
            _ => self.generate_retrial(depth - 1, labels),
        }
    }
}
