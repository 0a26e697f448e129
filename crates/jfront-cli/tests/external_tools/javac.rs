//! Tests `jfront javac` with a real JDK.

use std::fs;

use expect_test::expect;
use jfront_test_harness::{TestCase, TestResult, assert_page_contains, test_cases};

use crate::create_jdk_project;
use crate::sources::format_retrial_class;

pub(crate) const TESTS: &[TestCase] = test_cases![
    diagnostics_are_mapped_to_the_original_path_line_and_column,
    jfront_reports_extension_syntax_errors_and_javac_reports_the_others,
    class_files_default_to_the_directory_of_their_source,
    source_path_is_desugared_and_keeps_its_order,
    modules_compile,
    encoding_comes_from_the_option_or_the_config_file,
    each_source_uses_its_own_config_file,
    version_help_and_usage_errors_are_forwarded_from_javac,
    build_tools_page_matches_the_javac_diagnostics,
];

fn diagnostics_are_mapped_to_the_original_path_line_and_column() -> TestResult {
    let text = "class A {\r\n\
        \tvoid f() { /* 😀 */ retrial (missing) (2) { int x = \"\"; } }\r\n\
        \tvoid g() {\r\n\
        \t\tretrial (1 +\r\n\
        \t\t\ttrue)\r\n\
        \t\t\t(\"2\") {}\r\n\
        \t}\r\n\
        }";
    let output =
        create_jdk_project()?.with_file("src/A.java", text).run_jfront("javac -encoding UTF-8 -d out ./src/A.java");
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        ./src/A.java:2: error: cannot find symbol
        	void f() { /* 😀 */ retrial (missing) (2) { int x = ""; } }
        	                             ^
          symbol:   variable missing
          location: class A
        ./src/A.java:2: error: incompatible types: String cannot be converted to int
        	void f() { /* 😀 */ retrial (missing) (2) { int x = ""; } }
        	                                                    ^
        ./src/A.java:4: error: bad operand types for binary operator '<'
        		retrial (1 +
        		^
          in the code that `retrial` expands to
          first type:  int
          second type: String
        ./src/A.java:4: error: bad operand types for binary operator '+'
        		retrial (1 +
        		           ^
          first type:  int
          second type: boolean
        4 errors
    "#]]
    .assert_eq(&output.format_transcript());
    Ok(())
}

fn jfront_reports_extension_syntax_errors_and_javac_reports_the_others() -> TestResult {
    let project = create_jdk_project()?
        .with_file("A.java", "class A { void f() { retrial (true) (2) f(); } }")
        .with_file("B.java", "class B { int retrial }");
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        A.java:1: error: expected `{`, found `f`
        class A { void f() { retrial (true) (2) f(); } }
                                               ^
          line 1, column 22: in this use of the extension `retrial`
    "#]]
    .assert_eq(&project.run_jfront("javac A.java").format_transcript());
    project.run_jfront("javac B.java").assert_exit(1, "B.java:1: error: ';' expected");
    project.run_jfront("javac --no-ext A.java").assert_exit(1, "A.java:1: error: ';' expected");
    Ok(())
}

fn class_files_default_to_the_directory_of_their_source() -> TestResult {
    let project = create_jdk_project()?
        .with_file("A.java", format_retrial_class("class A", "p.B.f(); new Object() {};"))
        .with_file("p/B.java", format_retrial_class("package p; public class B", "C.f();"))
        .with_file("p/C.java", format_retrial_class("package p; class C", ""))
        .with_file("p/Unused.java", format_retrial_class("class", ""));
    let output = project.run_jfront("javac -verbose A.java");
    output.assert_exit(0, "B.class");
    assert!(!output.stderr.contains("jfront-"), "{}", output.stderr);
    for class_name in ["A", "A$1", "p/B", "p/C"] {
        assert!(project.get_path(&format!("{class_name}.class")).is_file(), "{class_name}");
    }
    project.assert_no_temporary_files();

    // A desugared copy has the modification time of its original, so an up-to-date class is not recompiled.
    let output = project.run_jfront("javac -verbose A.java");
    assert!(output.exit_code == 0 && !output.stderr.contains("B.java"), "{}", output.stderr);
    Ok(())
}

fn source_path_is_desugared_and_keeps_its_order() -> TestResult {
    let project = create_jdk_project()?
        .with_file("A.java", "class A { int i = p.B.FIRST; void f() { p.C.f(); } }")
        .with_file("one/p/B.java", "package p; public class B { public static int FIRST; }")
        .with_file("two/p/B.java", format_retrial_class("package p; public class B", ""))
        .with_file("two/p/C.java", format_retrial_class("package p; public class C", "int i = true;"));
    let output = project.run_jfront("javac --source-path=one:two -d out A.java");
    output.assert_exit(1, "two/p/C.java:4: error: incompatible types");
    output.assert_exit(1, "\n1 error\n");

    let project =
        project.with_file("two/p/C.java", format_retrial_class("package p; public class C", "retrial (true) () {}"));
    let output = project.run_jfront("javac -sourcepath one:two -d out A.java");
    assert!(
        output.exit_code == 1 && output.stderr.starts_with("two/p/C.java:4: error: expected an expression"),
        "{}",
        output.stderr
    );
    Ok(())
}

fn modules_compile() -> TestResult {
    let project = create_jdk_project()?
        .with_file("src/m/java/module-info.java", "module m {}")
        .with_file("src/m/java/p/A.java", format_retrial_class("package p; class A", "B.f();"))
        .with_file("src/m/java/p/B.java", format_retrial_class("package p; class B", ""));
    for (arguments, class_file) in [
        ("-d a -sourcepath src/m/java src/m/java/module-info.java src/m/java/p/A.java", "a/p/B.class"),
        ("-d b --module-source-path src/*/java src/m/java/p/A.java", "b/m/p/B.class"),
        ("-d c --module-source-path m=src/m/java -m m", "c/m/p/B.class"),
    ] {
        project.run_jfront(&format!("javac {arguments}")).assert_success();
        assert!(project.get_path(class_file).is_file(), "{arguments}");
    }
    Ok(())
}

fn encoding_comes_from_the_option_or_the_config_file() -> TestResult {
    let project = create_jdk_project()?;
    let text = format_retrial_class("class A", "int é = 1; switch ('é') { case 0xE9: case 'é': }");
    let project = project.with_file("A.java", encoding_rs::WINDOWS_1252.encode(&text).0);
    project.run_jfront("javac -encoding ISO8859_1 A.java").assert_exit(1, "duplicate case label");
    project.run_jfront("javac -encoding UTF-8 A.java").assert_exit(1, "A.java:4: error: these bytes are not UTF-8");
    project.run_jfront("javac -encoding Cp850 A.java").assert_exit(1, "cannot desugar A.java: unknown encoding");
    let project = project.with_file("jfront.toml", "encoding = 'latin1'");
    project.run_jfront("javac -Xstdout log A.java").assert_exit(1, "");
    assert!(fs::read(project.get_path("log")).unwrap().starts_with(b"A.java:4: error: duplicate case label"));
    Ok(())
}

fn each_source_uses_its_own_config_file() -> TestResult {
    let project = create_jdk_project()?
        .with_file("a/jfront.toml", "extensions = ['unless']")
        .with_file("a/A.java", "class A { { unless (false) { new B(); } } }")
        .with_file("b/B.java", "class B {}");
    project.run_jfront("javac -d out a/A.java b/B.java").assert_success();
    let project = project.with_file("unused/jfront.toml", "invalid").with_file("unused/U.java", "class U {}");
    project.run_jfront("javac -d out -sourcepath . a/A.java b/B.java").assert_success();

    let main =
        "class Main { public static void main(String[] a) { System.out.print((int) 'é' + \" \" + (int) L.C); } }";
    let project = project
        .with_file("app/Main.java", main)
        .with_file("lib/jfront.toml", "encoding = 'GBK'")
        .with_file("lib/L.java", encoding_rs::GBK.encode("class L { static char C = '表'; }").0);
    assert_eq!(project.run_jfront("run -cp lib app/Main.java").stdout, "233 34920");
    Ok(())
}

fn version_help_and_usage_errors_are_forwarded_from_javac() -> TestResult {
    let project = create_jdk_project()?;
    assert!(project.run_jfront("javac -version").stdout.starts_with("javac "));
    assert!(project.run_jfront("javac --help").stdout.starts_with("Usage: javac"));
    project.run_jfront("javac -no-such-flag").assert_exit(2, "invalid flag: -no-such-flag");
    Ok(())
}

fn build_tools_page_matches_the_javac_diagnostics() -> TestResult {
    let project = create_jdk_project()?;
    let text = "class A {\n    void f() {\n        retrial (true) (3) { int i = true; }\n    }\n}\n";
    let output = project.with_file("A.java", text).run_jfront("javac A.java");
    assert_page_contains("docs/build-tools.md", output.stderr.trim_end_matches("1 error\n"));
    Ok(())
}
