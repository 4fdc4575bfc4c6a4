//! A file with no name, for a solution's stdin.

use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, Write};

use crate::error::Error;
use crate::message::quote_path;
use crate::practice::random::fresh_seed;

/// The file is removed before it is even written, so that Ctrl-C does not leave
/// it behind, and lasts while it is open. It has no folder of its own: Windows
/// may keep the name until the file closes, and the folder could not go first.
pub fn file(contents: &[u8]) -> Result<File, Error> {
    let folder = env::temp_dir();
    let path = folder.join(format!("lineup-{:x}", fresh_seed()));
    let open = || -> io::Result<File> {
        let mut writer = File::options().write(true).create_new(true).open(&path)?;
        // The solution gets a handle of its own, read-only and still at the start.
        let reader = File::open(&path);
        fs::remove_file(&path)?;
        writer.write_all(contents)?;
        reader
    };
    open().map_err(|error| {
        let folder = quote_path(&folder);
        Error::Run(format!(
            "cannot write to the temporary folder {folder}: {error}"
        ))
    })
}

/// A program that maps the file or opens it again, as `/dev/stdin` does, leaves the
/// position at 0. Only the access time shows such a read, where a system keeps one.
pub fn was_read(mut file: &File) -> io::Result<bool> {
    let was_accessed = || -> io::Result<bool> {
        let metadata = file.metadata()?;
        Ok(metadata.accessed()? > metadata.modified()?)
    };
    Ok(file.stream_position()? > 0 || was_accessed().unwrap_or(false))
}
