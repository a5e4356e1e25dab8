"""The games that the app can draw. Each also has a folder in `static/games`."""

from bot.web.games.durak import DurakFace
from bot.web.games.face import AppFace

FACES: dict[str, AppFace] = {face.game: face for face in (DurakFace(),)}
