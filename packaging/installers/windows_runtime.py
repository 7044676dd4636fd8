"""The Windows runtime, which any system can put together."""

from pathlib import Path

from installers import runtime, sources
from installers.stages import Build, Stage, put, remove
from installers.trimming import trim

# Not the Universal C runtime: Windows 10 has it, and ignores a program's own copy.
_FROM_CONDA = """
    python.exe python3.dll python311.dll zlib.dll
    msvcp140.dll msvcp140_1.dll msvcp140_2.dll msvcp140_atomic_wait.dll
    vcomp140.dll vcruntime140.dll vcruntime140_1.dll vcruntime140_threads.dll
    Library/bin/ffi-8.dll Library/bin/libbz2.dll Library/bin/libexpat.dll Library/bin/liblzma.dll
    Library/bin/libcrypto-3-x64.dll Library/bin/libssl-3-x64.dll
"""
# With an older C++ runtime loaded first, torch fails with WinError 1114.
_SECOND_COPIES = ("shiboken6/*140*.dll", "torchvision/python311.dll")


def stage(build: Build) -> Stage:
    conda = sources.conda(build, "conda-windows", "win-64")
    wheels = sources.wheels(build, "windows", ["win_amd64"], "wheels", "wheels-torch")

    def make(folder: Path) -> None:
        root = folder / "runtime"
        packages = root / "Lib/site-packages"
        for name in _FROM_CONDA.split():
            put(conda.folder / name, root / Path(name).name)
        for name in ("Lib", "DLLs"):
            runtime.copy_tree(conda.folder / name, root / name)
        remove([packages])
        runtime.copy_tree(wheels.folder, packages)
        trim(root / "Lib", root / "DLLs")
        remove(path for pattern in _SECOND_COPIES for path in packages.glob(pattern))
        # With this file, Python looks nowhere else: not in the registry, nor in PYTHONPATH.
        (root / "python311._pth").write_text("Lib\nDLLs\nLib\\site-packages\n")
        runtime.finish(build, folder, root / "Lib", wheels, conda)

    inputs = (conda, wheels, sources.data(build), Path(__file__), *runtime.CODE)
    return build.stage("windows-runtime", make, *inputs)
