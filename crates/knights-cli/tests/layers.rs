//! Imports run one way: the library's folders are layers, and no crate has a circle of files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// Each may import only those before it.
const LAYERS: [&str; 15] = [
    "base",
    "problem",
    "work",
    "algebra",
    "geometry",
    "sweep",
    "constraint",
    "plan",
    "listing",
    "method",
    "planner",
    "question",
    "explain",
    "counter",
    "hooks",
];

/// A module by its path, such as `sweep::states::keys`. The crate's root has the empty one.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The words, `::`s and other signs of a file, without its comments and its module of tests.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let spaced = code
        .lines()
        .flat_map(|line| line.split("//").next().unwrap().chars().chain([' ']))
        .map(|sign| if sign.is_alphanumeric() || sign == '_' { sign.to_string() } else { format!(" {sign} ") });
    spaced.collect::<String>().replace(":  :", "::").split_whitespace().map(String::from).collect()
}

/// Reads a path, or a tree of them in braces, and gives the tokens after it.
fn read_paths<'a>(mut path: Module, mut tokens: &'a [String], paths: &mut Vec<Module>) -> &'a [String] {
    if tokens[0] == "{" {
        while tokens[0] != "}" {
            tokens = if tokens[1] == "}" { &tokens[1..] } else { read_paths(path.clone(), &tokens[1..], paths) };
        }
        return &tokens[1..];
    }
    match tokens[0].as_str() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.into()),
    }
    if tokens[1] == "::" {
        return read_paths(path, &tokens[2..], paths);
    }
    paths.push(path);
    &tokens[if tokens[1] == "as" { 3 } else { 1 }..]
}

/// For each module, the others that it names.
fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let imported_by = |module: &Module, source: &str| {
        let (tokens, mut paths) = (tokens(source), Vec::new());
        for (at, three) in tokens.windows(3).enumerate() {
            let is_child = sources.contains_key(&[&module[..], &three[1..2]].concat());
            if !["::", "$"].contains(&&*three[0])
                && three[2] == "::"
                && (is_child || ["crate", "super", "self"].contains(&&*three[1]))
            {
                read_paths(module.clone(), &tokens[at + 1..], &mut paths);
            }
        }
        let file = |path: Module| {
            (0..=path.len()).rev().map(|len| path[..len].to_vec()).find(|path| sources.contains_key(path))
        };
        paths.into_iter().filter_map(file).filter(|file| file != module).collect()
    };
    sources.iter().map(|(module, source)| (module.clone(), imported_by(module, source))).collect()
}

fn read_sources(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = [parent, &[path.file_stem().unwrap().to_str().unwrap().to_owned()]].concat();
        match path.file_name().unwrap().to_str().unwrap() {
            _ if path.is_dir() => read_sources(&path, &module, sources),
            name if name == "tests.rs" || !name.ends_with(".rs") => {}
            name => {
                let module = if ["mod.rs", "lib.rs", "main.rs"].contains(&name) { parent.to_vec() } else { module };
                sources.entry(module).or_default().push_str(&fs::read_to_string(&path).unwrap().replace('\r', ""));
            }
        }
    }
}

fn imports_of(name: &str) -> Imports {
    let mut sources = BTreeMap::new();
    read_sources(&PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "..", name, "src"]), &[], &mut sources);
    imports(&sources)
}

/// What is left when files that import none of the rest, or that none of the rest imports, are taken away.
fn circles(mut imports: Imports) -> Vec<String> {
    loop {
        let left = imports.clone();
        let is_imported = |module: &Module| left.values().any(|imported| imported.contains(module));
        imports.retain(|module, imported| is_imported(module) && imported.iter().any(|other| left.contains_key(other)));
        if imports.len() == left.len() {
            let edges = left.iter().flat_map(|(module, imported)| imported.iter().map(move |other| (module, other)));
            let edges = edges.filter(|(_, other)| left.contains_key(*other));
            return edges.map(|(module, other)| format!("{} -> {}", module.join("::"), other.join("::"))).collect();
        }
    }
}

#[test]
fn the_library_s_folders_import_only_earlier_ones() {
    let layer =
        |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]).expect("a new folder needs a layer");
    for (module, imported) in imports_of("knights").iter().filter(|(module, _)| !module.is_empty()) {
        for other in imported {
            assert!(!other.is_empty() && layer(other) <= layer(module), "{module:?} imports {other:?}");
        }
    }
}

#[test]
fn no_file_is_in_a_circle_or_imports_through_the_root() {
    let mut faults = Vec::new();
    for name in ["knights", "knights-cli", "knights-wasm", "knights-read", "knights-write"] {
        let imports = imports_of(name);
        let through_root = imports.iter().filter(|(_, imported)| imported.contains(&vec![]));
        let through_root: Vec<_> =
            through_root.map(|(module, _)| format!("{} -> the root", module.join("::"))).collect();
        faults.extend(through_root.into_iter().chain(circles(imports)).map(|fault| format!("{name}: {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let sources = [
        ("", "mod a; mod d; pub use a::X; "),
        ("a", "mod b; mod c; fn f() { b::g(); }"),
        ("a b", "use super::{c::{self as see, Y}, }; // use super::X;"),
        ("a c", "fn g() { crate::d::h::<u8>(); }\n#[cfg(test)]\nmod tests { use crate::a::b; }"),
        ("d", "use crate::{a::X};"),
    ];
    let sources =
        sources.map(|(path, source)| (path.split_whitespace().map(String::from).collect(), source.to_owned()));
    assert_eq!(circles(imports(&sources.into())), ["a -> a::b", "a::b -> a::c", "a::c -> d", "d -> a"]);
}
