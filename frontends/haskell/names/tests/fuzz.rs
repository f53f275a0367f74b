//! Mutates the project's own test programs. Whatever comes of it, nothing may panic or hang.

use hsc_diagnostics::{Colour, Sources};
use hsc_haskell_syntax::{Options, parse_header, parse_module};
use std::path::{Path, PathBuf};

/// `HSC_FUZZ_ROUNDS` asks for more.
const ROUNDS: u64 = 4000;

const FRAGMENTS: &str = "( ) [ ] { } ; , ` ' \" \\ @ ! ~ - .. :: = | <- -> => _ {- -} {-# #-} (# #) λ → \t \r \n 0x 1e \
    where let in do mdo rec case of if then forall data type family class instance deriving pattern module import \
    {..} ?x 'C M. \n#if \n#else \n#endif \n#define \n#include /* */ \n> {-#RULES {-#INLINE";

const LANGUAGES: [&str; 4] = [
    "",
    "Haskell98 CPP",
    "GHC2024 GlasgowExts TypeFamilyDependencies PatternSynonyms ViewPatterns RecordWildCards BlockArguments Strict",
    "OverloadedRecordDot LexicalNegation NegativeLiterals MultilineStrings MultiWayIf DerivingVia OverloadedLists",
];

fn programs(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            programs(&path, found);
        } else if path.extension().is_some_and(|it| it == "hs" || it == "lhs") {
            found.push(path);
        }
    }
}

fn mutate(text: &str, random: &mut fastrand::Rng) -> String {
    let (mut text, fragments) = (text.to_owned(), FRAGMENTS.split(' ').collect::<Vec<_>>());
    for _ in 0..random.usize(1..6) {
        let mut range = || {
            let start = text.floor_char_boundary(random.usize(..=text.len()));
            start..text.floor_char_boundary(start + random.usize(..24))
        };
        let (target, copied) = (range(), text[range()].to_owned());
        match random.u8(..8) {
            0 => text.truncate(target.start),
            1 | 2 => text.replace_range(target, ""),
            3 | 4 => text.replace_range(target, &copied),
            _ => text.insert_str(target.start, &format!("{} ", fragments[random.usize(..fragments.len())])),
        }
    }
    text
}

#[test]
fn mutated_programs_get_diagnostics_with_places() {
    let mut paths = Vec::new();
    programs(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/cases"), &mut paths);
    paths.sort();
    let texts: Vec<String> =
        paths.iter().map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into()).collect();
    for seed in 0..std::env::var("HSC_FUZZ_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let index = random.usize(..paths.len());
        let (path, text) = (paths[index].to_str().unwrap(), mutate(&texts[index], &mut random));
        let extensions = LANGUAGES[random.usize(..LANGUAGES.len())].split_whitespace().map(String::from).collect();
        let outcome = std::panic::catch_unwind(|| {
            let (options, mut sources) = (Options { extensions, ..Options::default() }, Sources::default());
            let _ = parse_header(&mut Sources::default(), path, &text, &options);
            let (mut module, errors) = parse_module(&mut sources, path, &text, &options);
            assert!(
                errors.iter().take(3).all(|error| error.render(&sources, Colour::Plain).contains("-->")),
                "{errors:?}"
            );
            hsc_haskell_names::rename(&mut module, &|_| None);
        });
        assert!(outcome.is_ok(), "seed {seed} made\n{text}");
    }
}
