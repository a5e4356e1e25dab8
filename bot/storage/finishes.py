"""The stored event "a game has ended"."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema.tables import FinishRow


async def add(connection: AsyncConnection, table_id: int) -> None:
    await connection.execute(insert(FinishRow), {"table_id": table_id})


async def pending(connection: AsyncConnection) -> list[int]:
    return list(await connection.scalars(select(FinishRow.table_id).order_by(FinishRow.table_id)))


async def take(connection: AsyncConnection, table_id: int) -> bool:
    """False if somebody else has."""
    return bool((await connection.execute(delete(FinishRow).filter_by(table_id=table_id))).rowcount)
