"""One model for what a mutation, a power, a drug, a gadget, a hazard or a monster's trick does."""
