//! Holds the source to `docs/architecture.md`: its layers, and imports that run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The path of a module within its crate, such as `["solver", "auto"]`.
type Module = Vec<String>;

/// The code of each file of a crate, without its comments and its unit tests.
struct Crate(BTreeMap<Module, String>);

#[test]
fn no_two_files_import_each_other() {
    let mut pairs = Vec::new();
    for source in ["core", "cli"].map(Crate::read) {
        let imports = source.imports();
        let is_mutual =
            |(a, b): &&(Module, Module)| a < b && imports.contains(&(b.clone(), a.clone()));
        pairs.extend(imports.iter().filter(is_mutual).cloned());
    }
    assert_eq!(pairs, []);
}

#[test]
fn no_module_imports_one_below_it() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    for (name, folder, heading) in [
        ("core", &[][..], "| in the core |"),
        ("core", &["solver".to_owned()], "| in `solver/` |"),
        ("cli", &[], "| in the CLI |"),
    ] {
        let table = page.split_once(heading).unwrap().1.split("\n\n").next().unwrap();
        let cells = table.lines().skip(2).map(|row| row.split('|').nth(1).unwrap());
        let layers = Vec::from_iter(cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)));
        let layer = |module: &Module| {
            let name = module.strip_prefix(folder)?.first()?;
            let place = layers.iter().position(|layer| layer == name);
            Some(place.unwrap_or_else(|| panic!("the page does not list {module:?}")))
        };
        let mut imports = Crate::read(name).imports();
        imports.retain(|(from, to)| layer(from).zip(layer(to)).is_some_and(|(from, to)| from < to));
        assert_eq!(imports, [].into());
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn is_in_path(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == ':'
}

impl Crate {
    fn read(name: &str) -> Self {
        let mut files = BTreeMap::new();
        let mut unread =
            vec![(Module::new(), root().join(format!("crates/mastermind-{name}/src")))];
        while let Some((mut module, path)) = unread.pop() {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            module.extend((!["src", "mod", "lib", "main"].contains(&stem)).then(|| stem.into()));
            if stem == "tests" {
                continue;
            }
            if let Ok(entries) = fs::read_dir(&path) {
                unread.extend(entries.map(|entry| (module.clone(), entry.unwrap().path())));
                continue;
            }
            let text = fs::read_to_string(path).unwrap();
            let lines = text.split("mod tests {").next().unwrap().lines();
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            files.insert(module, Vec::from_iter(code).join("\n"));
        }
        Self(files)
    }

    /// Each file, with each other that defines something that it names. Only passing a name on
    /// does not count.
    fn imports(&self) -> BTreeSet<(Module, Module)> {
        let mut imports = BTreeSet::new();
        for (module, code) in &self.0 {
            let words = code.split(';').filter(|statement| use_tree(statement).is_none());
            let words = words.flat_map(|part| part.split(|c| !is_in_path(c) || c == ':'));
            let words = BTreeSet::from_iter(words);
            let is_named =
                |path: &String| path.rsplit("::").take(1).any(|name| words.contains(name));
            for statement in code.split(';') {
                let paths: Vec<_> = match use_tree(statement) {
                    Some(tree) => paths_of(tree).into_iter().filter(is_named).collect(),
                    None => statement.split(|c| !is_in_path(c)).map(String::from).collect(),
                };
                let paths = paths.iter().filter(|path| path.contains("::"));
                let homes = paths.filter_map(|path| self.home(module, path));
                imports
                    .extend(homes.filter(|home| home != module).map(|home| (module.clone(), home)));
            }
        }
        assert!(imports.len() > self.0.len(), "too few imports were understood");
        imports
    }

    /// The file that defines what `path` means in `module`, or else `module` itself.
    fn home(&self, module: &Module, path: &str) -> Option<Module> {
        let mut at = module.clone();
        for name in path.split("::") {
            let child = [&at[..], &[name.to_owned()]].concat();
            match name {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    let mut used =
                        self.0.get(&at)?.split(';').filter_map(use_tree).flat_map(paths_of);
                    let source = used.find(|path| path.ends_with(&format!("::{name}")));
                    return source.map_or(Some(at.clone()), |path| self.home(&at, &path));
                }
            }
        }
        Some(at)
    }
}

fn use_tree(statement: &str) -> Option<&str> {
    let (before, tree) = statement.split_once("use ")?;
    let start = before.rsplit('\n').next()?.trim();
    (start.is_empty() || start.starts_with("pub") && !start.contains("fn")).then_some(tree)
}

/// The paths of `a::b`, or of `a::{b, c::d}`.
fn paths_of(tree: &str) -> Vec<String> {
    let (stem, branches) = tree.split_once('{').unwrap_or(("", tree));
    let branches = branches.split(|c| !is_in_path(c)).filter(|branch| !branch.is_empty());
    branches.map(|branch| format!("{stem}{branch}")).collect()
}
