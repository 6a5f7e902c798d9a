note_chaos = Chaos breaks loose
note_tires = { $fighter } tires
attack_hits =
    { $outcome ->
        [partial] { $fighter } lands a partial hit on { $target } with { $weapon }
       *[full] { $fighter } hits { $target } with { $weapon }
    }
attack_injures = { $attack } for { $injury }
attack_fails =
    { $outcome ->
        [avoided] { $fighter } attacks { $target } with { $weapon }, but { $target } avoids it
        [deflected] { $fighter } attacks { $target } with { $weapon }, but the armor holds
       *[miss] { $fighter } attacks { $target } with { $weapon } and misses
    }
note_stray = the shot strays into the melee
after_fortune = which Fortune turns to { $injury }
after_dies = and { $target } dies
after_falls =
    { $condition ->
        [none] and { $target } falls but alive
       *[other] and { $target } falls { LOWER($condition) } but alive
    }
after_critical =
    { $reels ->
        [yes] and { $target } is critically wounded and loses a phase
       *[no] and { $target } is critically wounded
    }
after_reels = and { $target } loses a phase
event_aim = { $fighter } takes aim
event_delay = { $fighter } waits until after { $target }
event_fortune = { $fighter } spends a Fortune Point
event_no_fortune = { $fighter } spends no Fortune
event_join = { $fighter } joins the side of { $side }
event_place = The GM puts { $fighter } at { $cell }
event_remove = { $fighter } leaves the fight
event_set_map = The GM changes the map
event_set_state = The GM sets the { $fields } of { $fighter }
# One entry of the list in event_set_state.
state_field =
    { $field ->
        [stance] stance
        [tactics] tactics
        [effects] effects
        [weapon] weapon
        [light] light
        [mount] mount
        [hidden] concealment
        [unaware] awareness
        [surrendered] surrender
        [side] side
       *[state] state
    }
event_hidden = { $fighter } is hidden
event_intercept =
    { $arrived ->
        [yes] { $fighter } steps in to protect { $target }
       *[no] { $fighter } cannot reach { $target } in time
    }
event_interrupt = { $fighter } interrupts { $target }
event_step_in = { $fighter } steps in before { $target }
event_opportunity = { $fighter } seizes an opening against { $target }
event_pass = { $fighter } does nothing more in this phase
event_decline = { $fighter } does not react
event_takes_purse = { $fighter } takes the purse of { $target }
event_ready_spell = { $fighter } readies { $spell }
event_ready = { $fighter } readies an action
event_ready_for = { $event } for this: { $trigger }
event_surrender = { $fighter } surrenders
event_stance =
    { $stance ->
        [frenzy] { $fighter } flies into a frenzy
        [defensive] { $fighter } fights defensively
       *[plain] { $fighter } changes stance
    }
note_expertise = with { $count } of expertise on Defense
note_rerolls =
    { $count ->
        [1] Fortune rerolls a die
       *[other] Fortune rerolls { $count } dice
    }
event_death = { $fighter } is dead
event_alerted = { $fighter } is alerted
the_thing =
    { $count ->
        [1] { FORM($item, "the") }
       *[other] { FORM($item, "the") } ({ $count })
    }
event_heal =
    { $points ->
        [none] { $fighter } is healed
        [one] { $fighter } is healed of { $points } wound point
       *[other] { $fighter } is healed of { $points } wound points
    }
note_channeled = channeled
note_traded = giving up { $spell }
event_card =
    { $verb ->
        [cast] { $fighter } casts { $card }
        [use] { $fighter } uses { $card }
       *[throw] { $fighter } throws { $card }
    }
event_card_at =
    { $verb ->
        [use] { $event } on { $targets }
       *[other] { $event } at { $targets }
    }
note_hurried = at a penalty of { $count } for moving fast
event_resist =
    { $success ->
        [yes] { $fighter } resists { $threat }
       *[no] { $fighter } fails to resist { $threat }
    }
event_check =
    { $success ->
        [yes] { $fighter } succeeds at { $skill }
       *[no] { $fighter } fails at { $skill }
    }
event_check_against = { $event } against { $target }
event_goes_under = { $fighter } goes under
event_surfaces = { $fighter } comes up for air
event_jumps_short = { $fighter } jumps short
event_door =
    { $change ->
        [opened] { $fighter } opens { $door }
        [shut] { $fighter } shuts { $door }
        [locked] { $fighter } finds { $door } locked
        [unlocked] { $fighter } unlocks { $door }
       *[found] { $fighter } finds { $door }
    }
event_door_alone =
    { $change ->
        [opened] { CAPITAL($door) } opens
        [shut] { CAPITAL($door) } shuts
        [locked] { CAPITAL($door) } is locked
        [unlocked] { CAPITAL($door) } is unlocked
       *[found] { CAPITAL($door) } is found
    }
