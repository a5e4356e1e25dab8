from tests.support.databases import database, postgres, postgres_url, url  # noqa: F401
from tests.support.services import make_services, services  # noqa: F401
