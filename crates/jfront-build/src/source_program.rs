//! The arguments with which `jfront run` compiles a source program and then launches it.
//!
//! `java File.java` would do both in one process, but its compiler shares standard error with the program. Translating
//! the compiler's messages would then route the program's output through a pipe, which reorders it.

use std::path::{Path, PathBuf};

use jfront_parser::{Parsed, Release};
use jfront_project::Project;
use jfront_tree::{ClassDecl, MethodDecl, PackageDecl};

use crate::error::BuildError;
use crate::javac::get_default_class_path;
use crate::platform::PATH_SEPARATOR;

/// A Java file with a `main` method, and the options for compiling it.
#[derive(Debug)]
pub struct SourceProgram {
    path: PathBuf,
    /// The qualified name, or `None` if the file declares no class.
    main_class: Option<String>,
    class_path: String,
    release: Option<Release>,
}

impl SourceProgram {
    /// Parses the program at `path`. `class_path` defaults to that of the JDK's tools.
    ///
    /// # Errors
    /// If `path` is not a readable `.java` file.
    pub fn load(project: &Project, path: &Path, class_path: Option<String>) -> Result<Self, BuildError> {
        if path.extension().is_none_or(|extension| extension != "java") {
            return Err(BuildError::NotJavaFile(path.to_owned()));
        }
        let file = project.get_file(path)?;
        let parsed = file.parse()?;
        let package = get_package_components(&parsed);
        // The source root is on the class path, for the program's other source files and its resources.
        let source_root = find_source_root(path, &package).display().to_string();
        Ok(Self {
            path: path.to_owned(),
            main_class: find_main_class(&parsed, path)
                .map(|name| [&package[..], &[name.to_owned()]].concat().join(".")),
            class_path: [source_root, class_path.unwrap_or_else(get_default_class_path)].join(PATH_SEPARATOR),
            release: file.settings().release,
        })
    }

    /// Returns the javac arguments that compile the program into `class_directory`.
    pub fn build_javac_arguments(&self, class_directory: &Path) -> Vec<String> {
        // For a short compilation, the JVM is faster without its optimizing compiler.
        let mut arguments = vec!["-J-XX:TieredStopAtLevel=1", "-g", "-proc:none", "-Xprefer:source"];
        let release = self.release.map(|release| release.to_string());
        let (class_directory, path) = (class_directory.to_string_lossy(), self.path.to_string_lossy());
        arguments.extend(release.iter().flat_map(|release| ["--release", release]));
        arguments.extend(["-d", &class_directory, "-cp", &self.class_path, &path]);
        arguments.into_iter().map(str::to_owned).collect()
    }

    /// Returns the `java` arguments that launch the program from `class_directory`.
    ///
    /// # Errors
    /// If the file declares no class.
    pub fn build_java_arguments(&self, class_directory: &Path) -> Result<[String; 3], BuildError> {
        let main_class = self.main_class.clone().ok_or_else(|| BuildError::NoMainClass(self.path.clone()))?;
        Ok(["-cp".to_owned(), format!("{}{PATH_SEPARATOR}{}", class_directory.display(), self.class_path), main_class])
    }
}

fn get_package_components(parsed: &Parsed) -> Vec<String> {
    let declaration = parsed.root().children().find_map(|member| member.cast::<PackageDecl>());
    declaration.map_or_default(|package| package.name().to_string().split('.').map(str::to_owned).collect())
}

/// The directory of the unnamed package, or the directory of `path` if that does not end in `package`.
fn find_source_root(path: &Path, package: &[String]) -> PathBuf {
    let directory = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
    let candidates = [directory.to_owned(), directory.canonicalize().unwrap_or_default()];
    let package_directory = candidates.iter().find(|candidate| candidate.ends_with(PathBuf::from_iter(package)));
    package_directory.and_then(|directory| directory.ancestors().nth(package.len())).unwrap_or(directory).to_owned()
}

/// As for `java File.java`: the first class if it declares `main`, or else the class named after the file.
fn find_main_class<'p>(parsed: &'p Parsed, path: &Path) -> Option<&'p str> {
    let mut classes = parsed.root().children().filter_map(|member| member.cast::<ClassDecl>());
    let first_class = classes.next()?;
    let mut methods = first_class.members().to_untyped().iter().filter_map(|member| member.cast::<MethodDecl>());
    if methods.any(|method| method.name() == "main") {
        return Some(first_class.name());
    }
    Some(classes.find(|class| path.file_stem() == Some(class.name().as_ref())).unwrap_or(first_class).name())
}
