"""The reader's training examples, in the markup that README.md describes."""
