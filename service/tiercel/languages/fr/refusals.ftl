### Model-translated.

obstacle_walls = les murs
place =
    { $size ->
        [1] La case { $cell }
       *[other] Une silhouette de taille { $size } en { $cell }
    }
place_is_off_map =
    { $size ->
        [1] { $place } est hors d’une carte de { $width } colonnes et { $height } lignes.
       *[other] { $place } ne tient pas sur une carte de { $width } colonnes et { $height } lignes.
    }
place_is_in_wall = { $place } est dans un mur.
place_is_over_gap = { $place } est au-dessus du vide.
place_is_cut_through = { $place } est traversée par { $cause }.
step_too_long = Un pas mène à une case voisine, et { $cell } ne touche pas { $start }.
run_into_hard_going =
    { $kind ->
        [water] On n’entre pas en courant en eau profonde, en { $cell }.
        [climb] On n’entre pas en courant sur une paroi à escalader, en { $cell }.
       *[difficult] On n’entre pas en courant en terrain difficile, en { $cell }.
    }
run_out_of_pit = On ne sort pas d’une fosse en courant.
step_blocked = Le pas de { $start } à { $cell } est bloqué par { $cause }.
obstacle_wall = le mur de { $first } à { $last }
obstacle_door = la porte fermée { QUOTE($door) }
obstacle_rock = le mur qui remplit { $cell }
obstacle_limited_walls = { $wall } et un autre mur limité
how_to_jump = Un saut va tout droit, depuis la terre ferme, par-dessus { $limit } cases au plus, jusqu’à l’autre bord.
gives_no_light = { $item } n’éclaire pas.
cannot_generate = Aucun personnage conforme n’a été trouvé avec ces règles. { $cause }
generation_too_long = Elles rendent la recherche trop longue.
generation_no_race_or_class = Elles n’ont aucune race, ou aucune classe.
generation_too_much = Elles donnent plus qu’une fiche ne peut contenir.
too_much_xp = Une fiche a au plus { $limit } PX, et cela en ferait { $count }.
only_barding_has_base = Seule une barde a une base.
barding_needs_base = Nommez l’armure dont elle reprend la facture.
not_body_armor = { $item } n’est pas une armure de corps.
ref_given_twice = Deux lignes ont la référence { QUOTE($text) }.
inside_itself = L’objet est rangé dans lui-même.
no_such_ref = Aucune ligne n’a la référence { QUOTE($text) }.
slot_taken =
    { $kind ->
        [body] La ligne { $count } est déjà équipée à l’emplacement du corps.
        [head] La ligne { $count } est déjà équipée à l’emplacement de la tête.
        [shield] La ligne { $count } est déjà équipée à l’emplacement du bouclier.
       *[other] La ligne { $count } est déjà équipée à l’emplacement { $kind }.
    }
