import hmac
from urllib.parse import urlencode

import pytest

from bot.web.launch import BadLaunchError, verify_launch

TOKEN, DATE = "42:TEST", 1650385342
PUBLISHED = (
    "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)


def signed(**fields):
    text = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", TOKEN.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, text.encode(), "sha256").hex()})


def test_the_published_example_is_good_for_a_day():
    assert verify_launch(PUBLISHED, TOKEN, DATE + 86_400)[:2] == (42, "Test")
    with pytest.raises(BadLaunchError, match="expired"):
        verify_launch(PUBLISHED, TOKEN, DATE + 86_401)


def test_the_signature_and_empty_fields_are_signed_too():
    user = '{"id":7,"first_name":"Аня & Co","last_name":"+1","language_code":"ru","allows_write_to_pm":true}'
    data = signed(auth_date=DATE, user=user, signature="abc", start_param="")
    assert verify_launch(data, TOKEN, DATE) == (7, "Аня & Co +1", "ru", True, 0)
    with pytest.raises(BadLaunchError, match="not signed"):
        verify_launch(data.replace("signature=abc&", ""), TOKEN, DATE)


@pytest.mark.parametrize(
    "data",
    [
        "",
        "nonsense",
        PUBLISHED.replace("%3A42", "%3A43"),
        PUBLISHED.rpartition("&")[0],
        PUBLISHED + "я",
        PUBLISHED + "&x=%ff",
        PUBLISHED + "&x=\ud800",
        "user=%7B%22id%22%3A1%7D&" + PUBLISHED,
        signed(auth_date=DATE),
        signed(auth_date=DATE, user="[]"),
        signed(user='{"id":7,"first_name":"A"}'),
        signed(auth_date=DATE + 86_400, user='{"id":7,"first_name":"A"}'),
    ],
    ids=range(12),
)
def test_anything_else_is_refused(data):
    with pytest.raises(BadLaunchError):
        verify_launch(data, TOKEN, DATE)


def test_another_bots_data_is_refused():
    with pytest.raises(BadLaunchError, match="not signed for this bot"):
        verify_launch(PUBLISHED, "43:TEST", DATE)
