"""Where the compiled kernel is kept between runs."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

KERNEL = Path(__file__).parent / "kernel"
FOLDER_VARIABLE = "NUMBA_CACHE_DIR"


def has_numba() -> bool:
    """It has no wheel for some systems, and there no kernel can be compiled."""
    return find_spec("numba") is not None


@cache
def cache_folder() -> Path:
    """A writable folder whose name changes with anything that the compiled code depends on.

    numba notices an edit only to the file of a cached function, not to the files of the functions that it calls.
    """
    import llvmlite.binding as llvm

    digest = hashlib.sha256(f"{KERNEL} {sys.version} {version('numba')} {llvm.get_host_cpu_name()}".encode())
    digest.update(llvm.get_host_cpu_features().flatten().encode())
    for source in sorted(KERNEL.glob("*.py")):
        digest.update(source.read_bytes() + str(source.stat().st_mtime_ns).encode())
    name = f"durak-kernel-{digest.hexdigest()[:16]}"
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    chosen = os.environ.get(FOLDER_VARIABLE)
    for root in (chosen and os.path.abspath(chosen), KERNEL / "__pycache__", home):
        if root and os.path.isabs(root) and _is_writable(Path(root, name)):
            return Path(root, name)
    # The cache holds code, so it never goes under a name that another user could guess.
    private = tempfile.mkdtemp(prefix="durak-")
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    Path(private, name).mkdir()
    return Path(private, name)


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
