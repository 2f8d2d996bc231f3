//! A photo of the table from any angle, straightened into a plan.

mod perspective;

use adjutant_engine::length::Length;
use adjutant_firefight::layout;
use image::imageops::interpolate_bilinear;
use image::{Rgb, RgbImage};
use serde::{Deserialize, Serialize};

use crate::photo::{self, BadPhoto, LONGEST_PLAN, Photo};

pub use perspective::{BadCorners, Perspective};

const NARROWEST: f64 = layout::NARROWEST as f64;

/// Where the table is in a photo, and how large it is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    /// Round the table, as shares of the upright photo's width and height. The first two are the ends of the near edge.
    pub corners: [[f64; 2]; 4],
    /// Along the near edge.
    pub width: Length,
    pub depth: Length,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BadTablePhoto {
    #[error(transparent)]
    Photo(#[from] BadPhoto),
    #[error(transparent)]
    Corners(#[from] BadCorners),
    #[error("A table of {0} by {1} is too narrow: one side can be at most {NARROWEST} times the other.")]
    TooNarrow(Length, Length),
}

/// The plan has the near edge at the bottom.
pub fn straighten(file: &[u8], Framing { corners, width, depth }: Framing) -> Result<Photo, BadTablePhoto> {
    let aspect = f64::from(width.in_mm()) / f64::from(depth.in_mm());
    if !(1.0 / NARROWEST..=NARROWEST).contains(&aspect) {
        return Err(BadTablePhoto::TooNarrow(width, depth));
    }
    // Sampling a much larger photo would skip pixels.
    let picture = photo::on_white(photo::upright(file, |it| photo::roughly_within(it, 2 * LONGEST_PLAN))?);
    let size = [picture.width(), picture.height()].map(f64::from);
    let perspective = Perspective::of(corners, size, aspect)?;
    let [across, down] =
        [aspect.min(1.0), (1.0 / aspect).min(1.0)].map(|share| (share * f64::from(LONGEST_PLAN)).round());
    let plan = RgbImage::from_fn(across as u32, down as u32, |x, y| {
        let at = perspective.in_the_photo([(f64::from(x) + 0.5) / across, (f64::from(y) + 0.5) / down]);
        let [x, y] = [0, 1].map(|axis| (at[axis] - 0.5).clamp(0.0, size[axis] - 1.0) as f32);
        interpolate_bilinear(&picture, x, y).unwrap_or(Rgb([0; 3]))
    });
    Ok(Photo::encode(&plan)?)
}