character_is_dead = Avec autant de blessures, le personnage est mort.
check_needs_able_body = { $skill } demande de la force ou de l’agilité, ce qu’interdit l’état « { $condition } ».
skill_not_held = { $skill } est une compétence avantageuse, que seuls ceux qui la possèdent peuvent tester.
skill_used_up = { $skill } s’épuise après { $limit } jets dans une même situation.
skill_takes_no_modifier = Rien ne modifie une compétence avantageuse.
takes_no_choice = { $skill } ne prend aucun choix.
trait_not_rolled = { $skill } est un trait qui ne se teste pas. Nommez une compétence ou un test.
no_such_check = Il n’existe ni compétence ni test { QUOTE($text) }.
skill_held_twice = Le personnage possède { $skill } plusieurs fois. Précisez laquelle est testée.
no_such_choice = { $skill } n’a pas de choix { QUOTE($text) }.
no_fortune_for_die = Le propriétaire de ce dé { FORM($kind, "die") } n’a plus de point de Fortune.
patient_is_dead = Avec autant de blessures, le patient est mort.
patient_is_unhurt = Le patient n’a aucune blessure à soigner.
wounds_were_treated = Ces blessures ont déjà été soignées. Seule une nouvelle blessure permet un autre essai.
ruleset_lacks_creatures = Les règles { $text } n’ont pas de créatures. Choisissez-en qui en ont, comme starter.
damage_share_too_large = L’attaquant a un bonus aux Dégâts de { $limit } à répartir, et non de { $count }.
fighter_is_dead = Avec autant de blessures, le combattant est mort.
condition_stops_attack = Un combattant { LOWER($condition) } ne peut pas attaquer.
beyond_range = La cible est à { $count } cases, et la portée maximale ({ $item }) est de { $limit }.
charge_needs_melee = Une charge se termine par une attaque de mêlée. Avant un tir, le mouvement est rapide.
too_laden_to_charge = L’attaquant est trop chargé pour se déplacer vite.
too_many_foes = L’attaquant peut affronter au plus { $limit } adversaires par phase.
defender_has_no_fortune = Le défenseur n’a plus de point de Fortune.
too_little_expertise = L’expertise du combattant peut reporter au plus { $limit } sur la Défense, et non { $count }.
lacks_frenzy = Le combattant n’a pas Frénésie.
frenzy_is_not_defensive = Un combattant frénétique ne peut pas combattre sur la défensive.
no_such_weapon = Il n’existe ni arme ni ligne de référence { QUOTE($text) }.
not_a_weapon = { $item } n’est pas une arme.
bearer_is_down = Le porteur est dans l’état « { $condition } ».
bearer_has_one_hand = Le porteur n’a qu’une main.
light_takes_a_hand = Une lumière occupe l’autre main.
takes_both_hands = { $item } se tient à deux mains.
needs_two_hands = { $item } se tient à deux mains, et il n’y en a qu’une.
weapon_is_stowed = Objet rangé, hors de portée de main : { $item }.
none_left = Il ne reste plus { FORM($item, "of") }.
no_ammunition = Il n’y a pas de munitions à portée de main pour { FORM($item, "the") }.
card_dealt_twice = { QUOTE($text) } a été distribuée deux fois.
no_such_playing_card = { QUOTE($text) } n’est pas une carte de ce paquet.
no_such_face = Un d{ $limit } ne peut pas donner { $count }.
die_cannot_be_rerolled = La Fortune relance tout dé, sauf celui d’une attaque ou d’un test.
die_rerolled_twice = Un dé ne peut être relancé qu’une fois.
actor_is_dead =
    { $kind ->
        [healer] Avec autant de blessures, le soigneur est mort.
       *[character] Avec autant de blessures, le personnage est mort.
    }
actor_is_down =
    { $kind ->
        [healer] Le soigneur est { LOWER($condition) }, et ne peut rien faire tant que cela dure.
       *[character] Le personnage est { LOWER($condition) }, et ne peut rien faire tant que cela dure.
    }
