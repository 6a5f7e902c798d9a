format: 1
id: heroic
name: Heroic
description: The basic rules, with more Fortune for everyone.
extends: basic
settings:
  baseFortune: 5
