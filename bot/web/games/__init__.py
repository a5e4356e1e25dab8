"""The games that the app can draw. Each also has a folder in `static/games`."""

from bot.web.games.durak import DurakFace
from bot.web.games.face import AppFace
from bot.web.games.seeded import CzechFace, SeededFace
from bot.wording import chinese, czech, polish

_ALL = (
    DurakFace(),
    CzechFace("czech", czech.RULEBOOK),
    SeededFace("chinese", chinese.RULEBOOK),
    SeededFace("polish", polish.RULEBOOK),
)
FACES: dict[str, AppFace] = {face.game: face for face in _ALL}
