//! The file behind `--save`.

use std::fs::File;
use std::io;
use std::path::Path;

use mastermind_core::SavedGame;

use super::{Draft, Limit, cannot, parse_json, read};
use crate::problem::{Kind, Problem};

pub struct SaveFile<'a> {
    path: &'a Path,
    /// What this process last read or wrote. Anything else in the file is another's work.
    known: Option<Vec<u8>>,
}

impl<'a> SaveFile<'a> {
    /// The file, and the game in it if it exists.
    pub fn open(path: &'a Path) -> Result<(Self, Option<SavedGame>), Problem> {
        let known = contents(path).map_err(|error| cannot("read", path, &error))?;
        let game = known.as_ref().map(|bytes| parse_json(path, bytes, "saved game")).transpose()?;
        Ok((Self { path, known }, game))
    }

    pub fn store(&mut self, game: &SavedGame) -> Result<(), Problem> {
        self.write(game).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Problem::new(
                Kind::Conflict,
                format!(
                    "another program has changed {}, so this move was not played; \
                     run the command again to carry on from the file",
                    self.path.display()
                ),
            ),
            _ if self.known.is_none() => cannot("write", self.path, &error),
            _ => cannot("write", self.path, &error).within("this move was not played"),
        })
    }

    fn write(&mut self, game: &SavedGame) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(game)?;
        bytes.push(b'\n');
        let draft = Draft::new(self.path)?;
        draft.fill(|file| file.write_all(&bytes))?;
        draft.check(Limit::GAME)?;
        let _lock = lock(self.path);
        match contents(self.path)? {
            None => draft.create(),
            found if found == self.known => draft.replace(),
            Some(_) => Err(io::ErrorKind::AlreadyExists.into()),
        }?;
        self.known = Some(bytes);
        Ok(())
    }
}

/// Whether `path` says that it is a saved game, even one that this release could not load.
pub fn holds_game(path: &Path) -> bool {
    let bytes = read(path, Limit::GAME).unwrap_or_default();
    let json = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
    json.is_ok_and(|json: serde_json::Value| json["format"] == "mastermind-game")
}

fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path, Limit::GAME) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Keeps other games out between the comparison and the replacement. Where a lock cannot be had,
/// or would block our own reading as on Windows, the comparison stands alone.
fn lock(path: &Path) -> Option<File> {
    File::open(path).ok().filter(|file| cfg!(unix) && file.lock().is_ok())
}
