"""Turns a stranger's file into a picture that is safe to keep and to show. Only its pixels come through."""

import asyncio
import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from PIL import Image, ImageOps

if TYPE_CHECKING:
    from workflow.conversations.photos import Picture

MAX_MEGABYTES = 15
"""Megabytes in a JPEG, HEIC, PNG or WebP file."""
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# A phone's "50 megapixels" is a little over fifty million.
MAX_MEGAPIXELS = 52
"""Megapixels in a photo."""
# Its decoder takes twice the memory of the others.
MAX_WEBP_MEGAPIXELS = 26
"""Megapixels in a WebP."""
MAX_SIDE = 20_000
"""Pixels along a side."""
# A progressive JPEG has about ten, and each is a pass over the whole picture.
MAX_SCANS = 64
"""Scans in a progressive JPEG."""
MAX_SECONDS = 15
"""Time to decode one."""
MAX_MEMORY_BYTES = 640 * 1024 * 1024
"""Memory to decode one."""
FULL_SIDE = 2048
"""Pixels along a side of the JPEG that is kept, with no metadata. The original never is."""
THUMBNAIL_SIDE = 320
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# The decoder's exit status. Any other failure is a broken file, for which Pillow raises all kinds of errors.
_TOO_MANY_PIXELS = 3

Flaw = Literal["photo_too_large", "photo_too_many_pixels", "photo_unreadable"]
"""Each is a key of the message catalogues."""


# One at a time, because the largest picture takes some hundreds of megabytes to decode.
_DECODER = ThreadPoolExecutor(1, "photo-decoder")


async def clean_in_turn(data: bytes) -> "Picture | Flaw":
    return await asyncio.get_running_loop().run_in_executor(_DECODER, clean, data)


def clean(data: bytes) -> "Picture | Flaw":
    """Slow, so not for the event loop. It decodes in a process of its own, whose time and memory can be bounded."""
    # That process runs this file, and should not load the database's libraries for each photo.
    from workflow.conversations.photos import Picture

    if len(data) > MAX_BYTES:
        return "photo_too_large"
    command = [sys.executable, "-P", "-m", __name__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return "photo_unreadable"
    if done.returncode:
        return "photo_too_many_pixels" if done.returncode == _TOO_MANY_PIXELS else "photo_unreadable"
    end = 4 + int.from_bytes(done.stdout[:4])
    return Picture(done.stdout[4:end], done.stdout[end:])


def _decode() -> None:
    """From standard input to standard output: the length of the full picture, that picture, and its thumbnail."""
    # Windows has no such limit, and macOS may refuse it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    # Loaded only here, so that the server's own process never holds these codecs.
    from pillow_heif import register_heif_opener

    # It turns the picture as the file's own boxes say, and clears the Exif tag that says the same again.
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    data = sys.stdin.buffer.read()
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            megapixels = MAX_WEBP_MEGAPIXELS if image.format == "WEBP" else MAX_MEGAPIXELS
            if image.width * image.height > megapixels * 1_000_000 or max(image.size) > MAX_SIDE:
                sys.exit(_TOO_MANY_PIXELS)
            if image.info.get("progressive") and _scans_in(data) > MAX_SCANS:
                sys.exit(1)
            if image.format == "HEIF" and _is_cut_short(data):
                sys.exit(1)
            pixels = _pixels_of(image)
    except (Image.DecompressionBombError, MemoryError):
        sys.exit(_TOO_MANY_PIXELS)
    except RuntimeError as error:
        # This is how libheif runs out of memory.
        sys.exit(_TOO_MANY_PIXELS if str(error).startswith("Memory allocation") else 1)
    full = _as_jpeg(pixels)
    pixels.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    sys.stdout.buffer.write(len(full).to_bytes(4) + full + _as_jpeg(pixels))


def _scans_in(jpeg: bytes) -> int:
    """Counted between end marks, since a phone may put a preview before the picture and a video after it."""
    return max(part.count(b"\xff\xda") for part in jpeg.split(b"\xff\xd9"))


def _is_cut_short(heif: bytes) -> bool:
    """libheif would leave the missing tiles blank, and the damage that a customer means to show may be in those."""
    start = 0
    while start + 16 <= len(heif):
        size, kind = int.from_bytes(heif[start : start + 4]), heif[start + 4 : start + 8]
        # A size of 1 stands for a longer one that follows, and 0 for the rest of the file.
        size = int.from_bytes(heif[start + 8 : start + 16]) if size == 1 else size
        if kind == b"mdat" or size < 8:
            return start + size > len(heif)
        start += size
    return False


def _pixels_of(image: Image.Image) -> Image.Image:
    """Upright, scaled down and on a new canvas, since Pillow would copy some of an image's metadata on saving."""
    if image.mode == "I;16":
        # A plain conversion clips, and leaves it white.
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((FULL_SIDE, FULL_SIDE), reducing_gap=1.0)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    return canvas


def _as_jpeg(pixels: Image.Image) -> bytes:
    out = io.BytesIO()
    pixels.save(out, "JPEG", quality=85)
    return out.getvalue()


if __name__ == "__main__":
    _decode()
