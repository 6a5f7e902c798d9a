from tests.pages.browser import browser, visit

__all__ = ["browser", "visit"]
