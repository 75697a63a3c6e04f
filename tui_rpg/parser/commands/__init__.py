"""From the best fit of a clause to intents, or to the question or refusal that it calls for."""
