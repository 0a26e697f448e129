//! The command line. The doc comments here are the text of `--help`.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;
use jfront::{Encoding, Release};

const EXIT_STATUS_HELP: &str =
    "Exit status: 0 no errors, 1 errors in the input, 2 a usage error or a path that cannot be read or written.";

/// Parse and check Java 8 to 25 as javac does, with no JVM
#[derive(Debug, Parser)]
#[command(name = "jfront", version, after_help = EXIT_STATUS_HELP)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// When to colour diagnostics
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto, display_order = 100)]
    pub(crate) color: ColorChoice,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print the syntax tree or the tokens of each file
    #[command(after_help = EXIT_STATUS_HELP)]
    Parse {
        /// Print the syntax tree (the default)
        #[arg(long, conflicts_with = "dump_tokens")]
        dump_ast: bool,

        /// Print the lossless tree, with every token, comment and space
        #[arg(long, conflicts_with_all = ["dump_ast", "dump_tokens", "docs"])]
        dump_cst: bool,

        /// Print the tokens
        #[arg(long)]
        dump_tokens: bool,

        /// Print each declaration's doc comment in the tree
        #[arg(long, conflicts_with = "dump_tokens")]
        docs: bool,

        /// The output format; json is one line for each file
        #[arg(long, value_enum, default_value_t)]
        format: DumpFormat,

        #[command(flatten)]
        inputs: InputOptions,
    },
    /// Report the syntax errors in each file
    #[command(after_help = EXIT_STATUS_HELP)]
    Check {
        /// The format of diagnostics; json is one line for each file
        #[arg(long, value_enum, default_value_t)]
        format: Format,

        #[command(flatten)]
        inputs: InputOptions,
    },
    /// Print the tree of each file as Java, without its comments
    #[command(after_help = EXIT_STATUS_HELP)]
    Print {
        #[command(flatten)]
        inputs: InputOptions,
    },
    /// Replace extension keywords by plain Java, and keep all other text and every line number
    #[command(after_help = EXIT_STATUS_HELP)]
    Desugar {
        /// Write the files below this directory [default: one file, to standard output]
        #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        directory: Option<PathBuf>,

        #[command(flatten)]
        inputs: InputOptions,
    },
    /// Compile with the JDK's javac, desugaring the files that use extensions
    #[command(disable_help_flag = true)]
    Javac {
        #[command(flatten)]
        extensions: ExtensionOptions,

        /// The options, files and @argfiles for javac, after jfront's own options
        #[arg(value_name = "JAVAC-ARGS", trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Compile a source program and run it on the JDK
    Run(RunOptions),
    /// Work with extensions
    #[command(subcommand)]
    Ext(ExtCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum ExtCommand {
    /// List the enabled keywords, and the bundled ones that can be enabled
    List(ExtensionOptions),
    /// Report the errors in a .jext file, show its automata, or trace a sample through them
    #[command(after_help = EXIT_STATUS_HELP)]
    Check(ExtCheckOptions),
    /// Create a directory that mirrors the JDK and whose javac is jfront, for Maven and Gradle
    Shim {
        /// A new or empty directory, or an earlier shim
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        directory: PathBuf,
    },
}

#[derive(Debug, Args)]
pub(crate) struct RunOptions {
    /// The directories and jars that the program needs; -cp is an alias [default: CLASSPATH, or .]
    #[arg(long, value_name = "PATH")]
    pub(crate) class_path: Option<String>,

    /// An option for the program's JVM, such as -J-ea
    #[arg(short = 'J', value_name = "OPTION", allow_hyphen_values = true)]
    pub(crate) jvm_options: Vec<OsString>,

    #[command(flatten)]
    pub(crate) language: LanguageOptions,

    /// The Java file with the main method, and then the program's arguments
    #[arg(value_names = ["FILE", "ARGS"], num_args = 1.., required = true, trailing_var_arg = true)]
    pub(crate) program: Vec<OsString>,
}

#[derive(Debug, Args)]
pub(crate) struct InputOptions {
    /// A Java file, a directory, a source .jar or .zip, or - for standard input
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    pub(crate) paths: Vec<PathBuf>,

    #[command(flatten)]
    pub(crate) language: LanguageOptions,

    /// The number of files to process in parallel [default: one for each core]
    #[arg(short, long, value_name = "N", value_hint = ValueHint::Other, value_parser = parse_job_count)]
    pub(crate) jobs: Option<NonZeroUsize>,

    /// Also read hidden files, and files that a .gitignore excludes
    #[arg(long)]
    pub(crate) no_ignore: bool,
}

fn parse_job_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("expected a positive integer"))
}

#[derive(Debug, Args)]
pub(crate) struct LanguageOptions {
    /// The Java release, from 8 to 25 [default: from jfront.toml, or 25]
    #[arg(long, value_name = "N", value_hint = ValueHint::Other)]
    pub(crate) release: Option<Release>,

    /// The encoding of the files [default: from jfront.toml, or UTF-8]
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
    pub(crate) encoding: Option<Encoding>,

    #[command(flatten)]
    pub(crate) extensions: ExtensionOptions,
}

#[derive(Debug, Args)]
pub(crate) struct ExtensionOptions {
    /// Also load a bundled extension, a .jext file, or those in a directory; may be repeated
    #[arg(long = "ext", value_name = "NAME|FILE|DIR", value_hint = ValueHint::AnyPath)]
    pub(crate) names_or_paths: Vec<PathBuf>,

    /// Load only the extensions of --ext: not retrial, and none from jfront.toml
    #[arg(long)]
    pub(crate) no_ext: bool,
}

#[derive(Debug, Args)]
pub(crate) struct ExtCheckOptions {
    /// A .jext file, or the name of a bundled one
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) file: PathBuf,

    /// Print these parts of the extension
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    pub(crate) show: Vec<ExtensionPart>,

    /// Parse SAMPLE, one use of the extension's keyword, and print each parser step and the expansion
    #[arg(long, value_name = "SAMPLE")]
    pub(crate) trace: Option<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ExtensionPart {
    /// The text of the file
    Source,
    /// The literals, tokens and skip patterns, in priority order
    Tokens,
    /// The byte equivalence classes of the token automaton
    Classes,
    /// The token automaton
    Dfa,
    /// The states of the LR parser
    States,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Javac,
    Json,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum DumpFormat {
    #[default]
    Text,
    Json,
}

impl From<DumpFormat> for Format {
    fn from(format: DumpFormat) -> Self {
        match format {
            DumpFormat::Text => Self::Text,
            DumpFormat::Json => Self::Json,
        }
    }
}

impl Arguments {
    /// Parses the command line of the process. If the executable is named `javac`, as in a shim, the
    /// arguments are those of `jfront javac`.
    pub(crate) fn parse_command_line() -> Result<Self, clap::Error> {
        let mut command_line: Vec<_> = env::args_os().collect();
        if command_line.first().is_some_and(|executable| Path::new(executable).file_stem() == Some("javac".as_ref())) {
            command_line.splice(..1, ["jfront", "javac", "--"].map(OsString::from));
        } else if command_line.get(1).is_some_and(|command| command == "run") {
            normalize_class_path_option(&mut command_line);
        }
        Self::try_parse_from(command_line)
    }
}

/// Replaces `-cp` and `-classpath` before the Java file by `--class-path`, because clap has no single-dash long options.
fn normalize_class_path_option(command_line: &mut [OsString]) {
    let options = command_line.iter_mut().take_while(|argument| !argument.as_encoded_bytes().ends_with(b".java"));
    for option in options.filter(|option| *option == "-cp" || *option == "-classpath") {
        *option = "--class-path".into();
    }
}
