"""The schema, a module a subject. Times are Unix seconds."""

import importlib
import pkgutil

from bot.storage.schema.base import Base

__all__ = ["Base"]

# Migrations and copying need `Base.metadata` whole.
for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
