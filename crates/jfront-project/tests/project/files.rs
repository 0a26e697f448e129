//! File ids, archives, unsaved text and saving.

use std::fs;
use std::io::Write;

use jfront_project::Project;
use jfront_syntax::edit::Edits;

use crate::{create_directory, get_first_codes};

#[test]
fn all_paths_of_a_file_have_one_id() {
    let directory = create_directory(&[("p/A.java", b""), ("p/B.java", b"")]);
    let project = Project::open(directory.path().join("p/.")).unwrap();
    let ids: Vec<_> = project.find_files().map(|file| file.unwrap().id()).collect();
    assert_ne!(ids[0], ids[1]);
    assert_eq!(project.get_file(directory.path().join("p/../p/./B.java")).unwrap().id(), ids[1]);
    assert_eq!(project.get_path(ids[1]), directory.path().join("p/B.java"));

    let absolute_path = std::env::current_dir().unwrap().join("New.java");
    assert_eq!(project.get_file("New.java").unwrap().id(), project.get_file(absolute_path).unwrap().id());
}

#[test]
fn unsaved_text_overrides_the_file_until_it_is_cleared() {
    let directory = create_directory(&[("jfront.toml", b"encoding = 'GBK'"), ("A.java", b"class A {")]);
    let (mut project, path) = (Project::open(directory.path()).unwrap(), directory.path().join("A.java"));
    project.set_unsaved_text(&path, "class Café {}");
    assert_eq!(get_first_codes(&project), ["ok"]);
    assert_eq!(project.get_file(&path).unwrap().parse().unwrap().source().text(), "class Café {}");
    project.clear_unsaved_text(&path);
    assert_eq!(get_first_codes(&project), ["premature.eof"]);
}

#[test]
fn unsaved_text_needs_no_file_on_disk() {
    let directory = create_directory(&[]);
    let (mut project, path) = (Project::open(directory.path()).unwrap(), directory.path().join("New.java"));
    project.set_unsaved_text(&path, "class New {}");
    assert!(!project.get_file(&path).unwrap().parse().unwrap().has_errors());
}

#[test]
fn an_archive_is_governed_by_the_config_above_it() {
    let directory = create_directory(&[("jfront.toml", b"release = 8")]);
    let path = directory.path().join("sources.jar");
    let mut archive = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    archive.start_file("p/A.java", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(b"class A { int _; }").unwrap();
    archive.finish().unwrap();

    let project = Project::open(&path).unwrap();
    let results = project.analyze(|file| (file.source().name().unwrap().to_owned(), file.has_errors()));
    assert_eq!(
        results.into_iter().map(Result::unwrap).collect::<Vec<_>>(),
        [(format!("{}!/p/A.java", path.display()), false)]
    );
}

#[test]
fn saving_uses_the_configured_encoding() {
    let directory = create_directory(&[("jfront.toml", b"encoding = 'latin1'"), ("A.java", b"class A {} // \xE9")]);
    let (project, path) = (Project::open(directory.path()).unwrap(), directory.path().join("A.java"));
    let file = project.get_file(&path).unwrap().parse().unwrap();
    let mut edits = Edits::new(&file);
    edits.rename(file.root().children().next().unwrap(), "É").unwrap();
    project.save(&edits.finish().unwrap()).unwrap();
    assert_eq!(fs::read(path).unwrap(), b"class \xC9 {} // \xE9");
}
