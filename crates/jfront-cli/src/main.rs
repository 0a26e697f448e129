//! The `jfront` command.

fn main() -> std::process::ExitCode {
    jfront_cli::main_with(jfront::extend::KeywordTable::new())
}
