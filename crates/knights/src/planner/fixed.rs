//! A folder fixes the method for each query, so that runs with more or less memory work on the same parts.
//!
//! The method's name is kept as part 0. Should that method prove hopeless, another one's name follows as part 1, and so
//! on: the last name holds.

use super::choice::Role;
use crate::{
    base::error::Result,
    plan::{checkpoint_key::checkpoint_key, method::Method, query::Query},
    work::{
        folder::{Folder, PartStore},
        parts::not_kept,
    },
};

/// What a folder says of one query's method.
pub(super) struct FixedMethod<'a> {
    store: Box<dyn PartStore + 'a>,
    names: Vec<String>,
}

impl<'a> FixedMethod<'a> {
    /// `None` for a role whose method is not fixed.
    pub fn read(folder: &'a dyn Folder, query: &Query, role: Role) -> Option<Self> {
        let work = match role {
            Role::Answer => "the method".to_owned(),
            Role::Verify(first) => format!("the check of {}", first.method.name),
            Role::Pinned(_) => return None,
        };
        let store = folder.parts_of(&checkpoint_key(work, query));
        let names = (0..).map_while(|part| store.read(part)).collect();
        Some(Self { store, names })
    }

    pub fn is_open(&self) -> bool {
        self.names.is_empty()
    }

    pub fn is(&self, method: &dyn Method) -> bool {
        self.names.last() == Some(&kept_name(method))
    }

    /// Fixes this method from now on. Tells whether that holds: another run may have been quicker to fix another.
    pub fn fix(self, method: &dyn Method) -> Result<bool> {
        let name = kept_name(method);
        Ok(self.store.keep(self.names.len(), &name).map_err(not_kept)? == name)
    }
}

/// A method that is to be fixed, once the whole question is known to fit. So one that is refused claims no folder.
pub(super) struct Pending<'a> {
    pub place: FixedMethod<'a>,
    pub method: &'static dyn Method,
}

/// Tells whether all of these methods hold. If not, the question must be planned again.
pub(super) fn fix_all(pending: Vec<Pending>) -> Result<bool> {
    for Pending { place, method } in pending {
        if !place.fix(method)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn kept_name(method: &dyn Method) -> String {
    let name = method.identity().name;
    match method.variant() {
        Some(variant) => format!("{name} {variant}\n"),
        None => format!("{name}\n"),
    }
}
