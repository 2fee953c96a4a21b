//! A parsed text, walked together with its game's form.

use super::blank::quoted;
use super::field_error::FieldError;
use crate::engine::form::{Field, Form, Kind, Need, Record, Variant};
use crate::engine::{Names, Place};
use crate::scenario::syntax::{Node, Shape, ron};
use crate::scenario::{Problem, draft_names};

pub struct Document<'a> {
    pub(super) text: &'a str,
    pub(super) root: Node<'a>,
    pub(super) form: Form,
    pub(super) names: Names,
    pub(super) items: Vec<Item>,
    pub(super) field_errors: Vec<FieldError>,
    has_curly_delimiters: bool,
}

/// A record that has an id.
pub(super) struct Item {
    pub place: Place,
    pub noun: &'static str,
    pub id: String,
}

/// Somewhere that the form has a value, whether or not the text gives one.
#[derive(Clone)]
pub(super) struct Spot<'n> {
    pub place: Place,
    pub field: Field,
    /// As it is written, which may be `None` or `Some( … )`.
    pub written: Option<&'n Node<'n>>,
}

impl<'a> Document<'a> {
    /// Nothing if its brackets or quotes are broken. `problems` are what the check found in this text.
    pub fn read(text: &'a str, form: Form, problems: &[Problem]) -> Option<Document<'a>> {
        let (root, _) = ron::parse(text).ok().filter(|(root, _)| root.shape == Shape::Round)?;
        let names = draft_names(&root);
        let mut has_curly_delimiters = false;
        root.visit(&mut |node| {
            let written = &text[node.at..node.end];
            has_curly_delimiters |= written.starts_with(ron::is_curly) || written.ends_with(ron::is_curly);
        });
        let (items, field_errors) = (Vec::new(), Vec::new());
        let mut document = Document { text, root, form, names, items, field_errors, has_curly_delimiters };
        let mut items = Vec::new();
        document.walk(&mut |spot| {
            if let (Kind::Record(Record { noun, .. }), Some(id)) = (spot.field.kind, spot.step("id")) {
                items.push(Item { place: spot.place.clone(), noun, id: id.text().to_owned() });
            }
        });
        document.items = items;
        document.field_errors = problems.iter().map(|problem| document.field_error(problem)).collect();
        Some(document)
    }

    /// Typed words as RON. Where curly quotes delimit other texts, a bare one could end this one.
    pub(super) fn literal(&self, words: &str) -> String {
        let mut literal = String::new();
        for character in quoted(words).chars() {
            match self.has_curly_delimiters && ron::is_curly(character) {
                true => literal.extend(character.escape_default()),
                false => literal.push(character),
            }
        }
        literal
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.form.iter().flat_map(|section| section.fields)
    }

    pub(super) fn top(&self, field: &Field) -> Spot<'_> {
        Spot { place: field.key.into(), field: *field, written: member(&self.root, field.key) }
    }

    /// Each spot on the way to `place`, for as far as the form goes.
    pub(super) fn path(&self, place: &Place) -> Vec<Spot<'_>> {
        let mut steps = place.steps();
        let first =
            steps.next().and_then(|key| self.fields().find(|field| field.key.eq_ignore_ascii_case(key)));
        std::iter::successors(first.map(|field| self.top(field)), |spot| spot.step(steps.next()?)).collect()
    }

    pub(super) fn spot(&self, place: &Place) -> Option<Spot<'_>> {
        self.path(place).pop().filter(|spot| spot.place == *place)
    }

    pub(super) fn walk<'n>(&'n self, each: &mut dyn FnMut(&Spot<'n>)) {
        self.fields().for_each(|field| self.top(field).walk(each));
    }

    /// What a reference at this spot may name.
    pub(super) fn candidates(&self, spot: &Spot) -> Vec<&Item> {
        let page = self.page_of(&spot.place).map(|page| page.place).unwrap_or_default();
        let fits = |item: &&Item| match spot.field.kind {
            Kind::Reference(nouns) => nouns.contains(&item.noun),
            Kind::Neighbour(noun) => item.noun == *noun && item.place.is_within(&page),
            _ => false,
        };
        self.items.iter().filter(fits).collect()
    }

    /// The innermost record that has a page and holds `place`.
    pub(super) fn page_of(&self, place: &Place) -> Option<Spot<'_>> {
        self.path(place).into_iter().rfind(Spot::has_page)
    }
}

impl<'n> Spot<'n> {
    pub fn value(&self) -> Option<&'n Node<'n>> {
        self.written.filter(|node| !node.is_none()).map(Node::inside_some)
    }

    /// A text, a keyword or a number, as it reads.
    pub fn text(&self) -> &'n str {
        self.value().map_or("", |node| &node.text)
    }

    /// Whether it says more than leaving it out would.
    pub fn is_given(&self) -> bool {
        self.value().is_some_and(|node| node.shape != Shape::Flag(false))
    }

    pub fn number(&self) -> Option<u32> {
        match (self.value().map(|node| node.shape), self.field.kind) {
            (Some(Shape::Unsigned(number)), _) => number.try_into().ok(),
            (None, &Kind::Number(_, _, usual)) if self.field.need != Need::Always => Some(usual),
            _ => None,
        }
    }

    pub fn has_page(&self) -> bool {
        matches!(self.field.kind, Kind::Record(Record { has_page: true, .. })) && self.is_given()
    }

    pub fn variant(&self) -> Option<&'static Variant> {
        let Kind::Variant(variants) = self.field.kind else { return None };
        variants.iter().find(|Variant(word, ..)| word.eq_ignore_ascii_case(self.text()))
    }

    /// The items of a list, the values of a keyword, or the fields of a record.
    pub fn parts(&self) -> Vec<Spot<'n>> {
        let count = match self.field.kind {
            Kind::List(..) => self.value().map_or(0, |list| list.children.len()),
            Kind::Variant(_) => self.variant().map_or(0, |variant| variant.2.len()),
            kind => return kind.fields().iter().map(|field| self.member(field)).collect(),
        };
        (0..count).filter_map(|index| self.nth(index)).collect()
    }

    pub fn step(&self, step: &str) -> Option<Spot<'n>> {
        let field = self.field.kind.fields().iter().find(|field| field.key.eq_ignore_ascii_case(step));
        field.map(|field| self.member(field)).or_else(|| self.nth(step.parse().ok()?))
    }

    pub fn walk(&self, each: &mut dyn FnMut(&Spot<'n>)) {
        if self.is_given() {
            each(self);
            self.parts().iter().for_each(|part| part.walk(each));
        }
    }

    fn member(&self, field: &Field) -> Spot<'n> {
        let written = self.value().and_then(|node| member(node, field.key));
        Spot { place: self.place.at(field.key), field: *field, written }
    }

    fn nth(&self, index: usize) -> Option<Spot<'n>> {
        let written = self.value()?.children.get(index);
        let (label, kind) = match self.field.kind {
            Kind::List(noun, kind) => written.map(|_| (*noun, *kind))?,
            _ => self.variant()?.2.get(index).map(|(label, kind)| (*label, kind))?,
        };
        let field = crate::engine::form::field("", label, kind);
        Some(Spot { place: self.place.at(index), field, written })
    }
}

pub(super) fn member<'n, 'a>(node: &'n Node<'a>, key: &str) -> Option<&'n Node<'a>> {
    node.children.iter().find(|child| child.key.eq_ignore_ascii_case(key))
}
