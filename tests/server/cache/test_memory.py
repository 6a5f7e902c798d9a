from tiercel.server.cache.memory import ENTRY_OVERHEAD, MemoryTier


def test_the_least_recently_used_entry_goes_first():
    memory = MemoryTier(budget=4 * (ENTRY_OVERHEAD + 10), lifetime=60)
    for key in "abcd":
        memory.put(key, key.upper(), 10)
    memory.get("a")
    memory.put("e", "E", 10)
    assert [memory.get(key) for key in "abcde"] == ["A", None, "C", "D", "E"]


def test_an_entry_expires_however_often_it_is_read():
    now = [0]
    memory = MemoryTier(budget=100_000, lifetime=60, clock=lambda: now[0])
    memory.put("key", "value", 10)
    now[0] = 59
    assert memory.get("key") == "value"
    now[0] = 60
    assert (memory.get("key"), memory.size) == (None, 0)


def test_empty_entries_are_bounded_too():
    memory = MemoryTier(budget=10 * ENTRY_OVERHEAD, lifetime=60)
    for key in range(1000):
        memory.put(key, "", 0)
    assert sum(memory.get(key) is not None for key in range(1000)) == 10


def test_a_huge_entry_does_not_push_out_the_rest():
    memory = MemoryTier(budget=100_000, lifetime=60)
    memory.put("small", 1, 10)
    memory.put("huge", 2, 99_000)
    assert (memory.get("small"), memory.get("huge")) == (1, None)


def test_a_replaced_entry_is_charged_once():
    memory = MemoryTier(budget=100_000, lifetime=60)
    memory.put("key", 1, 500)
    memory.put("key", 2, 10)
    assert (memory.get("key"), memory.size) == (2, ENTRY_OVERHEAD + 10)
