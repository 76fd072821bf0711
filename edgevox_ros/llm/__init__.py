"""The language model: its prompt and grammar, and the back ends that run it in a process of their own."""
