"""Each game's own part of the chat's screens."""

from bot.chat.screens.face import Face
from bot.chat.screens.games.chinese import ChineseFace
from bot.chat.screens.games.czech import CzechFace
from bot.chat.screens.games.durak.face import DurakFace
from bot.chat.screens.games.polish import PolishFace
from bot.games import GameOptions

FACES: dict[str, Face] = {face.game: face for face in (DurakFace(), CzechFace(), ChineseFace(), PolishFace())}


def face_of(options: GameOptions) -> Face:
    return FACES[options.game]
