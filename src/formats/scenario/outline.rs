//! Where everything stands in a RON text. Serde forgets positions, so problems are placed by this.

use std::ops::Range;

use crate::engine::Place;

const DEEPEST: usize = 24;
const LONGEST_LIST: usize = 200;

/// A problem at a byte offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snag {
    pub offset: usize,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Word,
    Text,
    Round,
    List,
}

#[derive(Debug)]
pub struct Node {
    pub key: Option<String>,
    pub shape: Shape,
    pub value: Range<usize>,
    /// The value with its key and its comma.
    pub item: Range<usize>,
    pub children: Vec<Node>,
}

pub struct Outline {
    pub root: Node,
    /// Where a comma should have followed a value.
    pub missing_commas: Vec<usize>,
}

impl Node {
    pub fn field(&self, key: &str) -> Option<&Node> {
        self.children.iter().find(|child| child.key.as_deref() == Some(key))
    }

    /// The deepest node on the way to `place`, and the first step that the text does not have.
    pub fn find<'a>(&self, place: &'a Place) -> (&Node, Option<&'a str>) {
        let mut node = self;
        for step in place.steps() {
            match step.parse::<usize>().map_or_else(|_| node.field(step), |index| node.children.get(index)) {
                Some(child) => node = child,
                None => return (node, Some(step)),
            }
        }
        (node, None)
    }

    /// The smallest field or list item at `offset`, after its parent.
    pub fn item_at(&self, offset: usize) -> Option<(&Node, &Node)> {
        let child = self.children.iter().find(|child| child.item.contains(&offset))?;
        child.item_at(offset).or((child.key.is_some() || self.shape == Shape::List).then_some((self, child)))
    }

    pub fn visit<'a>(&'a self, each: &mut dyn FnMut(&'a Node)) {
        each(self);
        self.children.iter().for_each(|child| child.visit(each));
    }
}

pub fn outline(text: &str) -> Result<Outline, Snag> {
    let mut scanner = Scanner { text, offset: 0, missing_commas: Vec::new() };
    scanner.skip_space()?;
    while scanner.rest().starts_with("#!") {
        scanner.pass("]", scanner.offset, "this attribute is never closed")?;
        scanner.skip_space()?;
    }
    if scanner.rest().is_empty() {
        return Err(snag(0, "the file holds no scenario"));
    }
    let root = scanner.value(0)?;
    scanner.skip_space()?;
    if !scanner.rest().is_empty() {
        return Err(snag(scanner.offset, "a scenario is one `( … )`, and this stands outside it"));
    }
    Ok(Outline { root, missing_commas: scanner.missing_commas })
}

pub fn snag(offset: usize, message: impl Into<String>) -> Snag {
    Snag { offset, message: message.into() }
}

struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    missing_commas: Vec<usize>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.offset += if found { prefix.len() } else { 0 };
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|next| !wanted(next)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    fn pass(&mut self, closer: &str, opened: usize, unclosed: &str) -> Result<(), Snag> {
        self.offset += self.rest().find(closer).ok_or_else(|| snag(opened, unclosed))? + closer.len();
        Ok(())
    }

    fn skip_space(&mut self) -> Result<(), Snag> {
        loop {
            self.take_while(|next| next.is_ascii_whitespace());
            if self.take("//") {
                self.take_while(|next| next != '\n');
            } else if self.rest().starts_with("/*") {
                self.block_comment()?;
            } else {
                return Ok(());
            }
        }
    }

    fn block_comment(&mut self) -> Result<(), Snag> {
        let (opened, mut depth) = (self.offset, 0);
        loop {
            if self.take("/*") {
                depth += 1;
            } else if self.take("*/") {
                depth -= 1;
            } else {
                let next = self.rest().chars().next();
                self.offset += next.ok_or_else(|| snag(opened, "this comment is never closed"))?.len_utf8();
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node, Snag> {
        let start = self.offset;
        if depth > DEEPEST {
            return Err(snag(start, format!("brackets are nested more than {DEEPEST} deep")));
        }
        let word = self.take_while(|next| next.is_alphanumeric() || "_+-.".contains(next));
        let (shape, children) = if word == "r" && self.rest().starts_with(['#', '"']) {
            let closer = format!("\"{}", self.take_while(|next| next == '#'));
            self.take("\"");
            self.pass(&closer, start, "this text is never closed")?;
            (Shape::Text, Vec::new())
        } else if self.opens_round(word)? {
            (Shape::Round, self.items(")", depth)?)
        } else if !word.is_empty() {
            (Shape::Word, Vec::new())
        } else if self.take("[") {
            (Shape::List, self.items("]", depth)?)
        } else if self.take("\"") {
            self.string(start)?;
            (Shape::Text, Vec::new())
        } else {
            return Err(self.unexpected());
        };
        Ok(Node { key: None, shape, value: start..self.offset, item: start..self.offset, children })
    }

    /// A space may stand between a keyword and its bracket.
    fn opens_round(&mut self, word: &str) -> Result<bool, Snag> {
        let after_word = self.offset;
        if word.starts_with(char::is_alphabetic) {
            self.skip_space()?;
        }
        let opens = self.take("(");
        if !opens {
            self.offset = after_word;
        }
        Ok(opens)
    }

    fn string(&mut self, opened: usize) -> Result<(), Snag> {
        let mut escaped = false;
        let body = self.rest();
        let length = body.find(|next| {
            let closes = next == '"' && !escaped;
            escaped = next == '\\' && !escaped;
            closes
        });
        let unclosed = || snag(opened, "this text has no closing quote");
        let length = length.ok_or_else(unclosed)?;
        self.offset += length + 1;
        if !self.rest().starts_with(char::is_alphanumeric) {
            return Ok(());
        }
        // A quote that runs into a word opens a text, so the one before it was never closed.
        Err(match body[..length].contains('\n') {
            true => unclosed(),
            false => snag(self.offset - 1, "a quote inside a text is written as \\\""),
        })
    }

    fn items(&mut self, closer: &str, depth: usize) -> Result<Vec<Node>, Snag> {
        let opened = self.offset - 1;
        let mut items = Vec::new();
        loop {
            self.skip_space()?;
            if self.take(closer) {
                return Ok(items);
            } else if self.rest().is_empty() {
                return Err(snag(opened, format!("this bracket has no closing `{closer}`")));
            } else if self.rest().starts_with([')', ']']) {
                return Err(snag(self.offset, format!("`{closer}` was expected here")));
            } else if items.len() == LONGEST_LIST {
                return Err(snag(self.offset, format!("a list may hold {LONGEST_LIST} items at most")));
            }
            items.push(self.item(depth + 1)?);
        }
    }

    fn item(&mut self, depth: usize) -> Result<Node, Snag> {
        let start = self.offset;
        let mut node = self.value(depth)?;
        self.skip_space()?;
        if self.take(":") {
            let key = self.text[node.value].to_owned();
            self.skip_space()?;
            node = Node { key: Some(key), ..self.value(depth)? };
            self.skip_space()?;
        }
        node.item = start..node.value.end;
        if self.take(",") {
            node.item.end = self.offset;
        } else if !self.rest().is_empty() && !self.rest().starts_with([')', ']']) {
            self.missing_commas.push(node.value.end);
        }
        Ok(node)
    }

    fn unexpected(&self) -> Snag {
        let message = match self.rest().chars().next() {
            None | Some(',' | ')' | ']') => "a value is missing here".to_owned(),
            Some('“' | '”' | '‘' | '’' | '\'') => {
                "a text goes between straight double quotes".to_owned()
            }
            Some(other) if other.is_ascii_graphic() => format!("`{other}` cannot stand here"),
            Some(other) => format!("the character U+{:04X} cannot stand outside a text", u32::from(other)),
        };
        snag(self.offset, message)
    }
}
