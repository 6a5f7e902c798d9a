import pytest

from tests.servers import RedisServer, Service


@pytest.fixture(scope="session")
def service():
    """One service with default settings, for tests that leave it as they found it."""
    with Service() as running:
        yield running


@pytest.fixture(scope="session")
def client(service):
    return service.client


@pytest.fixture
def redis_server():
    with RedisServer() as running:
        yield running
