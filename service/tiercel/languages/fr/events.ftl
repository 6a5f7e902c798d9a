### Model-translated.

note_chaos = le Chaos se déchaîne
note_tires = { $fighter } se fatigue
attack_hits =
    { $outcome ->
        [partial] { $fighter } touche partiellement { $target } avec { $weapon }
       *[full] { $fighter } touche { $target } avec { $weapon }
    }
attack_injures = { $attack } et inflige { $injury }
attack_fails =
    { $outcome ->
        [avoided] { $fighter } attaque { $target } avec { $weapon }, mais { $target } esquive
        [deflected] { $fighter } attaque { $target } avec { $weapon }, mais l’armure tient bon
       *[miss] { $fighter } attaque { $target } avec { $weapon } et rate
    }
note_stray = le tir se perd dans la mêlée
after_fortune = que la Fortune ramène à { $injury }
after_dies = et { $target } meurt
after_falls =
    { $condition ->
        [none] et { $target } s’effondre, mais vit encore
       *[other] et { $target } s’effondre ({ LOWER($condition) }), mais vit encore
    }
after_critical =
    { $reels ->
        [yes] et { $target } passe dans un état critique et perd une phase
       *[no] et { $target } passe dans un état critique
    }
after_reels = et { $target } perd une phase
event_aim = { $fighter } vise
event_delay = { $fighter } attend { FORM($target, "that") } ait agi
event_fortune = { $fighter } dépense un point de Fortune
event_no_fortune = { $fighter } ne dépense pas de Fortune
event_join = { $fighter } rejoint le camp { $side }
event_place = Le MJ place { $fighter } en { $cell }
event_remove = { $fighter } quitte le combat
event_set_map = Le MJ change la carte
event_set_state = Le MJ modifie { $fighter } ({ $fields })
state_field =
    { $field ->
        [stance] posture
        [tactics] tactique
        [effects] effets
        [weapon] arme
        [light] lumière
        [mount] monture
        [hidden] dissimulation
        [unaware] vigilance
        [surrendered] reddition
        [side] camp
       *[state] état
    }
event_hidden = { $fighter } se cache
event_intercept =
    { $arrived ->
        [yes] { $fighter } s’interpose pour protéger { $target }
       *[no] { $fighter } ne rejoint pas { $target } à temps
    }
event_interrupt = { $fighter } interrompt { $target }
event_step_in = { $fighter } intervient avant { $target }
event_opportunity = { $fighter } saisit une ouverture contre { $target }
event_pass = { $fighter } ne fait plus rien de cette phase
event_decline = { $fighter } ne réagit pas
event_takes_purse = { $fighter } prend la bourse { FORM($target, "whose") }
event_ready_spell = { $fighter } prépare { $spell }
event_ready = { $fighter } prépare une action
event_ready_for = { $event } pour ceci : { $trigger }
event_surrender = { $fighter } se rend
event_stance =
    { $stance ->
        [frenzy] { $fighter } entre en frénésie
        [defensive] { $fighter } combat sur la défensive
       *[plain] { $fighter } change de posture
    }
note_expertise = avec { $count } d’expertise en Défense
note_rerolls =
    { $count ->
        [1] la Fortune relance un dé
       *[other] la Fortune relance { $count } dés
    }
event_death = { $fighter } a succombé
event_alerted = { $fighter } est en alerte
the_thing =
    { $count ->
        [1] { FORM($item, "the") }
       *[other] { FORM($item, "the") } ({ $count })
    }
event_heal =
    { $points ->
        [none] { $fighter } reçoit des soins
        [one] { $fighter } guérit de { $points } point de blessure
       *[other] { $fighter } guérit de { $points } points de blessure
    }
note_channeled = en canalisant
note_traded = en renonçant à { $spell }
event_card =
    { $verb ->
        [cast] { $fighter } lance { $card }
        [use] { $fighter } utilise { FORM($card, "a") }
       *[throw] { $fighter } lance { FORM($card, "a") }
    }
event_card_at = { $event } sur { $targets }
note_hurried = avec un malus de { $count } pour mouvement rapide
event_resist =
    { $success ->
        [yes] { $fighter } résiste ({ $threat })
       *[no] { $fighter } ne résiste pas ({ $threat })
    }
event_check =
    { $success ->
        [yes] { $fighter } réussit son test { FORM($skill, "whose") }
       *[no] { $fighter } rate son test { FORM($skill, "whose") }
    }
event_check_against = { $event } contre { $target }
event_goes_under = { $fighter } coule
event_surfaces = { $fighter } remonte respirer
event_jumps_short = { $fighter } saute trop court
event_door =
    { $change ->
        [opened] { $fighter } ouvre { $door }
        [shut] { $fighter } ferme { $door }
        [locked] { $fighter } trouve { $door } verrouillée
        [unlocked] { $fighter } déverrouille { $door }
       *[found] { $fighter } découvre { $door }
    }
event_door_alone =
    { $change ->
        [opened] { CAPITAL($door) } s’ouvre
        [shut] { CAPITAL($door) } se ferme
        [locked] { CAPITAL($door) } est verrouillée
        [unlocked] { CAPITAL($door) } est déverrouillée
       *[found] { CAPITAL($door) } est découverte
    }
