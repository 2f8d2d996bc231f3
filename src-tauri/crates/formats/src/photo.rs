//! A photo: upright, small, and with nothing in it but its pixels.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::{JpegDecoder, JpegEncoder};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};
use serde::{Deserialize, Serialize};

use crate::memory::has_room_for;

pub const LARGEST_FILE: usize = 100 * 1024 * 1024;
const MOST_PIXELS: u64 = 60_000_000;
/// Sharp on a unit card and on a phone's full width.
const LONGEST_SIDE: u32 = 800;
/// Of a table, where a pixel is about a millimetre.
pub(crate) const LONGEST_PLAN: u32 = 1600;
const QUALITY: u8 = 82;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    /// A hash of the JPEG. So a photo never changes, and a battle can share it with a roster.
    pub id: String,
    pub jpeg: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadPhoto {
    #[error(
        "This is a HEIC photo, which Adjutant cannot read. Export or share it as a JPEG. On an iPhone, \
         Settings, Camera, Formats, Most Compatible makes the camera take JPEGs."
    )]
    Heic,
    #[error("This is not a JPEG, PNG or WebP picture.")]
    Unknown,
    #[error("A photo’s file can be at most 100 MB.")]
    TooLarge,
    #[error("This photo is {0} by {1} pixels, and the most is 60 megapixels.")]
    TooManyPixels(u32, u32),
    #[error("This photo is {0} by {1} pixels, which is too large for the memory that is free.")]
    NoRoom(u32, u32),
    #[error("This picture is damaged: {0}.")]
    Damaged(String),
}

impl From<ImageError> for BadPhoto {
    fn from(error: ImageError) -> BadPhoto {
        BadPhoto::Damaged(error.to_string().trim().trim_end_matches('.').to_owned())
    }
}

fn is_heic(bytes: &[u8]) -> bool {
    let brands = ["heic", "heix", "hevc", "hevx", "heim", "heis", "mif1", "msf1"];
    brands.iter().any(|brand| bytes.get(4..12) == Some(format!("ftyp{brand}").as_bytes()))
}

impl Photo {
    pub fn read(bytes: &[u8]) -> Result<Photo, BadPhoto> {
        Photo::encode(&on_white(upright(bytes, scaled_down)?))
    }

    pub(crate) fn encode(picture: &RgbImage) -> Result<Photo, BadPhoto> {
        // Only the pixels are encoded again, which is what drops the place and the camera.
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(picture)?;
        Ok(Photo::of(jpeg))
    }

    pub fn unpack(id: &str, base64: &str) -> Result<Photo, BadPhoto> {
        Photo::checked(id, BASE64_STANDARD.decode(base64).unwrap_or_default())
    }

    /// One that a file of our own carries. It must be the very photo that its id names.
    pub fn checked(id: &str, jpeg: Vec<u8>) -> Result<Photo, BadPhoto> {
        let photo = Some(Photo::of(jpeg)).filter(|photo| photo.id == id);
        let photo = photo.ok_or_else(|| BadPhoto::Damaged("it is not as it was saved".to_owned()))?;
        // Not `ImageReader`, which would bring every decoder into the web app’s first module.
        match JpegDecoder::new(Cursor::new(&photo.jpeg))?.dimensions() {
            (width, height) if width.max(height) <= LONGEST_PLAN => Ok(photo),
            _ => Err(BadPhoto::Damaged("it is larger than any that Adjutant keeps".to_owned())),
        }
    }

    pub fn pack(&self) -> String {
        BASE64_STANDARD.encode(&self.jpeg)
    }

    pub fn of(jpeg: Vec<u8>) -> Photo {
        Photo { id: adjutant_engine::fingerprint(&jpeg, 12), jpeg }
    }
}

/// `shrink` comes first, so that a large photo is not turned.
pub(crate) fn upright(
    bytes: &[u8],
    shrink: impl Fn(DynamicImage) -> DynamicImage,
) -> Result<DynamicImage, BadPhoto> {
    let format = match image::guess_format(bytes) {
        _ if is_heic(bytes) => return Err(BadPhoto::Heic),
        _ if bytes.len() > LARGEST_FILE => return Err(BadPhoto::TooLarge),
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => format,
        _ => return Err(BadPhoto::Unknown),
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    // From the header, before any memory is taken for the pixels.
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(BadPhoto::TooManyPixels(width, height));
    }
    // Decoding and shrinking take some besides the pixels.
    if !has_room_for(usize::try_from(decoder.total_bytes() / 4 * 5).unwrap_or(usize::MAX)) {
        return Err(BadPhoto::NoRoom(width, height));
    }
    let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    let mut picture = shrink(DynamicImage::from_decoder(decoder)?);
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Quick, and coarse.
pub(crate) fn roughly_within(picture: DynamicImage, side: u32) -> DynamicImage {
    if picture.width().max(picture.height()) > side { picture.thumbnail(side, side) } else { picture }
}

/// In two steps, because a good filter is slow on a whole photo.
fn scaled_down(picture: DynamicImage) -> DynamicImage {
    match roughly_within(picture, 2 * LONGEST_SIDE) {
        small if small.width().max(small.height()) <= LONGEST_SIDE => small,
        large => large.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::CatmullRom),
    }
}

pub(crate) fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|level| ((level * alpha + 255 * (255 - alpha)) / 255) as u8))
    })
}
