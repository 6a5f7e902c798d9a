obstacle_walls = the walls
place =
    { $size ->
        [1] The cell { $cell }
       *[other] A body of size { $size } at { $cell }
    }
place_is_off_map =
    { $size ->
        [1] { $place } is off a map of { $width } columns and { $height } rows.
       *[other] { $place } does not fit on a map of { $width } columns and { $height } rows.
    }
place_is_in_wall = { $place } is inside a wall.
place_is_over_gap = { $place } is over a gap.
place_is_cut_through = { $place } is cut through by { $cause }.
step_too_long = A step goes to a neighboring cell, and { $cell } is not next to { $start }.
run_into_hard_going =
    { $kind ->
        [water] A run cannot enter the deep water at { $cell }.
        [climb] A run cannot enter the climb at { $cell }.
       *[difficult] A run cannot enter the difficult ground at { $cell }.
    }
run_out_of_pit = A run cannot climb out of a pit.
step_blocked = The step from { $start } to { $cell } is blocked by { $cause }.
obstacle_wall = the wall from { $first } to { $last }
obstacle_door = the shut door { QUOTE($door) }
obstacle_rock = the wall that fills { $cell }
obstacle_limited_walls = { $wall } and another limited wall
how_to_jump = A jump goes straight from firm ground, over at most { $limit }, to the other side.
gives_no_light = { $item } gives no light.
cannot_generate = No legal character was found under these rules. { $cause }
generation_too_long = They make the search too long.
generation_no_race_or_class = They have no race, or no class.
generation_too_much = They give more than a sheet can hold.
too_much_xp = A sheet has at most { $limit } XP, and this makes { $count }.
only_barding_has_base = Only barding has a base.
barding_needs_base = Name the armor that it is made like.
not_body_armor = { $item } is not a body armor.
ref_given_twice = Two lines have the ref { QUOTE($text) }.
inside_itself = It is inside itself.
no_such_ref = No line has the ref { QUOTE($text) }.
slot_taken = Line { $count } is already equipped in the { $kind } slot.
character_is_dead = With this many wounds, the character is dead.
check_needs_able_body = { $skill } needs strength or agility, and the character is { LOWER($condition) }.
skill_not_held = { $skill } is an advantageous skill, which only those who have it can roll.
skill_used_up = { $skill } is used up after { $limit } rolls in one situation.
skill_takes_no_modifier = Nothing modifies an advantageous skill.
takes_no_choice = { $skill } takes no choice.
trait_not_rolled = { $skill } is a trait that is not rolled. Name a skill or a check.
no_such_check = There is no skill or check { QUOTE($text) }.
skill_held_twice = The character has { $skill } more than once. Say which is rolled.
no_such_choice = { $skill } has no choice { QUOTE($text) }.
no_fortune_for_die = The owner of this { $kind } die has no Fortune Point left.
patient_is_dead = With this many wounds, the patient is dead.
patient_is_unhurt = The patient has no wound to treat.
wounds_were_treated = These wounds have been treated. Only a new wound allows another try.
ruleset_lacks_creatures = The ruleset { $text } has no creatures. Pick one that has, such as starter.
damage_share_too_large = The attacker has a Damage bonus of { $limit } to share, not { $count }.
fighter_is_dead = With this many wounds, the fighter is dead.
condition_stops_attack = { FORM($condition, "opening") } fighter cannot attack.
beyond_range = The target is { $count } squares away, and the farthest for { $item } is { $limit }.
charge_needs_melee = A charge ends in a melee attack. Before a missile attack, the move is fast.
too_laden_to_charge = The attacker carries too much to move fast.
too_many_foes = The attacker can take on at most { $limit } foes in a phase.
defender_has_no_fortune = The defender has no Fortune Point left.
too_little_expertise = The fighter's expertise can put at most { $limit } on Defense, not { $count }.
lacks_frenzy = The fighter does not have Frenzy.
frenzy_is_not_defensive = A frenzied fighter cannot fight defensively.
no_such_weapon = There is no weapon, and no line with the ref, { QUOTE($text) }.
not_a_weapon = { $item } is not a weapon.
bearer_is_down = The bearer is { LOWER($condition) }.
bearer_has_one_hand = The bearer has only one hand.
light_takes_a_hand = A light takes the other hand.
takes_both_hands = { $item } takes both hands.
needs_two_hands = { $item } takes both hands, and there is only one.
weapon_is_stowed = { $item } is stowed, and not at hand.
none_left = There is no { LOWER($item) } left.
no_ammunition = There is no ammunition at hand for the { LOWER($item) }.
card_dealt_twice = { QUOTE($text) } was dealt twice.
no_such_playing_card = { QUOTE($text) } is no card of this deck.
no_such_face = A d{ $limit } cannot show { $count }.
die_cannot_be_rerolled = Fortune rerolls any die but that of an attack or a check.
die_rerolled_twice = A die may be rerolled only once.
actor_is_dead = With this many wounds, the { $kind } is dead.
actor_is_down = The { $kind } is { LOWER($condition) }, and can do nothing until that has passed.
inventory_full_of_gear = With the creature's gear, the inventory has over { $limit } lines.
packed_is_not_equipped = What is packed is not equipped.
inventory_full = An inventory has at most { $limit } lines.
cannot_be_equipped = { $item } cannot be worn or held.
owns_none = The character has none of this.
owns_too_few = The character has only { $limit } of this, not { $count }.
no_such_line = No line has the ref { QUOTE($text) }, or is such an item.
several_lines = Several lines are { QUOTE($text) }. Name one by its ref.
owns_none_any_more = The character has none of this left.
target_has_died = With this many wounds, the target is dead.
item_is_thrown = { $item } is thrown at a foe, in an encounter.
item_has_no_card = { $item } has no card.
character_lacks_item = The character has no { $item } at hand.
journey_too_long = The journey would take over a million days.
no_such_way_to_travel = One travels by foot, mount, vehicle, boat or fare, and { QUOTE($text) } is none.
not_paid_daily = { $record } is not paid by the day.
not_a_mount = { $item } is not a mount.
lifestyle_costs_more = { $record } costs at least { $limit } copper a day, not { $count }.
too_late_to_aim = Aiming takes the first of two phases, without a fast move.
no_attack_after_fleeing = No attack follows a fleeing move.
target_or_targets = An attack needs target or targets, but not both.
not_a_target = { $target } cannot be a target here.
target_has_fled = { $target } has fled.
target_is_dead = { $target } is dead.
target_has_surrendered = { $target } has surrendered.
option_is_set_by_encounter = The encounter sets { $field } itself. Leave it out.
one_share_each = Give one share for each target.
shares_do_not_add_up = There is a Damage bonus of { $limit } to share.
target_is_ally = { $target } is an ally, whom only a frenzied fighter attacks.
no_such_player = No fighter of this encounter has that id.
action_is_gms = That is the GM's.
field_is_gms = Only the GM sets { $field }.
not_own_fighter = A player acts only for their own fighter.
war_spell_is_gms = Without a card, the GM says what is a war spell.
not_being_asked = { $fighter } is not being asked now.
may_now =
    { $isSide ->
        [yes] The side may now: { $names }.
       *[no] { $fighter } may now: { $names }.
    }