event_switch = { $fighter } prend en main : { $weapon }
event_drops_weapon = { $fighter } lâche { FORM($weapon, "the") }
event_lasting =
    { $count ->
        [one] { $event } pour { $count } phase
       *[other] { $event } pour { $count } phases
    }
event_condition =
    { $stirs ->
        [yes] { $fighter } remue, et subit l’état « { $condition } »
       *[no] { $fighter } subit l’état « { $condition } »
    }
event_condition_ended = { $fighter } quitte l’état « { $condition } »
event_effect =
    { $began ->
        [yes] { $fighter } est sous l’effet { FORM($effect, "whose") }
       *[no] L’effet { FORM($effect, "whose") } se dissipe sur { $fighter }
    }
event_fall = { $fighter } tombe dans le vide
threat_frenzy = frénésie
event_hold =
    { $began ->
        [yes] { $fighter } subit l’empoignade { FORM($target, "whose") }
       *[no] { $fighter } se libère { FORM($target, "whose") }
    }
event_hold_ends = { $fighter } se libère de la prise
event_injury = { $fighter } subit { $injury } ({ $cause })
event_light =
    { $change ->
        [lit] { $fighter } allume { FORM($item, "the") }
        [put_out] { $fighter } éteint { FORM($item, "the") }
       *[burnt_out] { CAPITAL(FORM($item, "the")) } { FORM($fighter, "whose") } s’éteint
    }
event_maneuver =
    { $hits ->
        [yes] { $fighter } tente { FORM($maneuver, "a") } sur { $target }, et touche
       *[no] { $fighter } tente { FORM($maneuver, "a") } sur { $target }, et rate
    }
threat_flight = envie de fuir
event_loses_heart = { $fighter } perd courage
event_protect = { $fighter } protège désormais { $target }
event_protect_nobody = { $fighter } ne protège plus personne
event_lost_phase = { $fighter } subit l’état « { $condition } », et perd une phase
event_reels = { $fighter } chancelle, et perd une phase
event_push =
    { $how ->
        [dragged] { $fighter } se fait traîner
       *[pushed] { $fighter } se fait repousser
    }
event_push_out = { $event } hors de la mêlée
event_push_stopped = { $event }, mais n’a nulle part où aller
event_push_far =
    { $count ->
        [one] { $event } de { $count } case
       *[other] { $event } de { $count } cases
    }
dealt_card = { $fighter } avec { $card }
event_round = Le round { $count } commence
event_round_order = { $event } : { $cards }
event_won = Le combat est remporté par { $side }
event_no_winner = Le combat se termine sans vainqueur
event_waited_in_vain = Le moment qu’attendait { $fighter } n’est jamais venu
event_won_explore = Le combat est remporté par { $side }, et l’exploration reprend
event_explore = Le combat est fini, et l’exploration reprend
event_noticed = On remarque { $fighter }
event_attack_unseen = { $fighter } attaque un adversaire invisible
event_trap =
    { $change ->
        [sprung] { $fighter } déclenche un piège en { $cell }
        [found] { $fighter } découvre un piège en { $cell }
        [disarmed] { $fighter } désamorce un piège en { $cell }
       *[set] { $fighter } pose un piège en { $cell }
    }
event_seared = Les plaies brûlées { FORM($fighter, "whose") } restent ouvertes
event_drowns = { $fighter } se noie
event_recharge =
    { $success ->
        [yes] { $fighter } récupère { $card }
       *[no] { $fighter } ne récupère pas encore { $card }
    }
event_move =
    { $stood ->
        [yes]
            { $gait ->
                [stagger] { $fighter } se relève et peut tituber
                [fast] { $fighter } se relève et se déplace vite
                [run] { $fighter } se relève et court
               *[combat] { $fighter } se relève et se déplace
            }
       *[no]
            { $gait ->
                [stagger] { $fighter } peut tituber
                [fast] { $fighter } se déplace vite
                [run] { $fighter } court
               *[combat] { $fighter } se déplace
            }
    }
event_goes =
    { $cell ->
        [none] { $fighter } avance
       *[other] { $fighter } va en { $cell }
    }
event_move_far =
    { $count ->
        [one] { $event }, de { $count } case au plus
       *[other] { $event }, de { $count } cases au plus
    }
note_arrives =
    { $cell ->
        [none] et reste sur place
       *[other] et arrive en { $cell }
    }
event_gets_away = { $fighter } s’échappe
event_zone =
    { $count ->
        [one] { $card } dure encore { $count } round
       *[other] { $card } dure encore { $count } rounds
    }
event_zone_ends = { $card } se dissipe
event_in_zone = { $fighter } se trouve dans la zone : { $card }
event_cancelled_attack = { $fighter } ne peut plus attaquer comme prévu
event_cancelled_cast = { $fighter } ne peut plus lancer son sort
event_cancelled_check = { $fighter } ne peut plus faire son test
event_cancelled_maneuver = { $fighter } ne peut plus tenter sa manœuvre
event_cancelled_move = { $fighter } ne peut plus se déplacer
event_give = { $fighter } donne { $thing } à { $target }
event_drop = { $fighter } pose { $thing }
event_take = { $fighter } prend { $thing } à { $target }
event_pick_up = { $fighter } ramasse { $thing }
