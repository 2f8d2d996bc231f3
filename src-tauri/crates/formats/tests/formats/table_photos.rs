//! Photos of a table of 72 by 48 inches, rendered through a pinhole camera.

use std::io::Cursor;

use adjutant_engine::dice::Dice;
use adjutant_engine::table::{ACROSS, between};
use adjutant_formats::table_photo::{BadCorners, Framing, Perspective, straighten};
use image::{ImageFormat, Rgb, RgbImage};

const TABLE: [f64; 2] = [72.0, 48.0];
const PHOTO: [f64; 2] = [2000.0, 1500.0];
/// Near left, near right, far right and far left, in inches from the far left corner.
const CORNERS: [[f64; 2]; 4] = [[0.0, 48.0], [72.0, 48.0], [72.0, 0.0], [0.0, 0.0]];
const MARKERS: [([f64; 2], [u8; 3]); 6] = [
    ([3.0, 3.0], [255, 0, 0]),
    ([69.0, 3.0], [0, 0, 255]),
    ([3.0, 45.0], [255, 255, 0]),
    ([69.0, 45.0], [255, 0, 255]),
    ([36.0, 22.0], [0, 255, 255]),
    ([30.0, 4.0], [255, 255, 255]),
];

struct Camera {
    /// Right, down and forwards.
    axes: [[f64; 3]; 3],
    distance: f64,
    focal: f64,
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Camera {
    /// It looks at the table's middle from so many degrees above and round it, as near as has it all in the picture.
    fn at(above: f64, round: f64, focal: f64) -> Camera {
        let ((up, level), (sin, cos)) = (above.to_radians().sin_cos(), round.to_radians().sin_cos());
        let axes = [[cos, -sin, 0.0], [sin * up, cos * up, level], [-sin * level, -cos * level, up]];
        let is_in = |camera: &Camera| {
            CORNERS
                .map(|it| camera.pixel(it))
                .iter()
                .all(|it| (0..2).all(|axis| (40.0..PHOTO[axis] - 40.0).contains(&it[axis])))
        };
        (45..).map(|distance| Camera { axes, distance: distance.into(), focal }).find(is_in).unwrap()
    }

    fn pixel(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [right, down, ahead] =
            self.axes.map(|axis| dot(axis, [x - TABLE[0] / 2.0, y - TABLE[1] / 2.0, 0.0]));
        [
            PHOTO[0] / 2.0 + self.focal * right / (ahead + self.distance),
            PHOTO[1] / 2.0 + self.focal * down / (ahead + self.distance),
        ]
    }

    fn jpeg(&self) -> Vec<u8> {
        let picture = RgbImage::from_fn(PHOTO[0] as u32, PHOTO[1] as u32, |x, y| {
            let ray = [
                (f64::from(x) + 0.5 - PHOTO[0] / 2.0) / self.focal,
                (f64::from(y) + 0.5 - PHOTO[1] / 2.0) / self.focal,
                1.0,
            ];
            let along = |axis: usize| dot(ray, self.axes.map(|it| it[axis]));
            let far = self.distance * self.axes[2][2] / along(2);
            let at =
                [0, 1].map(|axis| TABLE[axis] / 2.0 + far * along(axis) - self.distance * self.axes[2][axis]);
            let marker = MARKERS
                .iter()
                .find(|(centre, _)| (at[0] - centre[0]).powi(2) + (at[1] - centre[1]).powi(2) < 1.0);
            let is_the_table = far > 0.0 && (0..2).all(|axis| (0.0..TABLE[axis]).contains(&at[axis]));
            Rgb(if is_the_table { marker.map_or([70, 120, 50], |it| it.1) } else { [90, 70, 60] })
        });
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Jpeg).unwrap();
        file.into_inner()
    }

    /// Each is the full 3 pixels off, in any direction.
    fn taps(&self, seed: u64) -> [[f64; 2]; 4] {
        let mut rng = Dice::new(seed).for_random_play();
        CORNERS.map(|corner| {
            let ([x, y], (sin, cos)) = (self.pixel(corner), f64::from(rng.below(360)).to_radians().sin_cos());
            [(x + 3.0 * cos) / PHOTO[0], (y + 3.0 * sin) / PHOTO[1]]
        })
    }
}

