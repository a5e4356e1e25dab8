"""Taking the lessons. Only which ones a person has passed is kept."""

import asyncio
from typing import NamedTuple

from bot.games import LESSONS, Attempt, Exercise, Lesson, NotationError
from bot.model import Person
from bot.storage import learning
from bot.storage.database import Database
from bot.tables.refusal import MoveRefusedError, RefusedError, Why


class LessonStep(NamedTuple):
    lesson: Lesson
    scene: int
    attempt: Attempt

    @property
    def passed(self) -> bool:
        return self.attempt.solved and self.scene + 1 == len(self.lesson.scenes)

    @property
    def following(self) -> tuple[Lesson, int] | None:
        """The next scene, of this lesson or of the next."""
        scenes = [(lesson, scene) for lesson in LESSONS.values() for scene in range(len(lesson.scenes))]
        return next(iter(scenes[scenes.index((self.lesson, self.scene)) + 1 :]), None)


async def play_out(exercise: Exercise, path: str) -> Attempt:
    try:
        return await asyncio.to_thread(exercise.attempt, path)
    except NotationError:
        raise RefusedError(Why.NO_SUCH_CHOICE) from None


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def passed(self, person: Person) -> set[str]:
        async with self._database.read() as connection:
            return await learning.lessons_passed(connection, person.id)

    async def play(self, person: Person, key: str, scene: int = 0, path: str = "") -> LessonStep:
        """A wrong move is refused, with the reason."""
        if key not in LESSONS or scene >= len(LESSONS[key].scenes):
            raise RefusedError(Why.NO_SUCH_CHOICE)
        exercise = LESSONS[key].scenes[scene].exercise
        step = LessonStep(LESSONS[key], scene, await play_out(exercise, path))
        if step.attempt.slip:
            raise MoveRefusedError(lambda t: exercise.correction(t, step.attempt))
        if step.passed and person.telegram_id is not None:
            async with self._database.write() as connection:
                await learning.pass_lesson(connection, person.id, key)
        return step