inventory_full_of_gear = Avec l’équipement de la créature, l’inventaire dépasse { $limit } lignes.
packed_is_not_equipped = Ce qui est rangé n’est pas équipé.
inventory_full = Un inventaire a au plus { $limit } lignes.
cannot_be_equipped = { $item } ne peut être ni porté ni tenu.
owns_none = Le personnage n’en a pas.
owns_too_few = Le personnage n’en a que { $limit }, et non { $count }.
no_such_line = Aucune ligne n’a la référence { QUOTE($text) }, ni n’est un tel objet.
several_lines = Plusieurs lignes sont { QUOTE($text) }. Désignez-en une par sa référence.
owns_none_any_more = Le personnage n’en a plus.
target_has_died = Avec autant de blessures, la cible est morte.
item_is_thrown = { $item } se lance sur un adversaire, dans une rencontre.
item_has_no_card = { $item } n’a pas de carte.
character_lacks_item = Le personnage n’a pas { FORM($item, "of") } à portée de main.
journey_too_long = Le voyage prendrait plus d’un million de jours.
no_such_way_to_travel = On voyage à pied, à monture, en véhicule, en bateau ou comme passager, et { QUOTE($text) } n’est rien de tout cela.
not_paid_daily = { $record } ne se paie pas à la journée.
not_a_mount = { $item } n’est pas une monture.
lifestyle_costs_more = Le train de vie « { $record } » coûte au moins { $limit } pièces de cuivre par jour, et non { $count }.
too_late_to_aim = Viser prend la première de deux phases, sans mouvement rapide.
no_attack_after_fleeing = Aucune attaque ne suit un mouvement de fuite.
target_or_targets = Une attaque demande target ou targets, mais pas les deux.
not_a_target = { $target } ne peut pas être une cible ici.
target_has_fled = { $target } a pris la fuite.
target_is_dead = { $target } a succombé.
target_has_surrendered = { $target } a capitulé.
option_is_set_by_encounter = La rencontre fixe elle-même { $field }. Omettez-le.
one_share_each = Donnez une part par cible.
shares_do_not_add_up = Il y a un bonus aux Dégâts de { $limit } à répartir.
target_is_ally = { $target } est dans votre camp, que seul un combattant frénétique attaque.
no_such_player = Aucun combattant de cette rencontre n’a cet identifiant.
action_is_gms = Cette action revient au MJ.
field_is_gms = Seul le MJ fixe { $field }.
not_own_fighter = Un joueur n’agit que pour son propre combattant.
war_spell_is_gms = Sans carte, c’est le MJ qui dit ce qui est un sort de guerre.
not_being_asked = Ce n’est pas à { $fighter } de décider pour l’instant.
may_now =
    { $isSide ->
        [yes] Le camp peut maintenant : { $names }.
       *[no] { $fighter } peut maintenant : { $names }.
    }
action_kind =
    { $kind ->
        [attack] attaquer
        [aim] viser
        [move] se déplacer
        [cast] lancer un sort
        [delay] retarder son action
        [ready] préparer une action
        [interrupt] interrompre
        [opportunity] saisir l’opportunité
        [spend_fortune] dépenser de la Fortune
        [reroll] relancer un dé
        [roll] lancer les dés
        [pass] passer
        [door] utiliser une porte
        [check] faire un test
        [throw] lancer un objet
        [use] utiliser un objet
        [hide] se cacher
        [give] donner
        [drop] lâcher un objet
        [pick_up] ramasser
        [surrender] se rendre
        [maneuver] tenter une manœuvre
        [drop_prone] se jeter à terre
        [let_go] lâcher prise
        [end] finir le combat
       *[other] { $kind }
    }
card_needs_target = { $card } demande une cible.
too_many_targets =
    { $limit ->
        [one] { $card } prend au plus { $limit } cible.
       *[other] { $card } prend au plus { $limit } cibles.
    }
card_is_for_caster = { $card } ne touche que son lanceur.
card_is_for_allies = { $card } est pour le camp du lanceur, et { $target } est un adversaire.
name_the_spell = Nommez le sort et son niveau.
first_strike_is_readied_spell = Une première frappe est le sort préparé, lancé sans bouger.
only_cards_are_channeled = Seule une carte peut être canalisée.
no_channeling_left = { $fighter } n’a plus de Canalisation.
spell_has_other_level = { $card } est de niveau { $limit }.
spell_takes_both_phases = Un sort au-delà du Palier 1 prend les deux phases, sans mouvement rapide.
no_gait_while_exploring = En exploration, un déplacement est une action à part entière.
spell_takes_no_gait = Seul un sort de deux phases prend une allure, et seulement `combat`.
no_trade_left = { $fighter } n’a plus d’échange de Maîtrise des arcanes.
trade_needs_known_spell = Un sort ne s’échange que contre un sort connu.
trade_needs_higher_spell = Nommez un sort non dépensé de niveau { $limit } ou plus.
name_the_check = Nommez la compétence ou le test.
check_takes_few_options = Parmi les options, un test ne prend que modifier et distance.
check_out_of_range = { $target } est à { $count } cases, et ce test porte à { $limit }.
wall_between = Un mur ou une porte sépare { $fighter } { FORM($target, "whose") }.
fight_is_over = Le combat est fini. Seules les actions du MJ sont permises.
out_of_the_fight = { $fighter } est hors de combat.
already_delayed = Un combattant ne retarde son tour qu’une fois par round.
delay_needs_later_fighter = Nommez un combattant qui doit encore agir ce round.
no_such_trap = Aucun piège { QUOTE($trap) } n’est connu.
not_next_to_trap = { $fighter } n’est pas à côté du piège { QUOTE($trap) }.
trap_needs_its_skill = Un piège se désamorce avec { $skill }, qui ne prend pas de cible.
locking_is_gms = C’est le MJ qui verrouille et déverrouille une porte, avec free.
open_door_cannot_be_locked = Une porte ouverte ne se verrouille pas. Fermez-la d’abord.
cannot_work_door = { $fighter } n’est pas en état de manœuvrer une porte.
one_door_before_move = Une seule porte peut être manœuvrée avant le jet de mouvement.
too_few_squares_for_door =
    { $limit ->
        [one] Une porte prend { $limit } case du mouvement, et il en reste trop peu.
       *[other] Une porte prend { $limit } cases du mouvement, et il en reste trop peu.
    }
