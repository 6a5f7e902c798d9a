- id: month-length
  name: Length of a month
  origin: derived
  topic: economy
  description: >-
    The monthly prices are 30 times the daily ones, so a month has 30 days. An aristocrat pays the
    minimum unless a higher daily price is named, and cannot name a lower one.

- id: abstemious
  name: Abstemious
  origin: assumed
  topic: economy
  settings: [foodSharePercent]
  description: >-
    Half of what a lifestyle costs is taken to be food, so this trait saves its owner a quarter of
    their own share. It also halves the price of rations.

- id: castellan
  name: Castellan
  origin: assumed
  topic: economy
  description: >-
    The tenth is saved on the lifestyle and hirelings of the entire household, and is taken after
    any saving from Abstemious.

- id: income-traits
  name: Income traits
  origin: derived
  topic: economy
  description: >-
    Administrator raises income from investment by a tenth, Brigand from banditry and Haggle from
    trade. Haggle does not lower shop prices.

- id: ledger-timing
  name: Timing in a ledger
  origin: assumed
  topic: economy
  settings: [feedPerDay]
  description: >-
    One-off sums are settled before the first day. Each morning that day's costs are paid, with
    monthly expenses spread evenly and a day's feed for every mount. Daily income comes in the
    evening, and monthly income on every 30th evening.

- id: making-change
  name: Making change
  origin: assumed
  topic: economy
  description: >-
    A buyer hands over the smallest sum in the purse that is enough, favoring small coins, and is
    given change in as few coins as possible.

- id: travel-pace
  name: Travel
  origin: assumed
  topic: economy
  settings: [walkingMph, coachMph, landHoursPerDay, shipHoursPerDay]
  description: >-
    The printed speed of a mount is taken as feet in a 20-second round. People walk at 2.5 mph,
    coaches do 4, and paid passage is on a sailing ship. Ships sail around the clock, and everything
    else travels 8 hours a day. Each traveler pays fares and tolls.

- id: vehicle-pace
  name: Travel by vehicle
  origin: assumed
  topic: economy
  settings: [cartMph, wagonMph, carriageMph, chariotMph, sledMph]
  description: >-
    The book prints no speed for land vehicles. A carriage or a chariot keeps up with a coach at 4
    mph, a cart or a sled with a walker at 2.5, and a wagon does 2. The party owns the vehicle and
    the animals that draw it, so there is no fare.
