//! The folder of daily games, each an ordinary saved game that is named for its preset and day.

use std::path::PathBuf;
use std::{env, fs};

use mastermind_core::referee::{ErrorKind, Problem, Referee};
use mastermind_core::{Day, Game, Preset};

use super::read::cannot;
use super::save::SaveFile;
use crate::failure::{note, quoted};

pub struct DailyStore {
    folder: PathBuf,
    preset: Preset,
}

impl DailyStore {
    pub fn open(preset: Preset) -> Result<Self, Problem> {
        let own = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let Some(folder) = own.or_else(|| Some(dirs::data_dir()?.join("mastermind"))) else {
            let message = "there is no data folder for daily games; set MASTERMIND_HOME";
            return Err(Problem::new(ErrorKind::Io, message));
        };
        fs::create_dir_all(&folder).map_err(|error| cannot("make", &folder, &error))?;
        Ok(Self { folder, preset })
    }

    /// The file of a day, and its game if that has been started.
    pub fn game(&self, day: Day) -> Result<(SaveFile, Option<Referee>), Problem> {
        let path = self.folder.join(format!("{}-{day}.json", self.preset));
        let (file, saved) = SaveFile::open(&path)?;
        let Some(saved) = saved else { return Ok((file, None)) };
        let Some(daily) = saved.into_daily(self.preset, day) else {
            let message = format!("{} is not the daily game of {day}", quoted(&path));
            return Err(Problem::new(ErrorKind::BadFile, message));
        };
        Ok((file, Some(daily)))
    }

    /// Every game of the preset. A damaged one is named, and left out.
    pub fn games(&self) -> Result<Vec<(Day, Game)>, Problem> {
        let entries = fs::read_dir(&self.folder);
        let entries = entries.map_err(|error| cannot("read", &self.folder, &error))?;
        let day_of = |name: String| {
            name.strip_prefix(&format!("{}-", self.preset))?.strip_suffix(".json")?.parse().ok()
        };
        let days = entries.filter_map(|entry| day_of(entry.ok()?.file_name().into_string().ok()?));
        let games = days.filter_map(|day| {
            let warn = |problem: &_| note(format!("warning: {problem}; the record leaves it out"));
            let (_, referee) = self.game(day).inspect_err(warn).ok()?;
            Some((day, referee?.game()?.clone()))
        });
        Ok(games.collect())
    }
}
