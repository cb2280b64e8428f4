"""How a resident thinks. Nothing is imported here: the model process must never load FAISS."""
