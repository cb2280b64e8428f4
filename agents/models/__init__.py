"""The language-model interface and its back ends."""
