"""Files as customers upload them."""

import io

from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()


def picture(kind="JPEG", size=(640, 480), mode="RGB", **options):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "blue")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2, size[1]), "red")
    return saved(image.convert(mode), kind, **options)


def saved(image, kind, **options):
    out = io.BytesIO()
    if kind == "HEIF":
        options["enc_params"] = {"preset": "ultrafast"}
    image.save(out, kind, **options)
    return out.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))