doorway_is_taken = { $target } se tient dans l’embrasure.
too_much_lying = Au plus { $limit } objets peuvent rester au sol.
already_prone = { $fighter } est déjà à terre.
no_prone_condition = Ces règles n’ont pas d’état auquel on mette fin en se relevant.
no_injury_to_lower = Il n’y a pas de blessure à réduire pour l’instant.
no_such_reroll = Ce dé ne peut pas être relancé pour l’instant.
name_the_taker = Nommez le combattant qui le reçoit.
taker_refuses = { $target } n’accepte rien { FORM($fighter, "whose") }.
name_the_conditions = Donnez les états à appliquer.
fight_begins_between_actions = Un combat ne commence qu’entre deux actions d’exploration.
fight_needs_two_sides = Un combat demande des vivants dans au moins deux camps.
name_who_joins = Donnez le combattant qui arrive.
id_is_taken = Il y a déjà un combattant { QUOTE($text) }.
encounter_is_full = Une rencontre compte au plus { $limit } combattants. Retirez les morts.
name_the_cell = Donnez la case où placer le combattant.
name_the_map = Donnez la nouvelle carte.
has_no_position = Il n’y a pas de position.
cell_is_shared = { $target } est sur la même case.
cannot_stand_on_map = { $fighter } ne peut pas tenir sur cette carte. { $cause } Utilisez d’abord place.
nothing_to_set = Donnez quelque chose à fixer : { $names }.
fight_is_full = Un combat compte au plus { $limit } combattants.
set_and_unset = { $field } est à la fois fixé et effacé.
nowhere_to_stand = { $fighter } n’a nulle part où se tenir. Utilisez d’abord place.
no_move_left = { $fighter } n’a plus assez de mouvement pour cela.
armor_stays_on = On n’ôte pas une armure pendant un combat.
not_adjacent = { $target } n’est pas à côté { FORM($fighter, "whose") }.
already_hidden = { $fighter } se cache déjà.
in_plain_sight = { $target } a { $fighter } bien en vue.
name_the_fighter = Nommez le combattant concerné.
reaction_is_to_unseen = Ceci est une réaction à un adversaire invisible.
reaction_is_to_other = Ceci est une réaction à { $target }.
cannot_step_in = Seul un combattant qui s’est préparé, ou qui tient un Joker, peut intervenir maintenant.
holds_nobody = { $fighter } ne tient personne.
lock_needs_its_skill = Une porte se crochète avec { $skill }, ou se force avec { $check }.
no_lock_tools = { $fighter } n’a pas d’outils à portée de main pour crocheter une serrure.
lock_needs_shut_door = Le test porte sur une porte fermée, et sur rien d’autre.
name_the_maneuver = Nommez la manœuvre. Ces règles ont : { $names }.
maneuver_takes_few_options = Une manœuvre ne prend ni feint, ni extraDamage, ni location, ni charge.
nobody_has_hold = { $fighter } ne peut pas tenter { FORM($maneuver, "a") } : personne ne l’a empoigné.
maneuver_needs_target = { $fighter } ne peut pas tenter { FORM($maneuver, "a") }. Nommez la cible.
target_is_no_foe = { $target } n’est pas un adversaire.
maneuver_needs_training = { $maneuver } demande l’un de ces traits : { $names }.
already_moved = Un combattant ne se déplace qu’une fois par phase.
sneaking_is_slow = Seul un mouvement de combat peut se faire furtivement.
not_prone = { $fighter } n’est pas à terre.
no_running_drag = Nul ne court en traînant quelqu’un.
path_ends_elsewhere = Le chemin ne finit pas là. Envoyez l’un ou l’autre.
move_needs_destination = { $fighter } a lancé son mouvement, et doit dire où aller.
gait_is_rolled =
    { $kind ->
        [fast] Le jet a déjà été fait pour un mouvement rapide.
        [run] Le jet a déjà été fait pour une course.
       *[combat] Le jet a déjà été fait pour un mouvement de combat.
    }
