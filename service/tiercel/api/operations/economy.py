"""Goods, money and travel."""

from tiercel.api.operations.operation import Operation
from tiercel.downtime.trade import trade
from tiercel.economy.equipment import equipment_totals
from tiercel.economy.journey import journey
from tiercel.economy.ledger import ledger
from tiercel.economy.lifestyle import lifestyle_cost
from tiercel.economy.pay import pay
from tiercel.economy.split import split

OPERATIONS = (
    Operation("equipmentTotals", "/v1/equipment/totals", equipment_totals),
    Operation("lifestyleCost", "/v1/economy/lifestyle", lifestyle_cost),
    Operation("ledger", "/v1/economy/ledger", ledger),
    Operation("pay", "/v1/economy/pay", pay),
    Operation("trade", "/v1/economy/trade", trade),
    Operation("split", "/v1/economy/split", split),
    Operation("journey", "/v1/economy/journey", journey),
)
