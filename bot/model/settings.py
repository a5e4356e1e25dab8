"""What a person, a group or a table has chosen."""

from dataclasses import dataclass, field, fields
from typing import Any

from bot.engine import Rules
from bot.engine.presets import paired


@dataclass(frozen=True, slots=True)
class Setup:
    """A person's or a group's defaults. A table takes a copy, so a later change never reaches it."""

    rules: Rules = field(default_factory=Rules)
    # Teams of two, however many sit down.
    in_pairs: bool = False
    ladder: bool = False
    # None leaves the choice to the operator (timer), the client (language) or the kind of chat (picture).
    timer: int | None = None
    language: str | None = None
    picture: bool | None = None
    anyone_may_change: bool = False
    computer: str = "baseline"
    computers: int = 1
    partner: bool = False
    counter: bool = False

    def rules_for(self, players: int) -> Rules:
        return paired(self.rules, players) if self.in_pairs else self.rules

    def to_json(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(self)} | {"rules": self.rules.to_dict()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Setup":
        return cls(**{**stored, "rules": Rules.from_dict(stored.get("rules", {}))})