# One entry of the list in may_now.
action_kind =
    { $kind ->
        [attack] attack
        [aim] aim
        [move] move
        [cast] cast a spell
        [delay] delay
        [ready] ready
        [interrupt] interrupt
        [opportunity] take the opportunity
        [spend_fortune] spend Fortune
        [reroll] reroll
        [roll] roll
        [pass] pass
        [door] use a door
        [check] make a check
        [throw] throw
        [use] use an item
        [hide] hide
        [give] give
        [drop] drop an item
        [pick_up] pick up
        [surrender] surrender
        [maneuver] maneuver
        [drop_prone] drop prone
        [let_go] let go
        [end] end the fight
       *[other] { $kind }
    }
card_needs_target = { $card } needs a target.
too_many_targets = { $card } takes at most { $limit }.
card_is_for_caster = { $card } touches only its caster.
card_is_for_allies = { $card } is for the caster's side, and { $target } is a foe.
name_the_spell = Name the spell and its level.
first_strike_is_readied_spell = A first strike is the readied spell, cast without a move.
only_cards_are_channeled = Only a card can be channeled.
no_channeling_left = { $fighter } has no Channeling left.
spell_has_other_level = { $card } has level { $limit }.
spell_takes_both_phases = A spell above Tier 1 takes both phases, without a fast move.
no_gait_while_exploring = While exploring, a move is an action of its own.
spell_takes_no_gait = Only a spell of both phases takes a gait, and only `combat`.
no_trade_left = { $fighter } has no trade of Arcane Mastery left.
trade_needs_known_spell = A spell can be traded only for one that is known.
trade_needs_higher_spell = Name an unspent spell of level { $limit } or more.
name_the_check = Name the skill or the check.
check_takes_few_options = Of the options, a check takes only modifier and distance.
check_out_of_range = { $target } is { $count } squares away, and this check carries { $limit }.
wall_between = A wall or a door is between { $fighter } and { $target }.
fight_is_over = The fight is over. Only the GM's actions are allowed.
out_of_the_fight = { $fighter } is out of the fight.
already_delayed = A fighter delays once in a round.
delay_needs_later_fighter = Name a fighter who is still to act in this round.
no_such_trap = No trap { QUOTE($trap) } is known.
not_next_to_trap = { $fighter } is not next to the trap { QUOTE($trap) }.
trap_needs_its_skill = A trap is disarmed with { $skill }, which takes no target.
locking_is_gms = The GM locks and unlocks a door, with free.
open_door_cannot_be_locked = An open door cannot be locked. Shut it first.
cannot_work_door = { $fighter } is in no state to work a door.
one_door_before_move = Only one door can be worked before the move is rolled.
too_few_squares_for_door =
    { $limit ->
        [one] A door takes { $limit } square of the move, and too few are left.
       *[other] A door takes { $limit } squares of the move, and too few are left.
    }
