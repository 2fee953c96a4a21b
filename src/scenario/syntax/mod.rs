//! A parsed scenario file, between RON's syntax and a game's types.
//!
//! The ron crate stops at the first fault and gives no positions. This tree keeps each value's position for the
//! editor, and leaves each fault on its node while reading goes on.

mod reader;
pub mod ron;

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};

use serde::Deserialize;

use crate::engine::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Null,
    Flag(bool),
    Signed(i64),
    Unsigned(u64),
    /// A bare keyword.
    Word,
    Text,
    List,
    /// Round brackets, perhaps after a keyword.
    Round,
}

#[derive(Debug, Default)]
pub struct Node<'a> {
    /// Empty for an item of a list.
    pub key: Cow<'a, str>,
    pub shape: Shape,
    /// The text or the keyword.
    pub text: Cow<'a, str>,
    pub children: Vec<Node<'a>>,
    /// Byte offsets in the source, where it has them.
    pub key_at: usize,
    pub at: usize,
    pub end: usize,
    /// Past the comma that follows it, or `end` if none does.
    pub after: usize,
    /// Why the value could not be read, and was left out.
    pub fault: OnceCell<String>,
    pub key_fault: OnceCell<String>,
    /// The field that a misspelt key was read as.
    meant: Cell<&'static str>,
}

/// Where a place leads.
pub enum Found<'n, 'a> {
    At(&'n Node<'a>),
    /// The node lacks this field.
    Absent(&'n Node<'a>, String),
    /// The place lies in a value that could not be read.
    Unread,
}

impl<'a> Node<'a> {
    pub fn new(shape: Shape, text: Cow<'a, str>, children: Vec<Node<'a>>) -> Self {
        // `..Node::default()` would make and drop a second text and list for every node.
        let (key, fault, key_fault, meant) =
            (Cow::Borrowed(""), OnceCell::new(), OnceCell::new(), Cell::new(""));
        Node { key, shape, text, children, key_at: 0, at: 0, end: 0, after: 0, fault, key_fault, meant }
    }

    /// Faulty fields take their defaults and faulty items are left out, so a value may come with faults.
    pub fn read<T: for<'de> Deserialize<'de>>(&self) -> Option<T> {
        T::deserialize(self).map_err(|fault| self.blame(fault)).ok()
    }

    /// The value if all of it could be read, and otherwise the innermost first fault.
    pub fn read_whole<T: for<'de> Deserialize<'de>>(&self) -> Result<T, String> {
        let value = self.read();
        match self.first_fault() {
            Some(fault) => Err(fault.clone()),
            None => value.ok_or_else(String::new),
        }
    }

    pub fn name(&self) -> &str {
        if self.meant.get().is_empty() { &self.key } else { self.meant.get() }
    }

    /// Whether its value was left out, for a fault or for a key that matches no field.
    pub fn is_unread(&self) -> bool {
        self.fault.get().is_some() || (self.key_fault.get().is_some() && self.meant.get().is_empty())
    }

    pub fn holds_unread(&self) -> bool {
        self.children.iter().any(|child| child.is_unread() || child.holds_unread())
    }

    pub fn field(&self, name: &str) -> Option<&Node<'a>> {
        self.children.iter().find(|child| child.name() == name)
    }

    pub fn find(&self, place: &Place) -> Found<'_, 'a> {
        let mut node = self;
        for step in place.steps() {
            node = node.inside_some();
            let item = |index| node.children.iter().filter(|child| child.fault.get().is_none()).nth(index);
            match step.parse().map_or_else(|_| node.field(step), item) {
                Some(child) if child.fault.get().is_some() => return Found::Unread,
                Some(child) => node = child,
                None => return Found::Absent(node, step.to_owned()),
            }
        }
        Found::At(node)
    }

    pub fn visit<'n>(&'n self, each: &mut dyn FnMut(&'n Node<'a>)) {
        each(self);
        self.children.iter().for_each(|child| child.visit(each));
    }

    fn first_fault(&self) -> Option<&String> {
        self.children.iter().find_map(Node::first_fault).or(self.key_fault.get()).or(self.fault.get())
    }
}
