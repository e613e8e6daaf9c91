//! The source, held to what `docs/architecture.md` says of it.

use std::fs;
use std::path::Path;

/// The code of a module, without comments or tests.
fn code(path: &Path) -> Vec<String> {
    if path.file_stem().is_some_and(|name| name == "tests") || path.extension().is_some_and(|kind| kind != "rs") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).map(str::to_owned).collect()
}

/// Each module of the library with its code, in the order of the manual's table.
fn modules() -> Vec<(&'static str, Vec<String>)> {
    let table = include_str!("../docs/architecture.md").split("\n## ").next().unwrap();
    let cells = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |name| {
        let folder = source.join(name);
        (name, code(&if folder.is_dir() { folder } else { folder.with_extension("rs") }))
    };
    cells
        .flat_map(|names| names.split('`').step_by(2))
        .map(str::trim)
        .filter(|name| !["", "cli"].contains(name))
        .map(module)
        .collect()
}

#[test]
fn a_module_uses_only_those_above_it() {
    let modules = modules();
    let library = include_str!("../src/lib.rs");
    let declared =
        library.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    for name in declared.filter(|&name| name != "testing") {
        assert!(modules.iter().any(|(listed, _)| *listed == name), "{name} is not in the table");
    }
    for (index, (name, code)) in modules.iter().enumerate() {
        for (later, _) in &modules[index + 1..] {
            let exported =
                library.split(';').filter_map(|item| Some(item.split_once(&format!("pub use {later}::"))?.1));
            let items: Vec<&str> =
                exported.flat_map(|list| list.split(|c: char| !c.is_alphanumeric())).chain([*later]).collect();
            for (_, path) in code.iter().filter_map(|line| line.split_once("crate::")) {
                let path = if path.starts_with('{') {
                    path
                } else {
                    path.split(|c: char| !c.is_alphanumeric()).next().unwrap()
                };
                let mut used = path.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
                assert!(!used.any(|word| items.contains(&word)), "{name} uses {later}: {path}");
            }
        }
    }
}

#[test]
fn only_the_command_knows_a_flag() {
    for (name, code) in modules() {
        for line in code {
            let mut after_dashes = line.split(" --").skip(1).chain(line.split("\"--").skip(1));
            assert!(!after_dashes.any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase())), "{name}: {line}");
        }
    }
}

/// A folder counts as one file, beside its neighbours.
#[test]
fn the_coach_has_no_circle_of_imports() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/logic");
    let paths =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("mod.rs"));
    let of_path = |path: std::path::PathBuf| {
        let (name, parent) =
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), if path.is_dir() { "logic::" } else { "super::" });
        (name, parent, code(&path).join("\n"))
    };
    let mut left: Vec<(String, &str, String)> = paths.map(of_path).collect();
    assert!(left.len() > 20);
    while !left.is_empty() {
        let uses_none = |(own, parent, code): &(String, &str, String)| {
            left.iter()
                .filter(|other| other.0 != *own)
                .all(|(name, ..)| ["::", ";"].iter().all(|end| !code.contains(&format!("{parent}{name}{end}"))))
        };
        let first = left.iter().position(uses_none);
        left.remove(first.unwrap_or_else(|| panic!("{:?}", left.iter().map(|own| &own.0).collect::<Vec<_>>())));
    }
}
