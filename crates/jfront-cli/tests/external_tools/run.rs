//! Tests `jfront run` with a real JDK.

use expect_test::expect;
use jfront_test_harness::{TestCase, TestResult, read_repository_file, test_cases};

use crate::create_jdk_project;
use crate::sources::{format_main_class, format_retrial_class};

pub(crate) const TESTS: &[TestCase] = test_cases![
    readme_example_prints_false_five_times,
    arguments_stdin_and_exit_code_are_forwarded,
    stack_trace_has_the_original_file_names_and_line_numbers,
    class_path_option_is_forwarded,
    unrunnable_files_are_reported,
    files_with_byte_order_marks_run,
];

fn readme_example_prints_false_five_times() -> TestResult {
    let project = create_jdk_project()?;
    let output = project
        .with_file("Example.java", read_repository_file("docs/examples/Example.java"))
        .run_jfront("run Example.java");
    assert_eq!((output.exit_code, &*output.stdout, &*output.stderr), (0, "false false false false false ", ""));
    Ok(())
}

fn arguments_stdin_and_exit_code_are_forwarded() -> TestResult {
    let project = create_jdk_project()?;
    let body = "System.out.print(String.join(\"|\", args) + (char) System.in.read() + Integer.getInteger(\"n\")); System.exit(42);";
    // As in `java demo.java`, the class need not be named after the file.
    let project = project.with_file("demo.java", format_main_class(body));
    let output = project.run_jfront_with_stdin("run -J-Dn=7 demo.java --help -cp -- @a --no-ext", "!");
    assert_eq!((output.exit_code, &*output.stdout), (42, "--help|-cp|--|@a|--no-ext!7"), "{}", output.stderr);
    project.assert_no_temporary_files();
    assert!(!project.get_path("Main.class").exists());
    Ok(())
}

fn stack_trace_has_the_original_file_names_and_line_numbers() -> TestResult {
    let project = create_jdk_project()?
        .with_file("src/app/Main.java", format!("package app; {}", format_main_class("lib.Helper.f();")))
        .with_file(
            "src/lib/Helper.java",
            format_retrial_class("package lib; public class Helper", "\nthrow new Error();"),
        );
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        Exception in thread "main" java.lang.Error
        	at lib.Helper.f(Helper.java:5)
        	at app.Main.main(Main.java:4)
    "#]]
    .assert_eq(&project.run_jfront("run src/app/Main.java").format_transcript());
    Ok(())
}

fn class_path_option_is_forwarded() -> TestResult {
    let project = create_jdk_project()?
        .with_file("lib/Lib.java", format_retrial_class("class Lib", "System.out.print('x');"))
        .with_file("app/Main.java", format_main_class("Lib.f();"));
    project.run_jfront("javac -d classes lib/Lib.java").assert_success();
    assert_eq!(project.run_jfront("run -cp classes app/Main.java").stdout, "xxxx");
    project.run_jfront("run app/Main.java").assert_exit(1, "app/Main.java:4: error: cannot find symbol");
    Ok(())
}

fn unrunnable_files_are_reported() -> TestResult {
    let project = create_jdk_project()?.with_file("Empty.java", "");
    project.run_jfront("run Empty.java").assert_exit(2, "cannot run Empty.java: it has no class");
    project.run_jfront("run Missing.java").assert_exit(2, "cannot read Missing.java");
    project.run_jfront("run Empty").assert_exit(2, "its name does not end in .java");
    Ok(())
}

fn files_with_byte_order_marks_run() -> TestResult {
    let project = create_jdk_project()?;
    let prepend_bom = |text: &str| format!("\u{feff}{text}");
    let encode_utf16 = |text: &str| prepend_bom(text).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let main_source = format_main_class("retrial (true) (1) { System.exit(B.C + 'é' - 0xE9); }");
    let other_source = "class B { static int C = 'ÿ' - 0xF8; }";
    let project =
        project.with_file("Main.java", encode_utf16(&main_source)).with_file("B.java", prepend_bom(other_source));
    project.run_jfront("run Main.java").assert_exit(7, "");
    project.run_jfront("run --encoding UTF-16 Main.java").assert_exit(7, "");
    let project =
        project.with_file("Main.java", prepend_bom(&main_source)).with_file("B.java", encode_utf16(other_source));
    project.run_jfront("run Main.java").assert_exit(7, "");
    Ok(())
}
