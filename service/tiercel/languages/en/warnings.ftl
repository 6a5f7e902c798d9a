import_how_many = The file has { $count }.
import_side_too_long = A map has 1 to { $limit } squares on a side, not { $squares }.
import_side_rounded = A side of { $count } squares was rounded up to { $limit }.
import_too_many_doors = A map may have { $limit } doors.
import_too_many_walls = The map has { $count } walls, and may have { $limit }. Setting `objects` to `none` leaves out a Universal VTT file's objects.
import_walls_outside = { $count } walls lie off the map, and were left out to fit.
import_uncrossable_door = No step can cross the door { QUOTE($door) }, from { $first } to { $last }, even when it is open. Steps join the centers of cells, and must touch no wall.
import_doors_off_map = No step can cross the doors that lie off the map: { $count } of { $total }.
import_other_floors = Walls that the Wall Height module puts on other floors were left out.
import_regions = Regions were left out, with any stairs, darkness or hard going that they add.
import_no_such_level = The scene has no level { QUOTE($text) }.
import_one_level = A map has one level, and this is { QUOTE($text) }. With `level`, ask for: { $others }.
import_light_and_sight = Walls that treat light and sight differently treat both as they did sight.
import_proximity_walls = Walls that are seen through from near are windows, and from afar are opaque.
import_one_way_walls = One-way walls block both ways.
import_grates = Doors that let sight or movement pass while shut, as a grate does, stop both.
import_darkness = Sources of darkness were left out.
import_light_cones = Cones of light shine all around.
import_needs_square_grid =
    { $kind ->
        [gridless] This scene is gridless, and only one with a square grid can be imported.
       *[hex] This scene has a hex grid, and only one with a square grid can be imported.
    }
import_other_format = Only Universal VTT files (.dd2vtt, .uvtt or .df2vtt) and Foundry scenes can be imported.
import_origin_off_grid = The origin { $given } is not a corner of the file's grid, so walls that follow that grid run through cells, and a token may seem to stand on one. To keep them between cells, set it to { $near }.
import_bad_ambient_light = { QUOTE($text) } is not AARRGGBB, so the map is lit.
warn_never_casts =
    { $lacksCard ->
        [yes] { $fighter } never casts { $spells }, for want of a card.
       *[no] { $fighter } never casts { $spells }.
    }
warn_dated_now = What is taken now is dated { $count } XP, whatever its entry says.
warn_dead_do_not_rest = The character is dead, and does not recover.
warn_fight_not_over = The fight is not over. It is settled as it stands.
warn_borrowed_strength = { $fighter } lived on borrowed strength, and is left one point from death.
warn_player_dice_ignored = A player's dice and cards count only with askForRolls.
warn_no_map_yet = This encounter has no map. A position counts only once it has one.
warn_question_void = The question is void, so the answer is not taken.
warn_unused_dice = Some dice were sent and not needed: { $names }.
# One entry of the list in warn_unused_dice.
die_kind = { $purpose }
refit_house_rule = A house rule of the fight's is left out. { $cause }
refit_without = The fight goes on without { $what }. { $cause }
refit_map_light = a light of the map
refit_belonging =
    { $kind ->
        [weapon] a weapon of { QUOTE($id) }
        [mount] the mount of { QUOTE($id) }
        [light] the light of { QUOTE($id) }
       *[effect] an effect of { QUOTE($id) }
    }
refit_sheet = The sheet of { QUOTE($id) } is read in part. { $cause }
refit_condition = The condition { QUOTE($condition) } of { QUOTE($id) } is no longer in them.
refit_dead_are_alive = Someone who was dead when this fight ended is alive by them.
refit_taken_out = { $fighter } can no longer take part, and is taken out.
refit_rules_changed = The rules have changed since this fight began.
refit_dealt_cards = the cards that were dealt
refit_next_cards = the cards for the next deal
refit_no_longer_fits = { $fighter } no longer fits at { $cell }.
warn_token_on_itself = The token itself is in { $cell }, so its own cells are taken as free.
slot_burnt_out = At { $count } Stress the character burns out, and goes no further.
slot_rush_needs_momentum = A Rush needs Momentum. Dash first.
slot_exact_tiles = This moves exactly { $limit } tiles, not { $count }.
slot_too_many_tiles = This moves at most { $limit } tiles, not { $count }.
slot_wrong_count = This takes { $limit } slots, not { $count }.
slot_out_of_range = The target is { $count } tiles off, and never within { $limit }.
slot_needs_distance = To check a range, give the distance to the target.
warn_ambiguous_name = { QUOTE($text) } was taken as { QUOTE($taken) }, but also fits { $names }. Send an id.
warn_inexact_name = { QUOTE($text) } was taken as the { $kind } { QUOTE($taken) }, whose marks differ.
warn_ambiguous_number = { QUOTE($text) } is { $read } here, but some write it for { $meant }. Write the one that you mean.
warn_position_without_map = There is no map.
warn_nothing_near = No group comes near a { $kind } rate of { NUMBER($wanted, style: "percent") }. The nearest has { NUMBER($found, style: "percent") }.
warn_stalemates = { $count } fights were stopped, as nobody in them could reach or hurt a foe.
