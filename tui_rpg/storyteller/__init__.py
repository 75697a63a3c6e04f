"""The model's three jobs: narrating, voicing minds and reading odd lines. Cues in, checked results out."""
