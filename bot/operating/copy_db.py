"""`durak-bot copy-db`."""

import asyncio

import rich.progress
from rich.console import Console

from bot.storage.copy import Progress, copy_database
from bot.storage.errors import StorageError
from bot.storage.url import database_url, sqlite_file, without_secrets


def copy_db(source_url: str, target_url: str) -> None:
    """Prints a line for each table, and on a terminal a bar for the one in hand."""
    target = without_secrets(database_url(target_url, "URL"))
    if (path := sqlite_file(source_url)) and not path.is_file():
        raise StorageError(f"there is no database at {path}; check DATABASE_URL")
    console = Console()
    with rich.progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
        bar = bars.add_task("Opening", total=None)

        def report(progress: Progress) -> None:
            bars.update(bar, description=progress.table, completed=progress.done, total=2 * progress.rows)
            if progress.finished:
                print(f"{progress.table}: {progress.rows} rows copied and compared", flush=True)

        asyncio.run(copy_database(source_url, target_url, report))
    print(f"The copy at {target} is whole. Set DATABASE_URL to it and start the bot.")
    print("If the bot was not stopped, the copy lacks all that is played from now on: stop it, and copy anew.")
