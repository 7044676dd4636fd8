"""The part of the exported script that reads the images."""

from desktop_app.vision.origin import (
    CLUTTER,
    FIRST_HELD_OUT,
    HELD_OUT_EVERY,
    PICTURE_FORMATS,
    Origin,
    Source,
)

_IDX = '''\
def read(path, header):
    """The bytes of an IDX file, packed or not, after its header."""
    content = path.read_bytes()
    if content[:2] == b"\\x1f\\x8b":
        content = gzip.decompress(content)
    return torch.frombuffer(bytearray(content), dtype=torch.uint8, offset=header)


X_train = read(folder / {0!r}, 16).reshape(-1, 784) / 255  # ({train}, 784)
y_train = read(folder / {1!r}, 8).long()  # ({train},)
X_test = read(folder / {2!r}, 16).reshape(-1, 784) / 255  # ({test}, 784)
y_test = read(folder / {3!r}, 8).long()  # ({test},)'''

_RENUMBER = """
values = y_train.unique()  # number the classes from 0
y_train, y_test = torch.searchsorted(values, y_train), torch.searchsorted(values, y_test)"""

_PICTURES = '''\
prepare = v2.Compose([v2.Grayscale(), v2.Resize((28, 28)), v2.PILToTensor()])


def read(folder):
    """The pictures of one class, each as (784,)."""
    pictures = []
    for path in sorted(folder.rglob("*"), key=lambda path: path.parts):
        names = path.relative_to(folder).parts
        if not path.is_file() or any(name[0] == "." or name in {clutter!r} for name in names):
            continue
        try:
            picture = Image.open(path, formats={formats!r})
            picture.draft(None, (224, 224))
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):  # 16 bits
                picture = picture.convert("I").point(lambda level: level / 257)
            white = Image.new("RGBA", picture.size, "white")
            picture = Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
            pictures.append(prepare(picture).flatten() / 255)
        except Exception:
            print("skipped", ascii(path.name), file=sys.stderr)
    return pictures


train, test = [], []
for label, name in enumerate(classes):
{split}
X_train = torch.stack([x for x, _ in train])  # ({train}, 784)
y_train = torch.tensor([y for _, y in train])  # ({train},)
X_test = torch.stack([x for x, _ in test])  # ({test}, 784)
y_test = torch.tensor([y for _, y in test])  # ({test},)'''

_HOLD_OUT = f"""\
    for index, x in enumerate(read(folder / name)):
        (test if index % {HELD_OUT_EVERY} == {FIRST_HELD_OUT} else train).append((x, label))"""

_GIVEN_SPLIT = """\
    train += [(x, label) for x in read(folder / name)]
    test += [(x, label) for x in read(test_folder / name)]"""

_COMMENTS = {
    Source.FASHION: "Fashion-MNIST",
    Source.SAMPLE: "A small SAMPLE of Fashion-MNIST; the full set gives higher accuracies",
    Source.OTHER_IDX: "Images in the IDX format",
    Source.PICTURES: "Pictures, one subfolder per class",
}


def imports(origin: Origin) -> str:
    if origin.source is Source.PICTURES:
        return (
            "import math\nimport sys\nfrom pathlib import Path\n\nimport torch\n"
            "from PIL import Image, ImageOps\nfrom torchvision.transforms import v2"
        )
    return "import gzip\nimport math\nfrom pathlib import Path\n\nimport torch"


def reading(origin: Origin, train: int, test: int) -> str:
    """The user's names and paths go in only through `repr`, so they stay text."""
    is_pictures = origin.source is Source.PICTURES
    folders = origin.paths if is_pictures else (origin.paths[0].parent,)
    lines = [f"# {_COMMENTS[origin.source]}. On another computer, change the folder."]
    for name, folder in zip(("folder", "test_folder"), folders, strict=False):
        lines.append(f"{name} = Path({str(folder.resolve())!r})")
    lines.append(f"classes = {list(origin.classes)!r}")
    if is_pictures:
        split = _GIVEN_SPLIT if len(folders) > 1 else _HOLD_OUT
        names = {"clutter": CLUTTER, "formats": PICTURE_FORMATS}
        lines.append(_PICTURES.format(split=split, train=train, test=test, **names))
    else:
        code = _IDX.format(*(path.name for path in origin.paths), train=train, test=test)
        lines += ["", "", code + _RENUMBER if origin.source is Source.OTHER_IDX else code]
    return "\n".join(lines)
