//! A label for each building, so that nobody has to lift the model, and its footprint at true size.

use adjutant_engine::handouts::ModelCard;

use super::page::{Page, Style, cut_out, sides, true_size_heading};
use super::{MARGIN, MOST_PAGES, Paper};

/// For a footprint's caption and its ruler.
const HEADING: f32 = 12.0;
const LABEL: [f32; 2] = [92.0, 42.0];

pub(super) fn pages(buildings: &[ModelCard], paper: Paper) -> Vec<Page> {
    let labels = cut_out(paper.size(), LABEL, buildings, label);
    let footprints = buildings.iter().flat_map(|model| footprint(model, paper));
    labels.into_iter().chain(footprints).take(MOST_PAGES + 1).collect()
}

fn label(page: &mut Page, [x, y]: [f32; 2], model: &ModelCard) {
    let (x, width) = (x + 4.0, LABEL[0] - 8.0);
    page.text([x, y + 9.0], width, Style::bold(6.0), &model.name);
    page.line([x, y + 11.5], [x + width, y + 11.5], false);
    for (row, line) in model.facts.iter().enumerate() {
        page.text([x, y + 17.0 + 5.3 * row as f32], width, Style::plain(3.6), line);
    }
}

/// On as few pages as will take it, which join edge to edge.
fn footprint(model: &ModelCard, paper: Paper) -> Vec<Page> {
    let (mut outline, mut extent) = (Vec::new(), [0.0_f32; 2]);
    for &[length, width] in &model.rectangles {
        outline.extend(sides([0.0, extent[1]], [length, width]));
        extent = [extent[0].max(length), extent[1] + width];
    }
    let room = |[width, height]: [f32; 2]| [width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADING];
    let tiles = |size| [0, 1].map(|axis| (extent[axis] / room(size)[axis]).ceil().max(1.0) as usize);
    let [width, height] = paper.size();
    let size = [[width, height], [height, width]]
        .into_iter()
        .min_by_key(|&size| tiles(size).iter().product::<usize>());
    let size = size.unwrap_or(paper.size());
    let ([columns, rows], room) = (tiles(size), room(size));

    let tile = |index: usize| {
        let start = [(index % columns) as f32 * room[0], (index / columns) as f32 * room[1]];
        let mut page = Page::new(size);
        let part = match columns * rows {
            1 => String::new(),
            _ => format!(
                ", row {} of {rows}, column {} of {columns}",
                index / columns + 1,
                index % columns + 1
            ),
        };
        true_size_heading(&mut page, &format!("{}: {}, front at the top{part}", model.name, model.size));
        let shift = [MARGIN - start[0], MARGIN + HEADING - start[1]];
        for (from, to) in &outline {
            let from = [0, 1].map(|axis| from[axis].max(start[axis]) + shift[axis]);
            let to = [0, 1].map(|axis| to[axis].min(start[axis] + room[axis]) + shift[axis]);
            if from[0] <= to[0] && from[1] <= to[1] {
                page.line(from, to, false);
            }
        }
        if columns * rows > 1 {
            sides([MARGIN, MARGIN + HEADING], room)
                .into_iter()
                .for_each(|(from, to)| page.line(from, to, true));
        }
        page
    };
    (0..columns * rows).map(tile).collect()
}

#[cfg(test)]
mod tests {
    use adjutant_buildings::{Material, Model, standard_rules};

    use super::super::page::Mark;
    use super::*;

    fn measured(name: &str, size: &str, wings: &[&str]) -> ModelCard {
        let wings = wings.iter().map(|&wing| wing.to_owned()).collect();
        let (model, rules) =
            (Model { wings, storeys: 2, ..Model::plain(name, size, Material::Stone) }, standard_rules());
        model.card(&model.measure(&rules, rules.base, false).unwrap())
    }

    /// The length of wall that is drawn.
    fn walls(pages: &[Page]) -> f32 {
        let length = |mark: &Mark| match *mark {
            Mark::Line { from, to, cut: false } if from[1] > MARGIN + HEADING - 0.01 => {
                to[0] - from[0] + to[1] - from[1]
            }
            _ => 0.0,
        };
        pages.iter().flat_map(|page| &page.marks).map(length).sum()
    }

    #[test]
    fn a_label_gives_the_numbers() {
        let pages = pages(&[measured("Mill", "150 x 100 mm", &[])], Paper::A4);
        let label = format!("{:?}", pages[0].marks);
        for text in ["Mill", "Holds 24 · protection 12", "Firers: front 4, right 2, back 4, left 2"] {
            assert!(label.contains(text), "{label}");
        }
    }

    #[test]
    fn a_footprint_is_true_to_size_and_stays_within_the_margins_however_many_pages_it_takes() {
        for paper in [Paper::A4, Paper::Letter] {
            for (size, wings, perimeter, count) in [
                ("6 x 3 in", &[][..], 457.2, 1),
                ("250 x 100 mm", &["50 x 50 mm"], 900.0, 1),
                ("50 x 33 cm", &[], 1660.0, 4),
            ] {
                let pages = footprint(&measured("House", size, wings), paper);
                assert_eq!(pages.len(), count, "{size}");
                assert!((walls(&pages) - perimeter).abs() < 0.01, "{size}: {}", walls(&pages));
                for (page, mark) in
                    pages.iter().flat_map(|page| page.marks.iter().map(move |mark| (page, mark)))
                {
                    if let Mark::Line { from, to, .. } = mark {
                        assert!(
                            (0..2)
                                .all(|at| from[at] > MARGIN - 0.01 && to[at] < page.size[at] - MARGIN + 0.01)
                        );
                    }
                }
            }
        }
    }
}
