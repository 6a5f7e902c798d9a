"""Goods and money: equipment totals, lifestyle, ledgers, purses and journeys."""
