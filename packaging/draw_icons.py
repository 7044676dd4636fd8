"""Draw an SVG as each system wants its icons: draw_icons.py PICTURE.svg FOLDER"""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def draw(picture: str, side: int, folder: Path) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(picture).render(painter)
    image.save(str(path := folder / f"{side}.png"))
    return Image.open(path)


def main(picture: str, folder: Path) -> None:
    drawn = {side: draw(picture, side, folder) for side in (16, 24, 32, 48, 64, 256, 1024)}
    drawn.pop(1024).save(folder / "app.icns")
    sizes = [image.size for image in drawn.values()]
    drawn[256].save(folder / "app.ico", sizes=sizes, append_images=list(drawn.values()))
    # The side picture of the Windows installer's first and last page, at twice its size.
    banner = Image.new("RGB", (328, 628), "#F3F4F6")
    icon = drawn[256].resize((192, 192), Image.Resampling.LANCZOS)
    banner.paste(icon, (68, 120), icon)
    banner.save(folder / "banner.bmp")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
