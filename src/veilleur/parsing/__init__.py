"""From what people type or write to orders that the engine can play, and back."""
