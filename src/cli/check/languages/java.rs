//! Java, with a JDK.

use super::{Built, ProgramFiles, Tools, command};
use crate::program::languages::java::OPTIONS;

pub fn build(tools: &mut Tools, program: &ProgramFiles) -> Built {
    let mut flags =
        vec!["-J-Dfile.encoding=UTF-8", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"];
    flags.extend(program.files.iter().map(|(name, _)| name.as_str()));
    tools.compile(&["javac"], &flags)?;
    Ok(command(&[&["java"], OPTIONS, &["-cp", ".", &program.entry[0]]].concat()))
}
