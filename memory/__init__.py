"""What one resident remembers.

Nothing is imported here: model processes load parts of this package, and must never load FAISS.
"""
