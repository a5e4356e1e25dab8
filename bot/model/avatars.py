"""The drawn face that stands for a person. Each key names a file in the app's `faces/`."""

from bot.model.people import Person

FREE_AVATARS = ("fox", "bear", "cat", "hare", "owl", "dog", "frog", "panda")


def avatar_of(person: Person) -> str:
    """Their choice, or until they make one, one of the free ones. Somebody who was forgotten has none."""
    if person.telegram_id is None:
        return ""
    # By the account, since a newcomer sees their face before they are stored.
    return person.preferences.avatar or FREE_AVATARS[person.telegram_id % len(FREE_AVATARS)]