too_late_to_sneak = Le mouvement a été lancé, à pleine vitesse.
goes_with_next_action = Le mouvement a été lancé. Ceci va avec l’action suivante.
too_late_to_drag = Le mouvement a été lancé. Dites avant cela qui est traîné.
opportunity_needs_melee = Une attaque d’opportunité se fait en mêlée.
name_the_loot = Nommez l’objet, ou le combattant à qui le prendre.
nothing_within_reach = Aucun objet { QUOTE($text) } n’est à portée { FORM($fighter, "whose") }.
too_few_lying = Il n’y en a que { $limit } à cet endroit.
cannot_be_looted = { $target } est encore debout et n’a pas capitulé.
surprised_cannot_ready = Un combattant surpris ne réagit pas, et ne peut donc rien préparer.
field_does_not_apply = Une action de type { $kind } ne prend pas { $field }.
use_door_to_lock = Le MJ verrouille et déverrouille une porte par l’action door, avec locked.
use_map_for_traps = Le MJ pose et retire un piège par set_map.
not_while_exploring = Cela ne se fait pas en exploration.
not_with_a_phase = Cela ne se fait pas avec une phase.
fight_is_paused =
    { $kind ->
        [fortune] Le combat attend que { $fighter } décide de sa Fortune.
        [roll] Le combat attend que { $fighter } lance les dés.
        [wait] Le combat attend que { $fighter } continue.
       *[other] Le combat attend que { $fighter } réagisse.
    }
out_of_the_scene = { $fighter } n’est plus dans la scène.
other_must_decide = C’est à { $fighter } de décider maintenant.
can_only_wait = { $fighter } ne peut qu’attendre.
exploring_has_one_pace = En exploration, un déplacement se fait à une seule allure, sans dés.
cannot_move = { $fighter } ne peut pas bouger.
roam_needs_destination = En exploration, un déplacement dit où il va.
setting_needs_trap_skill = Seul { $skill } prend un objet et une case, et il ne prend pas de cible.
trap_needs_its_item = Un piège se fait avec { $names }, si les règles lui donnent une carte.
lacks_item = { $fighter } n’a pas { FORM($item, "of") } à portée de main.
trap_too_far = Un piège se pose au sol, sous les pieds { FORM($fighter, "whose") } ou à côté.
too_many_traps = Il n’y a plus de place pour un autre piège.
name_the_thing =
    { $kind ->
        [throw] Nommez l’objet à lancer.
       *[use] Nommez l’objet à utiliser.
    }
