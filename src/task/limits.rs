//! The least and the greatest value of each number of a case.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::Deserialize;

use super::layout::{Field, InputError, Kind, Values};
use super::{Case, TaskError};

/// The one limit that is about a whole input, and not about a case.
pub(super) const CASES: &str = "cases";

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Limits(BTreeMap<String, (u32, u32)>);

impl Limits {
    pub fn iter(&self) -> impl Iterator<Item = (&str, (u32, u32))> {
        self.0.iter().map(|(name, &range)| (name.as_str(), range))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// A number with no limit may be anything.
    pub fn of(&self, name: &str) -> (u32, u32) {
        self.0.get(name).copied().unwrap_or((0, u32::MAX))
    }

    pub fn min(&self, name: &str) -> u32 {
        self.of(name).0
    }

    pub fn max(&self, name: &str) -> u32 {
        self.of(name).1
    }

    /// The allowed value that is nearest to this one.
    pub fn nearest(&self, name: &str, value: u32) -> u32 {
        value.clamp(self.min(name), self.max(name))
    }

    /// A random allowed value, from this range as far as the limit lets it be.
    pub fn pick(&self, name: &str, wanted: RangeInclusive<u32>, rng: &mut Rng) -> u32 {
        rng.u32(self.nearest(name, *wanted.start())..=self.nearest(name, *wanted.end()))
    }

    /// A number from the input. One that can have only one value need not be written there.
    pub(super) fn given_or_fixed(&self, name: &'static str, values: &Values) -> Result<u32, InputError> {
        let (min, max) = self.of(name);
        if min == max && !values.has(name) { Ok(min) } else { values.number(name) }
    }

    pub(super) fn breach(&self, case: &dyn Case) -> Option<String> {
        self.iter().filter(|(name, _)| *name != CASES).find_map(|(name, (min, max))| {
            let value = case.number(name);
            let is_allowed = (min..=max).contains(&value);
            (!is_allowed).then(|| format!("{name} is {value}, and the task allows {min} to {max}"))
        })
    }

    /// Each limit must be about a number of the family, and lie within what the family can do.
    pub(super) fn validate(&self, fields: &[Field]) -> Result<(), TaskError> {
        let mut known = vec![(CASES, 1, u32::MAX)];
        for field in fields {
            if let Kind::Number { min, max } = field.kind {
                known.push((field.name, min, max));
            }
            if field.needs_a_limit && !self.has(field.name) {
                let reason = "it is missing; give the least and the greatest value, such as [1, 100]";
                return Err(TaskError::new(format!("limits.{}", field.name), reason));
            }
        }
        for (name, (min, max)) in self.iter() {
            let reason = match known.iter().find(|known| known.0 == name) {
                None => {
                    let names = Vec::from_iter(known.iter().map(|known| known.0));
                    format!("this task has no such number; it has {}", names.join(", "))
                }
                Some(_) if min > max => format!("the least value, {min}, is above the greatest, {max}"),
                Some(&(_, least, _)) if min < least => format!("it must be at least {least}"),
                Some(&(_, _, most)) if max > most => format!("it can be at most {most}"),
                Some(_) => continue,
            };
            return Err(TaskError::new(format!("limits.{name}"), reason));
        }
        Ok(())
    }
}
