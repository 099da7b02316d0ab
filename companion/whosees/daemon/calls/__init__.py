"""What a paired browser can ask. Each call is one class: its fields, and how it is answered."""
