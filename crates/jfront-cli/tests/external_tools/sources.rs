//! Java sources that use `retrial`, and so compile only after desugaring.

/// Returns a class declared by `header`. Its method `f` runs `body`, which starts on line 4, in a `retrial` loop.
pub(crate) fn format_retrial_class(header: &str, body: &str) -> String {
    format!(
        "{header} {{\n    public static void f() {{\n        retrial (true) (2) {{\n            {body}\n        }}\n    }}\n}}\n"
    )
}

/// Like [`format_retrial_class`], for the method `main` of a class `Main`.
pub(crate) fn format_main_class(body: &str) -> String {
    format_retrial_class("public class Main", body).replace("void f()", "void main(String[] args) throws Exception")
}
