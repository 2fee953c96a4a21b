//! Plain elements.

use leptos::prelude::*;

use runsheet::documents::document::by_direction;

use super::Button;

/// Any view, one pointer wide, since screens do little else than pass these on.
pub struct View(Box<AnyView>);

pub trait Erase {
    fn erased(self) -> View;
}

impl<T: IntoAny> Erase for T {
    fn erased(self) -> View {
        View(Box::new(self.into_any()))
    }
}

/// Views as the children of an element.
pub fn nodes(views: Vec<View>) -> Vec<AnyView> {
    views.into_iter().map(|view| *view.0).collect()
}

/// Anything that `views!` takes.
pub trait Part {
    fn add_to(self, views: &mut Vec<View>);
}

impl Part for View {
    fn add_to(self, views: &mut Vec<View>) {
        views.push(self);
    }
}

impl Part for Button {
    fn add_to(self, views: &mut Vec<View>) {
        views.push(self.view());
    }
}

impl Part for &str {
    fn add_to(self, views: &mut Vec<View>) {
        views.push(prose(self).erased());
    }
}

/// An absent part keeps its place, so that its neighbours keep their nodes and their focus.
impl<T: Part> Part for Option<T> {
    fn add_to(self, views: &mut Vec<View>) {
        match self {
            Some(part) => part.add_to(views),
            None => views.push(().erased()),
        }
    }
}

impl<T: Part> Part for Vec<T> {
    fn add_to(self, views: &mut Vec<View>) {
        self.into_iter().for_each(|part| part.add_to(views));
    }
}

/// The attributes that any element may have.
#[derive(Default)]
pub struct Marks {
    pub role: Option<&'static str>,
    pub label: Option<String>,
    pub is_secret: bool,
    pub takes_focus: bool,
}

pub fn marked_block(class: &str, marks: Marks, children: Vec<View>) -> View {
    let (role, secret) = (marks.role.map(str::to_owned), marks.is_secret.then(String::new));
    let tab_index = marks.takes_focus.then(|| "0".to_owned());
    view! {
        <div class=class.to_owned() role=role aria-label=marks.label data-secret=secret tabindex=tab_index>
            {nodes(children)}
        </div>
    }
    .erased()
}

pub fn block(class: &str, children: Vec<View>) -> View {
    marked_block(class, Marks::default(), children)
}

/// A block that may scroll, which a keyboard must be able to reach even when it holds no button.
pub fn scroller(class: &str, name: &str, children: Vec<View>) -> View {
    marked_block(
        class,
        Marks { role: Some("region"), label: Some(name.to_owned()), takes_focus: true, ..Marks::default() },
        children,
    )
}

/// A block whose changes a screen reader announces.
pub fn live(class: &str, children: Vec<View>) -> View {
    marked_block(class, Marks { role: Some("status"), ..Marks::default() }, children)
}

/// Words that a screen reader announces at once.
pub fn alert(words: &str) -> View {
    marked_block("alert", Marks { role: Some("alert"), ..Marks::default() }, views![words])
}

/// Stretches that read from right to left are set apart, so that a Latin word inside one keeps its place.
fn prose(words: &str) -> AnyView {
    let piece = |&(piece, is_right_to_left): &(&str, bool)| match is_right_to_left {
        true => view! { <bdi dir="rtl">{piece.to_owned()}</bdi> }.into_any(),
        false => piece.to_owned().into_any(),
    };
    match &by_direction(words)[..] {
        [only] => piece(only),
        pieces => pieces.iter().map(piece).collect::<Vec<_>>().into_any(),
    }
}

pub fn text(class: &str, words: &str) -> View {
    view! { <p class=class.to_owned()>{prose(words)}</p> }.erased()
}

pub fn inline(class: &str, words: &str) -> View {
    view! { <span class=class.to_owned()>{prose(words)}</span> }.erased()
}

/// The page's one main heading, which takes the focus when the step changes.
pub fn heading(words: &str) -> View {
    view! { <h1 tabindex="-1">{prose(words)}</h1> }.erased()
}

pub fn subheading(class: &str, words: &str) -> View {
    view! { <h2 class=class.to_owned()>{prose(words)}</h2> }.erased()
}

pub fn link(class: &str, address: &str, children: Vec<View>) -> View {
    view! { <a class=class.to_owned() href=address.to_owned()>{nodes(children)}</a> }.erased()
}

pub fn bullets(items: &[String]) -> View {
    let with_role = |role| Marks { role: Some(role), ..Marks::default() };
    let items =
        items.iter().map(|item| marked_block("", with_role("listitem"), views![item.as_str()])).collect();
    marked_block("bullets", with_role("list"), items)
}
