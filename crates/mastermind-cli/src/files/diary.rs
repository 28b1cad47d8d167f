//! The folder of daily games, each an ordinary saved game that is named for its preset and day.

use std::path::PathBuf;
use std::{env, fs};

use mastermind_core::{Code, Day, Game, Preset, SavedGame};

use super::{SaveFile, cannot};
use crate::problem::{Kind, Problem, note, quoted};

pub struct Diary {
    folder: PathBuf,
    preset: Preset,
}

impl Diary {
    pub fn open(preset: Preset) -> Result<Self, Problem> {
        let own = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let folder =
            own.or_else(|| Some(dirs::data_dir()?.join("mastermind"))).ok_or_else(|| {
                Problem::new(
                    Kind::Io,
                    "there is no data folder for daily games; set MASTERMIND_HOME",
                )
            })?;
        fs::create_dir_all(&folder).map_err(|error| cannot("make", &folder, &error))?;
        Ok(Self { folder, preset })
    }

    /// The file of a day, and its game if that has been started.
    pub fn game(&self, day: Day) -> Result<(SaveFile, Option<SavedGame>), Problem> {
        let (file, saved) =
            SaveFile::open(&self.folder.join(format!("{}-{day}.json", self.preset)))?;
        let rules = self.preset.rules();
        let is_other = |game: &Game| {
            game.rules() != rules || game.reveal_secret() != Code::seeded(rules, day.seed())
        };
        if saved.as_ref().map(SavedGame::game).is_some_and(is_other) {
            let message = format!("{} is not the daily game of {day}", quoted(&file.path));
            return Err(Problem::new(Kind::BadFile, message));
        }
        Ok((file, saved))
    }

    /// Every game of the preset. A damaged one is named, and left out.
    pub fn games(&self) -> Result<Vec<(Day, Game)>, Problem> {
        let entries =
            fs::read_dir(&self.folder).map_err(|error| cannot("read", &self.folder, &error))?;
        let day_of = |name: String| {
            name.strip_prefix(&format!("{}-", self.preset))?.strip_suffix(".json")?.parse().ok()
        };
        let days = entries.filter_map(|entry| day_of(entry.ok()?.file_name().into_string().ok()?));
        let games = days.filter_map(|day| {
            let warn = |problem: &Problem| {
                note(format!("warning: {}; the record leaves it out", problem.message()))
            };
            Some((day, self.game(day).inspect_err(warn).ok()?.1?.into_game()))
        });
        Ok(games.collect())
    }
}
