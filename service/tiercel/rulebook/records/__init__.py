"""The record types of the tables."""
