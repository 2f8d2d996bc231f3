//! A font for each line: our own where it has the letters, or else one of the system's.

use std::cell::{LazyCell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use krilla::text::Font;
use ttf_parser::Face;

#[derive(Clone)]
pub(super) struct Typeface {
    pub font: Font,
    data: Arc<Vec<u8>>,
    index: u32,
}

fn covers(data: &[u8], index: u32, text: &str) -> bool {
    let drawn = |face: &Face| face.tables().glyf.is_some() || face.tables().cff.is_some();
    Face::parse(data, index)
        .is_ok_and(|face| drawn(&face) && text.chars().all(|c| face.glyph_index(c).is_some()))
}

impl Typeface {
    fn new(data: &[u8], index: u32) -> Option<Typeface> {
        let data = Arc::new(data.to_vec());
        Some(Typeface { font: Font::new(data.clone().into(), index)?, data, index })
    }

    /// Of each letter, in ems, without kerning.
    fn advances(&self, text: &str) -> Vec<f32> {
        let Ok(face) = Face::parse(&self.data, self.index) else { return Vec::new() };
        let advance = |c| face.glyph_hor_advance(face.glyph_index(c).unwrap_or_default()).unwrap_or(0);
        text.chars().map(|c| f32::from(advance(c)) / f32::from(face.units_per_em())).collect()
    }

    pub fn can_draw(&self, text: &str) -> bool {
        covers(&self.data, self.index, text)
    }

    pub fn width(&self, text: &str) -> f32 {
        self.advances(text).iter().sum()
    }
}

pub(super) struct Fonts {
    bold: Typeface,
    /// Our own first, then those of the system that have been needed.
    loaded: RefCell<Vec<Typeface>>,
    system: LazyCell<fontdb::Database>,
    /// So that the system's fonts are not searched again and again for the same text.
    hopeless: RefCell<BTreeSet<String>>,
}

impl Fonts {
    pub fn new() -> Fonts {
        let [regular, bold] = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
            .map(|data| Typeface::new(data, 0).expect("the bundled fonts are sound"));
        let system = || {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        };
        Fonts {
            bold,
            loaded: RefCell::new(vec![regular]),
            system: LazyCell::new(system),
            hopeless: RefCell::default(),
        }
    }

    /// Where no font has every letter, ours, which shows a box for each that it lacks.
    pub fn covering(&self, text: &str, bold: bool) -> Typeface {
        let mut loaded = self.loaded.borrow_mut();
        let mut at_hand = bold.then_some(&self.bold).into_iter().chain(loaded.iter());
        if let Some(face) = at_hand.find(|face| covers(&face.data, face.index, text)) {
            return face.clone();
        }
        let foreign: String = text.chars().filter(|c| !c.is_ascii()).collect();
        let load =
            |data: &[u8], index| covers(data, index, text).then(|| Typeface::new(data, index)).flatten();
        let search =
            || self.system.faces().find_map(|face| self.system.with_face_data(face.id, load).flatten());
        let found = (!self.hopeless.borrow().contains(&foreign)).then(search).flatten();
        match &found {
            Some(face) => loaded.push(face.clone()),
            None => drop(self.hopeless.borrow_mut().insert(foreign)),
        }
        found.unwrap_or_else(|| loaded[0].clone())
    }

    /// Lines of at most `ems`, broken at spaces where there are any.
    pub fn wrap(&self, text: &str, bold: bool, ems: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(|line| line.replace(char::is_control, " ")) {
            let advances = self.covering(&paragraph, bold).advances(&paragraph);
            let mut rest: &[(char, f32)] = &paragraph.chars().zip(advances).collect::<Vec<_>>();
            while !rest.is_empty() {
                let widths = rest.iter().scan(0.0, |width, (_, advance)| {
                    *width += advance;
                    Some(*width)
                });
                let room = widths.take_while(|width| *width <= ems).count().max(1);
                let space =
                    rest.get(..=room).and_then(|line| line.iter().rposition(|(letter, _)| *letter == ' '));
                let (line, after) = rest.split_at(space.map_or(room, |space| space + 1));
                lines.push(line.iter().map(|(letter, _)| letter).collect::<String>().trim_end().to_owned());
                rest = after;
            }
        }
        lines
    }
}
