//! The projection that takes a flat rectangle to its four corners in a photo.

type Point = [f64; 2];

/// Shares of the photo's area and of its diagonal.
const LEAST_AREA: f64 = 0.02;
const SHORTEST_EDGE: f64 = 0.03;
/// The sine of the sharpest or flattest corner: about 10 degrees.
const LEAST_TURN: f64 = 0.17;
/// How far from its stated shape the table may look. Cropping and wide lenses need some room.
const MOST_STRETCH: f64 = 1.4;
/// In the photo's longer sides: from a very wide lens to a long one.
const FOCAL_LENGTHS: (f64, f64) = (0.3, 8.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadCorners {
    #[error("All four corners must be in the photo.")]
    Outside,
    #[error("Those corners are too close together. Tap all four, in a photo that the table nearly fills.")]
    TooSmall,
    #[error("Those corners cross over, or one points inwards. Tap them in order, round the table.")]
    NotConvex,
    #[error("Three of those corners are nearly in a line. Take the photo from higher up.")]
    TooFlat,
    #[error(
        "Those corners do not fit a table of that shape. Check that the width is the edge between the first two."
    )]
    WrongShape,
}

#[derive(Debug, Clone, Copy)]
pub struct Perspective {
    /// Where going across the table leads, where going towards the near edge does, and the far left corner,
    /// each as x, y and a divisor.
    columns: [[f64; 3]; 3],
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn cross(a: Point, b: Point) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

impl Perspective {
    /// `size` is the photo's in pixels, and `aspect` the table's width over its depth.
    pub fn of(corners: [Point; 4], size: Point, aspect: f64) -> Result<Perspective, BadCorners> {
        if !corners.as_flattened().iter().all(|share| (0.0..=1.0).contains(share)) {
            return Err(BadCorners::Outside);
        }
        let corners = corners.map(|[x, y]| [x * size[0], y * size[1]]);
        let edges = [0, 1, 2, 3].map(|at| minus(corners[(at + 1) % 4], corners[at]));
        let length = |[x, y]: Point| x.hypot(y);
        let turns = [0, 1, 2, 3].map(|at| {
            cross(edges[at], edges[(at + 1) % 4]) / length(edges[at]) / length(edges[(at + 1) % 4])
        });
        let area = cross(minus(corners[2], corners[0]), minus(corners[3], corners[1])) / 2.0;
        if edges.iter().any(|&edge| length(edge) < SHORTEST_EDGE * length(size)) {
            return Err(BadCorners::TooSmall);
        } else if turns.iter().any(|turn| turn * turns[0] < 0.0) {
            return Err(BadCorners::NotConvex);
        } else if turns.iter().any(|turn| turn.abs() < LEAST_TURN) {
            return Err(BadCorners::TooFlat);
        } else if area.abs() < LEAST_AREA * size[0] * size[1] {
            return Err(BadCorners::TooSmall);
        }
        // Either way round will do, and neither may mirror the plan.
        let order = if area < 0.0 { [3, 2, 1, 0] } else { [2, 3, 0, 1] };
        let perspective = Perspective::through(order.map(|at| corners[at]));
        if perspective.least_stretch(size, aspect) > MOST_STRETCH {
            Err(BadCorners::WrongShape)
        } else {
            Ok(perspective)
        }
    }

    /// Far left, far right, near right and near left.
    fn through([a, b, c, d]: [Point; 4]) -> Perspective {
        let (right, near, skew) = (minus(b, c), minus(d, c), minus(minus(a, b), minus(d, c)));
        let (across, down) =
            (cross(skew, near) / cross(right, near), cross(right, skew) / cross(right, near));
        let column = |to: Point, divisor: f64| {
            [to[0] * (1.0 + divisor) - a[0], to[1] * (1.0 + divisor) - a[1], divisor]
        };
        Perspective { columns: [column(b, across), column(d, down), [a[0], a[1], 1.0]] }
    }

    /// The pixel of a spot that is given in shares of the table, from its far left corner.
    pub fn in_the_photo(&self, [across, down]: Point) -> Point {
        let [x, y, divisor] = [0, 1, 2]
            .map(|row| self.columns[0][row] * across + self.columns[1][row] * down + self.columns[2][row]);
        [x / divisor, y / divisor]
    }

    /// 1 if some lens shows a true rectangle of this shape just so.
    fn least_stretch(&self, size: Point, aspect: f64) -> f64 {
        let stretch = |focal: f64| {
            let in_space = |[x, y, z]: [f64; 3], length: f64| {
                [(x - z * size[0] / 2.0) / focal, (y - z * size[1] / 2.0) / focal, z].map(|it| it / length)
            };
            let (across, down) = (in_space(self.columns[0], aspect), in_space(self.columns[1], 1.0));
            let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
            let (sum, split) = (
                dot(across, across) + dot(down, down),
                (dot(across, across) - dot(down, down)).hypot(2.0 * dot(across, down)),
            );
            ((sum + split) / (sum - split)).sqrt()
        };
        let lenses = std::iter::successors(Some(FOCAL_LENGTHS.0), |it| Some(it * 1.05))
            .take_while(|&it| it <= FOCAL_LENGTHS.1);
        lenses.map(|lens| stretch(lens * size[0].max(size[1]))).fold(f64::INFINITY, f64::min)
    }
}
