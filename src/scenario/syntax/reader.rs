//! Hands a tree to serde's derived code.
//!
//! Fields go in by their order in the type and keywords by their number, so the code that serde derives for
//! matching names is never compiled in. Names are matched here, once, for every type. It follows that a field
//! which may be left out needs `#[serde(default)]`, even if it is an `Option`.

use std::fmt::{self, Display};

use serde::de::value::U32Deserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Expected, Unexpected, Visitor};

use super::{Node, Shape};
use crate::engine::closest;

type Names = &'static [&'static str];

#[derive(Debug)]
pub struct Fault(String);

/// The values of a list, a tuple or a struct, in order. A struct's may be missing.
struct Items<'n> {
    nodes: std::vec::IntoIter<Option<&'n Node<'n>>>,
    is_list: bool,
}

/// The number of a keyword, and the node that holds its values.
struct Variant<'n>(u32, &'n Node<'n>);

impl Node<'_> {
    pub(super) fn blame(&self, fault: Fault) {
        let _ = self.fault.set(fault.0);
    }

    fn should_be(&self, wanted: &str) -> Fault {
        let subject = if self.key.is_empty() { "this".to_owned() } else { format!("`{}`", self.key) };
        Fault::saying(format!("{subject} should be {wanted}"))
    }

    fn number(&self, least: i64, most: u64) -> Result<u64, Fault> {
        match self.shape {
            Shape::Unsigned(number) if number <= most => Ok(number),
            Shape::Signed(number) if number >= least && number < 0 => Ok(number as u64),
            _ if most <= u16::MAX.into() => Err(self.should_be("a small whole number")),
            _ => Err(self.should_be("a whole number in range")),
        }
    }

    fn string(&self) -> Result<String, Fault> {
        match self.shape {
            Shape::Text => Ok(self.text.to_string()),
            _ => Err(self.should_be("a text in double quotes")),
        }
    }

    pub fn is_none(&self) -> bool {
        self.shape == Shape::Null || (self.shape == Shape::Word && self.text.eq_ignore_ascii_case("None"))
    }

    /// RON lets `Some( … )` be written or left out.
    pub fn inside_some(&self) -> &Self {
        match &self.children[..] {
            [only] if self.shape == Shape::Round && self.text.eq_ignore_ascii_case("Some") => only,
            _ => self,
        }
    }
}

impl<'n> Items<'n> {
    fn new(nodes: Vec<Option<&'n Node<'n>>>, is_list: bool) -> Self {
        Items { nodes: nodes.into_iter(), is_list }
    }

    fn of_list(node: &'n Node<'n>) -> Result<Self, Fault> {
        match node.shape == Shape::List && node.children.iter().all(|child| child.key.is_empty()) {
            true => Ok(Items::new(node.children.iter().map(Some).collect(), true)),
            false => Err(node.should_be("a list in square brackets")),
        }
    }

    fn of_tuple(node: &'n Node<'n>, length: usize) -> Result<Self, Fault> {
        match node.children.len() == length && node.children.iter().all(|child| child.key.is_empty()) {
            true => Ok(Items::new(node.children.iter().map(Some).collect(), false)),
            false => Err(node.should_be(&format!("{length} values in brackets"))),
        }
    }

