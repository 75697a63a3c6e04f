"""Tests of narration, reactions and the truth check."""
