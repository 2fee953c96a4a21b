//! The one editor of a sheet, for set-up and for play.

use std::rc::Rc;

use runsheet::games::side_sheets::wording::{count_name, stars};
use runsheet::games::side_sheets::{
    CampaignState, Count, MOST_COUNTED, MOST_RATINGS, MOST_STARS, Rating, Sheet,
};

use super::choice;
use crate::ui::components::{Button, Field, View, block, group, inline, stepper, subheading};
use crate::ui::console::alternatives;

pub struct Editor<'a> {
    pub campaign: &'a CampaignState,
    pub sheet: &'a Sheet,
    /// Once a character is in play, only play and overrides change their counts.
    pub sets_counts: bool,
    pub on_change: Rc<dyn Fn(Sheet)>,
}

/// Stats or tags: what one is called, its fewest stars, and where a sheet keeps them.
struct List(&'static str, u8, fn(&mut Sheet) -> &mut Vec<Rating>);

const STATS: List = List("stat", 0, |sheet| &mut sheet.stats);
const TAGS: List = List("tag", 1, |sheet| &mut sheet.tags);

impl Editor<'_> {
    pub fn view(&self, ways_out: Vec<View>) -> View {
        let sheet = self.sheet;
        let player = sheet.character().map(|character| {
            self.field(
                "Player",
                "Player (optional)",
                &character.player,
                Box::new(|sheet, name| {
                    sheet
                        .character_mut()
                        .into_iter()
                        .for_each(|character| character.player.clone_from(&name));
                }),
            )
        });
        let name = self.field("Name", "Name", &sheet.name, Box::new(|sheet, name| sheet.name = name));
        let about = self.field(
            "About",
            "In a sentence (optional)",
            &sheet.about,
            Box::new(|sheet, about| sheet.about = about),
        );
        let rows = views![
            block("row", views![name, player]),
            about,
            sheet.side().map(|_| self.owners()),
            sheet.character().filter(|_| self.sets_counts).map(|_| self.counts()),
            block(
                "stats-and-tags",
                views![self.ratings(&STATS, &sheet.stats), self.ratings(&TAGS, &sheet.tags)]
            ),
            alternatives(ways_out),
        ];
        group("card sheet-editor", "The sheet", rows)
    }

    fn button(&self, label: &str, change: &dyn Fn(&mut Sheet)) -> Button {
        let (mut sheet, on_change) = (self.sheet.clone(), self.on_change.clone());
        change(&mut sheet);
        Button::new(label, move || on_change(sheet.clone()))
    }

    fn field(&self, name: &str, hint: &'static str, value: &str, change: Typing) -> View {
        let (sheet, on_change) = (self.sheet.clone(), self.on_change.clone());
        let on_input = move |typed| {
            let mut sheet = sheet.clone();
            change(&mut sheet, typed);
            on_change(sheet);
        };
        Field::new(name, hint, value, on_input).view()
    }

    fn number(
        &self,
        name: &str,
        shown: &str,
        (value, least, most): (u8, u8, u8),
        set: &dyn Fn(&mut Sheet, u8),
    ) -> View {
        stepper(name, shown, |label, by| {
            match value.checked_add_signed(by as i8).filter(|next| (least..=most).contains(next)) {
                Some(next) => self.button(label, &|sheet| set(sheet, next)),
                None => Button::waiting(label, "It goes no further."),
            }
        })
    }

    fn owners(&self) -> View {
        let chip = |character: &Sheet| {
            let owns = self.sheet.belongs_to(&character.id);
            let toggle = |sheet: &mut Sheet| {
                let Some(side) = sheet.side_mut() else { return };
                side.owners.retain(|owner| *owner != character.id);
                side.owners.extend((!owns).then(|| character.id.clone()));
            };
            self.button(&character.name, &toggle).pressed(owns)
        };
        choice("Owners", self.campaign.characters().map(chip).collect())
    }

    fn counts(&self) -> View {
        let counter = |count: Count| {
            let (name, value) = (count_name(count), self.sheet.count(count));
            let set = |sheet: &mut Sheet, value| {
                sheet.character_mut().into_iter().for_each(|it| it.set(count, value))
            };
            block(
                "nudge",
                views![
                    inline("label", name),
                    self.number(name, &value.to_string(), (value, 0, MOST_COUNTED), &set)
                ],
            )
        };
        block("row wrap nudges", Count::ALL.map(counter).into())
    }

    fn ratings(&self, &List(noun, least, list): &List, ratings: &[Rating]) -> View {
        let row = |(index, rating): (usize, &Rating)| {
            let place = format!("{noun} {}", index + 1);
            let rename = Box::new(move |sheet: &mut Sheet, name| list(sheet)[index].name = name);
            let rate = |sheet: &mut Sheet, stars| list(sheet)[index].stars = stars;
            let parts = views![
                self.field(&format!("Name of {place}"), "Name", &rating.name, rename),
                self.number(
                    &format!("stars for {place}"),
                    &stars(rating.stars),
                    (rating.stars, least, MOST_STARS),
                    &rate
                ),
                self.button("✕", &|sheet| drop(list(sheet).remove(index)))
                    .named(format!("Remove {place}"))
                    .class("quiet"),
            ];
            block("row", parts)
        };
        let add = (ratings.len() < MOST_RATINGS).then(|| {
            let name = format!("New {noun} {}", ratings.len() + 1);
            self.button(&format!("Add a {noun}"), &|sheet| list(sheet).push(Rating::new(&name, 1)))
        });
        let head = block("row", views![subheading("grow", &format!("{noun}s")), add]);
        block("stack tight", views![head, ratings.iter().enumerate().map(row).collect::<Vec<_>>()])
    }
}

type Typing = Box<dyn Fn(&mut Sheet, String)>;
