use std::io::Cursor;

use adjutant_formats::photo::{BadPhoto, Photo};
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

const PLACE: &[u8] = b"51.5007N 0.1246W";

/// A camera's record: which way up it was held, and where.
fn exif(orientation: u8) -> Vec<u8> {
    let turned = [0x12, 0x01, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    let place = [0x25, 0x88, 4, 0, 1, 0, 0, 0, 38, 0, 0, 0];
    let area = [1, 0, 0x1C, 0, 7, 0, PLACE.len() as u8, 0, 0, 0, 56, 0, 0, 0, 0, 0, 0, 0];
    [b"II*\0\x08\0\0\0\x02\0", &turned[..], &place, &[0; 4], &area, PLACE].concat()
}

/// Wide, with a red top left corner.
fn encode(mut encoder: impl ImageEncoder, orientation: u8) {
    let picture =
        RgbImage::from_fn(1800, 900, |x, y| Rgb(if x < 300 && y < 300 { [255, 0, 0] } else { [0, 0, 255] }));
    encoder.set_exif_metadata(exif(orientation)).unwrap();
    encoder.write_image(&picture, 1800, 900, ExtendedColorType::Rgb8).unwrap();
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_photo_is_turned_upright_scaled_down_and_loses_its_place() {
    let mut files = [const { Vec::new() }; 4];
    encode(JpegEncoder::new(&mut files[0]), 1);
    encode(JpegEncoder::new(&mut files[1]), 6);
    encode(PngEncoder::new(&mut files[2]), 3);
    encode(WebPEncoder::new_lossless(&mut files[3]), 8);
    let upright =
        [((800, 400), (9, 9)), ((400, 800), (390, 9)), ((800, 400), (790, 390)), ((400, 800), (9, 790))];
    for (file, (size, (x, y))) in files.iter().zip(upright) {
        let photo = Photo::read(file).unwrap();
        let kept = image::load_from_memory_with_format(&photo.jpeg, ImageFormat::Jpeg).unwrap().into_rgb8();
        assert!(kept.dimensions() == size && kept[(x, y)][0] > 200 && kept[(200, 200)][0] < 50);
        assert!(holds(file, PLACE) && !holds(&photo.jpeg, PLACE) && !holds(&photo.jpeg, b"Exif"));
        assert_eq!(Photo::unpack(&photo.id, &photo.pack()), Ok(photo.clone()));
        assert!(Photo::unpack("another", &photo.pack()).is_err());
    }
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_small_picture_keeps_its_size_and_a_clear_ground_turns_white() {
    for (size, kept_size) in [((30, 20), (30, 20)), ((5000, 1), (800, 1))] {
        let photo = Photo::read(&png(&RgbaImage::from_pixel(size.0, size.1, Rgba([0; 4])))).unwrap();
        let kept = image::load_from_memory(&photo.jpeg).unwrap().into_rgb8();
        assert_eq!((kept.dimensions(), kept[(0, 0)]), (kept_size, Rgb([255; 3])));
    }
}

#[test]
fn what_cannot_be_used_is_told_why() {
    assert!(Photo::read(b"\0\0\0\x18ftypheic\0\0\0\0").unwrap_err().to_string().contains("as a JPEG"));
    assert_eq!(Photo::read(b"GIF89a"), Err(BadPhoto::Unknown));
    assert!(matches!(Photo::read(&png(&RgbaImage::new(99, 99))[..50]), Err(BadPhoto::Damaged(_))));

    let mut jpeg = Vec::new();
    encode(JpegEncoder::new(&mut jpeg), 1);
    let size = jpeg.windows(4).position(|window| window == [0x03, 0x84, 0x07, 0x08]).unwrap();
    jpeg.splice(size..size + 4, [6001_u16, 10_000].into_iter().flat_map(u16::to_be_bytes));
    assert_eq!(Photo::read(&jpeg), Err(BadPhoto::TooManyPixels(10_000, 6001)));
}
