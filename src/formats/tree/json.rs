//! Builds a tree from serde_json's events.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Node, Shape};

struct Builder;

/// Half of a save's values are keys, and a whole node for each would slow the opening of a long game.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Node<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Builder)
    }
}

fn leaf<E>(shape: Shape, text: Cow<'_, str>) -> Result<Node<'_>, E> {
    Ok(Node::new(shape, text, Vec::new()))
}

impl<'de> Visitor<'de> for Builder {
    type Value = Node<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node<'de>, E> {
        leaf(Shape::Null, "".into())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node<'de>, E> {
        leaf(Shape::Flag(flag), "".into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node<'de>, E> {
        leaf(Shape::Signed(number), "".into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node<'de>, E> {
        leaf(Shape::Unsigned(number), "".into())
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<Node<'de>, E> {
        Err(E::custom("a number is not whole"))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Node<'de>, E> {
        leaf(Shape::TextOrWord, text.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Node<'de>, E> {
        leaf(Shape::TextOrWord, text.to_owned().into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node<'de>, A::Error> {
        let mut children = Vec::new();
        while let Some(item) = items.next_element()? {
            children.push(item);
        }
        Ok(Node::new(Shape::List, "".into(), children))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node<'de>, A::Error> {
        let mut children = Vec::new();
        while let Some(Key(key)) = fields.next_key()? {
            let mut child: Node = fields.next_value()?;
            child.key = key;
            children.push(child);
        }
        Ok(Node::new(Shape::Object, "".into(), children))
    }
}
