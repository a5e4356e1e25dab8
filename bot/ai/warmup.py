"""Getting the kernel ready without holding up the bot.

Compiling holds the GIL for many seconds and leaves memory behind, so a short-lived child process does it, at low
priority, into the cache. The bot only reads the result. Run as `python -m bot.ai.warmup`, this is that child, and a
way to fill the cache ahead of time.
"""

import asyncio
import gc
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.ai.cache import FOLDER_VARIABLE, cache_folder

READY = "ready"
WITH_PARENT = "--with-parent"


async def warm_up(on_compiling: Callable[[], None]) -> None:
    """Return once the kernel is loaded into this process."""
    folder = await asyncio.to_thread(cache_folder)
    if not (folder / READY).exists():
        on_compiling()
        await _compile_in_child(folder)
    await asyncio.to_thread(_load)
    # Walking numba's objects would add a tenth of a second to every full collection, and all chats would wait.
    gc.freeze()


def _load() -> None:
    from bot.ai.searchers import load_kernel

    load_kernel()


async def _compile_in_child(folder: Path) -> None:
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, WITH_PARENT),
        stdin=asyncio.subprocess.PIPE,
        env={**os.environ, FOLDER_VARIABLE: str(folder.parent), "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )
    try:
        if status := await child.wait():
            raise RuntimeError(f"compiling the kernel ended with status {status}")
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def _exit_with_parent() -> None:
    """The pipe closes however the parent dies, even by `kill -9`."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    if WITH_PARENT in sys.argv:
        threading.Thread(target=_exit_with_parent, daemon=True).start()
    folder = cache_folder()
    with (folder / "lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            os.nice(10)
            # Of several bots that start together, one compiles and the others wait for it.
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / READY).exists():
            _load()
            (folder / READY).touch()


if __name__ == "__main__":
    main()
