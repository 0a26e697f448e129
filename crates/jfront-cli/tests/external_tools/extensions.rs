//! Compiles and runs programs that use `.jext` extensions.

use expect_test::expect;
use jfront_test_harness::{TestCase, TestResult, read_repository_file, test_cases};

use crate::create_jdk_project;

pub(crate) const TESTS: &[TestCase] =
    test_cases![unless_and_query_examples_run, jext_fixtures_run_and_errors_keep_their_line_numbers_with_crlf,];

fn unless_and_query_examples_run() -> TestResult {
    let project = create_jdk_project()?.with_repository_files("docs/examples");
    expect![[r#"
        status 0
        -- stdout
        four has 4 letters
        5 is no text
        -- stderr
    "#]]
    .assert_eq(&project.run_jfront("run --ext unless Unless.java").format_transcript());
    expect![[r#"
        status 0
        -- stdout
        And[left=Match[field=message, text=test value], right=Or[left=NumberRange[field=a, from=1, withFrom=true, to=1, withTo=true], right=Not[condition=NumberRange[field=b, from=2, withFrom=true, to=null, withTo=false]]]]
        And[left=Regexp[field=path, pattern=/var/.*\.log], right=Wildcard[field=name, pattern=o'bri?n*]]
        Or[left=Not[condition=Match[field=null, text=two words]], right=TimeRange[field=day, from=2026-01-01, withFrom=true, to=2026-12-31, withTo=true]]
        -- stderr
    "#]].assert_eq(&project.run_jfront("run --ext query Query.java").format_transcript());
    Ok(())
}

/// A backward-compatibility test: the fixtures use only documented `.jext` syntax, and must keep working unmodified.
fn jext_fixtures_run_and_errors_keep_their_line_numbers_with_crlf() -> TestResult {
    let project =
        create_jdk_project()?.with_repository_files("test-data/jext").with_file("jfront.toml", "extensions = [\".\"]");
    let expected_stdout = read_repository_file("test-data/jext/Tour.txt");
    let actual_stdout = project.run_jfront("run Tour.java").stdout;
    assert_eq!(actual_stdout.lines().collect::<Vec<_>>(), expected_stdout.lines().collect::<Vec<_>>());

    let source = read_repository_file("test-data/jext/Tour.java");
    let line_number = source.lines().position(|line| line.contains("${count + 1}")).unwrap() + 1;
    let invalid_source = source.replace("${count + 1}", "${missing}").lines().collect::<Vec<_>>().join("\r\n");
    let expected_message = format!("Tour.java:{line_number}: error: cannot find symbol");
    project
        .with_file("Tour.java", invalid_source)
        .run_jfront("javac -d out Tour.java")
        .assert_exit(1, &expected_message);
    Ok(())
}