doorway_is_taken = { $target } stands in the doorway.
too_much_lying = At most { $limit } things can be left lying.
already_prone = { $fighter } is prone already.
no_prone_condition = These rules have no condition that standing up ends.
no_injury_to_lower = There is no injury to lower now.
no_such_reroll = That die cannot be rerolled now.
name_the_taker = Name the fighter who gets it.
taker_refuses = { $target } takes nothing from { $fighter }.
name_the_conditions = Give the conditions to apply.
fight_begins_between_actions = A fight begins only between two actions of exploring.
fight_needs_two_sides = A fight needs the living on two sides or more.
name_who_joins = Give the fighter who joins.
id_is_taken = There is already a fighter { QUOTE($text) }.
encounter_is_full = An encounter holds { $limit } fighters. Remove the dead.
name_the_cell = Give the cell to put the fighter on.
name_the_map = Give the new map.
has_no_position = There is no position.
cell_is_shared = { $target } is in the same cell.
cannot_stand_on_map = { $fighter } cannot stand on this map. { $cause } Use place first.
nothing_to_set = Give something to set: { $names }.
fight_is_full = A fight holds at most { $limit } fighters.
set_and_unset = { $field } is both set and unset.
nowhere_to_stand = { $fighter } has nowhere to stand. Use place first.
no_move_left = { $fighter } has no move left for it.
armor_stays_on = Armor does not come off during a fight.
not_adjacent = { $target } is not next to { $fighter }.
already_hidden = { $fighter } is already hidden.
in_plain_sight = { $target } has { $fighter } in plain sight.
name_the_fighter = Name the fighter that this is about.
reaction_is_to_unseen = This is a reaction to someone unseen.
reaction_is_to_other = This is a reaction to { $target }.
cannot_step_in = Only a fighter who has readied, or holds a Joker, can step in now.
holds_nobody = { $fighter } has hold of nobody.
lock_needs_its_skill = A door is picked with { $skill }, or forced with { $check }.
no_lock_tools = { $fighter } has no tools at hand to pick a lock with.
lock_needs_shut_door = The check is on a shut door, and on nothing else.
name_the_maneuver = Name the maneuver. These rules have: { $names }.
maneuver_takes_few_options = A maneuver takes no feint, extraDamage, location or charge.
nobody_has_hold = { $fighter } cannot try { $maneuver }. Nobody has hold of them.
maneuver_needs_target = { $fighter } cannot try { $maneuver }. Name the target.
target_is_no_foe = { $target } is no foe.
maneuver_needs_training = { $maneuver } needs one of these traits: { $names }.
already_moved = A fighter moves once in a phase.
sneaking_is_slow = Only a combat move can be made sneaking.
not_prone = { $fighter } is not prone.
no_running_drag = Nobody runs while dragging another.
path_ends_elsewhere = This is not where the path ends. Send one of the two.
move_needs_destination = { $fighter } has rolled a move, and must say where to.
gait_is_rolled =
    { $kind ->
        [fast] The move has been rolled as a fast one.
        [run] The move has been rolled as a run.
       *[combat] The move has been rolled as a combat move.
    }
