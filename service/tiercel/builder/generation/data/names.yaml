languages: [Common, Elf, Dwarf, Halfling, Orc, Gnome, Goblin, Giant, Underdark, Trade Cant]
dialects: [Old, High, Northern, Southern, Eastern, Western, Coastal, Hill, Marsh, Desert]

# The first people also names any race that is not listed.
peoples:
  human:
    given: [Aldith, Berrin, Cateline, Doran, Edda, Falk, Gisla, Hamon, Isolt, Jory, Maud, Osric, Petra, Rainer, Sunniva, Wystan]
    family: [Ashdown, Barrowby, Coldwell, Dunmarsh, Fairlie, Harrowgate, Ketteridge, Marlock, Oakhanger, Pellam, Thackwood, Wendover]
  dwarf:
    given: [Askild, Brokka, Dagrun, Eydis, Grimmel, Hedra, Korrin, Magnhild, Orrik, Runa, Skafti, Torvi]
    family: [Anvilsong, Coalmantle, Deepsounder, Flintbrow, Greyseam, Oreholder, Slatefist, Underkeel]
  dark-elf:
    given: [Azhrel, Dyssira, Ilvrae, Khessa, Maerith, Nyzara, Quevven, Sszeth, Vaelis, Zyrren]
    family: [Auvreth, Dhalmyr, Ixarra, Kelzhaun, Morvessa, Ulthrae, Vezzaryn, Xhorrel]
  elf:
    given: [Aelwen, Caerith, Elisande, Faelor, Ithrenne, Lioren, Maelis, Nerevel, Saelith, Thaviel]
    family: [Alderlight, Dawnthistle, Fernwhisper, Larkmere, Mistbough, Rowanveil, Sedgewind, Willowfen]
  gnome:
    given: [Bixby, Dimsy, Fennick, Jinnet, Mabbin, Nixie, Orlo, Pimmet, Tolliver, Wrennet]
    family: [Brassbutton, Cogwhistle, Dabbledown, Fidgetpin, Mossgimble, Quillspring, Tinwhisker, Wickfiddle]
  halfling:
    given: [Barley, Clover, Dob, Hettie, Jessop, Marigold, Nib, Posy, Tansy, Wilkin]
    family: [Applecart, Bramblefoot, Butterby, Hedgewick, Honeypot, Puddlefield, Thimblewood, Warmhearth]
  half-elf:
    given: [Arlen, Briseth, Corwen, Elowen, Ilric, Lysanne, Merrith, Perrin, Selwyn, Tamsel]
    family: [Ashvale, Farwander, Greymere, Halfmoon, Larkin, Rivermeet, Thornlea, Westering]
  half-orc:
    given: [Brugga, Dorsk, Ghera, Hask, Karga, Morg, Oshka, Rukh, Ulga, Varrok]
    family: [Ashjaw, Bonecounter, Cragback, Halftusk, Ironhide, Redmire, Splitshield, Wolfsbane]
  tiefling:
    given: [Ashar, Belisar, Cindra, Ezrath, Ishtel, Malvo, Nerith, Sable, Vesper, Zoriah]
    family: [Blackvigil, Cinderwake, Duskmantle, Emberlane, Gallowglass, Nightingale, Sootwell, Vane]
