"""The assumed numbers of light, cover, mounts and supplies."""

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import Amount


class EncounterSettings(Model):
    sunlight_penalty: Amount
    """The penalty on the attacks of the sun-shy in daylight."""