item_has_no_card_to_throw = { $item } n’a pas de carte. Une arme se lance par une attaque.
first_strike_is_readied = Une première frappe se fait avec l’arme ou le sort préparé, sans changer de place.
no_living_foe = { $target } n’est pas un adversaire vivant.
cannot_protect = { $fighter } n’a aucun trait qui protège autrui.
no_living_ally = { $target } n’est pas un allié vivant.
ward_not_adjacent = { $fighter } n’est pas à côté { FORM($target, "whose") }.
stance_is_taken = Un round n’a qu’une posture, prise avec sa première action.
frenzy_lasts = Une frénésie dure jusqu’à ce que le combat ou le MJ y mette fin.
too_late_to_wait = Seul un combattant qui n’a pas commencé à agir peut attendre.
item_does_harm = Cet objet fait du mal. Il se lance, ou se pose comme piège.
auto_is_gms = Seul le MJ dit quels camps le service joue.
not_own_cards = Un joueur n’envoie que ses propres cartes.
something_unseen_in_way = Quelque chose { FORM($fighter, "that") } ne voit pas fait obstacle.
too_many_player_dice = Il y a là plus de ces dés que le joueur n’en lance pour cette action.
no_such_fighter = Il n’y a pas de combattant { QUOTE($text) } dans cette rencontre.
gm_action_has_no_preview = Les actions propres au MJ n’ont pas d’aperçu.
card_has_no_area = { $card } n’a pas de zone. Nommez sa cible.
no_map_for_area = Cette rencontre n’a pas de carte. Nommez les cibles.
card_falls_short =
    { $limit ->
        [one] { $card } porte à { $limit } case, et non à { $count }.
       *[other] { $card } porte à { $limit } cases, et non à { $count }.
    }
