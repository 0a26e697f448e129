//! Generates the tree's node code and `docs/nodes.md` from `nodes.def`.

mod copier;
mod definitions;
mod groups;
mod kinds;
mod maker;
mod reference;
mod views;

use anyhow::{Context, Result};

use self::definitions::Definitions;
use super::GeneratedFile;
use crate::get_project_root;

const DEFINITIONS_PATH: &str = "crates/jfront-tree/nodes.def";

pub(super) fn generate_files() -> Result<Vec<GeneratedFile>> {
    let text = std::fs::read_to_string(get_project_root().join(DEFINITIONS_PATH))?;
    let definitions = Definitions::parse_text(&text).context(DEFINITIONS_PATH)?;
    let make_rust_file = |path, generate_code: fn(&Definitions) -> String| GeneratedFile {
        path,
        text: format!(
            "//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.\n\n{}",
            generate_code(&definitions)
        ),
    };
    Ok(vec![
        make_rust_file("crates/jfront-tree/src/generated/copier.rs", copier::generate_copier),
        make_rust_file("crates/jfront-tree/src/generated/enums.rs", kinds::generate_enums),
        make_rust_file("crates/jfront-tree/src/generated/groups.rs", groups::generate_groups),
        make_rust_file("crates/jfront-tree/src/generated/ids.rs", groups::generate_ids),
        make_rust_file("crates/jfront-tree/src/generated/kinds.rs", kinds::generate_kinds),
        make_rust_file("crates/jfront-tree/src/generated/maker.rs", maker::generate_maker),
        make_rust_file("crates/jfront-tree/src/generated/views.rs", views::generate_views),
        make_rust_file("crates/jfront-tree/src/generated/visitor.rs", views::generate_visitor),
        GeneratedFile { path: "docs/nodes.md", text: reference::generate_reference(&definitions) },
    ])
}

/// Concatenates the results of `format_item` for all `items`.
fn concat_map<T>(items: impl IntoIterator<Item = T>, format_item: impl FnMut(T) -> String) -> String {
    items.into_iter().map(format_item).collect()
}
