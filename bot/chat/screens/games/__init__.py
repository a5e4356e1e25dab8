"""Each game's own part of the chat's screens."""

from bot.chat.screens.face import Face
from bot.chat.screens.games.durak.face import DurakFace
from bot.games import GameOptions

FACES: dict[str, Face] = {face.game: face for face in (DurakFace(),)}


def face_of(options: GameOptions) -> Face:
    return FACES[options.game]