event_switch = { $fighter } switches to { $weapon }
event_drops_weapon = { $fighter } drops the { LOWER($weapon) }
event_lasting =
    { $count ->
        [one] { $event } for { $count } phase
       *[other] { $event } for { $count } phases
    }
event_condition =
    { $stirs ->
        [yes] { $fighter } stirs, and is { LOWER($condition) }
       *[no] { $fighter } is { LOWER($condition) }
    }
event_condition_ended = { $fighter } is no longer { LOWER($condition) }
event_effect =
    { $began ->
        [yes] { $fighter } is under { $effect }
       *[no] { $effect } wears off { $fighter }
    }
event_fall = { $fighter } falls into the gap
threat_frenzy = the frenzy
event_hold =
    { $began ->
        [yes] { $fighter } is held by { $target }
       *[no] { $fighter } is free of { $target }
    }
event_hold_ends = { $fighter } is free of the hold
event_injury = { $fighter } takes { $injury } from { $cause }
event_light =
    { $change ->
        [lit] { $fighter } lights { FORM($item, "the") }
        [put_out] { $fighter } puts out { FORM($item, "the") }
       *[burnt_out] The { LOWER($item) } of { $fighter } burns out
    }
event_maneuver =
    { $hits ->
        [yes] { $fighter } tries { $maneuver } on { $target }, and hits
       *[no] { $fighter } tries { $maneuver } on { $target }, and misses
    }
threat_flight = the urge to flee
event_loses_heart = { $fighter } loses heart
event_protect = { $fighter } now protects { $target }
event_protect_nobody = { $fighter } now protects nobody
event_lost_phase = { $fighter } is { LOWER($condition) }, and loses a phase
event_reels = { $fighter } reels, and loses a phase
event_push =
    { $how ->
        [dragged] { $fighter } is dragged
       *[pushed] { $fighter } is pushed
    }
event_push_out = { $event } out of the melee
event_push_stopped = { $event }, but has nowhere to go
event_push_far =
    { $count ->
        [one] { $event } { $count } square
       *[other] { $event } { $count } squares
    }
dealt_card = { $fighter } on { $card }
event_round = Round { $count } begins
event_round_order = { $event }: { $cards }
event_won = The fight is won by { $side }
event_no_winner = The fight ends with no winner
event_waited_in_vain = The moment that { $fighter } waited for never came
event_won_explore = The fight is won by { $side }, and the exploring goes on
event_explore = The fight is over, and the exploring goes on
event_noticed = { $fighter } is noticed
event_attack_unseen = { $fighter } attacks someone unseen
event_trap =
    { $change ->
        [sprung] { $fighter } sets off a trap at { $cell }
        [found] { $fighter } finds a trap at { $cell }
        [disarmed] { $fighter } disarms a trap at { $cell }
       *[set] { $fighter } sets a trap at { $cell }
    }
event_seared = The seared wounds of { $fighter } stay open
event_drowns = { $fighter } drowns
event_recharge =
    { $success ->
        [yes] { $fighter } has { $card } back
       *[no] { $fighter } does not yet have { $card } back
    }
event_move =
    { $stood ->
        [yes]
            { $gait ->
                [stagger] { $fighter } stands and may stagger
                [fast] { $fighter } stands and moves fast
                [run] { $fighter } stands and runs
               *[combat] { $fighter } stands and moves
            }
       *[no]
            { $gait ->
                [stagger] { $fighter } may stagger
                [fast] { $fighter } moves fast
                [run] { $fighter } runs
               *[combat] { $fighter } moves
            }
    }
event_goes =
    { $cell ->
        [none] { $fighter } goes
       *[other] { $fighter } goes to { $cell }
    }
event_move_far =
    { $gait ->
        [fast]
            { $count ->
                [one] { $event }, up to { $count } square
               *[other] { $event }, up to { $count } squares
            }
       *[other]
            { $count ->
                [one] { $event } up to { $count } square
               *[other] { $event } up to { $count } squares
            }
    }
note_arrives =
    { $cell ->
        [none] and stays put
       *[other] and gets to { $cell }
    }
event_gets_away = { $fighter } gets away
event_zone =
    { $count ->
        [one] { $card } lasts for { $count } more round
       *[other] { $card } lasts for { $count } more rounds
    }
event_zone_ends = { $card } is gone
event_in_zone = { $fighter } is in the { $card }
event_cancelled_attack = { $fighter } can no longer attack as planned
event_cancelled_cast = { $fighter } can no longer cast
event_cancelled_check = { $fighter } can no longer make the check
event_cancelled_maneuver = { $fighter } can no longer make the maneuver
event_cancelled_move = { $fighter } can no longer move
event_give = { $fighter } gives { $thing } to { $target }
event_drop = { $fighter } drops { $thing }
event_take = { $fighter } takes { $thing } from { $target }
event_pick_up = { $fighter } picks up { $thing }
