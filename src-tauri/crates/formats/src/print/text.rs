//! Text in any mixture of scripts: broken into lines, and each line into runs of one font and direction.

use std::rc::Rc;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::fonts::{Fonts, Typeface};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

pub(super) struct Run {
    pub face: Rc<Typeface>,
    pub text: String,
    pub right_to_left: bool,
    /// In ems.
    pub width: f32,
}

/// It steers the letters round it, and needs no glyph.
pub(super) fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(super) fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// By its first letter, unless it is one of our own sentences that only begins with a player's name.
fn reads_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|&letter| is_right_to_left(letter) || bidi_class(letter) == BidiClass::L);
    let words = |begins: fn(char) -> bool| text.split(' ').filter(|word| word.starts_with(begins)).count();
    text.starts_with(RIGHT_TO_LEFT_MARK)
        || first.is_some_and(is_right_to_left)
            && words(is_right_to_left) > 3 * words(|it| it.is_ascii_lowercase())
}

/// Keeps a figure that follows a name, as in "name: 2 dice", from being drawn into the name's direction.
fn names_fenced(text: &str) -> String {
    text.replace(": ", &format!("{LEFT_TO_RIGHT_MARK}: ")).replace(" · ", &format!("{LEFT_TO_RIGHT_MARK} · "))
}

/// The stretches of one direction, from left to right.
fn stretches(text: &str) -> Vec<(String, bool)> {
    if !text.chars().any(is_right_to_left) {
        return vec![(text.to_owned(), false)];
    }
    let (text, level) = match reads_right_to_left(text) {
        true => (text.to_owned(), Level::rtl()),
        false => (names_fenced(text), Level::ltr()),
    };
    let (levels, ranges) = ParagraphBidiInfo::new(&text, Some(level)).visual_runs(0..text.len());
    ranges.into_iter().map(|range| (text[range.clone()].to_owned(), levels[range.start].is_rtl())).collect()
}

impl Fonts {
    /// One line, from left to right.
    pub fn runs(&self, line: &str, bold: bool) -> Vec<Run> {
        let mut all = Vec::new();
        for (text, right_to_left) in stretches(&line.replace(char::is_control, " ")) {
            let mut runs: Vec<Run> = Vec::new();
            for (letter, found) in text.chars().zip(self.letters(&text, bold)) {
                match runs.last_mut() {
                    // A joiner belongs with the letter before it.
                    Some(run) if is_unseen(letter) || Rc::ptr_eq(&run.face, &found.face) => {
                        run.text.push(letter)
                    }
                    _ if is_unseen(letter) => {}
                    _ => runs.push(Run { face: found.face, text: letter.into(), right_to_left, width: 0.0 }),
                }
            }
            if right_to_left {
                runs.reverse();
            }
            all.extend(
                runs.into_iter().map(|run| Run { width: run.face.width(&run.text, right_to_left), ..run }),
            );
        }
        all
    }

    /// In ems. It is quick, and errs on the wide side.
    pub fn width(&self, text: &str, bold: bool) -> f32 {
        self.letters(text, bold).iter().map(|letter| letter.advance).sum()
    }

    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().zip(self.letters(text, false)).all(|(letter, found)| !found.missing || is_unseen(letter))
    }

    /// Lines of at most `ems`, broken at spaces where there are any. Each keeps its paragraph's direction.
    pub fn wrap(&self, text: &str, bold: bool, ems: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(|line| line.replace(char::is_control, " ")) {
            let mark = (!paragraph.is_ascii() && paragraph.chars().any(is_right_to_left)).then(|| {
                if reads_right_to_left(&paragraph) { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK }
            });
            let advances = self.letters(&paragraph, bold).into_iter().map(|letter| letter.advance);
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
                let line: String = mark.into_iter().chain(line.iter().map(|(letter, _)| *letter)).collect();
                lines.push(line.trim_end().to_owned());
                rest = after;
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A system whose one font has ⍟, which ours lacks, and lacks Hebrew, which ours has.
    fn fonts() -> Fonts {
        Fonts::falling_back_on(|| {
            let mut system = fontdb::Database::new();
            system.load_font_data(dejavu::sans_mono::regular().to_vec());
            system
        })
    }

    /// From left to right. A run that is drawn backwards begins with "<".
    fn drawn(line: &str) -> Vec<String> {
        let text = |run: Run| {
            format!("{}{}", if run.right_to_left { "<" } else { "" }, run.text.replace(is_unseen, ""))
        };
        fonts().runs(line, false).into_iter().map(text).collect()
    }

    #[test]
    fn each_script_in_a_line_has_a_font_that_can_draw_it() {
        assert_eq!(drawn("Squad ⍟⍟ כיתה"), ["Squad ", "⍟⍟", " ", "<כיתה"]);
        assert!(fonts().can_draw("Squad ⍟⍟ כיתה\u{fe0f}\u{2068}"));
        assert!(!fonts().can_draw("Squad 第三小隊"));
    }

    #[test]
    fn right_to_left_text_is_reordered_round_its_numbers_and_our_own_words() {
        assert_eq!(drawn("כיתה 12"), ["12", "<כיתה "]);
        assert_eq!(drawn("الفصيلة Alpha ⍟"), ["Alpha ", "⍟", "<الفصيلة "]);
        assert_eq!(drawn("רובה: 2 dice."), ["<רובה", ": 2 dice."]);
    }

    #[test]
    fn a_wrapped_line_keeps_its_paragraphs_direction() {
        let lines = fonts().wrap("Destroyed: כיתה א.", false, 5.5);
        assert_eq!(drawn(&lines[1]), ["<כיתה א", "."]);
    }
}
