"""A screenshot with each control outlined and labelled with its id (set-of-marks prompting: Yang et al., 2023)."""

import base64
import io

from parser_agent.core.observation import Observation, Screenshot
from parser_agent.dom_encoder.page_text import ids_of

_INK = "#d6006f"
_LABEL_HEIGHT = 12


def marked(page: Observation, picture: Screenshot) -> str:
    """A JPEG in base 64."""
    from PIL import Image, ImageDraw

    image = Image.open(io.BytesIO(base64.b64decode(picture.jpeg))).convert("RGB").resize(picture.size)
    pen, ids = ImageDraw.Draw(image), ids_of(page)
    for at, (left, top, width, height) in picture.boxes.items():
        if page.elements[at].operable and page.elements[at].role != "document":
            corner = max(0, left), max(0, top - _LABEL_HEIGHT)
            pen.rectangle((left, top, left + width, top + height), outline=_INK)
            pen.rectangle(pen.textbbox(corner, ids[at]), fill=_INK)
            pen.text(corner, ids[at], fill="white")
    image.save(encoded := io.BytesIO(), "JPEG", quality=80)
    return base64.b64encode(encoded.getvalue()).decode()
