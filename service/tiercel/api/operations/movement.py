"""Moves and maps."""

from tiercel.api.operations.operation import Operation
from tiercel.board.importing.import_map import import_map
from tiercel.board.lighting import map_lighting
from tiercel.board.sight import sight
from tiercel.movement.dice_move import dice_movement
from tiercel.movement.fall_and_breath import breath, fall
from tiercel.movement.reach import reach
from tiercel.movement.slots import slot_movement

# Over REST it also takes the file itself as the body.
IMPORT_MAP = Operation("importMap", "/v1/maps/import", import_map)

OPERATIONS = (
    Operation("diceMovement", "/v1/movement/dice", dice_movement),
    Operation("slotMovement", "/v1/movement/slots", slot_movement),
    Operation("reach", "/v1/movement/reach", reach),
    Operation("fall", "/v1/movement/fall", fall),
    Operation("breath", "/v1/movement/breath", breath),
    Operation("sight", "/v1/maps/sight", sight),
    Operation("mapLighting", "/v1/maps/lighting", map_lighting),
    IMPORT_MAP,
)
