"""Finding a copy of Fashion-MNIST, and checking it."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import platformdirs

from desktop_app.assets import RESOURCES
from desktop_app.text.image_sentences import ImageSay
from desktop_app.text.messages import InputError, Message
from desktop_app.vision.idx import NAMES, DamagedError, Idx, find_idx, read_idx
from desktop_app.vision.origin import SIDE, Source

BUNDLE = RESOURCES / "data" / "fashion-mnist"
DEBIAN = Path("/usr/share/datasets/fashion-mnist")
SAMPLE = RESOURCES / "data" / "fashion-sample"

# SHA-256 of the unpacked files, in the order of NAMES. Debian packs them anew, so checksums of the
# packed files would refuse its copy.
CHECKSUMS = {
    Source.FASHION: (
        "c59f468a2f672dc815687fe0f83887768d799fd8a3f3276145d20f83aa44d888",
        "bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9",
        "5b4141f0afbad91edebe8549f8fcffe087ea10ca49f1dbef5c9a5cd8815ce37b",
        "0402a96d92fd2663957122ceb108a494c5af83dab82d92729df917d7dec38c34",
    ),
    Source.SAMPLE: (
        "79d623aea6e7cb0a26f39b67b8f6ab9a128a528d86fb83ae6a2dadd855d235f7",
        "772372ea466aaed0dd35563ab81842183d895343685c455be5aa62268fc52044",
        "7cee33c3c6414b1b86c25e665a6c4f41584269de3b7cc9768b1d351922845eef",
        "3128d790775889812b73c4f13923559c8b9e281d112c6ea7862acf60a206a909",
    ),
}


@dataclass(frozen=True, eq=False)
class Copy:
    source: Source
    files: tuple[Idx, ...]  # in the order of NAMES
    notes: tuple[Message, ...] = ()


def user_folder() -> Path:
    return platformdirs.user_data_path("Perceptron Lab", appauthor=False) / "fashion-mnist"


def find_copy() -> Copy:
    """The first sound copy. The sample stands in for none at all, but never for a damaged one."""
    damaged: list[DamagedError] = []
    for folder in (BUNDLE, user_folder(), DEBIAN):
        if not _is_complete(folder):
            continue
        try:
            copy = _read_exactly(folder, Source.FASHION)
        except DamagedError as error:
            damaged.append(error)
        else:
            notes = (ImageSay.PASSED_OVER(name=str(e.path), cause=e.cause) for e in damaged)
            return replace(copy, notes=tuple(notes))
    if damaged:
        raise damaged[0]
    return replace(read_sample(), notes=(ImageSay.NOT_FOUND(),))


def read_sample() -> Copy:
    return _read_exactly(SAMPLE, Source.SAMPLE)


def copy_in(picked: Path) -> Copy | None:
    """The IDX files in a folder of the user's, which may hold another set, such as the digits."""
    for folder in (picked, picked / "FashionMNIST" / "raw", picked / "raw"):
        if any(find_idx(folder, name) for name in NAMES):
            files = _read(folder)
            for source, checksums in CHECKSUMS.items():
                # One odd file is damage. Two may be meant, such as a smaller training part.
                if sum(f.checksum == c for f, c in zip(files, checksums, strict=True)) > 2:
                    return _verified(files, source)
            _check_other_set(*files)
            return Copy(Source.OTHER_IDX, files, (ImageSay.OTHER_SET(),))
    return None


def _is_complete(folder: Path) -> bool:
    try:
        return all(find_idx(folder, name) for name in NAMES)
    except OSError:  # a folder that may not be entered
        return False


def _read(folder: Path) -> tuple[Idx, ...]:
    files = []
    for name in NAMES:
        path = find_idx(folder, name)
        if path is None:
            raise DamagedError(folder / name, ImageSay.IS_MISSING())
        files.append(read_idx(path))
    return tuple(files)


def _read_exactly(folder: Path, source: Source) -> Copy:
    return _verified(_read(folder), source)


def _verified(files: tuple[Idx, ...], source: Source) -> Copy:
    for file, checksum in zip(files, CHECKSUMS[source], strict=True):
        if file.checksum != checksum:
            raise DamagedError(file.path, ImageSay.IS_ALTERED())
    return Copy(source, files)


def _check_other_set(train_images: Idx, train: Idx, test_images: Idx, test: Idx) -> None:
    for images, labels in ((train_images, train), (test_images, test)):
        if images.values.shape[1:] != (SIDE, SIDE):
            raise DamagedError(images.path, ImageSay.HAS_OTHER_SIZE(side=SIDE))
        if len(images.values) != len(labels.values):
            cause = ImageSay.HAS_OTHER_COUNT(labels=len(labels.values), images=len(images.values))
            raise DamagedError(labels.path, cause)
    if len(np.unique(train.values)) < 2:
        raise InputError(ImageSay.ONE_CLASS(name=str(train.values[0])))
    if len(unseen := np.setdiff1d(test.values, train.values)):
        raise InputError(ImageSay.CLASS_ONLY_IN_TEST(name=str(unseen[0])))
