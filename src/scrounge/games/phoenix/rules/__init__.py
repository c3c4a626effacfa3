"""The house rules, as pure functions: gear's condition and upkeep, scrounging, attitudes, morale and senses."""
