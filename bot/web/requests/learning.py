"""The lessons, the daily puzzle, and the next level of computer."""

from bot.community.faces import avatar_of
from bot.games import DEFAULT_GAME, LESSONS, Attempt
from bot.web.client import Json
from bot.web.decoding import Number, Text
from bot.web.request import Request
from bot.wording import learning as wording


async def lessons(request: Request) -> Json:
    passed = await request.services.lessons.passed(request.person)
    return {
        "lessons": [
            {"key": key, "title": request.t(one.title), "passed": key in passed} for key, one in LESSONS.items()
        ]
    }


async def lesson(request: Request, key: Text, scene: Number = 0, path: Text = "") -> Json:
    t = request.t
    step = await request.services.lessons.play(request.person, key, scene, path)
    answer = _position(request, step.attempt, wording.lesson_title(t, step))
    if step.attempt.solved and (following := step.following):
        then, scene = following
        label = t("Next position") if scene else t("Next lesson: {title}", title=t(then.title))
        answer["next"] = {"key": then.key, "scene": scene, "label": label}
    return answer | {"text": wording.lesson_text(t, step), "verdict": wording.lesson_verdict(t, step)}


async def puzzle(request: Request, day: Text = "", path: Text = "") -> Json:
    t = request.t
    step = await request.services.puzzles.play(request.person, day, path)
    lines = [wording.puzzle_text(t, step), wording.streak_line(t, step) if step.at_rest else ""]
    return _position(request, step.attempt, wording.puzzle_title(t, step.day)) | {
        "day": step.day.isoformat(),
        "text": "\n".join(filter(None, lines)),
        "verdict": wording.puzzle_verdict(t, step.attempt),
    }


async def next_level(request: Request) -> Json:
    return {"table": await request.services.lessons.move_up(*request.at_table)}


def _position(request: Request, attempt: Attempt, title: str) -> Json:
    """With a frame shaped as a table's, so that the same felt draws it."""
    t, view, other = request.t, attempt.view, attempt.other_hand
    names, moves = wording.seat_names(t, request.person), len(attempt.game.moves)
    seats = [
        {
            "name": name,
            "computer": seat != view.seat,
            "face": avatar_of(request.person) if seat == view.seat else "computer-expert",
            "presence": "here",
            "team": None,
            "count": view.counts[seat],
            "role": view.role(t, seat)._asdict(),
            "waiting": seat in view.waiting,
            "out": seat in view.out,
            "rating": None,
            "caught": seat in view.caught,
        }
        for seat, name in enumerate(names)
    ]
    frame = {
        "moves": moves,
        "seat": view.seat,
        "hand": list(map(str, view.hand)),
        "legal": [move.text for move in attempt.choices],
        "cheats": list(view.false_moves),
        "due": bool(attempt.choices),
        "status": "playing",
        "game": DEFAULT_GAME,
        "title": title,
        "seats": seats,
        "board": view.board_json(moves - len(attempt.before.moves)),
        "story": attempt.last_moves(t, names)[-3:],
        "prompt": attempt.prompt(t, names),
        "open": {} if other is None else {1: list(map(str, other))},
        **dict.fromkeys(("result", "clock")),
    }
    playable = {card for move in attempt.choices for card in move.cards}
    return {
        "frame": frame,
        "paths": {move.text: path for move, path in attempt.choices.items()},
        "why": {str(card): view.why_not_card(t, card) for card in view.hand if card not in playable},
        "solved": attempt.solved,
    }
