//! Plays studies a slice at a time, and lets the page breathe between slices.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use runsheet::engine::Millis;
use runsheet::games::GAMES;
use runsheet::simulation::lab::{Plan, Results, Study};

use crate::platform::{clock, later};
use crate::ui::shell;

/// Short enough that a tap on Cancel seems instant.
const SLICE: Millis = 20;
const BATCH: u32 = 4;
/// This limit ends a slice even if the device's clock stands still or goes back.
const MOST_BATCHES: usize = 100;
const REDRAW_EVERY: Millis = 150;

#[derive(Clone)]
pub struct Runner(Rc<RefCell<Inner>>);

#[derive(Clone)]
pub enum Standing {
    Playing {
        played: u32,
        of: u32,
    },
    /// Whether done or cancelled. It has results for each version.
    Ended(Rc<[Results]>),
    Failed(String),
}

struct Inner {
    texts: Vec<String>,
    /// The studies keep in step, so that a cancelled comparison is still a fair one.
    studies: Vec<Box<dyn Study>>,
    standing: Standing,
    is_slice_due: bool,
    drawn: Millis,
}

impl Runner {
    pub fn new(texts: Vec<String>) -> Runner {
        let standing = Standing::Playing { played: 0, of: 0 };
        Runner(Rc::new(RefCell::new(Inner {
            texts,
            studies: Vec::new(),
            standing,
            is_slice_due: false,
            drawn: 0,
        })))
    }

    pub fn standing(&self) -> Standing {
        self.0.borrow().standing.clone()
    }

    pub fn start(&self, plan: &Plan) {
        let mut inner = self.0.borrow_mut();
        (inner.studies, inner.standing) =
            match inner.texts.iter().map(|text| GAMES.study(text, plan)).collect() {
                Ok(studies) => (studies, Standing::Playing { played: 0, of: plan.games }),
                Err(cause) => (Vec::new(), Standing::Failed(cause)),
            };
        if !std::mem::replace(&mut inner.is_slice_due, true) {
            schedule(Rc::downgrade(&self.0));
        }
        shell::redraw();
    }

    /// The games so far still count.
    pub fn cancel(&self) {
        self.0.borrow_mut().end();
    }
}

/// Leaving the page drops the runner, which is what stops it.
fn schedule(runner: Weak<RefCell<Inner>>) {
    later::soon(Box::new(move || {
        let Some(alive) = runner.upgrade() else { return };
        let mut inner = alive.borrow_mut();
        inner.slice();
        inner.is_slice_due = !inner.studies.is_empty();
        if inner.is_slice_due {
            schedule(runner);
        }
    }));
}

impl Inner {
    fn slice(&mut self) {
        let Standing::Playing { played, .. } = &mut self.standing else { return };
        let began = clock::now();
        for _ in (0..MOST_BATCHES).take_while(|_| clock::now().since(began) < SLICE) {
            self.studies.iter_mut().for_each(|study| study.play(BATCH));
        }
        *played = self.studies.first().map_or(0, |study| study.played());
        if self.studies.iter().all(|study| study.is_done()) {
            self.end();
        } else if began.0.abs_diff(self.drawn) >= REDRAW_EVERY.unsigned_abs() {
            self.drawn = began.0;
            shell::redraw();
        }
    }

    fn end(&mut self) {
        if !self.studies.is_empty() {
            self.standing = Standing::Ended(self.studies.drain(..).map(|study| study.results()).collect());
            shell::redraw();
        }
    }
}
