### Model-translated.

import_how_many = Le fichier en a { $count }.
import_side_too_long = Une carte a de 1 à { $limit } cases de côté, et non { $squares }.
import_side_rounded = Un côté de { $count } cases a été arrondi à { $limit }.
import_too_many_doors = Une carte peut avoir { $limit } portes.
import_too_many_walls = La carte a { $count } murs, et peut en avoir { $limit }. Mettre `objects` à `none` omet les objets d’un fichier Universal VTT.
import_walls_outside = { $count } murs sont hors de la carte, et ont été omis pour qu’elle tienne.
import_uncrossable_door = Aucun pas ne peut franchir la porte { QUOTE($door) }, de { $first } à { $last }, même ouverte. Un pas relie les centres de deux cases, sans toucher de mur.
import_doors_off_map = Aucun pas ne peut franchir les portes situées hors de la carte : { $count } sur { $total }.
import_other_floors = Les murs que le module Wall Height place à d’autres étages ont été omis.
import_regions = Les régions ont été omises, avec les escaliers, les ténèbres ou le terrain difficile qu’elles ajoutent.
import_no_such_level = La scène n’a pas de niveau { QUOTE($text) }.
import_one_level = Une carte n’a qu’un niveau, et voici { QUOTE($text) }. Avec `level`, demandez : { $others }.
import_light_and_sight = Les murs qui traitent la lumière et la vue différemment traitent les deux comme la vue.
import_proximity_walls = Les murs transparents de près sont des fenêtres, et ceux qui le sont de loin sont opaques.
import_one_way_walls = Les murs à sens unique bloquent dans les deux sens.
import_grates = Les portes qui, fermées, laissent passer la vue ou le mouvement, comme une grille, arrêtent les deux.
import_darkness = Les sources de ténèbres ont été omises.
import_light_cones = Les cônes de lumière éclairent tout autour.
import_needs_square_grid =
    { $kind ->
        [gridless] Cette scène n’a pas de grille, et seule une scène à grille carrée peut être importée.
       *[hex] Cette scène a une grille hexagonale, et seule une scène à grille carrée peut être importée.
    }
import_other_format = Seuls les fichiers Universal VTT (.dd2vtt, .uvtt ou .df2vtt) et les scènes Foundry peuvent être importés.
import_origin_off_grid = L’origine { $given } n’est pas un coin de la grille du fichier : les murs qui suivent cette grille traversent donc des cases, et un pion peut sembler se tenir dessus. Pour les garder entre les cases, mettez-la à { $near }.
import_bad_ambient_light = { QUOTE($text) } n’est pas au format AARRGGBB : la carte est donc éclairée.
warn_never_casts =
    { $lacksCard ->
        [yes] { $fighter } ne lance jamais { $spells }, faute de carte.
       *[no] { $fighter } ne lance jamais { $spells }.
    }
warn_dated_now = Ce qui est pris maintenant est daté de { $count } PX, quoi qu’en dise son entrée.
warn_dead_do_not_rest = Le personnage est mort, et ne récupère pas.
warn_fight_not_over = Le combat n’est pas fini. Il est soldé en l’état.
warn_borrowed_strength = { $fighter } vivait de forces d’emprunt, et reste à un point de la mort.
warn_player_dice_ignored = Les dés et les cartes d’un joueur ne comptent qu’avec askForRolls.
warn_no_map_yet = Cette rencontre n’a pas de carte. Une position ne compte qu’à partir du moment où elle en a une.
warn_question_void = La question est caduque : la réponse n’est donc pas prise en compte.
warn_unused_dice = Des dés ont été envoyés sans servir : { $names }.
die_kind = dé { FORM($purpose, "die") }
refit_house_rule = Une règle maison du combat est écartée. { $cause }
refit_without = Le combat continue sans { $what }. { $cause }
refit_map_light = une lumière de la carte
refit_belonging =
    { $kind ->
        [weapon] une arme de { QUOTE($id) }
        [mount] la monture de { QUOTE($id) }
        [light] la lumière de { QUOTE($id) }
       *[effect] un effet de { QUOTE($id) }
    }
refit_sheet = La fiche de { QUOTE($id) } n’est lue qu’en partie. { $cause }
refit_condition = L’état { QUOTE($condition) } de { QUOTE($id) } n’y figure plus.
refit_dead_are_alive = Quelqu’un qui était mort à la fin de ce combat est vivant selon elles.
refit_taken_out = { $fighter } ne peut plus prendre part au combat, et le quitte.
refit_rules_changed = Les règles ont changé depuis le début de ce combat.
refit_dealt_cards = les cartes distribuées
refit_next_cards = les cartes de la prochaine donne
refit_no_longer_fits = { $fighter } ne tient plus en { $cell }.
warn_token_on_itself = Le pion lui-même est en { $cell } : ses propres cases sont donc tenues pour libres.
slot_burnt_out = À { $count } de Stress, le personnage s’épuise et ne va pas plus loin.
slot_rush_needs_momentum = Une Ruée demande de l’Élan. Faites d’abord un Sprint.
slot_exact_tiles = Cette action déplace d’exactement { $limit } cases, et non de { $count }.
slot_too_many_tiles = Cette action déplace d’au plus { $limit } cases, et non de { $count }.
slot_wrong_count = Cette action prend { $limit } créneaux, et non { $count }.
slot_out_of_range = La cible est à { $count } cases, et jamais à { $limit } ou moins.
slot_needs_distance = Pour vérifier une portée, donnez la distance de la cible.
warn_ambiguous_name = { QUOTE($text) } a été pris pour { QUOTE($taken) }, mais convient aussi à { $names }. Envoyez un identifiant.
warn_inexact_name = { QUOTE($text) } a été pris pour { QUOTE($taken) } ({ FORM($kind, "word") }), dont les signes diffèrent.
warn_ambiguous_number = { QUOTE($text) } vaut ici { $read }, mais certains l’écrivent pour { $meant }. Écrivez ce que vous voulez dire.
warn_position_without_map = Il n’y a pas de carte.
warn_nothing_near =
    { $kind ->
        [death] Aucun groupe n’approche un taux de mortalité de { NUMBER($wanted, style: "percent") }. Le plus proche a { NUMBER($found, style: "percent") }.
       *[win] Aucun groupe n’approche un taux de victoire de { NUMBER($wanted, style: "percent") }. Le plus proche a { NUMBER($found, style: "percent") }.
    }
warn_stalemates = { $count } combats ont été arrêtés, car nul ne pouvait y atteindre ou blesser un adversaire.
