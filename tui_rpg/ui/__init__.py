"""The Textual app. It renders messages and views, and holds no rules."""
