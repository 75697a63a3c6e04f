"""The truth check: decides whether a sentence of the model's may be shown or stored."""