    fn of_struct(node: &'n Node<'n>, fields: Names) -> Result<Self, Fault> {
        let unnamed = node.children.iter().filter(|child| child.key.is_empty()).count();
        if node.shape != Shape::Round || (unnamed > 0 && unnamed == node.children.len()) {
            return Err(node.should_be("named fields in round brackets"));
        }
        let mut values = vec![None; fields.len()];
        let mut absent: Option<Vec<&'static str>> = None;
        for child in &node.children {
            if child.key.is_empty() {
                let _ = child.key_fault.set("this is not a field, which is written `name: value`".to_owned());
                continue;
            }
            let mut index = fields.iter().position(|field| *field == child.key);
            if index.is_none() {
                let absent = absent.get_or_insert_with(|| {
                    fields.iter().copied().filter(|field| node.field(field).is_none()).collect()
                });
                let meant = closest(&child.key, absent.iter().copied());
                absent.retain(|&field| Some(field) != meant);
                let _ = child.key_fault.set(unknown("field", &child.key, meant, fields));
                // Reading it as meant keeps one typo from being reported as several problems.
                child.meant.set(meant.unwrap_or_default());
                index = fields.iter().position(|field| Some(*field) == meant);
            }
            match index.map(|index| &mut values[index]) {
                Some(value @ None) => *value = Some(child),
                Some(Some(_)) => drop(child.key_fault.set(format!("`{}` is given twice", child.key))),
                None => {}
            }
        }
        Ok(Items::new(values, false))
    }
}

impl<'n> Variant<'n> {
    fn of(node: &'n Node<'n>, variants: Names) -> Result<Self, Fault> {
        let name = &node.text;
        if name.is_empty() || !matches!(node.shape, Shape::Word | Shape::Round) {
            return Err(node.should_be(&format!("a keyword without quotes: {}", variants.join(", "))));
        }
        match variants.iter().position(|variant| variant.eq_ignore_ascii_case(name)) {
            Some(index) => Ok(Variant(index as u32, node)),
            None => Err(Fault::saying(unknown(
                "keyword",
                name,
                closest(name, variants.iter().copied()),
                variants,
            ))),
        }
    }

    fn no_value(self) -> Result<(), Fault> {
        match self.1.shape {
            Shape::Round => Err(Fault::saying(format!("`{}` takes no brackets", self.1.text))),
            _ => Ok(()),
        }
    }

    fn one_value(self) -> Result<&'n Node<'n>, Fault> {
        match (self.1.shape, &self.1.children[..]) {
            (Shape::Round, [only]) => Ok(only),
            _ => Err(Fault::saying(format!("`{}` takes one value in brackets", self.1.text))),
        }
    }
}

fn unknown(kind: &str, found: &str, meant: Option<&str>, known: Names) -> String {
    let help = meant
        .map_or_else(|| format!("use one of {}", known.join(", ")), |word| format!("did you mean `{word}`?"));
    format!("there is no {kind} `{found}` here; {help}")
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.number(<$type>::MIN as i64, <$type>::MAX as u64)? as $type)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &Node<'_> {
    type Error = Fault;

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    );

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::Flag(flag) = self.shape else { return Err(self.should_be("true or false")) };
        visitor.visit_bool(flag)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.string()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.is_none() { visitor.visit_none() } else { visitor.visit_some(self.inside_some()) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(&mut Items::of_list(self)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(&mut Items::of_tuple(self, length)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_seq(&mut Items::of_struct(self, fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(Variant::of(self, variants)?)
    }

    /// No scenario's type needs more than the above, and a tree does not say what type it is.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Fault> {
        Err(self.should_be("of a type that a scenario can hold"))
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char str bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        self.nodes.next().flatten().map(|node| seed.deserialize(node)).transpose()
    }

    /// A faulty item of a list is left out. A faulty field reads as missing.
    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, Fault> {
        while let Some(node) = self.nodes.next().flatten() {
            match T::deserialize(node) {
                Ok(value) => return Ok(Some(value)),
                Err(fault) => node.blame(fault),
            }
            if !self.is_list {
                break;
            }
        }
        Ok(None)
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self), Fault> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        self.no_value()
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Fault> {
        seed.deserialize(self.one_value()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_tuple(self.1, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_struct(self.1, "", fields, visitor)
    }
}

impl Fault {
    fn saying(message: String) -> Fault {
        Fault(message)
    }
}

/// Serde's own wording names Rust's types, which mean nothing to an author.
impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Fault {
        Fault::saying(message.to_string())
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Fault {
        Fault::custom("a value is of the wrong kind")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Fault {
        Fault::custom("a value is out of range")
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Fault {
        Fault::custom("a value is missing")
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}
