//! A font for each line: our own where it has the letters, or else one of the system's.

use std::cell::LazyCell;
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

    /// In ems, without kerning.
    pub fn width(&self, text: &str) -> f32 {
        let Ok(face) = Face::parse(&self.data, self.index) else { return 0.0 };
        let advances =
            text.chars().filter_map(|c| face.glyph_hor_advance(face.glyph_index(c).unwrap_or_default()));
        advances.map(f32::from).sum::<f32>() / f32::from(face.units_per_em())
    }
}

pub(super) struct Fonts {
    /// Our own first, then those of the system that have been needed.
    loaded: Vec<Typeface>,
    system: LazyCell<fontdb::Database>,
}

impl Fonts {
    pub fn new() -> Fonts {
        let ours = Typeface::new(dejavu::sans_condensed::regular(), 0).expect("the bundled font is sound");
        let system = || {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        };
        Fonts { loaded: vec![ours], system: LazyCell::new(system) }
    }

    /// Where no font has every letter, ours, which shows a box for each that it lacks.
    pub fn covering(&mut self, text: &str) -> Typeface {
        if let Some(loaded) = self.loaded.iter().find(|face| covers(&face.data, face.index, text)) {
            return loaded.clone();
        }
        let load =
            |data: &[u8], index| covers(data, index, text).then(|| Typeface::new(data, index)).flatten();
        let found = self.system.faces().find_map(|face| self.system.with_face_data(face.id, load).flatten());
        self.loaded.extend(found.clone());
        found.unwrap_or_else(|| self.loaded[0].clone())
    }
}
