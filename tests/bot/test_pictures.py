import io
import random
import struct
import time
import zlib

import pillow_heif
import pytest
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from bot import pictures
from bot.pictures import MAX_BYTES, clean
from tests.support.pictures import opened, picture, saved

SECRET = b"12 Juniper Lane"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_is_turned_upright_and_only_its_pixels_survive(kind):
    exif, texts = Image.Exif(), PngInfo()
    exif[0x0112], exif[0x010E] = 6, SECRET.decode()
    texts.add_text("Comment", SECRET.decode())
    original = picture(kind, exif=exif.tobytes(), comment=SECRET, xmp=SECRET, icc_profile=SECRET, pnginfo=texts)

    cleaned = clean(original + SECRET)

    for data in (cleaned.full, cleaned.thumbnail):
        assert SECRET not in data
        assert [marker for marker, _ in opened(data).applist] == ["APP0"]
    full = opened(cleaned.full)
    assert full.size == (480, 640)
    assert full.getpixel((240, 10)) == pytest.approx((255, 0, 0), abs=12)


@pytest.mark.parametrize("orientation", [2, 3, 5, 8])
def test_a_tiled_heic_is_turned_once_though_it_says_so_twice(orientation):
    """As an iPhone's does, in its own boxes and in Exif."""
    sensor = Image.new("RGB", (700, 530), "blue")
    sensor.paste("red", (0, 0, 200, 200))
    sensor.getexif()[0x0112] = orientation
    meant = ImageOps.exif_transpose(sensor)

    full = opened(clean(saved(sensor, "HEIF", exif=sensor.getexif().tobytes(), tile_size=512)).full)

    assert full.size == meant.size
    for corner in ((9, 9), (-9, 9), (9, -9), (-9, -9)):
        assert full.getpixel(corner) == pytest.approx(meant.getpixel(corner), abs=12)


def test_a_large_photo_is_scaled_down():
    cleaned = clean(picture(size=(4096, 1024)))
    assert (opened(cleaned.full).size, opened(cleaned.thumbnail).size) == ((2048, 512), (320, 80))


def ten_bit_heic(mode, *levels):
    pixel, out = struct.pack(f"<{len(levels)}H", *(level * 257 for level in levels)), io.BytesIO()
    pillow_heif.from_bytes(mode, (64, 64), pixel * 64 * 64).save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (picture("JPEG", mode="CMYK"), (255, 0, 0)),
        (picture("PNG", mode="P"), (255, 0, 0)),
        (saved(Image.new("RGBA", (9, 9)), "PNG"), (255, 255, 255)),
        (saved(Image.new("I;16", (9, 9), 32896), "PNG"), (128, 128, 128)),
        (ten_bit_heic("RGB;16", 200, 100, 50), (200, 100, 50)),
        (ten_bit_heic("I;16", 128), (128, 128, 128)),
        (saved(Image.new("RGBA", (64, 64)), "HEIF"), (255, 255, 255)),
    ],
    ids=["cmyk", "palette", "transparent", "16-bit", "10-bit heic", "grey 10-bit heic", "transparent heic"],
)
def test_colours_survive(data, colour):
    assert opened(clean(data).full).getpixel((2, 2)) == pytest.approx(colour, abs=12)


@pytest.mark.parametrize(
    "data",
    [b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture("GIF"), picture("TIFF"), picture()[:900]],
    ids=["empty", "svg", "gif", "tiff", "cut short"],
)
def test_anything_else_is_refused(data):
    assert clean(data) == "photo_unreadable"


@pytest.mark.parametrize("side", [8_000, 60_000])
def test_pixels_are_counted_before_decoding(side):
    small = picture("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    assert clean(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]) == "photo_too_many_pixels"


@pytest.mark.parametrize("side", [8_000, 60_000])
def test_a_heics_pixels_are_counted_before_decoding(side):
    small = picture("HEIF")
    size = small.index(b"ispe") + 8
    assert clean(small[:size] + struct.pack(">II", side, side) + small[size + 8 :]) == "photo_too_many_pixels"


@pytest.mark.parametrize("kept", [40, -40])
def test_a_heic_that_is_cut_short_is_refused(kept):
    assert clean(picture("HEIF", tile_size=256)[:kept]) == "photo_unreadable"


def test_bytes_are_limited():
    assert clean(picture().ljust(MAX_BYTES + 1)) == "photo_too_large"


def with_repeated_scans(times, between=b""):
    whole = picture(size=(4_000, 4_000), progressive=True)
    last = whole[whole.rindex(b"\xff\xda") : -2]
    return whole[:-2] + (between + last) * times + b"\xff\xd9"


@pytest.mark.parametrize(
    ("make", "flaw"),
    [
        (lambda: with_repeated_scans(1_000), "photo_unreadable"),
        (lambda: saved(Image.new("1", (1, 2_000_000)), "PNG"), "photo_too_many_pixels"),
        (lambda: saved(Image.new("L", (5_200, 5_200)), "WEBP", lossless=True, method=0), "photo_too_many_pixels"),
    ],
    ids=["scans", "one column", "webp"],
)
def test_a_small_file_that_is_costly_to_decode_is_refused_at_once(make, flaw):
    data, began = make(), time.monotonic()
    assert clean(data) == flaw
    assert time.monotonic() - began < pictures.MAX_SECONDS / 2


def test_whatever_else_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_SECONDS", 1)
    comment_with_an_end_mark = b"\xff\xfe\x00\x04\xff\xd9"
    data, began = with_repeated_scans(1_000, comment_with_an_end_mark), time.monotonic()
    assert clean(data) == "photo_unreadable"
    assert time.monotonic() - began < 5


def test_a_phones_largest_photo_is_taken_with_its_video():
    video = random.Random(0).randbytes(8_000_000)
    assert opened(clean(picture(size=(8_160, 6_144), progressive=True) + video).full).width == 2048


@pytest.mark.slow
def test_an_iphones_largest_photo_fits_the_decoders_memory():
    assert opened(clean(picture("HEIF", (8_064, 6_048), tile_size=512)).full).size == (2048, 1536)