card_needs_direction = Donnez la case que vise { $card }, ou une cible.
off_the_map = { $cell } est hors de la carte.
card_points_at_caster = { $card } doit pointer à l’opposé { FORM($fighter, "whose") }.
card_needs_center = Donnez le centre de la zone ({ $card }), ou une cible sur laquelle la centrer.
center_out_of_range = { $cell } est à { $count } cases, et { $card } porte à { $limit }.
center_out_of_sight = { $cell } est hors de vue, derrière { $cause }.
name_the_item = Nommez l’objet, ou la référence de sa ligne.
has_no_such_thing = { $fighter } n’a pas de { QUOTE($text) } à portée de main.
has_too_few = { $fighter } n’en a que { $limit }.
sheet_is_full = La fiche { FORM($fighter, "whose") } n’a plus de place pour d’autres lignes.
name_the_door = Donnez la clé de la porte.
no_such_door = La carte n’a pas de porte { QUOTE($door) }.
no_known_door = Aucune porte { QUOTE($door) } n’est connue.
not_next_to_door = { $fighter } n’est pas à côté de la porte { QUOTE($door) }.
cannot_be_dragged = On ne peut pas traîner { $target }.
drag_needs_hold = { $fighter } ne tient pas { $target }, qui ne gît pas non plus sans défense.
id_given_twice = Deux combattants ont l’identifiant { QUOTE($text) }.
scene_holds_more = Avec ceux qui n’ont rien remarqué, une scène en compte { $limit }.
entrant_cannot_protect = Le combattant n’a aucun trait qui protège autrui.
no_such_ally = Le combattant n’a pas d’allié { QUOTE($text) }.
frenzy_must_attack = Un combattant frénétique doit attaquer, ou se déplacer pour le faire.
target_too_large = { $target } est de trop grande taille pour { FORM($fighter, "that") } puisse déplacer ou tenir cette cible.
no_map = Cette rencontre n’a pas de carte.
no_light_at_hand = Il n’y a pas { FORM($item, "of") } à portée de main.
light_needs_free_hand = Une lumière demande une main qui ne tienne ni arme ni bouclier.
maneuver_out_of_reach = { $target } est à { $count } cases, et { FORM($maneuver, "the") } se fait au contact.
target_has_no_hold = { $target } ne tient pas { $fighter }.
target_is_unarmed = { $target } ne tient aucune arme à perdre.
already_holding = { $fighter } tient déjà { $target }.
hold_needs_footing = { $fighter } doit être debout, et au même niveau { FORM($target, "that") }, pour l’empoigner.
target_is_out = La cible est hors de combat.
destination_is_taken = { $target } se tient en { $cell } : un mouvement ne peut donc pas y finir.
foe_in_way = { $target } barre le passage en { $cell }.
trap_in_way = Un piège barre le passage en { $cell }. Désamorcez-le, ou envoyez un chemin.
locked_door_in_way = La porte verrouillée { QUOTE($door) } barre le passage.
shut_door_in_way = La porte fermée { QUOTE($door) } barre le passage. Envoyez openDoors.
hard_ground_in_way = Un terrain difficile barre le passage, et on ne le traverse pas en courant.
obstacle_ground = un terrain infranchissable
no_way = Aucun chemin ne mène en { $cell }. L’obstacle : { $cause }.
flight_must_gain_ground = Un mouvement de fuite finit plus loin de l’adversaire le plus proche qu’il n’a commencé.
spell_not_known = { $fighter } ne connaît pas { QUOTE($text) }.
spell_spent = { $fighter } a dépensé { $card } depuis le dernier repos.
no_spell_to_ready = { $fighter } n’a aucun sort à préparer.
armor_stops_spells = { $fighter } porte une armure dans laquelle aucun sort ne se lance.
not_on_sheet = Il n’y a pas { FORM($item, "of") } sur la fiche.
not_an_item_of_the_rules = { $item } n’est pas un objet des règles.
no_such_side = Aucun combattant n’est dans le camp { QUOTE($text) }.
dealt_to_twice = { $fighter } reçoit deux fois des cartes.
target_out_of_range = { $target } est à { $count } cases, et la portée maximale ({ $item }) est de { $limit }.
target_behind_obstacle = Aucun coup n’atteint { $target } derrière { $cause }.
target_out_of_sight = { $target } est hors de vue, derrière { $cause }.
charge_needs_fast_move = Une charge suit un mouvement rapide.
charge_too_short = Une charge fait au moins { $limit } cases, chacune plus proche { FORM($target, "whose") } que la précédente.
cell_is_taken = { $target } se tient déjà en { $cell }.
needs_position = Sur une carte, chaque combattant doit avoir une position.
no_room_for_all = Il n’y a pas de place ici pour tant de monde.
start_needs_two_sides = Un combat demande des vivants dans au moins deux camps. Un seul camp suffit pour explorer.
frenzy_does_not_flee = Un combattant frénétique ne fuit pas.
not_a_mount_with_speed = { $item } n’est pas une monture dotée d’une vitesse.
mover_is_dead = Avec autant de blessures, le personnage est mort et ne bouge plus.
condition_stops_move = Un personnage { LOWER($condition) } ne peut pas bouger.
condition_slows_move = Un personnage { LOWER($condition) } ne peut tenter qu’un mouvement de combat.
too_laden_to_hurry = Avec cette charge, seul un mouvement de combat est possible.
start_is_off_map = Le départ, ligne { $row }, colonne { $column }, est hors d’une carte de { $height } lignes et { $width } colonnes.
start_has_no_floor =
    { $kind ->
        [wall] Le départ, ligne { $row }, colonne { $column }, est dans un mur.
       *[gap] Le départ, ligne { $row }, colonne { $column }, est au-dessus du vide.
    }
no_such_record = Rien ne s’appelle { QUOTE($text) } ({ FORM($kind, "word") }).
party_is_dead = Tout le groupe est mort.
creatures_have_no_room = Aucune de ces créatures n’a la place de se tenir là.
no_creatures = Ces règles n’ont pas de créatures.
no_creature_named = Aucune créature de ces types n’est nommée.
no_creature_fits =
    { $hasKinds ->
        [yes] Aucune créature de ces types n’est de Palier { $limit } ou moins.
       *[no] Aucune créature de ces règles n’est de Palier { $limit } ou moins.
    }
map_has_no_floor = Cette carte n’a aucune case où se tenir.
