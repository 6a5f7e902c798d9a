import pytest

from tiercel.config.settings import BadSettings, read_settings


@pytest.fixture
def setting(monkeypatch):
    def read(name, text):
        monkeypatch.setenv(f"TIERCEL_{name.upper()}", text)
        return getattr(read_settings(), name)

    return read


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("cors_origins", "https://App.example:443/", ["https://app.example"]),
        (
            "cors_origins",
            "http://a.example:80,http://a.example:443",
            ["http://a.example", "http://a.example:443"],
        ),
        (
            "cors_origins",
            "http://[::1]:8080, tauri://localhost",
            ["http://[::1]:8080", "tauri://localhost"],
        ),
        ("cors_origins", "https://bücher.example", ["https://xn--bcher-kva.example"]),
        ("trusted_proxies", "10.1.2.3/8, ::1", ["10.0.0.0/8", "::1/128"]),
        ("trusted_proxies", "*", ["*"]),
    ],
)
def test_a_list_is_read_as_it_was_meant(setting, name, text, meant):
    assert setting(name, text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("redis://127.0.0.1/0?ssl=true", "rediss://127.0.0.1/0"),
        ("redis://127.0.0.1?ssl=False&db=2", "redis://127.0.0.1?db=2"),
        ("redis://127.0.0.1?ssl=1&ssl_cert_reqs=none", "rediss://127.0.0.1?ssl_cert_reqs=none"),
        ("unix:///run/redis.sock?db=1", "unix:///run/redis.sock?db=1"),
    ],
)
def test_a_redis_url_may_ask_for_tls_by_option(setting, text, meant):
    assert setting("redis_url", text).get_secret_value() == meant


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("trusted_proxies", "10.0.0.0/33"),
        ("trusted_proxies", "10.0.0.1 10.0.0.2"),
        ("trusted_proxies", "proxy.example"),
        ("trusted_proxies", "*, 10.0.0.1"),
        ("cors_origins", "https://a.example:https"),
        ("cors_origins", "https://hunter2@a.example"),
        ("redis_url", "redis://:hunter2@127.0.0.1?tls=true"),
        ("redis_url", "redis://:hunter2@127.0.0.1?ssl=perhaps"),
        ("redis_url", "redis://127.0.0.1?ssl_cert_reqs=none"),
        ("redis_url", "redis://127.0.0.1?decode_responses=true"),
    ],
)
def test_what_could_not_work_stops_the_start(setting, name, text):
    with pytest.raises(BadSettings, match=f"^TIERCEL_{name.upper()}: Expected") as caught:
        setting(name, text)
    assert "hunter2" not in str(caught.value)