/// Where each marker is in a plan, as a player would place a unit.
fn spots(plan: &[u8]) -> [[u16; 2]; 6] {
    let plan = image::load_from_memory(plan).unwrap().into_rgb8();
    let mut sums = [[0.0; 3]; 6];
    for (x, y, pixel) in plan.enumerate_pixels() {
        if let Some(marker) =
            MARKERS.iter().position(|(_, colour)| (0..3).all(|it| pixel[it].abs_diff(colour[it]) < 60))
        {
            let [across, down, count] = sums[marker];
            sums[marker] = [across + f64::from(x) + 0.5, down + f64::from(y) + 0.5, count + 1.0];
        }
    }
    sums.map(|[x, y, count]| {
        [x / f64::from(plan.width()), y / f64::from(plan.height())]
            .map(|it| (it / count * f64::from(ACROSS)) as u16)
    })
}

fn framing(corners: [[f64; 2]; 4]) -> Framing {
    Framing { corners, width: "72 in".parse().unwrap(), depth: "48 in".parse().unwrap() }
}

#[test]
fn ranges_are_within_two_percent_of_the_tables_length() {
    let mut worst = 0.0_f64;
    let views = [
        (30.0, 0.0, 1500.0),
        (30.0, 45.0, 1500.0),
        (30.0, 90.0, 1100.0),
        (45.0, 160.0, 2600.0),
        (60.0, -25.0, 1500.0),
        (90.0, 0.0, 1500.0),
    ];
    for ((above, round, focal), seed) in views.into_iter().zip(0..) {
        let camera = Camera::at(above, round, focal);
        let framing = framing(camera.taps(seed));
        let spots = spots(&straighten(&camera.jpeg(), framing).unwrap().jpeg);
        assert!(
            spots[0][0] < spots[1][0] && spots[0][1] < spots[2][1],
            "the plan is turned or mirrored: {spots:?}"
        );
        for (a, b) in (0..6).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let truth = (MARKERS[a].0[0] - MARKERS[b].0[0]).hypot(MARKERS[a].0[1] - MARKERS[b].0[1]);
            worst = worst.max(
                (between(spots[a], spots[b], [framing.width, framing.depth]) / 25.4 - truth).abs() / TABLE[0],
            );
        }
    }
    println!("the worst range is {:.2}% of the table's length out", 100.0 * worst);
    assert!(worst < 0.02, "{worst}");
}

#[test]
fn a_true_table_is_taken_from_every_angle_and_either_way_round() {
    for (above, round) in (3..=9).flat_map(|above| (0..24).map(move |round| (10 * above, 15 * round))) {
        for focal in [1100.0, 1500.0, 4000.0] {
            let [a, b, c, d] = Camera::at(above.into(), round.into(), focal).taps(round as u64);
            let far_left = [[a, b, c, d], [b, a, d, c]]
                .map(|taps| Perspective::of(taps, PHOTO, 1.5).map(|it| it.in_the_photo([0.0, 0.0])));
            assert_eq!(
                far_left,
                [Ok([d[0] * PHOTO[0], d[1] * PHOTO[1]]); 2],
                "{above} degrees above, {round} round"
            );
        }
    }
}

#[test]
fn corners_that_make_no_sensible_table_are_refused() {
    let [a, b, c, d] = Camera::at(70.0, 30.0, 1500.0).taps(0);
    for (corners, why) in [
        ([a, c, b, d], BadCorners::NotConvex),
        ([[0.1, 0.9], [0.9, 0.9], [0.4, 0.7], [0.1, 0.1]], BadCorners::NotConvex),
        ([a, b, c, c], BadCorners::TooSmall),
        ([[0.5, 0.6], [0.6, 0.6], [0.6, 0.5], [0.5, 0.5]], BadCorners::TooSmall),
        ([[0.1, 0.9], [0.5, 0.91], [0.9, 0.9], [0.5, 0.1]], BadCorners::TooFlat),
        ([a, b, c, [-0.1, 0.2]], BadCorners::Outside),
        ([a, b, c, [f64::NAN, 0.2]], BadCorners::Outside),
        ([b, c, d, a], BadCorners::WrongShape),
    ] {
        assert_eq!(Perspective::of(corners, PHOTO, 1.5).err(), Some(why), "{corners:?}");
    }
}
