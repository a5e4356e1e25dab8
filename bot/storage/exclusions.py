"""Who has left a group, or been banned from it."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import upsert
from bot.storage.schema.people import ExclusionRow


async def find(connection: AsyncConnection, group_id: int, person_id: int) -> bool | None:
    """True for a ban, False for a leave, and None for neither."""
    return await connection.scalar(select(ExclusionRow.banned).filter_by(group_id=group_id, person_id=person_id))


async def add(connection: AsyncConnection, group_id: int, person_id: int, banned: bool) -> None:
    await upsert(connection, ExclusionRow, [{"group_id": group_id, "person_id": person_id, "banned": banned}])


async def remove(connection: AsyncConnection, group_id: int, person_id: int) -> None:
    await connection.execute(delete(ExclusionRow).filter_by(group_id=group_id, person_id=person_id))
