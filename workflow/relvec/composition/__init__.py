"""Ways to compose a phrase's vector from its words, and their training."""