too_late_to_sneak = The move has been rolled, at full speed.
goes_with_next_action = The move has been rolled. This goes with the next action.
too_late_to_drag = The move has been rolled. Say whom it drags before that.
opportunity_needs_melee = An attack of opportunity is made in melee.
name_the_loot = Name the item, or the fighter to take from.
nothing_within_reach = No { QUOTE($text) } lies within reach of { $fighter }.
too_few_lying = Only { $limit } lie there together.
cannot_be_looted = { $target } has neither fallen nor surrendered.
surprised_cannot_ready = A surprised fighter makes no reaction, and so cannot ready one.
field_does_not_apply = An action of the type { $kind } takes no { $field }.
use_door_to_lock = The GM locks and unlocks a door by the action door, with locked.
use_map_for_traps = The GM lays and removes a trap by set_map.
not_while_exploring = It is not something to do while exploring.
not_with_a_phase = It is not something to do with a phase.
fight_is_paused =
    { $kind ->
        [fortune] The fight is paused for { $fighter } to decide on Fortune.
        [roll] The fight is paused for { $fighter } to roll.
        [wait] The fight is paused for { $fighter } to go on.
       *[other] The fight is paused for { $fighter } to react.
    }
out_of_the_scene = { $fighter } is out of the scene.
other_must_decide = It is { $fighter } who must decide now.
can_only_wait = { $fighter } can only wait.
exploring_has_one_pace = While exploring, a move goes at one pace and rolls no dice.
cannot_move = { $fighter } cannot move.
roam_needs_destination = While exploring, a move says where to.
setting_needs_trap_skill = Only { $skill } takes an item and a cell, and it takes no target.
trap_needs_its_item = A trap is made of { $names }, if the rules give that a card.
lacks_item = { $fighter } has no { LOWER($item) } at hand.
trap_too_far = A trap is set on the floor under or next to { $fighter }.
too_many_traps = There is no room for another trap.
name_the_thing = Name the thing to { $kind }.
item_has_no_card_to_throw = { $item } has no card. A weapon is thrown by an attack.
first_strike_is_readied = A first strike is made with the readied weapon or spell, from where one stands.
no_living_foe = { $target } is no living foe.
cannot_protect = { $fighter } has no trait that protects others.
no_living_ally = { $target } is no living ally.
ward_not_adjacent = { $fighter } is not next to { $target }.
stance_is_taken = A round has one stance, which is taken with its first action.
frenzy_lasts = A frenzy lasts until the fight or the GM ends it.
too_late_to_wait = Only a fighter who has not begun to act can wait.
item_does_harm = That does harm. It is thrown, or set as a trap.
auto_is_gms = Only the GM says which sides the service plays.
not_own_cards = A player sends only their own cards.
something_unseen_in_way = Something that { $fighter } cannot see is in the way.
too_many_player_dice = These are more of those dice than the player rolls for this action.
no_such_fighter = There is no fighter { QUOTE($text) } in this encounter.
gm_action_has_no_preview = The GM's own actions have no preview.
card_has_no_area = { $card } has no area. Name its target.
no_map_for_area = This encounter has no map. Name the targets.
card_falls_short =
    { $limit ->
        [one] { $card } carries { $limit } square, not { $count }.
       *[other] { $card } carries { $limit } squares, not { $count }.
    }
