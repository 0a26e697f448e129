//! Prints compilation units, imports and modules.

use super::writer::{Command, PrintStyle, Writer};
use crate::{CompilationUnit, Expr, Import, List, ModuleDecl, PackageDecl, Requires};

impl<'t> Writer<'_, '_, 't> {
    pub(super) fn write_compilation_unit(&mut self, unit: CompilationUnit<'t>) {
        if !unit.members().is_empty() {
            self.write_members(unit.members().to_untyped().iter(), None);
            self.emit_command(Command::BlankLine);
        }
    }

    pub(super) fn write_package(&mut self, package: PackageDecl<'t>) {
        for annotation in package.annotations() {
            self.write_node(*annotation);
            self.write_line_break();
        }
        self.write_keyword_statement("package ", *package.name());
    }

    pub(super) fn write_import(&mut self, import: Import<'t>) {
        self.write_keyword_statement(if import.is_static() { "import static " } else { "import " }, *import.name());
    }

    pub(super) fn write_module(&mut self, module: ModuleDecl<'t>) {
        self.write_leading_modifiers(module.modifiers(), PrintStyle::Standalone);
        self.write_text_if(module.is_open(), "open ");
        self.write_node_between("module ", *module.name(), " ");
        self.write_braced_lines(module.directives().to_untyped());
    }

    pub(super) fn write_requires(&mut self, requires: Requires<'t>) {
        self.write_text("requires");
        self.write_text_if(requires.is_static(), " static");
        self.write_text_if(requires.is_transitive(), " transitive");
        self.write_keyword_statement(" ", *requires.module());
    }

    /// Writes `keyword name list_keyword targets;`, such as `exports a to b, c;`.
    pub(super) fn write_module_directive(
        &mut self,
        keyword: &'static str,
        name: Expr<'t>,
        list_keyword: &'static str,
        targets: List<'t, Expr<'t>>,
    ) {
        self.write_text(keyword);
        self.write_node(*name);
        self.write_list_if_nonempty(list_keyword, targets, "");
        self.write_text(";");
    }
}
