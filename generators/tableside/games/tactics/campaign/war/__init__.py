"""The Operational System: two factions contest Zones on a map."""
