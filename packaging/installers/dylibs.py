"""Whether each library that a folder of Mac programs needs is in it, or is part of macOS."""

import struct
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from installers.stages import files_in

_PROGRAM, _UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_ARM64 = 0x0100000C
_LOADS = (0xC, 0x8000001F)  # LC_LOAD_DYLIB and LC_REEXPORT_DYLIB
_MACOS = ("/usr/lib/", "/System/Library/")


def missing(folder: Path) -> Iterator[str]:
    present = {path.name for path in files_in(folder)}
    for path in files_in(folder):
        for name in _needs(path):
            if not name.startswith(_MACOS) and PurePosixPath(name).name not in present:
                yield f"{name}, for {path.relative_to(folder)}"


def _needs(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        header = file.read(32)
        if header.startswith(_UNIVERSAL):
            file.seek(8)
            parts = struct.iter_unpack(">5I", file.read(20 * header[7]))
            file.seek(next((start for kind, _, start, _, _ in parts if kind == _ARM64), 0))
            header = file.read(32)
        if not header.startswith(_PROGRAM):
            return
        commands = file.read(struct.unpack_from("<I", header, 20)[0])
    while commands:
        kind, size = struct.unpack_from("<2I", commands)
        if kind in _LOADS:
            start = struct.unpack_from("<I", commands, 8)[0]
            yield commands[start:size].partition(b"\0")[0].decode()
        commands = commands[size:]
