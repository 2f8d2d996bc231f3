//! A font for each letter: our own where it has one, or else one of the system's.

use std::cell::{LazyCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use krilla::text::Font;
use rustybuzz::{Direction, UnicodeBuffer};
use ttf_parser::Face;

pub(super) struct Typeface {
    pub font: Font,
    data: Arc<Vec<u8>>,
    index: u32,
}

impl Typeface {
    fn new(data: &[u8], index: u32) -> Option<Rc<Typeface>> {
        let data = Arc::new(data.to_vec());
        Some(Rc::new(Typeface { font: Font::new(data.clone().into(), index)?, data, index }))
    }

    /// In ems, with its letters joined and kerned as they will be drawn.
    pub fn width(&self, text: &str, right_to_left: bool) -> f32 {
        let Some(face) = rustybuzz::Face::from_slice(&self.data, self.index) else { return 0.0 };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&face, &[], buffer);
        shaped.glyph_positions().iter().map(|it| it.x_advance as f32).sum::<f32>()
            / face.units_per_em() as f32
    }
}

/// Those of the letters that a font can draw, each with its width in ems.
fn advances(data: &[u8], index: u32, letters: &BTreeSet<char>) -> Vec<(char, f32)> {
    let has_outlines = |face: &Face| face.tables().glyf.is_some() || face.tables().cff.is_some();
    let Some(face) = Face::parse(data, index).ok().filter(has_outlines) else { return Vec::new() };
    let advance = |&letter: &char| {
        let units = face.glyph_hor_advance(face.glyph_index(letter)?).unwrap_or(0);
        Some((letter, f32::from(units) / f32::from(face.units_per_em())))
    };
    letters.iter().filter_map(advance).collect()
}

#[derive(Clone)]
pub(super) struct Letter {
    pub face: Rc<Typeface>,
    /// In ems, standing alone.
    pub advance: f32,
    /// No font has it, so ours shows a box.
    pub missing: bool,
}

pub(super) struct Fonts {
    bold: Rc<Typeface>,
    /// Our own first, then those of the system that have been needed.
    loaded: RefCell<Vec<Rc<Typeface>>>,
    system: LazyCell<fontdb::Database>,
    /// Plain and bold. The system's fonts are searched once for a letter.
    known: RefCell<[BTreeMap<char, Letter>; 2]>,
}

impl Fonts {
    pub fn new() -> Fonts {
        Fonts::falling_back_on(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            // fontdb does not know where Android keeps them.
            if cfg!(target_os = "android") {
                fonts.load_fonts_dir("/system/fonts");
            }
            fonts
        })
    }

    pub fn falling_back_on(system: fn() -> fontdb::Database) -> Fonts {
        let [regular, bold] = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
            .map(|data| Typeface::new(data, 0).expect("the bundled fonts are sound"));
        Fonts {
            bold,
            loaded: RefCell::new(vec![regular]),
            system: LazyCell::new(system),
            known: RefCell::default(),
        }
    }

    /// One for each character.
    pub fn letters(&self, text: &str, bold: bool) -> Vec<Letter> {
        let known = &mut self.known.borrow_mut()[usize::from(bold)];
        let wanted: BTreeSet<char> = text.chars().filter(|letter| !known.contains_key(letter)).collect();
        if !wanted.is_empty() {
            known.extend(self.find(wanted, bold));
        }
        text.chars().map(|letter| known[&letter].clone()).collect()
    }

    fn find(&self, mut wanted: BTreeSet<char>, bold: bool) -> Vec<(char, Letter)> {
        const BOX: f32 = 0.6;
        let (mut loaded, mut found) = (self.loaded.borrow_mut(), Vec::new());
        let mut take_from = |face: &Rc<Typeface>, wanted: &mut BTreeSet<char>| {
            for (letter, advance) in advances(&face.data, face.index, wanted) {
                wanted.remove(&letter);
                found.push((letter, Letter { face: face.clone(), advance, missing: false }));
            }
        };
        for face in bold.then_some(&self.bold).into_iter().chain(loaded.iter()) {
            take_from(face, &mut wanted);
        }
        while let Some(face) = self.best_for(&wanted) {
            take_from(&face, &mut wanted);
            loaded.push(face);
        }
        let boxed = Letter { face: loaded[0].clone(), advance: BOX, missing: true };
        found.extend(wanted.into_iter().map(|letter| (letter, boxed.clone())));
        found
    }

    /// The system's font with most of the letters, so that a word stays in one style.
    fn best_for(&self, letters: &BTreeSet<char>) -> Option<Rc<Typeface>> {
        letters.first()?;
        let merit = |face: &fontdb::FaceInfo| {
            let has =
                self.system.with_face_data(face.id, |data, index| advances(data, index, letters).len())?;
            let is_plain = face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL;
            (has > 0).then_some(((has, is_plain), face.id))
        };
        let (_, id) = self.system.faces().filter_map(merit).max_by_key(|(merit, _)| *merit)?;
        self.system.with_face_data(id, Typeface::new)?
    }
}
