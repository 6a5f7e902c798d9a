"""The assumed numbers of rest, healing and trade."""

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import Hours


class DowntimeSettings(Model):
    trance_hours: Hours
    """Hours of Trance Sleep that are as good as a night's."""
