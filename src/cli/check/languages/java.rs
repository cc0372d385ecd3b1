//! Java, with a JDK.

use super::{Built, ProgramFiles, Tools, command};

const QUICK_START: &[&str] = &["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const AS_A_JUDGE: &[&str] =
    &["-Xss256m", "-Xmx768m", "-DONLINE_JUDGE=true", "-DBOJ=1", "-Dfile.encoding=UTF-8"];

pub fn build(tools: &mut Tools, program: &ProgramFiles) -> Built {
    let mut flags =
        vec!["-J-Dfile.encoding=UTF-8", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"];
    flags.extend(program.files.iter().map(|(name, _)| name.as_str()));
    tools.compile(&["javac"], &flags)?;
    Ok(command(&[&["java"], QUICK_START, AS_A_JUDGE, &["-cp", ".", &program.entry[0]]].concat()))
}
