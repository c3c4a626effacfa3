"""Phoenix's Last Rise at the table: what characters do outside a fight, and what everyone sees of them."""