card_needs_direction = Give the cell that { $card } points at, or a target.
off_the_map = { $cell } is off the map.
card_points_at_caster = { $card } must point away from { $fighter }.
card_needs_center = Give the center of { $card }, or a target to center it on.
center_out_of_range = { $cell } is { $count } squares away, and { $card } carries { $limit }.
center_out_of_sight = { $cell } is out of sight, behind { $cause }.
name_the_item = Name the item, or its line's ref.
has_no_such_thing = { $fighter } has no { QUOTE($text) } at hand.
has_too_few = { $fighter } has only { $limit }.
sheet_is_full = The sheet of { $fighter } has no room for more lines.
name_the_door = Give the key of the door.
no_such_door = The map has no door { QUOTE($door) }.
no_known_door = No door { QUOTE($door) } is known.
not_next_to_door = { $fighter } is not next to the door { QUOTE($door) }.
cannot_be_dragged = { $target } cannot be dragged.
drag_needs_hold = { $target } is neither held by { $fighter } nor lying helpless.
id_given_twice = Two fighters have the id { QUOTE($text) }.
scene_holds_more = With the unaware, a scene holds { $limit }.
entrant_cannot_protect = The fighter has no trait that protects others.
no_such_ally = The fighter has no ally { QUOTE($text) }.
frenzy_must_attack = A frenzied fighter must attack, or move to do so.
target_too_large = { $target } is too large for { $fighter } to move or hold.
no_map = This encounter has no map.
no_light_at_hand = There is no { LOWER($item) } at hand.
light_needs_free_hand = A light needs a hand that holds no weapon or shield.
maneuver_out_of_reach = { $target } is { $count } squares away, and { $maneuver } is for a neighbor.
target_has_no_hold = { $target } has no hold on { $fighter }.
target_is_unarmed = { $target } holds no weapon to lose.
already_holding = { $fighter } already has hold of { $target }.
hold_needs_footing = { $fighter } must be standing, and on a level with { $target }, to take hold.
target_is_out = The target is out of the fight.
destination_is_taken = { $target } stands at { $cell }, so a move cannot end there.
foe_in_way = { $target } is in the way at { $cell }.
trap_in_way = A trap is in the way at { $cell }. Disarm it, or send a path.
locked_door_in_way = The locked door { QUOTE($door) } is in the way.
shut_door_in_way = The shut door { QUOTE($door) } is in the way. Send openDoors.
hard_ground_in_way = Difficult ground is in the way, which a run cannot cross.
obstacle_ground = ground that cannot be crossed
no_way = No way leads to { $cell }, because of { $cause }.
flight_must_gain_ground = A fleeing move ends farther from the nearest foe than it began.
spell_not_known = { $fighter } does not know { QUOTE($text) }.
spell_spent = { $fighter } has spent { $card } since the last rest.
no_spell_to_ready = { $fighter } has no spell to ready.
armor_stops_spells = { $fighter } wears armor that no spell can be cast in.
not_on_sheet = There is no { LOWER($item) } on the sheet.
not_an_item_of_the_rules = { $item } is no item of the rules.
no_such_side = No fighter is on the side { QUOTE($text) }.
dealt_to_twice = { $fighter } is dealt to twice.
target_out_of_range = { $target } is { $count } squares away, and the farthest for { $item } is { $limit }.
target_behind_obstacle = No blow gets to { $target } past { $cause }.
target_out_of_sight = { $target } is out of sight, behind { $cause }.
charge_needs_fast_move = A charge follows a fast move.
charge_too_short = A charge is { $limit } squares or more, each closer to { $target } than the last.
cell_is_taken = { $target } already stands at { $cell }.
needs_position = On a map, every fighter needs a position.
no_room_for_all = There is no room here for so many.
start_needs_two_sides = A fight needs the living on two sides or more. One side is enough for exploring.
frenzy_does_not_flee = A frenzied fighter does not flee.
not_a_mount_with_speed = { $item } is not a mount with a speed.
mover_is_dead = With this many wounds, the mover is dead.
condition_stops_move = { FORM($condition, "opening") } character cannot move.
condition_slows_move = { FORM($condition, "opening") } character can only try a combat move.
too_laden_to_hurry = With this load, only a combat move is possible.
start_is_off_map = The start, at row { $row }, column { $column }, is off a map of { $height } rows and { $width } columns.
start_has_no_floor =
    { $kind ->
        [wall] The start, at row { $row }, column { $column }, is inside a wall.
       *[gap] The start, at row { $row }, column { $column }, is over a gap.
    }
no_such_record = There is no { $kind } { QUOTE($text) }.
party_is_dead = The whole party is dead.
creatures_have_no_room = None of these creatures has room to stand there.
no_creatures = This ruleset has no creatures.
no_creature_named = No creature of these kinds is named.
no_creature_fits =
    { $hasKinds ->
        [yes] No creature of these kinds is of Tier { $limit } or less.
       *[no] No creature in this ruleset is of Tier { $limit } or less.
    }
map_has_no_floor = This map has no cell to stand on.
