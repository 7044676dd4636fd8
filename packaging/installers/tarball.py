"""A .tar.xz made of separately compressed pieces, so that the large one can be kept."""

import lzma
import shutil
import struct
import tarfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

_BLOCK = tarfile.BLOCKSIZE
_EDGE = 12  # bytes in the header, and in the footer, of an xz stream


def write_piece(target: Path, members: Mapping[str, Path], *, last: bool, fast: bool) -> None:
    filters = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 0 if fast else 2}]
    with lzma.open(target, "wb", filters=filters) as piece:
        for name, path in members.items():
            entry, status = tarfile.TarInfo(name), path.lstat()
            entry.uname = entry.gname = "root"
            entry.mtime = int(status.st_mtime)
            entry.mode = 0o755 if status.st_mode & 0o100 else 0o644
            if path.is_symlink():
                entry.type, entry.linkname = tarfile.SYMTYPE, str(path.readlink())
            elif path.is_dir():
                entry.type = tarfile.DIRTYPE
            else:
                entry.size = status.st_size
            piece.write(entry.tobuf(tarfile.GNU_FORMAT))
            if entry.isfile():
                with path.open("rb") as file:
                    shutil.copyfileobj(file, piece, 2**20)
                piece.write(bytes(-entry.size % _BLOCK))
        piece.write(bytes(2 * _BLOCK * last))


def join(pieces: Iterable[Path], target: Path) -> None:
    """Put their blocks under one index. dpkg reads only the first of several whole xz streams."""
    records: list[bytes] = []
    with target.open("wb") as joined:
        for piece in pieces:
            stream = piece.read_bytes()
            index_size = 4 * (struct.unpack("<I", stream[-8:-4])[0] + 1)
            index = stream[-_EDGE - index_size : -_EDGE]
            count, *sizes = _numbers(index[1:-4])
            records += sizes[: 2 * count[0]]
            joined.write(stream[_EDGE * bool(joined.tell()) : -_EDGE - index_size])
        index = b"\0" + bytes([len(records) // 2]) + b"".join(records)
        index += bytes(-len(index) % 4)
        footer = struct.pack("<I", len(index) // 4) + stream[-4:-2]
        joined.write(index + _checksum(index) + _checksum(footer) + footer + b"YZ")


def _numbers(data: bytes) -> Iterator[bytes]:
    """Each ends with its first byte below 128."""
    start = 0
    for end, byte in enumerate(data, 1):
        if byte < 128:
            yield data[start:end]
            start = end


def _checksum(data: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(data))
